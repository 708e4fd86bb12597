/* Frames of whole games and shows. One that is made of kept sprites must be the picture that is painted
 * afresh, which fails if a sprite's key leaves something out, and little of it may be new. */
#include "app/play/view/camera.h"
#include "app/play/view/scene-renderer.h"
#include "core/engine/bot.h"
#include "core/level/game-module.h"
#include "tests/support/pictures.h"
#include "tests/support/support.h"

#define DENSITY 1.25
#define TOLERANCE 40
#define N_TICKS 700
#define TICKS_BETWEEN_CHECKS 29
#define ALL_DEBUG_FLAGS (MEIRO_DEBUG_TARGETS | MEIRO_DEBUG_PATHS | MEIRO_DEBUG_MODES | MEIRO_DEBUG_TIMERS)

typedef struct
{
  gboolean has_text_look;
  MeiroDebugFlags debug_flags;
  const MeiroGameModule *game;
} Case;

static const MeiroPoint size = { 560, 440 };
static const MeiroCaptions captions = { .footer = "Footer", .best_score = 100 };

static void
paint (MeiroSceneRenderer *renderer, cairo_t *cr, const MeiroScene *scene, MeiroPoint view_size)
{
  MeiroViewport fitted = meiro_viewport_fit (scene->session->level, view_size, DENSITY);

  meiro_scene_renderer_paint (
      renderer, cr, scene,
      &(MeiroFraming){ meiro_camera_place (scene, fitted, view_size, DENSITY), view_size }, &captions);
}

static void
check_game (gconstpointer data)
{
  const Case *row = data;
  const MeiroGameModule *game = row->game;
  g_autoptr (MeiroSession) session = test_bundled_session (game);
  g_autoptr (MeiroBot) bot = meiro_bot_new (game, session->setup, MEIRO_GRADE_GOOD, 1);
  g_autoptr (MeiroCompositor) compositor = meiro_compositor_new ();
  g_autoptr (MeiroSceneRenderer) kept = meiro_scene_renderer_new (row->has_text_look);
  int stride = game->rules->turns != NULL ? 1 : TICKS_BETWEEN_CHECKS;

  for (int tick = 0; tick < 25 * stride && meiro_session_is_running (session, N_TICKS); tick++)
    {
      g_autofree void *previous = g_memdup2 (session->state, session->state_size);
      MeiroScene scene = {
        session, previous, 0.6, MEIRO_STAGE_PLAYING, tick, tick / 60.0, .debug_flags = row->debug_flags
      };

      meiro_session_step (session, meiro_bot_decide (bot, session->state), NULL);
      if (tick % stride != 0)
        continue;

      g_autoptr (MeiroSceneRenderer) fresh = meiro_scene_renderer_new (row->has_text_look);
      g_autoptr (cairo_t) picture = test_begin_picture (size, DENSITY);

      paint (fresh, picture, &scene, size);
      paint (kept, meiro_compositor_begin (compositor, size, DENSITY), &scene, size);
      g_assert_cmpint (test_compare_frame (meiro_compositor_end (compositor), picture, TOLERANCE), <, 10);
    }
}

static void
check_cutscene (const MeiroCutscene *show)
{
  g_autoptr (MeiroCompositor) compositor = meiro_compositor_new ();

  for (int frame = 0; frame < 16; frame++)
    {
      g_autoptr (cairo_t) picture = test_begin_picture (size, DENSITY);
      double seconds = show->seconds * (frame + 0.3) / 16;

      meiro_cutscene_paint (show, picture, size, seconds, FALSE);
      meiro_cutscene_paint (show, meiro_compositor_begin (compositor, size, DENSITY), size, seconds, FALSE);
      /* What is turned as an image is a little softer. */
      g_assert_cmpint (test_compare_frame (meiro_compositor_end (compositor), picture, 2 * TOLERANCE), <, 10);
    }
}

static void
test_cutscenes (void)
{
  for (const MeiroGameModule *const *game = meiro_games; *game != NULL; game++)
    {
      const MeiroPainter *painter = (*game)->painter;

      if (painter->introduction != NULL)
        check_cutscene (painter->introduction);
      for (int i = 0; i < painter->n_intermissions; i++)
        check_cutscene (painter->intermissions[i]);
    }
}

/* Of the images that are not among those seen, to which they are added. */
static int
count_new_pixels (const GArray *patches, GHashTable *seen)
{
  int n_pixels = 0;

  for (const MeiroPatch *patch = (const MeiroPatch *) patches->data;
       patch < (const MeiroPatch *) patches->data + patches->len; patch++)
    if (patch->image != NULL && g_hash_table_add (seen, cairo_surface_reference (patch->image)))
      n_pixels += patch->area.width * patch->area.height;
  return n_pixels;
}

/* Between two ticks, where no dot is eaten. */
static void
check_little_is_new (gconstpointer data)
{
  static const MeiroPoint large = { 1536, 960 };
  const Case *row = data;
  g_autoptr (MeiroSession) session = test_bundled_session (row->game);
  g_autoptr (MeiroCompositor) compositor = meiro_compositor_new ();
  g_autoptr (MeiroSceneRenderer) renderer = meiro_scene_renderer_new (row->has_text_look);
  g_autoptr (GHashTable) seen =
      g_hash_table_new_full (NULL, NULL, (GDestroyNotify) cairo_surface_destroy, NULL);
  int n_pixels[2];

  meiro_bot_play (session, MEIRO_GRADE_GOOD, session->rules->turns != NULL ? 3 : 300, NULL, NULL);
  for (int frame = 0; frame < 2; frame++)
    {
      paint (renderer, meiro_compositor_begin (compositor, large, DENSITY),
             &(MeiroScene){ session, session->state, 1, MEIRO_STAGE_PLAYING, .seconds = frame * 0.1 }, large);
      n_pixels[frame] = count_new_pixels (meiro_compositor_end (compositor), seen);
    }
  g_assert_cmpint (n_pixels[1], <, n_pixels[0] / 8);
}

static void
add_case (const MeiroGameModule *game, const char *suffix, gboolean has_text_look,
          MeiroDebugFlags debug_flags)
{
  static Case cases[64];
  static int n_cases;
  g_autofree char *name = g_strconcat (game->level_type->name, suffix, NULL);
  Case *row = &cases[n_cases++];

  *row = (Case){ has_text_look, debug_flags, game };
  test_add_case ("/frames/kept-equals-fresh", name, row, check_game);
  test_add_case ("/frames/little-is-new", name, row, check_little_is_new);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  for (const MeiroGameModule *const *game = meiro_games; *game != NULL; game++)
    {
      add_case (*game, "", FALSE, 0);
      if ((*game)->painter->paint_debug_overlay != NULL)
        add_case (*game, "-overlay", FALSE, ALL_DEBUG_FLAGS);
    }
  add_case (meiro_game_default (), "-text-look", TRUE, 0);
  g_test_add_func ("/frames/kept-equals-fresh/cutscenes", test_cutscenes);
  return test_run ();
}
