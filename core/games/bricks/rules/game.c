/* Bricks as MeiroGameRules. */
#include "core/base/json.h"
#include "core/games/bricks/bots/forecast.h"
#include "core/games/bricks/module.h"
#include "core/games/bricks/rules/carry-over.h"
#include "core/games/bricks/rules/tick/step.h"

#include <glib/gi18n.h>

/* The places across the field at which the random bot points. */
#define N_AIMS 8

static const MeiroEventKind event_kinds[BRICKS_N_EVENTS] = {
  [BRICKS_EVENT_LAUNCH] = { "launch", N_ ("Ball launched") },
  [BRICKS_EVENT_PADDLE] = { "paddle", N_ ("Ball returned") },
  [BRICKS_EVENT_BOUNCE] = { "bounce", N_ ("Ball bounced"), .is_frequent = TRUE },
  [BRICKS_EVENT_DENT] = { "dent", N_ ("Brick dented"), .is_frequent = TRUE },
  [BRICKS_EVENT_BRICK] = { "brick", N_ ("Brick broken"), .is_frequent = TRUE, .is_food = TRUE },
  [BRICKS_EVENT_IRON] = { "iron", N_ ("Iron melted") },
  [BRICKS_EVENT_EXPLOSION] = { "explosion", N_ ("Bomb went off") },
  [BRICKS_EVENT_SPROUT] = { "sprout", N_ ("Bricks sprouted") },
  [BRICKS_EVENT_BONUS_SHOWN] = { "bonus-shown", N_ ("Bonus appeared") },
  [BRICKS_EVENT_BONUS_CAUGHT] = { "bonus-caught", N_ ("Bonus caught") },
  [BRICKS_EVENT_BONUS_GONE] = { "bonus-gone", N_ ("Bonus went") },
  [BRICKS_EVENT_BONUS_ENDED] = { "bonus-ended", N_ ("Bonus wore off") },
  [BRICKS_EVENT_SHOT] = { "shot", N_ ("Shot fired"), .is_frequent = TRUE },
  [BRICKS_EVENT_RECALL] = { "recall", N_ ("Ball called back") },
  [BRICKS_EVENT_BALL_LOST] = { "ball-lost", N_ ("Spare ball lost") },
  [BRICKS_EVENT_DEATH] = { "death", N_ ("Last ball lost"), .is_death = TRUE },
  [BRICKS_EVENT_RESUMED] = { "resumed", N_ ("Play resumed") },
  [BRICKS_EVENT_CLEARED] = { "cleared", N_ ("Bricks cleared") },
};

static const char *
name_bonus (gconstpointer setup, int bonus)
{
  return _ (bricks_bonus_layer.type->cells[bonus].label);
}

static const char *
spell_bonus (int bonus)
{
  return bricks_bonus_layer.type->cells[bonus].name;
}

static gpointer
prepare (const MeiroLevel *level, const MeiroStartOptions *options, GCancellable *cancellable, GError **error)
{
  return bricks_setup_new (level, options);
}

static gsize
state_size (gconstpointer setup)
{
  return bricks_state_size (setup);
}

static void
start (gconstpointer setup, gpointer state)
{
  bricks_start (setup, state);
}

static void
reseed (gpointer state, gint64 seed)
{
  ((BricksState *) state)->random.state = seed;
}

static void
step (gconstpointer setup, gpointer state, MeiroInput input, MeiroEvents *events)
{
  bricks_step (setup, state, input, events);
}

static MeiroStatus
status (gconstpointer setup, gconstpointer data)
{
  const BricksState *state = data;

  return (MeiroStatus){ state->result, state->tick,   state->score,
                        state->lives,  state->deaths, state->food_left };
}

static int
legal_inputs (gconstpointer setup, gconstpointer state, MeiroInput inputs[MEIRO_MAX_LEGAL_INPUTS])
{
  int width = ((const BricksSetup *) setup)->size.x / BRICKS_ONE;
  int n_inputs = 0;

  inputs[n_inputs++] = MEIRO_NO_INPUT;
  inputs[n_inputs++] = meiro_input_toward (MEIRO_LEFT);
  inputs[n_inputs++] = meiro_input_toward (MEIRO_RIGHT);
  inputs[n_inputs++] = (MeiroInput){ .buttons = MEIRO_BUTTON_ACTION };
  for (int aim = 0; aim < N_AIMS; aim++)
    inputs[n_inputs++] = meiro_input_pointer (width * (2 * aim + 1) / (2 * N_AIMS));
  return n_inputs;
}

/* Reports the ball and not the paddle, since it is the ball that visits cells and gets lost. */
static MeiroPlace
locate_player (gconstpointer setup, gconstpointer state)
{
  const BricksBall *ball = bricks_leading_ball (setup, state);

  MeiroPoint cell = bricks_cell_at (setup, ball->place);
  BricksVector off = bricks_between (bricks_middle_of (cell), ball->place);
  int percent = BRICKS_CELL_HEIGHT * BRICKS_ONE / 100;

  return (
      MeiroPlace){ cell, ball->heading.y < 0 ? MEIRO_UP : MEIRO_DOWN, { off.x / percent, off.y / percent } };
}

static void
carry_over (gconstpointer setup, gpointer state, gconstpointer old_setup, gconstpointer old_state,
            const MeiroAlignment *alignment)
{
  bricks_carry_over (setup, state, old_setup, old_state, alignment);
}

static void
describe_units (JsonBuilder *json, const char *key, int distance)
{
  meiro_json_ratio (json, key, distance, BRICKS_ONE);
}

static void
begin_object_at (JsonBuilder *json, BricksVector place)
{
  json_builder_begin_object (json);
  describe_units (json, "x", place.x);
  describe_units (json, "y", place.y);
}

static void
describe_balls (const BricksState *state, JsonBuilder *json)
{
  json_builder_begin_array (json_builder_set_member_name (json, "balls"));
  for (const BricksBall *ball = state->balls; ball < state->balls + state->n_balls; ball++)
    {
      BricksVector velocity = bricks_advance ((BricksVector){ 0, 0 }, ball->heading,
                                              bricks_ball_is_held (ball) ? 0 : bricks_state_speed (state));

      begin_object_at (json, ball->place);
      describe_units (json, "vx", velocity.x);
      describe_units (json, "vy", velocity.y);
      meiro_json_boolean (json, "held", bricks_ball_is_held (ball));
      json_builder_end_object (json);
    }
  json_builder_end_array (json);
}

static void
describe_bonuses (const BricksState *state, JsonBuilder *json)
{
  json_builder_begin_array (json_builder_set_member_name (json, "falling"));
  for (int i = 0; i < state->n_tokens; i++)
    {
      begin_object_at (json, state->tokens[i].place);
      meiro_json_string (json, "bonus", spell_bonus (state->tokens[i].bonus));
      json_builder_end_object (json);
    }
  json_builder_end_array (json);

  json_builder_begin_object (json_builder_set_member_name (json, "effects"));
  for (int bonus = 0; bonus < BRICKS_N_BONUSES; bonus++)
    if (bricks_state_has (state, bonus))
      meiro_json_int (json, spell_bonus (bonus), state->bonus_ticks[bonus]);
  json_builder_end_object (json);
}

static void
describe (gconstpointer setup_data, gconstpointer state_data, JsonBuilder *json)
{
  const BricksSetup *setup = setup_data;
  const BricksState *state = state_data;

  meiro_json_int (json, "tick", state->tick);
  meiro_json_string (json, "phase", state->n_balls > 0 ? "play" : "dying");
  meiro_json_int (json, "score", state->score);
  meiro_json_int (json, "food_left", state->food_left);
  meiro_json_int (json, "lives", state->lives);
  describe_units (json, "speed", bricks_state_speed (state));

  begin_object_at (json_builder_set_member_name (json, "paddle"),
                   (BricksVector){ state->paddle.x, setup->paddle_y });
  describe_units (json, "width", 2 * state->paddle.half_width);
  json_builder_end_object (json);
  describe_balls (state, json);
  describe_bonuses (state, json);

  json_builder_begin_array (json_builder_set_member_name (json, "shapes"));
  for (int i = 0; i < setup->n_obstacles; i++)
    {
      begin_object_at (json, setup->obstacles[i].centre);
      meiro_json_ratio (json, "angle", (state->angles[i] + BRICKS_FULL_TURN) % BRICKS_FULL_TURN,
                        BRICKS_DEGREE);
      json_builder_end_object (json);
    }
  json_builder_end_array (json);
}

const MeiroGameRules bricks_game_rules = {
  .revision = 1,
  .events = event_kinds,
  .n_events = BRICKS_N_EVENTS,
  .name_actor = name_bonus,
  .actor_key = "bonus",
  .spell_actor = spell_bonus,
  .aim = MEIRO_AIM_POINTER,
  .pointer_units = BRICKS_CELL_WIDTH,
  .twist_dials = &bricks_twist_dials,
  .has_next_level = TRUE,
  .leaves_trail = TRUE,
  .prepare = prepare,
  .free_setup = (GDestroyNotify) bricks_setup_free,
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
