#include "core/formats/legend/chart.h"

#include "core/base/error.h"
#include "core/base/words.h"

#include <glib/gi18n.h>

#define LONGEST_OMISSIONS 500

static void
clear_key (gpointer data)
{
  MeiroKey *key = data;

  g_free (key->label);
  g_free (key->hint);
  g_strfreev (key->names);
}

MeiroChart *
meiro_chart_new (MeiroKeyKind kind, const MeiroLevelType *type)
{
  MeiroChart *chart = g_atomic_rc_box_new (MeiroChart);

  *chart = (MeiroChart){ kind,
                         type,
                         .layers = g_ptr_array_new_with_free_func (g_free),
                         .keys = g_array_new (FALSE, FALSE, sizeof (MeiroKey)),
                         .leaders = g_array_new (FALSE, FALSE, sizeof (int)),
                         .index = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  g_array_set_clear_func (chart->keys, clear_key);
  return chart;
}

MeiroChart *
meiro_chart_ref (MeiroChart *chart)
{
  return g_atomic_rc_box_acquire (chart);
}

static void
clear_chart (gpointer data)
{
  MeiroChart *chart = data;

  meiro_header_clear (&chart->header);
  g_ptr_array_unref (chart->layers);
  g_array_unref (chart->keys);
  g_array_unref (chart->leaders);
  g_hash_table_unref (chart->index);
  g_free (chart->caveat);
  g_free (chart->omissions);
}

void
meiro_chart_unref (MeiroChart *chart)
{
  g_atomic_rc_box_release_full (chart, clear_chart);
}

guint16 *
meiro_chart_add_layer (MeiroChart *chart)
{
  guint16 *layer = g_new0 (guint16, meiro_chart_area (chart));

  g_ptr_array_add (chart->layers, layer);
  return layer;
}

int
meiro_chart_find_key (const MeiroChart *chart, const char *name)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (chart->index, name)) - 1;
}

int
meiro_chart_add_key (MeiroChart *chart, const char *name, int cell, GError **error)
{
  int index = meiro_chart_find_key (chart, name);

  if (index >= 0)
    return index;
  if (chart->keys->len == MEIRO_MAX_KEYS)
    {
      g_set_error (error, MEIRO_ERROR, MEIRO_ERROR_TOO_LARGE,
                   _ ("The map has more than the limit of %d different characters or tiles."),
                   MEIRO_MAX_KEYS);
      return -1;
    }

  MeiroKey key = { g_strdup (name), g_strdupv ((char *[]){ (char *) name, NULL }), .cell = cell };

  g_array_append_val (chart->keys, key);
  g_hash_table_insert (chart->index, g_strdup (name), GUINT_TO_POINTER (chart->keys->len));
  return (int) chart->keys->len - 1;
}

void
meiro_chart_note_omission (MeiroChart *chart, const char *format, ...)
{
  va_list arguments;

  if (chart->omissions != NULL && strlen (chart->omissions) > LONGEST_OMISSIONS)
    return;
  va_start (arguments, format);

  g_autofree char *line = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  meiro_words_add_line (&chart->omissions, "%s", line);
}

int
meiro_colour_distance (guint32 a, guint32 b)
{
  int most = 0;

  if (a == MEIRO_TRANSPARENT || b == MEIRO_TRANSPARENT)
    return a == b ? 0 : 256;
  for (int shift = 0; shift < 24; shift += 8)
    most = MAX (most, ABS ((int) (a >> shift & 0xFF) - (int) (b >> shift & 0xFF)));
  return most;
}

/* The empty tile counts only where every layer is empty. */
static void
count_keys (MeiroChart *chart)
{
  for (gsize place = 0; place < meiro_chart_area (chart); place++)
    {
      gboolean is_bare = TRUE;

      for (guint i = 0; i < chart->layers->len; i++)
        {
          guint16 key = ((guint16 *) chart->layers->pdata[i])[place];

          meiro_chart_key (chart, key)->count += key != 0;
          is_bare &= key == 0;
        }
      meiro_chart_key (chart, 0)->count += is_bare;
    }
}

static int
compare_counts (gconstpointer a, gconstpointer b, gpointer chart)
{
  const MeiroKey *one = meiro_chart_key (chart, *(const int *) a);
  const MeiroKey *other = meiro_chart_key (chart, *(const int *) b);

  return MAX (other->count, other->count_of_like) - MAX (one->count, one->count_of_like);
}

static int
find_leader (const MeiroChart *chart, int index)
{
  const MeiroKey *key = meiro_chart_key (chart, index);
  int least = meiro_chart_tolerance (chart) + 1;

  for (guint i = 0; i < chart->leaders->len; i++)
    {
      const MeiroKey *leader = meiro_chart_leader (chart, i);
      int distance = chart->kind == MEIRO_KEYS_COLOURS ? meiro_colour_distance (key->colour, leader->colour)
                     : g_str_equal (key->label, leader->label) ? 0
                                                               : G_MAXINT;

      if (distance < least)
        {
          least = distance;
          index = leader->leader;
        }
    }
  return index;
}

MeiroChart *
meiro_chart_finish (MeiroChart *chart)
{
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (int));

  count_keys (chart);
  for (int i = 0; i < (int) chart->keys->len; i++)
    g_array_append_val (order, i);
  g_array_sort_with_data (order, compare_counts, chart);
  for (guint i = 0; i < order->len; i++)
    {
      int index = g_array_index (order, int, i);
      MeiroKey *key = meiro_chart_key (chart, index);

      key->leader = find_leader (chart, index);
      meiro_chart_key (chart, key->leader)->count_of_like += key->count;
      if (key->leader == index && key->count > 0)
        g_array_append_val (chart->leaders, index);
    }
  g_array_sort_with_data (chart->leaders, compare_counts, chart);
  return chart;
}
