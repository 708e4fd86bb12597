#include "tests/monkey/actions.h"

#include "tests/monkey/files.h"
#include "tests/monkey/input.h"
#include "tests/monkey/random.h"
#include "tests/monkey/tasks.h"
#include "tests/monkey/widget-search.h"

#include <linux/input-event-codes.h>

#define MAX_TABS 4

void
actions_settle (void)
{
  input_deliver ();
  for (int turn = 0; turn < 3; turn++)
    g_main_context_iteration (NULL, FALSE);
  test_linger (random_below (4) == 0 ? 20 : 0);
}

static MeiroPoint
any_pixel_of (GtkWidget *widget)
{
  return ui_locate (widget, random_below (MAX (gtk_widget_get_width (widget), 1)),
                    random_below (MAX (gtk_widget_get_height (widget), 1)));
}

static MeiroPoint
any_pixel (void)
{
  GtkWidget *stage = search_see_dialog () ? NULL : ui_find_widget (MEIRO_TYPE_CANVAS) ?: ui_find_widget (MEIRO_TYPE_SCREEN);

  return any_pixel_of (stage != NULL && random_below (4) > 0 ? stage : GTK_WIDGET (search_top_window ()));
}

static gboolean
is_a_button_going_down (void)
{
  g_autoptr (GPtrArray) widgets = search_top_window () != NULL ? search_list_widgets () : g_ptr_array_new ();

  for (guint i = 0; i < widgets->len; i++)
    if (gtk_widget_has_css_class (widgets->pdata[i], "keyboard-activating"))
      return TRUE;
  return FALSE;
}

/* A click opens a menu once it is heard, and a key a quarter of a second late. If a drag has begun by then,
 * GTK miscounts what is pressed. */
static void
let_menus_open (void)
{
  input_deliver ();
  ui_settle ();
  for (int turn = 0; turn < 10 && is_a_button_going_down (); turn++)
    test_linger (50);
  input_deliver ();
}

static void
move_to (const char *deed, MeiroPoint pixel)
{
  g_autofree char *place = g_strdup_printf ("%d, %d", pixel.x, pixel.y);

  random_note (deed, place);
  input_move (pixel);
}

void
actions_tap (const char *chord)
{
  random_note ("key", chord);
  input_tap (chord);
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
  actions_tap (random_word (GAME_KEYS));
}

static void
press_drawing_key (void)
{
  actions_tap (random_word (DRAWING_KEYS));
}

static void
press_window_key (void)
{
  actions_tap (random_below (100) == 0 ? "<Control>q" : random_word (WINDOW_KEYS));
}

static void
hold_key (void)
{
  const char *key = random_word ("Up Down Left Right space BackSpace BackSpace");

  random_note ("hold", key);
  input_set_key (key, TRUE);
  input_deliver ();
  test_linger (random_below (150));
  if (random_below (3) == 0)
    actions_tap (random_word ("Escape F5 p <Control>Tab <Control>z Left"));
  actions_settle ();
  input_set_key (key, FALSE);
}

static void
type_text (void)
{
  static const char *const texts[] = {
    "0",           "7",         "12",       "-1",        "99999999999999999999",    "#ff8040", "<b>&_%s",
    "aim player ", "if chase ", "while 1 ", "a= + a 1 ", "aim cell random 9 / 1 0 "
  };
  const char *text = CHANCE_ITEM (texts);

  if (random_below (2) == 0)
    actions_tap ("<Control>a");
  random_note ("type", text);
  input_type (text);
}

static void
click (void)
{
  static const int buttons[] = { 1, 1, 1, 1, 2, 3 };
  int button = CHANCE_ITEM (buttons);

  move_to (button == 1 ? "click" : "other click", any_pixel ());
  for (int n_clicks = random_below (5) == 0 ? 2 : 1; n_clicks > 0; n_clicks--)
    input_click (button);
}

/* GTK 4.8 miscounts what is pressed if the pointer moves on while the button that opened a menu is still
 * down, even in a window that holds one GtkEntry and nothing else. */
static gboolean
press_opens_menu (int button)
{
  GtkWidget *before = search_top_window () != NULL ? search_top_surface () : NULL;

  input_set_button (button, TRUE);
  input_deliver ();
  ui_settle ();
  return search_top_window () != NULL && search_top_surface () != before;
}

static void
drag (void)
{
  static const int buttons[] = { 1, 1, 1, 1, 1, 2, 3 };
  MeiroPoint way[] = { any_pixel (), any_pixel (), any_pixel () };
  int button = CHANCE_ITEM (buttons);

  let_menus_open ();
  move_to ("drag from", way[0]);

  gsize n_stops = press_opens_menu (button) ? 1 : G_N_ELEMENTS (way);

  for (gsize i = 1; i < n_stops; i++)
    {
      actions_settle ();
      move_to ("drag to", way[i]);
      if (random_below (6) == 0)
        actions_tap (random_word (random_below (3) > 0 ? DRAWING_KEYS : "F5 p <Control>Tab <Alt>g"));
    }
  actions_settle ();
  input_set_button (button, FALSE);
}

static void
turn_wheel (void)
{
  const char *key = random_word ("Control_L Shift_L Alt_L");
  int button = 4 + random_below (4);

  move_to ("wheel at", any_pixel ());
  input_set_key (key, TRUE);
  for (int notches = 1 + random_below (5); notches > 0; notches--)
    input_click (button);
  input_set_key (key, FALSE);
  /* GTK 4.8 springs back from an edge 50 ms later, even if the panel has left the window by then. */
  actions_settle ();
  test_linger (60);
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
  if (!gtk_widget_get_mapped (control)
      || search_top_surface () != GTK_WIDGET (gtk_widget_get_native (control)))
    return;

  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));

  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment) + bounds.origin.y);
  ui_settle ();
}

static void
click_control (GtkWidget *borrowed)
{
  g_autoptr (GtkWidget) control = g_object_ref (borrowed);

  random_note ("control", search_name_control (control));
  scroll_to (control);
  if (!gtk_widget_get_mapped (control))
    return;
  input_move (any_pixel_of (control));
  input_click (1);
}

/* Of a few, the one that it has used least, so that what is seldom on screen gets its turn. */
static void
work_control (void)
{
  static GData *uses;
  g_autoptr (GPtrArray) controls = search_list_controls ();
  GtkWidget *chosen = NULL;
  int fewest = G_MAXINT;

  for (int tries = 1 + random_below (12); tries > 0 && controls->len > 0; tries--)
    {
      GtkWidget *control = controls->pdata[random_below ((int) controls->len)];
      int n_uses = GPOINTER_TO_INT (g_datalist_get_data (&uses, search_name_control (control)));

      if (n_uses < fewest
          && (gtk_widget_get_ancestor (control, GTK_TYPE_WINDOW_CONTROLS) == NULL || random_below (10) == 0))
        {
          chosen = control;
          fewest = n_uses;
        }
    }
  if (chosen == NULL)
    return;

  gboolean takes_text = GTK_IS_TEXT (chosen) || GTK_IS_TEXT_VIEW (chosen);

  g_datalist_set_data (&uses, search_name_control (chosen), GINT_TO_POINTER (fewest + 1));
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
  g_autoptr (GPtrArray) controls = search_list_controls ();
  g_autoptr (GPtrArray) menus = g_ptr_array_new ();
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);
  const char *action;

  for (guint i = 0; i < controls->len; i++)
    {
      GtkWidget *parent = gtk_widget_get_parent (controls->pdata[i]);

      if (GTK_IS_MENU_BUTTON (parent) && gtk_menu_button_get_menu_model (GTK_MENU_BUTTON (parent)) != NULL)
        g_ptr_array_add (menus, parent);
    }
  if (search_see_dialog () || menus->len == 0)
    return;

  GtkWidget *button = menus->pdata[random_below ((int) menus->len)];

  add_items (items, gtk_menu_button_get_menu_model (GTK_MENU_BUTTON (button)));

  GMenuItem *item = items->pdata[random_below ((int) items->len)];
  g_autoptr (GVariant) target = g_menu_item_get_attribute_value (item, G_MENU_ATTRIBUTE_TARGET, NULL);

  g_assert_true (g_menu_item_get_attribute (item, G_MENU_ATTRIBUTE_ACTION, "&s", &action));
  random_note ("menu", action);
  gtk_widget_activate_action_variant (button, action, target);
}

/* As a second start of the program does, whatever the window is busy with. */
static void
open_file (void)
{
  const char *path = files_pick ();

  random_note ("open", path);
  ui_open_another (path);
}

static void
meddle_with_file (void)
{
  const char *path = ui_page () != NULL ? meiro_file_link_get_path (meiro_page_get_link (ui_page ())) : NULL;

  if (path == NULL)
    return;
  random_note ("meddle with", path);
  files_meddle (path);
}

void
actions_resize (void)
{
  static const MeiroPoint sizes[] = { { 780, 480 },  { 800, 600 },  { 800, 600 }, { 800, 600 },
                                      { 1040, 600 }, { 1040, 600 }, { 1400, 800 } };
  MeiroPoint size = CHANCE_ITEM (sizes);

  random_note ("resize", size.x < 1000 ? "narrow" : "wide");
  gtk_window_set_default_size (GTK_WINDOW (ui_window ()), size.x, size.y);
}

static void
work_gamepad (void)
{
  static const guint buttons[] = { BTN_DPAD_UP, BTN_DPAD_LEFT, BTN_DPAD_DOWN, BTN_DPAD_RIGHT, BTN_START,
                                   BTN_TL,      BTN_SELECT,    BTN_SOUTH,     BTN_NORTH };
  MeiroGamepads *gamepads = ui_services ()->gamepads;

  random_note ("gamepad", "");
  meiro_gamepads_handle_button (gamepads, CHANCE_ITEM (buttons), TRUE);
  actions_settle ();
  meiro_gamepads_handle_unplugging (gamepads);
}

static void
wait_a_while (void)
{
  random_note ("wait", "");
  test_linger (random_below (600));
}

gboolean
actions_click_label (const char *text)
{
  GtkWidget *label = ui_find_label (text);

  if (label != NULL)
    click_control (label);
  input_deliver ();
  ui_settle ();
  return label != NULL;
}

/* The X server has no touch screen to bring the buttons up. */
static void
switch_touch_buttons (void)
{
  const char *when = random_word ("always auto auto");

  random_note ("touch buttons", when);
  g_settings_set_string (ui_services ()->preferences, "touch-buttons", when);
}

static void
play_something (void)
{
  if (ui_find_widget (MEIRO_TYPE_CANVAS) != NULL || search_see_dialog () || !actions_click_label ("Play"))
    actions_tap ("F5");
}

/* Dialogs and tabs would otherwise pile up. */
static void
tidy_up (void)
{
  if (search_see_dialog () && ui_find_label ("Discard") != NULL)
    actions_tap ("<Alt>d");
  else if (search_see_dialog ())
    actions_tap (random_word ("Escape Return"));
  else if (ui_count_tabs () > MAX_TABS)
    actions_tap ("<Control>w");
  else if (ui_page () == NULL || !gtk_widget_get_mapped (GTK_WIDGET (ui_page ())))
    actions_tap (random_below (3) == 0 ? "<Alt>d" : "Down");
  else
    actions_tap ("<Control>z");
}

const Move moves[] = {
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
  { "resize", actions_resize, 6, 1 },
  { "gamepad", work_gamepad, 15, 1 },
  { "wait", wait_a_while, 12, 1 },
  { "remix", tasks_remix, 2, 1 },
  { "shape", tasks_place_shape, 2, 1 },
  { "export", tasks_export, 2, 1 },
  { "arcade", tasks_visit_arcade, 4, 1 },
  { "every tab closed", tasks_close_every_tab, 2, 1 },
  { "toasts read", tasks_read_toasts, 10, 1 },
  { "touch buttons", switch_touch_buttons, 2, 1 },
  { "play", play_something, 16, 1 },
  { "tidying", tidy_up, 100, 1 },
  { NULL },
};
