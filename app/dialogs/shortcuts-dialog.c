#include "app/dialogs/shortcuts-dialog.h"

#include "app/dialogs/preference-rows.h"
#include "editor/toolkit/compat.h"
#include "editor/toolkit/tool-info.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

/* A row with no keys begins a group. Each space-separated word of `keys` is drawn as one key cap. */
static const struct
{
  const char *title;
  const char *keys;
} shortcuts[] = {
  { N_ ("Playing") },
  { N_ ("Play, or start again"), "F5" },
  { N_ ("Play from the pointer"), "Shift+F5" },
  { N_ ("Steer"), "← ↑ ↓ → W A S D" },
  { N_ ("Launch, wait, or place a mark"), "Space" },
  { N_ ("Pause"), "P" },
  { N_ ("Text look"), "T" },
  { N_ ("Rewind a play-test or a practice"), "Backspace" },
  { N_ ("Undo a turn of a puzzle"), "Backspace Ctrl+Z" },
  { N_ ("One tick back, on"), ", ." },
  { N_ ("Back to editing"), "Esc" },
  { N_ ("Mute"), "Ctrl+M" },
  { N_ ("Full screen"), "F11" },
  { N_ ("Drawing") },
  { N_ ("Choose a cell"), "1…0 [ ]" },
  { N_ ("One-way, portal, key, ground"), "W P K U" },
  { N_ ("Cycle the mirror"), "M" },
  { N_ ("Move the cursor"), "← ↑ ↓ →" },
  { N_ ("Paint, or begin and end a drag"), "Enter" },
  { N_ ("Drag"), "Shift+←↑↓→" },
  { N_ ("Erase"), "Delete" },
  { N_ ("Take back the gesture"), "Esc" },
  { N_ ("Undo, redo"), "Ctrl+Z Ctrl+Shift+Z" },
  { N_ ("Mirror this half"), "Shift+M" },
  { N_ ("Fill with dots"), "D" },
  { N_ ("Generate the selection afresh"), "G" },
  { N_ ("Rearranging") },
  { N_ ("Cut, copy, paste"), "Ctrl+X Ctrl+C Ctrl+V" },
  { N_ ("Stamps"), "V" },
  { N_ ("Select all"), "Ctrl+A" },
  { N_ ("Move the selection"), "Alt+←↑↓→" },
  { N_ ("Flip, turn"), "X Y T" },
  { N_ ("Resize"), "Ctrl+R" },
  { N_ ("Insert a row, a column"), "Insert Shift+Insert" },
  { N_ ("Delete a row, a column"), "Ctrl+Delete Ctrl+Shift+Delete" },
  { N_ ("Shapes") },
  { N_ ("Add a shape"), "Ctrl+I" },
  { N_ ("Choose the next shape"), "N" },
  { N_ ("Move it"), "Alt+←↑↓→" },
  { N_ ("Make it smaller, larger"), "− +" },
  { N_ ("Spin it left, right"), ", ." },
  { N_ ("Duplicate"), "Ctrl+D" },
  { N_ ("Packs") },
  { N_ ("The level before, after"), "PageUp PageDown" },
  { N_ ("Move the level earlier, later"), "Alt+PageUp Alt+PageDown" },
  { N_ ("In the strip: duplicate, delete"), "Ctrl+D Delete" },
  { N_ ("Window") },
  { N_ ("New, open"), "Ctrl+N Ctrl+O" },
  { N_ ("Save, save as"), "Ctrl+S Ctrl+Shift+S" },
  { N_ ("Export a picture"), "Ctrl+E" },
  { N_ ("Export again"), "F7" },
  { N_ ("Copy as an array"), "Ctrl+Shift+C" },
  { N_ ("Close the tab, quit"), "Ctrl+W Ctrl+Q" },
  { N_ ("Zoom in, out, to fit"), "Ctrl++ Ctrl+− Ctrl+0" },
  { N_ ("Ghost scripts"), "F4" },
  { N_ ("Side panel, or a game's guide"), "F9" },
  { N_ ("Preferences"), "Ctrl+," },
  { N_ ("Help"), "F1" },
  { N_ ("Keyboard Shortcuts"), "Ctrl+?" },
};

static void
add_shortcut (AdwPreferencesGroup *group, const char *title, const char *keys)
{
  g_auto (GStrv) names = g_strsplit (keys, " ", -1);
  GtkWidget *caps = meiro_key_caps_new ((const char *const *) names);

  gtk_accessible_update_property (GTK_ACCESSIBLE (meiro_rows_add (group, title, caps)),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, keys, -1);
}

void
meiro_show_shortcuts (GtkWidget *window)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *group = meiro_rows_add_group (page, _ ("Tools"));

  for (int tool = 0; tool < MEIRO_N_TOOLS; tool++)
    add_shortcut (group, _ (meiro_tool_info[tool].label), meiro_tool_info[tool].key);
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (shortcuts[i].keys == NULL)
      group = meiro_rows_add_group (page, _ (shortcuts[i].title));
    else
      add_shortcut (group, _ (shortcuts[i].title), shortcuts[i].keys);
  gtk_widget_add_css_class (GTK_WIDGET (page), "shortcuts");
  meiro_compat_show_page (window, _ ("Keyboard Shortcuts"), page, 560);
}
