#include "editor/panels/setting-row.h"

#include "core/engine/game-rules.h"
#include "core/level/settings.h"
#include "editor/toolkit/compat.h"
#include "editor/toolkit/editor-shortcuts.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

struct _MeiroSettingRow
{
  GtkBox parent_instance;

  MeiroDocument *document;
  const MeiroSetting *setting;
  const MeiroLevelType *type; /* Whose setting it is. */
  GtkWidget *control;
  GtkWidget *colour_button; /* May be NULL. */
  GtkLabel *purpose;        /* Of the choice. May be NULL. */
  GtkLabel *error_label;    /* Why the value cannot be used. */
  GKeyFile *shown;          /* The settings at the last refresh. A stroke does not change them. */
  guint index;              /* Of the level then. */
  gboolean busy;            /* Set while the control and the document are being synchronised. */
};

G_DEFINE_FINAL_TYPE (MeiroSettingRow, meiro_setting_row, GTK_TYPE_BOX)

static guint edited_signal;

static const MeiroLevel *
level_of (MeiroSettingRow *self)
{
  return meiro_document_get_committed (self->document);
}

/* At the difficulty level of the level's place in its pack. */
static int
get_automatic (MeiroSettingRow *self)
{
  g_autoptr (MeiroLevel) played = meiro_document_copy_as_played (self->document);

  return self->setting == &meiro_difficulty_rule ? (int) meiro_document_get_index (self->document) + 1
                                                 : self->setting->automatic (played);
}

/* A run of typing is one undo step, and each click is its own. */
static void
store_text (MeiroSettingRow *self, const char *text, gboolean typed)
{
  if (self->busy)
    return;

  MeiroLevel *level = meiro_level_copy (level_of (self));

  meiro_settings_set_text (level, self->setting, text);
  meiro_level_follow_edit (level, level_of (self), NULL, NULL);
  self->busy = TRUE;
  meiro_document_amend (self->document, level, typed ? self->setting : NULL);
  self->busy = FALSE;
  g_signal_emit (self, edited_signal, 0);
}

/* The default is stored as no value, which keeps files short. */
static void
store_value (MeiroSettingRow *self, int value)
{
  g_autofree char *text = meiro_setting_format (self->setting, value);

  store_text (self, value != meiro_settings_get_usual (level_of (self), self->setting) ? text : "", FALSE);
}

static void
show_error (MeiroSettingRow *self, const char *text)
{
  g_autoptr (GError) error = NULL;
  int value;

  meiro_setting_parse (self->setting, text, &value, &error);
  g_object_set (self->error_label, "label", error != NULL ? error->message : "", "visible", error != NULL,
                NULL);
  meiro_widget_set_css_class (self->control, "error", error != NULL);
}

static void
show_stored_error (MeiroSettingRow *self)
{
  g_autofree char *text = meiro_settings_get_text (level_of (self), self->setting);

  show_error (self, text);
}

static void
refresh (MeiroSettingRow *self)
{
  if (self->busy)
    return;

  const MeiroLevel *level = level_of (self);
  const MeiroSetting *setting = self->setting;
  int value = meiro_settings_get (level, setting);
  g_autofree char *text = setting->kind == MEIRO_SETTING_COLOUR ? meiro_setting_format (setting, value)
                                                                : meiro_settings_get_text (level, setting);

  self->busy = TRUE;
  if (setting->kind == MEIRO_SETTING_NUMBER)
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (self->control),
                               value < setting->min ? get_automatic (self) : value);
  else if (setting->kind == MEIRO_SETTING_SWITCH)
    gtk_switch_set_active (GTK_SWITCH (self->control), value);
  else if (setting->kind == MEIRO_SETTING_CHOICE)
    gtk_drop_down_set_selected (GTK_DROP_DOWN (self->control), value);
  else if (!g_str_equal (text, gtk_editable_get_text (GTK_EDITABLE (self->control))))
    gtk_editable_set_text (GTK_EDITABLE (self->control), text);
  self->busy = FALSE;
  gtk_widget_set_sensitive (GTK_WIDGET (self), setting->matters == NULL || setting->matters (level));
  show_stored_error (self);
}

/* When the level becomes another game's, the row is about to be replaced. Until then its fields may still
 * store what was typed, so they get a level of their own. */
static void
leave_another_games_level (MeiroSettingRow *self)
{
  if (self->type == level_of (self)->type)
    return;

  g_autoptr (MeiroLevel) blank = meiro_level_new (self->type, MEIRO_MIN_SIDE, MEIRO_MIN_SIDE);

  g_object_unref (self->document);
  self->document = meiro_document_new (blank);
}

static void
on_document_changed (MeiroSettingRow *self)
{
  leave_another_games_level (self);

  GKeyFile *settings = level_of (self)->settings;

  if (settings == self->shown && meiro_document_get_index (self->document) == self->index
      && self->setting->apply == NULL)
    return;
  g_clear_pointer (&self->shown, g_key_file_unref);
  self->shown = g_key_file_ref (settings);
  self->index = meiro_document_get_index (self->document);
  if (self->colour_button != NULL)
    meiro_compat_colour_button_set (self->colour_button, meiro_settings_get (level_of (self), self->setting));
  refresh (self);
}

/* Stepping to the rulebook's value makes the setting automatic again. Typing that value makes it fixed. */
static gboolean
is_automatic (MeiroSettingRow *self, int value)
{
  return self->setting->automatic != NULL && value == get_automatic (self)
         && value != meiro_settings_get (level_of (self), self->setting);
}

static int
read_spin (MeiroSettingRow *self)
{
  return (int) lround (gtk_spin_button_get_value (GTK_SPIN_BUTTON (self->control)) / self->setting->step)
         * self->setting->step;
}

static void
on_number_changed (MeiroSettingRow *self)
{
  store_value (self, is_automatic (self, read_spin (self)) ? self->setting->usual : read_spin (self));
  if (self->busy)
    return;
  meiro_document_end_merge (self->document);
  show_stored_error (self);
}

/* In the unit that the user sees. */
static char *
format_number (const MeiroSetting *setting, int value)
{
  if (setting->unit == MEIRO_UNIT_TICKS)
    /* Translators: seconds. */
    return g_strdup_printf (_ ("%.1f s"), meiro_ticks_to_seconds (value));
  return g_strdup_printf (setting->unit == MEIRO_UNIT_PERCENT ? "%d%%" : "%d", value);
}

static gboolean
on_number_output (MeiroSettingRow *self, GtkEditable *spin)
{
  g_autofree char *number = format_number (self->setting, read_spin (self));
  /* Translators: the number that the rulebook chooses. It must not come first. */
  g_autofree char *automatic = g_strdup_printf (_ ("Auto (%s)"), number);
  const char *text = is_automatic (self, read_spin (self)) ? automatic : number;

  if (!g_str_equal (text, gtk_editable_get_text (spin)))
    gtk_editable_set_text (spin, text);
  return TRUE;
}

/* Seconds are shown rounded, so those that look like the value in hand mean exactly that. */
static double
read_seconds (MeiroSettingRow *self, double seconds)
{
  return round (10 * meiro_ticks_to_seconds (read_spin (self))) == round (1000 * seconds) / 100
             ? read_spin (self)
             : round (seconds / meiro_ticks_to_seconds (1));
}

/* The number in the field, even within text such as "Auto (50)", rounded to a step. NULL if there is none, or
 * if it is the automatic value. */
static char *
read_typed_number (MeiroSettingRow *self)
{
  const MeiroSetting *setting = self->setting;
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->control));
  const char *digits = strpbrk (text, "0123456789");
  double number =
      digits != NULL
          ? g_strtod (digits > text && strchr ("-.,", digits[-1]) != NULL ? digits - 1 : digits, NULL)
          : 0;

  if (setting->unit == MEIRO_UNIT_TICKS)
    number = read_seconds (self, number);

  if (digits == NULL
      || (setting->automatic != NULL && !g_ascii_isdigit (text[0]) && number == get_automatic (self)))
    return NULL;
  return g_strdup_printf ("%.0f",
                          number >= setting->min ? round (number / setting->step) * setting->step : number);
}

static int
on_number_input (MeiroSettingRow *self, double *value)
{
  g_autofree char *number = read_typed_number (self);

  *value = number != NULL                     ? g_ascii_strtod (number, NULL)
           : self->setting->automatic != NULL ? get_automatic (self)
                                              : read_spin (self);
  return TRUE;
}

/* Typed text is stored at once, so that Save and Play see it. Invalid free text is stored too, and the checks
 * report it. An incomplete colour or an out-of-range number is not stored. */
static void
on_typed (MeiroSettingRow *self)
{
  gboolean is_number = self->setting->kind == MEIRO_SETTING_NUMBER;
  g_autofree char *number = is_number ? read_typed_number (self) : NULL;
  const char *text = !is_number       ? gtk_editable_get_text (GTK_EDITABLE (self->control))
                     : number != NULL ? number
                                      : "";
  int value;

  if (self->busy)
    return;
  if (self->setting->kind == MEIRO_SETTING_TEXT || (self->setting->automatic != NULL && number == NULL)
      || (text[0] != '\0' && meiro_setting_parse (self->setting, text, &value, NULL)
          && value != meiro_settings_get (level_of (self), self->setting)))
    store_text (self, text, TRUE);
  show_error (self, text);
}

/* Reverts an incomplete colour. A spin button reverts its own text. */
static void
on_focus_left (MeiroSettingRow *self)
{
  meiro_document_end_merge (self->document);
  if (self->setting->kind == MEIRO_SETTING_COLOUR)
    refresh (self);
}

static GtkWidget *
set_up_text_field (MeiroSettingRow *self, GtkWidget *field)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  /* Typing is in the document's history, so the undo keys go to the document instead of the field. */
  gtk_widget_add_controller (field, meiro_editor_history_shortcuts_new ());
  gtk_editable_set_enable_undo (GTK_EDITABLE (field), FALSE);
  g_signal_connect_swapped (field, "changed", G_CALLBACK (on_typed), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_focus_left), self);
  gtk_widget_add_controller (field, focus);
  return field;
}

static GtkWidget *
number_control_new (MeiroSettingRow *self)
{
  const MeiroSetting *setting = self->setting;
  GtkWidget *spin = gtk_spin_button_new_with_range (setting->min, setting->max, setting->step);
  gboolean is_bare = setting->automatic == NULL && setting->unit == MEIRO_UNIT_NONE;
  int width = setting->automatic != NULL ? 10 : is_bare ? 4 : 5;

  g_object_set (spin, "numeric", is_bare, "snap-to-ticks", setting->unit != MEIRO_UNIT_TICKS, "width-chars",
                width, "max-width-chars", width, NULL);
  if (setting->unit == MEIRO_UNIT_TICKS)
    gtk_spin_button_set_increments (GTK_SPIN_BUTTON (spin), 0.5 / meiro_ticks_to_seconds (1),
                                    5 / meiro_ticks_to_seconds (1));
  if (!is_bare)
    {
      g_signal_connect_swapped (spin, "output", G_CALLBACK (on_number_output), self);
      g_signal_connect_swapped (spin, "input", G_CALLBACK (on_number_input), self);
    }
  g_signal_connect_swapped (spin, "value-changed", G_CALLBACK (on_number_changed), self);
  /* The wheel must scroll the panel, and not change whichever rule passes under the pointer. */
  meiro_widget_disable_controllers (spin, GTK_TYPE_EVENT_CONTROLLER_SCROLL);
  return set_up_text_field (self, spin);
}

static void
on_switched (MeiroSettingRow *self)
{
  store_value (self, gtk_switch_get_active (GTK_SWITCH (self->control)));
}

static void
on_colour_chosen (GtkWidget *button, guint32 colour)
{
  MeiroSettingRow *self = MEIRO_SETTING_ROW (gtk_widget_get_ancestor (button, MEIRO_TYPE_SETTING_ROW));

  store_value (self, (int) colour);
  refresh (self);
}

static void
on_chosen (MeiroSettingRow *self)
{
  int choice = (int) gtk_drop_down_get_selected (GTK_DROP_DOWN (self->control));

  store_value (self, choice);
  if (self->purpose != NULL)
    gtk_label_set_text (self->purpose, _ (self->setting->choice_purposes[choice]));
}

static GtkWidget *
choice_control_new (MeiroSettingRow *self)
{
  GtkWidget *menu = gtk_drop_down_new (NULL, NULL);

  meiro_drop_down_set_choices (GTK_DROP_DOWN (menu), self->setting->choice_labels);
  meiro_drop_down_set_label (GTK_DROP_DOWN (menu), _ (self->setting->label));
  g_signal_connect_swapped (menu, "notify::selected", G_CALLBACK (on_chosen), self);
  return menu;
}

static GtkWidget *
control_new (MeiroSettingRow *self)
{
  GtkWidget *control;

  switch (self->setting->kind)
    {
    case MEIRO_SETTING_NUMBER:
      return number_control_new (self);
    case MEIRO_SETTING_SWITCH:
      control = gtk_switch_new ();
      g_signal_connect_swapped (control, "notify::active", G_CALLBACK (on_switched), self);
      return control;
    case MEIRO_SETTING_CHOICE:
      return choice_control_new (self);
    default:
      return set_up_text_field (
          self,
          g_object_new (GTK_TYPE_ENTRY, "width-chars", 9, "max-width-chars", 9, "placeholder-text",
                        self->setting->placeholder != NULL ? _ (self->setting->placeholder) : NULL, NULL));
    }
}

static void
meiro_setting_row_finalize (GObject *object)
{
  g_object_unref (MEIRO_SETTING_ROW (object)->document);
  g_key_file_unref (MEIRO_SETTING_ROW (object)->shown);
  G_OBJECT_CLASS (meiro_setting_row_parent_class)->finalize (object);
}

static void
meiro_setting_row_class_init (MeiroSettingRowClass *class)
{
  G_OBJECT_CLASS (class)->finalize = meiro_setting_row_finalize;
  edited_signal =
      g_signal_new ("edited", MEIRO_TYPE_SETTING_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
meiro_setting_row_init (MeiroSettingRow *self)
{
}

GtkWidget *
meiro_setting_row_new (MeiroDocument *document, const MeiroSetting *setting)
{
  MeiroSettingRow *self =
      g_object_new (MEIRO_TYPE_SETTING_ROW, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  gboolean is_long = setting->kind == MEIRO_SETTING_TEXT && setting->placeholder == NULL;

  self->document = g_object_ref (document);
  self->setting = setting;
  self->type = level_of (self)->type;
  self->error_label = GTK_LABEL (meiro_wrapping_label_new (""));
  self->control = control_new (self);
  gtk_widget_add_css_class (GTK_WIDGET (self->error_label), "error");
  gtk_widget_add_css_class (GTK_WIDGET (self->error_label), "caption");

  gtk_widget_set_valign (self->control, GTK_ALIGN_CENTER);
  meiro_widget_set_label (self->control, _ (setting->label));

  /* Long text gets the whole width, under its label. */
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (line));
  gtk_box_append (line, meiro_wrapping_label_new (_ (setting->label)));
  gtk_box_append (is_long ? GTK_BOX (self) : line, self->control);
  if (setting->kind == MEIRO_SETTING_COLOUR)
    {
      self->colour_button = meiro_compat_colour_button_new (_ (setting->label), on_colour_chosen);
      gtk_widget_set_valign (self->colour_button, GTK_ALIGN_CENTER);
      gtk_box_insert_child_after (line, self->colour_button, gtk_widget_get_first_child (GTK_WIDGET (line)));
    }
  if (setting->choice_purposes != NULL)
    {
      self->purpose = GTK_LABEL (meiro_note_label_new (_ (setting->choice_purposes[0])));
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->purpose));
    }
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->error_label));

  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self, G_CONNECT_SWAPPED);
  on_document_changed (self);
  return GTK_WIDGET (self);
}
