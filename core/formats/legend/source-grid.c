#include "core/formats/legend/source-grid.h"

#include "core/base/error.h"
#include "core/base/string-utils.h"

#include <glib/gi18n.h>

#define LONGEST_OMISSIONS 500
#define AS_EMOJI "\uFE0F"
#define AS_TEXT "\uFE0E"

static void
clear_key (gpointer data)
{
  MeiroKey *key = data;

  g_free (key->label);
  g_free (key->hint);
  g_strfreev (key->names);
}

MeiroSourceGrid *
meiro_source_grid_new (MeiroKeyKind kind, const MeiroLevelType *type)
{
  MeiroSourceGrid *grid = g_atomic_rc_box_new (MeiroSourceGrid);

  *grid = (MeiroSourceGrid){ kind,
                             type,
                             .layers = g_ptr_array_new_with_free_func (g_free),
                             .keys = g_array_new (FALSE, FALSE, sizeof (MeiroKey)),
                             .representatives = g_array_new (FALSE, FALSE, sizeof (int)),
                             .index = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  g_array_set_clear_func (grid->keys, clear_key);
  return grid;
}

MeiroSourceGrid *
meiro_source_grid_ref (MeiroSourceGrid *grid)
{
  return g_atomic_rc_box_acquire (grid);
}

static void
clear_grid (gpointer data)
{
  MeiroSourceGrid *grid = data;

  meiro_header_clear (&grid->header);
  g_ptr_array_unref (grid->layers);
  g_array_unref (grid->keys);
  g_array_unref (grid->representatives);
  g_hash_table_unref (grid->index);
  g_clear_pointer (&grid->parts, g_ptr_array_unref);
  g_clear_object (&grid->photo);
  g_free (grid->caveat);
  g_free (grid->omissions);
}

void
meiro_source_grid_unref (MeiroSourceGrid *grid)
{
  g_atomic_rc_box_release_full (grid, clear_grid);
}

guint16 *
meiro_source_grid_add_layer (MeiroSourceGrid *grid)
{
  guint16 *layer = g_new0 (guint16, meiro_source_grid_area (grid));

  g_ptr_array_add (grid->layers, layer);
  return layer;
}

int
meiro_source_grid_find_key (const MeiroSourceGrid *grid, const char *name)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (grid->index, name)) - 1;
}

int
meiro_source_grid_add_key (MeiroSourceGrid *grid, const char *name, int cell, GError **error)
{
  int index = meiro_source_grid_find_key (grid, name);

  if (index >= 0)
    return index;
  if (grid->keys->len == MEIRO_MAX_KEYS)
    {
      g_set_error (error, MEIRO_ERROR, MEIRO_ERROR_TOO_LARGE,
                   _ ("The map has more than the limit of %d different characters or tiles."),
                   MEIRO_MAX_KEYS);
      return -1;
    }

  MeiroKey key = { g_strdup (name), g_strdupv ((char *[]){ (char *) name, NULL }), .cell = cell };

  g_array_append_val (grid->keys, key);
  g_hash_table_insert (grid->index, g_strdup (name), GUINT_TO_POINTER (grid->keys->len));
  return (int) grid->keys->len - 1;
}

int
meiro_source_grid_add_text_key (MeiroSourceGrid *grid, const char *name, GError **error)
{
  g_autoptr (GString) bare = g_string_new (name);

  g_string_replace (bare, AS_EMOJI, "", 0);
  g_string_replace (bare, AS_TEXT, "", 0);

  guint n_keys = grid->keys->len;
  int index = meiro_source_grid_add_key (grid, bare->str, MEIRO_UNKNOWN, error);

  if (grid->keys->len > n_keys && !g_str_is_ascii (name))
    {
      MeiroKey *key = meiro_source_grid_key (grid, index);
      g_autofree char *emoji = g_strconcat (bare->str, AS_EMOJI, NULL);

      g_free (key->label);
      g_strfreev (key->names);
      key->label = g_strdup (name);
      key->names = g_strdupv ((char *[]){ key->label, bare->str, emoji, NULL });
    }
  return index;
}

gboolean
meiro_source_grid_add_part (MeiroSourceGrid *set, MeiroSourceGrid *part, GError **error)
{
  if (set->parts == NULL)
    set->parts = g_ptr_array_new_with_free_func ((GDestroyNotify) meiro_source_grid_unref);
  g_ptr_array_add (set->parts, part);
  set->text_form = part->text_form;
  for (guint i = 0; i < part->keys->len; i++)
    {
      const MeiroKey *key = meiro_source_grid_key (part, i);
      int index = meiro_source_grid_add_text_key (set, key->label, error);

      if (index < 0)
        return FALSE;
      meiro_source_grid_key (set, index)->cell = key->cell;
      meiro_source_grid_key (set, index)->count += key->count;
    }
  return TRUE;
}

int
meiro_source_grid_find_text_key (const MeiroSourceGrid *grid, const MeiroKey *key)
{
  return meiro_source_grid_find_key (grid, key->names[1] != NULL ? key->names[1] : key->names[0]);
}

void
meiro_source_grid_note_omission (MeiroSourceGrid *grid, const char *format, ...)
{
  va_list arguments;

  if (grid->omissions != NULL && strlen (grid->omissions) > LONGEST_OMISSIONS)
    return;
  va_start (arguments, format);

  g_autofree char *line = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  meiro_string_add_line (&grid->omissions, "%s", line);
}

/* The empty tile counts only where every layer is empty. */
static void
count_keys (MeiroSourceGrid *grid)
{
  for (gsize place = 0; place < meiro_source_grid_area (grid); place++)
    {
      gboolean is_bare = TRUE;

      for (guint i = 0; i < grid->layers->len; i++)
        {
          guint16 key = ((guint16 *) grid->layers->pdata[i])[place];

          meiro_source_grid_key (grid, key)->count += key != 0;
          is_bare &= key == 0;
        }
      meiro_source_grid_key (grid, 0)->count += is_bare;
    }
}

static int
compare_counts (gconstpointer a, gconstpointer b, gpointer grid)
{
  const MeiroKey *one = meiro_source_grid_key (grid, *(const int *) a);
  const MeiroKey *other = meiro_source_grid_key (grid, *(const int *) b);

  return MAX (other->count, other->group_count) - MAX (one->count, one->group_count);
}

static int
find_representative (const MeiroSourceGrid *grid, int index)
{
  const MeiroKey *key = meiro_source_grid_key (grid, index);
  int least = meiro_source_grid_tolerance (grid) + 1;

  for (guint i = 0;
       (grid->kind == MEIRO_KEYS_COLOURS || grid->kind == MEIRO_KEYS_TILES) && i < grid->representatives->len;
       i++)
    {
      const MeiroKey *representative = meiro_source_grid_representative (grid, i);
      int distance = grid->kind == MEIRO_KEYS_COLOURS
                         ? meiro_colour_distance (key->colour, representative->colour)
                     : g_str_equal (key->label, representative->label) ? 0
                                                                       : G_MAXINT;

      if (distance < least)
        {
          least = distance;
          index = representative->representative;
        }
    }
  return index;
}

MeiroSourceGrid *
meiro_source_grid_finish (MeiroSourceGrid *grid)
{
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (int));

  count_keys (grid);
  for (int i = 0; i < (int) grid->keys->len; i++)
    g_array_append_val (order, i);
  g_array_sort_with_data (order, compare_counts, grid);
  for (guint i = 0; i < order->len; i++)
    {
      int index = g_array_index (order, int, i);
      MeiroKey *key = meiro_source_grid_key (grid, index);

      key->representative = find_representative (grid, index);
      meiro_source_grid_key (grid, key->representative)->group_count += key->count;
      if (key->representative == index && key->count > 0)
        g_array_append_val (grid->representatives, index);
    }
  g_array_sort_with_data (grid->representatives, compare_counts, grid);
  return grid;
}
