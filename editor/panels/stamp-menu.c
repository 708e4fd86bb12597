#include "editor/panels/stamp-menu.h"

#include "config.h"
#include "core/draw/picture.h"
#include "editor/model/stamps.h"
#include "editor/model/tools/reshape.h"
#include "editor/toolkit/texture-area.h"
#include "editor/toolkit/toast.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

#define PICTURE_WIDTH 64
#define PICTURE_HEIGHT 48

struct _MeiroStampMenu
{
  GtkPopover parent_instance;

  MeiroToolState *tools;
  GtkWidget *canvas;
  GPtrArray *stamps; /* As of the last time that it was shown. */

  GtkBox *list;
  GtkWidget *form;
  GtkEditable *name;
  GtkButton *keep;
  GtkWidget *advice;
};

G_DEFINE_FINAL_TYPE (MeiroStampMenu, meiro_stamp_menu, GTK_TYPE_POPOVER)

static const MeiroLevel *
level_of (MeiroStampMenu *self)
{
  return meiro_document_get_committed (meiro_tool_state_get_document (self->tools));
}

static MeiroRect
get_selected (MeiroStampMenu *self)
{
  return meiro_rect_intersect (meiro_tool_state_get_selected (self->tools),
                               meiro_level_bounds (level_of (self)));
}

static void
close_menu (MeiroStampMenu *self, const GError *error)
{
  gtk_popover_popdown (GTK_POPOVER (self));
  gtk_widget_grab_focus (self->canvas);
  if (error != NULL)
    meiro_widget_toast (self->canvas, error->message);
}

static void
on_stamp_clicked (MeiroStampMenu *self, GObject *button)
{
  const MeiroStamp *stamp = g_object_get_data (button, "stamp");
  g_autoptr (GError) error = NULL;

  meiro_tool_state_carry (self->tools, stamp->piece, &error);
  close_menu (self, error);
}

static void
restore_stamp (GObject *toast)
{
  meiro_stamp_save (g_object_get_data (toast, "name"), g_object_get_data (toast, "piece"), NULL);
}

static void
on_delete_clicked (MeiroStampMenu *self, GObject *button)
{
  const MeiroStamp *stamp = g_object_get_data (button, "stamp");
  g_autofree char *message = g_strdup_printf (_ ("The stamp '%s' is deleted."), stamp->name);
  g_autoptr (GError) error = NULL;
  AdwToast *toast = meiro_stamp_delete (stamp, &error)
                        ? meiro_widget_toast_with_button (self->canvas, message, _ ("Undo"))
                        : NULL;

  if (toast != NULL)
    {
      g_object_set_data_full (G_OBJECT (toast), "name", g_strdup (stamp->name), g_free);
      g_object_set_data_full (G_OBJECT (toast), "piece", meiro_level_copy (stamp->piece),
                              (GDestroyNotify) meiro_level_free);
      g_signal_connect (toast, "button-clicked", G_CALLBACK (restore_stamp), NULL);
    }
  close_menu (self, error);
}

static void
draw_piece (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer piece)
{
  g_autoptr (GPtrArray) levels = g_ptr_array_new ();

  g_ptr_array_add (levels, piece);

  g_autoptr (cairo_surface_t) picture =
      meiro_picture_thumbnail (levels, (MeiroPoint){ width, height }, meiro_widget_get_density (area));

  meiro_draw_rounded_box (cr, 0, 0, width, height, 6);
  cairo_set_source_surface (cr, picture, 0, 0);
  cairo_fill (cr);
}

static void
add_button (MeiroStampMenu *self, GtkBox *row, GtkWidget *button, MeiroStamp *stamp, GCallback on_clicked)
{
  g_object_set_data (G_OBJECT (button), "stamp", stamp);
  g_signal_connect_swapped (button, "clicked", on_clicked, self);
  gtk_box_append (row, button);
}

static void
add_stamp (MeiroStampMenu *self, MeiroStamp *stamp)
{
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));
  GtkBox *face = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9));
  GtkWidget *picture = g_object_new (MEIRO_TYPE_TEXTURE_AREA, "content-width", PICTURE_WIDTH,
                                     "content-height", PICTURE_HEIGHT, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", face, "has-frame", FALSE, "hexpand", TRUE, NULL);

  meiro_texture_area_set_func (picture, draw_piece, stamp->piece, NULL);
  gtk_box_append (face, picture);
  gtk_box_append (face, g_object_new (GTK_TYPE_LABEL, "label", stamp->name, "ellipsize", PANGO_ELLIPSIZE_END,
                                      "max-width-chars", 18, NULL));
  gtk_widget_add_css_class (button, "stamp");
  meiro_widget_set_label (button, stamp->name);
  add_button (self, row, button, stamp, G_CALLBACK (on_stamp_clicked));
  if (stamp->path != NULL)
    add_button (self, row, meiro_icon_button_new ("user-trash-symbolic", _ ("Delete the Stamp")), stamp,
                G_CALLBACK (on_delete_clicked));
  gtk_box_append (self->list, GTK_WIDGET (row));
}

static char *
get_name (MeiroStampMenu *self)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (self->name)));
}

/* The button says so before a stamp is replaced. */
static void
on_name_changed (MeiroStampMenu *self)
{
  g_autofree char *name = get_name (self);
  const char *label = _ ("Keep It");

  for (guint i = 0; self->stamps != NULL && i < self->stamps->len; i++)
    if (((const MeiroStamp *) self->stamps->pdata[i])->path != NULL
        && g_str_equal (((const MeiroStamp *) self->stamps->pdata[i])->name, name))
      label = _ ("Replace");
  gtk_button_set_label (self->keep, label);
  meiro_widget_set_label (self->keep, label);
  gtk_widget_set_sensitive (GTK_WIDGET (self->keep), name[0] != '\0');
}

static void
on_keep (MeiroStampMenu *self)
{
  g_autofree char *name = get_name (self);
  g_autofree char *message = g_strdup_printf (_ ("The selection is kept as the stamp '%s'."), name);
  g_autoptr (GError) error = NULL;

  if (name[0] == '\0' || meiro_rect_is_empty (get_selected (self)))
    return;

  g_autoptr (MeiroLevel) piece = meiro_reshape_cut_out (level_of (self), get_selected (self));

  if (meiro_stamp_save (name, piece, &error))
    meiro_widget_toast (self->canvas, message);
  close_menu (self, error);
}

/* It reads the stamps each time, since another window may have changed them. */
static void
meiro_stamp_menu_show (GtkWidget *widget)
{
  MeiroStampMenu *self = MEIRO_STAMP_MENU (widget);

  meiro_tool_state_release (self->tools);
  meiro_widget_remove_children (self->list);
  g_clear_pointer (&self->stamps, g_ptr_array_unref);
  self->stamps = meiro_stamps_list (level_of (self)->type);
  for (guint i = 0; i < self->stamps->len; i++)
    add_stamp (self, self->stamps->pdata[i]);
  gtk_editable_set_text (self->name, "");
  on_name_changed (self);
  gtk_widget_set_visible (self->form, !meiro_rect_is_empty (get_selected (self)));
  gtk_widget_set_visible (self->advice, meiro_rect_is_empty (get_selected (self)));
  GTK_WIDGET_CLASS (meiro_stamp_menu_parent_class)->show (widget);
  /* GTK would go on from where the focus last was, which can be a button that deletes. */
  if (gtk_widget_get_visible (self->form))
    gtk_widget_grab_focus (GTK_WIDGET (self->name));
  else if (self->stamps->len > 0)
    gtk_widget_grab_focus (gtk_widget_get_first_child (gtk_widget_get_first_child (GTK_WIDGET (self->list))));
}

static void
meiro_stamp_menu_finalize (GObject *object)
{
  MeiroStampMenu *self = MEIRO_STAMP_MENU (object);

  g_object_unref (self->tools);
  g_object_unref (self->canvas);
  g_clear_pointer (&self->stamps, g_ptr_array_unref);
  G_OBJECT_CLASS (meiro_stamp_menu_parent_class)->finalize (object);
}

static void
meiro_stamp_menu_class_init (MeiroStampMenuClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = meiro_widget_dispose_template;
  G_OBJECT_CLASS (class)->finalize = meiro_stamp_menu_finalize;
  widget_class->show = meiro_stamp_menu_show;
  gtk_widget_class_set_template_from_resource (widget_class, MEIRO_RESOURCES "/ui/stamp-menu.ui");
  gtk_widget_class_bind_template_child (widget_class, MeiroStampMenu, list);
  gtk_widget_class_bind_template_child (widget_class, MeiroStampMenu, form);
  gtk_widget_class_bind_template_child (widget_class, MeiroStampMenu, name);
  gtk_widget_class_bind_template_child (widget_class, MeiroStampMenu, keep);
  gtk_widget_class_bind_template_child (widget_class, MeiroStampMenu, advice);
  gtk_widget_class_bind_template_callback (widget_class, on_name_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_keep);
}

static void
meiro_stamp_menu_init (MeiroStampMenu *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
meiro_stamp_menu_new (MeiroToolState *tools, GtkWidget *canvas)
{
  MeiroStampMenu *self = g_object_new (MEIRO_TYPE_STAMP_MENU, NULL);

  self->tools = g_object_ref (tools);
  self->canvas = g_object_ref (canvas);
  return GTK_WIDGET (self);
}
