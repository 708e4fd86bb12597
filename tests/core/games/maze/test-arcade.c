/* The engine against observations of the arcade program. Their rows are three more than ours. */
#include "core/games/maze/module.h"
#include "core/games/maze/rules/ghosts/steering.h"
#include "core/games/maze/rules/state.h"
#include "core/games/maze/script/classics.h"
#include "core/games/maze/script/storage.h"
#include "core/level/settings.h"
#include "tests/support/support.h"

#define SCORE_ROWS 3

typedef struct
{
  GStrv header;
  GPtrArray *rows;
  GStrv row; /* The one being read. */
} Table;

static void
table_clear (Table *table)
{
  g_strfreev (table->header);
  g_clear_pointer (&table->rows, g_ptr_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Table, table_clear)

static Table
table_read (const char *folder, const char *name)
{
  g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);
  g_autoptr (GInputStream) stored = G_INPUT_STREAM (g_file_read (file, NULL, NULL));
  g_autoptr (GZlibDecompressor) gunzip = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP);
  g_autoptr (GInputStream) plain = g_str_has_suffix (name, ".gz")
                                       ? g_converter_input_stream_new (stored, G_CONVERTER (gunzip))
                                       : g_object_ref (stored);
  g_autoptr (GDataInputStream) lines = g_data_input_stream_new (plain);
  Table table = { .rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev) };
  char *line;

  while ((line = g_data_input_stream_read_line (lines, NULL, NULL, NULL)) != NULL)
    {
      g_ptr_array_add (table.rows, g_strsplit (g_strchomp (line), ",", -1));
      g_free (line);
    }
  table.header = g_ptr_array_steal_index (table.rows, 0);
  return table;
}

static const char *
text_in (const Table *table, const char *prefix, const char *name)
{
  for (int i = 0; table->header[i] != NULL; i++)
    if (g_str_has_prefix (table->header[i], prefix) && g_str_equal (table->header[i] + strlen (prefix), name))
      return table->row[i];
  g_error ("There is no column %s%s", prefix, name);
}

static int
number_in (const Table *table, const char *name)
{
  return (int) g_ascii_strtoll (text_in (table, "", name), NULL, 0);
}

static MeiroPoint
cell_in (const Table *table, const char *prefix)
{
  return (MeiroPoint){ (int) strtol (text_in (table, prefix, "col"), NULL, 10),
                       (int) strtol (text_in (table, prefix, "row"), NULL, 10) - SCORE_ROWS };
}

static const char letters[] = "ULDR";

static MeiroDirection
direction_in (const Table *table, const char *prefix, const char *name)
{
  return strchr (letters, text_in (table, prefix, name)[0]) - letters;
}

static MeiroSession *
arcade_session (const char *folder, int difficulty, int clock, const char *draws, gboolean scripted)
{
  g_autofree char *path = g_build_filename (folder, "arcade.maze", NULL);
  g_autofree char *first_clock = g_strdup_printf ("%d", clock);
  g_autoptr (MeiroLevel) level = test_load (path);

  meiro_settings_set_text (level, &maze_rule_settings[MAZE_RULE_CLOCK], first_clock);
  meiro_settings_set_text (level, &maze_rule_settings[MAZE_RULE_DRAWS], draws);
  for (int ghost = 0; scripted && ghost < MAZE_N_PERSONALITIES; ghost++)
    {
      /* So that the rulebook cannot stand in for a script that sets no target. */
      g_autofree char *text = g_strconcat ("aim home\n", maze_classic_scripts[ghost], NULL);

      maze_script_store (level, ghost, text);
    }
  return meiro_session_new (&maze_game, level, &(MeiroStartOptions){ .difficulty = difficulty }, NULL);
}

static const char *
event_of (const MazeState *state)
{
  if (state->result == MEIRO_RESULT_CLEARED)
    return "clear";
  if (state->phase == MAZE_PHASE_DYING)
    return "dead";
  return state->phase == MAZE_PHASE_FREEZE ? "eat" : "";
}

/* A recording's columns from pac_x on. */
static char *
observe (const MazeState *state)
{
  const MazeLife *life = &state->life;
  const int top = SCORE_ROWS * MAZE_CELL_PIXELS;
  GString *row = g_string_new (NULL);

  g_string_printf (row, "%d,%d,%c", life->player.position.x, life->player.position.y + top,
                   letters[life->player.face]);
  for (const MazeGhost *ghost = state->ghosts; ghost < state->ghosts + 4; ghost++)
    g_string_append_printf (row, ",%d,%d,%c,%c", ghost->position.x, ghost->position.y + top,
                            letters[ghost->direction],
                            (ghost->frightened ? "HLOEE" : "hloEE")[ghost->location]);
  g_string_append_printf (row, ",%d,%d,%d,%u,%d,%d,%s", state->food_eaten, state->score, life->mode_flips,
                          life->fright_half_ticks, life->elroy, life->bonus_showing, event_of (state));
  return g_string_free (row, FALSE);
}

static guint
replay_recording (const char *folder, const char *recordings, const char *name, gboolean scripted)
{
  g_auto (Table) table = table_read (recordings, name);
  g_autoptr (GString) draws = g_string_new (NULL);
  guint n_draws = 0;

  for (guint i = 0; i < table.rows->len; i++)
    {
      table.row = table.rows->pdata[i];
      g_string_append (draws, text_in (&table, "", "rnd"));
    }
  table.row = table.rows->pdata[0];

  g_autoptr (MeiroSession) session = arcade_session (folder, (int) strtol (name + 1, NULL, 10),
                                                     number_in (&table, "clock"), draws->str, scripted);
  const MazeState *state = session->state;

  for (guint i = 0; i < table.rows->len; i++)
    {
      table.row = table.rows->pdata[i];

      MeiroInput input = text_in (&table, "", "input")[0] == '-'
                             ? MEIRO_NO_INPUT
                             : meiro_input_toward (direction_in (&table, "", "input"));

      /* Recordings leave out the pause after a death. */
      do
        meiro_session_step (session, input, NULL);
      while (number_in (&table, "tick") == 1 && state->phase != MAZE_PHASE_PLAY
             && state->result == MEIRO_RESULT_UNDECIDED);

      g_autofree char *expected = g_strjoinv (",", table.row + 5);
      g_autofree char *observed = observe (state);

      if (!g_str_equal (observed, expected))
        g_error ("%s, row %u:\n  ours   %s\n  theirs %s", name, i + 2, observed, expected);
      n_draws += strlen (text_in (&table, "", "rnd"));
      g_assert_cmpuint (state->draws_used, ==, n_draws);
      g_assert_cmpint (state->clock, ==, number_in (&table, "clock"));
    }
  return table.rows->len;
}

static void
test_recordings (gconstpointer scripted)
{
  g_autofree char *folder = test_shared_path ("arcade");
  int n_recordings = 0;
  guint n_ticks = 0;
  const char *name;

  if (folder == NULL)
    return;

  g_autofree char *recordings = g_build_filename (folder, "recordings", NULL);
  g_autoptr (GDir) listing = g_dir_open (recordings, 0, NULL);

  for (; (name = g_dir_read_name (listing)) != NULL; n_recordings++)
    n_ticks += replay_recording (folder, recordings, name, GPOINTER_TO_INT (scripted));
  g_assert_cmpint (n_recordings, ==, 34);
  g_assert_cmpuint (n_ticks, ==, 107178);
}

static MeiroPoint
our_target (const MazeSetup *setup, const Table *table)
{
  static const char *const their_names[] = { "blinky", "pinky", "inky", "clyde" };
  MazeTargetInputs sighting = { cell_in (table, "pac_"), direction_in (table, "pac_", "dir"),
                                cell_in (table, "look_"), cell_in (table, "blinky_ref_") };
  const char *mode = text_in (table, "", "mode");
  MazePersonality personality = MAZE_CHASER;

  while (personality < MAZE_WANDERER && !g_str_equal (their_names[personality], text_in (table, "", "ghost")))
    personality++;
  if (g_str_equal (mode, "eyes"))
    return maze_cell_of (setup->layout.spawns[personality].doorstep);
  if (g_str_equal (mode, "scatter"))
    return setup->layout.cast[personality].corner;
  sighting.own_corner = setup->layout.cast[personality].corner;
  return maze_chase_target (&setup->layout.board, personality, &sighting);
}

static MeiroDirection
our_choice (const MazeSetup *setup, const Table *table, MeiroPoint target, gboolean is_eyes)
{
  MeiroPoint look = cell_in (table, "look_");
  guint exits =
      maze_exits_onward (maze_board_tile (&setup->layout.board, look), direction_in (table, "", "dir"));

  return maze_steer_toward (
      &setup->layout.board, look,
      is_eyes ? exits : maze_exits_for_hunting (maze_board_tile (&setup->layout.board, look), exits), target);
}

typedef struct
{
  const char *file;
  const char *prefix; /* Of the columns that are right. */
  guint n_rows;
  gboolean gives_ghost;
} Decisions;

static void
test_decisions (gconstpointer data)
{
  const Decisions *decisions = data;
  g_autofree char *folder = test_shared_path ("arcade");

  if (folder == NULL)
    return;

  g_autoptr (MeiroSession) session = arcade_session (folder, 1, 0, "", FALSE);
  g_auto (Table) table = table_read (folder, decisions->file);
  g_autofree char *target_prefix = g_strconcat (decisions->prefix, "target_", NULL);

  g_assert_cmpuint (table.rows->len, ==, decisions->n_rows);
  for (guint i = 0; i < table.rows->len; i++)
    {
      table.row = table.rows->pdata[i];

      MeiroPoint target = cell_in (&table, target_prefix);
      gboolean is_eyes = decisions->gives_ghost ? g_str_equal (text_in (&table, "", "mode"), "eyes")
                                                : number_in (&table, "eyes");

      if (decisions->gives_ghost && !meiro_point_equal (our_target (session->setup, &table), target))
        g_error ("%s, row %u: another target", decisions->file, i + 2);
      if (our_choice (session->setup, &table, target, is_eyes)
          != direction_in (&table, decisions->prefix, "choice"))
        g_error ("%s, row %u: another choice", decisions->file, i + 2);
    }
}

static void
assert_columns (const Table *table, const char *names, const int *values, int n_values)
{
  g_auto (GStrv) columns = g_strsplit (names, " ", -1);

  for (int i = 0; i < n_values; i++)
    g_assert_cmpint (values[i], ==, number_in (table, columns[i]));
}

static void
test_level_table (void)
{
  g_autofree char *folder = test_shared_path ("arcade");

  if (folder == NULL)
    return;

  g_auto (Table) table = table_read (folder, "levels.csv");

  for (int difficulty = 1; difficulty <= 30; difficulty++)
    {
      g_autoptr (MeiroSession) session = arcade_session (folder, difficulty, 0, "", FALSE);
      const MazeRules *rules = &((const MazeSetup *) session->setup)->rules;

      table.row = table.rows->pdata[MIN (difficulty, 21) - 1];
      assert_columns (&table, "mask_pac mask_pac_fright", (const int *) rules->player_masks,
                      MAZE_N_PLAYER_GAITS);
      assert_columns (&table, "mask_ghost mask_elroy1 mask_elroy2 mask_ghost_fright mask_ghost_tunnel",
                      (const int *) rules->ghost_masks[0], MAZE_N_GHOST_GAITS);
      assert_columns (&table, "elroy1_dots_left elroy2_dots_left", rules->elroy_food_left, 2);
      assert_columns (&table, "pinky_dot_limit inky_dot_limit clyde_dot_limit", rules->release_food + 1, 3);
      assert_columns (&table, "switch1 switch2 switch3 switch4 switch5 switch6 switch7", rules->mode_flips,
                      MAZE_N_MODE_FLIPS);
      assert_columns (&table, "fruit_points fright_half_ticks idle_release_ticks",
                      (int[]){ rules->bonus_points, (int) rules->fright_half_ticks, rules->idle_ticks }, 3);
    }
}

static void
test_ninth_key (void)
{
  g_autofree char *folder = test_shared_path ("arcade");

  if (folder == NULL)
    return;

  g_autofree char *path = g_build_filename (folder, "ninth-key.inputs", NULL);
  g_autofree char *inputs = test_read (path);
  g_autoptr (MeiroSession) session = arcade_session (folder, 21, 31, "", FALSE);

  test_play (session, inputs, 36000);
  g_assert_cmpint (meiro_session_status (session).result, ==, MEIRO_RESULT_CLEARED);
  g_assert_cmpint (meiro_session_status (session).tick, ==, 3809);
  g_assert_cmpint (meiro_session_status (session).score, ==, 12600);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_data_func ("/arcade/recordings", GINT_TO_POINTER (FALSE), test_recordings);
  g_test_add_data_func ("/arcade/recordings-by-scripts", GINT_TO_POINTER (TRUE), test_recordings);
  g_test_add_data_func ("/arcade/targets", &(Decisions){ "ghost-targets.csv", "", 1429, TRUE },
                        test_decisions);
  g_test_add_data_func ("/arcade/disagreements", &(Decisions){ "ghost-disagreements.csv", "rom_", 400, TRUE },
                        test_decisions);
  g_test_add_data_func ("/arcade/choices", &(Decisions){ "direction-choice.csv", "", 1233, FALSE },
                        test_decisions);
  g_test_add_func ("/arcade/level-table", test_level_table);
  g_test_add_func ("/arcade/ninth-key", test_ninth_key);
  return test_run ();
}
