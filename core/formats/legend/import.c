#include "core/formats/legend/import.h"

#include "core/base/error.h"
#include "core/base/string-utils.h"
#include "core/formats/formats.h"
#include "core/formats/legend/imported-legend.h"
#include "core/level/resizing.h"

#include <glib/gi18n.h>

#define MAX_KEYS_LISTED 40
#define MAX_GUESSED_PARTS 8
/* Each edit reads the settings again, so a very long list of cells in them would slow it. */
#define MAX_NUMBERED_CELLS 10000

typedef struct
{
  int cell;
  gboolean is_weak; /* Matched only by "*", so it does not hide a named key in a lower layer. */
} Meaning;

const MeiroLegendGuesser *
meiro_guesser (void)
{
  const MeiroGameModule *const *game = meiro_games;

  while ((*game)->formats->guesser == NULL)
    game++;
  return (*game)->formats->guesser;
}

static int
cell_named (const MeiroSourceGrid *grid, const char *name)
{
  return g_str_equal (name, MEIRO_SKIP_NAME) ? MEIRO_SKIP : meiro_cell_named (grid->type, name);
}

/* A "*" takes every colour that is not named exactly, as the games that keep such maps do. */
static int
look_up_colour (const MeiroSourceGrid *grid, const MeiroLegend *legend, guint32 colour)
{
  int least = legend->rest == NULL || grid->is_lossy || grid->photo != NULL
                  ? meiro_source_grid_tolerance (grid) + 1
                  : 1;
  int cell = MEIRO_UNKNOWN;
  guint32 named;

  for (guint i = 0; i < legend->keys->len; i++)
    if (meiro_legend_parse_colour (legend->keys->pdata[i], &named)
        && meiro_colour_distance (colour, named) < least)
      {
        least = meiro_colour_distance (colour, named);
        cell = cell_named (grid, legend->cells->pdata[i]);
      }
  return cell;
}

static gboolean
equal_in_any_case (gconstpointer a, gconstpointer b)
{
  return g_ascii_strcasecmp (a, b) == 0;
}

int
meiro_import_look_up (const MeiroSourceGrid *grid, const MeiroLegend *legend, const MeiroKey *key)
{
  guint i;

  if (grid->kind == MEIRO_KEYS_COLOURS)
    return look_up_colour (grid, legend, key->colour);
  for (char **name = key->names; *name != NULL; name++)
    if (g_ptr_array_find_with_equal_func (legend->keys, *name, g_str_equal, &i)
        || (grid->kind == MEIRO_KEYS_TILES
            && g_ptr_array_find_with_equal_func (legend->keys, *name, equal_in_any_case, &i)))
      return cell_named (grid, legend->cells->pdata[i]);
  return grid->kind == MEIRO_KEYS_LOOKS && key->look >= MEIRO_SHOWS_FILL
             ? look_up_colour (grid, legend, key->colour)
             : MEIRO_UNKNOWN;
}

static const MeiroSourceGrid *
find_largest_with (const MeiroSourceGrid *set, const MeiroKey *key)
{
  const MeiroSourceGrid *largest = NULL;

  for (guint i = 0; i < set->parts->len; i++)
    {
      const MeiroSourceGrid *part = set->parts->pdata[i];

      if (meiro_source_grid_find_text_key (part, key) >= 0
          && (largest == NULL || meiro_source_grid_area (part) > meiro_source_grid_area (largest)))
        largest = part;
    }
  return largest;
}

/* In a set, each key is guessed from the largest level that has it. */
MeiroLegend *
meiro_import_guess (const MeiroSourceGrid *grid, gboolean as_lines)
{
  if (grid->parts == NULL)
    return meiro_guesser ()->guess (grid, as_lines);

  g_autoptr (GHashTable) guesses =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) meiro_legend_free);
  MeiroLegend *legend = meiro_legend_new ();

  for (guint i = 0; i < grid->representatives->len; i++)
    {
      const MeiroKey *key = meiro_source_grid_representative (grid, i);
      const MeiroSourceGrid *part = find_largest_with (grid, key);

      if (!g_hash_table_contains (guesses, part) && g_hash_table_size (guesses) < MAX_GUESSED_PARTS)
        g_hash_table_insert (guesses, (gpointer) part, meiro_guesser ()->guess (part, FALSE));

      const MeiroLegend *guess = g_hash_table_lookup (guesses, part);
      int cell = guess != NULL ? meiro_import_look_up (grid, guess, key) : MEIRO_UNKNOWN;

      meiro_legend_add (legend, key->label, grid->type->cells[cell >= 0 ? cell : grid->type->blank].name);
      if (cell < 0 || meiro_legend_doubts (guess, key->label))
        meiro_legend_doubt (legend);
    }
  return legend;
}

/* One legend may be given for many files, so it is ignored for a file that needs none. */
static gboolean
needs_legend (const MeiroSourceGrid *grid, const MeiroLegend *legend)
{
  for (guint i = 0; i < grid->keys->len; i++)
    {
      const MeiroKey *key = meiro_source_grid_key (grid, i);

      if (key->count > 0
          && (key->cell == MEIRO_UNKNOWN || meiro_import_look_up (grid, legend, key) != MEIRO_UNKNOWN))
        return TRUE;
    }
  return FALSE;
}

static gboolean
has_name (const MeiroSourceGrid *grid, const char *name)
{
  for (guint i = 0; i < grid->keys->len; i++)
    if (g_strv_contains ((const char *const *) meiro_source_grid_key (grid, i)->names, name))
      return TRUE;
  return FALSE;
}

/* Without its tileset a name matches nothing, and "*" would silently take that name's tiles. */
static gboolean
check_names_are_found (const MeiroSourceGrid *grid, const MeiroLegend *legend, GError **error)
{
  for (guint i = 0; grid->caveat != NULL && i < legend->keys->len; i++)
    if (!g_ascii_isdigit (*(char *) legend->keys->pdata[i]) && legend->rest != NULL
        && !has_name (grid, legend->keys->pdata[i]))
      return meiro_fail (error, MEIRO_ERROR_INVALID, "%s", grid->caveat);
  return TRUE;
}

/* A one-character key may be meant for a text file that is read in the same command. */
static gboolean
check_colours (const MeiroSourceGrid *grid, const MeiroLegend *legend, GError **error)
{
  guint32 colour;

  for (guint i = 0; grid->kind == MEIRO_KEYS_COLOURS && i < legend->keys->len; i++)
    if (g_utf8_strlen (legend->keys->pdata[i], -1) > 1
        && !meiro_legend_require_colour (legend->keys->pdata[i], &colour, error))
      return FALSE;
  return TRUE;
}

/* A legend may name keys that a map lacks. But missing walls mean a mistake, which "*" would hide. */
static gboolean
check_walls_are_found (const MeiroSourceGrid *grid, const MeiroLegend *legend, const Meaning *meanings,
                       GError **error)
{
  const char *wall = meiro_game_of_type (grid->type)->formats->wall;
  const char *key = wall != NULL ? meiro_legend_key_for (legend, wall) : NULL;

  if (key == NULL || legend->rest == NULL)
    return TRUE;
  for (guint i = 0; i < grid->keys->len; i++)
    if (meanings[i].cell == cell_named (grid, wall) && meiro_source_grid_key (grid, i)->count > 0)
      return TRUE;

  g_autofree char *excerpt = meiro_string_excerpt (key);

  return meiro_fail (error, MEIRO_ERROR_FOREIGN,
                     _ ("The legend's walls are '%s', but the map has none of that."), excerpt);
}

static gboolean
resolve_keys (const MeiroSourceGrid *grid, const MeiroLegend *legend, gboolean as_lines, Meaning *meanings,
              GError **error)
{
  gboolean is_needed = legend != NULL && needs_legend (grid, legend);
  g_autoptr (MeiroLegend) guess = is_needed && legend->guesses ? meiro_import_guess (grid, as_lines) : NULL;

  if (guess != NULL && grid->kind == MEIRO_KEYS_COLOURS && grid->representatives->len == 1
      && legend->keys->len == 0)
    return meiro_fail (error, MEIRO_ERROR_INVALID,
                       _ ("The picture is all one colour, so it shows no level."));
  if (is_needed && !(check_names_are_found (grid, legend, error) && check_colours (grid, legend, error)))
    return FALSE;
  for (guint i = 0; i < grid->keys->len; i++)
    {
      const MeiroKey *key = meiro_source_grid_key (grid, i);
      gboolean names_itself = grid->kind == MEIRO_KEYS_TILES && key->cell != MEIRO_UNKNOWN;
      Meaning *meaning = &meanings[i];

      *meaning = (Meaning){ is_needed ? meiro_import_look_up (grid, legend, key) : MEIRO_UNKNOWN };
      if (meaning->cell == MEIRO_UNKNOWN && is_needed && legend->rest != NULL && !names_itself)
        *meaning = (Meaning){ cell_named (grid, legend->rest), .is_weak = TRUE };
      if (meaning->cell == MEIRO_UNKNOWN && guess != NULL)
        meaning->cell = meiro_import_look_up (grid, guess, key);
      if (meaning->cell == MEIRO_UNKNOWN)
        meaning->cell = key->cell;
      /* Text has nothing under a key, and this way the key comes back in an export. */
      if (meaning->cell == MEIRO_SKIP && grid->kind == MEIRO_KEYS_CHARACTERS)
        meaning->cell = grid->type->blank;
      if (meaning->cell != MEIRO_UNKNOWN || key->count == 0)
        continue;

      g_autofree char *excerpt = meiro_string_excerpt (key->label);

      if (legend == NULL)
        return meiro_fail (error, MEIRO_ERROR_FOREIGN,
                           _ ("This is another program's map, so it needs a legend."));
      return meiro_fail (error, MEIRO_ERROR_FOREIGN, _ ("The legend does not say what '%s' is."), excerpt);
    }
  return !is_needed || check_walls_are_found (grid, legend, meanings, error);
}

/* The key that decides a place, or -1 if every layer skips it. */
static int
key_at (const MeiroSourceGrid *grid, const Meaning *meanings, gsize place)
{
  int weak = -1;

  for (guint i = grid->layers->len; i-- > 0;)
    {
      guint16 key = ((guint16 *) grid->layers->pdata[i])[place];

      if (meanings[key].cell == MEIRO_SKIP || meiro_source_grid_is_empty_tile (grid, key))
        continue;
      if (!meanings[key].is_weak)
        return key;
      weak = key;
    }
  return weak < 0 && grid->kind == MEIRO_KEYS_TILES && meanings[0].cell >= 0 ? 0 : weak;
}

static int
compare_counts (gconstpointer a, gconstpointer b)
{
  return (*(const MeiroKey *const *) b)->count - (*(const MeiroKey *const *) a)->count;
}

/* The keys as the file spells them, the commonest first, and then any that the legend has for other cells.
 * NULL if they are our own, or are nothing that could be written back. */
static MeiroLegend *
spell_legend (const MeiroSourceGrid *grid, const MeiroLegend *given, const Meaning *meanings)
{
  g_autoptr (MeiroLegend) legend = meiro_legend_new ();
  g_autoptr (GPtrArray) keys = g_ptr_array_new ();
  gboolean is_ours = TRUE;

  for (guint i = 0; i < grid->keys->len; i++)
    if (meiro_source_grid_key (grid, i)->count > 0 && meanings[i].cell >= 0)
      g_ptr_array_add (keys, meiro_source_grid_key (grid, i));
  g_ptr_array_sort (keys, compare_counts);
  for (guint i = 0; i < keys->len; i++)
    {
      const MeiroKey *key = keys->pdata[i];
      int cell = meanings[key - meiro_source_grid_key (grid, 0)].cell;
      const char *name = grid->type->cells[cell].name;

      if (grid->photo != NULL || (grid->kind == MEIRO_KEYS_TILES && !g_ascii_isdigit (key->names[0][0])))
        return NULL;
      if (grid->kind != MEIRO_KEYS_COLOURS || meiro_legend_key_for (legend, name) == NULL)
        meiro_legend_add (legend, key->names[0], name);
      is_ours &= cell == key->cell && (grid->text_form == MEIRO_TEXT_CHARACTERS || strlen (key->label) == 1);
    }
  for (guint i = 0; given != NULL && grid->kind == MEIRO_KEYS_CHARACTERS && i < given->keys->len; i++)
    if (meiro_legend_key_for (legend, given->cells->pdata[i]) == NULL
        && cell_named (grid, given->cells->pdata[i]) >= 0
        && !g_ptr_array_find_with_equal_func (legend->keys, given->keys->pdata[i], g_str_equal, NULL))
      meiro_legend_add (legend, given->keys->pdata[i], given->cells->pdata[i]);
  /* Our own characters in an array are still to come back as they were. */
  return is_ours && grid->text_form < MEIRO_TEXT_BRACKETS ? NULL : g_steal_pointer (&legend);
}

/* For each key of a part: its place in the legend from 1, or 0 if it is the first for its cell. */
static void
number_keys (const MeiroSourceGrid *part, const MeiroLegend *spelt, guint8 *numbers)
{
  for (guint i = 0; i < MIN (spelt->keys->len, G_MAXUINT8) && part->kind != MEIRO_KEYS_COLOURS; i++)
    for (guint key = 0; meiro_legend_key_for (spelt, spelt->cells->pdata[i]) != spelt->keys->pdata[i]
                        && key < part->keys->len;
         key++)
      if (g_strv_contains ((const char *const *) meiro_source_grid_key (part, key)->names,
                           spelt->keys->pdata[i]))
        numbers[key] = i + 1;
}

static MeiroLevel *
make_level (const MeiroSourceGrid *part, const Meaning *meanings, const MeiroLegend *spelt)
{
  MeiroLevel *level = meiro_header_new_level (&part->header, part->type, part->width, part->height);
  g_autoptr (MeiroLevel) numbers =
      meiro_level_new (meiro_imported_keys_layer ()->type, part->width, part->height);
  guint8 number_of[MEIRO_MAX_KEYS] = { 0 };
  int n_numbered = 0;

  if (spelt != NULL)
    number_keys (part, spelt, number_of);
  for (gsize place = 0; place < meiro_source_grid_area (part); place++)
    {
      int key = key_at (part, meanings, place);

      level->cells[place] = key >= 0 && meanings[key].cell >= 0 ? meanings[key].cell : part->type->blank;
      numbers->cells[place] = key >= 0 ? number_of[key] : 0;
      n_numbered += numbers->cells[place] != 0;
    }
  if (spelt != NULL)
    meiro_imported_legend_store (level, spelt, part->quoting,
                                 n_numbered > 0 && n_numbered <= MAX_NUMBERED_CELLS ? numbers : NULL);
  return level;
}

static GPtrArray *
make_set (const MeiroSourceGrid *set, const Meaning *meanings, const MeiroLegend *spelt)
{
  GPtrArray *levels = meiro_levels_new ();

  for (guint i = 0; i < set->parts->len; i++)
    {
      const MeiroSourceGrid *part = set->parts->pdata[i];
      Meaning own[MEIRO_MAX_KEYS];

      for (guint key = 0; key < part->keys->len; key++)
        own[key] = meanings[meiro_source_grid_find_text_key (set, meiro_source_grid_key (part, key))];
      g_ptr_array_add (levels, make_level (part, own, spelt));
    }
  return levels;
}

static gboolean
check_cells (const MeiroSourceGrid *grid, GError **error)
{
  if (grid->is_unplaced)
    return meiro_fail (error, MEIRO_ERROR_FOREIGN, "%s",
                       grid->caveat ?: _ ("No grid of cells can be seen in the picture."));
  return grid->parts != NULL || meiro_level_check_size (grid->width, grid->height, error);
}

GPtrArray *
meiro_import (const MeiroSourceGrid *grid, const MeiroLegend *legend, gboolean as_lines, char **notes,
              GError **error)
{
  Meaning meanings[MEIRO_MAX_KEYS] = { 0 };
  gboolean is_image = grid->kind == MEIRO_KEYS_COLOURS && grid->photo == NULL;

  as_lines =
      is_image && (as_lines || (legend != NULL && legend->guesses && meiro_guesser ()->is_line_map (grid)));
  /* For a line map, report that it needs a legend and how to read it, and not that it is too large. */
  if (!as_lines && (legend != NULL || !meiro_guesser ()->is_line_map (grid)) && !check_cells (grid, error))
    return NULL;
  if (!resolve_keys (grid, legend, as_lines, meanings, error) || (!as_lines && !check_cells (grid, error)))
    return NULL;

  g_autoptr (MeiroLegend) spelt = as_lines ? NULL : spell_legend (grid, legend, meanings);

  if (grid->parts != NULL)
    return make_set (grid, meanings, spelt);

  g_autoptr (MeiroLevel) level = make_level (grid, meanings, spelt);

  if (!as_lines)
    meiro_resizing_follow (level, grid->header.size, notes);
  return meiro_levels_of (as_lines ? meiro_guesser ()->reduce_line_map (level, error)
                                   : g_steal_pointer (&level));
}

char *
meiro_import_advise (const MeiroSourceGrid *grid, gboolean as_lines)
{
  if (grid->is_unplaced)
    return g_strdup (
        _ ("If it is a picture of a level, say how many cells it has with --grid COLUMNSxROWS."));
  as_lines = (as_lines && grid->kind == MEIRO_KEYS_COLOURS) || meiro_guesser ()->is_line_map (grid);

  g_autoptr (MeiroLegend) guess = meiro_import_guess (grid, as_lines);
  g_autofree char *text = meiro_legend_to_text (guess);
  g_autofree char *printable = meiro_string_printable (text);
  g_autofree char *quoted = g_shell_quote (printable);
  g_autoptr (GString) doubts = g_string_new (NULL);
  GString *advice = g_string_new (NULL);

  if (grid->caveat != NULL)
    g_string_append_printf (advice, "%s\n", grid->caveat);
  if (grid->photo != NULL && grid->omissions != NULL)
    g_string_append_printf (advice, "%s\n", grid->omissions);
  g_string_append_printf (advice, "%s\n", _ ("It holds:"));
  for (guint i = 0; i < MIN (grid->representatives->len, MAX_KEYS_LISTED); i++)
    {
      const MeiroKey *key = meiro_source_grid_representative (grid, i);
      g_autofree char *excerpt = meiro_string_excerpt (key->label);

      g_string_append_printf (advice, grid->kind == MEIRO_KEYS_CHARACTERS ? "%8d × '%s'\n" : "%8d × %s\n",
                              key->group_count, excerpt);
      if (meiro_legend_doubts (guess, key->label))
        g_string_append_printf (doubts, " %s", excerpt);
    }
  if (grid->representatives->len > MAX_KEYS_LISTED)
    g_string_append (advice, "       …\n");
  if (doubts->len > 0)
    g_string_append_printf (advice, "%s%s\n", _ ("We are unsure of:"), doubts->str);
  g_string_append_printf (advice, "%s\n  %s--legend %s", _ ("Our guess, which --legend guess accepts, is:"),
                          as_lines ? "--lines " : "", quoted);
  return g_string_free (advice, FALSE);
}
