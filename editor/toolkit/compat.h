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
  MeiroChoice choices[4]; /* Ends in one with no id. Escape gives the first, and Enter a suggested one. */
} MeiroQuestion;

/* Each is called exactly once. `paths` is NULL when the person cancels. */
typedef void (*MeiroAnswerFunc) (const char *choice, gpointer data);
typedef void (*MeiroPathsFunc) (char **paths, gpointer data);

void meiro_compat_ask (GtkWidget *parent, const MeiroQuestion *question, MeiroAnswerFunc callback,
                       gpointer data);

/* Both are for the question whose `extra` this is, once it has been asked. */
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

/* Names the buttons below a widget and menu items that some GTK leaves nameless, or names with their
 * mnemonic's underscore.
 */
void meiro_compat_name_buttons (GtkWidget *widget);

/* libadwaita acts on a tab's close button only when the program is idle. Beside a game on a slow machine that
 * may be never, or after the tab has gone. This makes the buttons below a widget act at once. */
void meiro_compat_hasten_tab_buttons (GtkWidget *widget);

/* When a tab closes under the pointer, libadwaita holds the others at the widths that they have, which for
 * one that is still opening or closing may be none. This keeps the pointer from the bars below a widget. */
void meiro_compat_let_tabs_stretch (GtkWidget *widget);

/* In GTK 4.8 a list or menu that is open when its widget goes keeps its grab, and every window is then deaf
 * for good. A widget that goes with the focus is leaked if its parent goes in the same frame. One that goes
 * during a drag never hears of its end. From this call on, each lets go as it leaves the screen. */
void meiro_compat_release_unmapped_widgets (void);

/* Whether a dialog is in the way of a window's shortcuts. */
gboolean meiro_compat_has_dialog (AdwApplicationWindow *window);

/* Shows a folder in the file manager. A dialog tells of a failure. */
void meiro_compat_show_folder (GtkWidget *parent, const char *path);
