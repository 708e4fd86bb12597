#include "core/formats/legend/import.h"

#include "core/base/error.h"
#include "core/base/string-utils.h"
#include "core/formats/formats.h"
#include "core/level/resizing.h"

#include <glib/gi18n.h>

#define MAX_KEYS_LISTED 40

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
  int least = legend->rest == NULL || grid->is_lossy ? meiro_source_grid_tolerance (grid) + 1 : 1;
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
  return MEIRO_UNKNOWN;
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
  g_autoptr (MeiroLegend) guess =
      is_needed && legend->guesses ? meiro_guesser ()->guess (grid, as_lines) : NULL;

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

static MeiroCell
cell_at (const MeiroSourceGrid *grid, const Meaning *meanings, gsize place)
{
  int weak = MEIRO_SKIP;

  for (guint i = grid->layers->len; i-- > 0;)
    {
      guint16 key = ((guint16 *) grid->layers->pdata[i])[place];

      if (meanings[key].cell == MEIRO_SKIP || meiro_source_grid_is_empty_tile (grid, key))
        continue;
      if (!meanings[key].is_weak)
        return meanings[key].cell;
      weak = meanings[key].cell;
    }
  if (weak == MEIRO_SKIP && grid->kind == MEIRO_KEYS_TILES)
    weak = meanings[0].cell;
  return weak >= 0 ? weak : grid->type->blank;
}

MeiroLevel *
meiro_import (const MeiroSourceGrid *grid, const MeiroLegend *legend, gboolean as_lines, char **notes,
              GError **error)
{
  Meaning meanings[MEIRO_MAX_KEYS] = { 0 };
  gboolean is_image = grid->kind == MEIRO_KEYS_COLOURS;

  as_lines =
      is_image && (as_lines || (legend != NULL && legend->guesses && meiro_guesser ()->is_line_map (grid)));
  /* For a line map, report that it needs a legend and how to read it, and not that it is too large. */
  if (!as_lines && (legend != NULL || !meiro_guesser ()->is_line_map (grid))
      && !meiro_level_check_size (grid->width, grid->height, error))
    return NULL;
  if (!resolve_keys (grid, legend, as_lines, meanings, error)
      || (!as_lines && !meiro_level_check_size (grid->width, grid->height, error)))
    return NULL;

  g_autoptr (MeiroLevel) level =
      meiro_header_new_level (&grid->header, grid->type, grid->width, grid->height);

  for (gsize place = 0; place < meiro_source_grid_area (grid); place++)
    level->cells[place] = cell_at (grid, meanings, place);
  if (!as_lines)
    meiro_resizing_follow (level, grid->header.size, notes);
  return as_lines ? meiro_guesser ()->reduce_line_map (level, error) : g_steal_pointer (&level);
}

char *
meiro_import_advise (const MeiroSourceGrid *grid, gboolean as_lines)
{
  as_lines = (as_lines && grid->kind == MEIRO_KEYS_COLOURS) || meiro_guesser ()->is_line_map (grid);

  g_autoptr (MeiroLegend) guess = meiro_guesser ()->guess (grid, as_lines);
  g_autofree char *text = meiro_legend_to_text (guess);
  g_autofree char *printable = meiro_string_printable (text);
  g_autofree char *quoted = g_shell_quote (printable);
  GString *advice = g_string_new (NULL);

  if (grid->caveat != NULL)
    g_string_append_printf (advice, "%s\n", grid->caveat);
  g_string_append_printf (advice, "%s\n", _ ("It holds:"));
  for (guint i = 0; i < MIN (grid->representatives->len, MAX_KEYS_LISTED); i++)
    {
      const MeiroKey *key = meiro_source_grid_representative (grid, i);
      g_autofree char *excerpt = meiro_string_excerpt (key->label);

      g_string_append_printf (advice, grid->kind == MEIRO_KEYS_CHARACTERS ? "%8d × '%s'\n" : "%8d × %s\n",
                              key->group_count, excerpt);
    }
  if (grid->representatives->len > MAX_KEYS_LISTED)
    g_string_append (advice, "       …\n");
  g_string_append_printf (advice, "%s\n  %s--legend %s", _ ("Our guess, which --legend guess accepts, is:"),
                          as_lines ? "--lines " : "", quoted);
  return g_string_free (advice, FALSE);
}
