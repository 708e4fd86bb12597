/* A bonus is drawn as a token with an icon: gold for points, green if helpful and red if harmful. */
#include "core/games/bricks/art/sprites.h"
#include "core/games/bricks/rules/state.h"

#include <math.h>

#define ICON_COLOUR 0xFFF9EE
#define LINE_WIDTH 0.085

guint32
bricks_bonus_colour (BricksBonus bonus)
{
  if (bricks_is_harmful (bonus))
    return 0xFF5A66;
  if (bonus == BRICKS_BONUS_SURPRISE)
    return 0xC99BFF;
  return bricks_prize_of (bonus) > 0 ? MEIRO_LAMPLIGHT : 0x5FE3B0;
}

static void
add_chevrons (cairo_t *cr, double gap, MeiroDirection left, MeiroDirection right)
{
  meiro_draw_chevron (cr, (MeiroVector){ -gap, 0 }, left, 0.17);
  meiro_draw_chevron (cr, (MeiroVector){ gap, 0 }, right, 0.17);
}

static void
add_rays (cairo_t *cr, int count, double from, double to)
{
  for (int ray = 0; ray < count; ray++)
    {
      double x = sin (2 * G_PI * ray / count);
      double y = cos (2 * G_PI * ray / count);

      meiro_draw_line (cr, from * x, from * y, to * x, to * y);
    }
}

static void
add_lines (cairo_t *cr, BricksBonus bonus)
{
  switch (bonus)
    {
    case BRICKS_BONUS_LONG:
      add_chevrons (cr, 0.3, MEIRO_LEFT, MEIRO_RIGHT);
      meiro_draw_line (cr, -0.36, 0, 0.36, 0);
      break;
    case BRICKS_BONUS_SHORT:
      add_chevrons (cr, 0.18, MEIRO_RIGHT, MEIRO_LEFT);
      meiro_draw_line (cr, -0.42, 0, -0.12, 0);
      meiro_draw_line (cr, 0.42, 0, 0.12, 0);
      break;
    case BRICKS_BONUS_BALL:
      meiro_draw_line (cr, -0.36, 0, -0.08, 0);
      meiro_draw_line (cr, -0.22, -0.14, -0.22, 0.14);
      break;
    case BRICKS_BONUS_STICKY:
      meiro_draw_line (cr, -0.34, 0.16, 0.34, 0.16);
      break;
    case BRICKS_BONUS_FLOOR:
      meiro_draw_line (cr, -0.36, 0.2, 0.36, 0.2);
      meiro_draw_chevron (cr, (MeiroVector){ 0, -0.08 }, MEIRO_DOWN, 0.2);
      break;
    case BRICKS_BONUS_GUN:
      meiro_draw_chevron (cr, (MeiroVector){ 0, -0.14 }, MEIRO_UP, 0.16);
      meiro_draw_line (cr, 0, -0.2, 0, 0.2);
      meiro_draw_line (cr, -0.26, 0.2, 0.26, 0.2);
      break;
    case BRICKS_BONUS_FREEZE:
      add_rays (cr, 6, 0, 0.25);
      break;
    case BRICKS_BONUS_FAST:
      add_chevrons (cr, 0.14, MEIRO_RIGHT, MEIRO_RIGHT);
      break;
    case BRICKS_BONUS_SLOW:
      add_chevrons (cr, 0.14, MEIRO_LEFT, MEIRO_LEFT);
      break;
    case BRICKS_BONUS_BLAST:
      add_rays (cr, 8, 0.21, 0.26);
      break;
    case BRICKS_NO_BONUS:
      meiro_draw_line (cr, -0.2, 0.2, 0.2, -0.2);
      break;
    default:
      break;
    }
}

static void
add_solids (cairo_t *cr, BricksBonus bonus)
{
  switch (bonus)
    {
    case BRICKS_BONUS_LIFE:
      cairo_move_to (cr, 0, 0.27);
      cairo_curve_to (cr, -0.62, -0.12, -0.18, -0.42, 0, -0.13);
      cairo_curve_to (cr, 0.18, -0.42, 0.62, -0.12, 0, 0.27);
      break;
    case BRICKS_BONUS_BALL:
      meiro_draw_circle (cr, 0.22, 0, 0.17);
      break;
    case BRICKS_BONUS_STICKY:
      meiro_draw_circle (cr, 0, -0.04, 0.17);
      break;
    case BRICKS_BONUS_FIREBALL:
      cairo_arc (cr, 0.2, 0, 0.22, -G_PI_2, G_PI_2);
      cairo_line_to (cr, -0.3, 0.2);
      cairo_line_to (cr, -0.1, 0.08);
      cairo_line_to (cr, -0.46, 0);
      cairo_line_to (cr, -0.1, -0.08);
      cairo_line_to (cr, -0.3, -0.2);
      break;
    case BRICKS_BONUS_BLAST:
      meiro_draw_circle (cr, 0, 0, 0.11);
      break;
    default:
      break;
    }
}

void
bricks_paint_bonus (cairo_t *cr, BricksBonus bonus)
{
  static const char *const words[BRICKS_N_BONUSES] = {
    [BRICKS_BONUS_200] = "200",    [BRICKS_BONUS_500] = "500", [BRICKS_BONUS_1000] = "1K",
    [BRICKS_BONUS_2000] = "2K",    [BRICKS_BONUS_5000] = "5K", [BRICKS_BONUS_10000] = "10K",
    [BRICKS_BONUS_SURPRISE] = "?",
  };
  guint32 colour = bonus != BRICKS_NO_BONUS ? bricks_bonus_colour (bonus) : MEIRO_CHALK;

  meiro_draw_rounded_box (cr, -0.62, -0.37, 1.24, 0.74, 0.3);
  meiro_draw_set (cr, meiro_colour_mix (MEIRO_NIGHT, colour, 0.25), 1);
  cairo_fill_preserve (cr);
  meiro_draw_stroke (cr, colour, 1, 0.07);
  add_lines (cr, bonus);
  meiro_draw_stroke (cr, ICON_COLOUR, 1, LINE_WIDTH);
  add_solids (cr, bonus);
  meiro_draw_fill (cr, ICON_COLOUR, 1);
  if (words[bonus] != NULL)
    meiro_draw_text (cr, words[bonus], 0, 0, strlen (words[bonus]) > 2 ? 0.46 : 0.56, 0.5);
}
