/* Each finding, its cells, and what its fix leaves. */
#include "core/engine/pack.h"
#include "core/games/maze/cells.h"
#include "core/level/findings.h"
#include "tests/support/support.h"

#define PORCH "#########\n#o..P..o#\n,.##-##.,\n#.#HHH#.#\n#########\n"

typedef struct
{
  const char *name;
  const char *level;
  const char *code;
  MeiroSeverity severity;
  const char *cells;
  const char *fixed; /* NULL when no fix is offered. */
} Case;

static const Case cases[] = {
  { "no-player", "#####\n#...#\n#####\n", "no-player", MEIRO_SEVERITY_ERROR, "", "#####\n#.P.#\n#####\n" },
  { "no-room-for-a-player", "###\n###\n###\n", "no-player", MEIRO_SEVERITY_ERROR, "", NULL },
  { "players-apart", "#####\n#P.P#\n#####\n", "many-players", MEIRO_SEVERITY_ERROR, "1,1 3,1 ",
    "#####\n#P. #\n#####\n" },
  { "three-players", "######\n#PPP.#\n######\n", "many-players", MEIRO_SEVERITY_ERROR, "1,1 2,1 3,1 ",
    "######\n#P  .#\n######\n" },
  { "no-food", "######\n#P^# #\n######\n", "no-food", MEIRO_SEVERITY_ERROR, "", "######\n#P:# #\n######\n" },
  { "walled-in", "#######\n#P.#o:#\n#######\n", "unreachable-food", MEIRO_SEVERITY_ERROR, "4,1 5,1 ",
    "#######\n#P.# ^#\n#######\n" },
  { "behind-a-gate", "######\n#P.-.#\n######\n", "unreachable-food", MEIRO_SEVERITY_ERROR, "4,1 ",
    "######\n#P.- #\n######\n" },
  { "no-door", "#######\n#P.#HH#\n#######\n", "home-without-door", MEIRO_SEVERITY_ERROR, "4,1 5,1 ",
    "#######\n#P.-HH#\n#######\n" },
  { "door-onto-a-wall", "########\n#P.##-H#\n########\n", "home-without-door", MEIRO_SEVERITY_ERROR, "6,1 ",
    NULL },
  { "too-many-ghosts", "########\n#H-P.GG#\n########\n[Rules]\nghosts=15", "too-many-ghosts",
    MEIRO_SEVERITY_ERROR, "5,1 6,1 ", "########\n#H-P.G #\n########\n" },
  { "bad-number", "####\n#P.#\n####\n[Rules]\nlives=12", "bad-setting", MEIRO_SEVERITY_ERROR, "",
    "####\n#P.#\n####\n" },
  { "bad-step", "####\n#P.#\n####\n[Rules]\nghost-speed=33", "bad-setting", MEIRO_SEVERITY_ERROR, "",
    "####\n#P.#\n####\n" },
  { "no-ghosts", "####\n#P.#\n####\n", "no-ghosts", MEIRO_SEVERITY_WARNING, "", NULL },
  { "trapped-ghost", "######\n#P.#G#\n######\n", "trapped-ghost", MEIRO_SEVERITY_WARNING, "4,1 ",
    "######\n#P.# #\n######\n" },
  { "trapped-home", "########\n#P.# -H#\n########\n", "trapped-ghost", MEIRO_SEVERITY_WARNING, "6,1 ", NULL },
  { "exit-to-open", "#####\n,P..#\n#####\n", "unpaired-exit", MEIRO_SEVERITY_WARNING, "0,1 ",
    "#####\n,P..T\n#####\n" },
  { "exit-to-close", "#####\n,P.##\n#####\n", "unpaired-exit", MEIRO_SEVERITY_WARNING, "0,1 ",
    "#####\n#P.##\n#####\n" },
  { "unreachable-bonus", "######\n#P.#B#\n######\n", "unreachable-bonus", MEIRO_SEVERITY_WARNING, "4,1 ",
    "######\n#P.# #\n######\n" },
  { "on-the-doorstep", PORCH, "deadly-start", MEIRO_SEVERITY_WARNING, "4,1 ",
    "#########\n#o.....o#\n,.##-##.,\n#P#HHH#.#\n#########\n" },
  { "nowhere-safe", "#######\n#GP..G#\n#######\n[Rules]\nbook=pincer", "deadly-start", MEIRO_SEVERITY_WARNING,
    "2,1 ", NULL },
  { "unknown-setting", "####\n#P.#\n####\n[Rules]\nlifes=2", "unknown-setting", MEIRO_SEVERITY_WARNING, "",
    "####\n#P.#\n####\n" },
  { "dead-end", "#####\n.P...\n##.##\n#####\n", "dead-end", MEIRO_SEVERITY_HINT, "2,2 ", NULL },
  { "open-area", "#####\n#P..#\n#..##\n#####\n", "open-area", MEIRO_SEVERITY_HINT, "1,1 2,1 1,2 2,2 ", NULL },
};

static const MeiroFinding *
find (const GPtrArray *findings, const char *code)
{
  for (guint i = 0; i < findings->len; i++)
    if (g_str_equal (((const MeiroFinding *) findings->pdata[i])->code, code))
      return findings->pdata[i];
  return NULL;
}

static void
check_case (gconstpointer data)
{
  const Case *expected = data;
  g_autoptr (MeiroLevel) level = test_level (expected->level);
  g_autoptr (GPtrArray) findings = meiro_findings_check (level);
  const MeiroFinding *finding = find (findings, expected->code);
  g_autoptr (GString) cells = g_string_new (NULL);

  g_assert_nonnull (finding);
  for (guint i = 0; i < finding->cells->len; i++)
    g_string_append_printf (cells, "%d,%d ", meiro_points_get (finding->cells, i).x,
                            meiro_points_get (finding->cells, i).y);
  g_assert_cmpstr (cells->str, ==, expected->cells);
  g_assert_cmpint (finding->severity, ==, expected->severity);
  g_assert_cmpint (finding->fix.label != NULL, ==, expected->fixed != NULL);
  if (expected->fixed == NULL)
    return;

  meiro_finding_apply_fix (finding, level);

  g_autoptr (GPtrArray) after = meiro_findings_check (level);

  test_assert_grid (level, expected->fixed);
  g_assert_null (find (after, expected->code));
}

static void
test_unusual_but_playable (void)
{
  static const char *const levels[] = {
    "####\n#P.#\n#P##\n####\n",     /* A seam between rows. */
    "#####\n.#P.,\n#####\n",        /* Food that only the wrap reaches. */
    "#####\n#-.P#\n#H###\n#####\n", /* A door that turns a corner. */
  };

  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++)
    {
      g_autoptr (MeiroLevel) level = test_level (levels[i]);

      g_assert_true (meiro_findings_require_playable (level, NULL));
    }
}

static void
test_bundled_mazes_have_no_findings (void)
{
  g_autoptr (GPtrArray) levels = meiro_bundled_levels_of_all_packs (meiro_game_named ("maze"));

  g_assert_cmpuint (levels->len, >=, 3);
  for (guint i = 0; i < levels->len; i++)
    g_assert_cmpuint (test_count_findings (levels->pdata[i]), ==, 0);
}

static void
test_a_room_of_any_size_plays (void)
{
  for (int width = MEIRO_MIN_SIDE; width < 20; width++)
    for (int height = MEIRO_MIN_SIDE; height < 20; height++)
      {
        g_autoptr (GError) error = NULL;
        g_autoptr (MeiroLevel) level = meiro_level_new (&maze_level_type, width, height);

        maze_level_type.templates[0].draw (level);
        meiro_findings_require_playable (level, &error);
        g_assert_no_error (error);

        g_autoptr (GPtrArray) findings = meiro_findings_check (level);

        /* A narrower one has no way round its ghost. */
        if (MIN (width, height) >= 5 && find (findings, "deadly-start") != NULL)
          g_test_fail_printf ("A room of %d × %d has a deadly start", width, height);
      }
}

static gboolean
has_deadly_start (const char *text)
{
  g_autoptr (MeiroLevel) level = test_level (text);
  g_autoptr (GPtrArray) findings = meiro_findings_check (level);

  return find (findings, "deadly-start") != NULL;
}

static void
test_a_start_is_deadly_only_with_no_way_out (void)
{
  static const char *const books[] = { "arcade", "court", "pincer" };

  for (gsize i = 0; i < G_N_ELEMENTS (books); i++)
    {
      g_autofree char *cornered =
          g_strconcat ("########\n#PG....#\n########\n[Rules]\nbook=", books[i], NULL);
      g_autofree char *armed = g_strconcat ("########\n#oP..G.#\n########\n[Rules]\nbook=", books[i], NULL);
      g_autofree char *free_to_run = g_strconcat (
          "############\n#G..P......#\n#.########.#\n#..........#\n############\n[Rules]\nbook=", books[i],
          NULL);

      g_assert_true (has_deadly_start (cornered));
      g_assert_false (has_deadly_start (armed));
      g_assert_false (has_deadly_start (free_to_run));
    }
  g_assert_false (has_deadly_start ("########\n#P.   G#\n########\n"));
  g_assert_false (
      has_deadly_start ("########\n#PG....#\n########\n[Rules]\ntwist=ghost-solidity set 0 held 0"));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add_cases ("/checks", cases, check_case);
  g_test_add_func ("/checks/unusual-but-playable", test_unusual_but_playable);
  g_test_add_func ("/checks/bundled-mazes-have-no-findings", test_bundled_mazes_have_no_findings);
  g_test_add_func ("/checks/a-room-of-any-size-plays", test_a_room_of_any_size_plays);
  g_test_add_func ("/checks/a-start-is-deadly-only-with-no-way-out",
                   test_a_start_is_deadly_only_with_no_way_out);
  return test_run ();
}
