#include "core/formats/legend/imported-legend.h"

#include "core/level/layer.h"
#include "core/level/settings.h"

#define LEGEND_KEY "legend"
#define QUOTED_KEY "quoted"

const MeiroLayer *
meiro_imported_keys_layer (void)
{
  static char names[G_MAXUINT8 + 1][sizeof "key-255"];
  static MeiroCellKind kinds[G_MAXUINT8 + 1];
  static const MeiroLevelType type = { .cells = kinds, .n_cells = G_N_ELEMENTS (kinds) };
  static const MeiroLayer layer = { MEIRO_GROUP_IMPORTED, .type = &type };
  static gsize is_filled;

  if (g_once_init_enter (&is_filled))
    {
      for (int i = 0; i < type.n_cells; i++)
        {
          g_snprintf (names[i], sizeof names[i], "key-%d", i);
          kinds[i].name = names[i];
        }
      g_once_init_leave (&is_filled, TRUE);
    }
  return &layer;
}

void
meiro_imported_legend_store (MeiroLevel *level, const MeiroLegend *legend, MeiroQuoting quoting,
                             const MeiroLevel *numbers)
{
  g_autofree char *text = meiro_legend_to_text (legend);

  meiro_imported_legend_remove (level);
  meiro_settings_put (meiro_settings_edit (level), MEIRO_GROUP_IMPORTED, LEGEND_KEY, text);
  if (quoting != MEIRO_QUOTING_UNKNOWN)
    g_key_file_set_boolean (meiro_settings_edit (level), MEIRO_GROUP_IMPORTED, QUOTED_KEY,
                            quoting == MEIRO_QUOTING_QUOTED);
  if (numbers != NULL)
    meiro_layer_store_other (level, meiro_imported_keys_layer (), numbers);
}

MeiroLegend *
meiro_imported_legend_read (const MeiroLevel *level)
{
  g_autofree char *text = g_key_file_get_string (level->settings, MEIRO_GROUP_IMPORTED, LEGEND_KEY, NULL);

  return text != NULL ? meiro_legend_parse (text, NULL) : NULL;
}

MeiroQuoting
meiro_imported_legend_get_quoting (const MeiroLevel *level)
{
  if (!g_key_file_has_key (level->settings, MEIRO_GROUP_IMPORTED, QUOTED_KEY, NULL))
    return MEIRO_QUOTING_UNKNOWN;
  return g_key_file_get_boolean (level->settings, MEIRO_GROUP_IMPORTED, QUOTED_KEY, NULL)
             ? MEIRO_QUOTING_QUOTED
             : MEIRO_QUOTING_BARE;
}

void
meiro_imported_legend_keep_keys (MeiroLevel *level, const MeiroLevel *before)
{
  g_autoptr (MeiroLegend) legend = meiro_imported_legend_read (level);
  g_autoptr (MeiroLevel) numbers = meiro_layer_read_other (level, meiro_imported_keys_layer ());
  guint index;

  if (legend == NULL)
    return;
  for (gsize i = 0; i < meiro_level_area (level); i++)
    if (level->cells[i] != before->cells[i] && numbers->cells[i] == 0
        && before->cells[i] != level->type->blank
        && g_ptr_array_find_with_equal_func (legend->cells, level->type->cells[before->cells[i]].name,
                                             g_str_equal, &index)
        && index < G_MAXUINT8)
      numbers->cells[i] = index + 1;
  meiro_layer_store_other (level, meiro_imported_keys_layer (), numbers);
}

void
meiro_imported_legend_remove (MeiroLevel *level)
{
  if (!g_key_file_has_key (level->settings, MEIRO_GROUP_IMPORTED, LEGEND_KEY, NULL))
    return;

  g_autoptr (MeiroLevel) none =
      meiro_level_new (meiro_imported_keys_layer ()->type, level->width, level->height);

  meiro_layer_store_other (level, meiro_imported_keys_layer (), none);
  meiro_settings_prune (meiro_settings_edit (level), MEIRO_GROUP_IMPORTED, QUOTED_KEY);
  meiro_settings_prune (meiro_settings_edit (level), MEIRO_GROUP_IMPORTED, LEGEND_KEY);
}

gboolean
meiro_legend_is_of_colours (const MeiroLegend *legend)
{
  for (guint i = 0; i < legend->keys->len; i++)
    if (!meiro_legend_parse_colour (legend->keys->pdata[i], &(guint32){ 0 }))
      return FALSE;
  return TRUE;
}

GPtrArray *
meiro_imported_legend_list_keys (const MeiroLevel *original, const MeiroLevel *reduced,
                                 const char *const *keys)
{
  g_autoptr (MeiroLegend) legend = meiro_imported_legend_read (original);
  g_autoptr (MeiroLevel) numbers = meiro_layer_read_other (original, meiro_imported_keys_layer ());
  GPtrArray *list = g_ptr_array_new_full (meiro_level_area (reduced), g_free);

  for (gsize i = 0; i < meiro_level_area (reduced); i++)
    {
      const char *kind = reduced->type->cells[reduced->cells[i]].name;
      const char *key = keys[reduced->cells[i]];
      guint index = numbers->cells[i] - 1U;

      if (legend != NULL && index < legend->keys->len
          && g_strcmp0 (meiro_legend_key_for (legend, kind), key) == 0
          && (g_str_equal (legend->cells->pdata[index], kind)
              || meiro_legend_key_for (legend, original->type->cells[original->cells[i]].name) == NULL))
        key = legend->keys->pdata[index];
      g_ptr_array_add (list, g_strdup (key));
    }
  return list;
}
