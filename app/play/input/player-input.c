#include "app/play/input/player-input.h"

#include <math.h>

/* Auto-repeat of a held direction: the initial delay and the interval. */
#define REPEAT_DELAY_TICKS 20
#define REPEAT_TICKS 8

static const MeiroGameModule *
game_of (const MeiroMatch *match)
{
  return match->session->game;
}

/* Ignores a move made during the opponent's turn, since the player has not yet seen the position. */
static void
add_move (MeiroPlayerInput *player_input, const MeiroMatch *match, MeiroInput input)
{
  if (player_input->n_waiting < MEIRO_MAX_WAITING_MOVES && match->stage == MEIRO_STAGE_PLAYING
      && !meiro_match_is_opponents_turn (match))
    player_input->waiting[player_input->n_waiting++] = input;
}

/* The first key press only shows the cursor. Returns TRUE if it did that. */
static gboolean
reveal_cursor (MeiroPlayerInput *player_input, const MeiroSession *session)
{
  if (player_input->has_cursor)
    return FALSE;
  player_input->has_cursor = TRUE;
  player_input->cursor = session->rules->locate_player (session->setup, session->state).cell;
  return TRUE;
}

static void
apply_direction (MeiroPlayerInput *player_input, const MeiroMatch *match, MeiroDirection direction)
{
  if (game_of (match)->rules->aim != MEIRO_AIM_CELL)
    add_move (player_input, match, meiro_input_toward (direction));
  else if (!reveal_cursor (player_input, match->session))
    player_input->cursor =
        meiro_level_clamp (match->session->level, meiro_point_move (player_input->cursor, direction, 1));
}

void
meiro_player_input_press_direction (MeiroPlayerInput *player_input, const MeiroMatch *match, guint code,
                                    MeiroDirection direction)
{
  meiro_direction_keys_press (&player_input->direction_keys, code, direction);
  player_input->is_pointing = FALSE;
  player_input->held_ticks = 0;
  if (game_of (match)->rules->turns != NULL)
    apply_direction (player_input, match, direction);
}

void
meiro_player_input_press_action (MeiroPlayerInput *player_input, const MeiroMatch *match, guint code)
{
  player_input->action_code = code;
  if (game_of (match)->rules->turns == NULL)
    player_input->has_tapped_action = TRUE;
  else if (game_of (match)->rules->aim != MEIRO_AIM_CELL)
    add_move (player_input, match, (MeiroInput){ MEIRO_BUTTON_ACTION });
  else if (player_input->is_pointing ? player_input->has_cursor
                                     : !reveal_cursor (player_input, match->session))
    add_move (player_input, match, meiro_input_at (player_input->cursor));
}

void
meiro_player_input_release (MeiroPlayerInput *player_input, guint code)
{
  if (meiro_direction_keys_holds (&player_input->direction_keys, code))
    player_input->held_ticks = 0;
  meiro_direction_keys_release (&player_input->direction_keys, code);
  if (code == player_input->action_code)
    player_input->action_code = 0;
}

gboolean
meiro_player_input_holds (const MeiroPlayerInput *player_input, guint code)
{
  return code == player_input->action_code
         || meiro_direction_keys_holds (&player_input->direction_keys, code);
}

void
meiro_player_input_release_all (MeiroPlayerInput *player_input)
{
  *player_input =
      (MeiroPlayerInput){ .has_cursor = player_input->has_cursor, .cursor = player_input->cursor };
}

void
meiro_player_input_point (MeiroPlayerInput *player_input, const MeiroMatch *match, MeiroVector place)
{
  player_input->is_pointing = TRUE;
  player_input->pointer = place;
  player_input->cursor = (MeiroPoint){ (int) floor (place.x), (int) floor (place.y) };
  player_input->has_cursor = meiro_level_contains (match->session->level, player_input->cursor);
}

static MeiroInput
next_move (MeiroPlayerInput *player_input, const MeiroMatch *match)
{
  const MeiroDirectionKeys *direction_keys = &player_input->direction_keys;
  MeiroInput input = MEIRO_NO_INPUT;

  if (direction_keys->n_held > 0 && ++player_input->held_ticks >= REPEAT_DELAY_TICKS
      && player_input->n_waiting == 0 && meiro_match_awaits_input (match))
    {
      player_input->held_ticks = REPEAT_DELAY_TICKS - REPEAT_TICKS;
      apply_direction (player_input, match, direction_keys->held[direction_keys->n_held - 1].direction);
    }
  if (match->stage != MEIRO_STAGE_PLAYING || meiro_match_is_opponents_turn (match))
    player_input->n_waiting = 0;
  if (player_input->n_waiting > 0 && meiro_match_awaits_input (match))
    {
      input = player_input->waiting[0];
      memmove (player_input->waiting, player_input->waiting + 1, --player_input->n_waiting * sizeof input);
    }
  return input;
}

MeiroInput
meiro_player_input_next (MeiroPlayerInput *player_input, const MeiroMatch *match, gboolean remembers_turns)
{
  const MeiroSession *session = match->session;
  const MeiroGameModule *game = session->game;

  if (game->rules->turns != NULL)
    return next_move (player_input, match);

  MeiroInput input = meiro_direction_keys_next (&player_input->direction_keys,
                                                game->rules->locate_player (session->setup, session->state),
                                                remembers_turns && game->rules->aim == MEIRO_AIM_NONE);

  if (game->rules->aim == MEIRO_AIM_POINTER && player_input->is_pointing && input.buttons == 0)
    input = meiro_input_pointer ((int) lround (CLAMP (player_input->pointer.x, 0, session->level->width)
                                               * game->rules->pointer_units));
  if (player_input->action_code != 0 || player_input->has_tapped_action)
    input.buttons |= MEIRO_BUTTON_ACTION;
  player_input->has_tapped_action = FALSE;
  return input;
}

const MeiroPoint *
meiro_player_input_get_cursor (const MeiroPlayerInput *player_input, const MeiroMatch *match)
{
  return game_of (match)->rules->aim == MEIRO_AIM_CELL && player_input->has_cursor
                 && match->stage == MEIRO_STAGE_PLAYING && !meiro_match_is_opponents_turn (match)
                 && meiro_level_contains (match->session->level, player_input->cursor)
             ? &player_input->cursor
             : NULL;
}
