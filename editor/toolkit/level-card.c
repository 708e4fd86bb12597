#include "editor/toolkit/level-card.h"

#include "editor/toolkit/thumbnail.h"
#include "editor/toolkit/widgets.h"

#define PICTURE_SIZE ((MeiroPoint){ 124, 84 })

struct _MeiroLevelCard
{
  GtkBox parent_instance;

  GtkListItem *item;
  MeiroThumbnail *thumbnail;
  GtkLabel *name;
  GtkWidget *status;
  GtkImage *icon;
  GtkLabel *text;
};

G_DEFINE_FINAL_TYPE (MeiroLevelCard, meiro_level_card, GTK_TYPE_BOX)

/* What a list view keeps, to fill its cards. */
typedef struct
{
  MeiroCardFunc fill;
  gpointer owner;
  GtkStringList *places; /* An item for each level. A card goes by its position alone. */
} Source;

static Source *
source_of (gpointer list)
{
  return g_object_get_data (list, "source");
}

/* GTK binds some two hundred cards, and maps only those in view. */
static void
fill (MeiroLevelCard *self)
{
  GtkWidget *list = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_LIST_VIEW);

  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && self->item != NULL
      && gtk_list_item_get_position (self->item) != GTK_INVALID_LIST_POSITION)
    source_of (list)->fill (source_of (list)->owner, self);
}

static void
meiro_level_card_class_init (MeiroLevelCardClass *class)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "levelcard");
}

static GtkLabel *
label_new (void)
{
  return g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, "hexpand",
                       TRUE, "xalign", 0.0F, "css-classes", (const char *[]){ "caption", NULL }, NULL);
}

static void
meiro_level_card_init (MeiroLevelCard *self)
{
  self->thumbnail = MEIRO_THUMBNAIL (meiro_thumbnail_new (PICTURE_SIZE));
  self->name = label_new ();
  self->status = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  self->icon = g_object_new (GTK_TYPE_IMAGE, "pixel-size", 12, "accessible-role",
                             GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  self->text = label_new ();
  gtk_box_append (GTK_BOX (self->status), GTK_WIDGET (self->icon));
  gtk_box_append (GTK_BOX (self->status), GTK_WIDGET (self->text));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->thumbnail));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->name));
  gtk_box_append (GTK_BOX (self), self->status);
  g_signal_connect (self, "map", G_CALLBACK (fill), NULL);
}

void
meiro_level_card_show (MeiroLevelCard *self, const MeiroLevel *level, const char *name,
                       const MeiroCardStatus *status)
{
  g_autofree char *whole = g_strdup_printf ("%s\n%s", name, status->description);

  meiro_thumbnail_set_level (self->thumbnail, level);
  if (g_strcmp0 (whole, gtk_widget_get_tooltip_text (GTK_WIDGET (self))) == 0)
    return;
  gtk_label_set_text (self->name, name);
  gtk_label_set_text (self->text, status->text);
  g_object_set (self->icon, "icon-name", status->icon, "visible", status->icon != NULL, NULL);
  gtk_widget_set_css_classes (self->status, (const char *[]){ status->style, NULL });
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), whole);
  meiro_widget_set_label (gtk_widget_get_parent (GTK_WIDGET (self)), whole);
}

guint
meiro_level_card_get_index (MeiroLevelCard *self)
{
  return gtk_list_item_get_position (self->item);
}

static void
on_setup (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (MEIRO_TYPE_LEVEL_CARD, "orientation", GTK_ORIENTATION_VERTICAL,
                                               "spacing", 1, "hexpand", FALSE, NULL));
}

static void
on_bind (GtkListItemFactory *factory, GtkListItem *item)
{
  MeiroLevelCard *card = MEIRO_LEVEL_CARD (gtk_list_item_get_child (item));

  card->item = item;
  fill (card);
}

static void
on_unbind (GtkListItemFactory *factory, GtkListItem *item)
{
  MeiroLevelCard *card = MEIRO_LEVEL_CARD (gtk_list_item_get_child (item));

  card->item = NULL;
  meiro_thumbnail_set_level (card->thumbnail, NULL);
}

void
meiro_card_list_set_up (GtkListView *list, GType selection_type, MeiroCardFunc fill_card, gpointer owner)
{
  g_autoptr (GtkStringList) places = gtk_string_list_new (NULL);
  Source source = { fill_card, owner, places };
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkSelectionModel) selection = g_object_new (selection_type, "model", places, NULL);

  g_object_set_data_full (G_OBJECT (list), "source", g_memdup2 (&source, sizeof source), g_free);
  g_signal_connect (factory, "setup", G_CALLBACK (on_setup), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (on_bind), NULL);
  g_signal_connect (factory, "unbind", G_CALLBACK (on_unbind), NULL);
  gtk_list_view_set_factory (list, factory);
  gtk_list_view_set_model (list, selection);
  gtk_widget_add_css_class (GTK_WIDGET (list), "levels");
}

void
meiro_card_list_refresh (GtkListView *list, guint n_levels)
{
  GtkStringList *places = source_of (list)->places;
  guint n_kept = MIN (n_levels, g_list_model_get_n_items (G_LIST_MODEL (places)));
  g_autofree const char **added = g_new0 (const char *, n_levels - n_kept + 1);

  for (guint i = 0; i < n_levels - n_kept; i++)
    added[i] = "";
  gtk_string_list_splice (places, n_kept, g_list_model_get_n_items (G_LIST_MODEL (places)) - n_kept, added);
  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (list)); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    if (MEIRO_IS_LEVEL_CARD (gtk_widget_get_first_child (row)))
      fill (MEIRO_LEVEL_CARD (gtk_widget_get_first_child (row)));
}
