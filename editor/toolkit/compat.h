/* The calls that differ between GTK 4.8 with libadwaita 1.2 and their current versions. */
#pragma once

#include <adwaita.h>

typedef struct
{
  const char *id;
  const char *label; /* Translated. */
  AdwResponseAppearance appearance;
} MeiroChoice;

typedef struct
{
  const char *heading; /* Plain text, as is the body. */
  const char *body;
  GtkWidget *extra;
  MeiroChoice choices[4]; /* Ends with a NULL id. Escape picks the first, and Enter the suggested one. */
} MeiroQuestion;

/* Each is called exactly once. `paths` is NULL when the user cancels. */
typedef void (*MeiroAnswerFunc) (const char *choice, gpointer data);
typedef void (*MeiroPathsFunc) (char **paths, gpointer data);

void meiro_compat_ask (GtkWidget *parent, const MeiroQuestion *question, MeiroAnswerFunc callback,
                       gpointer data);

/* Both act on the open dialog that contains `extra`. */
void meiro_compat_focus_default (GtkWidget *extra);
void meiro_compat_enable_choice (GtkWidget *extra, const char *choice, gboolean enabled);

/* `filters` holds GtkFileFilter. `folder` may be NULL. */
void meiro_compat_choose_to_open (GtkWidget *parent, const char *title, GListModel *filters,
                                  const char *folder, MeiroPathsFunc callback, gpointer data);
void meiro_compat_choose_to_save (GtkWidget *parent, const char *title, GListModel *filters,
                                  const char *folder, const char *name, MeiroPathsFunc callback,
                                  gpointer data);

void meiro_compat_choose_folder (GtkWidget *parent, const char *title, MeiroPathsFunc callback,
                                 gpointer data);

void meiro_compat_show_page (GtkWidget *parent, const char *title, AdwPreferencesPage *page, int height);

/* Closes the dialog that a page is in. */
void meiro_compat_close_page (AdwPreferencesPage *page);

/* A button that shows a colour, 0xRRGGBB, and opens a chooser. Setting it does not call back. */
typedef void (*MeiroColourFunc) (GtkWidget *button, guint32 colour);
GtkWidget *meiro_compat_colour_button_new (const char *title, MeiroColourFunc callback);
void meiro_compat_colour_button_set (GtkWidget *button, guint32 colour);

/* Sets accessible names on the buttons and menu items under a widget. Some versions of GTK leave them
 * unnamed, or include the mnemonic's underscore. */
void meiro_compat_name_buttons (GtkWidget *widget);

/* libadwaita handles a tab's close button in an idle callback. During a game on a slow machine that may never
 * run, or run after the tab has gone. This makes the buttons under a widget act at once. */
void meiro_compat_fix_tab_close_buttons (GtkWidget *widget);

/* When a tab closes under the pointer, libadwaita freezes the other tabs' widths, which may be zero for one
 * that is still opening or closing. This disables pointer tracking in the tab bars under a widget. */
void meiro_compat_let_tabs_stretch (GtkWidget *widget);

/* In GTK 4.8 a popover that is open when its widget is unmapped keeps its grab, and blocks all input for
 * good. A focused widget leaks if its parent is removed in the same frame. A widget removed during a drag
 * never sees the drag end. After this call, every widget releases its grab, focus and gestures on unmap. */
void meiro_compat_release_unmapped_widgets (void);

/* Brings an item of a list into view. */
void meiro_compat_scroll_to (GtkListView *list, guint position);

/* Whether a dialog is open, so that the window's shortcuts should do nothing. */
gboolean meiro_compat_has_dialog (AdwApplicationWindow *window);

/* Shows a folder in the file manager. A failure is reported in a dialog. */
void meiro_compat_show_folder (GtkWidget *parent, const char *path);
