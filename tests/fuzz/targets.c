#include "tests/fuzz/targets.h"

#include "app/cli/option-values.h"
#include "core/engine/pack.h"
#include "core/engine/replay/replay-file.h"
#include "core/engine/serve/request.h"
#include "core/engine/serve/served-game.h"
#include "core/engine/twist-spec.h"
#include "core/formats/formats.h"
#include "core/formats/image/silhouette.h"
#include "core/formats/image/svg-shape.h"
#include "core/formats/native/pack-text.h"
#include "core/formats/native/text.h"
#include "core/games/maze/script/script.h"
#include "core/games/maze/script/storage.h"
#include "core/lab/generator.h"
#include "core/level/game-module.h"
#include "core/level/settings.h"
#include "core/level/shape-settings.h"
#include "core/sound/sample-import.h"
#include "editor/model/files/draft-file.h"
#include "tests/fuzz/exercise.h"
#include "tests/fuzz/images.h"
#include "tests/support/support.h"

#include <stdio.h>

#define SILHOUETTE_SIDE 66
#define SMALL_BRICKS "RRRR\n....\n....\n....\n....\n....\n....\n....\n[Level]\ngame=bricks\n"

/* Cuts off what follows the first divider, and returns that, or else NULL. */
static GBytes *
divide (GBytes **input)
{
  gsize size;
  const char *data = g_bytes_get_data (*input, &size);
  const char *at = size > 0 ? memmem (data, size, FUZZ_DIVIDER, strlen (FUZZ_DIVIDER)) : NULL;

  if (at == NULL)
    return NULL;

  G_GNUC_UNUSED g_autoptr (GBytes) whole = *input;
  const char *rest = at + strlen (FUZZ_DIVIDER);

  /* Copies, so that the sanitizer sees where each ends. */
  *input = g_bytes_new (data, at - data);
  return g_bytes_new (rest, data + size - rest);
}

static void
put_file (const char *name, GBytes *bytes)
{
  /* Older GLib would leave the end of a longer file. */
  remove (name);
  g_assert_true (g_file_set_contents_full (name, g_bytes_get_data (bytes, NULL),
                                           (gssize) g_bytes_get_size (bytes), G_FILE_SET_CONTENTS_NONE, 0600,
                                           NULL));
}

static gboolean
refused (const GError *error)
{
  fuzz_assert_refusal (error);
  return FALSE;
}

static gboolean
load (const MeiroSource *source)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) levels = meiro_formats_read (source, &error);

  if (levels == NULL)
    return refused (error);
  g_assert_no_error (error);
  fuzz_exercise (levels->pdata[levels->len - 1]);
  return TRUE;
}

static MeiroLegend *
parse_legend (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = test_take_text (g_bytes_ref (bytes));
  MeiroLegend *legend = meiro_legend_parse (text, &error);

  if (legend == NULL)
    {
      fuzz_assert_refusal (error);
      return NULL;
    }

  g_autofree char *spelt = meiro_legend_to_text (legend);
  g_autoptr (MeiroLegend) again = meiro_legend_parse (spelt, &error);

  g_assert_no_error (error);

  g_autofree char *spelt_again = meiro_legend_to_text (again);

  g_assert_cmpstr (spelt_again, ==, spelt);
  return legend;
}

/* `make_file` turns the input's first part into the file. */
static gboolean
load_with_legend (const char *name, GBytes *input, GBytes *(*make_file) (GBytes *part), gboolean as_lines)
{
  g_autoptr (GBytes) first = g_bytes_ref (input);
  g_autoptr (GBytes) second = divide (&first);
  g_autoptr (GBytes) third = second != NULL ? divide (&second) : NULL;
  g_autoptr (MeiroLegend) legend = second != NULL ? parse_legend (second) : NULL;
  g_autoptr (GBytes) file = make_file (first);
  g_autofree char *omissions = NULL;

  if (third != NULL)
    put_file ("beside", third);

  gboolean is_loaded =
      file != NULL && load (&(MeiroSource){ name, file, legend, as_lines, .omissions = &omissions });

  if (third != NULL)
    remove ("beside");
  return is_loaded;
}

static gboolean
run_text (GBytes *input)
{
  MeiroSource source = { "a.maze", input };
  G_GNUC_UNUSED g_autoptr (MeiroLevel) piece = meiro_text_read_piece (&source, NULL);

  return load (&source);
}

static gboolean
run_replay (GBytes *input)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) replay = meiro_replay_read (&(MeiroSource){ "a.replay", input }, &error);

  if (replay == NULL)
    return refused (error);

  const MeiroSegment *segment = replay->pdata[replay->len - 1];
  g_autoptr (GBytes) saved = meiro_replay_write (replay);
  g_autoptr (GPtrArray) again = meiro_replay_read (&(MeiroSource){ "saved.replay", saved }, &error);

  g_assert_no_error (error);

  g_autoptr (GBytes) saved_again = meiro_replay_write (again);
  g_autoptr (MeiroSession) session = meiro_segment_begin (segment, meiro_game_of (segment->level), &error);

  g_assert_true (g_bytes_equal (saved_again, saved));
  if (session == NULL)
    return refused (error);
  fuzz_play (session, segment->track);
  return TRUE;
}

static gboolean
run_pack (GBytes *input)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *omissions = NULL;
  g_autoptr (MeiroPackFile) pack =
      meiro_pack_text_read (&(MeiroSource){ "a.meiro", input, .omissions = &omissions }, &error);

  if (pack == NULL)
    return refused (error);

  g_autoptr (GBytes) saved = meiro_pack_text_write (pack);
  g_autoptr (MeiroPackFile) again = meiro_pack_text_read (&(MeiroSource){ "saved.meiro", saved }, &error);
  G_GNUC_UNUSED g_autoptr (MeiroPack) playable = meiro_pack_new_from_file (pack, "a.meiro", NULL);

  g_assert_no_error (error);
  g_assert_true (meiro_pack_file_equal (again, pack));
  if (meiro_pack_file_get (pack, 0)->level != NULL)
    fuzz_exercise (meiro_pack_file_get (pack, 0)->level);
  return TRUE;
}

static gboolean
run_draft (GBytes *input)
{
  g_autoptr (GError) error = NULL;
  g_auto (MeiroDraftFile) draft = { 0 };
  g_auto (MeiroDraftFile) again = { 0 };

  put_file ("a.draft", input);
  if (!meiro_draft_file_read (&draft, "a.draft", &error))
    return refused (error);

  g_autoptr (GBytes) saved = meiro_draft_file_write (&draft);

  put_file ("a.draft", saved);
  meiro_draft_file_read (&again, "a.draft", &error);
  g_assert_no_error (error);
  g_assert_true (meiro_contents_equal (again.contents, draft.contents));
  g_assert_cmpint (again.modified, ==, draft.modified);
  g_assert_cmpstr (again.id.path, ==, draft.id.path);
  if (meiro_contents_get_level (draft.contents, 0) != NULL)
    fuzz_exercise (meiro_contents_get_level (draft.contents, 0));
  return TRUE;
}

/* Decoding is libsndfile's work, so the input is the rest of one simple file: its rate, its channels and then
 * its floats, all big-endian. */
static gboolean
run_sound (GBytes *input)
{
  static const char start[] = ".snd\0\0\0\x18\xFF\xFF\xFF\xFF\0\0\0\x06";
  g_autoptr (GError) error = NULL;
  gsize size = g_bytes_get_size (input);
  g_autoptr (GBytes) file = g_byte_array_free_to_bytes (g_byte_array_prepend (
      g_bytes_unref_to_array (g_bytes_ref (input)), (guint8 *) start, sizeof start - 1));

  put_file ("a.au", file);

  g_autoptr (MeiroSample) sample = meiro_sample_import ("a.au", 1, size % 2 == 0, &error);

  if (sample == NULL)
    return refused (error);
  g_assert_cmpuint (sample->n_frames, >, 0);
  g_assert_cmpuint (sample->n_frames, <=, MEIRO_SAMPLE_RATE);
  for (gsize i = 0; i < sample->n_frames; i++)
    g_assert_true (sample->frames[i] >= -1 && sample->frames[i] <= 1);
  return TRUE;
}

static gboolean
run_pixel_map (GBytes *input)
{
  return load_with_legend ("a.png", input, fuzz_mend_png, FALSE);
}

static gboolean
run_image (GBytes *input)
{
  return load_with_legend ("a.bmp", input, fuzz_make_image, fuzz_image_is_of_lines (input));
}

static gboolean
run_ascii (GBytes *input)
{
  return load_with_legend ("a.txt", input, g_bytes_ref, FALSE);
}

/* A set and a world are known by their contents, so the name decides only between the other two. */
static gboolean
run_layouts (GBytes *input)
{
  gboolean is_world = meiro_lines_begin_with (input, "!");
  gboolean is_dat = meiro_lines_begin_with (input, "1") || meiro_lines_begin_with (input, "0");

  return load_with_legend (is_world ? "a.world" : is_dat ? "a.dat" : "a.lay", input, g_bytes_ref, FALSE);
}

static gboolean
run_json (GBytes *input)
{
  return load_with_legend ("a.json", input, g_bytes_ref, FALSE);
}

/* The third and fourth bytes may also give a size for --grid. */
static gboolean
run_trace (GBytes *input)
{
  g_autoptr (GBytes) picture = fuzz_draw_cells (input);
  g_autoptr (MeiroLegend) guess = meiro_legend_parse ("guess", NULL);
  const guint8 *options = g_bytes_get_data (input, NULL);

  return picture != NULL
         && load (&(MeiroSource){
             "a.bmp", picture, guess,
             .n_cells = { options[3] % 4 == 3 ? 3 + options[3] / 4 : 0, 3 + options[2] / 4 } });
}

static gboolean
run_tmx (GBytes *input)
{
  return load_with_legend ("a.tmx", input, g_bytes_ref, FALSE);
}

static gboolean
run_tmj (GBytes *input)
{
  return load_with_legend ("a.tmj", input, g_bytes_ref, FALSE);
}

/* Painting a drawing is slow and is librsvg's work, so any other input is the paint itself, a bit a pixel. */
static MeiroShape *
read_shape (GBytes *input, GError **error)
{
  gsize size;
  const guint8 *bits = g_bytes_get_data (input, &size);
  guint8 solid[SILHOUETTE_SIDE][SILHOUETTE_SIDE] = { 0 };
  const gsize inner = SILHOUETTE_SIDE - 2;

  if (meiro_lines_begin_with (input, "<"))
    {
      put_file ("a.svg", input);
      return meiro_svg_shape_read ("a.svg", error);
    }
  for (gsize i = 0; i < MIN (8 * size, inner * inner); i++)
    solid[1 + i / inner][1 + i % inner] = bits[i / 8] >> (i % 8) & 1;
  return meiro_silhouette_trace (&(MeiroSilhouette){ SILHOUETTE_SIDE, &solid[0][0], 1 }, error);
}

static void
exercise_with_shapes (MeiroLevel *level, GPtrArray *shapes)
{
  meiro_shapes_store (level, shapes);

  g_autoptr (GPtrArray) stored = meiro_shapes_read (level);

  g_assert_true (meiro_shapes_equal (stored, shapes));
  fuzz_exercise (level);
}

static gboolean
run_svg (GBytes *input)
{
  g_autoptr (GError) error = NULL;
  MeiroShape *shape = read_shape (input, &error);

  if (shape == NULL)
    return refused (error);

  g_autoptr (MeiroLevel) level = meiro_level_new (meiro_game_named ("bricks")->level_type, 8, 16);
  g_autoptr (GPtrArray) shapes = meiro_shapes_new ();

  g_ptr_array_add (shapes, shape);
  if (shape->loops->len == 0)
    return FALSE;
  shape->centre = (MeiroPoint){ 160, 120 };
  level->cells[0] = meiro_cell_named (level->type, "red");
  exercise_with_shapes (level, shapes);
  return TRUE;
}

static gboolean
try_script (const char *text, MeiroLevel *level, GError **error)
{
  g_autoptr (MazeScript) script = maze_script_new (text, error);

  if (script == NULL)
    return FALSE;
  for (int line = 0; line < script->n_lines; line++)
    g_free (maze_script_format_line (script, line));
  g_free (maze_script_strip (script));
  maze_script_store (level, 0, text);
  fuzz_exercise (level);
  return TRUE;
}

static gboolean
try_inputs (const char *text, const MeiroLevel *level, GError **error)
{
  const MeiroGameModule *game = meiro_game_of (level);
  g_autoptr (GArray) track = meiro_track_parse (text, game->rules->aim, error);

  if (track == NULL)
    return FALSE;

  g_autoptr (MeiroSession) session = test_begin (level);

  fuzz_play (session, track);
  return TRUE;
}

static gboolean
try_override (const char *text, MeiroLevel *level, GError **error)
{
  if (!meiro_settings_override (level, text, error))
    return FALSE;
  fuzz_exercise (level);
  return TRUE;
}

/* What people type. The first character says which game, and the second what the rest is. */
static gboolean
run_words (GBytes *input)
{
  static const char *const levels[] = {
    TEST_SMALL_HUNT,
    SMALL_BRICKS,
    "...\n...\n...\n[Level]\ngame=noughts\n",
  };
  g_autoptr (GError) error = NULL;
  g_autofree char *text = test_take_text (g_bytes_ref (input));

  if (strlen (text) < 2)
    return FALSE;

  g_autoptr (MeiroLevel) level = test_level (levels[(guchar) text[0] % G_N_ELEMENTS (levels)]);
  /* Only a command line can give bytes that are not text. */
  g_autofree char *script = g_utf8_make_valid (text + 2, -1);

  switch (text[1])
    {
    case 'i':
      return try_inputs (text + 2, level, &error) || refused (error);
    case 'o':
      return try_override (text + 2, level, &error) || refused (error);
    default:
      return try_script (script, level, &error) || refused (error);
    }
}

static gboolean
try_size (const char *text, GError **error)
{
  int smallest = meiro_game_default ()->generator->smallest_side;
  MeiroPoint size;

  if (!meiro_option_read_size (text, "--size", smallest, &size, error))
    return FALSE;
  g_assert_cmpint (MIN (size.x, size.y), >=, smallest);
  g_assert_cmpint (MAX (size.x, size.y), <=, MEIRO_MAX_SIDE);
  return TRUE;
}

/* A triangle stands in for the drawing, whose file is never opened. */
static gboolean
try_placing (const char *text, GError **error)
{
  g_autoptr (MeiroLevel) level =
      test_level (SMALL_BRICKS "[Shape 1]\ncentre=80,80\noutline=-40,-20 40,-20 0,45\n");
  g_autoptr (GPtrArray) shapes = meiro_shapes_read (level);
  g_autofree char *path = meiro_option_read_shape (text, level, shapes->pdata[0], error);

  if (path == NULL || !meiro_shape_check_limits (shapes->pdata[0], error))
    return FALSE;
  g_assert_true (g_str_has_prefix (text, path));
  exercise_with_shapes (level, shapes);
  return TRUE;
}

/* The values of --size and --shape. The first character says which. */
static gboolean
run_options (GBytes *input)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = test_take_text (g_bytes_ref (input));

  if (text[0] == '\0')
    return FALSE;
  return (text[0] == 'z' ? try_size (text + 1, &error) : try_placing (text + 1, &error)) || refused (error);
}

static gboolean
try_request (MeiroServedGame *game, const char *line, gint64 *n_snapshots, GError **error)
{
  g_autoptr (MeiroRequest) request = meiro_request_parse (line, strlen (line), error);

  if (request == NULL)
    return FALSE;
  switch (request->kind)
    {
    case MEIRO_REQUEST_STEP:
      return meiro_served_game_step (game, request->action, (int) MIN (request->ticks, 300), error);
    case MEIRO_REQUEST_SAVE:
      return meiro_served_game_save (game, ++*n_snapshots, error);
    case MEIRO_REQUEST_RESTORE:
      return meiro_served_game_restore (game, request->snapshot, error);
    case MEIRO_REQUEST_FORGET:
      return meiro_served_game_forget (game, request->snapshot, error);
    default:
      return TRUE; /* The rest name files, which are never opened here. */
    }
}

/* The first character picks the game, and each line is a request. */
static gboolean
run_requests (GBytes *input)
{
  static const char *const levels[] = { TEST_SMALL_HUNT, SMALL_BRICKS,
                                        "...\n...\n...\n[Level]\ngame=noughts\n",
                                        "...\nx@.\n...\n.P.\n...\n[Level]\ngame=fuse\n" };
  g_autofree char *text = test_take_text (g_bytes_ref (input));
  g_auto (GStrv) lines = g_strsplit (text + (text[0] != '\0'), "\n", 64);
  g_autoptr (MeiroServedGame) game =
      meiro_served_game_new (test_session (levels[(guchar) text[0] % G_N_ELEMENTS (levels)]));
  g_autoptr (GString) state = g_string_new (NULL);
  gint64 n_snapshots = 0;
  gboolean is_any_taken = FALSE;

  for (char **line = lines; *line != NULL; line++)
    {
      g_autoptr (GError) error = NULL;

      is_any_taken |= try_request (game, *line, &n_snapshots, &error) || refused (error);
    }
  meiro_served_game_append_state (game, state);

  g_autoptr (JsonNode) parsed = json_from_string (g_string_append_c (state, '}')->str, NULL);

  g_assert_nonnull (parsed);
  test_assert_replays (meiro_served_game_get_session (game));
  return is_any_taken;
}

const FuzzTarget fuzz_targets[] = {
  { "text", run_text, ".maze" },
  { "replay", run_replay, ".replay" },
  { "pack", run_pack, ".meiro" },
  { "pixel-map", run_pixel_map, ".png" },
  { "image", run_image, "" },
  { "ascii", run_ascii, ".txt .csv" },
  { "json", run_json, ".json" },
  { "trace", run_trace, "" },
  { "layouts", run_layouts, ".lay .dat" },
  { "tmx", run_tmx, ".tmx" },
  { "tmj", run_tmj, ".tmj" },
  { "svg", run_svg, "" },
  { "words", run_words, "" },
  { "options", run_options, "" },
  { "requests", run_requests, "" },
  { "draft", run_draft, ".maze" },
  { "sound", run_sound, "" },
  { 0 },
};
