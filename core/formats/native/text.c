#include "core/formats/native/text.h"

#include "core/base/error.h"
#include "core/base/string-utils.h"
#include "core/formats/io/file.h"
#include "core/formats/native/header.h"
#include "core/level/resizing.h"
#include "core/level/settings.h"

#include <glib/gi18n.h>

#define FENCE "```"
#define TILDES "~~~"
#define NOT_A_CELL (-1)

typedef enum
{
  LEVEL,
  ANY_TEXT,
  PIECE
} Form;

/* The cell that each ASCII character stands for. */
typedef struct
{
  int cells[128];
} Alphabet;

static Alphabet
alphabet_of (const MeiroLevelType *type, int format)
{
  Alphabet alphabet;

  for (gsize i = 0; i < G_N_ELEMENTS (alphabet.cells); i++)
    alphabet.cells[i] = NOT_A_CELL;
  for (int cell = 0; cell < type->n_cells; cell++)
    for (const char *glyph = type->cells[cell].glyphs; *glyph != '\0' && type->cells[cell].format <= format;
         glyph++)
      {
        alphabet.cells[(guchar) g_ascii_tolower (*glyph)] = cell;
        alphabet.cells[(guchar) g_ascii_toupper (*glyph)] = cell;
      }
  return alphabet;
}

static int
look_up (const Alphabet *alphabet, const char *character)
{
  return (guchar) *character < G_N_ELEMENTS (alphabet->cells) ? alphabet->cells[(guchar) *character]
                                                              : NOT_A_CELL;
}

static gboolean
names_a_language (const char *text)
{
  text += strspn (text, " ");
  if (!g_ascii_isalpha (*text))
    return FALSE;
  while (g_unichar_isalnum (g_utf8_get_char (text)) || *text == '_' || *text == '+' || *text == '-')
    text = g_utf8_next_char (text);
  return *text == '\0';
}

/* A tilde is also a cell. A line that starts with three is a row if it is the only one, lies among rows, or
 * is as long as one beside it. Three alone are a fence, unless the settings say that the level has such
 * cells. */
static gboolean
is_row_of_tildes (const MeiroLines *lines, guint index, gboolean fenced)
{
  const char *line = lines->text[index];
  const char *before = index > lines->first ? lines->text[index - 1] : "";
  const char *after = index + 1 < lines->end ? lines->text[index + 1] : "";
  gboolean may_be_row = strlen (line) > strlen (TILDES) && !names_a_language (line + strspn (line, " \t~"));

  if (index == lines->first && after[0] == '[')
    return TRUE;

  for (guint i = index + 1; i < MIN (lines->end, index + 2 * MEIRO_MAX_SIDE) && !may_be_row; i++)
    may_be_row = g_str_has_prefix (lines->text[i], "format=") && !g_str_equal (lines->text[i], "format=1");
  return (may_be_row && (strlen (line) == strlen (before) || strlen (line) == strlen (after)))
         || (!fenced && index > lines->first + 1 && before[0] != '\0' && lines->text[index - 2][0] != '\0'
             && !g_ascii_isalpha (before[0]));
}

/* Chat programs let a fence share its line with the first or last row, or with a language's name. */
void
meiro_text_remove_fences (const MeiroLines *lines)
{
  gboolean fenced = FALSE;
  gboolean in_settings = FALSE;

  for (guint i = lines->first; i < lines->end; i++)
    {
      char *line = lines->text[i];
      char *fence = line + strspn (line, " \t");

      in_settings |= line[0] == '[';
      /* A setting's key may also start like a fence. */
      if ((g_str_has_prefix (fence, FENCE)
           || (g_str_has_prefix (fence, TILDES) && (in_settings || !is_row_of_tildes (lines, i, fenced))))
          && !(in_settings && strchr (line, '=') != NULL))
        {
          const char *rest = fence + strspn (fence, "`~");

          if (names_a_language (rest))
            rest = "";
          memmove (line, rest, strlen (rest) + 1);
          fenced = !fenced;
        }
      else if (fenced && g_str_has_suffix (line, FENCE))
        {
          line[strlen (line) - strlen (FENCE)] = '\0';
          g_strchomp (line);
          fenced = FALSE;
        }
    }
}

/* The cells of format 1 decide, since later ones take so many letters that a title could be spelt in them. */
static gboolean
starts_with_heading (const MeiroLines *grid, const MeiroLevelType *type, const Alphabet *alphabet)
{
  Alphabet first_alphabet = alphabet_of (type, 1);
  gboolean has_letter = FALSE;
  gboolean is_all_cells = TRUE;
  int non_cell_excess = 0;

  if (grid->end - grid->first < 2)
    return FALSE;

  const char *line = grid->text[grid->first];
  const char *next = grid->text[grid->first + 1];

  for (const char *at = line; *at != '\0'; at = g_utf8_next_char (at))
    {
      has_letter |= g_unichar_isalpha (g_utf8_get_char (at));
      is_all_cells &= look_up (alphabet, at) != NOT_A_CELL;
      non_cell_excess += look_up (&first_alphabet, at) == NOT_A_CELL ? 1 : -1;
    }
  return has_letter
         && (next[0] == '\0' || (non_cell_excess > 0 && !(is_all_cells && strlen (line) == strlen (next))));
}

/* Guesses the intended cell from the lookalike characters, or else from the neighbouring cells. */
static const MeiroCellKind *
probably_meant (const MeiroLevelType *type, const Alphabet *alphabet, const char *line, const char *at)
{
  int before = at > line ? look_up (alphabet, at - 1) : NOT_A_CELL;
  int after = look_up (alphabet, g_utf8_next_char (at));

  for (int cell = 0; cell < type->n_cells; cell++)
    if (g_utf8_strchr (type->cells[cell].lookalikes, -1, g_utf8_get_char (at)) != NULL)
      return &type->cells[cell];
  return &type->cells[MAX (0, before != NOT_A_CELL ? before : after)];
}

static char *
suggest_legend (const char *at, const MeiroCellKind *meant)
{
  g_autoptr (MeiroLegend) legend = meiro_legend_new ();
  g_autofree char *key = g_utf8_substring (at, 0, 1);

  meiro_legend_add (legend, key, meant->name);

  g_autofree char *text = meiro_legend_to_text (legend);
  g_autofree char *quoted = g_shell_quote (text);

  return g_strdup_printf (_ ("For another program's characters, give --legend %s."), quoted);
}

static gboolean
refuse_character (const MeiroLines *grid, guint index, const char *at, const MeiroLevelType *type,
                  const Alphabet *alphabet, gboolean is_piece, GError **error)
{
  const MeiroCellKind *meant = probably_meant (type, alphabet, grid->text[index], at);
  gunichar character = g_utf8_get_char (at);
  gboolean visible = g_unichar_isgraph (character) && !g_unichar_iszerowidth (character);
  g_autofree char *shown = visible ? g_strdup_printf ("'%.*s'", (int) (g_utf8_next_char (at) - at), at)
                                   : g_strdup_printf ("U+%04X", character);
  /* Translators: a character, and the name of a game. */
  g_autofree char *message = g_strdup_printf (_ ("%s is not a %s cell"), shown, _ (type->noun));
  g_autofree char *label = g_utf8_strdown (_ (meant->label), -1);
  g_autofree char *question = g_strdup_printf (_ ("Did you mean '%c' (%s)?"), meant->glyphs[0], label);
  Alphabet newest = alphabet_of (type, MEIRO_LEVEL_FORMAT);

  if (look_up (&newest, at) != NOT_A_CELL)
    meiro_string_add_line (&question,
                           _ ("It means '%s' only in a .maze file, or in text that has a [Level] line."),
                           type->cells[look_up (&newest, at)].name);

  g_autofree char *option = is_piece || !visible ? NULL : suggest_legend (at, meant);

  meiro_lines_fail_at (grid, index, at, error, message, question);
  if (error != NULL)
    (*error)->code = MEIRO_ERROR_FOREIGN;
  if (error != NULL && option != NULL)
    meiro_error_advise (
        *error, " ", option,
        _ ("Correct it in a text editor. If it is another program's maze, end its name in .txt."));
  return FALSE;
}

static gboolean
measure (const MeiroLines *grid, const MeiroLevelType *type, const Alphabet *alphabet, gboolean is_piece,
         int *width, GError **error)
{
  *width = 0;
  for (guint i = grid->first; i < grid->end; i++)
    {
      const char *at = grid->text[i];

      if (*at == '\0')
        return meiro_lines_fail (
            grid, i, error, MEIRO_ERROR_INVALID,
            _ ("There is a blank line inside the grid. Remove it, or write ',' for a row of floor."));
      for (; *at != '\0'; at++)
        if (look_up (alphabet, at) == NOT_A_CELL)
          return refuse_character (grid, i, at, type, alphabet, is_piece, error);
      *width = MAX (*width, (int) (at - grid->text[i]));
    }
  return TRUE;
}

static MeiroLevel *
read_grid (MeiroLines grid, MeiroHeader *header, const MeiroLevelType *type, Form form, GError **error)
{
  Alphabet alphabet = alphabet_of (type, form == LEVEL ? MEIRO_LEVEL_FORMAT
                                                       : meiro_header_get_cell_format (header, grid.name));
  gboolean is_piece = form == PIECE;
  int width;

  meiro_lines_trim (&grid);
  if (starts_with_heading (&grid, type, &alphabet))
    meiro_header_offer_title (header, grid.text[grid.first++]);
  meiro_lines_trim (&grid);

  int height = (int) (grid.end - grid.first);

  if (height == 0)
    {
      meiro_lines_fail (&grid, 0, error, MEIRO_ERROR_INVALID,
                        _ ("There is no grid. A level starts with its rows of cells, before any [Group]."));
      return NULL;
    }
  if (!measure (&grid, type, &alphabet, is_piece, &width, error))
    return NULL;
  if (!(is_piece && MAX (width, height) <= MEIRO_MAX_SIDE) && !meiro_level_check_size (width, height, error))
    return meiro_file_fail (grid.name, error);

  MeiroLevel *level = meiro_header_new_level (header, type, width, height);

  for (int y = 0; y < height; y++)
    for (int x = 0; grid.text[grid.first + y][x] != '\0'; x++)
      meiro_level_set (level, (MeiroPoint){ x, y }, look_up (&alphabet, &grid.text[grid.first + y][x]));
  return level;
}

static MeiroLevel *
read_lines (const MeiroLines *lines, const MeiroLevelType *assumed_type, Form form, char **notes,
            GError **error)
{
  g_auto (MeiroHeader) header = { 0 };
  MeiroLines grid = *lines;
  MeiroLines settings = *lines;

  meiro_text_remove_fences (lines);
  while (settings.first < settings.end && settings.text[settings.first][0] != '[')
    settings.first++;
  grid.end = settings.first;

  if (!meiro_header_parse (&header, &settings, error))
    return NULL;

  MeiroLevel *level =
      read_grid (grid, &header, header.type != NULL ? header.type : assumed_type, form, error);

  if (level != NULL)
    meiro_resizing_warn (level, header.size, notes);
  return level;
}

static MeiroLevel *
read_source (const MeiroSource *source, Form form, GError **error)
{
  g_auto (GStrv) text = meiro_lines_split (source->name, source->bytes, error);

  if (text == NULL)
    return NULL;
  return read_lines (&(MeiroLines){ source->name, text, 0, g_strv_length (text) },
                     meiro_source_assumed_type (source), form, source->omissions, error);
}

MeiroLevel *
meiro_text_read_lines (const MeiroLines *lines, const MeiroLevelType *assumed_type, GError **error)
{
  return read_lines (lines, meiro_source_assumed_type (&(MeiroSource){ .assumed_type = assumed_type }), LEVEL,
                     NULL, error);
}

MeiroLevel *
meiro_text_read (const MeiroSource *source, GError **error)
{
  return read_source (source, LEVEL, error);
}

MeiroLevel *
meiro_text_read_any (const MeiroSource *source, GError **error)
{
  return read_source (source, ANY_TEXT, error);
}

MeiroLevel *
meiro_text_read_piece (const MeiroSource *source, GError **error)
{
  return read_source (source, PIECE, error);
}

GString *
meiro_text_write_grid (const MeiroLevel *level)
{
  GString *text = g_string_sized_new (meiro_level_area (level));

  for (int y = 0; y < level->height; y++)
    {
      for (int x = 0; x < level->width; x++)
        {
          const char *glyphs = level->type->cells[meiro_level_get (level, (MeiroPoint){ x, y })].glyphs;

          g_string_append_c (text, glyphs[x == 0 || x == level->width - 1 ? strlen (glyphs) - 1 : 0]);
        }
      g_string_append_c (text, '\n');
    }
  return text;
}

GBytes *
meiro_text_write (const MeiroLevel *level)
{
  g_autofree char *settings = meiro_settings_to_text (level);

  return g_string_free_to_bytes (g_string_append (meiro_text_write_grid (level), settings));
}
