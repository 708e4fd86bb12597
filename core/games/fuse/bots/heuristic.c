/* Fuel that no fire will reach in time is grouped into heaps of adjacent cells. The heuristic estimates a
 * tour of the heaps from lowest to highest, and on to the finish. A state's value is the time left before the
 * tide, less a penalty for each heap, and more for a heap that the tour only just reaches. */
#include "core/games/fuse/bots/heuristic.h"

#include "core/games/fuse/bots/forecast.h"

#define TURN FUSE_VALUE_OF_A_TURN
#define HEAP_PENALTY (3 * TURN)
#define CELL_PENALTY (TURN / 4)
#define BLAST_PENALTY ((gint64) 4 * TURN)
#define MARGIN_TURNS 6
#define DETOUR_TURNS 8

/* Arrival times at later heaps are too uncertain to penalise. */
#define HEAPS_TIMED 3

enum
{
  UNMARKED,
  PENDING,
  IN_TIME, /* These two mark cells of a heap that has been gathered. */
  TOO_FAR,
  WALKED,
};

typedef struct
{
  const FuseSetup *setup;
  MeiroGoal goal;
  FuseForecast *forecast;
  guint8 *marks;
  MeiroPoint *heap, *walk;
} FuseHeuristic;

typedef struct
{
  MeiroPoint place;
  int turns;
  int n_heaps;
  gint64 penalty;
} Tour;

static gpointer
new_heuristic (gconstpointer setup_data, MeiroGoal goal)
{
  const FuseSetup *setup = setup_data;
  int n_cells = setup->width * setup->height;
  FuseHeuristic *heuristic = g_new (FuseHeuristic, 1);

  *heuristic = (FuseHeuristic){ setup,
                                goal,
                                fuse_forecast_new (setup),
                                g_new (guint8, n_cells),
                                g_new (MeiroPoint, n_cells),
                                g_new (MeiroPoint, n_cells) };
  return heuristic;
}

static void
free_heuristic (gpointer heuristic_data)
{
  FuseHeuristic *heuristic = heuristic_data;

  fuse_forecast_free (heuristic->forecast);
  g_free (heuristic->marks);
  g_free (heuristic->heap);
  g_free (heuristic->walk);
  g_free (heuristic);
}

static int
distance_between (MeiroPoint a, MeiroPoint b)
{
  return ABS (a.x - b.x) + ABS (a.y - b.y);
}

/* Marks the cells that the tour must deal with as PENDING. Returns how many bonuses are still dry. */
static int
mark_pending (FuseHeuristic *heuristic, const FuseState *state, Tour *tour)
{
  const FuseSetup *setup = heuristic->setup;
  const int *catches = fuse_forecast_make (heuristic->forecast, state);
  int n_bonuses = 0;

  memset (heuristic->marks, UNMARKED, (gsize) state->tide * setup->width);
  for (MeiroPoint cell = { 0, 0 }; cell.y < state->tide; cell.y++)
    for (cell.x = 0; cell.x < setup->width; cell.x++)
      {
        MeiroCell kind = fuse_tile_at (setup, state, cell).kind;

        if (kind == FUSE_FLOOR)
          continue;
        if (fuse_is_neglected (setup, state, catches, cell)
            || (kind == FUSE_BONUS && heuristic->goal == MEIRO_GOAL_PERFECT))
          heuristic->marks[fuse_index (setup, cell)] = PENDING;
        n_bonuses += kind == FUSE_BONUS;
        if (kind == FUSE_LIT_BOMB
            && meiro_rect_contains (fuse_square_round (cell, setup->rules.blast_reach), state->trail[0]))
          tour->penalty += BLAST_PENALTY;
      }
  return n_bonuses;
}

/* Flood-fills a heap. A cell is marked IN_TIME if a fire lit there would reach the lowest cell before the
 * tide. Returns the nearest such cell. */
static MeiroPoint
gather_heap (FuseHeuristic *heuristic, const FuseState *state, MeiroPoint lowest, Tour *tour)
{
  const FuseSetup *setup = heuristic->setup;
  MeiroRect land = fuse_dry_land (setup, state);
  int spare = fuse_turns_to_flood (setup, state, lowest.y) - tour->turns - setup->rules.tail;
  MeiroPoint nearest = lowest;
  int size = 1;

  heuristic->heap[0] = lowest;
  heuristic->marks[fuse_index (setup, lowest)] = IN_TIME;
  for (int i = 0; i < size && fuse_tile_at (setup, state, lowest).kind != FUSE_BONUS;)
    {
      spare -= setup->rules.spread_turns;
      for (int end = size; i < end; i++)
        for (MeiroDirection side = 0; side < MEIRO_N_DIRECTIONS; side++)
          {
            MeiroPoint next = meiro_point_move (heuristic->heap[i], side, 1);
            int steps = distance_between (tour->place, next);

            if (!meiro_rect_contains (land, next) || heuristic->marks[fuse_index (setup, next)] != PENDING
                || fuse_tile_at (setup, state, next).kind == FUSE_BONUS)
              continue;
            heuristic->marks[fuse_index (setup, next)] = steps <= spare ? IN_TIME : TOO_FAR;
            heuristic->heap[size++] = next;
            if (steps <= spare && steps < distance_between (tour->place, nearest))
              nearest = next;
          }
    }
  tour->penalty += HEAP_PENALTY + size * CELL_PENALTY;
  return nearest;
}

/* The steps to an IN_TIME cell or to the top row, avoiding rocks and other heaps, or -1 if there is no path.
 * It overwrites marks, so it can be called only once for each state. */
static int
walk (FuseHeuristic *heuristic, const FuseState *state, gboolean to_finish)
{
  const FuseSetup *setup = heuristic->setup;
  MeiroRect land = fuse_dry_land (setup, state);
  int n_seen = 1;

  heuristic->walk[0] = state->trail[0];
  heuristic->marks[fuse_index (setup, state->trail[0])] = WALKED;
  for (int i = 0, steps = 0; i < n_seen; steps++)
    for (int end = n_seen; i < end; i++)
      for (MeiroDirection side = 0; side < MEIRO_N_DIRECTIONS; side++)
        {
          MeiroPoint next = meiro_point_move (heuristic->walk[i], side, 1);

          if (to_finish && next.y < 0)
            return steps;
          if (!meiro_rect_contains (land, next))
            continue;

          guint8 *mark = &heuristic->marks[fuse_index (setup, next)];
          MeiroCell kind = fuse_tile_at (setup, state, next).kind;

          if (*mark == IN_TIME)
            return steps + 1;
          if (kind != FUSE_ROCK && (*mark == UNMARKED || (*mark == PENDING && kind == FUSE_BONUS)))
            {
              *mark = WALKED;
              heuristic->walk[n_seen++] = next;
            }
        }
  return -1;
}

static void
visit_heap (FuseHeuristic *heuristic, const FuseState *state, MeiroPoint lowest, Tour *tour)
{
  const FuseSetup *setup = heuristic->setup;
  MeiroPoint nearest = gather_heap (heuristic, state, lowest, tour);
  int steps = tour->n_heaps == 0 ? walk (heuristic, state, FALSE) : distance_between (tour->place, nearest);

  tour->turns += steps >= 0 ? steps : distance_between (tour->place, nearest) + DETOUR_TURNS;
  tour->place = nearest;

  gint64 lateness =
      tour->turns + setup->rules.tail + MARGIN_TURNS - fuse_turns_to_flood (setup, state, lowest.y);

  if (++tour->n_heaps <= HEAPS_TIMED && lateness > 0)
    tour->penalty += lateness * TURN / tour->n_heaps;
}

static MeiroEvaluation
evaluate (gpointer heuristic_data, gconstpointer state_data)
{
  FuseHeuristic *heuristic = heuristic_data;
  const FuseState *state = state_data;
  const FuseSetup *setup = heuristic->setup;
  Tour tour = { state->trail[0] };

  if (state->phase != FUSE_PHASE_PLAY)
    return MEIRO_HOPELESS;

  int n_dry_bonuses = mark_pending (heuristic, state, &tour);
  gboolean is_cleared = state->result == MEIRO_RESULT_CLEARED;

  if (heuristic->goal == MEIRO_GOAL_PERFECT && state->bonuses_left > (is_cleared ? 0 : n_dry_bonuses))
    return MEIRO_HOPELESS;
  if (is_cleared)
    return (MeiroEvaluation){ .tier = 1 };

  for (int i = state->tide * setup->width - 1; i >= 0; i--)
    if (heuristic->marks[i] == PENDING)
      visit_heap (heuristic, state, (MeiroPoint){ i % setup->width, i / setup->width }, &tour);

  int last_steps = tour.n_heaps == 0 ? walk (heuristic, state, TRUE) : tour.place.y;

  tour.turns += last_steps >= 0 ? last_steps : tour.place.y + DETOUR_TURNS;
  return (MeiroEvaluation){ .value = (gint64) (fuse_turns_to_flood (setup, state, 0) - tour.turns) * TURN
                                     - tour.penalty };
}

static gboolean
takes_input (gconstpointer state)
{
  return ((const FuseState *) state)->phase == FUSE_PHASE_PLAY;
}

const MeiroGameSolver fuse_solver = { takes_input, new_heuristic, free_heuristic, evaluate };
