/* Stages: generated, bundled, begun from a template, and painted at random. */
#include "core/draw/painter.h"
#include "core/engine/match.h"
#include "core/engine/replay/replay-file.h"
#include "core/games/fuse/cells.h"
#include "core/games/fuse/module.h"
#include "core/games/fuse/rules/settings.h"
#include "core/lab/batch.h"
#include "core/lab/beam-search.h"
#include "core/lab/generator.h"
#include "core/lab/solver.h"
#include "core/level/findings.h"
#include "core/level/game-module.h"
#include "core/level/settings.h"
#include "tests/support/pictures.h"
#include "tests/support/support.h"

#define FUSE "[Level]\ngame=fuse\n"

static void
assert_up_loses (const MeiroLevel *level)
{
  g_autoptr (MeiroSession) session = test_begin (level);
  g_autoptr (GArray) track = meiro_track_parse ("1:up", MEIRO_AIM_NONE, NULL);

  meiro_session_play_turns (session, track, MEIRO_USUAL_TICKS, NULL, NULL);
  g_assert_cmpint (meiro_session_status (session).result, ==, MEIRO_RESULT_LOST);
}

/* Through the file, in a fresh game. */
static void
test_generated_stages_replay_to_a_win (void)
{
  for (int seed = 0; seed < (g_test_slow () ? 100 : 10); seed++)
    {
      g_autoptr (MeiroLevel) level = meiro_generate (
          &(MeiroGenerateRequest){ &fuse_game, .seed = seed, .difficulty = 1 + seed % 10 }, NULL);
      g_autoptr (MeiroSession) won = test_begin (level);

      g_assert_true (meiro_beam_win (won, 24, NULL));

      g_autoptr (GPtrArray) replay = test_record (won);
      const MeiroSegment *segment = replay->pdata[0];
      g_autoptr (MeiroSession) again = meiro_segment_begin (segment, &fuse_game, NULL);

      meiro_session_play_turns (again, segment->track, MEIRO_USUAL_TICKS, NULL, NULL);
      g_assert_cmpint (meiro_session_status (again).result, ==, MEIRO_RESULT_CLEARED);
      g_assert_cmpint (meiro_session_status (again).deaths, ==, 0);
      assert_up_loses (segment->level);
    }
}

static void
test_a_seed_gives_one_pack (void)
{
  g_autoptr (MeiroPack) pack = meiro_generate_pack (&fuse_game, 5, NULL);
  g_autoptr (MeiroLevel) same =
      meiro_generate (&(MeiroGenerateRequest){ &fuse_game, .seed = 5, .difficulty = 3 }, NULL);
  g_autoptr (MeiroLevel) other =
      meiro_generate (&(MeiroGenerateRequest){ &fuse_game, .seed = 6, .difficulty = 3 }, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_assert_cmpint (pack->levels->len, ==, MEIRO_GENERATED_PACK_LEVELS);
  test_assert_same_level (pack->levels->pdata[2], same);
  g_assert_cmpint (memcmp (same->cells, other->cells, meiro_level_area (same)), !=, 0);
  g_cancellable_cancel (cancellable);
  g_assert_null (meiro_generate_pack (&fuse_game, 5, cancellable));
}

static void
test_bundled_stages_can_be_won_perfectly (void)
{
  g_autoptr (MeiroPack) pack = meiro_pack_new_bundled (&fuse_game);
  g_autofree char *name = meiro_pack_identify (pack);

  /* People's scores are filed under this. */
  g_assert_cmpstr (name, ==, "fuse-e8f890005a62c5ce8f78");
  for (guint i = 0; i < pack->levels->len; i++)
    {
      g_autoptr (MeiroSession) session = test_begin (pack->levels->pdata[i]);

      g_assert_cmpuint (test_count_findings (session->level), ==, 0);
      assert_up_loses (session->level);
      if (i > 4 && !g_test_slow ())
        continue;
      g_assert_true (test_solve (session, MEIRO_GOAL_PERFECT, 1));
      g_assert_cmpint (meiro_session_status (session).lives, ==, 4);
    }
}

static void
test_the_grades_are_in_order (void)
{
  gint64 lit[MEIRO_N_GRADES] = { 0 };

  for (int seed = 1; seed <= (g_test_slow () ? 60 : 12); seed++)
    {
      g_autoptr (MeiroLevel) level =
          meiro_generate (&(MeiroGenerateRequest){ &fuse_game, .seed = seed, .difficulty = 6 }, NULL);
      g_autoptr (MeiroSession) session = test_begin (level);
      g_autoptr (MeiroReport) report =
          meiro_batch_run (&(MeiroBatch){ (1U << MEIRO_N_GRADES) - 1, 3, 1 }, session);

      for (MeiroGrade grade = 0; grade < MEIRO_N_GRADES; grade++)
        lit[grade] += report->tallies[grade].food_eaten;
    }
  for (MeiroGrade grade = 1; grade < MEIRO_N_GRADES; grade++)
    g_assert_cmpint (lit[grade], >, lit[grade - 1]);
  g_assert_cmpint (2 * lit[MEIRO_GRADE_EXPERT], >, 3 * lit[MEIRO_GRADE_NOVICE]);
}

static void
test_the_lab_counts_turns_and_marks_the_wet_debris (void)
{
  g_autoptr (MeiroSession) session =
      test_session ("...........\n...........\n..........x\nP..........\n...........\n" FUSE);
  g_autoptr (MeiroReport) report =
      meiro_batch_run (&(MeiroBatch){ 1U << MEIRO_GRADE_EXPERT, 4, 1, .gathers_heat = TRUE }, session);

  g_assert_cmpint (report->tallies[MEIRO_GRADE_EXPERT].deaths[6], ==, 4);
  g_assert_cmpint (report->heat[MEIRO_HEAT_DEATHS][2 * 11 + 10], ==, 4);
}

static void
test_templates_can_be_won_at_any_size (void)
{
  static const MeiroPoint sizes[] = { { 3, 3 }, { 4, 5 }, { 3, 20 }, { 11, 32 }, { 60, 4 }, { 28, 31 } };

  for (int i = 0; i < fuse_level_type.n_templates; i++)
    for (gsize j = 0; j < G_N_ELEMENTS (sizes); j++)
      {
        g_autoptr (MeiroLevel) level = meiro_level_new (&fuse_level_type, sizes[j].x, sizes[j].y);

        fuse_level_type.templates[i].draw (level);

        g_autoptr (MeiroSession) session = test_begin (level);

        g_assert_true (test_solve (session, MEIRO_GOAL_CLEAR, 1));
      }
}

typedef struct
{
  const char *name; /* The code. */
  const char *stage, *mended;
} Fault;

static const Fault faults[] = {
  { "no-player", "x..\n...\n...\n", "x..\n.P.\n...\n" },
  { "many-players", "xP.\n.P.\n...\n", "x..\n.P.\n...\n" },
  { "player-under-water", "x..\n...\n.P.\n", "x..\n.P.\n...\n" },
  { "no-debris", "...\n.P.\n...\n", ".x.\n.P.\n...\n" },
  { "unreachable-finish", "###\nxP.\n...\n", ".##\nxP.\n...\n" },
  { "unreachable-debris", "x#x\n#P.\n...\n", ".#x\n#P.\n...\n" },
  { "under-water", "x..\n.P.\n$.x\n", "x..\n.P.\n...\n" },
  { "unreachable-item", "$#x\n#P.\n...\n", ".#x\n#P.\n...\n" },
};

static void
check_fault (gconstpointer data)
{
  const Fault *fault = data;
  g_autofree char *text = g_strconcat (fault->stage, FUSE, NULL);
  g_autoptr (MeiroLevel) level = test_level (text);
  g_autoptr (GPtrArray) findings = meiro_findings_check (level);

  g_assert_cmpint (findings->len, ==, 1);
  g_assert_cmpstr (((MeiroFinding *) findings->pdata[0])->code, ==, fault->name);
  meiro_finding_apply_fix (findings->pdata[0], level);
  test_assert_grid (level, fault->mended);
}

static void
test_bombs_and_embers_reach_over_rocks (void)
{
  g_autoptr (MeiroLevel) level = test_level ("x#.@...*#x\n##..P...##\n..........\n" FUSE);

  g_assert_true (meiro_findings_require_playable (level, NULL));
}

static MeiroLevel *
scribble (MeiroRandom *random, int longest_side)
{
  int width = MEIRO_MIN_SIDE + meiro_random_below (random, longest_side - 2);
  MeiroLevel *level = meiro_level_new (&fuse_level_type, width,
                                       MEIRO_MIN_SIDE + meiro_random_below (random, longest_side - 2));
  int area = (int) meiro_level_area (level);

  for (int n_cells = meiro_random_below (random, area); n_cells > 0; n_cells--)
    level->cells[meiro_random_below (random, area)] = meiro_random_below (random, FUSE_PLAYER);
  level->cells[meiro_random_below (random, area)] = FUSE_PLAYER;
  for (const MeiroSetting *rule = fuse_rule_settings; rule < fuse_rule_settings + FUSE_N_RULES; rule++)
    {
      g_autofree char *value =
          g_strdup_printf ("%d", rule->min + meiro_random_below (random, rule->max - rule->min + 1));

      meiro_settings_set_text (level, rule, value);
    }
  for (int round = 0; round < 4; round++)
    {
      g_autoptr (GPtrArray) findings = meiro_findings_check (level);

      if (findings->len > 0)
        meiro_finding_apply_fix (findings->pdata[0], level);
    }
  return level;
}

static void
paint (const MeiroMatch *match)
{
  const MeiroPainter *painter = meiro_painter_for (&fuse_level_type);
  MeiroScene scene = { match->session, match->previous_state, 0.5, match->stage, 40, .debug_flags = 15 };
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 48, 48);
  g_autoptr (cairo_t) cr = cairo_create (image);
  g_autoptr (MeiroLevel) board = meiro_level_copy (match->session->level);
  g_autoptr (MeiroTextGrid) sheet = meiro_text_grid_new (meiro_level_bounds (board), 1, 1);

  cairo_scale (cr, 6, 6);
  cairo_translate (cr, 4 - painter->focus (&scene).x, 4 - painter->focus (&scene).y);
  painter->update_board (board, match->session);
  meiro_painter_paint_field (cr, board, MEIRO_LOOK_PLAY, 6);
  meiro_painter_paint_scenery (cr, &scene);
  painter->paint_scene (cr, &scene);
  painter->paint_debug_overlay (cr, &scene);
  painter->paint_text (sheet, board, &scene);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
}

static void
play_for_a_while (MeiroMatch *match, MeiroRandom *random)
{
  MeiroSession *session = match->session;
  g_autoptr (MeiroBot) bot =
      meiro_bot_new (&fuse_game, session->setup, meiro_random_below (random, MEIRO_GRADE_EXPERT), 1);
  g_autoptr (MeiroLevel) board = meiro_level_copy (session->level);

  for (int turns = meiro_random_below (random, 40); turns > 0; turns--)
    meiro_session_step (session, meiro_bot_decide (bot, session->state), NULL);
  meiro_painter_for (&fuse_level_type)->update_board (board, session);
  g_assert_cmpint (meiro_session_status (session).food_left, ==,
                   meiro_level_count (board, FUSE_DEBRIS) + meiro_level_count (board, FUSE_BOMB));
  paint (match);
}

static void
test_any_stage_plays_and_takes_any_edit (void)
{
  MeiroRandom random = { 1 };
  int n_rounds = g_test_slow () ? 2000 : 100;
  int n_carried = 0;

  for (int round = 0; round < n_rounds; round++)
    {
      g_autoptr (MeiroLevel) level = scribble (&random, round % 100 == 0 ? MEIRO_MAX_SIDE : 40);
      g_autoptr (MeiroLevel) changed = scribble (&random, 40);
      MeiroSession *session = meiro_session_new (&fuse_game, level, &MEIRO_DEFAULT_START (level), NULL);
      g_autoptr (MeiroMatch) match = session != NULL ? meiro_match_new (session) : NULL;

      if (match != NULL)
        play_for_a_while (match, &random);
      if (match != NULL && meiro_match_carry_over (match, changed, NULL))
        {
          play_for_a_while (match, &random);
          n_carried++;
        }
    }
  g_assert_cmpint (n_carried, >, n_rounds / 2);
}

static const TestOverlay overlays[] = {
  { "targets", "fuse", 1, MEIRO_DEBUG_TARGETS },
  { "modes", "fuse", 1, MEIRO_DEBUG_MODES },
};

static void
test_fresh_stages_share_one_table (void)
{
  g_autoptr (MeiroPack) fresh = meiro_generate_pack (&fuse_game, 1, NULL);
  g_autoptr (MeiroPack) copy = meiro_pack_copy (fresh);

  g_ptr_array_remove_index (copy->levels, 0);

  g_autofree char *table = meiro_pack_identify (copy);

  g_assert_cmpstr (table, ==, "fuse-fresh");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/fuse/generated-stages-replay-to-a-win", test_generated_stages_replay_to_a_win);
  g_test_add_func ("/fuse/a-seed-gives-one-pack", test_a_seed_gives_one_pack);
  g_test_add_func ("/fuse/bundled-stages-can-be-won-perfectly", test_bundled_stages_can_be_won_perfectly);
  g_test_add_func ("/fuse/the-grades-are-in-order", test_the_grades_are_in_order);
  g_test_add_func ("/fuse/the-lab-counts-turns-and-marks-the-wet-debris",
                   test_the_lab_counts_turns_and_marks_the_wet_debris);
  g_test_add_func ("/fuse/templates-can-be-won-at-any-size", test_templates_can_be_won_at_any_size);
  test_add_cases ("/fuse/checks", faults, check_fault);
  g_test_add_func ("/fuse/bombs-and-embers-reach-over-rocks", test_bombs_and_embers_reach_over_rocks);
  g_test_add_func ("/fuse/any-stage-plays-and-takes-any-edit", test_any_stage_plays_and_takes_any_edit);
  test_add_cases ("/fuse/overlay", overlays, test_check_overlay);
  g_test_add_func ("/fuse/fresh-stages-share-one-table", test_fresh_stages_share_one_table);
  return test_run ();
}
