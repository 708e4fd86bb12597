#include "app/dialogs/legend-dialog.h"

#include "app/dialogs/key-list.h"
#include "app/dialogs/legend-memory.h"
#include "core/base/job.h"
#include "core/base/string-utils.h"
#include "core/draw/picture.h"
#include "core/formats/legend/completion.h"
#include "core/formats/trace/trace.h"
#include "core/level/findings.h"
#include "core/level/settings.h"
#include "editor/toolkit/compat.h"
#include "editor/toolkit/photo-grid.h"
#include "editor/toolkit/texture-area.h"
#include "editor/toolkit/toast.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

#define PREVIEW_SIDE 250
#define LIST_WIDTH 320

/* Reference counted, because a preview job may outlive the dialog. */
typedef struct
{
  GtkWidget *parent;
  GSettings *preferences;
  MeiroLegendFunc callback;
  MeiroSourceGrid *grid;
  char *title;

  GtkWidget *content;
  GPtrArray *senders; /* The widgets whose signals are connected to it. */
  MeiroKeyList *keys;
  MeiroPhotoGrid *photo; /* NULL unless it is a picture, as are the next two. */
  GtkSpinButton *columns, *rows;
  GtkCheckButton *lines;
  GtkCheckButton *completes;
  GtkWidget *preview;
  GtkLabel *summary;
  cairo_surface_t *picture;

  gboolean is_busy;  /* A job is running. */
  gboolean is_stale; /* The choices have changed since it started. */
  gboolean is_moved; /* The picture must be traced again. */
  gboolean is_accepted;
} Form;

/* Traces the picture again, or else builds one preview, on a worker thread. */
typedef struct
{
  Form *form;
  MeiroSourceGrid *grid;
  MeiroLegend *legend;
  gboolean as_lines, completes;
  double density;
  MeiroPlacement placement;

  GPtrArray *levels;
  cairo_surface_t *picture;
  char *summary;
  gboolean lacks_something;
} Job;

static void
form_clear (gpointer data)
{
  Form *form = data;

  g_object_unref (form->content);
  g_object_unref (form->parent);
  g_ptr_array_unref (form->senders);
  meiro_source_grid_unref (form->grid);
  cairo_surface_destroy (form->picture);
  g_free (form->title);
}

static char *
summarise (const GPtrArray *levels, const char *added)
{
  const MeiroLevel *first = levels->pdata[0];
  g_autoptr (GPtrArray) findings = meiro_findings_check (first);
  g_autofree char *contents = first->type->summarise (first);
  g_autofree char *count = g_strdup_printf (_ ("The first of %u levels: "), levels->len);
  gboolean plays = meiro_findings_count (findings, MEIRO_SEVERITY_ERROR) == 0;

  return g_strdup_printf ("%s%d × %d · %s\n%s%s%s", levels->len > 1 ? count : "", first->width, first->height,
                          contents, added ?: "", added != NULL ? " " : "",
                          plays ? _ ("It can be played.") : ((MeiroFinding *) findings->pdata[0])->message);
}

static void
preview_in_thread (gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *notes = NULL;
  g_autofree char *added = NULL;

  job->levels = meiro_import (job->grid, job->legend, job->as_lines, &notes, &error);
  if (job->levels == NULL)
    {
      job->summary = g_strdup (error->message);
      return;
    }
  for (guint i = job->levels->len; i-- > 0;)
    {
      g_autoptr (MeiroLevel) trial = meiro_level_copy (job->levels->pdata[i]);

      g_free (added);
      added = meiro_complete (job->completes ? job->levels->pdata[i] : trial);
      job->lacks_something |= added != NULL;
    }
  job->picture =
      meiro_picture_thumbnail (job->levels, (MeiroPoint){ PREVIEW_SIDE, PREVIEW_SIDE }, job->density);
  job->summary = summarise (job->levels, job->completes ? added : NULL);
  if (notes != NULL)
    meiro_string_add_line (&job->summary, "%s", notes);
}

/* Save suggests the title as a file name, which must differ from the other program's file. */
static void
offer_title (const Form *form, MeiroLevel *level)
{
  g_autofree char *own_title = meiro_settings_get_text (level, &meiro_common_settings[MEIRO_TITLE]);
  g_autofree char *from_file = g_strdup_printf (_ ("%s (imported)"), form->title);

  if (own_title[0] == '\0')
    meiro_settings_set_text (level, &meiro_common_settings[MEIRO_TITLE], from_file);
}

static void
finish_import (Form *form, Job *job)
{
  if (job->levels == NULL)
    meiro_widget_toast (form->parent, job->summary);
  else if (job->levels->len == 1)
    offer_title (form, job->levels->pdata[0]);
  /* The same looks mean other things in another picture. */
  if (job->levels != NULL && job->grid->kind != MEIRO_KEYS_LOOKS)
    meiro_legend_remember (form->preferences, job->legend, job->as_lines);
  form->callback (form->parent, job->levels, NULL);
}

static void refresh (Form *form);

static void
on_preview_ready (gpointer data)
{
  Job *job = data;
  Form *form = job->form;

  cairo_surface_destroy (form->picture);
  form->picture = job->picture;
  gtk_widget_queue_draw (form->preview);
  gtk_label_set_text (form->summary, job->summary);
  gtk_widget_set_sensitive (GTK_WIDGET (form->completes), job->lacks_something);
  form->is_busy = FALSE;
  if (form->is_stale)
    refresh (form);
  else if (form->is_accepted)
    finish_import (form, job);
}

static void
trace_in_thread (gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  g_autoptr (MeiroSourceGrid) old = job->grid;

  job->grid = meiro_trace (old->photo, job->placement, old->type);
  job->legend = meiro_import_guess (job->grid, FALSE);
}

static void
on_traced (gpointer data)
{
  Job *job = data;
  Form *form = job->form;

  meiro_source_grid_unref (form->grid);
  form->grid = meiro_source_grid_ref (job->grid);
  meiro_key_list_show (form->keys, job->grid, job->legend);
  form->is_busy = FALSE;
  refresh (form);
}

static void
job_clear (gpointer data)
{
  Job *job = data;

  meiro_source_grid_unref (job->grid);
  g_clear_pointer (&job->legend, meiro_legend_free);
  g_clear_pointer (&job->levels, g_ptr_array_unref);
  g_free (job->summary);
  g_rc_box_release_full (job->form, form_clear);
}

static const MeiroJobType preview_job = { sizeof (Job), preview_in_thread, on_preview_ready, job_clear };
static const MeiroJobType trace_job = { sizeof (Job), trace_in_thread, on_traced, job_clear };

static void
refresh (Form *form)
{
  form->is_stale = form->is_busy;
  if (form->is_busy)
    return;

  Job job = { g_rc_box_acquire (form),
              meiro_source_grid_ref (form->grid),
              form->is_moved ? NULL : meiro_key_list_get_legend (form->keys),
              gtk_check_button_get_active (form->lines),
              gtk_check_button_get_active (form->completes),
              meiro_widget_get_density (form->parent) };

  if (form->is_moved)
    job.placement = meiro_photo_grid_get_placement (form->photo);
  form->is_busy = TRUE;
  meiro_job_start (form->is_moved ? &trace_job : &preview_job, &job, NULL);
  form->is_moved = FALSE;
}

static void
on_grid_moved (Form *form)
{
  MeiroPlacement placement = meiro_photo_grid_get_placement (form->photo);

  placement.columns = gtk_spin_button_get_value_as_int (form->columns);
  placement.rows = gtk_spin_button_get_value_as_int (form->rows);
  meiro_photo_grid_set_placement (form->photo, placement);
  form->is_moved = TRUE;
  refresh (form);
}

static void
guess_again (Form *form)
{
  g_autoptr (MeiroLegend) guess = meiro_import_guess (form->grid, gtk_check_button_get_active (form->lines));

  meiro_key_list_forget_choices (form->keys);
  meiro_key_list_show (form->keys, form->grid, guess);
  refresh (form);
}

static void
reset_to_guess (Form *form)
{
  gtk_check_button_set_active (form->lines, meiro_guesser ()->is_line_map (form->grid));
  guess_again (form);
}

static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Form *form = data;

  meiro_draw_set (cr, MEIRO_NIGHT, 1);
  if (form->picture != NULL)
    cairo_set_source_surface (cr, form->picture, 0, 0);
  cairo_paint (cr);
}

static void
follow (Form *form, gpointer sender, const char *signal, void (*handler) (Form *))
{
  g_signal_connect_swapped (sender, signal, G_CALLBACK (handler), form);
  g_ptr_array_add (form->senders, sender);
}

static GtkWidget *
lay_out_keys (Form *form, gboolean as_lines)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  GtkWidget *reset = gtk_button_new_with_mnemonic (_ ("Use Our _Guess"));

  form->keys = meiro_key_list_new ();
  form->lines = GTK_CHECK_BUTTON (gtk_check_button_new_with_mnemonic (_ ("Corridors are thin _lines")));
  gtk_check_button_set_active (form->lines, as_lines);
  gtk_widget_set_visible (GTK_WIDGET (form->lines),
                          form->grid->kind == MEIRO_KEYS_COLOURS && form->grid->photo == NULL);
  gtk_widget_set_halign (reset, GTK_ALIGN_START);
  gtk_box_append (box, GTK_WIDGET (form->keys));
  gtk_box_append (box, GTK_WIDGET (form->lines));
  gtk_box_append (box, reset);
  follow (form, form->keys, "changed", refresh);
  follow (form, form->lines, "toggled", guess_again);
  follow (form, reset, "clicked", reset_to_guess);
  return GTK_WIDGET (box);
}

static GtkSpinButton *
add_count (Form *form, GtkBox *row, const char *label, int value)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (MEIRO_MIN_SIDE, MEIRO_MAX_SIDE, 1);

  gtk_spin_button_set_value (GTK_SPIN_BUTTON (spin), value);
  gtk_widget_set_tooltip_text (spin, label);
  meiro_widget_set_label (spin, label);
  gtk_box_append (row, spin);
  follow (form, spin, "value-changed", on_grid_moved);
  return GTK_SPIN_BUTTON (spin);
}

/* The picture and the keys take turns beside the preview. */
static GtkWidget *
lay_out_picture (Form *form, GtkWidget *keys)
{
  GtkBox *whole = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  GtkBox *page = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  GtkBox *counts = g_object_new (GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_CENTER, NULL);
  GtkStack *pages = GTK_STACK (gtk_stack_new ());

  form->photo = meiro_photo_grid_new (form->grid->photo, form->grid->placement);
  gtk_widget_set_size_request (GTK_WIDGET (form->photo), -1, PREVIEW_SIDE);
  follow (form, form->photo, "changed", on_grid_moved);
  form->columns = add_count (form, counts, _ ("Columns"), form->grid->width);
  gtk_box_append (counts, gtk_label_new ("×"));
  form->rows = add_count (form, counts, _ ("Rows"), form->grid->height);
  gtk_box_append (page, GTK_WIDGET (form->photo));
  gtk_box_append (page, GTK_WIDGET (counts));
  gtk_box_append (page, meiro_photo_grid_hint_new ());
  gtk_stack_page_set_use_underline (gtk_stack_add_titled (pages, GTK_WIDGET (page), NULL, _ ("G_rid")), TRUE);
  gtk_stack_page_set_use_underline (gtk_stack_add_titled (pages, keys, NULL, _ ("L_egend")), TRUE);
  gtk_box_append (whole, g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", pages, NULL));
  gtk_box_append (whole, GTK_WIDGET (pages));
  return GTK_WIDGET (whole);
}

static GtkWidget *
lay_out_result (Form *form)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));

  form->preview = g_object_new (MEIRO_TYPE_TEXTURE_AREA, "content-width", PREVIEW_SIDE, "content-height",
                                PREVIEW_SIDE, "halign", GTK_ALIGN_CENTER, "overflow", GTK_OVERFLOW_HIDDEN,
                                "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  gtk_widget_add_css_class (form->preview, "card");
  meiro_widget_set_label (form->preview, _ ("Preview of the maze"));
  meiro_texture_area_set_func (form->preview, draw_preview, form, NULL);
  /* Its size is fixed, so that the dialog stays still as the choices change. */
  form->summary = GTK_LABEL (meiro_styled_label_new ("", "caption"));
  g_object_set (form->summary, "wrap", TRUE, "max-width-chars", 1, "xalign", 0.0F, "yalign", 0.0F,
                "height-request", 64, "vexpand", TRUE, NULL);
  form->completes = GTK_CHECK_BUTTON (gtk_check_button_new_with_mnemonic (_ ("_Add what is missing")));
  gtk_check_button_set_active (form->completes, TRUE);
  follow (form, form->completes, "toggled", refresh);
  gtk_box_append (box, form->preview);
  gtk_box_append (box, GTK_WIDGET (form->summary));
  gtk_box_append (box, GTK_WIDGET (form->completes));
  return GTK_WIDGET (box);
}

static void
lay_out (Form *form, gboolean as_lines)
{
  GtkWidget *keys = lay_out_keys (form, as_lines);
  GtkWidget *choices = form->grid->photo != NULL ? lay_out_picture (form, keys) : keys;

  g_object_set (choices, "width-request", LIST_WIDTH, "hexpand", TRUE, NULL);
  form->content = g_object_ref_sink (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 16));
  gtk_box_append (GTK_BOX (form->content), choices);
  gtk_box_append (GTK_BOX (form->content), lay_out_result (form));
  meiro_compat_name_buttons (form->content);
}

static void
draw_over (Form *form)
{
  MeiroPlacement placement = meiro_photo_grid_get_placement (form->photo);
  g_autoptr (GPtrArray) levels =
      meiro_levels_of (meiro_level_new (form->grid->type, placement.columns, placement.rows));

  offer_title (form, levels->pdata[0]);
  form->callback (form->parent, levels,
                  &(MeiroSourceGrid){ .photo = form->grid->photo, .placement = placement });
}

static void
on_answered (const char *choice, gpointer data)
{
  Form *form = data;

  if (form->photo != NULL)
    {
      gtk_spin_button_update (form->columns);
      gtk_spin_button_update (form->rows);
    }
  meiro_texture_area_set_func (form->preview, NULL, NULL, NULL);
  for (guint i = 0; i < form->senders->len; i++)
    g_signal_handlers_disconnect_by_data (form->senders->pdata[i], form);
  form->is_accepted = g_str_equal (choice, "open");
  if (form->is_accepted)
    refresh (form);
  else if (g_str_equal (choice, "draw"))
    draw_over (form);
  else
    form->callback (form->parent, NULL, NULL);
  g_rc_box_release_full (form, form_clear);
}

static char *
introduce (const MeiroSourceGrid *grid, const MeiroLegend *guess, gboolean is_recalled)
{
  char *text = g_strdup (
      grid->is_unplaced        ? _ ("We see no grid in this picture. Lay one over it, or draw over it.")
      : grid->photo != NULL    ? _ ("This is how we trace it. Move the grid if it is wrong.")
      : is_recalled            ? _ ("This is the legend that you gave for a map like it.")
      : guess->doubts->len > 0 ? _ ("This is our guess. We are unsure where there is a question mark.")
                               : _ ("This is our guess. Change whatever is wrong."));

  if (grid->photo == NULL && grid->caveat != NULL)
    meiro_string_add_line (&text, "%s", grid->caveat);
  if (grid->photo == NULL && grid->omissions != NULL)
    meiro_string_add_line (&text, "%s", grid->omissions);
  return text;
}

void
meiro_ask_for_legend (GtkWidget *parent, GSettings *preferences, const char *path,
                      MeiroSourceGrid *source_grid, MeiroLegendFunc callback)
{
  Form *form = g_rc_box_dup (
      sizeof (Form), &((Form){ g_object_ref (parent), preferences, callback,
                               meiro_source_grid_ref (source_grid), g_filename_display_basename (path),
                               .senders = g_ptr_array_new (), .is_moved = source_grid->is_unplaced }));
  gboolean as_lines = meiro_guesser ()->is_line_map (source_grid);
  g_autoptr (MeiroLegend) guess = meiro_import_guess (source_grid, as_lines);
  g_autoptr (MeiroLegend) recalled = meiro_legend_recall (form->preferences, source_grid, guess, &as_lines);
  g_autofree char *name = meiro_string_excerpt (form->title);
  g_autofree char *heading = g_strdup_printf (_ ("What Is What in “%s”?"), name);
  g_autofree char *body = introduce (source_grid, guess, recalled != NULL);
  char *dot = strrchr (form->title, '.');

  if (dot != NULL)
    *dot = '\0';
  lay_out (form, as_lines);
  meiro_key_list_show (form->keys, source_grid, recalled != NULL ? recalled : guess);
  refresh (form);

  MeiroChoice open = { "open", _ ("_Open"), ADW_RESPONSE_SUGGESTED };
  MeiroQuestion question = { heading, body, form->content, { { "cancel", _ ("_Cancel") }, open } };

  if (source_grid->photo != NULL)
    {
      question.choices[1] = (MeiroChoice){ "draw", _ ("_Draw Over It") };
      question.choices[2] = open;
    }
  meiro_compat_ask (parent, &question, on_answered, form);
}
