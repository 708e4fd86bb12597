/* Each game's guide, and the stages that teach Fuse. */
#include "core/draw/guide.h"
#include "core/games/fuse/module.h"
#include "tests/support/support.h"

static gboolean
paints_something (const MeiroPiece *piece, const MeiroLevel *level)
{
  g_autoptr (cairo_surface_t) recording = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
  g_autoptr (cairo_t) cr = cairo_create (recording);
  double x, y, width, height;

  cairo_scale (cr, 20, 20);
  meiro_piece_paint (piece, cr, level);
  cairo_recording_surface_ink_extents (recording, &x, &y, &width, &height);
  return width > 0 && cairo_status (cr) == CAIRO_STATUS_SUCCESS;
}

static gboolean
has_sample (const MeiroGuide *guide, int sample)
{
  for (const MeiroPiece *piece = guide->pieces; piece < guide->pieces + guide->n_pieces; piece++)
    if (piece->paint == NULL && sample >= piece->index && sample <= piece->index + piece->n_alike)
      return TRUE;
  return FALSE;
}

static void
test_every_piece_has_words_and_a_picture (void)
{
  /* These explain themselves, cannot be seen in play, or have pictures of their own. */
  static const char *const plain[] = {
    "floor", "empty", "void", "home", "ghost", "no-up", "no-up-dot", NULL
  };

  for (const MeiroGameModule *const *game = meiro_games; *game != NULL; game++)
    {
      const MeiroGuide *guide = (*game)->guide;
      const MeiroLevelType *type = (*game)->level_type;
      g_autoptr (MeiroLevel) level = meiro_level_new (type, 3, 3);

      for (const MeiroPiece *piece = guide->pieces; piece < guide->pieces + guide->n_pieces; piece++)
        {
          g_assert_cmpstr (meiro_piece_get_name (piece, type), >, "");
          g_assert_cmpstr (meiro_piece_get_purpose (piece, type), >, "");
          g_assert_true (paints_something (piece, level));
        }
      for (int cell = 0; cell < type->n_cells; cell++)
        g_assert_true (has_sample (guide, cell) || g_strv_contains (plain, type->cells[cell].name)
                       || (*game == meiro_game_default () && cell == type->solid));
      for (int token = 1; type->layer != NULL && token < type->layer->type->n_cells; token++)
        g_assert_true (has_sample (guide, type->n_cells + token));
    }
}

static void
test_fuse_brings_in_one_cell_at_a_time (void)
{
  g_autoptr (GPtrArray) packs = meiro_bundled_packs (&fuse_game);
  const GPtrArray *stages = ((MeiroPack *) packs->pdata[1])->levels;
  gboolean is_known[G_MAXUINT8] = { 0 };

  for (guint i = 0; i < stages->len; i++)
    {
      g_autoptr (MeiroSession) session = test_begin (stages->pdata[i]);
      int n_new = 0;

      for (int cell = 0; cell < fuse_game.level_type->n_cells; cell++)
        {
          n_new += !is_known[cell] && meiro_level_uses (session->level, cell);
          is_known[cell] |= meiro_level_uses (session->level, cell);
        }
      g_assert_cmpint (n_new, <=, i == 0 ? 3 : 1);
      g_assert_true (test_solve (session, MEIRO_GOAL_PERFECT, 1));
    }
  for (int cell = 0; cell < fuse_game.level_type->n_cells; cell++)
    g_assert_true (is_known[cell]);
}

static void
test_undo_passes_over_a_lost_life (void)
{
  g_autoptr (MeiroMatch) match =
      meiro_match_new (test_session ("...\nx..\n...\n.P.\n...\n[Level]\ngame=fuse\n"));
  MeiroEvents events;

  while (meiro_session_status (match->session).deaths == 0)
    meiro_match_step (match, (MeiroInput){ MEIRO_BUTTON_ACTION }, &events);

  int fatal = meiro_session_status (match->session).tick;

  for (int tick = 0; tick < 60; tick++)
    meiro_match_step (match, MEIRO_NO_INPUT, &events);
  g_assert_cmpint (meiro_session_status (match->session).tick, >, fatal + 1);
  meiro_match_undo (match);
  g_assert_cmpint (meiro_session_status (match->session).tick, ==, fatal - 1);
  g_assert_cmpint (meiro_session_status (match->session).lives, ==, 3);
}

static void
test_actors_are_inverse_in_the_text_look (void)
{
  g_autoptr (MeiroLevel) level = test_level ("#####\n#P.G#\n#####\n");
  g_autoptr (MeiroTextGrid) grid = meiro_painter_paint_text (level, NULL, meiro_level_bounds (level));

  for (MeiroPoint at = { 0, 1 }; at.x < 10; at.x++)
    g_assert_cmpint (meiro_text_grid_get (grid, at).is_inverse, ==, at.x / 2 == 1 || at.x / 2 == 3);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/guides/every-piece-has-words-and-a-picture", test_every_piece_has_words_and_a_picture);
  g_test_add_func ("/guides/fuse-brings-in-one-cell-at-a-time", test_fuse_brings_in_one_cell_at_a_time);
  g_test_add_func ("/guides/undo-passes-over-a-lost-life", test_undo_passes_over_a_lost_life);
  g_test_add_func ("/guides/actors-are-inverse-in-the-text-look", test_actors_are_inverse_in_the_text_look);
  return test_run ();
}
