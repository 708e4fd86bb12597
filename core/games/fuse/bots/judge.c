/* What the fires will not reach in time falls into heaps of touching cells, and each is an errand. The judge
 * imagines a tour of them from the lowest to the highest, and on to the finish. A state is worth the time
 * that the tide would leave over, less a fine for each errand, and more for one that the tour only just
 * reaches. */
#include "core/games/fuse/bots/judge.h"

#include "core/games/fuse/bots/forecast.h"

#define TURN FUSE_WORTH_OF_A_TURN
#define ERRAND_FINE (3 * TURN)
#define CELL_FINE (TURN / 4)
#define BLAST_FINE ((gint64) 4 * TURN)
#define COMFORTABLE_TURNS 6
#define DETOUR_TURNS 8

/* The tour's later errands are too uncertain to be called late. */
#define ERRANDS_TIMED 3

enum
{
  UNMARKED,
  OWED,
  IN_HAND, /* These two are parts of an errand that has been looked at. */
  TOO_FAR,
  WALKED,
};

struct FuseJudge
{
  const FuseSetup *setup;
  MeiroGoal goal;
  FuseForecast *forecast;
  guint8 *marks;
  MeiroPoint *heap, *walk;
};

typedef struct
{
  MeiroPoint place;
  int turns;
  int n_errands;
  gint64 fines;
} Tour;

FuseJudge *
fuse_judge_new (const FuseSetup *setup, MeiroGoal goal)
{
  int n_cells = setup->width * setup->height;
  FuseJudge *judge = g_new (FuseJudge, 1);

  *judge = (FuseJudge){ setup,
                        goal,
                        fuse_forecast_new (setup),
                        g_new (guint8, n_cells),
                        g_new (MeiroPoint, n_cells),
                        g_new (MeiroPoint, n_cells) };
  return judge;
}

void
fuse_judge_free (FuseJudge *judge)
{
  fuse_forecast_free (judge->forecast);
  g_free (judge->marks);
  g_free (judge->heap);
  g_free (judge->walk);
  g_free (judge);
}

static int
distance_between (MeiroPoint a, MeiroPoint b)
{
  return ABS (a.x - b.x) + ABS (a.y - b.y);
}

/* Returns how many bonuses are still dry. */
static int
mark_debts (FuseJudge *judge, const FuseState *state, Tour *tour)
{
  const FuseSetup *setup = judge->setup;
  const int *catches = fuse_forecast_make (judge->forecast, state);
  int n_bonuses = 0;

  memset (judge->marks, UNMARKED, (gsize) state->tide * setup->width);
  for (MeiroPoint cell = { 0, 0 }; cell.y < state->tide; cell.y++)
    for (cell.x = 0; cell.x < setup->width; cell.x++)
      {
        MeiroCell kind = fuse_tile_at (setup, state, cell).kind;

        if (kind == FUSE_FLOOR)
          continue;
        if (fuse_is_neglected (setup, state, catches, cell)
            || (kind == FUSE_BONUS && judge->goal == MEIRO_GOAL_PERFECT))
          judge->marks[fuse_index (setup, cell)] = OWED;
        n_bonuses += kind == FUSE_BONUS;
        if (kind == FUSE_LIT_BOMB
            && meiro_rect_contains (fuse_square_round (cell, setup->rules.blast_reach), state->trail[0]))
          tour->fines += BLAST_FINE;
      }
  return n_bonuses;
}

/* Marks the cells of a heap, and takes in hand those from which a fire would run down to the lowest in time.
 * Returns the nearest of those. */
static MeiroPoint
gather_heap (FuseJudge *judge, const FuseState *state, MeiroPoint lowest, Tour *tour)
{
  const FuseSetup *setup = judge->setup;
  MeiroRect land = fuse_dry_land (setup, state);
  int spare = fuse_turns_to_flood (setup, state, lowest.y) - tour->turns - setup->rules.tail;
  MeiroPoint nearest = lowest;
  int size = 1;

  judge->heap[0] = lowest;
  judge->marks[fuse_index (setup, lowest)] = IN_HAND;
  for (int i = 0; i < size && fuse_tile_at (setup, state, lowest).kind != FUSE_BONUS;)
    {
      spare -= setup->rules.spread_turns;
      for (int end = size; i < end; i++)
        for (MeiroDirection side = 0; side < MEIRO_N_DIRECTIONS; side++)
          {
            MeiroPoint next = meiro_point_move (judge->heap[i], side, 1);
            int steps = distance_between (tour->place, next);

            if (!meiro_rect_contains (land, next) || judge->marks[fuse_index (setup, next)] != OWED
                || fuse_tile_at (setup, state, next).kind == FUSE_BONUS)
              continue;
            judge->marks[fuse_index (setup, next)] = steps <= spare ? IN_HAND : TOO_FAR;
            judge->heap[size++] = next;
            if (steps <= spare && steps < distance_between (tour->place, nearest))
              nearest = next;
          }
    }
  tour->fines += ERRAND_FINE + size * CELL_FINE;
  return nearest;
}

/* The rocket's steps round rocks and other errands to the one in hand, or else to the top row. -1 when there
 * is no way. It serves once for each state. */
static int
walk (FuseJudge *judge, const FuseState *state, gboolean to_finish)
{
  const FuseSetup *setup = judge->setup;
  MeiroRect land = fuse_dry_land (setup, state);
  int n_seen = 1;

  judge->walk[0] = state->trail[0];
  judge->marks[fuse_index (setup, state->trail[0])] = WALKED;
  for (int i = 0, steps = 0; i < n_seen; steps++)
    for (int end = n_seen; i < end; i++)
      for (MeiroDirection side = 0; side < MEIRO_N_DIRECTIONS; side++)
        {
          MeiroPoint next = meiro_point_move (judge->walk[i], side, 1);

          if (to_finish && next.y < 0)
            return steps;
          if (!meiro_rect_contains (land, next))
            continue;

          guint8 *mark = &judge->marks[fuse_index (setup, next)];
          MeiroCell kind = fuse_tile_at (setup, state, next).kind;

          if (*mark == IN_HAND)
            return steps + 1;
          if (kind != FUSE_ROCK && (*mark == UNMARKED || (*mark == OWED && kind == FUSE_BONUS)))
            {
              *mark = WALKED;
              judge->walk[n_seen++] = next;
            }
        }
  return -1;
}

static void
run_errand (FuseJudge *judge, const FuseState *state, MeiroPoint lowest, Tour *tour)
{
  const FuseSetup *setup = judge->setup;
  MeiroPoint nearest = gather_heap (judge, state, lowest, tour);
  int steps = tour->n_errands == 0 ? walk (judge, state, FALSE) : distance_between (tour->place, nearest);

  tour->turns += steps >= 0 ? steps : distance_between (tour->place, nearest) + DETOUR_TURNS;
  tour->place = nearest;

  gint64 worry =
      tour->turns + setup->rules.tail + COMFORTABLE_TURNS - fuse_turns_to_flood (setup, state, lowest.y);

  if (++tour->n_errands <= ERRANDS_TIMED && worry > 0)
    tour->fines += worry * TURN / tour->n_errands;
}

MeiroProspect
fuse_judge_weigh (FuseJudge *judge, const FuseState *state)
{
  const FuseSetup *setup = judge->setup;
  Tour tour = { state->trail[0] };

  if (state->phase != FUSE_PHASE_PLAY)
    return MEIRO_HOPELESS;

  int n_dry_bonuses = mark_debts (judge, state, &tour);
  gboolean is_cleared = state->result == MEIRO_RESULT_CLEARED;

  if (judge->goal == MEIRO_GOAL_PERFECT && state->bonuses_left > (is_cleared ? 0 : n_dry_bonuses))
    return MEIRO_HOPELESS;
  if (is_cleared)
    return (MeiroProspect){ .tier = 1 };

  for (int i = state->tide * setup->width - 1; i >= 0; i--)
    if (judge->marks[i] == OWED)
      run_errand (judge, state, (MeiroPoint){ i % setup->width, i / setup->width }, &tour);

  int last_steps = tour.n_errands == 0 ? walk (judge, state, TRUE) : tour.place.y;

  tour.turns += last_steps >= 0 ? last_steps : tour.place.y + DETOUR_TURNS;
  return (MeiroProspect){ .worth = (gint64) (fuse_turns_to_flood (setup, state, 0) - tour.turns) * TURN
                                   - tour.fines };
}
