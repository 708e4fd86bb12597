#include "core/draw/fuse/tide.h"

#include "core/draw/fuse/sprites.h"
#include "core/draw/mosaic.h"
#include "core/draw/motion.h"
#include "core/games/fuse/state.h"

#define N_WAVE_ROWS 3
#define WAVE_RADIUS 0.58
#define WAVE_PITCH 0.4
#define FOAM_HEIGHT 0.05

/* The marker of the lead shows when the rocket is this near to it. */
#define LEAD_WARNING_ROWS 3

/* Rows of cells that the waves can touch. All below them is plain water. */
#define N_WAVY_ROWS 4

typedef struct
{
  double surface, seconds;
} Water;

static int
motif_at (MeiroPoint cell, gconstpointer data)
{
  return MIN (cell.y - (int) floor (((const Water *) data)->surface - FOAM_HEIGHT), N_WAVY_ROWS);
}

/* Overlapping fans, as in the old pattern of the blue sea. */
static void
paint_waves (cairo_t *cr, MeiroRect area, gconstpointer data)
{
  double surface = ((const Water *) data)->surface;
  double seconds = ((const Water *) data)->seconds;
  MeiroRect seen = meiro_rect_grow (area, 1);

  for (int row = 0; row <= N_WAVE_ROWS; row++)
    {
      double shift = 0.5 * (row % 2 == 0) + 0.1 * sin (seconds * 1.3 + row * 2);
      double y = surface + WAVE_RADIUS + row * WAVE_PITCH;
      double depth = (double) row / (N_WAVE_ROWS + 1);
      double foot = row < N_WAVE_ROWS ? y + WAVE_PITCH : MAX (y, seen.y + seen.height);

      if (y - WAVE_RADIUS - FOAM_HEIGHT > area.y + area.height || MAX (foot, y + WAVE_PITCH) < area.y)
        continue;
      cairo_move_to (cr, seen.x, y + WAVE_PITCH);
      for (int x = seen.x; x <= seen.x + seen.width; x++)
        cairo_arc (cr, x + shift, y, WAVE_RADIUS, 1.17 * G_PI, 1.83 * G_PI);
      cairo_line_to (cr, seen.x + seen.width, foot);
      cairo_line_to (cr, seen.x, foot);
      meiro_ink_fill (cr, meiro_ink_mix (FUSE_WATER, MEIRO_NIGHT, 0.85 * depth), row == 0 ? 0.85 : 0.95);
      for (int ring = 0; ring < 2 && y > area.y; ring++)
        {
          for (int x = seen.x; x <= seen.x + seen.width; x++)
            {
              cairo_new_sub_path (cr);
              cairo_arc (cr, x + shift, y, WAVE_RADIUS - 0.19 * ring, 1.17 * G_PI, 1.83 * G_PI);
            }
          meiro_ink_stroke (cr, FUSE_FOAM, (row + ring == 0 ? 1 : 0.45) * (1 - depth), 0.055);
        }
    }
}

void
fuse_paint_water (cairo_t *cr, double surface, double seconds)
{
  static const MeiroMosaic mosaic = { N_WAVY_ROWS + 1, motif_at, paint_waves };
  MeiroRect seen = meiro_ink_visible_cells (cr);
  MeiroRect wet = meiro_rect_intersect (
      seen, (MeiroRect){ seen.x, (int) floor (surface - FOAM_HEIGHT), seen.width, G_MAXINT16 });

  if (!meiro_rect_is_empty (wet))
    meiro_mosaic_paint (&mosaic, cr, wet, &(Water){ surface, seconds });
}

double
fuse_scene_tide (const MeiroScene *scene)
{
  const FuseState *before = scene->previous_state;
  const FuseState *state = scene->session->state;

  return before->tide + (state->tide - before->tide) * meiro_motion_ease (scene->blend, 0, 1);
}

/* The next row grows wetter as its turn comes, and a buoy counts the turns. */
static void
paint_countdown (cairo_t *cr, const FuseSetup *setup, const FuseState *state, double surface)
{
  MeiroRect seen =
      meiro_rect_intersect (meiro_ink_visible_cells (cr), (MeiroRect){ 0, 0, setup->width, setup->height });
  double x = seen.width < setup->width ? state->trail[0].x + 0.5 : setup->width / 2.0;
  gboolean is_held = state->rise_in > setup->rules.rise_turns;
  guint32 colour = is_held ? 0xF4F8D8 : state->rise_in == 1 ? FUSE_ALARM : FUSE_FOAM;
  char turns[12];

  meiro_ink_rounded_box (cr, x - 0.85, surface + 0.2, 1.7, 0.74, 0.37);
  meiro_ink_set (cr, MEIRO_NIGHT, 0.92);
  cairo_fill_preserve (cr);
  meiro_ink_stroke (cr, colour, 1, 0.06);
  meiro_ink_go_to (cr, (MeiroVector){ x - 0.4, surface + 0.57 }, 0.6);
  if (is_held)
    fuse_paint_cell (cr, FUSE_MOON, 0, 0);
  else
    {
      meiro_ink_chevron (cr, (MeiroVector){ 0, 0 }, MEIRO_UP, 0.28);
      meiro_ink_stroke (cr, colour, 1, 0.15);
    }
  cairo_restore (cr);
  g_snprintf (turns, sizeof turns, "%d", state->rise_in);
  meiro_ink_set (cr, colour, 1);
  meiro_ink_text (cr, turns, x + 0.27, surface + 0.57, 0.58, 0.5);
}

static void
paint_dashes (cairo_t *cr, int width, double y, double alpha)
{
  MeiroRect seen = meiro_ink_visible_cells (cr);

  for (int x = MAX (seen.x, 0); x < MIN (seen.x + seen.width, width); x++)
    meiro_ink_line (cr, x + 0.3, y, x + 0.7, y);
  meiro_ink_stroke (cr, FUSE_FOAM, alpha, 0.05);
}

void
fuse_paint_tide (cairo_t *cr, const MeiroScene *scene)
{
  const FuseSetup *setup = scene->session->setup;
  const FuseState *state = scene->session->state;
  double surface = fuse_scene_tide (scene);
  gboolean is_rising = state->phase != FUSE_PHASE_DYING && state->result == MEIRO_RESULT_UNDECIDED;
  int spare_rows = state->trail[0].y - (state->tide - setup->rules.lead);

  if (is_rising)
    {
      cairo_rectangle (cr, 0, surface - 1, setup->width, 1.4);
      meiro_ink_fill (cr, FUSE_WATER, 0.45 / state->rise_in);
      if (spare_rows < LEAD_WARNING_ROWS && state->tide > setup->rules.lead)
        paint_dashes (cr, setup->width, surface - setup->rules.lead, 0.7 - 0.2 * spare_rows);
    }
  fuse_paint_water (cr, surface, meiro_scene_slow_seconds (scene));
  if (is_rising)
    paint_countdown (cr, setup, state, surface);
}
