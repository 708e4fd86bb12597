#include "editor/view/size-dialogs.h"

#include "core/lab/generator.h"
#include "core/registry/registry.h"
#include "editor/model/reshape.h"
#include "editor/model/task.h"
#include "editor/view/compat.h"
#include "editor/view/widgets.h"

#include <glib/gi18n.h>

#define GENERATED_DIFFICULTY 4

/* A width, a height, and one choice among some buttons. */
typedef struct
{
  GtkWidget *content;
  GtkSpinButton *sides[2];
  GPtrArray *buttons;

  GtkWidget *parent;
  const MeiroLevelType *type;
  GtkWidget *games;
  GtkBox *templates;
  MeiroNewLevelFunc callback;
  MeiroDocument *document;
} Form;

static void
form_free (Form *form)
{
  /* The buttons last until the dialog has faded. */
  for (GtkWidget *button = form->games != NULL ? gtk_widget_get_first_child (form->games) : NULL;
       button != NULL; button = gtk_widget_get_next_sibling (button))
    g_signal_handlers_disconnect_by_data (button, form);
  g_object_unref (form->content);
  g_ptr_array_unref (form->buttons);
  g_clear_object (&form->parent);
  g_clear_object (&form->document);
  g_free (form);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Form, form_free)

static Form *
form_new (MeiroPoint size)
{
  const char *labels[] = { _ ("_Width"), _ ("_Height") };
  Form *form = g_new0 (Form, 1);
  GtkGrid *grid =
      g_object_new (GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 4, "column-homogeneous", TRUE, NULL);

  form->content = g_object_ref_sink (gtk_box_new (GTK_ORIENTATION_VERTICAL, 14));
  form->buttons = g_ptr_array_new ();
  for (int i = 0; i < 2; i++)
    {
      GtkWidget *spin = gtk_spin_button_new_with_range (MEIRO_MIN_SIDE, MEIRO_MAX_SIDE, 1);

      form->sides[i] = GTK_SPIN_BUTTON (spin);
      gtk_spin_button_set_value (form->sides[i], i == 0 ? size.x : size.y);
      /* Enter in a field goes ahead, as it does elsewhere in the dialog. */
      gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (spin))), TRUE);
      gtk_grid_attach (grid,
                       g_object_new (GTK_TYPE_LABEL, "label", labels[i], "use-underline", TRUE,
                                     "mnemonic-widget", spin, "xalign", 0.0F, NULL),
                       i, 0, 1, 1);
      gtk_grid_attach (grid, spin, i, 1, 1, 1);
    }
  gtk_box_append (GTK_BOX (form->content), GTK_WIDGET (grid));
  return form;
}

static GtkWidget *
form_add_button (Form *form, GtkWidget *child, const char *label, gboolean active)
{
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", child, "focus-on-click", FALSE, NULL);

  if (form->buttons->len > 0)
    gtk_toggle_button_set_group (GTK_TOGGLE_BUTTON (button), form->buttons->pdata[0]);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), active);
  gtk_widget_add_css_class (button, "choice");
  meiro_widget_set_label (button, label);
  g_ptr_array_add (form->buttons, button);
  return button;
}

static int
form_get_choice (const Form *form)
{
  int choice = 0;

  while (!gtk_toggle_button_get_active (form->buttons->pdata[choice]))
    choice++;
  return choice;
}

static MeiroPoint
form_get_size (const Form *form)
{
  for (int i = 0; i < 2; i++)
    gtk_spin_button_update (form->sides[i]);
  return (MeiroPoint){ gtk_spin_button_get_value_as_int (form->sides[0]),
                       gtk_spin_button_get_value_as_int (form->sides[1]) };
}

static void
form_ask (Form *form, GtkWidget *parent, const char *heading, const char *verb, MeiroAnswerFunc callback)
{
  MeiroQuestion question = {
    heading, "", form->content, { { "cancel", _ ("_Cancel") }, { "accept", verb, ADW_RESPONSE_SUGGESTED } }
  };

  meiro_compat_ask (parent, &question, callback, form);
  gtk_widget_grab_focus (GTK_WIDGET (form->sides[0]));
}

static void
generate (GTask *task, gpointer source, gpointer game, GCancellable *cancellable)
{
  g_task_return_pointer (
      task, meiro_generate_level (game, g_random_int_range (1, 1000000), GENERATED_DIFFICULTY, NULL), NULL);
}

static void
on_generated (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Form) form = data;
  g_autoptr (MeiroLevel) level = g_task_propagate_pointer (G_TASK (result), NULL);

  if (gtk_widget_get_mapped (form->parent))
    form->callback (form->parent, level);
}

static void
on_new_answered (const char *choice, gpointer data)
{
  g_autoptr (Form) form = data;

  if (!g_str_equal (choice, "accept"))
    return;
  if (form_get_choice (form) == form->type->n_templates)
    {
      gconstpointer game = meiro_game_named (form->type->name);
      meiro_task_run (NULL, generate, (gpointer) game, NULL, on_generated, g_steal_pointer (&form));
      return;
    }

  MeiroPoint size = form_get_size (form);
  g_autoptr (MeiroLevel) level = meiro_level_new (form->type, size.x, size.y);

  form->type->templates[form_get_choice (form)].draw (level);
  form->callback (form->parent, level);
}

static GtkWidget *
offer_beginning (Form *form, const char *label, const char *purpose)
{
  GtkBox *words = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkWidget *caption = meiro_wrapping_label_new (purpose);
  GtkWidget *button = form_add_button (form, GTK_WIDGET (words), label, form->buttons->len == 0);

  gtk_widget_add_css_class (caption, "caption");
  gtk_box_append (words, meiro_wrapping_label_new (label));
  gtk_box_append (words, caption);
  gtk_box_append (form->templates, button);
  return button;
}

/* A generated level has its own size. A field must lose the focus before it is greyed out, or GTK warns. */
static void
on_generated_toggled (GtkToggleButton *button, GtkWidget *sizes)
{
  gboolean is_chosen = gtk_toggle_button_get_active (button);

  if (is_chosen)
    meiro_compat_focus_default (sizes);
  gtk_widget_set_sensitive (sizes, !is_chosen);
}

static void
offer_templates (Form *form, const MeiroLevelType *type)
{
  form->type = type;
  gtk_spin_button_set_value (form->sides[0], type->usual_size.x);
  gtk_spin_button_set_value (form->sides[1], type->usual_size.y);
  g_ptr_array_set_size (form->buttons, 0);
  meiro_widget_remove_children (form->templates);
  for (int i = 0; i < type->n_templates; i++)
    offer_beginning (form, _ (type->templates[i].label), _ (type->templates[i].purpose));

  GtkWidget *sizes = gtk_widget_get_parent (GTK_WIDGET (form->sides[0]));

  gtk_widget_set_sensitive (sizes, TRUE);
  if (meiro_game_named (type->name)->draft != NULL)
    g_signal_connect (offer_beginning (form, _ ("Generated"), _ ("A fresh stage that the solver has won")),
                      "toggled", G_CALLBACK (on_generated_toggled), sizes);
}

static void
on_game_clicked (GtkButton *button, Form *form)
{
  offer_templates (form, meiro_game_named (gtk_widget_get_name (GTK_WIDGET (button)))->level_type);
}

/* A game with no templates is not one that people draw for. */
static GtkWidget *
game_buttons_new (Form *form)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 6, NULL);

  for (const MeiroGame *const *game = meiro_games; *game != NULL; game++)
    {
      if ((*game)->level_type->n_templates == 0)
        continue;

      GtkWidget *button =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ ((*game)->title), "name",
                        (*game)->level_type->name, "group", gtk_widget_get_first_child (row), "active",
                        (*game)->level_type == form->type, "focus-on-click", FALSE, NULL);

      gtk_widget_add_css_class (button, "choice");
      g_signal_connect (button, "clicked", G_CALLBACK (on_game_clicked), form);
      gtk_box_append (GTK_BOX (row), button);
    }
  return row;
}

void
meiro_ask_for_new_level (GtkWidget *parent, const MeiroLevelType *type, MeiroNewLevelFunc callback)
{
  Form *form = form_new (type->usual_size);

  form->parent = g_object_ref (parent);
  form->callback = callback;
  form->templates = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  offer_templates (form, type->n_templates > 0 ? type : meiro_level_types[0]);
  form->games = game_buttons_new (form);
  gtk_box_prepend (GTK_BOX (form->content), form->games);
  gtk_box_append (GTK_BOX (form->content), GTK_WIDGET (form->templates));
  form_ask (form, parent, _ ("New Level"), _ ("C_reate"), on_new_answered);
}

static void
on_resize_answered (const char *choice, gpointer data)
{
  g_autoptr (Form) form = data;
  MeiroPoint anchor = { form_get_choice (form) % 3, form_get_choice (form) / 3 };

  if (g_str_equal (choice, "accept"))
    meiro_document_apply (form->document, meiro_reshape_resize (meiro_document_get_settled (form->document),
                                                                form_get_size (form), anchor));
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
  const MeiroLevel *level = meiro_document_get_settled (document);
  Form *form = form_new ((MeiroPoint){ level->width, level->height });
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "halign", GTK_ALIGN_CENTER, "column-spacing", 4, "row-spacing",
                                4, "column-homogeneous", TRUE, NULL);

  form->document = g_object_ref (document);
  for (int i = 0; i < (int) G_N_ELEMENTS (anchors); i++)
    gtk_grid_attach (grid,
                     form_add_button (form, gtk_label_new (anchors[i].sign), _ (anchors[i].label), i == 4),
                     i % 3, i / 3, 1, 1);
  gtk_box_append (GTK_BOX (form->content), gtk_label_new (_ ("What stays in place")));
  gtk_box_append (GTK_BOX (form->content), GTK_WIDGET (grid));
  form_ask (form, parent, _ ("Resize"), _ ("_Resize"), on_resize_answered);
}
