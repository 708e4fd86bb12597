#include "app/dialogs/seed-dialog.h"

#include "app/dialogs/level-preview.h"
#include "app/play/loading.h"
#include "config.h"
#include "core/base/job.h"
#include "core/base/string-utils.h"
#include "core/level/game-module.h"
#include "editor/toolkit/compat.h"
#include "editor/toolkit/texture-area.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

#define MEIRO_TYPE_SEED_FORM (meiro_seed_form_get_type ())
G_DECLARE_FINAL_TYPE (MeiroSeedForm, meiro_seed_form, MEIRO, SEED_FORM, GtkBox)

struct _MeiroSeedForm
{
  GtkBox parent_instance;

  GtkWidget *parent;
  MeiroNewLevelFunc callback;
  GCancellable *generate_job;
  MeiroLevel *level; /* NULL until it is generated. */

  GtkDrawingArea *preview;
  GtkSpinner *spinner;
  GtkLabel *error_label;
  GtkEditable *seed, *width, *height;
  GtkDropDown *difficulty;
};

G_DEFINE_FINAL_TYPE (MeiroSeedForm, meiro_seed_form, GTK_TYPE_BOX)

static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  meiro_level_preview_draw (area, cr, MEIRO_SEED_FORM (data)->level);
}

static void
show_level (gpointer owner, MeiroLevel *taken)
{
  MeiroSeedForm *self = owner;

  meiro_job_cancel (&self->generate_job);
  g_clear_pointer (&self->level, meiro_level_free);
  self->level = taken;
  gtk_spinner_stop (self->spinner);
  gtk_widget_queue_draw (GTK_WIDGET (self->preview));
  meiro_compat_enable_choice (GTK_WIDGET (self), "accept", taken != NULL);
}

/* Parses the field's text, so that typing takes effect at once. */
static gboolean
read_number (MeiroSeedForm *self, GtkEditable *field, const char *name, gint64 min, gint64 max,
             gint64 *number)
{
  g_autoptr (GError) error = NULL;

  meiro_string_to_number (gtk_editable_get_text (field), name, min, max, number, &error);
  gtk_label_set_text (self->error_label, error != NULL ? error->message : "");
  return error == NULL;
}

static void
generate (MeiroSeedForm *self)
{
  int smallest = meiro_game_default ()->generator->smallest_side;
  gint64 seed;
  gint64 width;
  gint64 height;

  show_level (self, NULL);
  if (!read_number (self, self->seed, _ ("The seed"), 0, G_MAXINT64, &seed)
      || !read_number (self, self->width, _ ("The width"), smallest, MEIRO_MAX_SIDE, &width)
      || !read_number (self, self->height, _ ("The height"), smallest, MEIRO_MAX_SIDE, &height))
    return;
  gtk_spinner_start (self->spinner);
  self->generate_job = meiro_load_generated_level (
      GTK_WIDGET (self),
      &(MeiroGenerateRequest){ meiro_game_default (),
                               { (int) width, (int) height },
                               seed,
                               (int) gtk_drop_down_get_selected (self->difficulty) },
      show_level);
}

static void
on_another (GtkWidget *self, const char *action, GVariant *parameter)
{
  g_autofree char *seed = g_strdup_printf ("%d", g_random_int_range (1, MEIRO_MAX_DRAWN_SEED));

  gtk_editable_set_text (MEIRO_SEED_FORM (self)->seed, seed);
}

/* Disconnects the fields, which may still change as the dialog closes. */
static void
on_answered (const char *choice, gpointer data)
{
  g_autoptr (MeiroSeedForm) self = data;
  gpointer fields[] = { self->seed, self->width, self->height, self->difficulty };

  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    g_signal_handlers_disconnect_by_func (fields[i], generate, self);
  g_cancellable_cancel (self->generate_job);
  if (g_str_equal (choice, "accept") && self->level != NULL)
    self->callback (self->parent, self->level);
}

static void
meiro_seed_form_finalize (GObject *object)
{
  MeiroSeedForm *self = MEIRO_SEED_FORM (object);

  g_clear_object (&self->generate_job);
  g_clear_object (&self->parent);
  g_clear_pointer (&self->level, meiro_level_free);
  G_OBJECT_CLASS (meiro_seed_form_parent_class)->finalize (object);
}

static void
meiro_seed_form_class_init (MeiroSeedFormClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = meiro_widget_dispose_template;
  G_OBJECT_CLASS (class)->finalize = meiro_seed_form_finalize;
  g_type_ensure (MEIRO_TYPE_TEXTURE_AREA);
  gtk_widget_class_set_template_from_resource (widget_class, MEIRO_RESOURCES "/ui/seed-form.ui");
  gtk_widget_class_bind_template_child (widget_class, MeiroSeedForm, preview);
  gtk_widget_class_bind_template_child (widget_class, MeiroSeedForm, spinner);
  gtk_widget_class_bind_template_child (widget_class, MeiroSeedForm, error_label);
  gtk_widget_class_bind_template_child (widget_class, MeiroSeedForm, seed);
  gtk_widget_class_bind_template_child (widget_class, MeiroSeedForm, width);
  gtk_widget_class_bind_template_child (widget_class, MeiroSeedForm, height);
  gtk_widget_class_bind_template_child (widget_class, MeiroSeedForm, difficulty);
  gtk_widget_class_install_action (widget_class, "seed.another", NULL, on_another);
}

static void
set_up_size_field (GtkEditable *field, int usual)
{
  gtk_spin_button_set_range (GTK_SPIN_BUTTON (field), meiro_game_default ()->generator->smallest_side,
                             MEIRO_MAX_SIDE);
  gtk_spin_button_set_increments (GTK_SPIN_BUTTON (field), 1, 10);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (field), usual);
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (field)), TRUE);
}

static void
meiro_seed_form_init (MeiroSeedForm *self)
{
  static const char *const difficulties[] = {
    N_ ("Usual rules"), N_ ("1, gentle"), "2", "3", "4", N_ ("5, fierce"), NULL
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  meiro_texture_area_set_func (self->preview, draw_preview, self, NULL);
  set_up_size_field (self->width, meiro_game_default ()->level_type->usual_size.x);
  set_up_size_field (self->height, meiro_game_default ()->level_type->usual_size.y);
  meiro_drop_down_set_choices (self->difficulty, difficulties);
  meiro_drop_down_set_label (self->difficulty, _ ("Difficulty"));
}

void
meiro_ask_for_seed (GtkWidget *parent, MeiroNewLevelFunc callback)
{
  MeiroSeedForm *self = g_object_ref_sink (g_object_new (MEIRO_TYPE_SEED_FORM, NULL));
  MeiroQuestion question = { _ ("New from a Seed"),
                             "",
                             GTK_WIDGET (self),
                             { { "cancel", _ ("_Cancel") },
                               { "accept", _ ("C_reate"), ADW_RESPONSE_SUGGESTED } } };

  self->parent = g_object_ref (parent);
  self->callback = callback;
  meiro_compat_ask (parent, &question, on_answered, self);
  g_signal_connect_swapped (self->seed, "changed", G_CALLBACK (generate), self);
  g_signal_connect_swapped (self->width, "changed", G_CALLBACK (generate), self);
  g_signal_connect_swapped (self->height, "changed", G_CALLBACK (generate), self);
  g_signal_connect_swapped (self->difficulty, "notify::selected", G_CALLBACK (generate), self);
  on_another (GTK_WIDGET (self), NULL, NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self->seed));
}
