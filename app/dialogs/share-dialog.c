#include "app/dialogs/share-dialog.h"

#include "core/base/string-utils.h"
#include "core/level/settings.h"
#include "editor/toolkit/compat.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

#define LIST_HEIGHT 110

typedef struct
{
  GtkWidget *parent;
  void (*callback) (GtkWidget *parent);
  MeiroPackLab *lab;
  GtkLabel *label;
} Form;

/* NULL if there is nothing to say. */
static char *
list_faults (MeiroPackLab *lab)
{
  const MeiroPackFile *pack = meiro_document_get_pack (meiro_pack_lab_get_document (lab));
  char *text = NULL;
  guint n_unknown = 0;

  for (guint i = 0; pack != NULL && i < pack->entries->len; i++)
    {
      MeiroLevelResults results = meiro_pack_lab_get_results (lab, i);
      gboolean is_known = results.knows >= MEIRO_KNOWS_SOLUTION;
      g_autofree char *name = is_known && !results.is_solved
                                  ? meiro_level_name_at (meiro_pack_file_get (pack, i)->level, i)
                                  : NULL;

      n_unknown += !is_known;
      if (name != NULL)
        meiro_string_add_line (&text,
                               results.n_errors > 0 ? _ ("%s: It has an error, and will be skipped.")
                                                    : _ ("%s: The solver has found no way."),
                               name);
    }
  if (n_unknown > 0)
    meiro_string_add_line (
        &text,
        ngettext ("The solver has yet to try %u level…", "The solver has yet to try %u levels…", n_unknown),
        n_unknown);
  return text;
}

static void
update (Form *form)
{
  g_autofree char *faults = list_faults (form->lab);

  meiro_label_update (form->label, faults != NULL ? faults : _ ("The solver clears every level."));
}

static void
on_answered (const char *choice, gpointer data)
{
  g_autofree Form *form = data;

  g_signal_handlers_disconnect_by_data (form->lab, form);
  if (g_str_equal (choice, "share") && gtk_widget_get_root (form->parent) != NULL)
    form->callback (form->parent);
  g_object_unref (form->label);
  g_object_unref (form->lab);
  g_object_unref (form->parent);
}

void
meiro_confirm_sharing (GtkWidget *parent, MeiroPackLab *lab, void (*callback) (GtkWidget *parent))
{
  g_autofree char *faults = list_faults (lab);

  if (faults == NULL)
    {
      callback (parent);
      return;
    }

  GtkWidget *label = meiro_wrapping_label_new (faults);
  Form *form = g_memdup2 (
      &(Form){ g_object_ref (parent), callback, g_object_ref (lab), g_object_ref (GTK_LABEL (label)) },
      sizeof (Form));
  MeiroQuestion question = {
    _ ("Share This Pack?"),
    "",
    g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", label, "hscrollbar-policy", GTK_POLICY_NEVER,
                  "min-content-height", LIST_HEIGHT, NULL),
    { { "cancel", _ ("_Cancel") }, { "share", _ ("_Share"), ADW_RESPONSE_SUGGESTED } },
  };

  gtk_widget_set_valign (label, GTK_ALIGN_START);
  g_signal_connect_swapped (lab, "changed", G_CALLBACK (update), form);
  meiro_compat_ask (parent, &question, on_answered, form);
}
