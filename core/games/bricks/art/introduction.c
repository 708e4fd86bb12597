/* The attract mode's cutscene: the title is built of bricks, then a ball hits each special brick in turn. */
#include "core/draw/easing.h"
#include "core/games/bricks/art/actors.h"
#include "core/games/bricks/art/scene.h"
#include "core/games/bricks/art/sprites.h"

#include <glib/gi18n.h>

/* The cues, in seconds. */
#define FIRST_SERVE 2.0
#define EACH_FLIGHT 1.7

#define NAME_SCALE 0.46
#define SAMPLE_Y 11.6
#define PADDLE_Y 18.2
#define SPACING 5.8

static const char *const name[] = {
  "RRR..OOO..YYY..GGG.B..B..VVV", "R..R.O..O..Y..G....B..B.V...", "R..R.O..O..Y..G....B.B..V...",
  "RRR..OOO...Y..G....BB....VV.", "R..R.O.O...Y..G....B.B.....V", "R..R.O..O..Y..G....B..B....V",
  "RRR..O..O.YYY..GGG.B..B.VVV.",
};

static const struct
{
  MeiroCell before, after;
  const char *caption;
} samples[] = {
  { BRICKS_STONE_3, BRICKS_STONE_2, N_ ("Takes three hits") },
  { BRICKS_HEALING_3, BRICKS_HEALING_2, N_ ("Heals") },
  { BRICKS_WALL, BRICKS_WALL, N_ ("Never breaks") },
  { BRICKS_BOMB, BRICKS_EMPTY, N_ ("Explodes") },
  { BRICKS_PINK, BRICKS_EMPTY, N_ ("May hide a bonus") },
};

#define N_SAMPLES ((int) G_N_ELEMENTS (samples))

static void
paint_name (cairo_t *cr, double now)
{
  static const char colours[] = "ROYGTBVP";
  int n_columns = (int) strlen (name[0]);

  for (int row = 0; row < (int) G_N_ELEMENTS (name); row++)
    for (int column = 0; column < n_columns; column++)
      {
        double cue = 0.2 + 0.035 * column + 0.05 * (6 - row);
        double fall = meiro_easing_ramp (now, cue, cue + 0.45);
        MeiroVector place = { MEIRO_CUTSCENE_WIDTH / 2.0 + (column - (n_columns - 1) / 2.0) * 2 * NAME_SCALE,
                              2.4 + row * 1.5 * NAME_SCALE - 7 * (1 - fall * fall)
                                  + 0.07 * sin (now * 2 - column * 0.3) };

        if (name[row][column] == '.' || fall == 0
            || !meiro_sprite_begin (cr, place, "name's brick %c", name[row][column]))
          continue;
        cairo_scale (cr, NAME_SCALE, 1.5 * NAME_SCALE);
        bricks_paint_brick (cr, (MeiroCell) (strchr (colours, name[row][column]) - colours));
        meiro_sprite_end (cr);
      }
}

static double
sample_x (double index)
{
  return MEIRO_CUTSCENE_WIDTH / 2.0 + (index - (N_SAMPLES - 1) / 2.0) * SPACING;
}

/* The ball is under sample n at flight n + 0.5, and on the paddle at each whole number. */
static MeiroVector
place_ball (double flight)
{
  double lift = 1 - fabs (2 * (flight - floor (flight)) - 1);

  return (MeiroVector){ sample_x (flight - 0.5), PADDLE_Y - 0.7 - (PADDLE_Y - SAMPLE_Y - 1.7) * lift };
}

static void
paint_sample (cairo_t *cr, int index, double now)
{
  const char *caption = _ (samples[index].caption);
  double since_hit = now - FIRST_SERVE - (index + 0.5) * EACH_FLIGHT;
  double shown = meiro_easing_smooth (now, 1 + 0.12 * index, 1.4 + 0.12 * index);
  gboolean is_whole = since_hit < 0 || since_hit > (samples[index].after == BRICKS_EMPTY ? 2 : 3);
  MeiroCell brick = is_whole && (since_hit < 0 || samples[index].before != BRICKS_STONE_3)
                        ? samples[index].before
                        : samples[index].after;

  if (shown < 0.01)
    return;
  meiro_cutscene_write (cr, caption, (MeiroVector){ sample_x (index), SAMPLE_Y - 1.5 },
                        (MeiroTextStyle){ 0.72, SPACING - 0.3, 0.5, 0xFFF1D6 },
                        meiro_easing_smooth (since_hit, 0, 0.3));
  meiro_draw_push_transform (
      cr, (MeiroVector){ sample_x (index), SAMPLE_Y - 0.2 * meiro_easing_wobble (since_hit, 0) },
      1.4 * shown);
  if (meiro_sprite_begin (cr, (MeiroVector){ 0, 0 }, "sample brick %d", brick))
    {
      bricks_paint_brick (cr, brick);
      meiro_sprite_end (cr);
    }
  if (since_hit >= 0 && since_hit < 1 && samples[index].after == BRICKS_EMPTY)
    bricks_paint_shards (cr, bricks_brick_colour (samples[index].before), index, since_hit);
  if (since_hit >= 0 && since_hit < 1 && samples[index].before == BRICKS_BOMB)
    bricks_paint_burst (cr, (BricksBurst){ MEIRO_LAMPLIGHT, 22, 2.8, 1 }, since_hit);
  cairo_restore (cr);
  meiro_sprite_split (cr);
}

/* After the last flight, the paddle carries the ball back to catch the bonus, and grows. */
static void
paint_rally (cairo_t *cr, double now)
{
  double flight = CLAMP ((now - FIRST_SERVE) / EACH_FLIGHT, 0, N_SAMPLES);
  double drop = FIRST_SERVE + (N_SAMPLES - 0.5) * EACH_FLIGHT;
  double caught = drop + 1.8;
  double x = sample_x (floor (flight) + meiro_easing_smooth (flight - floor (flight), 0.1, 0.9) - 0.5)
             - 0.7 * SPACING * meiro_easing_smooth (now, caught - 0.9, caught + 0.3);
  MeiroVector trail[] = { place_ball (flight), place_ball (floor (2 * flight) / 2),
                          place_ball (MAX (floor (2 * flight) - 1, 0) / 2) };

  if (now > drop && now < caught)
    {
      meiro_draw_push_transform (
          cr,
          (MeiroVector){ sample_x (N_SAMPLES - 1),
                         SAMPLE_Y + (PADDLE_Y - SAMPLE_Y - 0.6) * meiro_easing_ramp (now, drop, caught) },
          1.3);
      bricks_paint_bonus (cr, BRICKS_BONUS_LONG);
      cairo_restore (cr);
    }
  meiro_draw_push_transform (cr, (MeiroVector){ x, PADDLE_Y }, 1.25);
  bricks_paint_paddle (cr, (BricksPaddleLook){ 1.1 + 1.1 * meiro_easing_brake (now, caught, caught + 0.4) });
  cairo_restore (cr);
  if (flight < N_SAMPLES)
    bricks_paint_trail (cr, trail, G_N_ELEMENTS (trail), 2.6, BRICKS_BALL_LIGHT);
  meiro_draw_push_transform (cr, (MeiroVector){ flight < N_SAMPLES ? trail[0].x : x, trail[0].y }, 1.25);
  bricks_paint_ball (cr, BRICKS_BALL_LIGHT, 4 * flight);
  cairo_restore (cr);
}

static void
paint (cairo_t *cr, double now, gboolean reduce_motion)
{
  if (meiro_sprite_begin_clipped (cr, "fair's glow"))
    {
      meiro_draw_set_radial (cr, MEIRO_CUTSCENE_WIDTH / 2.0, MEIRO_CUTSCENE_HEIGHT * 1.3,
                             MEIRO_CUTSCENE_HEIGHT * 1.3, 0x4A2C72, MEIRO_NIGHT);
      cairo_paint (cr);
      meiro_sprite_end (cr);
    }
  paint_name (cr, now);
  for (int i = 0; i < N_SAMPLES; i++)
    paint_sample (cr, i, now);
  paint_rally (cr, now);
}

const MeiroCutscene bricks_introduction = { "attract", 13, paint };
