#include "editor/panels/ghosts/cast-panel.h"

#include "config.h"
#include "core/games/maze/art/sprites.h"
#include "core/games/maze/editing/cast-edits.h"
#include "core/games/maze/script/storage.h"
#include "editor/panels/ghosts/cast-marks.h"
#include "editor/panels/setting-row.h"
#include "editor/toolkit/texture-area.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

#define PORTRAIT_PIXELS 30

typedef struct
{
  MazePersonality personality;
  GtkWidget *row, *portrait;
  GtkLabel *name, *summary;
} Line;

struct _MeiroCastPanel
{
  GtkBox parent_instance;

  MeiroToolState *tools;
  MeiroCanvas *canvas;
  MeiroLevel *shown; /* The level that the layout and the lines are for. NULL until it is first seen. */
  MazeLayout layout;
  Line lines[MAZE_MAX_GHOSTS];
  int chosen;
  MeiroSetting settings[MAZE_MAX_GHOSTS][MAZE_N_ROLE_KEYS]; /* Their rows refer to them. */
  MazeCastHandle handle;

  GtkListBox *list;
  GtkWidget *details;
  GtkBox *rows;
  GtkWidget *script_button;
  GtkWidget *empty_note;
};

G_DEFINE_FINAL_TYPE (MeiroCastPanel, meiro_cast_panel, GTK_TYPE_BOX)

static MeiroDocument *
document_of (MeiroCastPanel *self)
{
  return meiro_tool_state_get_document (self->tools);
}

static void
show_details (MeiroCastPanel *self)
{
  static const MazeRoleKey keys[] = { MAZE_ROLE_PERSONALITY, MAZE_ROLE_SPEED, MAZE_ROLE_START,
                                      MAZE_ROLE_CORNER };

  meiro_widget_remove_children (self->rows);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_box_append (self->rows,
                    meiro_setting_row_new (document_of (self), &self->settings[self->chosen][keys[i]]));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->script_button), "i", self->chosen);
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
}

static void
on_row_selected (MeiroCastPanel *self, GtkListBoxRow *row)
{
  if (row == NULL || gtk_list_box_row_get_index (row) == self->chosen)
    return;
  self->chosen = gtk_list_box_row_get_index (row);
  show_details (self);
}

static void
choose (MeiroCastPanel *self, int ghost)
{
  gtk_list_box_select_row (self->list, GTK_LIST_BOX_ROW (self->lines[ghost].row));
}

static void
update_line (MeiroCastPanel *self, int ghost)
{
  Line *line = &self->lines[ghost];
  const MazeRole *role = &self->layout.cast[ghost];
  int speed = role->speed != MAZE_USE_DEFAULT ? role->speed : maze_find_ghost_speed (self->shown);
  g_autofree char *script = maze_script_load (self->shown, ghost);
  g_autofree char *name = g_strdup_printf ("%d · %s", ghost + 1, maze_personality_label (role->personality));
  g_autofree char *summary = g_strdup_printf (
      script[0] != '\0' ? _ ("Speed %d%% · Follows its script") : _ ("Speed %d%% · No script"), speed);

  gtk_widget_set_visible (line->row, ghost < self->layout.n_ghosts);
  meiro_widget_set_label (line->row, name);
  meiro_label_update (line->name, name);
  meiro_label_update (line->summary, summary);
  if (line->personality != role->personality)
    gtk_widget_queue_draw (line->portrait);
  line->personality = role->personality;
}

static gboolean
is_shown (MeiroCastPanel *self, const MeiroLevel *level)
{
  return self->shown != NULL && self->shown->settings == level->settings && self->shown->width == level->width
         && self->shown->height == level->height
         && memcmp (self->shown->cells, level->cells, meiro_level_area (level)) == 0;
}

static void
refresh (MeiroCastPanel *self)
{
  const MeiroLevel *level = meiro_document_get_level (document_of (self));

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || level->type != &maze_level_type || is_shown (self, level))
    return;
  if (self->shown != NULL)
    maze_layout_clear (&self->layout);
  g_clear_pointer (&self->shown, meiro_level_free);
  self->shown = meiro_level_copy (level);
  maze_layout_init (&self->layout, level);
  if (!maze_layout_seats_all (&self->layout))
    self->layout.n_ghosts = 0;
  gtk_label_set_text (GTK_LABEL (self->empty_note),
                      maze_layout_seats_all (&self->layout)
                          ? _ ("There are no ghosts. Paint a home with a door, or a ghost.")
                          : _ ("Give the home a door, and its ghosts can be cast."));

  for (int ghost = 0; ghost < MAZE_MAX_GHOSTS; ghost++)
    update_line (self, ghost);
  gtk_widget_set_visible (self->details, self->layout.n_ghosts > 0);
  gtk_widget_set_visible (self->empty_note, self->layout.n_ghosts == 0);
  choose (self, CLAMP (self->layout.n_ghosts - 1, 0, self->chosen));
}

static void
paint_marks (cairo_t *cr, gpointer data)
{
  MeiroCastPanel *self = data;

  maze_cast_marks_paint (cr, &self->layout, self->chosen);
}

/* Over a cell where it cannot start, the ghost stays where the drag last left it. */
static MeiroLevel *
drag_handle (const MeiroLevel *level, MeiroPoint cell, gpointer data)
{
  MeiroCastPanel *self = data;
  g_autoptr (MeiroLevel) dragged = meiro_level_copy (level);
  MazeRole role = maze_role_load (level, self->handle.ghost);

  role.has_corner = TRUE;
  role.corner = (MeiroPoint){ CLAMP (cell.x, -MAZE_FURTHEST_TARGET, MAZE_FURTHEST_TARGET),
                              CLAMP (cell.y, -MAZE_FURTHEST_TARGET, MAZE_FURTHEST_TARGET) };
  if (self->handle.is_corner)
    maze_role_store (dragged, self->handle.ghost, role);
  else if (!maze_cast_move_start (dragged, self->handle.ghost, cell))
    return meiro_level_copy (meiro_document_get_level (document_of (self)));
  return g_steal_pointer (&dragged);
}

static gboolean
grab_handle (MeiroVector place, gpointer data)
{
  MeiroCastPanel *self = data;

  if (!maze_cast_marks_find (&self->layout, place, self->chosen, &self->handle))
    return FALSE;
  choose (self, self->handle.ghost);
  meiro_tool_state_grab (self->tools, drag_handle, self);
  return TRUE;
}

static void
meiro_cast_panel_map (GtkWidget *widget)
{
  MeiroCastPanel *self = MEIRO_CAST_PANEL (widget);

  GTK_WIDGET_CLASS (meiro_cast_panel_parent_class)->map (widget);
  refresh (self);
  meiro_canvas_add_annotation (self->canvas, (MeiroAnnotation){ paint_marks, self, grab_handle });
}

static void
meiro_cast_panel_unmap (GtkWidget *widget)
{
  meiro_canvas_remove_annotation (MEIRO_CAST_PANEL (widget)->canvas, widget);
  GTK_WIDGET_CLASS (meiro_cast_panel_parent_class)->unmap (widget);
}

static void
meiro_cast_panel_finalize (GObject *object)
{
  MeiroCastPanel *self = MEIRO_CAST_PANEL (object);

  g_object_unref (self->tools);
  g_object_unref (self->canvas);
  if (self->shown != NULL)
    maze_layout_clear (&self->layout);
  g_clear_pointer (&self->shown, meiro_level_free);
  G_OBJECT_CLASS (meiro_cast_panel_parent_class)->finalize (object);
}

static void
meiro_cast_panel_class_init (MeiroCastPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = meiro_widget_dispose_template;
  G_OBJECT_CLASS (class)->finalize = meiro_cast_panel_finalize;
  widget_class->map = meiro_cast_panel_map;
  widget_class->unmap = meiro_cast_panel_unmap;

  gtk_widget_class_set_template_from_resource (widget_class, MEIRO_RESOURCES "/ui/cast-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MeiroCastPanel, list);
  gtk_widget_class_bind_template_child (widget_class, MeiroCastPanel, details);
  gtk_widget_class_bind_template_child (widget_class, MeiroCastPanel, rows);
  gtk_widget_class_bind_template_child (widget_class, MeiroCastPanel, script_button);
  gtk_widget_class_bind_template_child (widget_class, MeiroCastPanel, empty_note);
}

static void
draw_portrait (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer line)
{
  meiro_draw_rounded_box (cr, 0, 0, width, height, height / 4.0);
  cairo_clip (cr);
  meiro_draw_set (cr, MEIRO_NIGHT, 1);
  cairo_paint (cr);
  meiro_draw_push_transform (cr, (MeiroVector){ width / 2.0, height * 0.54 }, width / 2.1);
  maze_paint_ghost (cr, ((const Line *) line)->personality, MAZE_MOOD_HUNTING, MEIRO_RIGHT, 0);
  cairo_restore (cr);
}

static void
add_line (MeiroCastPanel *self, Line *line)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 9, NULL);

  line->portrait = g_object_new (MEIRO_TYPE_TEXTURE_AREA, "content-width", PORTRAIT_PIXELS, "content-height",
                                 PORTRAIT_PIXELS, "valign", GTK_ALIGN_CENTER, NULL);
  line->name = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, NULL);
  line->summary = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END,
                                "css-classes", (const char *[]){ "caption", "dim-label", NULL }, NULL);
  line->row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", grid, NULL);
  meiro_texture_area_set_func (line->portrait, draw_portrait, line, NULL);
  gtk_widget_set_visible (line->row, FALSE);
  gtk_grid_attach (grid, line->portrait, 0, 0, 1, 2);
  gtk_grid_attach (grid, GTK_WIDGET (line->name), 1, 0, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (line->summary), 1, 1, 1, 1);
  gtk_list_box_append (self->list, line->row);
}

static void
meiro_cast_panel_init (MeiroCastPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  meiro_widget_set_label (self->script_button, gtk_button_get_label (GTK_BUTTON (self->script_button)));
  for (int ghost = 0; ghost < MAZE_MAX_GHOSTS; ghost++)
    {
      add_line (self, &self->lines[ghost]);
      for (MazeRoleKey key = 0; key < MAZE_N_ROLE_KEYS; key++)
        self->settings[ghost][key] = maze_role_setting (ghost, key);
    }
}

GtkWidget *
meiro_cast_panel_new (MeiroToolState *tools, MeiroCanvas *canvas)
{
  MeiroCastPanel *self = g_object_new (MEIRO_TYPE_CAST_PANEL, NULL);

  self->tools = g_object_ref (tools);
  self->canvas = g_object_ref (canvas);
  show_details (self);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->script_button), "editor.edit-script");
  g_signal_connect_object (self->list, "row-selected", G_CALLBACK (on_row_selected), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document_of (self), "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
