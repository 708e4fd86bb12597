#include "app/dialogs/level-set-dialog.h"

#include "app/dialogs/level-preview.h"
#include "core/base/string-utils.h"
#include "core/level/settings.h"
#include "editor/toolkit/compat.h"
#include "editor/toolkit/texture-area.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

#define PREVIEW_WIDTH 272
#define PREVIEW_HEIGHT 208
#define LIST_WIDTH 220

typedef struct
{
  GtkWidget *parent;
  MeiroLevelChosenFunc callback;
  char *path;
  GPtrArray *levels;
  GtkWidget *content;
  GtkListBox *list;
  GtkDrawingArea *preview;
} Form;

static MeiroLevel *
get_chosen (const Form *form)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (form->list);

  return form->levels->pdata[row != NULL ? gtk_list_box_row_get_index (row) : 0];
}

static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer form)
{
  meiro_level_preview_draw (area, cr, get_chosen (form));
}

static void
add_row (Form *form, guint index)
{
  g_autofree char *title =
      meiro_settings_get_text (form->levels->pdata[index], &meiro_common_settings[MEIRO_TITLE]);
  g_autofree char *excerpt = meiro_string_excerpt (title);
  g_autofree char *text = g_strdup_printf ("%u. %s", index + 1, title[0] != '\0' ? excerpt : _ ("Untitled"));
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END,
                    "margin-start", 6, "margin-top", 3, "margin-bottom", 3, NULL);

  gtk_list_box_append (form->list, label);
  meiro_widget_set_label (gtk_widget_get_parent (label), text);
}

static void
on_row_activated (GtkWidget *list)
{
  gtk_widget_activate_action (list, "default.activate", NULL);
}

static void
on_answered (const char *choice, gpointer data)
{
  g_autofree Form *form = data;

  form->callback (form->parent, g_str_equal (choice, "edit") ? get_chosen (form) : NULL);
  if (g_str_equal (choice, "play"))
    gtk_widget_activate_action (form->parent, "win.play-path", "^ay", form->path);

  meiro_texture_area_set_func (form->preview, NULL, NULL, NULL);
  g_object_unref (form->content);
  g_object_unref (form->parent);
  g_ptr_array_unref (form->levels);
  g_free (form->path);
}

void
meiro_ask_which_level (GtkWidget *parent, const MeiroDiskState *file, MeiroLevelChosenFunc callback)
{
  g_autofree char *name = g_filename_display_basename (file->id.path);
  Form *form = g_new (Form, 1);

  *form = (Form){
    g_object_ref (parent),
    callback,
    g_strdup (file->id.path),
    g_ptr_array_ref (file->set),
    g_object_ref_sink (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12)),
    g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_BROWSE, "activate-on-single-click",
                  FALSE, NULL),
    g_object_new (MEIRO_TYPE_TEXTURE_AREA, "content-width", PREVIEW_WIDTH, "content-height", PREVIEW_HEIGHT,
                  "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL),
  };
  for (guint i = 0; i < form->levels->len; i++)
    add_row (form, i);
  meiro_widget_set_label (form->list, _ ("Levels"));
  meiro_widget_set_label (form->preview, _ ("Preview of the level"));
  meiro_texture_area_set_func (form->preview, draw_preview, form, NULL);
  g_signal_connect_object (form->list, "row-selected", G_CALLBACK (gtk_widget_queue_draw), form->preview,
                           G_CONNECT_SWAPPED);
  g_signal_connect (form->list, "row-activated", G_CALLBACK (on_row_activated), NULL);
  gtk_box_append (
      GTK_BOX (form->content),
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child",
                    g_object_new (GTK_TYPE_VIEWPORT, "child", form->list, "scroll-to-focus", TRUE, NULL),
                    "hscrollbar-policy", GTK_POLICY_NEVER, "has-frame", TRUE, "width-request", LIST_WIDTH,
                    "hexpand", TRUE, NULL));
  gtk_box_append (GTK_BOX (form->content), GTK_WIDGET (form->preview));

  MeiroQuestion question = { name,
                             file->omissions != NULL ? file->omissions : "",
                             form->content,
                             { { "cancel", _ ("_Cancel") },
                               { "play", _ ("_Play All") },
                               { "edit", _ ("_Edit a Copy"), ADW_RESPONSE_SUGGESTED } } };
  GtkListBoxRow *first = gtk_list_box_get_row_at_index (form->list, 0);

  meiro_compat_ask (parent, &question, on_answered, form);
  gtk_list_box_select_row (form->list, first);
  gtk_widget_grab_focus (GTK_WIDGET (first));
}
