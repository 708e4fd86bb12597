#include "app/dialogs/export-dialog.h"

#include "app/dialogs/legend-memory.h"
#include "core/formats/legend/imported-legend.h"
#include "editor/toolkit/compat.h"
#include "editor/toolkit/toast.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

#define N_COLUMNS 3

typedef struct
{
  GtkWidget *parent;
  GSettings *preferences;
  MeiroExportFunc callback;
  MeiroLevel *level;
  MeiroExportTarget last;

  GtkWidget *content;
  GtkDropDown *menu;
  GPtrArray *formats; /* In the menu's order. */
  GtkWidget *legend;
  GtkWidget *reset;
  GPtrArray *entries; /* The key of each cell. */
  GtkLabel *losses;
  gboolean is_filling;
} Form;

static const MeiroFormat *
get_format (const Form *form)
{
  return form->formats->pdata[gtk_drop_down_get_selected (form->menu)];
}

/* The members of a family are many, and few programs have them, so they are listed only when the level uses
 * them. */
static gboolean
is_listed (const Form *form, int cell)
{
  return form->level->type->cells[cell].family == NULL || meiro_level_uses (form->level, cell);
}

/* The legend that the level came with, if the format can be written in it. */
static MeiroLegend *
get_imported_legend (const Form *form)
{
  const MeiroFormat *format = get_format (form);
  g_autoptr (MeiroLegend) legend = meiro_imported_legend_read (form->level);
  g_auto (MeiroExport) trial = { 0 };

  return legend != NULL && meiro_legend_is_of_colours (legend) == (format->write != NULL)
                 && !format->is_only_for_levels
                 && meiro_formats_export (&trial, form->level, format, legend, NULL)
             ? g_steal_pointer (&legend)
             : NULL;
}

/* A legend's key for a cell, or with no legend our own. */
static char *
copy_key (const Form *form, const MeiroLegend *legend, int cell)
{
  const MeiroLevelType *type = form->level->type;

  if (!is_listed (form, cell))
    return g_strdup ("");
  return legend != NULL ? g_strdup (meiro_legend_key_for (legend, type->cells[cell].name) ?: "")
                        : get_format (form)->usual_key (type, cell);
}

/* NULL if the keys are those that the format would use anyway. In a native format that would mean a plain
 * save. */
static MeiroLegend *
get_legend (const Form *form)
{
  const MeiroFormat *format = get_format (form);
  g_autoptr (MeiroLegend) unasked = format->returns_keys ? get_imported_legend (form) : NULL;
  g_autoptr (MeiroLegend) legend = meiro_legend_new ();
  gboolean is_needed = format->write != NULL;

  for (int cell = 0; format->usual_key != NULL && cell < (int) form->entries->len; cell++)
    {
      const char *key = gtk_editable_get_text (form->entries->pdata[cell]);
      g_autofree char *usual = copy_key (form, unasked, cell);

      is_needed |= !g_str_equal (key, usual);
      if (key[0] != '\0')
        meiro_legend_add (legend, key, form->level->type->cells[cell].name);
    }
  return is_needed ? g_steal_pointer (&legend) : NULL;
}

static gboolean
prepare (const Form *form, MeiroExport *export, GError **error)
{
  g_autoptr (MeiroLegend) legend = get_legend (form);
  gboolean is_prepared = meiro_formats_export (export, form->level, get_format (form), legend, error);

  export->legend = NULL;
  return is_prepared;
}

static void
show_losses (Form *form)
{
  g_auto (MeiroExport) export = { 0 };
  g_autoptr (GError) error = NULL;

  if (form->is_filling)
    return;
  gtk_label_set_text (form->losses, !prepare (form, &export, &error) ? error->message
                                    : export.losses->len > 0         ? export.losses->str
                                                                     : _ ("Nothing is dropped."));
  meiro_widget_set_css_class (form->losses, "error", error != NULL);
  meiro_compat_enable_choice (form->content, "export", error == NULL);
}

/* Fills in the keys of the tab's last export, or those that the level came with, or those last used for the
 * format, or else ours, which show what kind of key the format takes. */
static void
fill_in (Form *form, gboolean use_remembered)
{
  const MeiroFormat *format = get_format (form);
  const MeiroLevelType *type = form->level->type;
  g_autoptr (MeiroLegend) legend = !use_remembered || format->usual_key == NULL ? NULL
                                   : form->last.format == format && form->last.legend != NULL
                                       ? meiro_legend_parse (form->last.legend, NULL)
                                       : get_imported_legend (form);

  form->is_filling = TRUE;
  for (int cell = 0; format->usual_key != NULL && cell < type->n_cells; cell++)
    {
      g_autofree char *key = copy_key (form, legend, cell);
      g_autofree char *last = use_remembered && legend == NULL && is_listed (form, cell)
                                  ? meiro_export_key_recall (form->preferences, format, type, cell)
                                  : NULL;

      gtk_editable_set_text (form->entries->pdata[cell], last ?: key);
    }
  form->is_filling = FALSE;
  gtk_widget_set_visible (form->legend, format->usual_key != NULL);
  show_losses (form);
}

static void
on_format_chosen (Form *form)
{
  fill_in (form, TRUE);
}

static void
on_reset (Form *form)
{
  fill_in (form, FALSE);
}

static void
remember_keys (const Form *form)
{
  const char *keys[G_MAXUINT8 + 1] = { 0 };

  for (guint cell = 0; cell < form->entries->len; cell++)
    keys[cell] = gtk_editable_get_text (form->entries->pdata[cell]);
  if (get_format (form)->usual_key != NULL)
    meiro_export_keys_remember (form->preferences, get_format (form), form->level->type, keys);
}

static GtkWidget *
list_formats (Form *form)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint place;

  for (const MeiroFormat *format = meiro_formats (); format->label != NULL; format++)
    if (format->export != NULL)
      {
        gtk_string_list_take (names, g_strdup_printf ("%s (%s)", _ (format->label), format->extension));
        g_ptr_array_add (form->formats, (gpointer) format);
      }
  form->menu = GTK_DROP_DOWN (gtk_drop_down_new (G_LIST_MODEL (g_steal_pointer (&names)), NULL));
  if (g_ptr_array_find (form->formats, form->last.format, &place))
    gtk_drop_down_set_selected (form->menu, place);
  meiro_drop_down_set_label (form->menu, _ ("Format"));
  g_signal_connect_swapped (form->menu, "notify::selected", G_CALLBACK (on_format_chosen), form);
  return GTK_WIDGET (form->menu);
}

static GtkWidget *
list_cells (Form *form)
{
  const MeiroLevelType *type = form->level->type;
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 8, "row-spacing", 4, NULL);
  GtkWidget *advice =
      meiro_styled_label_new (_ ("Leave a cell empty if the other program does not have it."), "caption");

  form->reset = gtk_button_new_with_mnemonic (_ ("_Reset"));
  meiro_compat_name_buttons (form->reset);
  g_signal_connect_swapped (form->reset, "clicked", G_CALLBACK (on_reset), form);
  gtk_grid_attach (grid, advice, 0, -1, 2 * N_COLUMNS - 1, 1);
  gtk_grid_attach (grid, form->reset, 2 * N_COLUMNS - 1, -1, 1, 1);
  for (int cell = 0, place = 0; cell < type->n_cells; cell++)
    {
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", _ (type->cells[cell].label), "xalign", 1.0F,
                                       "hexpand", TRUE, "visible", is_listed (form, cell), NULL);
      GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", 10, "max-width-chars", 10,
                                       "activates-default", TRUE, "visible", is_listed (form, cell), NULL);

      gtk_widget_add_css_class (entry, "monospace");
      meiro_widget_set_label (entry, _ (type->cells[cell].label));
      g_signal_connect_swapped (entry, "changed", G_CALLBACK (show_losses), form);
      gtk_grid_attach (grid, label, place % N_COLUMNS * 2, place / N_COLUMNS, 1, 1);
      gtk_grid_attach (grid, entry, place % N_COLUMNS * 2 + 1, place / N_COLUMNS, 1, 1);
      place += is_listed (form, cell);
      g_ptr_array_add (form->entries, entry);
    }
  return form->legend = GTK_WIDGET (grid);
}

static void
on_answered (const char *choice, gpointer data)
{
  g_autofree Form *form = data;
  g_auto (MeiroExport) export = { 0 };
  g_autoptr (GError) error = NULL;

  if (g_str_equal (choice, "export") && prepare (form, &export, &error))
    {
      g_autoptr (MeiroLegend) legend = get_legend (form);
      g_autofree char *text = legend != NULL ? meiro_legend_to_text (legend) : NULL;

      remember_keys (form);
      form->callback (form->parent, &(MeiroExportTarget){ get_format (form), text }, &export);
    }
  if (error != NULL)
    meiro_widget_toast (form->parent, error->message);

  g_signal_handlers_disconnect_by_data (form->menu, form);
  g_signal_handlers_disconnect_by_data (form->reset, form);
  for (guint i = 0; i < form->entries->len; i++)
    g_signal_handlers_disconnect_by_data (form->entries->pdata[i], form);
  g_ptr_array_unref (form->entries);
  g_ptr_array_unref (form->formats);
  g_object_unref (form->content);
  g_object_unref (form->parent);
  meiro_level_free (form->level);
  meiro_export_target_clear (&form->last);
}

void
meiro_ask_to_export (GtkWidget *parent, GSettings *preferences, const MeiroLevel *level,
                     const MeiroExportTarget *last, MeiroExportFunc callback)
{
  Form *form = g_new (Form, 1);

  *form = (Form){ g_object_ref (parent),
                  preferences,
                  callback,
                  meiro_level_copy (level),
                  meiro_export_target_copy (last),
                  g_object_ref_sink (gtk_box_new (GTK_ORIENTATION_VERTICAL, 12)),
                  .formats = g_ptr_array_new (),
                  .entries = g_ptr_array_new (),
                  .losses = GTK_LABEL (meiro_wrapping_label_new ("")) };
  gtk_label_set_yalign (form->losses, 0);
  gtk_box_append (GTK_BOX (form->content), list_formats (form));
  gtk_box_append (GTK_BOX (form->content), list_cells (form));
  gtk_box_append (GTK_BOX (form->content),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", form->losses, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "min-content-height", 80, "width-request", 480, "vexpand",
                                TRUE, NULL));

  MeiroQuestion question = { _ ("Export for Another Program"),
                             "",
                             form->content,
                             { { "cancel", _ ("_Cancel") },
                               { "export", _ ("_Export…"), ADW_RESPONSE_SUGGESTED } } };

  meiro_compat_ask (parent, &question, on_answered, form);
  on_format_chosen (form);
}
