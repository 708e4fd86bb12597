/* Shorthands for widgets that are made in code. */
#pragma once

#include <adwaita.h>

/* Gives a control its name for a screen reader. */
void meiro_widget_set_label (gpointer widget, const char *label);

/* Whether the widget is mapped, and in the active window. */
gboolean meiro_widget_is_in_use (gpointer widget);

/* The same, and no dialog covers it. */
gboolean meiro_widget_takes_gamepad (gpointer widget);

void meiro_widget_set_css_class (gpointer widget, const char *name, gboolean has_it);

/* A row of keys, as they look on a keyboard. The names end in NULL. */
GtkWidget *meiro_key_caps_new (const char *const *names);

/* Ends the `dispose` of a final type: it releases the template, and chains up. */
void meiro_widget_dispose_template (GObject *object);

void meiro_widget_remove_children (GtkBox *box);

/* Disables the widget's event controllers of a type, including GTK's built-in ones. */
void meiro_widget_disable_controllers (GtkWidget *widget, GType type);

void meiro_actions_set_enabled (gpointer action_map, const char *name, gboolean enabled);

/* Sets the text only if it differs, since setting a label lays the window out again. */
void meiro_label_update (GtkLabel *label, const char *text);

/* The labels are untranslated, and end in NULL. */
void meiro_drop_down_set_choices (GtkDropDown *drop_down, const char *const *labels);
void meiro_drop_down_set_label (GtkDropDown *drop_down, const char *label);

/* A flat button that does not take the focus when clicked. */
GtkWidget *meiro_icon_button_new (const char *icon, const char *label);

GtkWidget *meiro_styled_label_new (const char *text, const char *style);

/* Plain text that wraps, and starts at the left. */
GtkWidget *meiro_wrapping_label_new (const char *text);

/* The same, small and dim. */
GtkWidget *meiro_note_label_new (const char *text);

/* A button with words at the left and a figure at the right. */
GtkWidget *meiro_figure_button_new (void);
void meiro_figure_button_update (GtkWidget *button, const char *text, const char *figure);
