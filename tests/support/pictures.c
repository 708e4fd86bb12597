#include "tests/support/pictures.h"

#include "core/engine/bot.h"
#include "tests/support/support.h"

#include <math.h>

#include <glib.h>
#include <stdlib.h>

int
test_largest_difference (cairo_surface_t *a, cairo_surface_t *b)
{
  const guint32 *ones = (const guint32 *) cairo_image_surface_get_data (a);
  const guint32 *others = (const guint32 *) cairo_image_surface_get_data (b);
  int n_pixels = cairo_image_surface_get_width (a) * cairo_image_surface_get_height (a);
  int largest = 0;

  for (int i = 0; i < n_pixels; i++)
    for (int shift = 0; shift < 24; shift += 8)
      {
        int difference = abs ((int) (ones[i] >> shift & 0xFF) - (int) (others[i] >> shift & 0xFF));

        largest = MAX (largest, difference);
      }
  return largest;
}

cairo_t *
test_begin_picture (MeiroPoint size, double density)
{
  g_autoptr (cairo_surface_t) image =
      meiro_image_new ((MeiroPoint){ (int) ceil (size.x * density), (int) ceil (size.y * density) });
  cairo_t *cr = cairo_create (image);

  cairo_scale (cr, density, density);
  return cr;
}

int
test_compare_frame (const GArray *patches, cairo_t *picture, int tolerance)
{
  g_autoptr (cairo_surface_t) image = meiro_image_new (meiro_image_get_size (cairo_get_target (picture)));
  gsize size;
  int n_wrong = 0;

  meiro_patches_paint (patches, image);

  const guint8 *shown = g_bytes_get_data (meiro_image_get_bytes (image), &size);
  const guint8 *expected = g_bytes_get_data (meiro_image_get_bytes (cairo_get_target (picture)), NULL);

  for (gsize i = 0; i < size; i += 4)
    n_wrong += abs (shown[i] - expected[i]) > tolerance || abs (shown[i + 1] - expected[i + 1]) > tolerance
               || abs (shown[i + 2] - expected[i + 2]) > tolerance;
  return n_wrong;
}

static cairo_surface_t *
paint_overlay (const MeiroSession *session, MeiroDebugFlags debug_flags)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 500, 500);
  g_autoptr (cairo_t) cr = cairo_create (image);

  meiro_draw_push_transform (cr, (MeiroVector){ 20, 20 }, 14);
  meiro_painter_for (session->level->type)
      ->paint_debug_overlay (
          cr, &(MeiroScene){ session, session->state, 1, MEIRO_STAGE_PLAYING, .debug_flags = debug_flags });
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  return image;
}

/* Some look ahead by playing on, which must happen on a copy. */
void
test_check_overlay (gconstpointer data)
{
  const TestOverlay *row = data;
  g_autoptr (MeiroSession) session = test_bundled_session (meiro_game_named (row->game));

  meiro_bot_play (session, MEIRO_GRADE_EXPERT, row->n_ticks, NULL, NULL);

  g_autofree void *before = g_memdup2 (session->state, session->state_size);
  g_autoptr (cairo_surface_t) without = paint_overlay (session, 0);
  g_autoptr (cairo_surface_t) with = paint_overlay (session, row->debug_flag);

  g_assert_cmpint (test_largest_difference (with, without), >, 64);
  test_assert_state (session, before);
}
