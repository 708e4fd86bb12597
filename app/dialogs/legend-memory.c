#include "app/dialogs/legend-memory.h"

#include "core/formats/legend/import.h"
#include "core/level/game-module.h"

#define KEY "legends"
#define EXPORT_KEY "export-legends"
#define MAX_LEGENDS 50

void
meiro_legend_remember (GSettings *preferences, const MeiroLegend *legend, gboolean as_lines)
{
  g_autoptr (GVariant) earlier = g_settings_get_value (preferences, KEY);
  g_autofree char *text = meiro_legend_to_text (legend);
  GVariantBuilder all;

  g_variant_builder_init (&all, g_variant_get_type (earlier));
  g_variant_builder_add (&all, "(sb)", text, as_lines);
  for (gsize i = 0; i < MIN (g_variant_n_children (earlier), MAX_LEGENDS - 1); i++)
    {
      const char *other;

      g_variant_get_child (earlier, i, "(&sb)", &other, &as_lines);
      if (!g_str_equal (other, text))
        g_variant_builder_add (&all, "(sb)", other, as_lines);
    }
  g_settings_set_value (preferences, KEY, g_variant_builder_end (&all));
}

static gboolean
names_every_key (const MeiroLegend *legend, const MeiroSourceGrid *grid)
{
  for (guint i = 0; i < grid->representatives->len; i++)
    if (meiro_import_look_up (grid, legend, meiro_source_grid_representative (grid, i)) == MEIRO_UNKNOWN)
      return FALSE;
  return TRUE;
}

/* Black, white and blue are in most maps, so a legend with more keys may be for quite another game. */
static gboolean
agrees_on_walls (const MeiroLegend *legend, const MeiroLegend *guess, const MeiroSourceGrid *grid)
{
  const char *name = meiro_game_of_type (grid->type)->formats->wall;
  int wall = name != NULL ? meiro_cell_named (grid->type, name) : MEIRO_NO_CELL;

  for (guint i = 0; i < grid->representatives->len; i++)
    if ((meiro_import_look_up (grid, legend, meiro_source_grid_representative (grid, i)) == wall)
        != (meiro_import_look_up (grid, guess, meiro_source_grid_representative (grid, i)) == wall))
      return FALSE;
  return TRUE;
}

MeiroLegend *
meiro_legend_recall (GSettings *preferences, const MeiroSourceGrid *grid, const MeiroLegend *guess,
                     gboolean *as_lines)
{
  g_autoptr (GVariant) all = g_settings_get_value (preferences, KEY);
  g_autoptr (MeiroLegend) wider = NULL;

  for (gsize i = 0; i < g_variant_n_children (all); i++)
    {
      const char *text;
      gboolean was_for_lines;

      g_variant_get_child (all, i, "(&sb)", &text, &was_for_lines);

      g_autoptr (MeiroLegend) legend = meiro_legend_parse (text, NULL);

      if (legend == NULL || !names_every_key (legend, grid))
        continue;
      if (legend->keys->len == grid->representatives->len)
        {
          *as_lines = was_for_lines;
          return g_steal_pointer (&legend);
        }
      if (wider == NULL && was_for_lines == *as_lines && agrees_on_walls (legend, guess, grid))
        wider = g_steal_pointer (&legend);
    }
  return g_steal_pointer (&wider);
}

static char *
name_export (const MeiroFormat *format, const MeiroLevelType *type)
{
  return g_strjoin (".", type->name, meiro_format_get_name (format), NULL);
}

void
meiro_export_keys_remember (GSettings *preferences, const MeiroFormat *format, const MeiroLevelType *type,
                            const char *const *keys)
{
  g_autoptr (GVariant) earlier = g_settings_get_value (preferences, EXPORT_KEY);
  g_autoptr (GVariantDict) all = g_variant_dict_new (earlier);
  g_autofree char *name = name_export (format, type);
  GVariantBuilder by_cell;

  g_variant_builder_init (&by_cell, G_VARIANT_TYPE ("a{ss}"));
  for (int cell = 0; cell < type->n_cells; cell++)
    g_variant_builder_add (&by_cell, "{ss}", type->cells[cell].name, keys[cell]);
  g_variant_dict_insert_value (all, name, g_variant_builder_end (&by_cell));
  g_settings_set_value (preferences, EXPORT_KEY, g_variant_dict_end (all));
}

char *
meiro_export_key_recall (GSettings *preferences, const MeiroFormat *format, const MeiroLevelType *type,
                         int cell)
{
  g_autoptr (GVariant) all = g_settings_get_value (preferences, EXPORT_KEY);
  g_autofree char *name = name_export (format, type);
  g_autoptr (GVariant) by_cell = g_variant_lookup_value (all, name, G_VARIANT_TYPE ("a{ss}"));
  char *key = NULL;

  if (by_cell != NULL)
    g_variant_lookup (by_cell, type->cells[cell].name, "s", &key);
  return key;
}
