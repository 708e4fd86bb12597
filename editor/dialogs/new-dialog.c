#include "editor/dialogs/new-dialog.h"

#include "core/base/job.h"
#include "core/lab/generator.h"
#include "core/level/game-module.h"
#include "editor/dialogs/size-form.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

#define GENERATED_DIFFICULTY 4

typedef struct
{
  MeiroSizeForm size;
  GtkWidget *parent;
  const MeiroLevelType *type;
  GtkWidget *games;
  GtkBox *templates;
  MeiroNewLevelFunc callback;
} Form;

static void
form_free (Form *form)
{
  meiro_size_form_clear (&form->size);
  g_object_unref (form->parent);
  g_free (form);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Form, form_free)

typedef struct
{
  Form *form;
  MeiroLevel *level;
} Job;

static void
generate (gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  MeiroGenerateRequest request = { meiro_game_of_type (job->form->type),
                                   .seed = g_random_int_range (1, MEIRO_MAX_DRAWN_SEED),
                                   .difficulty = GENERATED_DIFFICULTY };

  job->level = meiro_generate (&request, NULL);
}

static void
on_generated (gpointer data)
{
  Job *job = data;

  if (gtk_widget_get_mapped (job->form->parent))
    job->form->callback (job->form->parent, job->level);
}

static void
job_clear (gpointer job)
{
  meiro_level_free (((Job *) job)->level);
  form_free (((Job *) job)->form);
}

static const MeiroJobType generate_job = { sizeof (Job), generate, on_generated, job_clear };

static void
on_new_answered (const char *choice, gpointer data)
{
  g_autoptr (Form) form = data;

  /* The buttons outlive the form while the dialog fades out. */
  for (GtkWidget *button = gtk_widget_get_first_child (form->games); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    g_signal_handlers_disconnect_by_data (button, form);
  if (!g_str_equal (choice, "accept"))
    return;
  if (meiro_size_form_get_choice (&form->size) == form->type->n_templates)
    {
      meiro_job_start (&generate_job, &(Job){ g_steal_pointer (&form) }, NULL);
      return;
    }

  MeiroPoint size = meiro_size_form_get_size (&form->size);
  g_autoptr (MeiroLevel) level = meiro_level_new (form->type, size.x, size.y);

  form->type->templates[meiro_size_form_get_choice (&form->size)].draw (level);
  form->callback (form->parent, level);
}

static GtkWidget *
add_template_button (Form *form, const char *label, const char *purpose)
{
  GtkBox *words = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkWidget *caption = meiro_wrapping_label_new (purpose);
  GtkWidget *button =
      meiro_size_form_add_button (&form->size, GTK_WIDGET (words), label, form->size.buttons->len == 0);

  gtk_widget_add_css_class (caption, "caption");
  gtk_box_append (words, meiro_wrapping_label_new (label));
  gtk_box_append (words, caption);
  gtk_box_append (form->templates, button);
  return button;
}

/* A generated level has its own size. A field must lose the focus before it is disabled, or GTK warns. */
static void
on_generated_toggled (GtkToggleButton *button, GtkWidget *sizes)
{
  gboolean is_chosen = gtk_toggle_button_get_active (button);

  if (is_chosen)
    meiro_compat_focus_default (sizes);
  gtk_widget_set_sensitive (sizes, !is_chosen);
}

static void
list_templates (Form *form, const MeiroLevelType *type)
{
  form->type = type;
  gtk_spin_button_set_value (form->size.sides[0], type->usual_size.x);
  gtk_spin_button_set_value (form->size.sides[1], type->usual_size.y);
  g_ptr_array_set_size (form->size.buttons, 0);
  meiro_widget_remove_children (form->templates);
  for (int i = 0; i < type->n_templates; i++)
    add_template_button (form, _ (type->templates[i].label), _ (type->templates[i].purpose));

  GtkWidget *sizes = gtk_widget_get_parent (GTK_WIDGET (form->size.sides[0]));

  gtk_widget_set_sensitive (sizes, TRUE);
  if (meiro_generates_series (meiro_game_of_type (type)))
    g_signal_connect (
        add_template_button (form, _ ("Generated"), _ ("A fresh stage that the solver has won")), "toggled",
        G_CALLBACK (on_generated_toggled), sizes);
}

static void
on_game_clicked (GtkButton *button, Form *form)
{
  list_templates (form, meiro_game_named (gtk_widget_get_name (GTK_WIDGET (button)))->level_type);
}

/* Leaves out games with no templates, whose levels users do not draw. */
static GtkWidget *
game_buttons_new (Form *form)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 6, NULL);

  for (const MeiroGameModule *const *game = meiro_games; *game != NULL; game++)
    {
      if ((*game)->level_type->n_templates == 0)
        continue;

      GtkWidget *button =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ ((*game)->help.title), "name",
                        (*game)->level_type->name, "group", gtk_widget_get_first_child (row), "active",
                        (*game)->level_type == form->type, "focus-on-click", FALSE, NULL);

      gtk_widget_add_css_class (button, "choice");
      g_signal_connect (button, "clicked", G_CALLBACK (on_game_clicked), form);
      gtk_box_append (GTK_BOX (row), button);
    }
  return row;
}

void
meiro_ask_for_new_level (GtkWidget *parent, MeiroNewPurpose purpose, const MeiroLevelType *type,
                         MeiroNewLevelFunc callback)
{
  Form *form = g_new0 (Form, 1);

  meiro_size_form_init (&form->size, type->usual_size);
  form->parent = g_object_ref (parent);
  form->callback = callback;
  form->templates = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  list_templates (form, type->n_templates > 0 ? type : meiro_game_default ()->level_type);
  form->games = game_buttons_new (form);
  gtk_widget_set_visible (form->games, purpose != MEIRO_NEW_LEVEL_IN_PACK);
  gtk_box_prepend (GTK_BOX (form->size.content), form->games);
  gtk_box_append (GTK_BOX (form->size.content), GTK_WIDGET (form->templates));
  meiro_size_form_ask (&form->size, parent,
                       purpose == MEIRO_NEW_PACK ? _ ("New Pack: Its First Level") : _ ("New Level"),
                       _ ("C_reate"), on_new_answered, form);
}
