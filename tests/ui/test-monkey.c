/* Random actions in the real window. `-m slow` makes a long run, and MEIRO_MONKEY_SEED another one.
 *
 * Each action is logged with the seed before it is made, so the log ends in the way to a crash or a hang. The
 * games run by the clock, so two runs of one seed part after a while. */
#include "core/formats/text.h"
#include "core/registry/registry.h"
#include "editor/view/compat.h"
#include "tests/ui/monkey/eyes.h"
#include "tests/ui/monkey/files.h"
#include "tests/ui/monkey/fingers.h"

#include <linux/input-event-codes.h>
#include <unistd.h>

#define SHORT_RUN 250
#define LONG_RUN 20000
#define MOST_TABS 4

/* It only turns a hang into a failure. */
#define PATIENCE_SECONDS 300

static MeiroRandom chance;
static guint64 seed;
static int n_done;

#define ANY(table) ((table)[below (G_N_ELEMENTS (table))])

static int
below (int limit)
{
  return meiro_random_below (&chance, limit);
}

static void
note (const char *deed, const char *detail)
{
  g_test_message ("Seed %" G_GUINT64_FORMAT ", action %d: %s %s", seed, n_done, deed, detail);
}

static const char *
any_word (const char *words)
{
  g_auto (GStrv) all = g_strsplit (words, " ", -1);

  return g_intern_string (all[below ((int) g_strv_length (all))]);
}

/* Takes in what was sent. It often goes on before the next frame, as a quick hand on a slow machine does. */
static void
settle (void)
{
  fingers_deliver ();
  for (int turn = 0; turn < 3; turn++)
    g_main_context_iteration (NULL, FALSE);
  test_linger (below (4) == 0 ? 20 : 0);
}

static gboolean
has_dialog (void)
{
  return eyes_top_surface () != GTK_WIDGET (ui_window ())
         || meiro_compat_has_dialog (ADW_APPLICATION_WINDOW (ui_window ()));
}

static MeiroPoint
any_pixel_of (GtkWidget *widget)
{
  return ui_locate (widget, below (MAX (gtk_widget_get_width (widget), 1)),
                    below (MAX (gtk_widget_get_height (widget), 1)));
}

static MeiroPoint
any_pixel (void)
{
  GtkWidget *stage = has_dialog () ? NULL : ui_find_widget (MEIRO_TYPE_CANVAS) ?: ui_find_widget (MEIRO_TYPE_SCREEN);

  return any_pixel_of (stage != NULL && below (4) > 0 ? stage : GTK_WIDGET (eyes_top_window ()));
}

static void
move_to (const char *deed, MeiroPoint pixel)
{
  g_autofree char *place = g_strdup_printf ("%d, %d", pixel.x, pixel.y);

  note (deed, place);
  fingers_move (pixel);
}

static void
tap (const char *chord)
{
  note ("key", chord);
  fingers_tap (chord);
}

#define GAME_KEYS "Up Down Left Right Up Down Left Right space p p BackSpace comma period Return t"
#define DRAWING_KEYS                                                                                           \
  "b c l r o f h e s i a 1 2 3 4 5 6 7 8 9 0 bracketleft bracketright m <Shift>m x y t d g n plus minus "      \
  "Delete Insert <Shift>Insert <Control>Delete <Control><Shift>Delete <Shift>Right <Shift>Down <Control>Left " \
  "<Alt>Up <Alt>Left <Alt>Down <Alt>Right <Control>a <Control>c <Control>x <Control>v <Control>d <Control>z "  \
  "<Control>z <Control>z <Control>y <Control>plus <Control>minus <Control>0 <Control>Return <Control>k Escape"
#define WINDOW_KEYS                                                                                              \
  "F5 F5 F5 F5 <Shift>F5 Escape Escape Escape Tab Tab <Shift>Tab Home End Page_Down F4 F9 F10 F11 <Control>Tab " \
  "<Control>m <Control>s <Control>w <Control>n <Alt>d <Alt>g <Alt>b <Alt>l <Alt>h <Alt>e"

static void
press_game_key (void)
{
  tap (any_word (GAME_KEYS));
}

static void
press_drawing_key (void)
{
  tap (any_word (DRAWING_KEYS));
}

static void
press_window_key (void)
{
  tap (below (100) == 0 ? "<Control>q" : any_word (WINDOW_KEYS));
}

static void
hold_key (void)
{
  const char *key = any_word ("Up Down Left Right space BackSpace BackSpace");

  note ("hold", key);
  fingers_set_key (key, TRUE);
  fingers_deliver ();
  test_linger (below (150));
  if (below (3) == 0)
    tap (any_word ("Escape F5 p <Control>Tab <Control>z Left"));
  settle ();
  fingers_set_key (key, FALSE);
}

static void
type_text (void)
{
  static const char *const texts[] = {
    "0",           "7",         "12",       "-1",        "99999999999999999999",    "#ff8040", "<b>&_%s",
    "aim player ", "if chase ", "while 1 ", "a= + a 1 ", "aim cell random 9 / 1 0 "
  };
  const char *text = ANY (texts);

  if (below (2) == 0)
    tap ("<Control>a");
  note ("type", text);
  fingers_type (text);
}

static void
click (void)
{
  static const int buttons[] = { 1, 1, 1, 1, 2, 3 };
  int button = ANY (buttons);

  move_to (button == 1 ? "click" : "other click", any_pixel ());
  for (int n_clicks = below (5) == 0 ? 2 : 1; n_clicks > 0; n_clicks--)
    fingers_click (button);
}

static void
drag (void)
{
  static const int buttons[] = { 1, 1, 1, 1, 1, 2, 3 };
  MeiroPoint way[] = { any_pixel (), any_pixel (), any_pixel () };
  int button = ANY (buttons);

  move_to ("drag from", way[0]);
  fingers_set_button (button, TRUE);
  for (gsize i = 1; i < G_N_ELEMENTS (way); i++)
    {
      settle ();
      move_to ("drag to", way[i]);
      if (below (6) == 0)
        tap (any_word (below (3) > 0 ? DRAWING_KEYS : "F5 p <Control>Tab <Alt>g"));
    }
  settle ();
  fingers_set_button (button, FALSE);
}

static void
turn_wheel (void)
{
  const char *key = any_word ("Control_L Shift_L Alt_L");
  int button = 4 + below (4);

  move_to ("wheel at", any_pixel ());
  fingers_set_key (key, TRUE);
  for (int notches = 1 + below (5); notches > 0; notches--)
    fingers_click (button);
  fingers_set_key (key, FALSE);
}

static void
scroll_to (GtkWidget *control)
{
  GtkWidget *scroller = gtk_widget_get_ancestor (control, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;

  if (scroller == NULL || gtk_widget_get_native (scroller) != gtk_widget_get_native (control)
      || !gtk_widget_compute_bounds (control, scroller, &bounds)
      || (bounds.origin.y >= 0
          && bounds.origin.y + bounds.size.height <= (float) gtk_widget_get_height (scroller)))
    return;

  /* A hand cannot scroll under a menu, so one that is on its way must come first. */
  ui_settle ();
  if (!gtk_widget_get_mapped (control) || eyes_top_surface () != GTK_WIDGET (gtk_widget_get_native (control)))
    return;

  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));

  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment) + bounds.origin.y);
  ui_settle ();
}

static void
click_control (GtkWidget *borrowed)
{
  g_autoptr (GtkWidget) control = g_object_ref (borrowed);

  note ("control", eyes_name_control (control));
  scroll_to (control);
  if (!gtk_widget_get_mapped (control))
    return;
  fingers_move (any_pixel_of (control));
  fingers_click (1);
}

/* Of a few, the one that it has used least, so that what is seldom on screen gets its turn. */
static void
work_control (void)
{
  static GData *uses;
  g_autoptr (GPtrArray) controls = eyes_list_controls ();
  GtkWidget *chosen = NULL;
  int fewest = G_MAXINT;

  for (int tries = 1 + below (12); tries > 0 && controls->len > 0; tries--)
    {
      GtkWidget *control = controls->pdata[below ((int) controls->len)];
      int n_uses = GPOINTER_TO_INT (g_datalist_get_data (&uses, eyes_name_control (control)));

      if (n_uses < fewest
          && (gtk_widget_get_ancestor (control, GTK_TYPE_WINDOW_CONTROLS) == NULL || below (10) == 0))
        {
          chosen = control;
          fewest = n_uses;
        }
    }
  if (chosen == NULL)
    return;

  gboolean takes_text = GTK_IS_TEXT (chosen) || GTK_IS_TEXT_VIEW (chosen);

  g_datalist_set_data (&uses, eyes_name_control (chosen), GINT_TO_POINTER (fewest + 1));
  click_control (chosen);
  if (takes_text)
    type_text ();
}

static void
add_items (GPtrArray *items, GMenuModel *menu)
{
  for (int i = 0; i < g_menu_model_get_n_items (menu); i++)
    {
      g_autoptr (GMenuModel) part = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SECTION)
                                        ?: g_menu_model_get_item_link (menu, i, G_MENU_LINK_SUBMENU);

      if (part != NULL)
        add_items (items, part);
      else
        g_ptr_array_add (items, g_menu_item_new_from_model (menu, i));
    }
}

/* Without opening its menu, which work_control() does. */
static void
choose_from_menu (void)
{
  g_autoptr (GPtrArray) controls = eyes_list_controls ();
  g_autoptr (GPtrArray) menus = g_ptr_array_new ();
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);
  const char *action;

  for (guint i = 0; i < controls->len; i++)
    {
      GtkWidget *parent = gtk_widget_get_parent (controls->pdata[i]);

      if (GTK_IS_MENU_BUTTON (parent) && gtk_menu_button_get_menu_model (GTK_MENU_BUTTON (parent)) != NULL)
        g_ptr_array_add (menus, parent);
    }
  if (has_dialog () || menus->len == 0)
    return;

  GtkWidget *button = menus->pdata[below ((int) menus->len)];

  add_items (items, gtk_menu_button_get_menu_model (GTK_MENU_BUTTON (button)));

  GMenuItem *item = items->pdata[below ((int) items->len)];
  g_autoptr (GVariant) target = g_menu_item_get_attribute_value (item, G_MENU_ATTRIBUTE_TARGET, NULL);

  g_assert_true (g_menu_item_get_attribute (item, G_MENU_ATTRIBUTE_ACTION, "&s", &action));
  note ("menu", action);
  gtk_widget_activate_action_variant (button, action, target);
}

/* As a second start of the program does, whatever the window is busy with. */
static void
open_file (void)
{
  const char *path = files_pick (&chance);

  note ("open", path);
  ui_open_another (path);
}

static void
meddle_with_file (void)
{
  const char *path = ui_page () != NULL ? meiro_file_link_get_path (meiro_page_get_link (ui_page ())) : NULL;

  if (path == NULL)
    return;
  note ("meddle with", path);
  files_meddle (path, &chance);
}

static void
resize (void)
{
  static const MeiroPoint sizes[] = { { 780, 480 },  { 800, 600 },  { 800, 600 }, { 800, 600 },
                                      { 1040, 600 }, { 1040, 600 }, { 1400, 800 } };
  MeiroPoint size = ANY (sizes);

  note ("resize", size.x < 1000 ? "narrow" : "wide");
  gtk_window_set_default_size (GTK_WINDOW (ui_window ()), size.x, size.y);
}

static void
work_gamepad (void)
{
  static const guint buttons[] = { BTN_DPAD_UP, BTN_DPAD_LEFT, BTN_DPAD_DOWN, BTN_DPAD_RIGHT, BTN_START,
                                   BTN_TL,      BTN_SELECT,    BTN_SOUTH,     BTN_NORTH };
  MeiroGamepads *gamepads = meiro_application_get_gamepads (meiro_application_get ());

  note ("gamepad", "");
  meiro_gamepads_take_button (gamepads, ANY (buttons), TRUE);
  settle ();
  meiro_gamepads_take_unplugging (gamepads);
}

static void
wait_a_while (void)
{
  note ("wait", "");
  test_linger (below (600));
}

static gboolean
click_label (const char *text)
{
  GtkWidget *label = has_dialog () ? NULL : ui_find_label (text);

  if (label != NULL)
    click_control (label);
  fingers_deliver ();
  ui_settle ();
  return label != NULL;
}

/* Chance alone would hardly ever leave a search in peace until it ends. */
static void
remix (void)
{
  if (has_dialog () || !g_test_slow () || eyes_has_seen ("Keep"))
    return;
  note ("remix", "");
  ui_open_another (test_write ("remixed.maze", TEST_SMALL_HUNT));
  test_linger (300);
  if (!click_label ("Lab") || !click_label ("Evolve"))
    return;
  while (ui_find_text ("Bots are trying") != NULL)
    test_linger (100);
  eyes_look ();
  click_label (any_word ("Try Keep"));
}

static void
play_something (void)
{
  if (ui_find_widget (MEIRO_TYPE_CANVAS) != NULL || !click_label ("Play"))
    tap ("F5");
}

/* Dialogs and tabs would otherwise pile up. */
static void
tidy_up (void)
{
  if (has_dialog () && ui_find_label ("Discard") != NULL)
    tap ("<Alt>d");
  else if (has_dialog ())
    tap (any_word ("Escape Return"));
  else if (ui_count_tabs () > MOST_TABS)
    tap ("<Control>w");
  else if (ui_page () == NULL || !gtk_widget_get_mapped (GTK_WIDGET (ui_page ())))
    tap (below (3) == 0 ? "<Alt>d" : "Down");
  else
    tap ("<Control>z");
}

static const struct
{
  const char *name;
  void (*make) (void);
  int weight;
  int longest_run; /* That is sent before the program gets a turn. */
} actions[] = {
  { "game key", press_game_key, 100, 6 },
  { "drawing key", press_drawing_key, 130, 6 },
  { "window key", press_window_key, 70, 2 },
  { "held key", hold_key, 25, 1 },
  { "typing", type_text, 10, 1 },
  { "click", click, 50, 5 },
  { "drag", drag, 60, 1 },
  { "wheel", turn_wheel, 15, 3 },
  { "control", work_control, 280, 1 },
  { "menu", choose_from_menu, 55, 1 },
  { "file opened", open_file, 16, 1 },
  { "file changed", meddle_with_file, 14, 1 },
  { "resize", resize, 6, 1 },
  { "gamepad", work_gamepad, 15, 1 },
  { "wait", wait_a_while, 12, 1 },
  { "remix", remix, 2, 1 },
  { "play", play_something, 16, 1 },
  { "tidying", tidy_up, 100, 1 },
};

/* With no window manager GTK moves a window by itself, and then miscounts the buttons that are down. */
static void
pin_windows (void)
{
  g_autoptr (GPtrArray) widgets = eyes_list_widgets ();

  for (guint i = 0; i < widgets->len; i++)
    {
      g_autoptr (GListModel) controllers = GTK_IS_WINDOW_HANDLE (widgets->pdata[i])
                                               ? gtk_widget_observe_controllers (widgets->pdata[i])
                                               : NULL;

      for (guint j = 0; controllers != NULL && j < g_list_model_get_n_items (controllers); j++)
        {
          g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, j);

          gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
        }
    }
}

/* The one control that starts another program. */
static void
disarm (void)
{
  GtkWidget *label = ui_find_label ("Open Folder");

  if (label != NULL)
    gtk_widget_set_sensitive (gtk_widget_get_ancestor (label, GTK_TYPE_LIST_BOX_ROW), FALSE);
}

/* Does a window manager's work, and what the monkey may not be left to do. */
static void
prepare (void)
{
  if (gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ())) == NULL)
    {
      note ("start", "again");
      test_wait_until (ui_window () == NULL);
      ui_open (NULL);
    }
  test_wait_until (eyes_top_window () == NULL || gtk_widget_get_width (GTK_WIDGET (eyes_top_window ())) > 0);

  GtkWindow *top = eyes_top_window ();

  if (top != NULL)
    eyes_look ();
  if (top == NULL || files_is_chooser (top))
    {
      note ("answer", "the file chooser");
      if (top != NULL)
        files_answer (top, &chance);
      settle ();
      prepare ();
      return;
    }
  disarm ();
  pin_windows ();
  if (!gtk_window_is_active (top))
    gdk_toplevel_focus (GDK_TOPLEVEL (gtk_native_get_surface (GTK_NATIVE (top))), GDK_CURRENT_TIME);
}

/* Whatever has been done to it, it must be possible to save it and open it again. */
static void
check_level (void)
{
  if (ui_window () == NULL || meiro_window_get_tabs (ui_window ()) == NULL || ui_page () == NULL)
    return;

  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) text = meiro_text_write (ui_level ());
  g_autoptr (GPtrArray) levels = meiro_registry_read ("monkey.maze", text, &error);

  g_assert_no_error (error);
  g_assert_cmpmem (((MeiroLevel *) levels->pdata[0])->cells, meiro_level_area (levels->pdata[0]),
                   ui_level ()->cells, meiro_level_area (ui_level ()));
}

static gsize
pick_action (void)
{
  gsize chosen = 0;
  int total = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      total += actions[i].weight;
      chosen = below (total) < actions[i].weight ? i : chosen;
    }
  return chosen;
}

static void
test_random_actions (void)
{
  seed = g_ascii_strtoull (g_getenv ("MEIRO_MONKEY_SEED") ?: "1", NULL, 10);
  chance = (MeiroRandom){ seed };
  g_random_set_seed (seed);
  if (!ui_open (test_write ("first.maze", TEST_SMALL_HUNT)))
    return;
  files_lay_out ();
  resize ();

  while (n_done < (g_test_slow () ? LONG_RUN : SHORT_RUN))
    {
      gsize action = pick_action ();

      alarm (PATIENCE_SECONDS);
      prepare ();
      for (int left = 1 + below (actions[action].longest_run); left > 0; left--, n_done++)
        {
          actions[action].make ();
          eyes_tally (actions[action].name);
        }
      settle ();
      check_level ();
    }

  for (prepare (); has_dialog (); prepare ())
    {
      tap ("Escape");
      settle ();
      test_linger (300);
    }
  eyes_report (g_test_slow ());
  for (gsize i = 0; g_test_slow () && i < G_N_ELEMENTS (actions); i++)
    g_assert_true (eyes_has_seen (actions[i].name));
  ui_close ();
  eyes_assert_all_freed ();
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/monkey/random-actions", test_random_actions);
  return test_run ();
}
