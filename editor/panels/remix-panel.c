#include "editor/panels/remix-panel.h"

#include "config.h"
#include "core/engine/twist-spec.h"
#include "core/formats/native/text.h"
#include "core/level/game-module.h"
#include "core/level/settings.h"
#include "editor/model/experiment.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

#define PROGRESS_MILLISECONDS 100

struct _MeiroRemixPanel
{
  GtkBox parent_instance;

  MeiroDocument *document;
  MeiroLevel *searched_level; /* The level that was searched. NULL with no search and no twists. */
  MeiroExperiment *experiment;
  guint progress_timer;
  GArray *twists;
  GPtrArray *keep_buttons;

  GtkButton *button;
  GtkLabel *status;
  GtkProgressBar *progress;
  GtkBox *rows;
};

G_DEFINE_FINAL_TYPE (MeiroRemixPanel, meiro_remix_panel, GTK_TYPE_BOX)

static const MeiroLevel *
level_of (MeiroRemixPanel *self)
{
  return meiro_document_get_committed (self->document);
}

static const MeiroDial *
dials_of (MeiroRemixPanel *self)
{
  return meiro_game_of (level_of (self))->rules->twist_dials->dials;
}

/* A copy of the level with this twist, or with none if `spec` is NULL. */
static MeiroLevel *
twist_level (MeiroRemixPanel *self, const MeiroTwistSpec *spec)
{
  MeiroLevel *level = meiro_level_copy (level_of (self));

  if (spec != NULL)
    meiro_twist_spec_store (level, dials_of (self), *spec);
  else
    meiro_settings_unset (meiro_settings_edit (level), MEIRO_GROUP_RULES, MEIRO_TWIST_KEY);
  return level;
}

static void
stop (MeiroRemixPanel *self)
{
  g_clear_pointer (&self->experiment, meiro_experiment_cancel);
  g_clear_handle_id (&self->progress_timer, g_source_remove);
  g_clear_pointer (&self->searched_level, meiro_level_free);
  g_clear_pointer (&self->twists, g_array_unref);
}

static void
show_status (MeiroRemixPanel *self, const char *status)
{
  meiro_label_update (self->status, status);
  gtk_button_set_label (self->button, self->experiment != NULL ? _ ("Stop") : _ ("Evolve"));
  gtk_widget_set_visible (GTK_WIDGET (self->progress), self->experiment != NULL);
}

static void
reset (MeiroRemixPanel *self)
{
  stop (self);
  g_ptr_array_set_size (self->keep_buttons, 0);
  meiro_widget_remove_children (self->rows);
  show_status (self, _ ("Finds a use for the action button that rewards skill."));
}

static gboolean
is_kept (MeiroRemixPanel *self, const MeiroTwistSpec *spec)
{
  MeiroTwistSpec kept;

  return meiro_twist_spec_of_level (level_of (self), dials_of (self), &kept)
         && memcmp (&kept, spec, sizeof kept) == 0;
}

static void
label_keep_buttons (MeiroRemixPanel *self)
{
  for (guint i = 0; i < self->keep_buttons->len; i++)
    gtk_button_set_label (
        self->keep_buttons->pdata[i],
        is_kept (self, &g_array_index (self->twists, MeiroTwistRating, i).spec) ? _ ("Remove") : _ ("Keep"));
}

static void
on_try (MeiroRemixPanel *self, GObject *button)
{
  const MeiroTwistRating *rating = g_object_get_data (button, "rating");
  g_autoptr (MeiroLevel) level = twist_level (self, &rating->spec);
  g_autoptr (GBytes) text = meiro_text_write (level);

  gtk_widget_activate_action (GTK_WIDGET (self), "win.try", "(@ayi)",
                              g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, text, TRUE),
                              rating->difficulty);
}

static void
on_keep (MeiroRemixPanel *self, GObject *button)
{
  const MeiroTwistSpec *spec = &((const MeiroTwistRating *) g_object_get_data (button, "rating"))->spec;

  meiro_document_apply (self->document, twist_level (self, is_kept (self, spec) ? NULL : spec));
}

static GtkWidget *
add_button (MeiroRemixPanel *self, GtkBox *box, const char *label, GCallback callback,
            MeiroTwistRating *rating)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "focus-on-click", FALSE, NULL);

  g_object_set_data (G_OBJECT (button), "rating", rating);
  g_signal_connect_swapped (button, "clicked", callback, self);
  gtk_box_append (box, button);
  return button;
}

static void
add_row (MeiroRemixPanel *self, MeiroTwistRating *rating)
{
  g_autofree char *sentence = meiro_twist_spec_describe (dials_of (self), rating->spec);
  g_autofree char *rating_text = meiro_twist_rating_describe (rating);
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                              "css-classes", (const char *[]){ "card", "twist", NULL }, NULL);
  GtkBox *buttons = g_object_new (GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);
  GtkWidget *caption = meiro_wrapping_label_new (rating_text);

  gtk_widget_set_css_classes (caption, (const char *[]){ "caption", "dim-label", NULL });
  gtk_box_append (row, meiro_wrapping_label_new (sentence));
  gtk_box_append (row, caption);
  gtk_box_append (row, GTK_WIDGET (buttons));
  add_button (self, buttons, _ ("Try"), G_CALLBACK (on_try), rating);
  g_ptr_array_add (self->keep_buttons, add_button (self, buttons, "", G_CALLBACK (on_keep), rating));
  gtk_box_append (self->rows, GTK_WIDGET (row));
}

/* The twists appear at the bottom of the panel. Scrolling to them must wait until they are laid out. */
static gboolean
scroll_to_twists (GtkWidget *self, GdkFrameClock *clock, gpointer data)
{
  GtkWidget *scroller = gtk_widget_get_ancestor (self, GTK_TYPE_SCROLLED_WINDOW);
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));
  graphene_point_t top;

  if (gtk_widget_get_height (GTK_WIDGET (MEIRO_REMIX_PANEL (self)->rows)) == 0)
    return gtk_widget_get_mapped (self) && MEIRO_REMIX_PANEL (self)->keep_buttons->len > 0;
  if (gtk_widget_compute_point (self, scroller, &GRAPHENE_POINT_INIT (0, 0), &top))
    gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment) + top.y);
  return G_SOURCE_REMOVE;
}

static void
describe_twists (MeiroRemixPanel *self)
{
  g_autoptr (MeiroLevel) plain = twist_level (self, NULL);

  label_keep_buttons (self);
  show_status (
      self, self->twists == NULL ? _ ("Not playable yet")
            : self->twists->len == 0
                ? _ ("No twist rewarded skill this time. Try again, or with a level where more can go wrong.")
            : meiro_level_equal (plain, self->searched_level)
                ? _ ("Space is the action button.")
                : _ ("Space is the action button. The level has changed since these were measured."));
}

static void
on_evolved (MeiroExperimentKind kind, MeiroOutcome outcome, gpointer data)
{
  MeiroRemixPanel *self = data;

  self->experiment = NULL;
  self->twists = outcome.twists;
  g_clear_handle_id (&self->progress_timer, g_source_remove);
  for (guint i = 0; self->twists != NULL && i < self->twists->len; i++)
    add_row (self, &g_array_index (self->twists, MeiroTwistRating, i));
  describe_twists (self);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_twists, NULL, NULL);
}

static gboolean
show_progress (gpointer data)
{
  MeiroRemixPanel *self = data;

  gtk_progress_bar_set_fraction (self->progress, meiro_experiment_get_progress (self->experiment));
  return G_SOURCE_CONTINUE;
}

static void
on_clicked (MeiroRemixPanel *self)
{
  gboolean was_evolving = self->experiment != NULL;

  reset (self);
  if (was_evolving)
    return;
  self->searched_level = twist_level (self, NULL);
  self->experiment = meiro_experiment_start (MEIRO_EXPERIMENT_REMIX, self->searched_level, on_evolved, self);
  self->progress_timer = g_timeout_add (PROGRESS_MILLISECONDS, show_progress, self);
  show_progress (self);
  show_status (self, _ ("Bots are trying twists…"));
}

static void
on_document_changed (MeiroRemixPanel *self)
{
  gboolean can_twist = meiro_game_of (level_of (self))->rules->twist_dials != NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), can_twist);
  if (self->searched_level == NULL)
    return;

  if (level_of (self)->type != self->searched_level->type
      || (self->experiment == NULL && self->twists == NULL))
    reset (self);
  else if (self->experiment == NULL && meiro_document_get_level (self->document) == level_of (self))
    describe_twists (self);
}

static void
meiro_remix_panel_dispose (GObject *object)
{
  MeiroRemixPanel *self = MEIRO_REMIX_PANEL (object);

  stop (self);
  if (self->document != NULL)
    g_signal_handlers_disconnect_by_data (self->document, self);
  g_clear_object (&self->document);
  g_clear_pointer (&self->keep_buttons, g_ptr_array_unref);
  gtk_widget_dispose_template (GTK_WIDGET (object), MEIRO_TYPE_REMIX_PANEL);
  G_OBJECT_CLASS (meiro_remix_panel_parent_class)->dispose (object);
}

static void
meiro_remix_panel_class_init (MeiroRemixPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = meiro_remix_panel_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, MEIRO_RESOURCES "/ui/remix-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MeiroRemixPanel, button);
  gtk_widget_class_bind_template_child (widget_class, MeiroRemixPanel, status);
  gtk_widget_class_bind_template_child (widget_class, MeiroRemixPanel, progress);
  gtk_widget_class_bind_template_child (widget_class, MeiroRemixPanel, rows);
}

static void
meiro_remix_panel_init (MeiroRemixPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->keep_buttons = g_ptr_array_new ();
  g_signal_connect_swapped (self->button, "clicked", G_CALLBACK (on_clicked), self);
  reset (self);
}

GtkWidget *
meiro_remix_panel_new (MeiroDocument *document)
{
  MeiroRemixPanel *self = g_object_new (MEIRO_TYPE_REMIX_PANEL, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_swapped (document, "changed", G_CALLBACK (on_document_changed), self);
  on_document_changed (self);
  return GTK_WIDGET (self);
}
