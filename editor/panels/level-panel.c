#include "editor/panels/level-panel.h"

#include "core/engine/game-rules.h"
#include "core/level/colours.h"
#include "editor/panels/colour-buttons.h"
#include "editor/panels/setting-row.h"
#include "editor/panels/twist-row.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

/* A game that has themes keeps its single colours out of the way. */
static void
add_colours (GtkBox *panel, MeiroDocument *document, const MeiroLevelType *type)
{
  GtkBox *box = panel;

  if (type->themes != NULL)
    {
      box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, "margin-top",
                          6, NULL);

      GtkWidget *expander = g_object_new (GTK_TYPE_EXPANDER, "label", _ ("Colours"), "child", box, NULL);

      /* GTK's Tab would go into the folded rows, which are then in no window. */
      g_object_bind_property (expander, "expanded", box, "visible", G_BINDING_SYNC_CREATE);
      meiro_widget_set_label (expander, _ ("Colours"));
      gtk_box_append (panel, meiro_colour_themes_new (document));
      gtk_box_append (panel, expander);
    }
  for (int role = 0; role < MEIRO_N_COLOURS && meiro_colour_setting (type, role) != NULL; role++)
    {
      gtk_box_append (box, meiro_setting_row_new (document, meiro_colour_setting (type, role)));
      if (role == MEIRO_COLOUR_MAIN)
        gtk_box_append (box, meiro_colour_presets_new (document));
    }
}

GtkWidget *
meiro_level_panel_new (MeiroDocument *document, GCallback on_author, gpointer listener)
{
  const MeiroLevelType *type = meiro_document_get_level (document)->type;
  const MeiroTwistDials *twist_dials = meiro_game_of_type (type)->rules->twist_dials;
  GtkBox *panel = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10, NULL);
  GtkWidget *author = meiro_setting_row_new (document, &meiro_common_settings[MEIRO_AUTHOR]);

  gtk_widget_add_css_class (GTK_WIDGET (panel), "settings");
  gtk_box_append (panel, meiro_setting_row_new (document, &meiro_common_settings[MEIRO_TITLE]));
  gtk_box_append (panel, author);
  g_signal_connect_object (author, "edited", on_author, listener, G_CONNECT_SWAPPED);
  add_colours (panel, document, type);
  gtk_box_append (panel, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));

  for (const MeiroSetting *rule = type->rules; rule < type->rules + type->n_rules; rule++)
    if (rule->label != NULL && !g_str_equal (rule->key, MEIRO_TWIST_KEY))
      gtk_box_append (panel, meiro_setting_row_new (document, rule));
  if (type->has_difficulty)
    gtk_box_append (panel, meiro_setting_row_new (document, &meiro_difficulty_rule));
  if (twist_dials != NULL)
    gtk_box_append (panel, meiro_twist_row_new (document, twist_dials->dials));
  return GTK_WIDGET (panel);
}
