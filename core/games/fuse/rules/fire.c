/* Fire, and what it does to debris and bombs. */
#include "core/games/fuse/rules/tick.h"

/* A large fire reports only this many cells, to leave room for the turn's other events. */
#define MAX_CELL_EVENTS 100

static FuseTile *
tile_at (const FuseTurn *turn, MeiroPoint cell)
{
  return &turn->state->tiles[fuse_index (turn->setup, cell)];
}

static void
report_cell (const FuseTurn *turn, FuseEvent kind, MeiroPoint cell)
{
  if (turn->events != NULL && turn->events->length < MAX_CELL_EVENTS)
    fuse_report (turn, kind, &cell, 0);
}

static void
light (const FuseTurn *turn, MeiroPoint cell)
{
  FuseState *state = turn->state;

  if (!meiro_rect_contains (fuse_dry_land (turn->setup, state), cell)
      || !fuse_is_fuel (tile_at (turn, cell)->kind))
    return;

  gboolean is_bomb = tile_at (turn, cell)->kind == FUSE_BOMB;

  *tile_at (turn, cell) = (FuseTile){ is_bomb ? FUSE_LIT_BOMB : FUSE_FIRE };
  state->hot_row = MIN (state->hot_row, cell.y);
  state->fuel_left--;
  state->n_lit++;
  report_cell (turn, is_bomb ? FUSE_EVENT_BOMB_LIT : FUSE_EVENT_LIT, cell);
}

static void
light_neighbours (const FuseTurn *turn, MeiroPoint cell)
{
  for (MeiroDirection side = 0; side < MEIRO_N_DIRECTIONS; side++)
    light (turn, meiro_point_move (cell, side, 1));
}

void
fuse_light_square (const FuseTurn *turn, MeiroPoint middle, int reach)
{
  for (int y = middle.y - reach; y <= middle.y + reach; y++)
    for (int x = middle.x - reach; x <= middle.x + reach; x++)
      light (turn, (MeiroPoint){ x, y });
}

static void
explode (const FuseTurn *turn, MeiroPoint bomb)
{
  int reach = turn->setup->rules.blast_reach;
  MeiroRect blast =
      meiro_rect_intersect (fuse_square_round (bomb, reach), fuse_dry_land (turn->setup, turn->state));

  *tile_at (turn, bomb) = (FuseTile){ FUSE_BLAST };
  report_cell (turn, FUSE_EVENT_BLAST, bomb);
  fuse_light_square (turn, bomb, reach + 1);
  for (MeiroPoint cell = { 0, blast.y }; cell.y < blast.y + blast.height; cell.y++)
    for (cell.x = blast.x; cell.x < blast.x + blast.width; cell.x++)
      if (tile_at (turn, cell)->kind == FUSE_FIRE)
        *tile_at (turn, cell) = (FuseTile){ FUSE_FLOOR };
  if (meiro_rect_contains (blast, turn->state->trail[0]))
    fuse_set_mishap (turn->state, FUSE_MISHAP_BLOWN_UP, bomb);
}

static void
age_fires (const FuseTurn *turn)
{
  const FuseSetup *setup = turn->setup;
  FuseState *state = turn->state;
  int hot_row = state->tide;

  for (int i = state->hot_row * setup->width; i < state->tide * setup->width; i++)
    {
      FuseTile *tile = &state->tiles[i];

      if (tile->kind < FUSE_FIRE)
        continue;
      hot_row = MIN (hot_row, i / setup->width);
      if (tile->kind != FUSE_LIT_BOMB
          && tile->age + 1 >= (tile->kind == FUSE_FIRE ? setup->rules.burn_turns : setup->rules.blast_turns))
        *tile = (FuseTile){ FUSE_FLOOR };
      else
        tile->age++;
    }
  state->hot_row = hot_row;
}

/* Calls `act` on each tile of this kind and age. Tiles that it lights have age 0, so they never match. */
static void
for_each_tile (const FuseTurn *turn, FuseCell kind, int age, void (*act) (const FuseTurn *, MeiroPoint))
{
  const FuseState *state = turn->state;

  for (MeiroPoint cell = { 0, state->hot_row }; cell.y < state->tide; cell.y++)
    for (cell.x = 0; cell.x < turn->setup->width; cell.x++)
      if (tile_at (turn, cell)->kind == kind && tile_at (turn, cell)->age == age)
        act (turn, cell);
}

void
fuse_burn (const FuseTurn *turn)
{
  const FuseRules *rules = &turn->setup->rules;
  MeiroPoint flame = turn->state->trail[rules->tail];

  age_fires (turn);
  for_each_tile (turn, FUSE_LIT_BOMB, rules->bomb_turns, explode);
  for_each_tile (turn, FUSE_FIRE, rules->spread_turns, light_neighbours);
  if (flame.y < turn->state->tide)
    light_neighbours (turn, flame);
}
