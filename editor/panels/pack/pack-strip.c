#include "editor/panels/pack/pack-strip.h"

#include "config.h"
#include "core/level/settings.h"
#include "editor/model/pack/pack-edits.h"
#include "editor/panels/pack/difficulty-curve.h"
#include "editor/panels/pack/pack-details.h"
#include "editor/panels/pack/strip-drops.h"
#include "editor/toolkit/compat.h"
#include "editor/toolkit/level-card.h"
#include "editor/toolkit/toast.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

struct _MeiroPackStrip
{
  GtkBox parent_instance;

  MeiroDocument *document;
  MeiroPackLab *lab;
  guint revision; /* Of the document, when it was last shown. */
  gboolean busy;  /* Set while the list's selection follows the document. */

  GtkMenuButton *details_button;
  GtkLabel *title;
  AdwBin *curve_slot;
  GtkWidget *ordering;
  GtkProgressBar *progress;
  GtkScrolledWindow *scroller;
  GtkListView *list;
  GtkMenuButton *menu_button;
};

G_DEFINE_FINAL_TYPE (MeiroPackStrip, meiro_pack_strip, GTK_TYPE_BOX)

static guint files_dropped_signal;
static guint activated_signal;

static void
fill_card (gpointer data, MeiroLevelCard *card)
{
  MeiroPackStrip *self = data;
  const MeiroPackFile *pack = meiro_document_get_pack (self->document);
  guint index = meiro_level_card_get_index (card);

  if (pack == NULL || index >= pack->entries->len)
    return;

  const MeiroPackEntry *entry = meiro_pack_file_get (pack, index);
  MeiroLevelResults results = meiro_pack_lab_get_results (self->lab, index);
  g_autofree char *name = meiro_level_name_at (entry->level, index);
  g_autofree char *errors =
      g_strdup_printf (ngettext ("%u error", "%u errors", results.n_errors), results.n_errors);
  g_autofree char *rating = g_strdup_printf (_ ("Difficulty %.1f"), results.rating);
  const char *verdict = results.is_solved ? _ ("The solver clears it") : _ ("The solver has found no way");
  g_autofree char *both = g_strjoin (" · ", verdict, results.rating > 0 ? rating : NULL, NULL);
  MeiroCardStatus status = { results.is_solved ? "object-select-symbolic" : "dialog-warning-symbolic",
                             results.rating > 0  ? rating
                             : results.is_solved ? _ ("Solved")
                                                 : _ ("Not solved"),
                             results.is_solved ? "success" : "warning", both };

  if (entry->level == NULL)
    status = (MeiroCardStatus){ "dialog-error-symbolic", _ ("Damaged"), "error",
                                _ ("It cannot be read, and is kept as it is") };
  else if (results.n_errors > 0)
    status = (MeiroCardStatus){ "dialog-error-symbolic", errors, "error", errors };
  else if (results.knows < MEIRO_KNOWS_SOLUTION)
    status = (MeiroCardStatus){ NULL, _ ("Searching…"), "dim-label", _ ("Searching…") };
  meiro_level_card_show (card, entry->level, name, &status);
}

static void
refresh (MeiroPackStrip *self)
{
  const MeiroPackFile *pack = meiro_document_get_pack (self->document);
  double progress = meiro_pack_lab_get_ordering_progress (self->lab);
  guint index = meiro_document_get_index (self->document);
  GtkWidget *widget = GTK_WIDGET (self);

  if (pack == NULL)
    return;

  g_autofree char *title = meiro_pack_file_get_text (pack, MEIRO_PACK_TITLE);

  meiro_label_update (self->title, title[0] != '\0' ? g_strdelimit (title, "\n", ' ') : _ ("Add a Title…"));
  self->busy = TRUE;
  meiro_card_list_refresh (self->list, pack->entries->len);
  gtk_selection_model_select_item (gtk_list_view_get_model (self->list), index, TRUE);
  self->busy = FALSE;
  gtk_widget_set_visible (GTK_WIDGET (self->curve_slot), meiro_pack_lab_rates (self->lab) && progress < 0);
  gtk_widget_queue_draw (adw_bin_get_child (self->curve_slot));
  gtk_widget_set_visible (self->ordering, progress >= 0);
  gtk_progress_bar_set_fraction (self->progress, MAX (progress, 0));
  gtk_widget_action_set_enabled (widget, "pack.order",
                                 meiro_pack_lab_rates (self->lab) && pack->entries->len > 1);
}

static void
on_document_changed (MeiroPackStrip *self)
{
  if (meiro_document_get_revision (self->document) == self->revision
      || meiro_document_get_pack (self->document) == NULL)
    return;
  self->revision = meiro_document_get_revision (self->document);
  refresh (self);
  meiro_compat_scroll_to (self->list, meiro_document_get_index (self->document));
}

static void
on_selected (MeiroPackStrip *self, GParamSpec *property, GtkSingleSelection *selection)
{
  if (!self->busy && gtk_single_selection_get_selected (selection) != GTK_INVALID_LIST_POSITION)
    meiro_document_choose (self->document, gtk_single_selection_get_selected (selection));
}

static void
on_activated (MeiroPackStrip *self)
{
  g_signal_emit (self, activated_signal, 0);
}

static void
on_files_dropped (gpointer self, const GSList *files, guint index)
{
  g_signal_emit (self, files_dropped_signal, 0, files, index);
}

static void
on_edit (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GError) error = NULL;

  if (!(g_str_equal (action, "pack.delete") ? meiro_pack_edit_delete : meiro_pack_edit_duplicate) (
          MEIRO_PACK_STRIP (widget)->document, &error))
    meiro_widget_toast (widget, error->message);
}

static void
on_move (GtkWidget *widget, const char *action, GVariant *step)
{
  MeiroDocument *document = MEIRO_PACK_STRIP (widget)->document;

  meiro_pack_edit_move (document, meiro_document_get_index (document),
                        meiro_document_get_index (document) + g_variant_get_int32 (step));
}

static void
on_order (GtkWidget *widget, const char *action, GVariant *parameter)
{
  meiro_pack_lab_set_ordering (MEIRO_PACK_STRIP (widget)->lab, g_str_equal (action, "pack.order"));
}

static void
on_right_click (MeiroPackStrip *self, int n_presses, double x, double y)
{
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self->list), x, y, GTK_PICK_DEFAULT);
  GtkWidget *card = picked != NULL ? gtk_widget_get_ancestor (picked, MEIRO_TYPE_LEVEL_CARD) : NULL;

  if (card != NULL)
    meiro_document_choose (self->document, meiro_level_card_get_index (MEIRO_LEVEL_CARD (card)));
  gtk_menu_button_popup (self->menu_button);
}

static void
update_lab (MeiroPackStrip *self)
{
  meiro_pack_lab_set_running (self->lab, gtk_widget_get_mapped (GTK_WIDGET (self))
                                             && gtk_widget_get_sensitive (GTK_WIDGET (self)));
}

static void
on_turned (MeiroPackStrip *self)
{
  gboolean is_upright = gtk_orientable_get_orientation (GTK_ORIENTABLE (self)) == GTK_ORIENTATION_VERTICAL;

  g_object_set (self->scroller, "hscrollbar-policy", is_upright ? GTK_POLICY_NEVER : GTK_POLICY_AUTOMATIC,
                "vscrollbar-policy", is_upright ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER, NULL);
  g_object_set (self, "hexpand", !is_upright, "vexpand", is_upright, NULL);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->list),
                                  gtk_orientable_get_orientation (GTK_ORIENTABLE (self)));
}

/* The list's own keys follow the focus, which stays behind when the level in hand changes. */
static void
on_step (GtkWidget *widget, const char *action, GVariant *step)
{
  MeiroDocument *document = MEIRO_PACK_STRIP (widget)->document;

  meiro_document_choose (document,
                         MAX ((int) meiro_document_get_index (document) + g_variant_get_int32 (step), 0));
}

static gboolean
meiro_pack_strip_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MEIRO_PACK_STRIP (widget)->list));
}

static void
meiro_pack_strip_finalize (GObject *object)
{
  g_object_unref (MEIRO_PACK_STRIP (object)->lab);
  g_object_unref (MEIRO_PACK_STRIP (object)->document);
  G_OBJECT_CLASS (meiro_pack_strip_parent_class)->finalize (object);
}

static void
meiro_pack_strip_class_init (MeiroPackStripClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = meiro_widget_dispose_template;
  G_OBJECT_CLASS (class)->finalize = meiro_pack_strip_finalize;
  widget_class->grab_focus = meiro_pack_strip_grab_focus;
  files_dropped_signal = g_signal_new ("files-dropped", MEIRO_TYPE_PACK_STRIP, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_UINT);
  activated_signal = g_signal_new ("activated", MEIRO_TYPE_PACK_STRIP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, MEIRO_RESOURCES "/ui/pack-strip.ui");
  gtk_widget_class_bind_template_child (widget_class, MeiroPackStrip, details_button);
  gtk_widget_class_bind_template_child (widget_class, MeiroPackStrip, title);
  gtk_widget_class_bind_template_child (widget_class, MeiroPackStrip, curve_slot);
  gtk_widget_class_bind_template_child (widget_class, MeiroPackStrip, ordering);
  gtk_widget_class_bind_template_child (widget_class, MeiroPackStrip, progress);
  gtk_widget_class_bind_template_child (widget_class, MeiroPackStrip, scroller);
  gtk_widget_class_bind_template_child (widget_class, MeiroPackStrip, list);
  gtk_widget_class_bind_template_child (widget_class, MeiroPackStrip, menu_button);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_right_click);

  gtk_widget_class_install_action (widget_class, "pack.duplicate", NULL, on_edit);
  gtk_widget_class_install_action (widget_class, "pack.delete", NULL, on_edit);
  gtk_widget_class_install_action (widget_class, "pack.move", "i", on_move);
  gtk_widget_class_install_action (widget_class, "pack.step", "i", on_step);
  gtk_widget_class_install_action (widget_class, "pack.order", NULL, on_order);
  gtk_widget_class_install_action (widget_class, "pack.stop-ordering", NULL, on_order);
}

static void
meiro_pack_strip_init (MeiroPackStrip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (gtk_menu_button_get_popover (self->menu_button), "map",
                    G_CALLBACK (meiro_compat_name_buttons), NULL);
  g_signal_connect (self, "notify::orientation", G_CALLBACK (on_turned), NULL);
  on_turned (self);
}

GtkWidget *
meiro_pack_strip_new (MeiroDocument *document)
{
  MeiroPackStrip *self = g_object_new (MEIRO_TYPE_PACK_STRIP, NULL);

  self->document = g_object_ref (document);
  self->lab = meiro_pack_lab_new (document);
  gtk_menu_button_set_popover (self->details_button, meiro_pack_details_new (document));
  adw_bin_set_child (self->curve_slot, meiro_difficulty_curve_new (self->lab));
  meiro_card_list_set_up (self->list, GTK_TYPE_SINGLE_SELECTION, fill_card, self);
  meiro_strip_drops_set_up (self->list, document, on_files_dropped, self);
  meiro_compat_name_buttons (GTK_WIDGET (self));

  g_signal_connect_object (gtk_list_view_get_model (self->list), "notify::selected", G_CALLBACK (on_selected),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->lab, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "map", G_CALLBACK (update_lab), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (update_lab), NULL);
  g_signal_connect (self, "notify::sensitive", G_CALLBACK (update_lab), NULL);
  on_document_changed (self);
  return GTK_WIDGET (self);
}

MeiroPackLab *
meiro_pack_strip_get_lab (MeiroPackStrip *self)
{
  return self->lab;
}
