#include "core/base/json.h"
#include "core/games/noughts/module.h"
#include "core/games/noughts/rules/state.h"

#include <glib/gi18n.h>

#define DRAW_POINTS 50
#define WIN_POINTS 100
#define POINTS_PER_EMPTY_CELL 10

static const MeiroEventKind event_kinds[NOUGHTS_N_EVENTS] = {
  [NOUGHTS_EVENT_MARK] = { "mark", N_ ("Mark placed") },
  [NOUGHTS_EVENT_REFUSED] = { "refused", N_ ("Move refused") },
  [NOUGHTS_EVENT_LINE] = { "line", N_ ("Line made") },
  [NOUGHTS_EVENT_DRAW] = { "draw", N_ ("Draw") },
};

static const char *
name_actor (gconstpointer setup, int side)
{
  return side == NOUGHTS_NOUGHT ? "◯" : "✕";
}

static gpointer
prepare (const MeiroLevel *level, const MeiroStartOptions *options, GCancellable *cancellable, GError **error)
{
  NoughtsSetup setup = {
    noughts_board_new (level), meiro_level_copy (level), { MEIRO_NOBODY, MEIRO_NOBODY }, options->score
  };
  int opponent = noughts_rule_value (level, NOUGHTS_RULE_OPPONENT);

  if (opponent > 0)
    setup.bots[noughts_rule_value (level, NOUGHTS_RULE_OPPONENT_FIRST) ? NOUGHTS_NOUGHT : NOUGHTS_CROSS] =
        opponent;
  return g_memdup2 (&setup, sizeof setup);
}

static void
free_setup (gpointer data)
{
  NoughtsSetup *setup = data;

  g_free (setup->board);
  meiro_level_free (setup->level);
  g_free (setup);
}

static gsize
state_size (gconstpointer setup)
{
  return sizeof (NoughtsState);
}

static void
start (gconstpointer setup, gpointer data)
{
  const MeiroLevel *level = ((const NoughtsSetup *) setup)->level;
  NoughtsState *state = memset (data, 0, sizeof *state);

  memcpy (state->cells, level->cells, meiro_level_area (level));
  state->score = ((const NoughtsSetup *) setup)->start_score;
  state->last_move = NOUGHTS_NO_MOVE;
  state->line = NOUGHTS_NO_LINE;
  state->n_empty = meiro_level_count (level, NOUGHTS_EMPTY);
  state->side =
      meiro_level_count (level, NOUGHTS_NOUGHT) + noughts_rule_value (level, NOUGHTS_RULE_CROSS_FIRST)
              > meiro_level_count (level, NOUGHTS_CROSS)
          ? NOUGHTS_CROSS
          : NOUGHTS_NOUGHT;
}

/* The game has no randomness. */
static void
reseed (gpointer state, gint64 seed)
{
}

static gboolean
accepts (gconstpointer setup, gconstpointer data, MeiroInput input)
{
  const MeiroLevel *level = ((const NoughtsSetup *) setup)->level;
  const NoughtsState *state = data;
  MeiroPoint cell = { input.x, input.y };

  return input.aim == MEIRO_AIM_CELL && meiro_level_contains (level, cell)
         && state->cells[meiro_level_index (level, cell)] == NOUGHTS_EMPTY;
}

static int
find_line_through (const NoughtsBoard *board, const NoughtsState *state, int cell)
{
  for (int i = 0; i < board->through[cell].n_lines; i++)
    {
      int line = board->through[cell].lines[i];
      int n_marks = 0;

      while (n_marks < board->length
             && state->cells[noughts_line_cell (board->lines[line], n_marks)] == state->cells[cell])
        n_marks++;
      if (n_marks == board->length)
        return line;
    }
  return NOUGHTS_NO_LINE;
}

/* Only a person scores, so a bot's win gives no points. */
static void
score_move (const NoughtsSetup *setup, NoughtsState *state, MeiroPoint cell, MeiroEvents *events)
{
  if (state->line != NOUGHTS_NO_LINE)
    {
      int points =
          setup->bots[state->side] == MEIRO_NOBODY ? WIN_POINTS + POINTS_PER_EMPTY_CELL * state->n_empty : 0;

      state->result = noughts_win_of (state->side);
      state->score += points;
      meiro_events_add (events, (MeiroEvent){ NOUGHTS_EVENT_LINE, TRUE, cell, state->side, points });
    }
  else if (state->n_empty == 0)
    {
      state->result = MEIRO_RESULT_DRAW;
      state->score += DRAW_POINTS;
      meiro_events_add (events,
                        (MeiroEvent){ NOUGHTS_EVENT_DRAW, .actor = MEIRO_NOBODY, .points = DRAW_POINTS });
    }
}

static void
step (gconstpointer setup_data, gpointer state_data, MeiroInput input, MeiroEvents *events)
{
  const NoughtsSetup *setup = setup_data;
  NoughtsState *state = state_data;
  MeiroPoint cell = { input.x, input.y };

  if (state->result != MEIRO_RESULT_UNDECIDED)
    return;
  state->tick++;
  if (!accepts (setup, state, input))
    {
      if (input.aim == MEIRO_AIM_CELL)
        meiro_events_add (events, (MeiroEvent){ NOUGHTS_EVENT_REFUSED, TRUE, cell, state->side });
      return;
    }
  state->last_move = (gint16) meiro_level_index (setup->level, cell);
  state->cells[state->last_move] = state->side;
  state->n_empty--;
  state->line = (gint16) find_line_through (setup->board, state, state->last_move);
  meiro_events_add (events, (MeiroEvent){ NOUGHTS_EVENT_MARK, TRUE, cell, state->side });
  score_move (setup, state, cell, events);
  state->side = noughts_other (state->side);
}

static MeiroStatus
status (gconstpointer setup, gconstpointer data)
{
  const NoughtsState *state = data;

  return (MeiroStatus){ state->result, state->tick, state->score, .lives = 1, .food_left = state->n_empty };
}

static int
legal_inputs (gconstpointer setup, gconstpointer state, MeiroInput inputs[MEIRO_MAX_LEGAL_INPUTS])
{
  const MeiroLevel *level = ((const NoughtsSetup *) setup)->level;
  int n_inputs = 0;

  for (gsize cell = 0; cell < meiro_level_area (level); cell++)
    if (((const NoughtsState *) state)->cells[cell] == NOUGHTS_EMPTY)
      inputs[n_inputs++] = meiro_input_at (meiro_level_point (level, cell));
  if (n_inputs == 0)
    inputs[n_inputs++] = MEIRO_NO_INPUT;
  return n_inputs;
}

static MeiroPlace
locate_player (gconstpointer setup, gconstpointer state)
{
  const MeiroLevel *level = ((const NoughtsSetup *) setup)->level;
  int last_move = ((const NoughtsState *) state)->last_move;

  return (MeiroPlace){ last_move != NOUGHTS_NO_MOVE ? meiro_level_point (level, last_move)
                                                    : (MeiroPoint){ level->width / 2, level->height / 2 } };
}

/* The marks that were played stay wherever the new board has room, unless that would end the game. */
static void
carry_over (gconstpointer setup_data, gpointer state_data, gconstpointer old_setup, gconstpointer old_state,
            const MeiroAlignment *alignment)
{
  const NoughtsSetup *setup = setup_data;
  const MeiroLevel *old_level = ((const NoughtsSetup *) old_setup)->level;
  const NoughtsState *old = old_state;
  NoughtsState *state = state_data;

  state->tick = old->tick;
  state->side = old->side;
  for (gsize i = 0; i < meiro_level_area (old_level) && state->n_empty > 1; i++)
    {
      MeiroPoint was = meiro_level_point (old_level, i);
      MeiroPoint cell = meiro_alignment_follow (alignment, was);
      int index = meiro_level_index (setup->level, cell);

      if (old->cells[i] == old_level->cells[i] || !meiro_alignment_keeps (alignment, was)
          || !meiro_level_has (setup->level, cell, NOUGHTS_EMPTY))
        continue;
      state->cells[index] = old->cells[i];
      if (find_line_through (setup->board, state, index) != NOUGHTS_NO_LINE)
        state->cells[index] = NOUGHTS_EMPTY;
      else
        state->n_empty--;
    }
}

static void
describe (gconstpointer setup, gconstpointer data, JsonBuilder *json)
{
  const MeiroLevel *level = ((const NoughtsSetup *) setup)->level;
  const NoughtsState *state = data;

  meiro_json_int (json, "tick", state->tick);
  meiro_json_int (json, "score", state->score);
  meiro_json_int (json, "to_move", state->side);
  json_builder_begin_array (json_builder_set_member_name (json, "board"));
  for (int y = 0; y < level->height; y++)
    {
      char row[NOUGHTS_MAX_SIDE + 1] = "";

      for (int x = 0; x < level->width; x++)
        row[x] = level->type->cells[state->cells[y * level->width + x]].glyphs[0];
      json_builder_add_string_value (json, row);
    }
  json_builder_end_array (json);
}

static int
bot_to_move (gconstpointer setup, gconstpointer state)
{
  return ((const NoughtsSetup *) setup)->bots[((const NoughtsState *) state)->side];
}

static const char *
announce (gconstpointer setup, gconstpointer data)
{
  const NoughtsState *state = data;

  switch (state->result)
    {
    case MEIRO_RESULT_FIRST:
      return _ ("◯ wins!");
    case MEIRO_RESULT_SECOND:
      return _ ("✕ wins!");
    case MEIRO_RESULT_DRAW:
      return _ ("A draw");
    default:
      return state->side == NOUGHTS_NOUGHT ? _ ("◯ to move") : _ ("✕ to move");
    }
}

static const char *
address (gconstpointer setup, gconstpointer data)
{
  const int *bots = ((const NoughtsSetup *) setup)->bots;
  const NoughtsState *state = data;
  NoughtsCell own = bots[NOUGHTS_NOUGHT] == MEIRO_NOBODY ? NOUGHTS_NOUGHT : NOUGHTS_CROSS;

  if (bots[noughts_other (own)] == MEIRO_NOBODY || state->result == MEIRO_RESULT_DRAW)
    return announce (setup, state);
  if (state->result != MEIRO_RESULT_UNDECIDED)
    return state->result == noughts_win_of (own) ? _ ("You win!") : _ ("You lose");
  if (state->side != own)
    return _ ("Thinking…");
  return own == NOUGHTS_NOUGHT ? _ ("Your move, as ◯") : _ ("Your move, as ✕");
}

static void
copy_marks (gconstpointer state, MeiroLevel *board)
{
  memcpy (board->cells, ((const NoughtsState *) state)->cells, meiro_level_area (board));
}

static const MeiroTurns turns = { 12, accepts };
static const MeiroTwoPlayers two_players = { bot_to_move,
                                             announce,
                                             address,
                                             copy_marks,
                                             &noughts_rule_settings[NOUGHTS_RULE_OPPONENT],
                                             &noughts_rule_settings[NOUGHTS_RULE_CROSS_FIRST] };

const MeiroGameRules noughts_game_rules = {
  .revision = 1,
  .events = event_kinds,
  .n_events = NOUGHTS_N_EVENTS,
  .name_actor = name_actor,
  .actor_key = "side",
  .aim = MEIRO_AIM_CELL,
  .turns = &turns,
  .two_players = &two_players,
  .prepare = prepare,
  .free_setup = free_setup,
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
