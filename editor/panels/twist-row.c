#include "editor/panels/twist-row.h"

#include "config.h"
#include "core/engine/twist-spec.h"
#include "core/level/settings.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

#define NO_DIAL 0

struct _MeiroTwistRow
{
  GtkBox parent_instance;

  MeiroDocument *document;
  const MeiroLevelType *type;
  const MeiroDial *dials;
  GKeyFile *shown; /* The settings at the last refresh. */
  gboolean busy;   /* Set while the controls are being updated from the document. */

  GtkDropDown *dial; /* Its first item is for no twist. */
  GtkStringList *dial_names;
  GtkWidget *details;
  GtkDropDown *operation;
  GtkSpinButton *amount;
  GtkDropDown *trigger;
  GtkSpinButton *cost;
  GtkLabel *sentence;
};

G_DEFINE_FINAL_TYPE (MeiroTwistRow, meiro_twist_row, GTK_TYPE_BOX)

static const MeiroSetting *
get_setting (const MeiroLevel *level)
{
  return meiro_setting_find (level->type, MEIRO_GROUP_RULES, MEIRO_TWIST_KEY, NULL);
}

/* The level has become another game's, so the row is about to be replaced. */
static gboolean
is_outdated (MeiroTwistRow *self)
{
  return meiro_document_get_committed (self->document)->type != self->type;
}

static void
show_spec (MeiroTwistRow *self, MeiroTwistSpec spec)
{
  gtk_drop_down_set_selected (self->operation, spec.operation);
  gtk_drop_down_set_selected (self->trigger, spec.trigger);
  gtk_spin_button_set_value (self->amount, spec.amount);
  gtk_spin_button_set_value (self->cost, spec.cost);
}

/* A twist that cannot be read shows its error in place of the sentence. */
static void
refresh (MeiroTwistRow *self)
{
  const MeiroLevel *level = meiro_document_get_committed (self->document);

  if (level->settings == self->shown || is_outdated (self))
    return;

  g_autofree char *text = meiro_settings_get_text (level, get_setting (level));
  g_autoptr (GError) error = NULL;
  MeiroTwistSpec spec;
  gboolean has_twist = text[0] != '\0' && meiro_twist_spec_parse (self->dials, text, &spec, &error);
  g_autofree char *sentence = has_twist ? meiro_twist_spec_describe (self->dials, spec) : NULL;

  g_clear_pointer (&self->shown, g_key_file_unref);
  self->shown = g_key_file_ref (level->settings);
  self->busy = TRUE;
  gtk_drop_down_set_selected (self->dial, has_twist ? spec.dial + 1 : NO_DIAL);
  if (has_twist)
    show_spec (self, spec);
  self->busy = FALSE;
  gtk_widget_set_visible (self->details, has_twist);
  meiro_label_update (self->sentence, has_twist       ? sentence
                                      : error != NULL ? error->message
                                                      : _ ("A twist gives the action button a power."));
}

static void
on_changed (MeiroTwistRow *self)
{
  if (self->busy || is_outdated (self))
    return;

  MeiroLevel *level = meiro_level_copy (meiro_document_get_committed (self->document));
  MeiroTwistSpec spec = { (int) gtk_drop_down_get_selected (self->dial) - 1,
                          (int) gtk_drop_down_get_selected (self->operation),
                          gtk_spin_button_get_value_as_int (self->amount),
                          (int) gtk_drop_down_get_selected (self->trigger),
                          gtk_spin_button_get_value_as_int (self->cost) };

  if (spec.dial < 0)
    meiro_settings_set_text (level, get_setting (level), "");
  else
    meiro_twist_spec_store (level, self->dials, meiro_twist_spec_clamp (spec));
  g_clear_pointer (&self->shown, g_key_file_unref);
  meiro_document_apply (self->document, level);
  refresh (self);
}

static void
meiro_twist_row_finalize (GObject *object)
{
  g_object_unref (MEIRO_TWIST_ROW (object)->document);
  g_clear_pointer (&MEIRO_TWIST_ROW (object)->shown, g_key_file_unref);
  G_OBJECT_CLASS (meiro_twist_row_parent_class)->finalize (object);
}

static void
meiro_twist_row_class_init (MeiroTwistRowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = meiro_widget_dispose_template;
  G_OBJECT_CLASS (class)->finalize = meiro_twist_row_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, MEIRO_RESOURCES "/ui/twist-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MeiroTwistRow, dial);
  gtk_widget_class_bind_template_child (widget_class, MeiroTwistRow, dial_names);
  gtk_widget_class_bind_template_child (widget_class, MeiroTwistRow, details);
  gtk_widget_class_bind_template_child (widget_class, MeiroTwistRow, operation);
  gtk_widget_class_bind_template_child (widget_class, MeiroTwistRow, amount);
  gtk_widget_class_bind_template_child (widget_class, MeiroTwistRow, trigger);
  gtk_widget_class_bind_template_child (widget_class, MeiroTwistRow, cost);
  gtk_widget_class_bind_template_child (widget_class, MeiroTwistRow, sentence);
}

static void
set_up_spin (MeiroTwistRow *self, GtkSpinButton *spin, int least, int most, const char *label)
{
  gtk_spin_button_set_range (spin, least, most);
  gtk_spin_button_set_increments (spin, 5, 25);
  meiro_widget_set_label (spin, label);
  meiro_widget_disable_controllers (GTK_WIDGET (spin), GTK_TYPE_EVENT_CONTROLLER_SCROLL);
  g_signal_connect_object (spin, "value-changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
}

static void
set_up_drop_down (MeiroTwistRow *self, GtkDropDown *drop_down, const char *label)
{
  meiro_drop_down_set_label (drop_down, label);
  g_signal_connect_object (drop_down, "notify::selected", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
}

static void
meiro_twist_row_init (MeiroTwistRow *self)
{
  static const char *const operations[MEIRO_N_OPERATIONS + 1] = { N_ ("Add"), N_ ("Scale to"),
                                                                  N_ ("Set to") };
  static const char *const triggers[MEIRO_N_TRIGGERS + 1] = { N_ ("On each press"), N_ ("While held"),
                                                              N_ ("Until the next press"),
                                                              N_ ("More and more while held") };

  self->busy = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  meiro_drop_down_set_choices (self->operation, operations);
  meiro_drop_down_set_choices (self->trigger, triggers);
  set_up_drop_down (self, self->dial, _ ("Twist"));
  set_up_drop_down (self, self->operation, _ ("How the twist changes it"));
  set_up_drop_down (self, self->trigger, _ ("When the twist acts"));
  set_up_spin (self, self->amount, -MEIRO_MAX_TWIST_AMOUNT, MEIRO_MAX_TWIST_AMOUNT, _ ("The twist's amount"));
  set_up_spin (self, self->cost, 0, MEIRO_MAX_TWIST_COST, _ ("The twist's cost"));
  show_spec (
      self, (MeiroTwistSpec){
                .operation = MEIRO_TWIST_MULTIPLY, .amount = 50, .trigger = MEIRO_TRIGGER_HELD, .cost = 40 });
}

GtkWidget *
meiro_twist_row_new (MeiroDocument *document, const MeiroDial *dials)
{
  MeiroTwistRow *self = g_object_new (MEIRO_TYPE_TWIST_ROW, NULL);

  self->document = g_object_ref (document);
  self->type = meiro_document_get_committed (document)->type;
  self->dials = dials;
  for (const MeiroDial *dial = dials; dial->name != NULL; dial++)
    gtk_string_list_append (self->dial_names, _ (dial->title));
  g_signal_connect_object (document, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
  return GTK_WIDGET (self);
}
