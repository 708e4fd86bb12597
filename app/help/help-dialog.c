#include "app/help/help-dialog.h"

#include "app/dialogs/preference-rows.h"
#include "editor/toolkit/compat.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

#define HEIGHT 560

/* A topic with no text begins a group. */
static const struct
{
  const char *title, *text, *key;
} topics[] = {
  { N_ ("Making a Level") },
  { N_ ("Draw a Maze"),
    N_ ("Choose a tool and a cell at the left, and drag on the level. The right button erases. With a mirror on, the other half is drawn for you.") },
  { N_ ("Check"),
    N_ ("Checks, at the right, says what is wrong as you draw, and can mend most of it with one click.") },
  { N_ ("Play"),
    N_ ("Play at any time. Pause to paint, and go on from the same moment. Esc goes back to editing."),
    "F5" },
  { N_ ("Test"),
    N_ ("In the Lab, bots play your level, rate it and show where they die. The solver looks for a way to clear it.") },
  { N_ ("Take It Back"),
    N_ ("Every edit can be undone. Work that you have not saved comes back after a crash."), "Ctrl+Z" },
  { N_ ("Files") },
  { N_ ("Save"),
    N_ ("A level is a small PNG picture, or text. A pack holds several levels and an ending in one file, to give to a friend."),
    "Ctrl+S" },
  { N_ ("Bring a Maze In"),
    N_ ("Open or paste an array from source code, a spreadsheet, a Tiled map or a screenshot. Meiro asks what each symbol means."),
    "Ctrl+O" },
  { N_ ("Take It to Your Own Game"),
    N_ ("Export it for another program from the main menu, or copy it as an array."), "Ctrl+Shift+C" },
  { N_ ("Games") },
  { N_ ("Choose a Game"),
    N_ ("Games, at the top, has all four games and your own packs, and keeps scores. Each game's page has How to Play.") },
  { N_ ("Get Better"),
    N_ ("Practice starts at any level that you have reached, slower and with rewind. Race shows the best run beside yours.") },
  { N_ ("All the Keys"),
    N_ ("Everything can be done with the keyboard. Keyboard Shortcuts, in the main menu, has the list."),
    "Ctrl+?" },
};

void
meiro_show_help (GtkWidget *window)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *group = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (topics); i++)
    if (topics[i].text == NULL)
      group = meiro_rows_add_group (page, _ (topics[i].title));
    else
      adw_action_row_set_subtitle (
          meiro_rows_add (group, _ (topics[i].title),
                          meiro_key_caps_new ((const char *[]){ topics[i].key, NULL })),
          _ (topics[i].text));
  meiro_compat_show_page (window, _ ("Help"), page, HEIGHT);
}
