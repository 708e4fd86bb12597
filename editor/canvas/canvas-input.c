#include "editor/canvas/canvas-input.h"

#include "editor/toolkit/frame.h"

#define ZOOM_PER_NOTCH 1.2
#define PAN_PER_NOTCH 48.0
#define JUMP_CELLS 5

/* A drag scrolls from this near the edge, and faster the further it goes, in pixels a second for each pixel.
 */
#define EDGE_PIXELS 24.0
#define EDGE_SPEED 14.0
#define LONGEST_REACH 96.0

/* The button or key that is driving the current gesture. */
typedef enum
{
  NOTHING,
  BUTTON,
  BUTTON_OUTSIDE, /* Pressed outside the level. The gesture begins when the pointer enters it. */
  PANNING,
  ENTER_KEY,
  FIRST_ENTER, /* Enter was released without a move, so a second Enter ends the gesture. */
  SHIFT_KEY,
} Hold;

typedef struct
{
  MeiroCanvas *canvas;
  MeiroToolState *tools;

  Hold hold;
  MeiroPress press;
  MeiroVector pointer;
  MeiroPoint saved_cursor; /* Where the last gesture or arrow key left the cursor. */
  gboolean space_down;
  gboolean enter_down;
  double pinch;
  guint scroller; /* The tick callback, while a drag is at the edge. */
  gint64 scroll_time;
  guint32 suggestion_time; /* Of the last click on one. */
} Input;

static MeiroPoint
cell_at_pointer (const Input *input)
{
  MeiroViewport viewport = meiro_canvas_get_viewport (input->canvas);

  return meiro_viewport_cell_at (&viewport, input->pointer.x, input->pointer.y);
}

static void
follow_pointer (const Input *input)
{
  meiro_tool_state_point_at (input->tools, meiro_canvas_get_place (input->canvas, input->pointer));
}

static gboolean
pointer_is_inside (const Input *input)
{
  return meiro_level_contains (meiro_document_get_level (meiro_tool_state_get_document (input->tools)),
                               cell_at_pointer (input));
}

static gboolean
tool_needs_drag (const Input *input)
{
  return meiro_tool_needs_drag (meiro_tool_state_get_pen (input->tools).tool);
}

static void
begin (Input *input, Hold hold, MeiroPress press)
{
  input->hold = hold;
  input->saved_cursor = meiro_tool_state_get_cursor (input->tools);
  meiro_canvas_set_shows_pen (input->canvas, TRUE);
  meiro_tool_state_press (input->tools, press);
}

static void
finish (Input *input)
{
  if (meiro_tool_state_is_pressed (input->tools))
    input->saved_cursor = meiro_tool_state_get_cursor (input->tools);
  input->hold = NOTHING;
  meiro_tool_state_release (input->tools);
}

/* Whether no gesture is in progress. Undo, Escape or a change of tool can end one without telling us. */
static gboolean
is_idle (Input *input)
{
  if (input->hold >= ENTER_KEY && !meiro_tool_state_is_pressed (input->tools))
    input->hold = NOTHING;
  return input->hold == NOTHING;
}

/* Menu commands act at the cursor, so put it back when the pointer leaves for a menu. */
static void
on_leave (Input *input)
{
  if (!is_idle (input))
    return;
  meiro_tool_state_move_to (input->tools, input->saved_cursor, FALSE);
  meiro_canvas_set_shows_pen (input->canvas, FALSE);
}

static void
on_motion (Input *input, double x, double y)
{
  /* GTK repeats the last motion event after a relayout. That must not undo a move made with the keys. */
  if (!is_idle (input) || (x == input->pointer.x && y == input->pointer.y))
    return;
  input->pointer = (MeiroVector){ x, y };
  if (!pointer_is_inside (input))
    {
      on_leave (input);
      return;
    }
  follow_pointer (input);
  meiro_canvas_set_shows_pen (input->canvas, TRUE);
}

/* The second half of a double click on one must not paint. */
static gboolean
takes_suggestion (Input *input, guint32 time)
{
  int double_click;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (input->canvas)), "gtk-double-click-time", &double_click,
                NULL);
  if (meiro_canvas_click_suggestion (input->canvas, input->pointer))
    input->suggestion_time = time;
  return input->suggestion_time != 0 && time - input->suggestion_time <= (guint32) double_click;
}

static void
on_drag_begin (Input *input, double x, double y, GtkGestureSingle *gesture)
{
  guint button = gtk_gesture_single_get_current_button (gesture);
  GdkModifierType modifiers = gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));

  if (button > GDK_BUTTON_SECONDARY)
    return;

  gboolean is_carrying = meiro_tool_state_get_selection (input->tools)->is_carried;

  if (!is_carrying)
    finish (input);
  gtk_widget_grab_focus (GTK_WIDGET (input->canvas));
  input->pointer = (MeiroVector){ x, y };
  if (button == GDK_BUTTON_MIDDLE || input->space_down)
    {
      input->hold = PANNING;
      return;
    }
  if (button == GDK_BUTTON_PRIMARY && !is_carrying
      && takes_suggestion (input,
                           gtk_event_controller_get_current_event_time (GTK_EVENT_CONTROLLER (gesture))))
    return;

  if (button == GDK_BUTTON_SECONDARY)
    input->press = MEIRO_PRESS_ERASE;
  else
    input->press = modifiers & GDK_ALT_MASK ? MEIRO_PRESS_PICK : MEIRO_PRESS_TOOL;
  follow_pointer (input);
  if (input->press == MEIRO_PRESS_TOOL && !is_carrying
      && meiro_canvas_grab_annotation (input->canvas, input->pointer))
    input->hold = BUTTON;
  else if (pointer_is_inside (input) || is_carrying)
    begin (input, BUTTON, input->press);
  else
    input->hold = BUTTON_OUTSIDE;
}

/* How far to pan along one axis, but no further than brings the level's end clear of the edge. */
static double
find_edge_pan (double pointer, int view_side, double start, double end, double seconds)
{
  double before = fmin (EDGE_PIXELS - pointer, LONGEST_REACH);
  double after = fmin (pointer - view_side + EDGE_PIXELS, LONGEST_REACH);

  if (before > 0)
    return fmax (fmin (before * EDGE_SPEED * seconds, EDGE_PIXELS - start), 0);
  return after > 0 ? -fmax (fmin (after * EDGE_SPEED * seconds, end - view_side + EDGE_PIXELS), 0) : 0;
}

static gboolean
scroll_at_edge (GtkWidget *canvas, GdkFrameClock *clock, gpointer data)
{
  Input *input = data;
  const MeiroLevel *level = meiro_document_get_level (meiro_tool_state_get_document (input->tools));
  MeiroViewport view = meiro_canvas_get_viewport (input->canvas);
  MeiroVector end = meiro_viewport_pixel_at (&view, level->width, level->height);
  MeiroPoint size = meiro_widget_get_size (canvas);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double seconds =
      input->scroll_time != 0 ? fmin ((double) (now - input->scroll_time) / G_USEC_PER_SEC, 0.1) : 0.01;
  double dx = find_edge_pan (input->pointer.x, size.x, view.origin.x, end.x, seconds);
  double dy = find_edge_pan (input->pointer.y, size.y, view.origin.y, end.y, seconds);

  input->scroll_time = now;
  if (input->hold != BUTTON || !meiro_tool_state_is_pressed (input->tools)
      || meiro_canvas_is_fitted (input->canvas) || (dx == 0 && dy == 0))
    {
      input->scroller = 0;
      return G_SOURCE_REMOVE;
    }
  meiro_canvas_pan (input->canvas, dx, dy);
  follow_pointer (input);
  return G_SOURCE_CONTINUE;
}

static void
on_drag_update (Input *input, double dx, double dy, GtkGestureDrag *gesture)
{
  MeiroVector previous = input->pointer;

  gtk_gesture_drag_get_start_point (gesture, &input->pointer.x, &input->pointer.y);
  input->pointer.x += dx;
  input->pointer.y += dy;

  if (input->hold == PANNING)
    meiro_canvas_pan (input->canvas, input->pointer.x - previous.x, input->pointer.y - previous.y);
  if (input->hold == BUTTON_OUTSIDE && pointer_is_inside (input))
    begin (input, BUTTON, input->press);
  if (input->hold == BUTTON || (input->hold == BUTTON_OUTSIDE && !tool_needs_drag (input)))
    follow_pointer (input);
  if (input->hold == BUTTON && input->scroller == 0)
    {
      input->scroll_time = 0;
      input->scroller =
          gtk_widget_add_tick_callback (GTK_WIDGET (input->canvas), scroll_at_edge, input, NULL);
    }
}

static void
on_drag_end (Input *input)
{
  if (input->hold == BUTTON_OUTSIDE)
    meiro_tool_state_cancel (input->tools);

  /* Panning leaves a pasted piece in the hand. */
  if (meiro_tool_state_get_selection (input->tools)->is_carried)
    input->hold = NOTHING;
  else
    finish (input);
}

static gboolean
on_scroll (Input *input, double dx, double dy, GtkEventControllerScroll *scroll)
{
  GdkModifierType modifiers = gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (scroll));
  double notches =
      gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL ? 1 : 1 / PAN_PER_NOTCH;
  double pixels = -notches * PAN_PER_NOTCH;

  if (modifiers & GDK_CONTROL_MASK)
    meiro_canvas_zoom (input->canvas, pow (ZOOM_PER_NOTCH, -dy * notches), &input->pointer);
  else if (modifiers & GDK_SHIFT_MASK)
    meiro_canvas_pan (input->canvas, dy * pixels, dx * pixels);
  else
    meiro_canvas_pan (input->canvas, dx * pixels, dy * pixels);

  if (input->hold == BUTTON || (is_idle (input) && pointer_is_inside (input)))
    follow_pointer (input);
  return GDK_EVENT_STOP;
}

/* The first finger of a pinch has already begun to paint. */
static void
on_pinch_begin (Input *input)
{
  if (input->hold == BUTTON)
    meiro_tool_state_cancel (input->tools);
  input->hold = NOTHING;
  input->pinch = 1;
}

static void
on_pinch (Input *input, double scale, GtkGesture *gesture)
{
  MeiroVector centre = input->pointer;

  gtk_gesture_get_bounding_box_center (gesture, &centre.x, &centre.y);
  meiro_canvas_zoom (input->canvas, scale / input->pinch, &centre);
  input->pinch = scale;
}

static void
step_cursor (Input *input, MeiroDirection direction, GdkModifierType modifiers)
{
  MeiroPoint cell = meiro_point_move (meiro_tool_state_get_cursor (input->tools), direction,
                                      modifiers & GDK_CONTROL_MASK ? JUMP_CELLS : 1);

  if (is_idle (input) && (modifiers & GDK_SHIFT_MASK) && !meiro_tool_state_is_pressed (input->tools))
    begin (input, SHIFT_KEY, MEIRO_PRESS_TOOL);
  meiro_tool_state_move_to (input->tools, cell, TRUE);
  if (input->hold == NOTHING)
    input->saved_cursor = meiro_tool_state_get_cursor (input->tools);
  meiro_canvas_set_shows_pen (input->canvas, TRUE);
  meiro_canvas_reveal (input->canvas, meiro_tool_state_get_cursor (input->tools));
}

static gboolean
is_enter (guint key)
{
  return key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
}

static void
press_enter (Input *input)
{
  if (input->enter_down)
    return; /* Auto-repeat. */
  input->enter_down = TRUE;
  if (is_idle (input))
    begin (input, ENTER_KEY, MEIRO_PRESS_TOOL);
  else if (input->hold == FIRST_ENTER)
    finish (input);
}

static void
set_space_down (Input *input, gboolean down)
{
  input->space_down = down;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (input->canvas), down ? "grab" : "crosshair");
}

static gboolean
on_key_pressed (Input *input, guint key, guint code, GdkModifierType modifiers)
{
  static const guint arrows[][2] = { { GDK_KEY_Up, GDK_KEY_KP_Up },
                                     { GDK_KEY_Left, GDK_KEY_KP_Left },
                                     { GDK_KEY_Down, GDK_KEY_KP_Down },
                                     { GDK_KEY_Right, GDK_KEY_KP_Right } };

  for (MeiroDirection direction = 0; direction < MEIRO_N_DIRECTIONS; direction++)
    if ((key == arrows[direction][0] || key == arrows[direction][1]) && !(modifiers & GDK_ALT_MASK))
      {
        step_cursor (input, direction, modifiers);
        return GDK_EVENT_STOP;
      }

  if (is_enter (key))
    press_enter (input);
  else if (key == GDK_KEY_space)
    set_space_down (input, TRUE);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
on_key_released (Input *input, guint key)
{
  if (key == GDK_KEY_space)
    set_space_down (input, FALSE);
  else if (is_enter (key))
    {
      input->enter_down = FALSE;
      if (input->hold != ENTER_KEY)
        return;
      if (tool_needs_drag (input)
          && meiro_point_equal (input->saved_cursor, meiro_tool_state_get_cursor (input->tools)))
        input->hold = FIRST_ENTER;
      else
        finish (input);
    }
  else if ((key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R) && input->hold == SHIFT_KEY)
    finish (input);
}

/* Keys that are released after the focus has left send no event here. */
static void
on_focus_leave (Input *input)
{
  input->enter_down = FALSE;
  set_space_down (input, FALSE);
  if (input->hold >= ENTER_KEY)
    finish (input);
}

void
meiro_canvas_input_attach (MeiroCanvas *canvas, MeiroToolState *tools)
{
  Input *input = g_new (Input, 1);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *pinch = gtk_gesture_zoom_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll = gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  gpointer controllers[] = { drag, pinch, motion, scroll, keys, focus };

  *input = (Input){ canvas, tools, .saved_cursor = meiro_tool_state_get_cursor (tools) };
  g_object_set_data_full (G_OBJECT (canvas), "meiro-input", input, g_free);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), input);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), input);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), input);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), input);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinch), input);
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_motion), input);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), input);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), input);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), input);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), input);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), input);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_focus_leave), input);
  for (gsize i = 0; i < G_N_ELEMENTS (controllers); i++)
    gtk_widget_add_controller (GTK_WIDGET (canvas), controllers[i]);
}
