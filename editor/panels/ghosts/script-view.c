#include "editor/panels/ghosts/script-view.h"

#include "editor/panels/ghosts/margin.h"
#include "editor/toolkit/editor-shortcuts.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

#define READING_PERCENT 48
#define BUTTON_WIDTH 20
#define OVER_SELECTION (-1)

typedef struct
{
  GtkTextView *view;
  int offset; /* A character offset, or OVER_SELECTION. */
} Paste;

struct _MeiroScriptView
{
  GtkSourceView parent_instance;

  GtkWidget *readings;
  GSList *margins;
  gboolean was_allocated; /* During the current layout. */
};

G_DEFINE_FINAL_TYPE (MeiroScriptView, meiro_script_view, GTK_SOURCE_TYPE_VIEW)

static char *
tinted (MeiroTint tint, const char *text)
{
  return g_markup_printf_escaped ("<span foreground='%s'>%s</span>", meiro_tint_get_colour (tint), text);
}

static char *
mark_up_reading (const GtkTextIter *start, gboolean is_pointed_at)
{
  MeiroScriptBuffer *buffer = MEIRO_SCRIPT_BUFFER (gtk_text_iter_get_buffer (start));
  const MazeScript *script = meiro_script_buffer_get_script (buffer);
  int line = meiro_script_buffer_find_line (buffer, start);
  g_autofree char *warning = meiro_script_buffer_explain_line (buffer, line);
  g_autofree char *reading = maze_script_format_line (script, line);
  g_autofree char *indented = g_strdup_printf ("%*s%s", 2 * script->lines[line].depth, "", reading);

  if (warning != NULL)
    return tinted (MEIRO_TINT_UNKNOWN, warning);
  return tinted (maze_script_line_is_dead (script, line) ? MEIRO_TINT_DEAD : MEIRO_TINT_PLAIN, indented);
}

static char *
mark_up_plus (const GtkTextIter *start, gboolean is_pointed_at)
{
  return tinted (is_pointed_at ? MEIRO_TINT_NUMBER : MEIRO_TINT_DEAD, "+");
}

static char *
mark_up_cross (const GtkTextIter *start, gboolean is_pointed_at)
{
  return tinted (is_pointed_at ? MEIRO_TINT_UNKNOWN : MEIRO_TINT_DEAD, "×");
}

static gboolean
is_always_activatable (void)
{
  return TRUE;
}

static void
on_button_clicked (GtkWidget *margin, GtkTextIter *line, GdkRectangle *area, guint button,
                   GdkModifierType state, int n_presses, const char *action)
{
  if (button != GDK_BUTTON_PRIMARY)
    return;
  gtk_text_buffer_place_cursor (gtk_text_iter_get_buffer (line), line);
  gtk_widget_activate_action (margin, action, NULL);
}

static MeiroMargin *
add_margin (GtkSourceView *view, GtkTextWindowType side, MeiroMarginFunc mark_up)
{
  MeiroScriptView *self = MEIRO_SCRIPT_VIEW (view);

  self->margins = g_slist_prepend (self->margins, meiro_margin_add (view, side, mark_up));
  return self->margins->data;
}

static void
add_buttons (GtkSourceView *view, MeiroMarginFunc mark_up, const char *action, const char *tip)
{
  MeiroMargin *margin = add_margin (view, GTK_TEXT_WINDOW_LEFT, mark_up);

  g_object_set (margin, "width-request", BUTTON_WIDTH, "xpad", 4, "tooltip-text", tip, "name", action, NULL);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (margin), "pointer");
  g_signal_connect (margin, "query-activatable", G_CALLBACK (is_always_activatable), NULL);
  g_signal_connect (margin, "activate", G_CALLBACK (on_button_clicked), (gpointer) action);
}

static void
meiro_script_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GTK_WIDGET_CLASS (meiro_script_view_parent_class)->size_allocate (widget, width, height, baseline);
  MEIRO_SCRIPT_VIEW (widget)->was_allocated = TRUE;
}

/* Requests sizes, which is not allowed during an allocation. GTK then lays out again in the same frame. */
static void
on_laid_out (MeiroScriptView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (!self->was_allocated)
    return;
  self->was_allocated = FALSE;
  gtk_widget_set_size_request (self->readings, gtk_widget_get_width (widget) * READING_PERCENT / 100, -1);
  /* A text view queues a resize as it wraps its lines. If only some of its ancestors keep that request, GTK
   * stops drawing them. */
  while ((widget = gtk_widget_get_parent (widget)) != NULL)
    gtk_widget_queue_allocate (widget);
}

static void
meiro_script_view_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (meiro_script_view_parent_class)->realize (widget);
  g_signal_connect_object (gtk_widget_get_frame_clock (widget), "layout", G_CALLBACK (on_laid_out), widget,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
meiro_script_view_unrealize (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_frame_clock (widget), on_laid_out, widget);
  GTK_WIDGET_CLASS (meiro_script_view_parent_class)->unrealize (widget);
}

static void
meiro_script_view_dispose (GObject *object)
{
  MeiroScriptView *self = MEIRO_SCRIPT_VIEW (object);

  g_clear_slist (&self->margins, (GDestroyNotify) meiro_margin_remove);
  G_OBJECT_CLASS (meiro_script_view_parent_class)->dispose (object);
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autofree Paste *paste = data;
  g_autoptr (GtkTextView) view = paste->view;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (text == NULL || gtk_widget_get_root (GTK_WIDGET (view)) == NULL)
    return;

  GtkTextBuffer *buffer = gtk_text_view_get_buffer (view);
  GtkTextIter place;

  if (paste->offset != OVER_SELECTION)
    {
      gtk_text_buffer_get_iter_at_offset (buffer, &place, paste->offset);
      gtk_text_buffer_place_cursor (buffer, &place);
    }
  gtk_text_buffer_begin_user_action (buffer);
  gtk_text_buffer_delete_selection (buffer, TRUE, TRUE);
  gtk_text_buffer_insert_at_cursor (buffer, text, -1);
  gtk_text_buffer_end_user_action (buffer);
  gtk_text_view_scroll_mark_onscreen (view, gtk_text_buffer_get_insert (buffer));
}

/* GTK pastes its own text one tag at a time. That is slow, and lets in part of an oversized paste. */
static void
paste_plain_text (GtkTextView *view, GdkClipboard *clipboard, int offset)
{
  Paste paste = { g_object_ref (view), offset };

  gdk_clipboard_read_text_async (clipboard, NULL, on_clipboard_read, g_memdup2 (&paste, sizeof paste));
}

static void
meiro_script_view_paste_clipboard (GtkTextView *view)
{
  paste_plain_text (view, gtk_widget_get_clipboard (GTK_WIDGET (view)), OVER_SELECTION);
}

static void
on_middle_click (GtkTextView *view, int n_presses, double x, double y, GtkGesture *click)
{
  gboolean pastes;
  MeiroPoint pixel;
  GtkTextIter place;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (view)), "gtk-enable-primary-paste", &pastes, NULL);
  if (!pastes)
    return;
  gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_text_view_window_to_buffer_coords (view, GTK_TEXT_WINDOW_WIDGET, (int) x, (int) y, &pixel.x, &pixel.y);
  gtk_text_view_get_iter_at_location (view, &place, pixel.x, pixel.y);
  paste_plain_text (view, gtk_widget_get_primary_clipboard (GTK_WIDGET (view)),
                    gtk_text_iter_get_offset (&place));
}

static int
count_indent (GtkTextIter place)
{
  int count = 0;

  for (gtk_text_iter_set_line_offset (&place, 0); gtk_text_iter_get_char (&place) == ' ';
       gtk_text_iter_forward_char (&place))
    count++;
  return count;
}

/* Tab indents where that can open a block. Elsewhere it moves the focus, so the keyboard is never trapped. */
static gboolean
on_key_pressed (GtkTextView *view, guint key, guint code, GdkModifierType modifiers)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (view);
  GtkTextIter cursor;

  gtk_text_buffer_get_iter_at_mark (buffer, &cursor, gtk_text_buffer_get_insert (buffer));

  GtkTextIter above = cursor;

  if (key != GDK_KEY_Tab || (modifiers & GDK_CONTROL_MASK) || gtk_text_iter_get_line (&cursor) == 0
      || !gtk_text_iter_backward_line (&above)
      || gtk_text_iter_get_line_offset (&cursor) > count_indent (cursor)
      || count_indent (cursor) > count_indent (above))
    return GDK_EVENT_PROPAGATE;
  gtk_text_buffer_insert_interactive_at_cursor (buffer, "    ", -1, TRUE);
  return GDK_EVENT_STOP;
}

static void
meiro_script_view_class_init (MeiroScriptViewClass *class)
{
  GTK_TEXT_VIEW_CLASS (class)->paste_clipboard = meiro_script_view_paste_clipboard;
  G_OBJECT_CLASS (class)->dispose = meiro_script_view_dispose;
  GTK_WIDGET_CLASS (class)->size_allocate = meiro_script_view_size_allocate;
  GTK_WIDGET_CLASS (class)->realize = meiro_script_view_realize;
  GTK_WIDGET_CLASS (class)->unrealize = meiro_script_view_unrealize;
}

static void
meiro_script_view_init (MeiroScriptView *self)
{
  GtkEventController *keys =
      g_object_new (GTK_TYPE_EVENT_CONTROLLER_KEY, "propagation-phase", GTK_PHASE_CAPTURE, NULL);
  GtkEventController *click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_MIDDLE,
                                            "propagation-phase", GTK_PHASE_CAPTURE, NULL);

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_middle_click), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), click);
}

GtkWidget *
meiro_script_view_new (MeiroScriptBuffer *buffer)
{
  MeiroScriptView *self = g_object_new (
      MEIRO_TYPE_SCRIPT_VIEW, "buffer", buffer, "monospace", TRUE, "wrap-mode", GTK_WRAP_WORD_CHAR,
      "auto-indent", TRUE, "accepts-tab", FALSE, "indent-on-tab", FALSE, "tab-width", 4, "input-hints",
      GTK_INPUT_HINT_NO_SPELLCHECK | GTK_INPUT_HINT_NO_EMOJI, "top-margin", 4, "bottom-margin", 4,
      "left-margin", 6, "pixels-above-lines", 1, "pixels-below-lines", 1, NULL);
  GtkSourceView *view = GTK_SOURCE_VIEW (self);

  add_buttons (view, mark_up_cross, "script.delete", _ ("Delete This Line"));
  add_buttons (view, mark_up_plus, "script.write", _ ("Write a Line After This"));
  self->readings = GTK_WIDGET (add_margin (view, GTK_TEXT_WINDOW_RIGHT, mark_up_reading));
  g_object_set (self->readings, "xpad", 10, NULL);
  gtk_widget_add_css_class (self->readings, "readings");
  /* A change in one line can make any other dead. */
  g_signal_connect_object (buffer, "changed", G_CALLBACK (gtk_widget_queue_draw), self->readings,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (self), meiro_editor_history_shortcuts_new ());
  meiro_widget_set_label (self, _ ("Script"));
  return GTK_WIDGET (self);
}
