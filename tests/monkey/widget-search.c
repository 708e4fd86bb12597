#include "tests/monkey/widget-search.h"

#include "core/level/game-module.h"
#include "core/level/settings.h"
#include "editor/toolkit/compat.h"

/* Each is known by a widget's type or a label's text. */
static const char *const landmarks[] = {
  "MeiroCanvas",
  "MeiroChecksPanel",
  "MeiroLabPanel",
  "MeiroSettingRow",
  "MeiroScriptPanel",
  "MeiroNotice",
  "MeiroInspector",
  "MeiroGallery",
  "MeiroPackPage",
  "MeiroPackStrip",
  "MeiroReplayView",
  "MeiroTwoPlayerBar",
  "MeiroTouchPad",
  "MeiroSeedForm",
  "MeiroKeyButton",
  "GtkFileChooserDialog",
  "GtkPopoverMenu",
  "What stays in place",
  "Generated",
  "Save Changes?",
  "Use Our Guess",
  "Export…",
  "Take back the gesture",
  "Draw a maze and play it at once",
  "Before One Value",
  "Spin, in degrees a second",
  "Bots are trying twists…",
  "Keep",
  "Keep Mine",
  "Seldom",
  "Draw a Level",
  "The picture is saved.",
  "The level is exported.",
};

static const char *const modes[] = { "editing", "play-testing", "in the arcade" };

#define REWOUND "a game rewound"
#define CARRIED_OVER "a game gone on in an edited level"

static GHashTable *tally;
static GHashTable *watched;

GtkWindow *
search_top_window (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (windows); i > 0; i--)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i - 1);

      if (gtk_widget_get_visible (window))
        return GTK_WINDOW (window);
    }
  return NULL;
}

void
search_give_focus (void)
{
  GtkWindow *top = search_top_window ();

  if (top != NULL && !gtk_window_is_active (top))
    gdk_toplevel_focus (GDK_TOPLEVEL (gtk_native_get_surface (GTK_NATIVE (top))), GDK_CURRENT_TIME);
}

static GPtrArray *
add_mapped (GPtrArray *widgets, GtkWidget *widget)
{
  if (!gtk_widget_get_mapped (widget))
    return widgets;
  g_ptr_array_add (widgets, widget);
  for (widget = gtk_widget_get_first_child (widget); widget != NULL;
       widget = gtk_widget_get_next_sibling (widget))
    add_mapped (widgets, widget);
  return widgets;
}

GPtrArray *
search_list_widgets (void)
{
  return add_mapped (g_ptr_array_new (), GTK_WIDGET (search_top_window ()));
}

GtkWidget *
search_top_surface (void)
{
  GtkWidget *top = GTK_WIDGET (search_top_window ());
  g_autoptr (GPtrArray) widgets = search_list_widgets ();

  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_POPOVER (widgets->pdata[i]) && gtk_popover_get_autohide (widgets->pdata[i]))
      top = widgets->pdata[i];
  return top;
}

gboolean
search_see_dialog (void)
{
  return search_top_surface () != GTK_WIDGET (ui_window ())
         || meiro_compat_has_dialog (ADW_APPLICATION_WINDOW (ui_window ()));
}

static gboolean
is_control (GtkWidget *widget)
{
  static const char *const types[] = { "GtkModelButton", "GtkListItemWidget", "AdwTab", "MeiroMargin", NULL };

  return GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_SWITCH (widget)
         || GTK_IS_TEXT (widget) || GTK_IS_TEXT_VIEW (widget) || GTK_IS_SCALE (widget)
         || GTK_IS_LIST_BOX_ROW (widget) || g_strv_contains (types, G_OBJECT_TYPE_NAME (widget));
}

GPtrArray *
search_list_controls (void)
{
  g_autoptr (GPtrArray) widgets = add_mapped (g_ptr_array_new (), search_top_surface ());
  GPtrArray *controls = g_ptr_array_new ();

  for (guint i = 0; i < widgets->len; i++)
    if (is_control (widgets->pdata[i]) && gtk_widget_is_sensitive (widgets->pdata[i])
        && gtk_widget_get_width (widgets->pdata[i]) > 0)
      g_ptr_array_add (controls, widgets->pdata[i]);
  return controls;
}

const char *
search_name_control (GtkWidget *control)
{
  g_autoptr (GPtrArray) widgets = add_mapped (g_ptr_array_new (), control);

  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_LABEL (widgets->pdata[i]))
      return gtk_label_get_text (widgets->pdata[i]);
  return gtk_widget_get_tooltip_text (control) ?: G_OBJECT_TYPE_NAME (control);
}

void
search_tally (const char *what)
{
  if (tally == NULL)
    tally = g_hash_table_new (g_str_hash, g_str_equal);
  g_hash_table_insert (tally, (gpointer) g_intern_string (what),
                       GINT_TO_POINTER (GPOINTER_TO_INT (g_hash_table_lookup (tally, what)) + 1));
}

static void
forget (gpointer data, GObject *object)
{
  g_hash_table_remove (watched, object);
}

static void
watch (gpointer object)
{
  if (watched == NULL)
    watched = g_hash_table_new (NULL, NULL);
  if (g_hash_table_add (watched, object))
    g_object_weak_ref (object, forget, NULL);
}

static void
tally_mode (const char *mode, const MeiroLevel *level)
{
  g_autofree char *what = g_strjoin (" ", level->type->name, mode, NULL);

  search_tally (what);
}

static void
follow_play_test (MeiroPlayView *view)
{
  const MeiroSession *session = meiro_play_view_get_match (view)->session;
  const MeiroLevel *first = g_object_get_data (G_OBJECT (view), "first-level");
  int tick = meiro_session_status (session).tick;

  tally_mode (modes[1], session->level);
  if (first == NULL)
    g_object_set_data_full (G_OBJECT (view), "first-level", meiro_level_copy (session->level),
                            (GDestroyNotify) meiro_level_free);
  else if (!meiro_level_equal (first, session->level) && !meiro_play_view_is_paused (view))
    search_tally (CARRIED_OVER);
  if (tick > 0 && tick < GPOINTER_TO_INT (g_object_get_data (G_OBJECT (view), "last-tick")))
    search_tally (REWOUND);
  g_object_set_data (G_OBJECT (view), "last-tick", GINT_TO_POINTER (tick));
}

static void
look_at (GtkWidget *widget)
{
  const char *sign =
      GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget)) : G_OBJECT_TYPE_NAME (widget);

  if (g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Meiro"))
    watch (widget);
  for (gsize i = 0; i < G_N_ELEMENTS (landmarks); i++)
    if (g_str_equal (sign, landmarks[i]))
      search_tally (sign);

  if (MEIRO_IS_PLAY_VIEW (widget) && gtk_widget_get_ancestor (widget, MEIRO_TYPE_ARCADE) != NULL)
    tally_mode (modes[2], meiro_play_view_get_match (MEIRO_PLAY_VIEW (widget))->session->level);
  if (!MEIRO_IS_PAGE (widget))
    return;

  GtkWidget *embedded = meiro_editor_get_embedded (meiro_page_get_editor (MEIRO_PAGE (widget)));

  watch (meiro_page_get_document (MEIRO_PAGE (widget)));
  if (MEIRO_IS_PLAY_VIEW (embedded))
    follow_play_test (MEIRO_PLAY_VIEW (embedded));
  else
    tally_mode (modes[0], ui_level ());
}

void
search_look (void)
{
  g_autoptr (GPtrArray) widgets = search_list_widgets ();

  for (guint i = 0; i < widgets->len; i++)
    look_at (widgets->pdata[i]);
}

gboolean
search_has_seen (const char *what)
{
  return g_hash_table_contains (tally, what);
}

static void
demand (const char *what, GString *missed)
{
  if (!search_has_seen (what))
    g_string_append_printf (missed, "%s; ", what);
}

void
search_report (gboolean demands_all)
{
  g_autoptr (GList) seen = g_list_sort (g_hash_table_get_keys (tally), (GCompareFunc) strcmp);
  g_autoptr (GString) missed = g_string_new (NULL);

  for (const GList *what = seen; what != NULL; what = what->next)
    g_test_message ("%7d  %s", GPOINTER_TO_INT (g_hash_table_lookup (tally, what->data)),
                    (char *) what->data);
  for (gsize i = 0; i < G_N_ELEMENTS (landmarks); i++)
    demand (landmarks[i], missed);
  for (const MeiroGameModule *const *game = meiro_games; *game != NULL; game++)
    for (gsize i = 0; i < G_N_ELEMENTS (modes); i++)
      {
        g_autofree char *what = g_strjoin (" ", (*game)->level_type->name, modes[i], NULL);

        demand (what, missed);
      }
  demand (REWOUND, missed);
  demand (CARRIED_OVER, missed);
  g_test_message ("Not reached: %s", missed->str);
  if (demands_all)
    g_assert_cmpstr (missed->str, ==, "");
}

void
search_assert_all_freed (void)
{
  for (int tenth = 0; tenth < 100 && g_hash_table_size (watched) > 0; tenth++)
    test_linger (100);

  g_autoptr (GList) left = g_hash_table_get_keys (watched);

  for (const GList *object = left; object != NULL; object = object->next)
    g_test_message ("Never freed: %s at %p", G_OBJECT_TYPE_NAME (object->data), object->data);
  g_assert_null (left);
}
