#include "app/dialogs/legend-dialog.h"

#include "app/dialogs/legend-memory.h"
#include "core/base/job.h"
#include "core/base/string-utils.h"
#include "core/draw/picture.h"
#include "core/formats/legend/import.h"
#include "core/level/findings.h"
#include "core/level/settings.h"
#include "editor/toolkit/compat.h"
#include "editor/toolkit/texture-area.h"
#include "editor/toolkit/toast.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

#define PREVIEW_SIDE 260
#define LIST_WIDTH 310
#define SWATCH_SIDE 22
/* Beyond this many rows, the rarest keys share the last one. */
#define MAX_ROWS 150

/* Reference counted, because a preview job may outlive the dialog. */
typedef struct
{
  GtkWidget *parent;
  GSettings *preferences;
  MeiroLegendFunc callback;
  MeiroSourceGrid *source_grid;
  char *title;

  GtkWidget *content;
  GPtrArray *menus; /* Each row's drop-down: the cells, and then Skip. */
  GtkCheckButton *lines;
  GtkWidget *reset;
  GtkWidget *preview;
  GtkLabel *summary;
  cairo_surface_t *picture;

  gboolean is_busy;  /* A preview job is running. */
  gboolean is_stale; /* The choices have changed since it started. */
  gboolean is_accepted;
} Form;

/* Builds one preview on a worker thread. */
typedef struct
{
  Form *form;
  MeiroLegend *legend;
  gboolean as_lines;
  double density;
  MeiroLevel *level;
  cairo_surface_t *picture;
  char *summary;
} PreviewJob;

static void
form_clear (gpointer data)
{
  Form *form = data;

  g_object_unref (form->content);
  g_object_unref (form->parent);
  g_ptr_array_unref (form->menus);
  meiro_source_grid_unref (form->source_grid);
  cairo_surface_destroy (form->picture);
  g_free (form->title);
}

static MeiroLegend *
get_legend (const Form *form)
{
  const MeiroLevelType *type = form->source_grid->type;
  MeiroLegend *legend = meiro_legend_new ();

  for (guint i = 0; i < form->source_grid->representatives->len; i++)
    {
      guint choice = gtk_drop_down_get_selected (form->menus->pdata[MIN (i, MAX_ROWS - 1)]);

      meiro_legend_add (legend, meiro_source_grid_representative (form->source_grid, i)->label,
                        choice < (guint) type->n_cells ? type->cells[choice].name : MEIRO_SKIP_NAME);
    }
  return legend;
}

static void
set_legend (Form *form, const MeiroLegend *legend)
{
  for (guint i = 0; i < form->menus->len; i++)
    {
      int cell = meiro_import_look_up (form->source_grid, legend,
                                       meiro_source_grid_representative (form->source_grid, i));

      gtk_drop_down_set_selected (form->menus->pdata[i], cell >= 0 ? cell : form->source_grid->type->n_cells);
    }
}

static void
preview_in_thread (gpointer data, GCancellable *cancellable)
{
  PreviewJob *job = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *notes = NULL;

  job->level = meiro_import (job->form->source_grid, job->legend, job->as_lines, &notes, &error);
  if (job->level == NULL)
    job->summary = g_strdup (error->message);
  else
    {
      g_autoptr (GPtrArray) levels = g_ptr_array_new ();
      g_autoptr (GPtrArray) findings = meiro_findings_check (job->level);
      g_autofree char *contents = job->level->type->summarise (job->level);
      gboolean plays = meiro_findings_count (findings, MEIRO_SEVERITY_ERROR) == 0;

      g_ptr_array_add (levels, job->level);
      job->picture =
          meiro_picture_thumbnail (levels, (MeiroPoint){ PREVIEW_SIDE, PREVIEW_SIDE }, job->density);
      job->summary =
          g_strdup_printf ("%d × %d · %s\n%s", job->level->width, job->level->height, contents,
                           plays ? _ ("It can be played.") : ((MeiroFinding *) findings->pdata[0])->message);
      if (notes != NULL)
        meiro_string_add_line (&job->summary, "%s", notes);
    }
}

static void
finish_import (Form *form, PreviewJob *job)
{
  const MeiroSetting *title = &meiro_common_settings[MEIRO_TITLE];

  if (job->level == NULL)
    meiro_widget_toast (form->parent, job->summary);
  else
    {
      g_autofree char *own_title = meiro_settings_get_text (job->level, title);
      /* Save suggests the title as a file name, which must differ from the other program's file. */
      g_autofree char *from_file = g_strdup_printf (_ ("%s (imported)"), form->title);

      if (own_title[0] == '\0')
        meiro_settings_set_text (job->level, title, from_file);
      meiro_legend_remember (form->preferences, job->legend, job->as_lines);
    }
  form->callback (form->parent, job->level);
}

static void refresh (Form *form);

static void
on_preview_ready (gpointer data)
{
  PreviewJob *job = data;
  Form *form = job->form;

  cairo_surface_destroy (form->picture);
  form->picture = job->picture;
  gtk_widget_queue_draw (form->preview);
  gtk_label_set_text (form->summary, job->summary);
  form->is_busy = FALSE;
  if (form->is_stale)
    refresh (form);
  else if (form->is_accepted)
    finish_import (form, job);
}

static void
job_clear (gpointer data)
{
  PreviewJob *job = data;

  meiro_legend_free (job->legend);
  g_clear_pointer (&job->level, meiro_level_free);
  g_free (job->summary);
  g_rc_box_release_full (job->form, form_clear);
}

static const MeiroJobType preview_job = { sizeof (PreviewJob), preview_in_thread, on_preview_ready,
                                          job_clear };

static void
refresh (Form *form)
{
  form->is_stale = form->is_busy;
  if (form->is_busy)
    return;

  PreviewJob job = { g_rc_box_acquire (form), get_legend (form), gtk_check_button_get_active (form->lines),
                     meiro_widget_get_density (form->parent) };

  form->is_busy = TRUE;
  meiro_job_start (&preview_job, &job, NULL);
}

static void
guess_again (Form *form)
{
  g_autoptr (MeiroLegend) guess =
      meiro_guesser ()->guess (form->source_grid, gtk_check_button_get_active (form->lines));

  set_legend (form, guess);
  refresh (form);
}

static void
reset_to_guess (Form *form)
{
  gtk_check_button_set_active (form->lines, meiro_guesser ()->is_line_map (form->source_grid));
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
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer colour)
{
  cairo_arc (cr, width / 2.0, height / 2.0, SWATCH_SIDE / 2.0 - 1, 0, 2 * G_PI);
  meiro_draw_set (cr, GPOINTER_TO_UINT (colour), GPOINTER_TO_UINT (colour) != MEIRO_TRANSPARENT);
  cairo_fill_preserve (cr);
  meiro_draw_set (cr, 0x808080, 1);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static char *
name_key (const MeiroSourceGrid *source_grid, guint rank)
{
  const MeiroKey *key = meiro_source_grid_representative (source_grid, rank);

  if (rank == MAX_ROWS - 1 && source_grid->representatives->len > MAX_ROWS)
    return g_strdup (_ ("All the rest"));
  if (meiro_source_grid_is_empty_tile (source_grid, key->representative))
    return g_strdup (_ ("No tile"));
  return g_str_equal (key->label, " ") ? g_strdup (_ ("Space")) : meiro_string_excerpt (key->label);
}

static void
add_row (Form *form, GtkGrid *grid, int rank, GListModel *choices)
{
  const MeiroKey *key = meiro_source_grid_representative (form->source_grid, rank);
  g_autofree char *name = name_key (form->source_grid, rank);
  g_autofree char *count = g_strdup_printf ("× %d", key->group_count);
  g_autofree char *accessible_name = g_strjoin (" ", name, count, NULL);
  GtkWidget *labels[] = { meiro_styled_label_new (name, "monospace"),
                          meiro_styled_label_new (count, "dim-label") };
  GtkWidget *menu = gtk_drop_down_new (g_object_ref (choices), NULL);

  if (form->source_grid->kind == MEIRO_KEYS_COLOURS)
    {
      GtkWidget *swatch = g_object_new (MEIRO_TYPE_TEXTURE_AREA, "content-width", SWATCH_SIDE,
                                        "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

      meiro_texture_area_set_func (swatch, draw_swatch, GUINT_TO_POINTER (key->colour), NULL);
      gtk_grid_attach (grid, swatch, 0, rank, 1, 1);
    }
  g_object_set (labels[0], "xalign", 0.0F, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  g_object_set (labels[1], "xalign", 1.0F, NULL);
  meiro_drop_down_set_label (GTK_DROP_DOWN (menu), accessible_name);
  gtk_widget_set_size_request (menu, 120, -1);
  gtk_grid_attach (grid, labels[0], 1, rank, 1, 1);
  gtk_grid_attach (grid, labels[1], 2, rank, 1, 1);
  gtk_grid_attach (grid, menu, 3, rank, 1, 1);
  g_ptr_array_add (form->menus, menu);
}

static GtkWidget *
list_keys (Form *form)
{
  const MeiroLevelType *type = form->source_grid->type;
  g_autoptr (GtkStringList) choices = gtk_string_list_new (NULL);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 8, "row-spacing", 4, "margin-end", 4, NULL);
  GtkWidget *viewport = g_object_new (GTK_TYPE_VIEWPORT, "child", grid, "scroll-to-focus", TRUE, NULL);

  for (int cell = 0; cell < type->n_cells; cell++)
    gtk_string_list_append (choices, _ (type->cells[cell].label));
  gtk_string_list_append (choices, _ ("Skip"));
  for (int i = 0; i < (int) MIN (form->source_grid->representatives->len, MAX_ROWS); i++)
    add_row (form, grid, i, G_LIST_MODEL (choices));
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy", GTK_POLICY_NEVER,
                       "overlay-scrolling", FALSE, "width-request", LIST_WIDTH, "vexpand", TRUE, NULL);
}

static void
lay_out (Form *form)
{
  GtkBox *keys = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, "hexpand",
                               TRUE, NULL);
  GtkBox *result = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));

  form->lines = GTK_CHECK_BUTTON (gtk_check_button_new_with_mnemonic (_ ("Corridors are thin _lines")));
  gtk_widget_set_visible (GTK_WIDGET (form->lines), form->source_grid->kind == MEIRO_KEYS_COLOURS);
  gtk_box_append (keys, list_keys (form));
  gtk_box_append (keys, GTK_WIDGET (form->lines));
  form->reset = gtk_button_new_with_mnemonic (_ ("Use Our _Guess"));
  gtk_widget_set_halign (form->reset, GTK_ALIGN_START);
  meiro_compat_name_buttons (form->reset);
  g_signal_connect_swapped (form->reset, "clicked", G_CALLBACK (reset_to_guess), form);
  gtk_box_append (keys, form->reset);

  form->preview = g_object_new (MEIRO_TYPE_TEXTURE_AREA, "content-width", PREVIEW_SIDE, "content-height",
                                PREVIEW_SIDE, "halign", GTK_ALIGN_CENTER, "overflow", GTK_OVERFLOW_HIDDEN,
                                "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  gtk_widget_add_css_class (form->preview, "card");
  meiro_widget_set_label (form->preview, _ ("Preview of the maze"));
  meiro_texture_area_set_func (form->preview, draw_preview, form, NULL);
  /* Its size is fixed, so that the dialog stays still as the choices change. */
  form->summary = GTK_LABEL (meiro_styled_label_new ("", "caption"));
  g_object_set (form->summary, "wrap", TRUE, "max-width-chars", 1, "xalign", 0.0F, "yalign", 0.0F,
                "height-request", 56, NULL);
  gtk_box_append (result, form->preview);
  gtk_box_append (result, GTK_WIDGET (form->summary));

  form->content = g_object_ref_sink (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 16));
  gtk_box_append (GTK_BOX (form->content), GTK_WIDGET (keys));
  gtk_box_append (GTK_BOX (form->content), GTK_WIDGET (result));
}

static void
on_answered (const char *choice, gpointer data)
{
  Form *form = data;

  meiro_texture_area_set_func (form->preview, NULL, NULL, NULL);
  g_signal_handlers_disconnect_by_data (form->lines, form);
  g_signal_handlers_disconnect_by_data (form->reset, form);
  for (guint i = 0; i < form->menus->len; i++)
    g_signal_handlers_disconnect_by_data (form->menus->pdata[i], form);
  form->is_accepted = g_str_equal (choice, "open");
  if (form->is_accepted)
    refresh (form);
  else
    form->callback (form->parent, NULL);
  g_rc_box_release_full (form, form_clear);
}

void
meiro_ask_for_legend (GtkWidget *parent, GSettings *preferences, const char *path,
                      MeiroSourceGrid *source_grid, MeiroLegendFunc callback)
{
  Form *form = g_rc_box_dup (
      sizeof (Form),
      &((Form){ g_object_ref (parent), preferences, callback, meiro_source_grid_ref (source_grid),
                g_filename_display_basename (path), .menus = g_ptr_array_new () }));
  gboolean as_lines = meiro_guesser ()->is_line_map (source_grid);
  g_autoptr (MeiroLegend) guess = meiro_guesser ()->guess (source_grid, as_lines);
  g_autoptr (MeiroLegend) recalled = meiro_legend_recall (form->preferences, source_grid, guess, &as_lines);
  g_autofree char *name = meiro_string_excerpt (form->title);
  g_autofree char *heading = g_strdup_printf (_ ("What Is What in “%s”?"), name);
  g_autofree char *body =
      g_strjoin ("\n",
                 recalled != NULL ? _ ("This is the legend that you gave for a map like it.")
                                  : _ ("This is our guess. Change whatever is wrong."),
                 source_grid->caveat ?: source_grid->omissions,
                 source_grid->caveat != NULL ? source_grid->omissions : NULL, NULL);
  char *dot = strrchr (form->title, '.');

  if (dot != NULL)
    *dot = '\0';
  lay_out (form);
  gtk_check_button_set_active (form->lines, as_lines);
  set_legend (form, recalled != NULL ? recalled : guess);
  g_signal_connect_swapped (form->lines, "toggled", G_CALLBACK (guess_again), form);
  for (guint i = 0; i < form->menus->len; i++)
    g_signal_connect_swapped (form->menus->pdata[i], "notify::selected", G_CALLBACK (refresh), form);
  refresh (form);

  MeiroQuestion question = { heading,
                             body,
                             form->content,
                             { { "cancel", _ ("_Cancel") },
                               { "open", _ ("_Open"), ADW_RESPONSE_SUGGESTED } } };

  meiro_compat_ask (parent, &question, on_answered, form);
}
