#include "app/dialogs/key-list.h"

#include "core/base/string-utils.h"
#include "core/draw/draw.h"
#include "editor/toolkit/photo-grid.h"
#include "editor/toolkit/texture-area.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

#define SWATCH_SIDE 22
/* Beyond this many rows, the rarest keys share the last one. */
#define MAX_ROWS 150

struct _MeiroKeyList
{
  AdwBin parent_instance;

  MeiroSourceGrid *grid;
  GPtrArray *menus; /* Each row's drop-down: the cells, and then Skip. */
  GPtrArray *marks; /* Each row's sign of doubt. */
  MeiroLegend *choices;
  GtkViewport *viewport;
};

G_DEFINE_FINAL_TYPE (MeiroKeyList, meiro_key_list, ADW_TYPE_BIN)

static guint changed_signal;

static const char *
get_cell_name (MeiroKeyList *self, guint row)
{
  guint choice = gtk_drop_down_get_selected (self->menus->pdata[MIN (row, MAX_ROWS - 1)]);

  return choice < (guint) self->grid->type->n_cells ? self->grid->type->cells[choice].name : MEIRO_SKIP_NAME;
}

static void
on_chosen (MeiroKeyList *self, GParamSpec *property, GtkDropDown *menu)
{
  guint row;
  guint earlier;

  if (!g_ptr_array_find (self->menus, menu, &row))
    return;

  const char *label = meiro_source_grid_representative (self->grid, row)->label;

  if (g_ptr_array_find_with_equal_func (self->choices->keys, label, g_str_equal, &earlier))
    self->choices->cells->pdata[earlier] = (gpointer) get_cell_name (self, row);
  else
    meiro_legend_add (self->choices, label, get_cell_name (self, row));
  gtk_widget_set_visible (self->marks->pdata[row], FALSE);
  g_signal_emit (self, changed_signal, 0);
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

static GtkWidget *
swatch_new (const MeiroSourceGrid *grid, const MeiroKey *key)
{
  if (grid->kind == MEIRO_KEYS_COLOURS)
    {
      GtkWidget *swatch = g_object_new (MEIRO_TYPE_TEXTURE_AREA, "content-width", SWATCH_SIDE,
                                        "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

      meiro_texture_area_set_func (swatch, draw_swatch, GUINT_TO_POINTER (key->colour), NULL);
      return swatch;
    }

  MeiroPlacement place = grid->placement;
  g_autoptr (GdkPixbuf) cell =
      gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 2 * SWATCH_SIDE, 2 * SWATCH_SIDE);
  double across = 2 * SWATCH_SIDE * place.columns / place.width;
  double down = 2 * SWATCH_SIDE * place.rows / place.height;

  gdk_pixbuf_scale (grid->photo, cell, 0, 0, 2 * SWATCH_SIDE, 2 * SWATCH_SIDE,
                    -place.x * across - 2 * SWATCH_SIDE * key->example.x,
                    -place.y * down - 2 * SWATCH_SIDE * key->example.y, across, down, GDK_INTERP_BILINEAR);

  g_autoptr (GdkTexture) texture = meiro_photo_to_texture (cell);

  return g_object_new (GTK_TYPE_IMAGE, "paintable", texture, "pixel-size", SWATCH_SIDE, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

static char *
name_key (const MeiroSourceGrid *grid, guint rank)
{
  static const char *const looks[] = {
    N_ ("Blank"), N_ ("Lines"), N_ ("Inside"), N_ ("Outside"), N_ ("Room"), N_ ("Bar"),
    N_ ("Spot"),  N_ ("Disc"),  N_ ("Colour"), N_ ("Figure"),  N_ ("Mark"),
  };
  const MeiroKey *key = meiro_source_grid_representative (grid, rank);

  if (rank == MAX_ROWS - 1 && grid->representatives->len > MAX_ROWS)
    return g_strdup (_ ("All the rest"));
  if (meiro_source_grid_is_empty_tile (grid, key->representative))
    return g_strdup (_ ("No tile"));
  if (grid->kind == MEIRO_KEYS_LOOKS)
    return g_strdup (_ (looks[key->look]));
  return g_str_equal (key->label, " ") ? g_strdup (_ ("Space")) : meiro_string_excerpt (key->label);
}

static void
add_row (MeiroKeyList *self, GtkGrid *rows, int rank, GListModel *cells, const MeiroLegend *legend)
{
  const MeiroKey *key = meiro_source_grid_representative (self->grid, rank);
  int chosen = meiro_import_look_up (self->grid, self->choices, key);
  int cell = chosen != MEIRO_UNKNOWN ? chosen : meiro_import_look_up (self->grid, legend, key);
  gboolean is_unsure = chosen == MEIRO_UNKNOWN && meiro_legend_doubts (legend, key->label);
  g_autofree char *name = name_key (self->grid, rank);
  g_autofree char *count = g_strdup_printf ("× %d", key->group_count);
  g_autofree char *accessible_name = g_strjoin (" ", name, count, is_unsure ? _ ("Unsure") : NULL, NULL);
  GtkWidget *labels[] = {
    meiro_styled_label_new (name, self->grid->kind == MEIRO_KEYS_LOOKS ? "body" : "monospace"),
    meiro_styled_label_new (count, "dim-label"), meiro_styled_label_new ("?", "unsure")
  };
  GtkWidget *menu = gtk_drop_down_new (g_object_ref (cells), NULL);

  if (self->grid->kind == MEIRO_KEYS_COLOURS || self->grid->kind == MEIRO_KEYS_LOOKS)
    gtk_grid_attach (rows, swatch_new (self->grid, key), 0, rank, 1, 1);
  g_object_set (labels[0], "xalign", 0.0F, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  g_object_set (labels[1], "xalign", 1.0F, NULL);
  g_object_set (labels[2], "visible", is_unsure, "valign", GTK_ALIGN_CENTER, "tooltip-text", _ ("Unsure"),
                NULL);
  for (int i = 0; i < (int) G_N_ELEMENTS (labels); i++)
    gtk_grid_attach (rows, labels[i], 1 + i, rank, 1, 1);
  meiro_drop_down_set_label (GTK_DROP_DOWN (menu), accessible_name);
  gtk_widget_set_size_request (menu, 120, -1);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (menu), cell >= 0 ? cell : self->grid->type->n_cells);
  gtk_grid_attach (rows, menu, 4, rank, 1, 1);
  g_signal_connect_object (menu, "notify::selected", G_CALLBACK (on_chosen), self, G_CONNECT_SWAPPED);
  g_ptr_array_add (self->menus, menu);
  g_ptr_array_add (self->marks, labels[2]);
}

void
meiro_key_list_show (MeiroKeyList *self, MeiroSourceGrid *grid, const MeiroLegend *legend)
{
  G_GNUC_UNUSED g_autoptr (MeiroSourceGrid) old = self->grid;
  g_autoptr (GtkStringList) cells = gtk_string_list_new (NULL);
  GtkGrid *rows = g_object_new (GTK_TYPE_GRID, "column-spacing", 8, "row-spacing", 4, "margin-end", 4, NULL);

  self->grid = meiro_source_grid_ref (grid);
  g_ptr_array_set_size (self->menus, 0);
  g_ptr_array_set_size (self->marks, 0);
  for (int cell = 0; cell < grid->type->n_cells; cell++)
    gtk_string_list_append (cells, _ (grid->type->cells[cell].label));
  gtk_string_list_append (cells, _ ("Skip"));
  for (int i = 0; i < (int) MIN (grid->representatives->len, MAX_ROWS); i++)
    add_row (self, rows, i, G_LIST_MODEL (cells), legend);
  gtk_viewport_set_child (self->viewport, GTK_WIDGET (rows));
}

MeiroLegend *
meiro_key_list_get_legend (MeiroKeyList *self)
{
  MeiroLegend *legend = meiro_legend_new ();

  for (guint i = 0; i < self->grid->representatives->len; i++)
    meiro_legend_add (legend, meiro_source_grid_representative (self->grid, i)->label,
                      get_cell_name (self, i));
  return legend;
}

void
meiro_key_list_forget_choices (MeiroKeyList *self)
{
  meiro_legend_free (self->choices);
  self->choices = meiro_legend_new ();
}

static void
meiro_key_list_finalize (GObject *object)
{
  MeiroKeyList *self = MEIRO_KEY_LIST (object);

  g_clear_pointer (&self->grid, meiro_source_grid_unref);
  g_ptr_array_unref (self->menus);
  g_ptr_array_unref (self->marks);
  meiro_legend_free (self->choices);
  G_OBJECT_CLASS (meiro_key_list_parent_class)->finalize (object);
}

static void
meiro_key_list_class_init (MeiroKeyListClass *class)
{
  G_OBJECT_CLASS (class)->finalize = meiro_key_list_finalize;
  changed_signal =
      g_signal_new ("changed", MEIRO_TYPE_KEY_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
meiro_key_list_init (MeiroKeyList *self)
{
  self->menus = g_ptr_array_new ();
  self->marks = g_ptr_array_new ();
  self->choices = meiro_legend_new ();
  self->viewport = g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, NULL);
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->viewport, "hscrollbar-policy",
                                   GTK_POLICY_NEVER, "overlay-scrolling", FALSE, "vexpand", TRUE, NULL));
}

MeiroKeyList *
meiro_key_list_new (void)
{
  return g_object_new (MEIRO_TYPE_KEY_LIST, NULL);
}
