/* Fuse as MeiroGameRules. */
#include "core/base/json.h"
#include "core/games/fuse/module.h"
#include "core/games/fuse/rules/setup.h"
#include "core/games/fuse/rules/step.h"

#include <glib/gi18n.h>

static const MeiroEventKind event_kinds[FUSE_N_EVENTS] = {
  [FUSE_EVENT_MOVED] = { "moved", N_ ("Rocket moved"), .is_frequent = TRUE },
  [FUSE_EVENT_WAITED] = { "waited", N_ ("Rocket waited"), .is_frequent = TRUE },
  [FUSE_EVENT_BUMPED] = { "bumped", N_ ("Way blocked") },
  [FUSE_EVENT_LIT] = { "lit", N_ ("Debris lit"), .is_frequent = TRUE, .is_food = TRUE },
  [FUSE_EVENT_BURN] = { "burn", N_ ("Fire scored"), .is_frequent = TRUE },
  [FUSE_EVENT_BOMB_LIT] = { "bomb-lit", N_ ("Bomb lit"), .is_food = TRUE },
  [FUSE_EVENT_BLAST] = { "blast", N_ ("Bomb went off") },
  [FUSE_EVENT_EMBER] = { "ember", N_ ("Ember taken") },
  [FUSE_EVENT_MOON] = { "moon", N_ ("Moon taken") },
  [FUSE_EVENT_BONUS] = { "bonus", N_ ("Bonus taken") },
  [FUSE_EVENT_EXTRA_LIFE] = { "extra-life", N_ ("Extra life") },
  [FUSE_EVENT_TIDE] = { "tide", N_ ("Tide rose"), .is_frequent = TRUE },
  [FUSE_EVENT_DEATH] = { "death", N_ ("Life lost"), .is_death = TRUE },
  [FUSE_EVENT_RESUMED] = { "resumed", N_ ("Play resumed") },
  [FUSE_EVENT_CLEARED] = { "cleared", N_ ("Stage cleared") },
};

static gboolean
accepts (gconstpointer setup, gconstpointer state, MeiroInput input)
{
  return fuse_accepts (state, input);
}

static gpointer
prepare (const MeiroLevel *level, const MeiroStartOptions *options, GCancellable *cancellable, GError **error)
{
  return fuse_setup_new (level, options, error);
}

static gsize
state_size (gconstpointer setup)
{
  return fuse_state_size (setup);
}

static void
start (gconstpointer setup, gpointer state)
{
  fuse_start (setup, state);
}

static void
reseed (gpointer state, gint64 seed)
{
  /* The game has no randomness. */
}

static void
step (gconstpointer setup, gpointer state, MeiroInput input, MeiroEvents *events)
{
  fuse_step (setup, state, input, events);
}

static MeiroStatus
status (gconstpointer setup, gconstpointer data)
{
  const FuseState *state = data;

  return (MeiroStatus){ state->result, state->tick,   state->score,
                        state->lives,  state->deaths, state->fuel_left };
}

static int
legal_inputs (gconstpointer setup, gconstpointer state, MeiroInput inputs[MEIRO_MAX_LEGAL_INPUTS])
{
  return fuse_list_choices (setup, state, inputs);
}

static MeiroPlace
locate_player (gconstpointer setup, gconstpointer data)
{
  const FuseState *state = data;

  return (MeiroPlace){ state->trail[0], state->heading };
}

static void
carry_over (gconstpointer setup, gpointer state, gconstpointer old_setup, gconstpointer old_state,
            const MeiroAlignment *alignment)
{
  fuse_carry_over (setup, state, old_setup, old_state, alignment);
}

static void
describe (gconstpointer setup_data, gconstpointer state_data, JsonBuilder *json)
{
  static const char *const phases[] = { "play", "dying", "ready" };
  static const char *const mishaps[] = { "none", "soaked", "sunk", "blown-up" };
  const FuseSetup *setup = setup_data;
  const FuseState *state = state_data;

  meiro_json_int (json, "tick", state->tick);
  meiro_json_string (json, "phase", phases[state->phase]);
  meiro_json_string (json, "mishap", mishaps[state->mishap]);
  meiro_json_int (json, "score", state->score);
  meiro_json_int (json, "food_left", state->fuel_left);
  meiro_json_int (json, "lives", state->lives);
  meiro_json_int (json, "tide", state->tide);
  meiro_json_int (json, "rise_in", state->rise_in);
  meiro_json_cell (json, "player", &state->trail[0]);

  json_builder_begin_array (json_builder_set_member_name (json, "tail"));
  for (int age = 1; age <= setup->rules.tail; age++)
    meiro_json_cell (json, NULL, &state->trail[age]);
  json_builder_end_array (json);

  json_builder_begin_array (json_builder_set_member_name (json, "fires"));
  for (MeiroPoint cell = { 0, state->hot_row }; cell.y < state->tide; cell.y++)
    for (cell.x = 0; cell.x < setup->width; cell.x++)
      if (fuse_tile_at (setup, state, cell).kind >= FUSE_FIRE)
        meiro_json_cell (json, NULL, &cell);
  json_builder_end_array (json);
}

const MeiroGameRules fuse_game_rules = {
  .revision = 1,
  .events = event_kinds,
  .n_events = FUSE_N_EVENTS,
  .turns = &(const MeiroTurns){ .shown_ticks = 7, .accepts = accepts },
  .has_next_level = TRUE,
  .is_puzzle = TRUE,
  .leaves_trail = TRUE,
  .prepare = prepare,
  .free_setup = (GDestroyNotify) fuse_setup_free,
  .state_size = state_size,
  .start = start,
  .reseed = reseed,
  .step = step,
  .status = status,
  .legal_inputs = legal_inputs,
  .locate_player = locate_player,
  .carry_over = carry_over,
  .describe = describe,
};
