#include "editor/panels/death-list.h"

#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

/* Of the run-up to a death, in seconds or turns. */
#define LEAD 3

typedef struct
{
  MeiroDocument *document;
  MeiroLab *lab;
  MeiroWatchFunc watch;
  gpointer data;
  GtkWidget *rows[MEIRO_MAX_DEATH_SPOTS];
} DeathList;

/* While the bots play again the old rows stay, greyed, so that the panel does not jump. */
static void
update (GtkWidget *box)
{
  const DeathList *list = g_object_get_data (G_OBJECT (box), "list");
  const MeiroOutcome *outcome = meiro_lab_get_outcome (list->lab, MEIRO_EXPERIMENT_BATCH);

  gtk_widget_set_sensitive (box, outcome != NULL);
  if (outcome == NULL)
    return;
  gtk_widget_set_visible (box, outcome->n_spots > 0);
  for (int i = 0; i < MEIRO_MAX_DEATH_SPOTS; i++)
    {
      gtk_widget_set_visible (list->rows[i], i < outcome->n_spots);
      if (i >= outcome->n_spots)
        continue;

      double n_games = (double) meiro_report_get_heat_map (outcome->report, MEIRO_HEAT_DEATHS).n_games;
      g_autofree char *name =
          meiro_death_spot_name (&outcome->spots[i], meiro_document_get_level (list->document));
      g_autofree char *share =
          g_strdup_printf (_ ("%.0f %%"), MAX (100 * (double) outcome->spots[i].n_deaths / n_games, 1));

      meiro_figure_button_update (list->rows[i], name, share);
    }
}

static void
on_clicked (DeathList *list, GtkWidget *row)
{
  const MeiroOutcome *outcome = meiro_lab_get_outcome (list->lab, MEIRO_EXPERIMENT_BATCH);
  int lead =
      meiro_lab_get_game (list->lab)->rules->turns != NULL ? LEAD : (int) (LEAD / meiro_ticks_to_seconds (1));

  for (int i = 0; outcome != NULL && i < outcome->n_spots; i++)
    if (row == list->rows[i])
      list->watch (list->data, outcome->deaths[i], MAX (outcome->death_ticks[i] - lead, 0));
}

GtkWidget *
meiro_death_list_new (MeiroDocument *document, MeiroLab *lab, MeiroWatchFunc watch, gpointer data)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, "visible",
                              FALSE, NULL);
  DeathList *list = g_memdup2 (&(DeathList){ document, lab, watch, data }, sizeof *list);
  GtkWidget *caption = meiro_wrapping_label_new (_ ("Watch where most games end"));

  gtk_widget_set_css_classes (caption, (const char *[]){ "caption", "dim-label", NULL });
  gtk_box_append (box, caption);
  for (int i = 0; i < MEIRO_MAX_DEATH_SPOTS; i++)
    {
      list->rows[i] = meiro_figure_button_new ();
      gtk_box_append (box, list->rows[i]);
      g_signal_connect_swapped (list->rows[i], "clicked", G_CALLBACK (on_clicked), list);
    }
  g_object_set_data_full (G_OBJECT (box), "list", list, g_free);
  g_signal_connect_object (lab, "changed", G_CALLBACK (update), box, G_CONNECT_SWAPPED);
  return GTK_WIDGET (box);
}
