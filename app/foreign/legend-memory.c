#include "app/foreign/legend-memory.h"

#include "core/formats/legend/import.h"
#include "core/registry/registry.h"

#define KEY "legends"
#define MOST_LEGENDS 50

void
meiro_legend_remember (GSettings *preferences, const MeiroLegend *legend, gboolean as_lines)
{
  g_autoptr (GVariant) earlier = g_settings_get_value (preferences, KEY);
  g_autofree char *text = meiro_legend_to_text (legend);
  GVariantBuilder all;

  g_variant_builder_init (&all, g_variant_get_type (earlier));
  g_variant_builder_add (&all, "(sb)", text, as_lines);
  for (gsize i = 0; i < MIN (g_variant_n_children (earlier), MOST_LEGENDS - 1); i++)
    {
      const char *other;

      g_variant_get_child (earlier, i, "(&sb)", &other, &as_lines);
      if (!g_str_equal (other, text))
        g_variant_builder_add (&all, "(sb)", other, as_lines);
    }
  g_settings_set_value (preferences, KEY, g_variant_builder_end (&all));
}

static gboolean
names_every_key (const MeiroLegend *legend, const MeiroChart *chart)
{
  for (guint i = 0; i < chart->leaders->len; i++)
    if (meiro_import_look_up (chart, legend, meiro_chart_leader (chart, i)) == MEIRO_UNKNOWN)
      return FALSE;
  return TRUE;
}

MeiroLegend *
meiro_legend_recall (GSettings *preferences, const MeiroChart *chart, gboolean *as_lines)
{
  g_autoptr (GVariant) all = g_settings_get_value (preferences, KEY);

  for (gsize i = 0; i < g_variant_n_children (all); i++)
    {
      const char *text;
      gboolean was_for_lines;

      g_variant_get_child (all, i, "(&sb)", &text, &was_for_lines);

      g_autoptr (MeiroLegend) legend = meiro_legend_parse (text, meiro_level_types, NULL);

      if (legend != NULL && names_every_key (legend, chart))
        {
          *as_lines = was_for_lines;
          return g_steal_pointer (&legend);
        }
    }
  return NULL;
}
