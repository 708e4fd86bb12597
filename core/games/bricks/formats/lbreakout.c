/* After an optional "Version:" line, each level is "Level:", an author, a title, "Bricks:", 18 rows of 14
 * characters, "Bonus:" and 18 more. The text is ISO-8859-1. */
#include "core/base/error.h"
#include "core/base/string-utils.h"
#include "core/draw/picture.h"
#include "core/formats/formats.h"
#include "core/formats/io/file.h"
#include "core/formats/io/lines.h"
#include "core/games/bricks/cells.h"
#include "core/games/bricks/module.h"
#include "core/level/layer.h"
#include "core/level/settings.h"

#include <glib/gi18n.h>

#define COLUMNS 14
#define ROWS 18
#define FIELD_HEIGHT 24
#define WALL_HEIGHT 21 /* Below this, the paddle has the whole width. */

#define MAX_LEVELS 1000
#define MAX_HEAD_BYTES 4096

/* The lines of a level. */
enum
{
  LEVEL_LINE,
  AUTHOR_LINE,
  TITLE_LINE,
  BRICKS_LINE,
  BONUS_LINE = BRICKS_LINE + 1 + ROWS,
  N_LINES = BONUS_LINE + 1 + ROWS
};

static const char *const bricks[128] = {
  ['.'] = "empty",     [' '] = "empty",     ['E'] = "wall",    ['#'] = "iron",   ['@'] = "chaos",
  ['a'] = "stone-1",   ['b'] = "stone-2",   ['c'] = "stone-3", ['v'] = "hidden", ['x'] = "healing-1",
  ['y'] = "healing-2", ['z'] = "healing-3", ['*'] = "bomb",    ['!'] = "sprout", ['d'] = "red",
  ['e'] = "orange",    ['f'] = "yellow",    ['g'] = "green",   ['h'] = "teal",   ['i'] = "blue",
  ['j'] = "violet",    ['k'] = "pink",      ['F'] = "yellow",  ['G'] = "green",  ['H'] = "teal",
  ['I'] = "blue",      ['J'] = "violet",    ['K'] = "pink",
};

static const char *const bonuses[128] = {
  ['.'] = "none",   [' '] = "none",     ['0'] = "200",      ['1'] = "500",   ['2'] = "1000",   ['3'] = "2000",
  ['4'] = "5000",   ['5'] = "10000",    ['+'] = "long",     ['-'] = "short", ['l'] = "life",   ['b'] = "ball",
  ['s'] = "sticky", ['m'] = "fireball", ['w'] = "floor",    ['p'] = "gun",   ['f'] = "freeze", ['>'] = "fast",
  ['<'] = "slow",   ['*'] = "blast",    ['?'] = "surprise",
};

static const char *const unsupported[128] = {
  ['g'] = N_ ("gold shower"), ['j'] = N_ ("joker"),        ['d'] = N_ ("darkness"),
  ['c'] = N_ ("chaos"),       ['~'] = N_ ("ghost paddle"), ['!'] = N_ ("reset"),
  ['&'] = N_ ("extra time"),  ['}'] = N_ ("bonus magnet"), ['{'] = N_ ("malus magnet"),
  ['W'] = N_ ("weak balls"),
};

typedef struct
{
  MeiroLines lines;
  gboolean uses_unsupported[G_N_ELEMENTS (unsupported)];
  guint first_bad_line; /* The first line with an unknown character, from 1, or 0 for none. */
} Reader;

static gboolean
recognise (GBytes *bytes)
{
  gsize size;
  const char *text = meiro_lines_skip_mark (bytes, &size);
  g_autofree char *head = g_strndup (text, MIN (size, MAX_HEAD_BYTES));

  return g_regex_match_simple ("\\A\\s*(Version:[^\r\n]*[\r\n]+)?Level:[^\r\n]*(?>\r\n|\r|\n)"
                               "([^\r\n]*(?>\r\n|\r|\n)){0,4}Bricks:",
                               head, G_REGEX_RAW, 0);
}

/* What is wrong with a line of the current level, or NULL. `offset` counts from the level's first line. */
static char *
find_fault (const MeiroLines *lines, guint offset)
{
  static const char *const keywords[N_LINES] = {
    [LEVEL_LINE] = "Level:", [BRICKS_LINE] = "Bricks:", [BONUS_LINE] = "Bonus:"
  };

  if (lines->first + offset >= lines->end)
    return g_strdup (_ ("The file ends in the middle of a level."));

  const char *line = lines->text[lines->first + offset];

  if (keywords[offset] != NULL)
    return g_str_has_prefix (line, keywords[offset])
               ? NULL
               : g_strdup_printf (_ ("This line should be '%s'."), keywords[offset]);
  return offset > BRICKS_LINE && g_utf8_strlen (line, -1) < COLUMNS
             ? g_strdup_printf (_ ("This row is shorter than %d characters."), COLUMNS)
             : NULL;
}

static gboolean
check_level (const MeiroLines *lines, GError **error)
{
  for (guint offset = 0; offset < N_LINES; offset++)
    {
      g_autofree char *fault = find_fault (lines, offset);

      if (fault != NULL)
        return meiro_lines_fail (lines, MIN (lines->first + offset, lines->end - 1), error,
                                 MEIRO_ERROR_INVALID, fault);
    }
  return TRUE;
}

static void
read_grid (Reader *reader, guint heading, const char *const *names, MeiroLevel *grid)
{
  for (int y = 1; y <= ROWS; y++)
    {
      guint index = reader->lines.first + heading + y;
      const char *at = reader->lines.text[index];

      for (int x = 1; x <= COLUMNS; x++, at = g_utf8_next_char (at))
        {
          guchar character = (guchar) *at < G_N_ELEMENTS (bricks) ? *at : '\0';

          if (names[character] != NULL)
            meiro_level_set (grid, (MeiroPoint){ x, y }, meiro_cell_named (grid->type, names[character]));
          else if (names == bonuses && unsupported[character] != NULL)
            reader->uses_unsupported[character] = TRUE;
          else if (reader->first_bad_line == 0)
            reader->first_bad_line = index + 1;
        }
    }
}

static MeiroLevel *
read_level (Reader *reader)
{
  MeiroLevel *level = meiro_level_new (&bricks_level_type, COLUMNS + 2, FIELD_HEIGHT);
  g_autoptr (MeiroLevel) layer = meiro_layer_read (level);
  char **text = reader->lines.text + reader->lines.first;

  meiro_level_fill (level, (MeiroRect){ 0, 0, level->width, WALL_HEIGHT }, BRICKS_WALL);
  meiro_level_fill (level, (MeiroRect){ 1, 1, COLUMNS, WALL_HEIGHT }, BRICKS_EMPTY);
  read_grid (reader, BRICKS_LINE, bricks, level);
  read_grid (reader, BONUS_LINE, bonuses, layer);
  meiro_settings_set_text (level, &meiro_common_settings[MEIRO_TITLE], text[TITLE_LINE]);
  meiro_settings_set_text (level, &meiro_common_settings[MEIRO_AUTHOR], text[AUTHOR_LINE]);
  meiro_layer_store (level, layer);
  return level;
}

static void
note_omissions (const Reader *reader, const MeiroSource *source)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (unsupported); i++)
    if (reader->uses_unsupported[i])
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", _ (unsupported[i]));
  if (names->len > 0)
    meiro_string_add_line (source->omissions, _ ("These bonuses of the set are left out: %s."), names->str);
  if (reader->first_bad_line > 0)
    meiro_string_add_line (source->omissions,
                           _ ("Characters that LBreakout does not have are left out, the first on line %u."),
                           reader->first_bad_line);
}

static GStrv
split_latin_text (const MeiroSource *source, GError **error)
{
  gsize size;
  const char *latin = meiro_lines_skip_mark (source->bytes, &size);
  GString *text = g_string_sized_new (size);

  for (gsize i = 0; i < size; i++)
    g_string_append_unichar (text, latin[i] != '\0' ? (guchar) latin[i] : ' ');

  g_autoptr (GBytes) bytes = g_string_free_to_bytes (text);

  return meiro_lines_split_untrimmed (source->name, bytes, error);
}

static gboolean
find_next_level (MeiroLines *lines)
{
  for (; lines->first < lines->end; lines->first++)
    {
      const char *line = lines->text[lines->first];

      if (line[strspn (line, " \t")] != '\0' && !g_str_has_prefix (line, "Version:"))
        return TRUE;
    }
  return FALSE;
}

static GPtrArray *
read_set (const MeiroSource *source, GError **error)
{
  g_auto (GStrv) text = split_latin_text (source, error);
  g_autoptr (GPtrArray) levels = meiro_levels_new ();
  g_autoptr (GError) fault = NULL;

  if (text == NULL)
    return NULL;

  Reader reader = { { source->name, text, 0, g_strv_length (text) } };

  meiro_lines_trim (&reader.lines);
  for (; find_next_level (&reader.lines) && check_level (&reader.lines, &fault);
       reader.lines.first += N_LINES)
    {
      if (levels->len == MAX_LEVELS)
        {
          g_set_error (error, MEIRO_ERROR, MEIRO_ERROR_TOO_LARGE,
                       _ ("The set has more than the limit of %d levels."), MAX_LEVELS);
          return meiro_file_fail (source->name, error);
        }
      g_ptr_array_add (levels, read_level (&reader));
    }
  if (levels->len == 0)
    {
      g_propagate_error (error, g_steal_pointer (&fault));
      return NULL;
    }
  /* LBreakout too keeps the levels before a broken one. */
  if (fault != NULL)
    meiro_string_add_line (source->omissions, _ ("The set is read only as far as level %u. %s"), levels->len,
                           fault->message);
  note_omissions (&reader, source);
  return g_steal_pointer (&levels);
}

static const MeiroFormat formats[] = { { N_ ("LBreakout set"), .recognise = recognise, .read_set = read_set },
                                       { 0 } };

const MeiroGameFormats bricks_formats = { meiro_picture_tiles, formats, "wall" };
