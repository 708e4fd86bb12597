/* The maze game as MeiroGameRules. */
#include "core/base/json.h"
#include "core/games/maze/module.h"
#include "core/games/maze/rules/carry-over.h"
#include "core/games/maze/rules/cell-steps.h"
#include "core/games/maze/rules/tick/step.h"

#include <glib/gi18n.h>

static const MeiroEventKind event_kinds[MAZE_N_EVENTS] = {
  [MAZE_EVENT_DOT] = { "dot", N_ ("Dot eaten"), .is_frequent = TRUE, .is_food = TRUE },
  [MAZE_EVENT_PELLET] = { "pellet", N_ ("Pellet eaten"), .is_food = TRUE },
  [MAZE_EVENT_FRIGHT_ENDED] = { "fright-ended", N_ ("Fright ended") },
  [MAZE_EVENT_GHOST_EATEN] = { "ghost-eaten", N_ ("Ghost eaten") },
  [MAZE_EVENT_GHOST_REVIVED] = { "ghost-revived", N_ ("Ghost revived") },
  [MAZE_EVENT_GHOST_OUT] = { "ghost-out", N_ ("Ghost came out") },
  [MAZE_EVENT_GHOST_TURNED] = { "ghost-turned", N_ ("Ghost turned"), .is_frequent = TRUE },
  [MAZE_EVENT_SCATTER] = { "scatter", N_ ("Scatter began") },
  [MAZE_EVENT_CHASE] = { "chase", N_ ("Chase began") },
  [MAZE_EVENT_ELROY] = { "elroy", N_ ("Ghost sped up") },
  [MAZE_EVENT_BONUS_SHOWN] = { "bonus-shown", N_ ("Bonus appeared") },
  [MAZE_EVENT_BONUS_EATEN] = { "bonus-eaten", N_ ("Bonus eaten") },
  [MAZE_EVENT_BONUS_GONE] = { "bonus-gone", N_ ("Bonus went") },
  [MAZE_EVENT_EXTRA_LIFE] = { "extra-life", N_ ("Extra life") },
  [MAZE_EVENT_DEATH] = { "death", N_ ("Caught"), .is_death = TRUE },
  [MAZE_EVENT_RESUMED] = { "resumed", N_ ("Play resumed") },
  [MAZE_EVENT_CLEARED] = { "cleared", N_ ("Maze cleared") },
  [MAZE_EVENT_PORTAL] = { "portal", N_ ("Portal crossed") },
  [MAZE_EVENT_KEY] = { "key", N_ ("Key taken") },
};

static const char *
name_actor (gconstpointer setup, int ghost)
{
  return maze_personality_label (((const MazeSetup *) setup)->layout.cast[ghost].personality);
}

static gpointer
prepare (const MeiroLevel *level, const MeiroStartOptions *options, GCancellable *cancellable, GError **error)
{
  return maze_setup_new (level, options, cancellable, error);
}

static gboolean
has_slow_tables (gconstpointer setup)
{
  return ((const MazeSetup *) setup)->pursuit != NULL;
}

static void
precompute (gpointer setup, GCancellable *cancellable)
{
  maze_pursuit_solve (((MazeSetup *) setup)->pursuit, cancellable);
}

static int
find_revision (gconstpointer setup)
{
  return ((const MazeSetup *) setup)->regions[0] != NULL ? 2 : 1;
}

static gsize
state_size (gconstpointer setup)
{
  return maze_state_size (setup);
}

static void
start (gconstpointer setup, gpointer state)
{
  maze_start (setup, state);
}

static void
reseed (gpointer state, gint64 seed)
{
  ((MazeState *) state)->random.state = seed;
}

static void
step (gconstpointer setup, gpointer state, MeiroInput input, MeiroEvents *events)
{
  maze_step (setup, state, input, events);
}

static MeiroStatus
status (gconstpointer setup, gconstpointer data)
{
  const MazeState *state = data;

  return (MeiroStatus){
    .result = state->result,
    .tick = state->tick,
    .score = state->score,
    .lives = state->lives,
    .deaths = state->deaths,
    .food_left = maze_state_food_left (setup, state),
  };
}

static MeiroPlace
locate_player (gconstpointer setup, gconstpointer state)
{
  const MazePlayer *player = &((const MazeState *) state)->life.player;

  return (MeiroPlace){ maze_cell_of (player->position), player->motion };
}

static int
legal_inputs (gconstpointer setup, gconstpointer state, MeiroInput inputs[MEIRO_MAX_LEGAL_INPUTS])
{
  const MazeTile *tile = maze_board_tile (maze_state_board (setup, state), locate_player (setup, state).cell);
  int n_inputs = 0;

  inputs[n_inputs++] = MEIRO_NO_INPUT;
  for (MeiroDirection way = 0; way < MEIRO_N_DIRECTIONS; way++)
    if (tile->player_exits & meiro_direction_bit (way))
      inputs[n_inputs++] = meiro_input_toward (way);
  return n_inputs;
}

static void
carry_over (gconstpointer setup, gpointer state, gconstpointer old_setup, gconstpointer old_state,
            const MeiroAlignment *alignment)
{
  maze_carry_over (setup, state, old_setup, old_state, alignment);
}

static void
begin_actor (JsonBuilder *json, MeiroPoint position, MeiroDirection direction)
{
  json_builder_begin_object (json);
  meiro_json_int (json, "x", position.x);
  meiro_json_int (json, "y", position.y);
  meiro_json_string (json, "dir", meiro_direction_name (direction));
}

static void
describe_ghost (const MazeGhost *ghost, JsonBuilder *json)
{
  begin_actor (json, ghost->position, ghost->direction);
  meiro_json_string (json, "state", maze_ghost_name_location (ghost));
  meiro_json_boolean (json, "frightened", ghost->frightened && !maze_ghost_is_eyes (ghost));
  meiro_json_cell (json, "target", ghost->has_target ? &ghost->target : NULL);
  json_builder_end_object (json);
}

static void
describe_keys (const MazeState *state, JsonBuilder *json)
{
  json_builder_begin_array (json_builder_set_member_name (json, "keys"));
  maze_for_each (key, state->keys)
    json_builder_add_int_value (json, key + 1);
  json_builder_end_array (json);
}

static void
describe_bonus (const MazeLife *life, JsonBuilder *json)
{
  json_builder_set_member_name (json, "bonus");
  if (!life->bonus_showing)
    {
      json_builder_add_null_value (json);
      return;
    }
  begin_actor (json, life->bonus.position, life->bonus.direction);
  json_builder_end_object (json);
}

static void
describe (gconstpointer setup_data, gconstpointer state_data, JsonBuilder *json)
{
  static const char *const phases[] = { "play", "freeze", "dying", "ready" };
  const MazeSetup *setup = setup_data;
  const MazeState *state = state_data;

  meiro_json_int (json, "tick", state->tick);
  meiro_json_string (json, "phase", phases[state->phase]);
  meiro_json_string (json, "mode", state->life.mode_flips % 2 == 1 ? "chase" : "scatter");
  meiro_json_int (json, "score", state->score);
  meiro_json_int (json, "food_left", maze_state_food_left (setup, state));
  meiro_json_int (json, "lives", state->lives);

  begin_actor (json_builder_set_member_name (json, "player"), state->life.player.position,
               state->life.player.face);
  json_builder_end_object (json);

  json_builder_begin_array (json_builder_set_member_name (json, "ghosts"));
  for (int index = 0; index < setup->layout.n_ghosts; index++)
    describe_ghost (&state->ghosts[index], json);
  json_builder_end_array (json);
  if (setup->layout.board.n_items > setup->layout.board.n_food)
    describe_keys (state, json);
  if (setup->rules.bonus_walks)
    describe_bonus (&state->life, json);
}

const MeiroGameRules maze_game_rules = {
  .revision = 2,
  .find_revision = find_revision,
  .events = event_kinds,
  .actor_key = "ghost",
  .n_events = MAZE_N_EVENTS,
  .name_actor = name_actor,
  .twist_dials = &maze_twist_dials,
  .cell_steps = &maze_cell_steps,
  .has_next_level = TRUE,
  .leaves_trail = TRUE,
  .prepare = prepare,
  .has_slow_tables = has_slow_tables,
  .precompute = precompute,
  .free_setup = (GDestroyNotify) maze_setup_free,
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
