#include "core/games/fuse/art/sprites.h"

#include "core/draw/compositor.h"
#include "core/draw/easing.h"

#define CHARCOAL 0x2A1418
#define SEEDS_PER_VARIANT 32
#define N_REEDS 7
#define N_BRANCHES 3
#define N_CORNERS 7

void
fuse_paint_rocket (cairo_t *cr)
{
  meiro_draw_glow (cr, 0, 0, 1.1, MEIRO_LAMPLIGHT, 0.3);
  for (int side = -1; side <= 1; side += 2)
    {
      meiro_draw_line (cr, side * 0.2, 0.08, side * 0.45, 0.38);
      cairo_line_to (cr, side * 0.42, 0.52);
      cairo_line_to (cr, side * 0.2, 0.38);
    }
  meiro_draw_fill (cr, 0xFFC53D, 1);
  meiro_draw_rounded_box (cr, -0.27, -0.24, 0.54, 0.68, 0.1);
  meiro_draw_set_radial (cr, -0.08, 0, 0.55, MEIRO_WHITE, 0xF2D3A6);
  cairo_fill (cr);
  cairo_rectangle (cr, -0.27, 0.22, 0.54, 0.11);
  cairo_move_to (cr, -0.36, -0.18);
  cairo_curve_to (cr, -0.2, -0.36, -0.1, -0.5, 0, -0.64);
  cairo_curve_to (cr, 0.1, -0.5, 0.2, -0.36, 0.36, -0.18);
  meiro_draw_fill (cr, FUSE_VERMILION, 1);
  meiro_draw_ellipse (cr, -0.11, 0, 0.045, 0.075);
  meiro_draw_ellipse (cr, 0.11, 0, 0.045, 0.075);
  meiro_draw_fill (cr, CHARCOAL, 1);
}

/* A branch through the origin, with a twig and a pale sawn end. */
static void
paint_branch (cairo_t *cr, int seed, guint32 bark, double charring)
{
  double length = 0.4 + 0.1 * meiro_easing_scatter (seed);
  double bend = 0.14 * (meiro_easing_scatter (seed + 1) - 0.5);
  double side = meiro_easing_scatter (seed + 2) > 0.5 ? 1 : -1;

  for (int pass = 0; pass < 2; pass++)
    {
      guint32 colour = pass == 0 ? CHARCOAL : meiro_colour_mix (bark, CHARCOAL, charring);
      double edge = pass == 0 ? 0.05 : 0;

      meiro_draw_line (cr, 0.08, bend, 0.3, side * 0.24);
      cairo_line_to (cr, 0.44, side * 0.28);
      meiro_draw_stroke (cr, colour, 1, 0.05 + edge);
      meiro_draw_line (cr, -length, 0, 0, bend);
      cairo_line_to (cr, length, 0);
      meiro_draw_stroke (cr, colour, 1, 0.12 + edge);
    }
  meiro_draw_ellipse (cr, -length, 0, 0.04, 0.06);
  meiro_draw_fill (cr, meiro_colour_mix (FUSE_CREAM, FUSE_FLAME, charring), 1);
}

/* Driftwood, heaped on dry reeds. */
void
fuse_paint_debris (cairo_t *cr, int variant, double charring)
{
  static const guint32 barks[N_BRANCHES] = { 0x8A6A52, 0xB0906C, 0xD2B48A };
  int seed = variant * SEEDS_PER_VARIANT;

  for (int reed = 0; reed < N_REEDS; reed++)
    {
      double angle = G_PI * (reed + meiro_easing_scatter (seed + reed)) / N_REEDS;
      double shift = 0.3 * (meiro_easing_scatter (seed + reed + N_REEDS) - 0.5);

      meiro_draw_line (cr, shift - 0.42 * cos (angle), -0.5 * sin (angle), shift + 0.42 * cos (angle),
                       0.5 * sin (angle));
    }
  meiro_draw_stroke (cr, meiro_colour_mix (0x9A9A48, CHARCOAL, charring), 0.85, 0.03);
  for (int branch = 0; branch < N_BRANCHES; branch++)
    {
      int own = seed + 2 * N_REEDS + 4 * branch;

      cairo_save (cr);
      cairo_rotate (cr, G_PI
                            * (2 * meiro_easing_scatter (seed + 1)
                               + (branch + 0.4 * meiro_easing_scatter (own + 3)) / N_BRANCHES));
      cairo_translate (cr, 0, 0.13 * (branch - 1));
      paint_branch (cr, own, barks[branch], charring);
      cairo_restore (cr);
    }
}

void
fuse_paint_warning (cairo_t *cr, double alpha)
{
  meiro_draw_rounded_box (cr, -0.46, -0.46, 0.92, 0.92, 0.14);
  meiro_draw_stroke (cr, FUSE_ALARM, alpha, 0.08);
}

static void
paint_rock (cairo_t *cr, int variant, guint32 level_colour)
{
  guint32 stone = meiro_colour_mix (0x5A6284, level_colour, 0.22);

  variant *= SEEDS_PER_VARIANT;
  for (int corner = 0; corner < N_CORNERS; corner++)
    {
      double angle =
          2 * G_PI * (corner + meiro_easing_scatter (variant) + 0.4 * meiro_easing_scatter (variant + corner))
          / N_CORNERS;

      cairo_line_to (cr, CLAMP (0.43 * cos (angle), -0.38, 0.38), CLAMP (0.43 * sin (angle), -0.38, 0.35));
    }
  cairo_close_path (cr);
  meiro_draw_set_radial (cr, -0.18, -0.25, 0.85, meiro_colour_mix (stone, MEIRO_WHITE, 0.3),
                         meiro_colour_mix (stone, MEIRO_NIGHT, 0.55));
  cairo_fill_preserve (cr);
  cairo_set_line_width (cr, 0.18);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
  meiro_draw_line (cr, -0.22, 0.04, -0.02 + 0.15 * meiro_easing_scatter (variant + 9), 0.1);
  cairo_line_to (cr, 0.2, -0.12);
  meiro_draw_stroke (cr, MEIRO_NIGHT, 0.22, 0.045);
}

/* A firework's round shell, pasted over with paper. */
void
fuse_paint_bomb (cairo_t *cr, double heat)
{
  meiro_draw_line (cr, 0.2, -0.25, 0.3, -0.38);
  cairo_line_to (cr, 0.42, -0.4);
  meiro_draw_stroke (cr, FUSE_CREAM, 1, 0.07);
  meiro_draw_circle (cr, 0, 0.03, 0.41);
  meiro_draw_set_radial (cr, -0.14, -0.12, 0.62, meiro_colour_mix (0xE25AC8, 0xFFE08A, heat),
                         meiro_colour_mix (0x581A78, FUSE_VERMILION, heat));
  cairo_fill (cr);
  for (int ray = 0; ray < 8; ray++)
    meiro_draw_line (cr, 0.11 * cos (ray * G_PI_4), 0.03 + 0.11 * sin (ray * G_PI_4),
                     0.26 * cos (ray * G_PI_4), 0.03 + 0.26 * sin (ray * G_PI_4));
  meiro_draw_stroke (cr, FUSE_CREAM, 0.9 * (1 - heat), 0.055);
}

static void
add_tongue (cairo_t *cr, double x, double size, double sway)
{
  cairo_move_to (cr, x + sway * size, 0.35 - 1.05 * size);
  cairo_curve_to (cr, x + 0.1 * size, 0.35 - 0.65 * size, x + 0.7 * size, 0.35 - 0.1 * size, x, 0.35);
  cairo_curve_to (cr, x - 0.7 * size, 0.35 - 0.1 * size, x - 0.1 * size, 0.35 - 0.65 * size, x + sway * size,
                  0.35 - 1.05 * size);
}

void
fuse_paint_flame (cairo_t *cr, double size, double seconds)
{
  double sway = 0.14 * sin (seconds * 7) + 0.06 * sin (seconds * 17);

  add_tongue (cr, -0.2 * size, size * (0.6 + 0.08 * sin (seconds * 11)), sway - 0.2);
  add_tongue (cr, 0.2 * size, size * (0.66 + 0.08 * cos (seconds * 9)), sway + 0.2);
  meiro_draw_fill (cr, 0xF2452A, 0.92);
  add_tongue (cr, 0, size * (1 + 0.06 * sin (seconds * 13)), sway);
  meiro_draw_fill (cr, FUSE_FLAME, 0.95);
  add_tongue (cr, 0, size * 0.58, -sway);
  meiro_draw_fill (cr, 0xFFE58A, 1);
}

/* A sparkler, whose needles fly outward and restart. */
void
fuse_paint_sparkle (cairo_t *cr, double radius, double seconds)
{
  meiro_sprite_glow (cr, (MeiroVector){ 0, 0 }, 1.7 * radius, FUSE_FLAME, 0.6);
  if (!meiro_sprite_begin (cr, (MeiroVector){ 0, 0 }, "sparkle %a %a", radius, seconds))
    return;
  for (int needle = 0; needle < 14; needle++)
    {
      double life = seconds * 2.6 + meiro_easing_scatter (needle + 1);
      double angle = 2 * G_PI * (needle + meiro_easing_scatter (needle + 31 * (int) life)) / 14;
      double far = radius * (0.45 + 0.55 * fmod (life, 1));

      meiro_draw_line (cr, 0.55 * far * cos (angle), 0.55 * far * sin (angle), far * cos (angle),
                       far * sin (angle));
    }
  meiro_draw_stroke (cr, 0xFFE58A, 0.95, 0.07 * radius);
  meiro_draw_circle (cr, 0, 0, 0.27 * radius);
  meiro_draw_set_radial (cr, 0, 0, 0.27 * radius, MEIRO_WHITE, 0xFFC53D);
  cairo_fill (cr);
  meiro_sprite_end (cr);
}

static void
paint_ember (cairo_t *cr)
{
  meiro_draw_glow (cr, 0, 0, 0.75, FUSE_VERMILION, 0.55);
  for (int point = 0; point < 16; point++)
    {
      double far = point % 2 ? 0.17 : point % 4 ? 0.29 : 0.41;

      cairo_line_to (cr, far * cos (point * G_PI / 8), far * sin (point * G_PI / 8));
    }
  meiro_draw_set_radial (cr, 0, 0, 0.3, 0xFFE0A0, 0xFF3D50);
  cairo_fill (cr);
}

static void
paint_moon (cairo_t *cr)
{
  meiro_draw_glow (cr, 0, 0, 0.75, FUSE_FOAM, 0.35);
  cairo_arc (cr, 0, 0, 0.35, 0.1 * G_PI, 1.5 * G_PI);
  cairo_curve_to (cr, -0.2, -0.1, 0, 0.25, 0.333, 0.108);
  meiro_draw_fill (cr, 0xF4F8D8, 1);
}

/* A water balloon from the stalls. */
static void
paint_bonus (cairo_t *cr)
{
  meiro_draw_glow (cr, 0, 0, 0.7, 0x32DCA5, 0.3);
  meiro_draw_circle (cr, 0, -0.34, 0.08);
  meiro_draw_stroke (cr, FUSE_CREAM, 1, 0.04);
  meiro_draw_circle (cr, 0, 0.05, 0.31);
  meiro_draw_set_radial (cr, -0.1, -0.07, 0.45, 0x9CFFD8, 0x14A884);
  cairo_fill (cr);
  for (int stripe = 0; stripe < 2; stripe++)
    {
      cairo_move_to (cr, -0.27, stripe * 0.14 - 0.02);
      cairo_curve_to (cr, -0.1, stripe * 0.14 + 0.12, 0.1, stripe * 0.14 - 0.08, 0.27, stripe * 0.14 + 0.02);
      meiro_draw_stroke (cr, stripe ? 0xFF7FA8 : MEIRO_WHITE, 1, 0.055);
    }
}

void
fuse_paint_cell (cairo_t *cr, MeiroCell cell, int variant, guint32 level_colour)
{
  if (cell == FUSE_DEBRIS)
    fuse_paint_debris (cr, variant, 0);
  else if (cell == FUSE_ROCK)
    paint_rock (cr, variant, level_colour);
  else if (cell == FUSE_BOMB)
    fuse_paint_bomb (cr, 0);
  else if (cell == FUSE_EMBER)
    paint_ember (cr);
  else if (cell == FUSE_MOON)
    paint_moon (cr);
  else if (cell == FUSE_BONUS)
    paint_bonus (cr);
  else if (cell == FUSE_PLAYER)
    fuse_paint_rocket (cr);
}
