#include "app/play/view/side-scoreboard.h"

#include "app/play/view/camera.h"
#include "core/draw/text/crt-renderer.h"

#include <glib/gi18n.h>

#define MARGIN 8
#define WIDTH (MEIRO_SIDE_SCOREBOARD_ROOM - 2.0 * MARGIN)
#define LINE_HEIGHT 54.0
#define SCENERY_CELLS 1.5

typedef struct
{
  const char *caption;
  int number;
} Line;

static void
paint_line (cairo_t *cr, Line line, MeiroVector middle)
{
  if (!meiro_sprite_begin (cr, middle, "side figure %d %s", line.number, line.caption))
    return;

  g_autofree char *digits = g_strdup_printf ("%d", line.number);

  meiro_draw_set (cr, MEIRO_SCOREBOARD_DIM, 1);
  meiro_draw_text (cr, line.caption, 0, -13, meiro_draw_fit_text (cr, line.caption, 13, WIDTH - MARGIN), 0.5);
  meiro_draw_set (cr, MEIRO_WHITE, 1);
  meiro_draw_text (cr, digits, 0, 9, meiro_draw_fit_text (cr, digits, 24, WIDTH - MARGIN), 0.5);
  meiro_sprite_end (cr);
}

static void
write_line (cairo_t *cr, Line line, MeiroVector middle)
{
  g_autofree char *digits = g_strdup_printf ("%d", line.number);

  meiro_crt_renderer_write (cr, line.caption, middle.x, middle.y - 11, 13, 0.5, MEIRO_TEXT_COLOUR_GREEN);
  meiro_crt_renderer_write (cr, digits, middle.x, middle.y + 9, 18, 0.5, MEIRO_TEXT_COLOUR_GREEN);
}

void
meiro_side_scoreboard_paint (cairo_t *cr, const MeiroScene *scene, const MeiroViewport *viewport,
                             const MeiroCaptions *captions, gboolean has_text_look)
{
  MeiroStatus status = meiro_session_status (scene->session);
  const Line lines[] = { { _ ("SCORE"), status.score },
                         { _ ("LEVEL"), meiro_captions_get_level (captions, scene->session) },
                         { _ ("LIVES"), status.lives },
                         { _ ("TO GO"), status.food_left },
                         { _ ("BEST"), MAX (captions->best_score, status.score) } };
  int n_lines = (int) G_N_ELEMENTS (lines) - (captions->best_score == 0);
  MeiroVector corner = { round (fmax (viewport->origin.x - SCENERY_CELLS * viewport->scale - WIDTH, MARGIN)),
                         2 * MARGIN };

  if (!has_text_look && meiro_sprite_begin (cr, corner, "side scoreboard %d", n_lines))
    {
      meiro_draw_rounded_box (cr, 0, 0, WIDTH, n_lines * LINE_HEIGHT + MARGIN, 10);
      meiro_draw_set (cr, MEIRO_NIGHT, 1);
      cairo_fill_preserve (cr);
      meiro_draw_stroke (cr, MEIRO_SCOREBOARD_DIM, 0.35, 1);
      meiro_sprite_end (cr);
    }
  for (int i = 0; i < n_lines; i++)
    (has_text_look ? write_line : paint_line) (
        cr, lines[i],
        (MeiroVector){ corner.x + WIDTH / 2, corner.y + MARGIN / 2.0 + (i + 0.5) * LINE_HEIGHT });
}
