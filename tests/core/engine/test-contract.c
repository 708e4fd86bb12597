/* What every game keeps to, on each of its bundled levels, and with a twist where it can have one. */
#include "core/base/json.h"
#include "core/draw/painter.h"
#include "core/engine/pack.h"
#include "core/engine/twist-spec.h"
#include "tests/support/support.h"

#define N_TICKS 3000

static MeiroInput
any_legal_input (const MeiroSession *session, MeiroRandom *random, MeiroInput held)
{
  MeiroInput inputs[MEIRO_MAX_LEGAL_INPUTS];
  int n_inputs = session->rules->legal_inputs (session->setup, session->state, inputs);

  g_assert_cmpint (n_inputs, >, 0);
  if (meiro_random_below (random, 10) == 0)
    held = inputs[meiro_random_below (random, n_inputs)];
  if (meiro_session_get_twist (session) != NULL && meiro_random_below (random, 10) == 0)
    held.buttons ^= MEIRO_BUTTON_ACTION;
  return held;
}

static void
assert_can_be_shown (const MeiroSession *session)
{
  g_autoptr (JsonBuilder) json = meiro_json_begin ();
  g_autoptr (MeiroLevel) board = meiro_level_copy (session->level);
  g_autofree char *tick = g_strdup_printf ("{\"tick\":%d,", meiro_session_status (session).tick);

  session->rules->describe (session->setup, session->state, json);
  meiro_painter_for (board->type)->update_board (board, session);

  g_autofree char *line = meiro_json_finish (json);
  g_autoptr (MeiroTextGrid) sheet = meiro_painter_paint_text (
      board, &(MeiroScene){ session, session->state, 1, MEIRO_STAGE_PLAYING }, meiro_level_bounds (board));
  g_autoptr (GBytes) text = meiro_text_grid_to_text (sheet);

  g_assert_true (g_str_has_prefix (line, tick));
  g_assert_cmpint (g_bytes_get_size (text), >, 2 * (gsize) meiro_text_grid_get_size (sheet).y);
}

/* A copy stays in step whether or not anyone listens, a rewind returns to the same state, and a replay
 * reproduces the run. */
static void
keep_contract (const MeiroGameModule *game, const MeiroLevel *level, int seed)
{
  /* A pointer waved at random can lose three balls before one has hit a brick. */
  MeiroStartOptions options = { .difficulty = seed,
                                .seed = seed,
                                .lives = game->rules->aim == MEIRO_AIM_POINTER ? 6 : 0 };
  g_autoptr (MeiroSession) session = meiro_session_new (game, level, &options, NULL);
  g_autoptr (MeiroTimeline) timeline = meiro_timeline_new (session);
  g_autoptr (GPtrArray) seen = g_ptr_array_new_with_free_func (g_free);
  g_autofree void *copy = g_malloc (session->state_size);
  MeiroRandom random = { seed };
  MeiroInput input = MEIRO_NO_INPUT;
  MeiroEvents events;

  for (int tick = 0; meiro_session_is_running (session, N_TICKS); tick++)
    {
      g_assert_cmpint (meiro_session_status (session).tick, ==, tick);
      g_ptr_array_add (seen, g_memdup2 (session->state, session->state_size));
      if (tick % 700 == 0)
        memcpy (copy, session->state, session->state_size);
      input = any_legal_input (session, &random, input);
      meiro_timeline_step (timeline, input, &events);
      game->rules->step (session->setup, copy, input, NULL);
      test_assert_state (session, copy);
      for (int i = 0; i < events.length; i++)
        g_assert_cmpuint (events.items[i].kind, <, game->rules->n_events);
    }
  g_assert_cmpint (game->rules->two_players != NULL ? (int) meiro_session_status (session).result
                                                    : meiro_session_status (session).score,
                   >, 0);
  if (meiro_session_status (session).result != MEIRO_RESULT_UNDECIDED)
    game->rules->step (session->setup, copy, input, NULL);
  test_assert_state (session, copy);
  assert_can_be_shown (session);
  test_assert_replays (session);

  for (int jump = 0; jump < 10; jump++)
    {
      int tick = meiro_random_below (&random, (int) seen->len);

      meiro_timeline_seek (timeline, tick);
      test_assert_state (session, seen->pdata[tick]);
    }
}

static void
test_game (gconstpointer data)
{
  const MeiroGameModule *game = data;
  g_autoptr (GPtrArray) levels = meiro_bundled_levels (game);

  for (guint i = 0; i < levels->len; i++)
    for (int seed = 1; seed <= 4; seed++)
      keep_contract (game, levels->pdata[i], seed);
}

/* Each dial at each of its ends, by each trigger. */
static void
test_twisted_game (gconstpointer data)
{
  const MeiroGameModule *game = data;
  const MeiroDial *dials = game->rules->twist_dials->dials;
  g_autoptr (GPtrArray) levels = meiro_bundled_levels (game);

  for (int dial = 0; dials[dial].name != NULL; dial++)
    for (int i = 0; i < 2 * MEIRO_N_TRIGGERS; i++)
      {
        MeiroLevel *level = levels->pdata[(dial + i) % levels->len];

        meiro_twist_spec_store (level, dials,
                                (MeiroTwistSpec){ dial, MEIRO_TWIST_SET,
                                                  i % 2 == 0 ? dials[dial].min : dials[dial].max, i / 2,
                                                  20 });
        keep_contract (game, level, 1 + i % 3);
      }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  for (const MeiroGameModule *const *game = meiro_games; *game != NULL; game++)
    {
      test_add_case ("/contract", (*game)->level_type->name, *game, test_game);
      if ((*game)->rules->twist_dials != NULL)
        test_add_case ("/contract/twisted", (*game)->level_type->name, *game, test_twisted_game);
    }
  return test_run ();
}
