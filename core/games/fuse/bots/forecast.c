/* Shortest paths from every fire at once. A cell is queued again whenever a quicker way to it is found. */
#include "core/games/fuse/bots/forecast.h"

struct FuseForecast
{
  const FuseSetup *setup;
  const FuseState *state;
  int *catches;
  guint8 *is_queued;
  MeiroPoint *queue; /* A ring buffer with room for every cell. */
  int n_cells, head, n_queued;
};

FuseForecast *
fuse_forecast_new (const FuseSetup *setup)
{
  int n_cells = setup->width * setup->height;
  FuseForecast *forecast = g_new (FuseForecast, 1);

  *forecast = (FuseForecast){
    setup, NULL, g_new (int, n_cells), g_new0 (guint8, n_cells), g_new (MeiroPoint, n_cells), n_cells
  };
  return forecast;
}

void
fuse_forecast_free (FuseForecast *forecast)
{
  g_free (forecast->catches);
  g_free (forecast->is_queued);
  g_free (forecast->queue);
  g_free (forecast);
}

static void
enqueue (FuseForecast *forecast, MeiroPoint cell, int turn)
{
  int index = fuse_index (forecast->setup, cell);

  forecast->catches[index] = turn;
  if (!forecast->is_queued[index])
    forecast->queue[(forecast->head + forecast->n_queued++) % forecast->n_cells] = cell;
  forecast->is_queued[index] = TRUE;
}

static inline void
relax (FuseForecast *forecast, MeiroPoint cell, int turn)
{
  const FuseSetup *setup = forecast->setup;

  if (meiro_rect_contains (fuse_dry_land (setup, forecast->state), cell)
      && fuse_is_fuel (fuse_tile_at (setup, forecast->state, cell).kind)
      && turn < forecast->catches[fuse_index (setup, cell)])
    enqueue (forecast, cell, turn);
}

/* Spreads fire from a cell, unless the tide has put it out by then. */
static void
spread_from (FuseForecast *forecast, MeiroPoint cell, int turn, gboolean as_blast)
{
  int far = forecast->setup->rules.blast_reach + 1;

  if (turn > fuse_turns_to_flood (forecast->setup, forecast->state, cell.y))
    return;
  if (!as_blast)
    for (MeiroDirection side = 0; side < MEIRO_N_DIRECTIONS; side++)
      relax (forecast, meiro_point_move (cell, side, 1), turn);
  else
    for (int y = cell.y - far; y <= cell.y + far; y++)
      for (int x = cell.x - far; x <= cell.x + far; x++)
        relax (forecast, (MeiroPoint){ x, y }, turn);
}

const int *
fuse_forecast_make (FuseForecast *forecast, const FuseState *state)
{
  const FuseSetup *setup = forecast->setup;
  const FuseRules *rules = &setup->rules;

  forecast->state = state;
  for (int i = 0; i < state->tide * setup->width; i++)
    forecast->catches[i] = FUSE_NEVER;
  for (int i = state->hot_row * setup->width; i < state->tide * setup->width; i++)
    if (state->tiles[i].kind == FUSE_FIRE || state->tiles[i].kind == FUSE_LIT_BOMB)
      enqueue (forecast, (MeiroPoint){ i % setup->width, i / setup->width }, -state->tiles[i].age);
  for (int age = 0; age < rules->tail; age++)
    spread_from (forecast, state->trail[age], rules->tail - age, FALSE);

  while (forecast->n_queued > 0)
    {
      MeiroPoint cell = forecast->queue[forecast->head];
      int index = fuse_index (setup, cell);
      gboolean is_bomb = state->tiles[index].kind == FUSE_BOMB || state->tiles[index].kind == FUSE_LIT_BOMB;

      forecast->head = (forecast->head + 1) % forecast->n_cells;
      forecast->n_queued--;
      forecast->is_queued[index] = FALSE;
      spread_from (forecast, cell,
                   forecast->catches[index] + (is_bomb ? rules->bomb_turns : rules->spread_turns), is_bomb);
    }
  return forecast->catches;
}
