#include "app/play/input/hands.h"

#include <math.h>

/* A held direction counts as pressed again after this long, and then this often. */
#define REPEAT_DELAY_TICKS 20
#define REPEAT_TICKS 8

static const MeiroGame *
game_of (const MeiroMatch *match)
{
  return match->session->game;
}

/* A move that is made while the other side thinks would be a move in a position that nobody has seen. */
static void
add_move (MeiroHands *hands, const MeiroMatch *match, MeiroInput input)
{
  if (hands->n_waiting < MEIRO_MOST_WAITING_MOVES && match->stage == MEIRO_STAGE_PLAYING
      && !meiro_match_is_opponents_turn (match))
    hands->waiting[hands->n_waiting++] = input;
}

/* The first key only shows where the cursor is. */
static gboolean
reveal_cursor (MeiroHands *hands, const MeiroSession *session)
{
  if (hands->has_cursor)
    return FALSE;
  hands->has_cursor = TRUE;
  hands->cursor = session->game->locate_player (session->setup, session->state).cell;
  return TRUE;
}

static void
go (MeiroHands *hands, const MeiroMatch *match, MeiroDirection direction)
{
  if (game_of (match)->aim != MEIRO_AIM_CELL)
    add_move (hands, match, meiro_input_toward (direction));
  else if (!reveal_cursor (hands, match->session))
    hands->cursor = meiro_level_clamp (match->session->level, meiro_point_move (hands->cursor, direction, 1));
}

void
meiro_hands_press_direction (MeiroHands *hands, const MeiroMatch *match, guint code, MeiroDirection direction)
{
  meiro_steering_press (&hands->steering, code, direction);
  hands->is_pointing = FALSE;
  hands->held_ticks = 0;
  if (game_of (match)->turns != NULL)
    go (hands, match, direction);
}

void
meiro_hands_press_action (MeiroHands *hands, const MeiroMatch *match, guint code)
{
  hands->action_code = code;
  if (game_of (match)->turns == NULL)
    hands->has_tapped_action = TRUE;
  else if (game_of (match)->aim != MEIRO_AIM_CELL)
    add_move (hands, match, (MeiroInput){ MEIRO_BUTTON_ACTION });
  else if (hands->is_pointing ? hands->has_cursor : !reveal_cursor (hands, match->session))
    add_move (hands, match, meiro_input_at (hands->cursor));
}

void
meiro_hands_release (MeiroHands *hands, guint code)
{
  if (meiro_steering_holds (&hands->steering, code))
    hands->held_ticks = 0;
  meiro_steering_release (&hands->steering, code);
  if (code == hands->action_code)
    hands->action_code = 0;
}

gboolean
meiro_hands_hold (const MeiroHands *hands, guint code)
{
  return code == hands->action_code || meiro_steering_holds (&hands->steering, code);
}

void
meiro_hands_let_go (MeiroHands *hands)
{
  *hands = (MeiroHands){ .has_cursor = hands->has_cursor, .cursor = hands->cursor };
}

void
meiro_hands_point (MeiroHands *hands, const MeiroMatch *match, MeiroVector place)
{
  hands->is_pointing = TRUE;
  hands->pointer = place;
  hands->cursor = (MeiroPoint){ (int) floor (place.x), (int) floor (place.y) };
  hands->has_cursor = meiro_level_contains (match->session->level, hands->cursor);
}

static MeiroInput
next_move (MeiroHands *hands, const MeiroMatch *match)
{
  const MeiroSteering *steering = &hands->steering;
  MeiroInput input = MEIRO_NO_INPUT;

  if (steering->n_held > 0 && ++hands->held_ticks >= REPEAT_DELAY_TICKS && hands->n_waiting == 0
      && meiro_match_awaits_input (match))
    {
      hands->held_ticks = REPEAT_DELAY_TICKS - REPEAT_TICKS;
      go (hands, match, steering->held[steering->n_held - 1].direction);
    }
  if (match->stage != MEIRO_STAGE_PLAYING || meiro_match_is_opponents_turn (match))
    hands->n_waiting = 0;
  if (hands->n_waiting > 0 && meiro_match_awaits_input (match))
    {
      input = hands->waiting[0];
      memmove (hands->waiting, hands->waiting + 1, --hands->n_waiting * sizeof input);
    }
  return input;
}

MeiroInput
meiro_hands_next (MeiroHands *hands, const MeiroMatch *match, gboolean remembers_turns)
{
  const MeiroSession *session = match->session;
  const MeiroGame *game = session->game;

  if (game->turns != NULL)
    return next_move (hands, match);

  MeiroInput input =
      meiro_steering_next (&hands->steering, game->locate_player (session->setup, session->state),
                           remembers_turns && game->aim == MEIRO_AIM_NONE);

  if (game->aim == MEIRO_AIM_POINTER && hands->is_pointing && input.buttons == 0)
    input = meiro_input_pointer (
        (int) lround (CLAMP (hands->pointer.x, 0, session->level->width) * game->pointer_units));
  if (hands->action_code != 0 || hands->has_tapped_action)
    input.buttons |= MEIRO_BUTTON_ACTION;
  hands->has_tapped_action = FALSE;
  return input;
}

const MeiroPoint *
meiro_hands_get_cursor (const MeiroHands *hands, const MeiroMatch *match)
{
  return game_of (match)->aim == MEIRO_AIM_CELL && hands->has_cursor && match->stage == MEIRO_STAGE_PLAYING
                 && !meiro_match_is_opponents_turn (match)
                 && meiro_level_contains (match->session->level, hands->cursor)
             ? &hands->cursor
             : NULL;
}
