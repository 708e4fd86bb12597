/* One brush step in the real window under sway at 125%: the edit, and then the whole frame that shows it. */
#include "core/games/maze/cells.h"
#include "tests/bench/measuring.h"
#include "tests/support/ui/driver.h"
#include "tests/support/ui/sway.h"

#include <stdio.h>

#define N_STEPS 200

typedef struct
{
  const char *name;
  MeiroPoint size;
  double scale; /* 0 for the whole level in view. */
  MeiroMirror mirror;
} Case;

static const Case cases[] = {
  { "28x31", { 28, 31 }, 0, MEIRO_MIRROR_OFF },
  { "28x31-mirrored", { 28, 31 }, 0, MEIRO_MIRROR_LEFT_RIGHT },
  { "512x512-whole", { 512, 512 }, 0, MEIRO_MIRROR_LEFT_RIGHT },
  { "512x512-near", { 512, 512 }, 24, MEIRO_MIRROR_LEFT_RIGHT },
  { "512x512-far", { 512, 512 }, 6, MEIRO_MIRROR_LEFT_RIGHT },
};

static void
measure (gconstpointer data)
{
  const Case *bench = data;
  g_autoptr (MeiroLevel) level = bench_maze (bench->size.x, bench->size.y);
  double times[N_STEPS];
  double total = 0;

  sway_set_scale (125);

  double floor = bench_frame_floor ();

  if (!ui_open (test_save (level, "bench.png")))
    return;

  MeiroEditor *editor = meiro_page_get_editor (ui_page ());
  MeiroToolState *tools = meiro_editor_get_tool_state (editor);
  MeiroCanvas *canvas = meiro_editor_get_canvas (editor);
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (canvas));
  MeiroPoint corner = { bench->size.x / 2 - 12, bench->size.y / 2 - 10 };

  if (bench->scale > 0)
    meiro_canvas_zoom (canvas, bench->scale / meiro_canvas_get_viewport (canvas).scale, NULL);
  meiro_tool_state_choose_mirror (tools, bench->mirror);
  /* The maze has hardly any pellets, so every step changes a cell. */
  meiro_tool_state_choose_cell (tools, MAZE_PELLET);
  meiro_tool_state_move_to (tools, corner, TRUE);
  meiro_tool_state_press (tools, MEIRO_PRESS_TOOL);
  test_linger (500);

  for (int step = 1; step <= N_STEPS; step++)
    {
      int row = step / 10;
      gint64 frame = gdk_frame_clock_get_frame_counter (clock);
      double start = bench_busy_milliseconds ();

      meiro_tool_state_move_to (
          tools, (MeiroPoint){ corner.x + (row % 2 == 0 ? step % 10 : 9 - step % 10), corner.y + row }, TRUE);
      while (gdk_frame_clock_get_frame_counter (clock) == frame)
        g_main_context_iteration (NULL, TRUE);
      times[step - 1] = bench_busy_milliseconds () - start;
      total += times[step - 1];
    }

  printf ("# brush step, %s: mean %.1f ms against %.1f ms, %.2f times, target 2; 95th percentile %.1f ms\n",
          bench->name, total / N_STEPS, floor, total / N_STEPS / floor,
          bench_percentile (times, N_STEPS, 95));
  ui_close ();
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add_cases ("/brush", cases, measure);
  return test_run ();
}
