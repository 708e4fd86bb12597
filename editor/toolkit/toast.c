#include "editor/toolkit/toast.h"

#include "editor/toolkit/widgets.h"

/* libadwaita crashes if a toast is removed before its slide-in would have ended, which takes up to half a
 * second. So a dismissal waits this long. */
#define SLIDE_MICROSECONDS (550 * G_TIME_SPAN_MILLISECOND)

/* Fits the smallest window. A toast that has to shrink truncates its text instead of wrapping it. */
#define TEXT_WIDTH 660

typedef struct
{
  gint64 start;
  gboolean is_dismissed;
} Slide;

static void
on_dismissed (AdwToast *toast)
{
  Slide *slide = g_object_get_data (G_OBJECT (toast), "slide");

  if (slide == NULL)
    return;
  slide->is_dismissed = TRUE;
  g_signal_stop_emission_by_name (toast, "dismissed");
}

static gboolean
on_slide_frame (GtkWidget *label, GdkFrameClock *clock, gpointer toast)
{
  Slide *slide = g_object_get_data (toast, "slide");

  if (gdk_frame_clock_get_frame_time (clock) - slide->start < SLIDE_MICROSECONDS)
    return G_SOURCE_CONTINUE;

  gboolean is_dismissed = slide->is_dismissed;

  g_object_set_data (toast, "slide", NULL);
  /* adw_toast_dismiss() does nothing the second time. */
  if (is_dismissed)
    g_signal_emit_by_name (toast, "dismissed");
  return G_SOURCE_REMOVE;
}

static void
on_shown (GtkWidget *label, GObject *toast)
{
  Slide slide = { .start = g_get_monotonic_time () };

  g_signal_handlers_disconnect_by_func (label, on_shown, toast);
  g_object_set_data_full (toast, "slide", g_memdup2 (&slide, sizeof slide), g_free);
  gtk_widget_add_tick_callback (label, on_slide_frame, toast, NULL);
}

/* The texts of the toasts that an overlay shows or has waiting. */
static GHashTable *
texts_of (GObject *overlay)
{
  if (g_object_get_data (overlay, "toast-texts") == NULL)
    g_object_set_data_full (overlay, "toast-texts",
                            g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                            (GDestroyNotify) g_hash_table_unref);
  return g_object_get_data (overlay, "toast-texts");
}

static void
forget_toast (AdwToast *toast, GObject *overlay)
{
  GtkWidget *label = adw_clamp_get_child (ADW_CLAMP (adw_toast_get_custom_title (toast)));

  g_hash_table_remove (texts_of (overlay), gtk_label_get_text (GTK_LABEL (label)));
}

AdwToast *
meiro_widget_toast_with_button (gpointer widget, const char *text, const char *button_label)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY);
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  if (overlay == NULL)
    return NULL; /* The widget's tab has been closed. */

  /* Toasts are queued, so drop duplicates. Ten of the same would delay other messages for a minute. */
  if (!g_hash_table_add (texts_of (G_OBJECT (overlay)), g_strdup (valid)))
    return NULL;

  /* A toast's own title is markup on one line, which would cut an error short. */
  AdwToast *toast = adw_toast_new ("");
  GtkWidget *label = meiro_wrapping_label_new (valid);

  g_signal_connect_object (label, "map", G_CALLBACK (on_shown), toast, G_CONNECT_DEFAULT);
  g_signal_connect (toast, "dismissed", G_CALLBACK (on_dismissed), NULL);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (forget_toast), overlay, G_CONNECT_DEFAULT);
  gtk_widget_add_css_class (label, "toast-text");
  if (strchr (valid, '\n') != NULL)
    {
      gtk_widget_add_css_class (label, "monospace");
      adw_toast_set_timeout (toast, 15);
    }
  adw_toast_set_custom_title (toast, g_object_new (ADW_TYPE_CLAMP, "child", label, "maximum-size", TEXT_WIDTH,
                                                   "tightening-threshold", TEXT_WIDTH, NULL));
  adw_toast_set_button_label (toast, button_label);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
  return toast;
}

void
meiro_widget_toast (gpointer widget, const char *text)
{
  meiro_widget_toast_with_button (widget, text, NULL);
}
