/* Runs the real window in this process, and works it with a real pointer and keys through xdotool.
 * Under sway there are no gestures: a test uses the window's actions. */
#pragma once

#include "app/play/play-view.h"
#include "app/window/window.h"
#include "tests/support/support.h"

/* Skips the test and returns FALSE unless the display is one that ./dev made for us. */
gboolean ui_has_desktop (void);

/* Opens the window on a file, or with NULL as at a first start. Returns FALSE when the test is skipped. */
gboolean ui_open (const char *path);

/* Starts the real program in a process of its own, and waits for a window whose title holds `title`. */
GSubprocess *ui_start_program (const char *path, const char *title);
gboolean ui_is_titled (const char *title);

/* Throws away what is open. Every page must then be freed. */
void ui_close (void);

/* After the window has closed by itself: forgets the tabs that the next start would bring back. */
void ui_forget_tabs (void);

const MeiroServices *ui_services (void);
MeiroWindow *ui_window (void);
MeiroPage *ui_page (void);
int ui_count_tabs (void);

/* Of the tab in front. */
MeiroEditor *ui_editor (void);
MeiroCanvas *ui_canvas (void);
MeiroFileLink *ui_link (void);
const MeiroLevel *ui_level (void);
gboolean ui_is_modified (void);

/* NULL while editing. */
MeiroPlayView *ui_play_view (void);
MeiroMatch *ui_match (void);

/* The Games side. Its game is NULL unless one is being played. */
MeiroArcade *ui_arcade (void);
MeiroPlayView *ui_arcade_game (void);
MeiroMatch *ui_arcade_match (void);
MeiroPoint ui_arcade_player (void);

/* Opens the window on a game's page, and starts what that page offers. */
gboolean ui_open_game_page (const MeiroGameModule *game);
void ui_start_game (void);

/* As test_wait_until(), but it drives the clock of the game on screen instead of waiting for it. */
#define ui_play_until(condition)                                                                             \
  test_repeat_until (condition)                                                                              \
    for (int tick_ = 0; tick_ < 32 && !(condition); tick_++)                                                 \
  ui_tick ()
void ui_tick (void);

/* Sends input without letting the program run, so that it all arrives at one moment of the game. */
void ui_send (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Lets the program take in what was sent. */
void ui_settle (void);

/* Gestures. Each is counted. */
void ui_key (const char *key);
void ui_click_cell (MeiroPoint cell);
void ui_drag (const MeiroPoint *cells, int n_cells);
void ui_click_text (const char *text);
/* At these shares of its width and height. */
void ui_click_widget (GtkWidget *widget, double across, double down);
int ui_count_gestures (void);

#define UI_DRAG(...) ui_drag ((MeiroPoint[]){ __VA_ARGS__ }, G_N_ELEMENTS (((MeiroPoint[]){ __VA_ARGS__ })))

/* Types into whatever has the focus. */
void ui_type (const char *text);

void ui_point_at_cell (MeiroPoint cell);

/* A label on screen, in any window, that holds the text. */
GtkWidget *ui_find_text (const char *text);

/* One that says just that. */
GtkWidget *ui_find_label (const char *text);

/* Where a pixel of a widget is on the screen. */
MeiroPoint ui_locate (GtkWidget *widget, double x, double y);

/* The first of a type that is on screen in the window, or within a widget. */
GtkWidget *ui_find_widget (GType type);
gpointer ui_find_widget_in (GtkWidget *widget, GType type);

typedef gboolean (*UiWidgetTest) (GtkWidget *widget, gconstpointer data);

/* The first on screen that passes the test, of a widget and all within it. */
GtkWidget *ui_find_in (GtkWidget *widget, UiWidgetTest is_wanted, gconstpointer data);

/* With no window manager, the focus has to be handed to a dialog, and back once it has gone. */
void ui_wait_for_dialog (const char *text);
void ui_return_from_dialog (void);

/* Opens a file in the window that is already there. */
void ui_open_another (const char *path);

/* Answers the file chooser. */
void ui_choose_file (const char *path);
