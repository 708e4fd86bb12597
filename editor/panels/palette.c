#include "editor/panels/palette.h"

#include "core/draw/painter.h"
#include "editor/panels/shape-panel.h"
#include "editor/toolkit/texture-area.h"
#include "editor/toolkit/tool-info.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

#define BUTTONS_PER_ROW 5
#define SWATCH_PIXELS 24

/* More entries than this would not fit as a list, so they are shown as tiles without names. */
#define LONGEST_LIST 18
#define TILES_PER_ROW 4
#define TILE_WIDTH 36
#define TILE_HEIGHT 20
#define TILE_GAP 6

/* The canvas keeps the focus, so that its keys go on working after a click here. */
static GtkWidget *
choice_button_new (const char *action, int value, const char *label, const char *tooltip)
{
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, "focus-on-click", FALSE,
                                    "tooltip-text", tooltip, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", value);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  meiro_widget_set_label (button, label);
  return button;
}

static GtkWidget *
grid_new (void)
{
  return g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 2, "column-spacing", 2,
                       NULL);
}

/* `type` is given only for tools, to leave out those that the game lacks. */
static GtkWidget *
button_grid_new (const char *action, const MeiroToolInfo *items, int n_items, const MeiroLevelType *type)
{
  GtkWidget *grid = grid_new ();

  for (int i = 0, place = 0; i < n_items; i++)
    {
      if (type != NULL && !meiro_tool_is_available (i, type))
        continue;

      g_autofree char *tooltip = g_strdup_printf ("%s (%s)", _ (items[i].label), items[i].key);
      GtkWidget *button = choice_button_new (action, i, _ (items[i].label), tooltip);

      gtk_button_set_icon_name (GTK_BUTTON (button), items[i].icon);
      gtk_grid_attach (GTK_GRID (grid), button, place % BUTTONS_PER_ROW, place / BUTTONS_PER_ROW, 1, 1);
      place++;
    }
  return grid;
}

typedef struct
{
  MeiroDocument *document;
  MeiroCell cell;
  MeiroColours colours; /* The level's, as last drawn. */
  guint revision;       /* Of the document, when they were read. */
} Swatch;

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Swatch *swatch = data;
  const MeiroLevel *level = meiro_document_get_level (swatch->document);
  double scale = (width < TILE_WIDTH ? height : width)
                 / (meiro_paint_is_in_layer (level->type, swatch->cell) ? 1.6
                    : level->type->cell_width > 1                       ? 2.1
                                                                        : 1.9);

  meiro_draw_rounded_box (cr, 0, 0, width, height, height / 4.0);
  cairo_clip (cr);
  meiro_draw_set (cr, swatch->colours.of[MEIRO_COLOUR_FIELD], 1);
  cairo_paint (cr);
  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_scale (cr, scale, scale);
  meiro_painter_paint_sample (cr, level, swatch->cell);
}

static void
follow_colour (GtkWidget *area)
{
  Swatch *swatch = g_object_get_data (G_OBJECT (area), "swatch");

  if (swatch->revision == meiro_document_get_revision (swatch->document))
    return;

  MeiroColours colours = meiro_level_get_colours (meiro_document_get_committed (swatch->document));

  if (!meiro_colours_equal (colours, swatch->colours))
    gtk_widget_queue_draw (area);
  swatch->colours = colours;
  swatch->revision = meiro_document_get_revision (swatch->document);
}

static GtkWidget *
swatch_new (MeiroDocument *document, MeiroCell cell, int width, int height)
{
  GtkWidget *area = g_object_new (MEIRO_TYPE_TEXTURE_AREA, "content-width", width, "content-height", height,
                                  "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);

  Swatch *swatch = g_memdup2 (&(Swatch){ document, cell, .revision = G_MAXUINT }, sizeof (Swatch));

  g_object_set_data_full (G_OBJECT (area), "swatch", swatch, g_free);
  meiro_texture_area_set_func (area, draw_swatch, swatch, NULL);
  follow_colour (area);

  g_signal_connect_object (document, "changed", G_CALLBACK (follow_colour), area, G_CONNECT_SWAPPED);
  return area;
}

/* For a kind, or for the family that it begins. */
static GtkWidget *
entry_new (MeiroDocument *document, MeiroCell cell)
{
  const MeiroCellKind *kind = meiro_paint_kind (meiro_document_get_level (document)->type, cell);
  const MeiroCellFamily *family = kind->family;
  const char *label = _ (family != NULL ? family->label : kind->label);
  GtkWidget *button = choice_button_new (family != NULL ? "editor.family" : "editor.cell", cell, label,
                                         _ (family != NULL ? family->purpose : kind->purpose));
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9));
  GtkWidget *key =
      gtk_label_new ((char[]){ (char) (family != NULL ? family->key : meiro_cell_key (cell)), '\0' });

  gtk_widget_add_css_class (key, "dim-label");
  gtk_widget_add_css_class (key, "numeric");
  gtk_box_append (row, swatch_new (document, cell, SWATCH_PIXELS, SWATCH_PIXELS));
  gtk_box_append (row, g_object_new (GTK_TYPE_LABEL, "label", label, "xalign", 0.0F, "hexpand", TRUE, NULL));
  gtk_box_append (row, key);
  gtk_button_set_child (GTK_BUTTON (button), GTK_WIDGET (row));
  gtk_widget_add_css_class (button, "cell");
  return button;
}

static GtkWidget *
tile_new (MeiroDocument *document, MeiroCell cell, int width)
{
  const MeiroCellKind *kind = meiro_paint_kind (meiro_document_get_level (document)->type, cell);
  g_autofree char *tooltip =
      meiro_cell_key (cell) != '\0'
          ? g_strdup_printf ("%s (%c)\n%s", _ (kind->label), meiro_cell_key (cell), _ (kind->purpose))
          : g_strdup_printf ("%s\n%s", _ (kind->label), _ (kind->purpose));
  GtkWidget *button = choice_button_new ("editor.cell", cell, _ (kind->label), tooltip);

  gtk_button_set_child (GTK_BUTTON (button), swatch_new (document, cell, width, TILE_HEIGHT));
  gtk_widget_add_css_class (button, "tile");
  return button;
}

static GtkWidget *
heading_new (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "css-classes",
                       (const char *[]){ "caption-heading", "dim-label", NULL }, NULL);
}

/* Its kinds show under it while it is chosen. */
static void
add_family (GtkBox *box, MeiroDocument *document, const MeiroCellFamily *family)
{
  GtkWidget *entry = entry_new (document, family->first);
  GtkWidget *grid = grid_new ();

  gtk_grid_set_column_spacing (GTK_GRID (grid), 0);
  for (int i = 0; i < family->n_kinds; i++)
    gtk_grid_attach (GTK_GRID (grid), tile_new (document, family->first + i, TILE_HEIGHT), i, 0, 1, 1);
  g_object_bind_property (entry, "active", grid, "visible", G_BINDING_SYNC_CREATE);
  gtk_box_append (box, entry);
  gtk_box_append (box, grid);
}

/* The families come straight after the kinds that have a digit, since the other kinds are seldom used. */
static void
add_entries (GtkBox *box, MeiroDocument *document, int first, int count)
{
  const MeiroLevelType *type = meiro_document_get_level (document)->type;
  int cell = first;

  for (; cell < first + count && meiro_cell_key (cell) != '\0'; cell++)
    gtk_box_append (box, entry_new (document, cell));
  for (int kind = first; kind < MIN (first + count, type->n_cells); kind++)
    if (meiro_kind_begins_family (type, kind))
      add_family (box, document, type->cells[kind].family);
  for (; cell < first + count; cell++)
    if (meiro_paint_kind (type, cell)->family == NULL)
      gtk_box_append (box, entry_new (document, cell));
}

static int
count_entries (const MeiroLevelType *type)
{
  int count = meiro_paint_count (type);

  for (int kind = 0; kind < type->n_cells; kind++)
    count -= type->cells[kind].family != NULL && !meiro_kind_begins_family (type, kind);
  return count;
}

static void
add_paints (GtkBox *box, MeiroDocument *document, const char *heading, int first, int count)
{
  gtk_box_append (box, heading_new (heading));
  if (count_entries (meiro_document_get_level (document)->type) <= LONGEST_LIST)
    {
      add_entries (box, document, first, count);
      return;
    }

  GtkWidget *grid = grid_new ();

  gtk_grid_set_row_spacing (GTK_GRID (grid), 0);
  for (int i = 0; i < count; i++)
    gtk_grid_attach (GTK_GRID (grid), tile_new (document, first + i, TILE_WIDTH), i % TILES_PER_ROW,
                     i / TILES_PER_ROW, 1, 1);
  gtk_box_append (box, grid);
}

/* The shape tool needs no paints, so its controls replace them. */
static void
follow_tool (MeiroToolState *tools, GtkStack *stack)
{
  gtk_stack_set_visible_child_name (
      stack, meiro_tool_state_get_pen (tools).tool == MEIRO_TOOL_SHAPE ? "shapes" : "paints");
}

GtkWidget *
meiro_palette_new (MeiroToolState *tools, GtkWidget *stamps_button)
{
  MeiroDocument *document = meiro_tool_state_get_document (tools);
  const MeiroLevelType *type = meiro_document_get_level (document)->type;
  GtkBox *palette = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkBox *paints = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkStack *stack = g_object_new (GTK_TYPE_STACK, "vhomogeneous", FALSE, "hhomogeneous", FALSE, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (palette), "palette");
  gtk_box_append (palette, heading_new (_ ("Tools")));
  gtk_box_append (palette, button_grid_new ("editor.tool", meiro_tool_info, MEIRO_N_TOOLS, type));
  gtk_box_append (palette, stamps_button);
  gtk_box_append (palette, heading_new (_ ("Mirror")));
  gtk_box_append (palette, button_grid_new ("editor.mirror", meiro_mirror_info, MEIRO_N_MIRRORS, NULL));
  gtk_box_append (palette, GTK_WIDGET (stack));

  add_paints (paints, document, _ ("Cells"), 0, type->n_cells);
  if (type->layer != NULL)
    add_paints (paints, document, _ (type->layer->label), type->n_cells, type->layer->type->n_cells);
  gtk_stack_add_named (stack, GTK_WIDGET (paints), "paints");
  if (type->has_shapes)
    {
      GtkBox *shapes = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

      /* A homogeneous stack would do this too, but it makes wrapped text on a hidden page very wide. */
      gtk_widget_set_size_request (GTK_WIDGET (shapes), TILES_PER_ROW * (TILE_WIDTH + TILE_GAP) - 2, -1);
      gtk_box_append (shapes, heading_new (_ ("Shapes")));
      gtk_box_append (shapes, meiro_shape_panel_new (tools));
      gtk_stack_add_named (stack, GTK_WIDGET (shapes), "shapes");
      g_signal_connect_object (tools, "changed", G_CALLBACK (follow_tool), stack, G_CONNECT_DEFAULT);
    }
  return GTK_WIDGET (palette);
}
