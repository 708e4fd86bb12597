/* Particle effects for recent events. */
#include "core/draw/easing.h"
#include "core/games/bricks/art/actors.h"
#include "core/games/bricks/art/scene.h"
#include "core/games/bricks/art/sprites.h"

#define N_FIREWORKS 9
#define FIREWORK_SECONDS 1.1

static const double lifetimes[BRICKS_N_EVENTS] = {
  [BRICKS_EVENT_PADDLE] = 0.3,       [BRICKS_EVENT_BOUNCE] = 0.25,   [BRICKS_EVENT_DENT] = 0.25,
  [BRICKS_EVENT_BRICK] = 0.6,        [BRICKS_EVENT_EXPLOSION] = 0.8, [BRICKS_EVENT_SPROUT] = 0.5,
  [BRICKS_EVENT_BONUS_CAUGHT] = 1.1, [BRICKS_EVENT_RECALL] = 0.7,    [BRICKS_EVENT_BALL_LOST] = 1,
};

/* The name rises from the paddle, and stays inside the field. */
static void
paint_bonus_name (cairo_t *cr, const MeiroScene *scene, const BricksTrace *trace, double progress)
{
  const BricksSetup *setup = scene->session->setup;
  g_autofree char *points = g_strdup_printf ("%d", bricks_prize_of (trace->subject));
  const char *name = bricks_prize_of (trace->subject) > 0
                         ? points
                         : scene->session->rules->name_actor (scene->session->setup, trace->subject);
  double margin = meiro_draw_text_width (cr, name, 0.75) / 2 + 0.3;
  double x = bricks_to_cairo (trace->place.x);

  meiro_draw_set (cr, meiro_colour_mix (bricks_bonus_colour (trace->subject), MEIRO_WHITE, 0.45),
                  1 - meiro_easing_smooth (progress, 0.6, 1));
  meiro_draw_text (cr, name, fmin (fmax (x, margin), bricks_to_cairo (setup->size.x) - margin) - x,
                   -0.4 - 1.4 * meiro_easing_brake (progress, 0, 1), 0.75, 0.5);
  cairo_new_path (cr);
}

static void
paint_trace (cairo_t *cr, const MeiroScene *scene, const BricksTrace *trace, double progress)
{
  int seed = (trace->tick + trace->place.x / BRICKS_ONE + trace->place.y / BRICKS_ONE * 7) % 10000;
  double flash = scene->reduce_motion ? 0 : (1 - progress) * (1 - progress);

  switch (trace->event)
    {
    case BRICKS_EVENT_BRICK:
      meiro_sprite_glow (cr, (MeiroVector){ 0, 0 }, 1.5, bricks_brick_colour (trace->subject), 0.5 * flash);
      bricks_paint_shards (cr, bricks_brick_colour (trace->subject), seed, progress);
      break;
    case BRICKS_EVENT_DENT:
    case BRICKS_EVENT_SPROUT:
      meiro_draw_rounded_box (cr, -0.95, -0.45, 1.9, 0.9, 0.15);
      meiro_draw_fill (cr, MEIRO_WHITE, 0.8 * flash);
      break;
    case BRICKS_EVENT_EXPLOSION:
      meiro_sprite_glow (cr, (MeiroVector){ 0, 0 }, 3, BRICKS_FIRE, 0.6 * flash);
      bricks_paint_burst (cr, (BricksBurst){ MEIRO_LAMPLIGHT, 22, 3.4, seed }, progress);
      bricks_paint_burst (cr, (BricksBurst){ bricks_brick_colour (seed % 8), 12, 2, seed + 1 }, progress);
      break;
    case BRICKS_EVENT_BONUS_CAUGHT:
      paint_bonus_name (cr, scene, trace, progress);
      break;
    case BRICKS_EVENT_BALL_LOST:
      cairo_translate (cr, 0, -0.6);
      bricks_paint_burst (cr, (BricksBurst){ 0x7FA8FF, 16, 2.2, seed }, progress);
      break;
    case BRICKS_EVENT_RECALL:
      bricks_paint_burst (cr, (BricksBurst){ BRICKS_BALL_LIGHT, 10, 1.4, seed }, 1 - progress);
      break;
    default:
      bricks_paint_burst (cr, (BricksBurst){ MEIRO_LAMPLIGHT, 7, 0.7, seed }, progress);
      break;
    }
}

static void
paint_fireworks (cairo_t *cr, const MeiroScene *scene)
{
  MeiroVector size = bricks_place_of (((const BricksSetup *) scene->session->setup)->size);
  double now = (scene->stage_ticks + scene->blend) * meiro_ticks_to_seconds (1);
  MeiroVector sky = { MIN (size.x, 32), MIN (size.y, 24) };
  MeiroVector focus = bricks_scene_focus (scene);

  for (int i = 0; i < N_FIREWORKS; i++)
    {
      double progress = (now - 0.2 * i) / FIREWORK_SECONDS;

      if (progress <= 0 || progress >= 1)
        continue;
      cairo_save (cr);
      cairo_translate (
          cr, CLAMP (focus.x - sky.x / 2, 0, size.x - sky.x) + sky.x * (0.15 + 0.7 * fmod (i * 0.382, 1)),
          CLAMP (focus.y - sky.y / 2, 0, size.y - sky.y)
              + sky.y * (0.2 + 0.4 * meiro_easing_scatter (i + 5)));
      bricks_paint_burst (cr, (BricksBurst){ bricks_brick_colour (i * 3 % 8), 30, 4.2, i }, progress);
      bricks_paint_burst (cr, (BricksBurst){ MEIRO_LAMPLIGHT, 16, 2.3, i + 9 }, progress);
      cairo_restore (cr);
      meiro_sprite_split (cr);
    }
}

void
bricks_paint_sparks (cairo_t *cr, const MeiroScene *scene)
{
  const BricksState *state = scene->session->state;

  for (int i = 0; i < BRICKS_N_TRACES; i++)
    {
      const BricksTrace *trace = &state->traces[(state->next_trace + i) % BRICKS_N_TRACES];
      MeiroVector place = bricks_place_of (trace->place);
      double age = bricks_age_of (scene, trace);

      if (trace->tick == 0 || age >= lifetimes[trace->event])
        continue;
      meiro_draw_push_transform (cr, place, 1);
      paint_trace (cr, scene, trace, age / lifetimes[trace->event]);
      cairo_restore (cr);
      meiro_sprite_split (cr);
    }
  if (scene->stage == MEIRO_STAGE_CLEARED)
    paint_fireworks (cr, scene);
}
