#include "editor/panels/ghosts/late-scrollbar.h"

static gboolean
copy_adjustment (gpointer scrollbar)
{
  GtkAdjustment *own = gtk_scrollbar_get_adjustment (scrollbar);
  GtkAdjustment *followed = g_object_get_data (scrollbar, "followed");
  double page = gtk_adjustment_get_page_size (followed);

  g_object_set_data (scrollbar, "is-copying", scrollbar);
  gtk_adjustment_configure (own, gtk_adjustment_get_value (followed), 0, gtk_adjustment_get_upper (followed),
                            gtk_adjustment_get_step_increment (followed),
                            gtk_adjustment_get_page_increment (followed), page);
  g_object_set_data (scrollbar, "is-copying", NULL);
  gtk_widget_set_opacity (scrollbar, gtk_adjustment_get_upper (followed) > page);
  return G_SOURCE_REMOVE;
}

static void
copy_adjustment_soon (GtkWidget *scrollbar)
{
  g_idle_add_full (G_PRIORITY_HIGH_IDLE, copy_adjustment, g_object_ref (scrollbar), g_object_unref);
}

static void
on_moved (GObject *scrollbar, GtkAdjustment *own)
{
  if (g_object_get_data (scrollbar, "is-copying") == NULL)
    gtk_adjustment_set_value (g_object_get_data (scrollbar, "followed"), gtk_adjustment_get_value (own));
}

GtkWidget *
meiro_late_scrollbar_new (GtkAdjustment *followed)
{
  GtkWidget *scrollbar =
      g_object_new (GTK_TYPE_SCROLLBAR, "orientation", GTK_ORIENTATION_VERTICAL, "opacity", 0.0, NULL);
  GtkAdjustment *own = gtk_adjustment_new (0, 0, 0, 0, 0, 0);

  gtk_scrollbar_set_adjustment (GTK_SCROLLBAR (scrollbar), own);
  g_object_set_data_full (G_OBJECT (scrollbar), "followed", g_object_ref (followed), g_object_unref);
  g_signal_connect_object (followed, "changed", G_CALLBACK (copy_adjustment_soon), scrollbar,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (followed, "value-changed", G_CALLBACK (copy_adjustment_soon), scrollbar,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (own, "value-changed", G_CALLBACK (on_moved), scrollbar, G_CONNECT_SWAPPED);
  return scrollbar;
}
