/* Paints fires, lit bombs and blasts, and the warnings on fuel that is still unlit. */
#include "core/draw/easing.h"
#include "core/draw/festival/fireworks.h"
#include "core/games/fuse/art/scene.h"
#include "core/games/fuse/art/sprites.h"
#include "core/games/fuse/bots/forecast.h"

#define WARNING_TURNS 12

/* A flame's flicker repeats every 2π seconds, with this many poses a second. */
#define FLAME_POSES 15

/* Each turn of a blast shows this much of the firework animation. */
#define BLAST_SECONDS 0.7

static void
paint_burning_debris (cairo_t *cr, MeiroPoint cell, double age, int burn_turns, double seconds)
{
  double spent = meiro_sprite_quantise (CLAMP (age / burn_turns, 0, 1), 16);
  double left = meiro_sprite_quantise (1 - meiro_easing_ramp (age, burn_turns, burn_turns + 1), 8);
  double size = meiro_sprite_quantise (meiro_easing_brake (age, 0, 1) * (1.1 - 0.6 * spent) * left, 10);
  double moment = meiro_sprite_quantise (fmod (seconds + fuse_variant_of (cell), 2 * G_PI), FLAME_POSES);

  if (left == 0)
    return;
  meiro_sprite_glow (cr, meiro_draw_centre (cell), 1.15, FUSE_FLAME, 0.4 * size);
  if (meiro_sprite_begin (cr, meiro_draw_centre (cell), "debris %d %a %a", fuse_variant_of (cell), spent,
                          left))
    {
      cairo_scale (cr, left, left);
      meiro_draw_glow (cr, 0, 0, 0.6, 0x8A1C14, 0.9);
      fuse_paint_debris (cr, fuse_variant_of (cell), spent);
      meiro_sprite_end (cr);
    }
  if (meiro_sprite_begin (cr, meiro_draw_centre (cell), "flame %a %a %a", left, size, moment))
    {
      cairo_scale (cr, left, left);
      fuse_paint_flame (cr, size, moment);
      meiro_sprite_end (cr);
    }
}

/* Also paints the square that the bomb will destroy, and the turns left. */
static void
paint_lit_bomb (cairo_t *cr, const FuseRules *rules, MeiroPoint cell, int age, double seconds)
{
  MeiroRect blast = fuse_square_round ((MeiroPoint){ 0, 0 }, rules->blast_reach);
  double heat = (age + 1.0) / rules->bomb_turns;
  double swell = 1 + meiro_sprite_quantise (0.06 * heat * sin (seconds * 12), 100);
  char turns[12];

  if (meiro_sprite_begin (cr, (MeiroVector){ cell.x, cell.y }, "blast square %d %a", rules->blast_reach,
                          heat))
    {
      meiro_draw_rounded_box (cr, blast.x, blast.y, blast.width, blast.height, 0.3);
      meiro_draw_set (cr, FUSE_ALARM, 0.06 + 0.14 * heat);
      cairo_fill_preserve (cr);
      meiro_draw_stroke (cr, FUSE_ALARM, 0.4 + 0.5 * heat, 0.06);
      meiro_sprite_end (cr);
    }
  g_snprintf (turns, sizeof turns, "%d", rules->bomb_turns - age);
  meiro_draw_push_transform (cr, meiro_draw_centre (cell), swell);
  if (meiro_sprite_begin (cr, (MeiroVector){ 0, 0 }, "lit bomb %s", turns))
    {
      fuse_paint_bomb (cr, 1);
      meiro_draw_set (cr, MEIRO_NIGHT, 1);
      meiro_draw_text (cr, turns, 0, 0.03, 0.6, 0.5);
      meiro_sprite_end (cr);
    }
  cairo_translate (cr, 0.42, -0.4);
  fuse_paint_sparkle (cr, 0.3, seconds);
  cairo_restore (cr);
}

static void
paint_blast (cairo_t *cr, const MeiroScene *scene, MeiroPoint cell, double age)
{
  const FuseRules *rules = &((const FuseSetup *) scene->session->setup)->rules;

  festival_paint_firework (cr, meiro_draw_centre (cell), rules->blast_reach + 1, 0xFF8AD8,
                           BLAST_SECONDS * age, scene->reduce_motion);
  meiro_draw_push_transform (cr, meiro_draw_centre (cell), 1);
  fuse_paint_sparkle (cr, 0.6, scene->reduce_motion ? 0 : scene->seconds);
  cairo_restore (cr);
}

GArray *
fuse_list_endangered (const MeiroSession *session)
{
  const FuseSetup *setup = session->setup;
  const FuseState *state = session->state;
  g_autoptr (FuseForecast) forecast = fuse_forecast_new (setup);
  const int *catches = fuse_forecast_make (forecast, state);
  GArray *cells = meiro_points_new ();

  for (MeiroPoint cell = { 0, state->tide - 1 };
       state->phase == FUSE_PHASE_PLAY && cell.y >= 0
       && fuse_turns_to_flood (setup, state, cell.y) <= WARNING_TURNS;
       cell.y--)
    for (cell.x = 0; cell.x < setup->width; cell.x++)
      if (fuse_is_neglected (setup, state, catches, cell))
        meiro_points_add (cells, cell);
  return cells;
}

static void
paint_warnings (cairo_t *cr, const MeiroScene *scene, double seconds)
{
  g_autoptr (GArray) cells = fuse_list_endangered (scene->session);
  MeiroRect seen = meiro_draw_visible_cells (cr);
  double alpha = 0.8 + 0.2 * meiro_sprite_quantise (sin (seconds * 5), 4);

  for (guint i = 0; i < cells->len; i++)
    if (meiro_rect_contains (seen, meiro_points_get (cells, i))
        && meiro_sprite_begin (cr, meiro_draw_centre (meiro_points_get (cells, i)), "warning %a", alpha))
      {
        fuse_paint_warning (cr, alpha);
        meiro_sprite_end (cr);
      }
}

void
fuse_paint_fires (cairo_t *cr, const MeiroScene *scene)
{
  const FuseSetup *setup = scene->session->setup;
  const FuseState *state = scene->session->state;
  const FuseState *before = scene->previous_state;
  MeiroRect area =
      meiro_rect_intersect (meiro_rect_grow (meiro_draw_visible_cells (cr), setup->rules.blast_reach + 1),
                            fuse_dry_land (setup, state));
  double seconds = scene->reduce_motion ? 0 : scene->seconds;
  /* The fires stand still during a pause. */
  double blend = state->pause == 0 ? scene->blend : 1;

  paint_warnings (cr, scene, seconds);
  for (MeiroPoint cell = { 0, area.y }; cell.y < area.y + area.height; cell.y++)
    for (cell.x = area.x; cell.x < area.x + area.width; cell.x++)
      {
        FuseTile tile = fuse_tile_at (setup, state, cell);

        if (tile.kind == FUSE_FIRE)
          paint_burning_debris (cr, cell, tile.age + blend, setup->rules.burn_turns, seconds);
        else if (tile.kind == FUSE_LIT_BOMB)
          paint_lit_bomb (cr, &setup->rules, cell, tile.age, seconds);
        else if (tile.kind == FUSE_BLAST)
          paint_blast (cr, scene, cell, tile.age + blend);
        else if (tile.kind == FUSE_FLOOR && fuse_tile_at (setup, before, cell).kind == FUSE_FIRE)
          paint_burning_debris (cr, cell, setup->rules.burn_turns + blend, setup->rules.burn_turns, seconds);
      }
}
