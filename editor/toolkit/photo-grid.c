#include "editor/toolkit/photo-grid.h"

#include "editor/toolkit/frame.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

#define MARGIN 8
#define GRIP_PIXELS 10
#define MIN_LINE_GAP 3
#define MAX_TEXTURE_SIDE 1600.0

struct _MeiroPhotoGrid
{
  GtkWidget parent_instance;

  GdkTexture *texture;
  MeiroPoint size; /* Of the photo. */
  MeiroPlacement placement;
  MeiroPlacement before; /* As the drag began. */
  guint sides;           /* A bit for each side that the drag moves. */
};

G_DEFINE_FINAL_TYPE (MeiroPhotoGrid, meiro_photo_grid, GTK_TYPE_WIDGET)

static guint changed_signal;

GdkTexture *
meiro_photo_to_texture (GdkPixbuf *photo)
{
  double scale =
      fmin (1, MAX_TEXTURE_SIDE / MAX (gdk_pixbuf_get_width (photo), gdk_pixbuf_get_height (photo)));
  g_autoptr (GdkPixbuf) small =
      gdk_pixbuf_scale_simple (photo, (int) ceil (scale * gdk_pixbuf_get_width (photo)),
                               (int) ceil (scale * gdk_pixbuf_get_height (photo)), GDK_INTERP_BILINEAR);
  MeiroPixels pixels = meiro_photo_get_pixels (small);
  g_autoptr (GBytes) bytes = g_bytes_new (pixels.data, gdk_pixbuf_get_byte_length (small));

  return gdk_memory_texture_new (pixels.width, pixels.height, GDK_MEMORY_R8G8B8, bytes, pixels.stride);
}

static double
get_scale (MeiroPhotoGrid *self)
{
  MeiroPoint room = meiro_widget_get_size (self);

  return fmax (1e-3, fmin ((room.x - 2.0 * MARGIN) / self->size.x, (room.y - 2.0 * MARGIN) / self->size.y));
}

/* From the photo's pixels to the widget's. */
static graphene_rect_t
to_widget (MeiroPhotoGrid *self, MeiroPlacement area)
{
  MeiroPoint room = meiro_widget_get_size (self);
  double scale = get_scale (self);

  return GRAPHENE_RECT_INIT (room.x / 2.0 + (area.x - self->size.x / 2.0) * scale,
                             room.y / 2.0 + (area.y - self->size.y / 2.0) * scale, area.width * scale,
                             area.height * scale);
}

/* Lines that would crowd together are left out. */
static void
append_lines (GtkSnapshot *snapshot, graphene_rect_t area, int n_cells, gboolean are_upright, float thickness)
{
  float gap = (are_upright ? area.size.width : area.size.height) / (float) n_cells;

  for (int i = 0; i <= n_cells; i++)
    {
      gboolean is_edge = i == 0 || i == n_cells;
      float width = is_edge ? 2 : thickness;
      float place = (float) i * gap - width / 2;

      if (is_edge || gap >= MIN_LINE_GAP)
        gtk_snapshot_append_color (
            snapshot, &(GdkRGBA){ 0.2F, 0.9F, 0.5F, is_edge ? 1 : 0.35F },
            are_upright ? &GRAPHENE_RECT_INIT (area.origin.x + place, area.origin.y, width, area.size.height)
                        : &GRAPHENE_RECT_INIT (area.origin.x, area.origin.y + place, area.size.width, width));
    }
}

static void
meiro_photo_grid_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MeiroPhotoGrid *self = MEIRO_PHOTO_GRID (widget);
  graphene_rect_t photo = to_widget (self, (MeiroPlacement){ 0, 0, self->size.x, self->size.y });
  graphene_rect_t grid = to_widget (self, self->placement);
  float hairline = (float) (1 / meiro_widget_get_density (self));

  gtk_snapshot_append_texture (snapshot, self->texture, &photo);
  append_lines (snapshot, grid, self->placement.columns, TRUE, hairline);
  append_lines (snapshot, grid, self->placement.rows, FALSE, hairline);
}

/* The sides that a drag from a point would move. From anywhere but a side, that is all four. */
static guint
find_sides (MeiroPhotoGrid *self, double x, double y)
{
  graphene_rect_t grid = to_widget (self, self->placement);
  double distances[MEIRO_N_DIRECTIONS] = {
    [MEIRO_UP] = y - grid.origin.y,
    [MEIRO_LEFT] = x - grid.origin.x,
    [MEIRO_DOWN] = y - grid.origin.y - grid.size.height,
    [MEIRO_RIGHT] = x - grid.origin.x - grid.size.width,
  };
  guint sides = 0;

  for (MeiroDirection way = 0; way < MEIRO_N_DIRECTIONS; way++)
    if (fabs (distances[way]) < GRIP_PIXELS
        && !(sides & meiro_direction_bit (meiro_direction_opposite (way))))
      sides |= meiro_direction_bit (way);
  return sides != 0 ? sides : (1 << MEIRO_N_DIRECTIONS) - 1;
}

/* A grid keeps a pixel for each cell, and stays on the photo. */
static void
move_ends (double *start, double *length, gboolean moves_start, gboolean moves_end, double distance,
           int n_cells, int room)
{
  double end = *start + *length;
  double least = MIN (n_cells, *length);

  if (moves_start && moves_end)
    *start = CLAMP (*start + distance, -*length / 2, room - *length / 2);
  else if (moves_start)
    *start = fmin (fmax (*start + distance, -room / 2.0), end - least);
  else if (moves_end)
    end = fmax (fmin (end + distance, 1.5 * room), *start + least);
  if (moves_start != moves_end)
    *length = end - *start;
}

static void
move_sides (MeiroPhotoGrid *self, MeiroPlacement from, guint sides, double dx, double dy)
{
  move_ends (&from.x, &from.width, (sides & meiro_direction_bit (MEIRO_LEFT)) != 0,
             (sides & meiro_direction_bit (MEIRO_RIGHT)) != 0, dx, from.columns, self->size.x);
  move_ends (&from.y, &from.height, (sides & meiro_direction_bit (MEIRO_UP)) != 0,
             (sides & meiro_direction_bit (MEIRO_DOWN)) != 0, dy, from.rows, self->size.y);
  meiro_photo_grid_set_placement (self, from);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_drag_begun (MeiroPhotoGrid *self, double x, double y)
{
  self->before = self->placement;
  self->sides = find_sides (self, x, y);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_dragged (MeiroPhotoGrid *self, double dx, double dy, GtkGesture *drag)
{
  gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_CLAIMED);
  move_sides (self, self->before, self->sides, dx / get_scale (self), dy / get_scale (self));
}

static void
on_motion (MeiroPhotoGrid *self, double x, double y)
{
  guint sides = find_sides (self, x, y);
  g_autofree char *cursor = g_strdup_printf ("%s%s-resize",
                                             sides & meiro_direction_bit (MEIRO_UP)     ? "n"
                                             : sides & meiro_direction_bit (MEIRO_DOWN) ? "s"
                                                                                        : "",
                                             sides & meiro_direction_bit (MEIRO_LEFT)    ? "w"
                                             : sides & meiro_direction_bit (MEIRO_RIGHT) ? "e"
                                                                                         : "");

  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), __builtin_popcount (sides) > 2 ? "move" : cursor);
}

/* A key moves it by an eighth of a cell. */
static gboolean
on_key (MeiroPhotoGrid *self, guint key, guint code, GdkModifierType modifiers)
{
  double dx = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  double dy = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  guint sides = modifiers & GDK_SHIFT_MASK
                    ? meiro_direction_bit (MEIRO_RIGHT) | meiro_direction_bit (MEIRO_DOWN)
                    : (1 << MEIRO_N_DIRECTIONS) - 1;

  if (dx == 0 && dy == 0)
    return GDK_EVENT_PROPAGATE;
  move_sides (self, self->placement, sides, dx * self->placement.width / self->placement.columns / 8,
              dy * self->placement.height / self->placement.rows / 8);
  return GDK_EVENT_STOP;
}

static void
meiro_photo_grid_finalize (GObject *object)
{
  g_object_unref (MEIRO_PHOTO_GRID (object)->texture);
  G_OBJECT_CLASS (meiro_photo_grid_parent_class)->finalize (object);
}

static void
meiro_photo_grid_class_init (MeiroPhotoGridClass *class)
{
  G_OBJECT_CLASS (class)->finalize = meiro_photo_grid_finalize;
  GTK_WIDGET_CLASS (class)->snapshot = meiro_photo_grid_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "photogrid");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_IMG);
  changed_signal =
      g_signal_new ("changed", MEIRO_TYPE_PHOTO_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
meiro_photo_grid_init (MeiroPhotoGrid *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_object_set (self, "focusable", TRUE, "overflow", GTK_OVERFLOW_HIDDEN, "vexpand", TRUE, NULL);
  meiro_widget_set_label (self, _ ("The grid over the picture"));
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begun), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_dragged), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

MeiroPhotoGrid *
meiro_photo_grid_new (GdkPixbuf *photo, MeiroPlacement placement)
{
  MeiroPhotoGrid *self = g_object_new (MEIRO_TYPE_PHOTO_GRID, NULL);

  self->texture = meiro_photo_to_texture (photo);
  self->size = (MeiroPoint){ gdk_pixbuf_get_width (photo), gdk_pixbuf_get_height (photo) };
  self->placement = placement;
  return self;
}

MeiroPlacement
meiro_photo_grid_get_placement (MeiroPhotoGrid *self)
{
  return self->placement;
}

void
meiro_photo_grid_set_placement (MeiroPhotoGrid *self, MeiroPlacement placement)
{
  self->placement = placement;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

GtkWidget *
meiro_photo_grid_hint_new (void)
{
  return meiro_note_label_new (_ ("Drag the grid or its sides. Arrows move it, and stretch it with Shift."));
}
