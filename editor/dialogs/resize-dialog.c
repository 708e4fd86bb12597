#include "editor/dialogs/resize-dialog.h"

#include "editor/dialogs/size-form.h"
#include "editor/model/tools/reshape.h"

#include <glib/gi18n.h>

typedef struct
{
  MeiroSizeForm size;
  MeiroDocument *document;
} Form;

static void
on_resize_answered (const char *choice, gpointer data)
{
  g_autofree Form *form = data;
  MeiroPoint anchor = { meiro_size_form_get_choice (&form->size) % 3,
                        meiro_size_form_get_choice (&form->size) / 3 };

  if (g_str_equal (choice, "accept"))
    meiro_document_apply (form->document,
                          meiro_reshape_resize (meiro_document_get_committed (form->document),
                                                meiro_size_form_get_size (&form->size), anchor));
  meiro_size_form_clear (&form->size);
  g_object_unref (form->document);
}

void
meiro_ask_to_resize (GtkWidget *parent, MeiroDocument *document)
{
  static const struct
  {
    const char *sign, *label;
  } anchors[] = {
    { "↖", N_ ("Top left") },    { "↑", N_ ("Top") },    { "↗", N_ ("Top right") },
    { "←", N_ ("Left") },        { "•", N_ ("Middle") }, { "→", N_ ("Right") },
    { "↙", N_ ("Bottom left") }, { "↓", N_ ("Bottom") }, { "↘", N_ ("Bottom right") },
  };
  const MeiroLevel *level = meiro_document_get_committed (document);
  Form *form = g_new (Form, 1);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "halign", GTK_ALIGN_CENTER, "column-spacing", 4, "row-spacing",
                                4, "column-homogeneous", TRUE, NULL);

  meiro_size_form_init (&form->size, (MeiroPoint){ level->width, level->height });
  form->document = g_object_ref (document);
  for (int i = 0; i < (int) G_N_ELEMENTS (anchors); i++)
    gtk_grid_attach (grid,
                     meiro_size_form_add_button (&form->size, gtk_label_new (anchors[i].sign),
                                                 _ (anchors[i].label), i == 4),
                     i % 3, i / 3, 1, 1);
  gtk_box_append (GTK_BOX (form->size.content), gtk_label_new (_ ("What stays in place")));
  gtk_box_append (GTK_BOX (form->size.content), GTK_WIDGET (grid));
  meiro_size_form_ask (&form->size, parent, _ ("Resize"), _ ("_Resize"), on_resize_answered, form);
}
