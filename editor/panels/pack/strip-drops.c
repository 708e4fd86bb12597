#include "editor/panels/pack/strip-drops.h"

#include "editor/model/pack/pack-edits.h"
#include "editor/toolkit/level-card.h"
#include "editor/toolkit/widgets.h"

/* Within this many pixels of an end of the list, a drag scrolls it. */
#define EDGE_PIXELS 36
#define SCROLL_PIXELS 12

typedef struct
{
  GtkWidget *list;
  MeiroDocument *document;
  MeiroFilesDroppedFunc on_files;
  gpointer owner;
  double along; /* Where the pointer is, along the list. */
  guint scroll_callback;
} Drops;

static gboolean
is_upright (const Drops *drops)
{
  return gtk_orientable_get_orientation (GTK_ORIENTABLE (drops->list)) == GTK_ORIENTATION_VERTICAL;
}

/* NULL for a row that is out of view. */
static MeiroLevelCard *
card_of (GtkWidget *row)
{
  GtkWidget *card = gtk_widget_get_first_child (row);

  return MEIRO_IS_LEVEL_CARD (card) && gtk_widget_get_mapped (card) ? MEIRO_LEVEL_CARD (card) : NULL;
}

/* The index of the level that a drop would go before. */
static guint
find_gap (const Drops *drops)
{
  guint gap = 0;

  for (GtkWidget *row = gtk_widget_get_first_child (drops->list); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    {
      graphene_rect_t bounds;
      graphene_point_t middle;

      if (card_of (row) == NULL || !gtk_widget_compute_bounds (row, drops->list, &bounds))
        continue;
      graphene_rect_get_center (&bounds, &middle);
      if (drops->along < (is_upright (drops) ? middle.y : middle.x))
        return meiro_level_card_get_index (card_of (row));
      gap = meiro_level_card_get_index (card_of (row)) + 1;
    }
  return gap;
}

static void
mark_gap (const Drops *drops, gboolean is_marked)
{
  guint gap = find_gap (drops);

  for (GtkWidget *row = gtk_widget_get_first_child (drops->list); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    {
      gint64 index =
          is_marked && card_of (row) != NULL ? meiro_level_card_get_index (card_of (row)) : G_MAXUINT;

      meiro_widget_set_css_class (row, "after-gap", index == gap);
      meiro_widget_set_css_class (row, "before-gap", index + 1 == gap);
    }
}

static gboolean
on_frame (GtkWidget *list, GdkFrameClock *clock, gpointer data)
{
  Drops *drops = data;
  GtkAdjustment *scroll = (is_upright (drops) ? gtk_scrollable_get_vadjustment
                                              : gtk_scrollable_get_hadjustment) (GTK_SCROLLABLE (list));
  int way =
      (drops->along > gtk_adjustment_get_page_size (scroll) - EDGE_PIXELS) - (drops->along < EDGE_PIXELS);

  gtk_adjustment_set_value (scroll, gtk_adjustment_get_value (scroll) + way * SCROLL_PIXELS);
  mark_gap (drops, TRUE);
  return G_SOURCE_CONTINUE;
}

static GdkDragAction
on_motion (GtkDropTarget *target, double x, double y, Drops *drops)
{
  drops->along = is_upright (drops) ? y : x;
  if (drops->scroll_callback == 0)
    drops->scroll_callback = gtk_widget_add_tick_callback (drops->list, on_frame, drops, NULL);
  return GDK_ACTION_COPY;
}

static void
on_leave (GtkDropTarget *target, Drops *drops)
{
  if (drops->scroll_callback != 0)
    gtk_widget_remove_tick_callback (drops->list, drops->scroll_callback);
  drops->scroll_callback = 0;
  mark_gap (drops, FALSE);
}

static gboolean
on_drop (GtkDropTarget *target, const GValue *value, double x, double y, Drops *drops)
{
  drops->along = is_upright (drops) ? y : x;

  guint gap = find_gap (drops);

  on_leave (target, drops);
  if (G_VALUE_HOLDS_UINT (value))
    meiro_pack_edit_move (drops->document, g_value_get_uint (value), gap - (gap > g_value_get_uint (value)));
  else
    drops->on_files (drops->owner, g_value_get_boxed (value), gap);
  return TRUE;
}

static GdkContentProvider *
on_prepare (GtkDragSource *source, double x, double y, GtkWidget *list)
{
  GtkWidget *picked = gtk_widget_pick (list, x, y, GTK_PICK_DEFAULT);
  GtkWidget *card = picked != NULL ? gtk_widget_get_ancestor (picked, MEIRO_TYPE_LEVEL_CARD) : NULL;

  if (card == NULL)
    return NULL;

  g_autoptr (GdkPaintable) live = gtk_widget_paintable_new (gtk_widget_get_first_child (card));
  g_autoptr (GdkPaintable) picture = gdk_paintable_get_current_image (live);

  gtk_drag_source_set_icon (source, picture, 0, 0);
  return gdk_content_provider_new_typed (G_TYPE_UINT, meiro_level_card_get_index (MEIRO_LEVEL_CARD (card)));
}

void
meiro_strip_drops_set_up (GtkListView *list, MeiroDocument *document, MeiroFilesDroppedFunc on_files,
                          gpointer owner)
{
  Drops *drops = g_memdup2 (&(Drops){ GTK_WIDGET (list), document, on_files, owner }, sizeof (Drops));
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);
  GtkDragSource *source = gtk_drag_source_new ();

  g_object_set_data_full (G_OBJECT (list), "drops", drops, g_free);
  gtk_drop_target_set_gtypes (target, (GType[]){ G_TYPE_UINT, GDK_TYPE_FILE_LIST }, 2);
  g_signal_connect (target, "motion", G_CALLBACK (on_motion), drops);
  g_signal_connect (target, "leave", G_CALLBACK (on_leave), drops);
  g_signal_connect (target, "drop", G_CALLBACK (on_drop), drops);
  g_signal_connect (source, "prepare", G_CALLBACK (on_prepare), list);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (source), GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (list), GTK_EVENT_CONTROLLER (target));
  gtk_widget_add_controller (GTK_WIDGET (list), GTK_EVENT_CONTROLLER (source));
}
