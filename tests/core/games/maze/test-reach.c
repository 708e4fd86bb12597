/* The checks agree with a plain search over the player's cell and the keys that it holds. */
#include "core/formats/native/text.h"
#include "core/level/findings.h"
#include "tests/support/maze-steps.h"
#include "tests/support/random-maze.h"
#include "tests/support/support.h"

#define N_SETS 8

/* A step in each direction, and then for each a walk into a wrap that turns back, and so enters the same cell
 * anew. */
#define N_MOVES (2 * MEIRO_N_DIRECTIONS)

/* A state is a cell's index times N_SETS, plus the keys. */
static int
step_from (const MeiroLevel *level, int state, int move)
{
  MeiroDirection way = move % MEIRO_N_DIRECTIONS;
  MeiroPoint from = meiro_level_point (level, state / N_SETS);
  MeiroPoint to;

  if (!test_maze_step (level, from, way, state % N_SETS, FALSE, &to))
    return state;
  if (move >= MEIRO_N_DIRECTIONS
      && !(maze_is_edge (level, from, way)
           && test_maze_step (level, maze_opposite_end (level, from, way), meiro_direction_opposite (way),
                              state % N_SETS, FALSE, &to)))
    return state;

  const char *key = strchr ("JKL", level->type->cells[meiro_level_get (level, to)].glyphs[0]);

  return meiro_level_index (level, to) * N_SETS + (state % N_SETS | (key != NULL ? 1 << (*key - 'J') : 0));
}

typedef struct
{
  const MeiroLevel *level;
  GArray *states; /* All that can be reached. */
  guint8 *is_reached, *can_return;
} Search;

static void
reach (Search *search, int state)
{
  if (!search->is_reached[state])
    g_array_append_val (search->states, state);
  search->is_reached[state] = TRUE;
}

static void
search_all (Search *search)
{
  const MeiroLevel *level = search->level;
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = 0; i < (int) meiro_level_area (level); i++)
    if (level->cells[i] == MAZE_PLAYER)
      reach (search, i * N_SETS);
  for (guint i = 0; i < search->states->len * N_MOVES; i++)
    {
      int next = step_from (level, g_array_index (search->states, int, i / N_MOVES), (int) (i % N_MOVES));

      g_array_append_val (steps, next);
      reach (search, next);
    }
  for (gboolean has_grown = TRUE; has_grown;)
    {
      has_grown = FALSE;
      for (guint i = 0; i < steps->len; i++)
        {
          int state = g_array_index (search->states, int, i / N_MOVES);

          if (!search->can_return[state]
              && (level->cells[state / N_SETS] == MAZE_PLAYER
                  || search->can_return[g_array_index (steps, int, i)]))
            has_grown = search->can_return[state] = TRUE;
        }
    }
}

static gboolean
is_reached (const Search *search, int index)
{
  return memchr (search->is_reached + (gsize) index * N_SETS, TRUE, N_SETS) != NULL;
}

static gboolean
is_unreachable_food (const Search *search, int index)
{
  return maze_is_food (search->level->cells[index]) && !is_reached (search, index);
}

static gboolean
is_trap (const Search *search, int index)
{
  return memcmp (search->is_reached + (gsize) index * N_SETS, search->can_return + (gsize) index * N_SETS,
                 N_SETS)
         != 0;
}

static gboolean
is_lock_without_key (const Search *search, int index)
{
  for (guint i = 0; i < search->states->len; i++)
    if (!test_is_shut (search->level->cells[index], g_array_index (search->states, int, i) % N_SETS))
      return FALSE;
  return TRUE;
}

static gboolean
is_unpaired_portal (const Search *search, int index)
{
  return maze_is_portal (search->level->cells[index])
         && meiro_level_count (search->level, search->level->cells[index]) != 2;
}

static const struct
{
  const char *code;
  MeiroSeverity severity;
  gboolean (*is_found) (const Search *search, int index);
} checks[] = {
  { "unreachable-food", MEIRO_SEVERITY_ERROR, is_unreachable_food },
  { "lock-without-key", MEIRO_SEVERITY_ERROR, is_lock_without_key },
  { "unpaired-portal", MEIRO_SEVERITY_ERROR, is_unpaired_portal },
  { "trap", MEIRO_SEVERITY_WARNING, is_trap },
};

/* Returns whether there were any. */
static gboolean
compare (const Search *search, const GPtrArray *findings, gsize check)
{
  const MeiroLevel *level = search->level;
  g_autofree guint8 *is_reported = g_malloc0 (meiro_level_area (level));

  for (guint i = 0; i < findings->len; i++)
    {
      const MeiroFinding *finding = findings->pdata[i];

      for (guint j = 0; g_str_equal (finding->code, checks[check].code) && j < finding->cells->len; j++)
        is_reported[meiro_level_index (level, meiro_points_get (finding->cells, j))] =
            finding->severity == checks[check].severity;
    }
  for (int i = 0; i < (int) meiro_level_area (level); i++)
    if (is_reported[i] != checks[check].is_found (search, i))
      g_error ("%s is wrong at %d, %d of\n%s", checks[check].code, i % level->width, i / level->width,
               test_take_text (meiro_text_write (level)));
  return memchr (is_reported, TRUE, meiro_level_area (level)) != NULL;
}

static void
test_the_checks_agree_with_a_plain_search (void)
{
  MeiroRandom random = { 1984 };
  int n_mazes = g_test_slow () ? 20000 : 1000;
  int n_found[G_N_ELEMENTS (checks)] = { 0 };

  for (int n = 0; n < n_mazes; n++)
    {
      g_autoptr (MeiroLevel) level =
          n % 4 > 0 ? test_random_draft_of_devices (&random) : test_random_maze_of_devices (&random);
      g_autoptr (GPtrArray) findings = meiro_findings_check_unplayed (level);
      g_autoptr (GArray) states = g_array_new (FALSE, FALSE, sizeof (int));
      g_autofree guint8 *marks = g_malloc0_n (2 * meiro_level_area (level), N_SETS);
      Search search = { level, states, marks, marks + meiro_level_area (level) * N_SETS };

      search_all (&search);
      for (gsize check = 0; check < G_N_ELEMENTS (checks); check++)
        n_found[check] += compare (&search, findings, check);
    }
  for (gsize check = 0; check < G_N_ELEMENTS (checks); check++)
    {
      g_assert_cmpint (n_found[check], >, n_mazes / 20);
      g_assert_cmpint (n_found[check], <, n_mazes * 9 / 10);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/reach/the-checks-agree-with-a-plain-search", test_the_checks_agree_with_a_plain_search);
  return test_run ();
}
