#include "core/games/bricks/art/actors.h"

#include "core/draw/easing.h"

#define BALL_RADIUS 0.3
#define PADDLE_RADIUS 0.25
#define TRAIL_PIECES 8

#define LACQUER 0xE0432F
#define GOLD 0xFFC95C
#define ICE 0x9FDFFF
#define GLUE 0x9BE86B

static void
add_bar (cairo_t *cr, double half_width)
{
  meiro_draw_rounded_box (cr, -half_width, -PADDLE_RADIUS, 2 * half_width, 2 * PADDLE_RADIUS, PADDLE_RADIUS);
}

static void
paint_glue (cairo_t *cr, double half_width)
{
  meiro_draw_line (cr, 0.25 - half_width, -0.2, half_width - 0.25, -0.2);
  for (int drip = 0; drip < (int) (3 * half_width); drip++)
    {
      double x = (half_width - 0.35) * (2 * meiro_easing_scatter (drip + 3) - 1);

      meiro_draw_line (cr, x, -0.2, x, -0.12 + 0.2 * meiro_easing_scatter (drip + 20));
    }
  meiro_draw_stroke (cr, GLUE, 1, 0.14);
}

/* A lacquered beam, capped with gold. */
void
bricks_paint_paddle (cairo_t *cr, BricksPaddleLook look)
{
  guint32 body = look.is_frozen ? ICE : LACQUER;
  guint32 caps = look.is_frozen ? MEIRO_WHITE : GOLD;
  double cap = MIN (0.45, look.half_width * 0.55);

  for (int ring = 1; ring <= 3; ring++)
    {
      meiro_draw_line (cr, PADDLE_RADIUS - look.half_width, 0, look.half_width - PADDLE_RADIUS, 0);
      meiro_draw_stroke (cr, body, 0.09, 2 * PADDLE_RADIUS + 0.2 * ring);
    }
  if (look.is_armed)
    {
      meiro_draw_rounded_box (cr, -0.13, -0.62, 0.26, 0.5, 0.05);
      meiro_draw_rounded_box (cr, -0.2, -0.66, 0.4, 0.13, 0.05);
      meiro_draw_fill (cr, caps, 1);
    }
  add_bar (cr, look.half_width);
  meiro_draw_fill (cr, caps, 1);
  cairo_rectangle (cr, cap - look.half_width, -PADDLE_RADIUS, 2 * (look.half_width - cap), 2 * PADDLE_RADIUS);
  meiro_draw_fill (cr, body, 1);
  meiro_draw_line (cr, 0.25 - look.half_width, 0.18, look.half_width - 0.25, 0.18);
  meiro_draw_stroke (cr, MEIRO_NIGHT, 0.25, 0.13);
  meiro_draw_line (cr, 0.25 - look.half_width, -0.14, look.half_width - 0.25, -0.14);
  meiro_draw_stroke (cr, MEIRO_WHITE, 0.45, 0.06);

  /* A mark in the middle helps the player to aim. */
  cairo_move_to (cr, -0.2, 0);
  cairo_line_to (cr, 0, -0.15);
  cairo_line_to (cr, 0.2, 0);
  cairo_line_to (cr, 0, 0.15);
  meiro_draw_fill (cr, caps, 1);
  if (look.is_sticky)
    paint_glue (cr, look.half_width);
}

/* A handball wound with thread. */
void
bricks_paint_ball (cairo_t *cr, guint32 light, double turn)
{
  meiro_draw_glow (cr, 0, 0, light == BRICKS_BALL_LIGHT ? 0.95 : 1.3, light, 0.6);
  meiro_draw_circle (cr, 0, 0, BALL_RADIUS);
  meiro_draw_set_radial (cr, -0.08, -0.1, 0.42, MEIRO_WHITE, light);
  cairo_fill (cr);
  cairo_save (cr);
  cairo_rotate (cr, turn);
  meiro_draw_ellipse (cr, 0, 0, 0.28, 0.11);
  meiro_draw_ellipse (cr, 0, 0, 0.11, 0.28);
  meiro_draw_stroke (cr, LACQUER, 0.5, 0.035);
  cairo_restore (cr);
}

static void
add_path (cairo_t *cr, const MeiroVector *places, int n_places, double length)
{
  cairo_move_to (cr, places[0].x, places[0].y);
  for (int i = 1; i < n_places && length > 0; i++)
    {
      MeiroVector segment = { places[i].x - places[i - 1].x, places[i].y - places[i - 1].y };
      double segment_length = hypot (segment.x, segment.y);
      double share = segment_length > length ? length / segment_length : 1;

      cairo_rel_line_to (cr, segment.x * share, segment.y * share);
      length -= segment_length;
    }
}

/* Layers short, wide strokes over long, thin ones, so that the trail tapers. */
void
bricks_paint_trail (cairo_t *cr, const MeiroVector *places, int n_places, double length, guint32 light)
{
  for (int piece = 1; piece <= TRAIL_PIECES; piece++)
    {
      add_path (cr, places, n_places, length * piece / TRAIL_PIECES);
      meiro_draw_stroke (cr, light, light == BRICKS_BALL_LIGHT ? 0.09 : 0.2,
                         2 * BALL_RADIUS * (TRAIL_PIECES + 1 - piece) / TRAIL_PIECES);
    }
}

void
bricks_paint_burst (cairo_t *cr, BricksBurst burst, double progress)
{
  double head = meiro_easing_brake (progress, 0, 1);
  double tail = meiro_easing_brake (progress, 0.16, 1.16);
  double droop = 0.25 * burst.radius * progress * progress;

  for (int spark = 0; spark < burst.n_sparks; spark++)
    {
      double angle = 2 * G_PI * (spark + meiro_easing_scatter (burst.seed)) / burst.n_sparks;
      double reach = burst.radius * (0.7 + 0.3 * meiro_easing_scatter (burst.seed * 31 + spark));

      meiro_draw_line (cr, cos (angle) * reach * tail, sin (angle) * reach * tail + 0.7 * droop,
                       cos (angle) * reach * head, sin (angle) * reach * head + droop);
    }
  meiro_draw_stroke (cr, meiro_colour_mix (MEIRO_WHITE, burst.colour, MIN (0.3 + 2 * progress, 1)),
                     1 - progress * progress, 0.06 + 0.02 * burst.radius);
}

/* A brick breaks into eight shards, four across and two down. */
void
bricks_paint_shards (cairo_t *cr, guint32 colour, int seed, double progress)
{
  double size = 0.22 * (1 - 0.75 * progress);

  for (int shard = 0; shard < 8; shard++)
    {
      double noise = meiro_easing_scatter (seed * 8 + shard);
      MeiroVector home = { (shard % 4 - 1.5) * 0.47, shard < 4 ? -0.22 : 0.22 };

      cairo_save (cr);
      cairo_translate (cr, home.x * (1 + (0.6 + noise) * progress),
                       home.y + (3 * home.y - 1.4 * noise + 2.6 * progress) * progress);
      cairo_rotate (cr, 12 * (noise - 0.5) * progress);
      cairo_rectangle (cr, -size, -0.8 * size, 2 * size, 1.6 * size);
      cairo_restore (cr);
    }
  meiro_draw_fill (cr, meiro_colour_mix (colour, MEIRO_WHITE, 0.2), 1 - progress * progress);
}
