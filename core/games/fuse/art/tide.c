#include "core/games/fuse/art/tide.h"

#include "core/draw/easing.h"
#include "core/games/fuse/art/sprites.h"
#include "core/games/fuse/rules/state.h"

#define N_WAVE_ROWS 3
#define WAVE_RADIUS 0.58
#define WAVE_PITCH 0.4

/* The line that marks the greatest lead appears when the rocket is within this many rows of it. */
#define LEAD_WARNING_ROWS 3

static guint32
colour_of_row (int row)
{
  return meiro_colour_mix (FUSE_WATER, MEIRO_NIGHT, 0.85 * row / (N_WAVE_ROWS + 1));
}

/* Overlapping fans, as in the seigaiha wave pattern. The first is centred on the origin. */
static void
paint_waves (cairo_t *cr, int row, int n_fans)
{
  double strength = 1 - (double) row / (N_WAVE_ROWS + 1);

  cairo_move_to (cr, -0.5, WAVE_PITCH);
  for (int x = 0; x < n_fans; x++)
    cairo_arc (cr, x, 0, WAVE_RADIUS, 1.17 * G_PI, 1.83 * G_PI);
  cairo_line_to (cr, n_fans - 0.5, WAVE_PITCH);
  meiro_draw_fill (cr, colour_of_row (row), row == 0 ? 0.85 : row < N_WAVE_ROWS ? 0.95 : 1);
  for (int ring = 0; ring < 2; ring++)
    {
      for (int x = 0; x < n_fans; x++)
        {
          cairo_new_sub_path (cr);
          cairo_arc (cr, x, 0, WAVE_RADIUS - 0.19 * ring, 1.17 * G_PI, 1.83 * G_PI);
        }
      meiro_draw_stroke (cr, FUSE_FOAM, (row + ring == 0 ? 1 : 0.45) * strength, 0.055);
    }
}

void
fuse_paint_water (cairo_t *cr, double surface, double seconds)
{
  MeiroRect seen = meiro_rect_grow (meiro_draw_visible_cells (cr), 2);
  double deep = surface + WAVE_RADIUS + N_WAVE_ROWS * WAVE_PITCH;

  for (int row = 0; row <= N_WAVE_ROWS; row++)
    {
      MeiroVector first = { seen.x + 0.5 * (row % 2 == 0) + 0.1 * sin (seconds * 1.3 + row * 2),
                            surface + WAVE_RADIUS + row * WAVE_PITCH };

      if (!meiro_sprite_begin (cr, first, "waves %d %d", row, seen.width))
        continue;
      paint_waves (cr, row, seen.width);
      meiro_sprite_end (cr);
    }
  if (deep < seen.y + seen.height)
    meiro_sprite_box (cr, seen.x, deep, seen.width, seen.y + seen.height - deep, colour_of_row (N_WAVE_ROWS),
                      1);
}

double
fuse_scene_tide (const MeiroScene *scene)
{
  const FuseState *before = scene->previous_state;
  const FuseState *state = scene->session->state;

  return before->tide + (state->tide - before->tide) * meiro_easing_smooth (scene->blend, 0, 1);
}

void
fuse_paint_buoy (cairo_t *cr, int n_turns, gboolean is_held)
{
  guint32 colour = is_held ? 0xF4F8D8 : n_turns == 1 ? FUSE_ALARM : FUSE_FOAM;
  char turns[12];

  meiro_draw_rounded_box (cr, -0.85, -0.37, 1.7, 0.74, 0.37);
  meiro_draw_set (cr, MEIRO_NIGHT, 0.92);
  cairo_fill_preserve (cr);
  meiro_draw_stroke (cr, colour, 1, 0.06);
  meiro_draw_push_transform (cr, (MeiroVector){ -0.4, 0 }, 0.6);
  if (is_held)
    fuse_paint_cell (cr, FUSE_MOON, 0, 0);
  else
    {
      meiro_draw_chevron (cr, (MeiroVector){ 0, 0 }, MEIRO_UP, 0.28);
      meiro_draw_stroke (cr, colour, 1, 0.15);
    }
  cairo_restore (cr);
  g_snprintf (turns, sizeof turns, "%d", n_turns);
  meiro_draw_set (cr, colour, 1);
  meiro_draw_text (cr, turns, 0.27, 0, 0.58, 0.5);
}

static void
paint_countdown (cairo_t *cr, const FuseSetup *setup, const FuseState *state, double surface)
{
  MeiroRect seen =
      meiro_rect_intersect (meiro_draw_visible_cells (cr), (MeiroRect){ 0, 0, setup->width, setup->height });
  double x = seen.width < setup->width ? state->trail[0].x + 0.5 : setup->width / 2.0;
  gboolean is_held = state->rise_in > setup->rules.rise_turns;

  if (!meiro_sprite_begin (cr, (MeiroVector){ x, surface + 0.57 }, "buoy %d %d", is_held, state->rise_in))
    return;
  fuse_paint_buoy (cr, state->rise_in, is_held);
  meiro_sprite_end (cr);
}

void
fuse_paint_dashes (cairo_t *cr, int n_dashes, double alpha)
{
  for (int x = 0; x < n_dashes; x++)
    meiro_draw_line (cr, x + 0.3, 0, x + 0.7, 0);
  meiro_draw_stroke (cr, FUSE_FOAM, alpha, 0.05);
}

static int
count_spare_rows (const FuseSetup *setup, const FuseState *state)
{
  return state->trail[0].y - (state->tide - setup->rules.lead);
}

gboolean
fuse_shows_lead (const FuseSetup *setup, const FuseState *state)
{
  return count_spare_rows (setup, state) < LEAD_WARNING_ROWS && state->tide > setup->rules.lead;
}

static void
paint_lead (cairo_t *cr, int width, double y, double alpha)
{
  MeiroRect seen = meiro_draw_visible_cells (cr);
  int first = MAX (seen.x, 0);
  int n_dashes = MIN (seen.x + seen.width, width) - first;

  if (!meiro_sprite_begin (cr, (MeiroVector){ first, y }, "dashes %d %a", n_dashes, alpha))
    return;
  fuse_paint_dashes (cr, n_dashes, alpha);
  meiro_sprite_end (cr);
}

void
fuse_paint_tide (cairo_t *cr, const MeiroScene *scene)
{
  const FuseSetup *setup = scene->session->setup;
  const FuseState *state = scene->session->state;
  double surface = fuse_scene_tide (scene);
  gboolean is_rising = state->phase != FUSE_PHASE_DYING && state->result == MEIRO_RESULT_UNDECIDED;

  if (is_rising)
    {
      meiro_sprite_box (cr, 0, surface - 1, setup->width, 1.4, FUSE_WATER, 0.45 / state->rise_in);
      if (fuse_shows_lead (setup, state))
        paint_lead (cr, setup->width, surface - setup->rules.lead,
                    0.7 - 0.2 * count_spare_rows (setup, state));
    }
  fuse_paint_water (cr, surface, meiro_scene_slow_seconds (scene));
  if (is_rising)
    paint_countdown (cr, setup, state, surface);
}
