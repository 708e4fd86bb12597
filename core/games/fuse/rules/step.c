/* One turn: the rocket moves, the fire spreads, the rocket takes any item in its cell, and the tide rises. */
#include "core/games/fuse/rules/step.h"

#include "core/games/fuse/rules/setup.h"
#include "core/games/fuse/rules/tick.h"

gboolean
fuse_accepts (const FuseState *state, MeiroInput input)
{
  return state->result == MEIRO_RESULT_UNDECIDED && (state->phase != FUSE_PHASE_PLAY || input.buttons != 0);
}

static gboolean
is_open (const FuseSetup *setup, const FuseState *state, MeiroPoint cell)
{
  if (!meiro_rect_contains (fuse_dry_land (setup, state), cell))
    return FALSE;
  for (int age = 1; age <= setup->rules.tail; age++)
    if (meiro_point_equal (state->trail[age], cell))
      return FALSE;

  MeiroCell kind = fuse_tile_at (setup, state, cell).kind;

  return kind == FUSE_FLOOR || fuse_is_item (kind);
}

int
fuse_list_choices (const FuseSetup *setup, const FuseState *state, MeiroInput *choices)
{
  int n_choices = 0;

  for (MeiroDirection way = 0; way < MEIRO_N_DIRECTIONS; way++)
    if (is_open (setup, state, meiro_point_move (state->trail[0], way, 1)))
      choices[n_choices++] = meiro_input_toward (way);
  choices[n_choices++] = FUSE_WAIT;
  return n_choices;
}

/* If several directions are pressed, the first in MeiroDirection's order wins. */
static void
move (const FuseTurn *turn, MeiroInput input)
{
  FuseState *state = turn->state;
  int way = g_bit_nth_lsf (input.buttons, -1);
  MeiroPoint place = state->trail[0];

  if (way >= MEIRO_N_DIRECTIONS)
    fuse_report (turn, FUSE_EVENT_WAITED, &place, 0);
  else
    {
      gboolean moves = is_open (turn->setup, state, meiro_point_move (place, way, 1));

      state->heading = way;
      place = meiro_point_move (place, way, moves);
      fuse_report (turn, moves ? FUSE_EVENT_MOVED : FUSE_EVENT_BUMPED, &place,
                   moves ? turn->setup->rules.move_points : 0);
    }
  memmove (state->trail + 1, state->trail, turn->setup->rules.tail * sizeof *state->trail);
  state->trail[0] = place;
}

static void
take_item (const FuseTurn *turn)
{
  const FuseRules *rules = &turn->setup->rules;
  FuseState *state = turn->state;
  const MeiroPoint *rocket = &state->trail[0];
  FuseTile *tile = &state->tiles[fuse_index (turn->setup, *rocket)];

  switch (tile->kind)
    {
    case FUSE_EMBER:
      fuse_report (turn, FUSE_EVENT_EMBER, rocket, 0);
      fuse_light_square (turn, *rocket, rules->ember_reach);
      break;
    case FUSE_MOON:
      fuse_report (turn, FUSE_EVENT_MOON, rocket, 0);
      state->rise_in += rules->moon_turns;
      break;
    case FUSE_BONUS:
      fuse_report (turn, FUSE_EVENT_BONUS, rocket, rules->bonus_points);
      state->bonuses_left--;
      break;
    default:
      return;
    }
  *tile = (FuseTile){ FUSE_FLOOR };
}

static void
flood_row (const FuseTurn *turn)
{
  FuseState *state = turn->state;

  state->tide--;
  for (MeiroPoint cell = { 0, state->tide }; cell.x < turn->setup->width; cell.x++)
    {
      FuseTile *tile = &state->tiles[fuse_index (turn->setup, cell)];

      if (fuse_is_fuel (tile->kind))
        fuse_set_mishap (state, FUSE_MISHAP_SOAKED, cell);
      else if (tile->kind >= FUSE_FIRE)
        *tile = (FuseTile){ FUSE_FLOOR };
    }
  if (state->trail[0].y >= state->tide)
    fuse_set_mishap (state, FUSE_MISHAP_SUNK, state->trail[0]);
}

static void
raise_tide (const FuseTurn *turn)
{
  const FuseRules *rules = &turn->setup->rules;
  FuseState *state = turn->state;
  int before = state->tide;

  if (--state->rise_in == 0)
    {
      state->rise_in = rules->rise_turns;
      flood_row (turn);
    }
  while (state->tide > state->trail[0].y + rules->lead)
    flood_row (turn);
  if (state->tide != before)
    fuse_report (turn, FUSE_EVENT_TIDE, NULL, 0);
}

static void
clear_stage (const FuseTurn *turn)
{
  const FuseRules *rules = &turn->setup->rules;
  FuseState *state = turn->state;

  state->result = MEIRO_RESULT_CLEARED;
  if (turn->setup->n_bonuses > 0 && state->bonuses_left == 0 && state->lives < rules->most_lives)
    {
      state->lives++;
      fuse_report (turn, FUSE_EVENT_EXTRA_LIFE, NULL, 0);
    }
  fuse_report (turn, FUSE_EVENT_CLEARED, &state->trail[0],
               rules->stage_points + (state->tide - 1) * rules->spare_row_points);
}

static void
lose_life (const FuseTurn *turn)
{
  FuseState *state = turn->state;

  state->phase = FUSE_PHASE_DYING;
  state->deaths++;
  if (--state->lives == 0)
    state->result = MEIRO_RESULT_LOST;
  fuse_report (turn, FUSE_EVENT_DEATH, &state->mishap_cell, 0);
}

static void
play (const FuseTurn *turn, MeiroInput input)
{
  const FuseRules *rules = &turn->setup->rules;
  FuseState *state = turn->state;

  move (turn, input);
  fuse_burn (turn);
  take_item (turn);
  if (state->n_lit > 0)
    fuse_report (turn, FUSE_EVENT_BURN, NULL,
                 rules->fire_points * state->n_lit * MIN (state->n_lit, rules->most_fire_factor));

  if (state->mishap == FUSE_MISHAP_NONE && state->fuel_left == 0 && state->trail[0].y == 0)
    {
      clear_stage (turn);
      return;
    }
  raise_tide (turn);
  if (state->mishap != FUSE_MISHAP_NONE)
    lose_life (turn);
}

static void
advance_pause (const FuseTurn *turn)
{
  const FuseRules *rules = &turn->setup->rules;
  FuseState *state = turn->state;
  gboolean is_dying = state->phase == FUSE_PHASE_DYING;

  if (++state->pause < (is_dying ? rules->dying_turns : rules->ready_turns))
    return;
  state->pause = 0;
  state->phase = is_dying ? FUSE_PHASE_READY : FUSE_PHASE_PLAY;
  if (is_dying)
    fuse_reset_stage (turn->setup, state);
  else
    fuse_report (turn, FUSE_EVENT_RESUMED, NULL, 0);
}

void
fuse_step (const FuseSetup *setup, FuseState *state, MeiroInput input, MeiroEvents *events)
{
  FuseTurn turn = { setup, state, events };

  state->tick += state->result == MEIRO_RESULT_UNDECIDED;
  if (!fuse_accepts (state, input))
    return;
  state->n_lit = 0;
  if (state->phase == FUSE_PHASE_PLAY)
    play (&turn, input);
  else
    advance_pause (&turn);
}
