#include "core/draw/guide.h"

#include "core/games/fuse/art/board.h"
#include "core/games/fuse/art/scene.h"
#include "core/games/fuse/art/sprites.h"
#include "core/games/fuse/art/tide.h"
#include "core/games/fuse/module.h"
#include "core/games/fuse/rules/state.h"

#include <glib/gi18n.h>

enum
{
  FLAME,
  FINISH,
  BUOY,
  FIRE,
  RED_EDGE,
  DASHED_LINE,
  WAITING,
  MAP
};

static void
paint_marker (cairo_t *cr, int marker)
{
  switch (marker)
    {
    case FINISH:
      cairo_translate (cr, -1, -0.5);
      fuse_paint_finish (cr, (MeiroRect){ 0, 0, 2, 1 }, FALSE);
      break;
    case BUOY:
      cairo_scale (cr, 1.15, 1.15);
      fuse_paint_buoy (cr, 3, FALSE);
      break;
    case FIRE:
      cairo_scale (cr, 1.5, 1.5);
      fuse_paint_debris (cr, 0, 0.5);
      fuse_paint_flame (cr, 0.9, 0);
      break;
    case RED_EDGE:
      cairo_scale (cr, 1.6, 1.6);
      fuse_paint_debris (cr, 0, 0);
      fuse_paint_warning (cr, 1);
      break;
    case MAP:
      cairo_rectangle (cr, -0.45, 0.4, 0.9, 0.5);
      meiro_draw_fill (cr, FUSE_WATER, 1);
      meiro_draw_circle (cr, 0, 0, 0.13);
      meiro_draw_fill (cr, MEIRO_WHITE, 1);
      meiro_draw_rounded_box (cr, -0.5, -0.95, 1, 1.9, 0.12);
      meiro_draw_stroke (cr, MEIRO_CHALK, 1, 0.07);
      break;
    case DASHED_LINE:
      cairo_translate (cr, -1, 0);
      cairo_scale (cr, 0.67, 2);
      fuse_paint_dashes (cr, 3, 1);
      break;
    default:
      fuse_paint_sparkle (cr, 0.9, 0);
    }
}

static gboolean
is_fuel_ahead (const FuseSetup *setup, const FuseState *state)
{
  MeiroPoint above = meiro_point_move (state->trail[0], MEIRO_UP, 1);

  return above.y >= 0 && fuse_is_fuel (fuse_tile_at (setup, state, above).kind);
}

static gboolean
has_marker (const MeiroSession *session, int marker)
{
  const FuseSetup *setup = session->setup;
  const FuseState *state = session->state;
  g_autoptr (GArray) endangered = marker == RED_EDGE ? fuse_list_endangered (session) : NULL;

  switch (marker)
    {
    case FIRE:
      return state->fuel_left < setup->n_fuel;
    case RED_EDGE:
      return endangered->len > 0;
    case MAP:
      return setup->height > fuse_painter.rows_in_view;
    case DASHED_LINE:
      return fuse_shows_lead (setup, state);
    default:
      return is_fuel_ahead (setup, state);
    }
}

static const MeiroPiece pieces[] = {
  { FUSE_PLAYER, N_ ("Rocket"), N_ ("You. Nothing happens until you move or wait") },
  { FLAME, N_ ("Flame"), N_ ("Follows a few turns behind you, and lights the debris beside it"),
    paint_marker },
  { FUSE_DEBRIS, .purpose = N_ ("Light it before the tide comes. The scoreboard counts what is left") },
  { FINISH, N_ ("Finish"), N_ ("The top row. It counts once all is lit"), paint_marker },
  { BUOY, N_ ("Buoy"), N_ ("Counts the turns until the tide rises a row"), paint_marker },
  { FIRE, N_ ("Fire"), N_ ("Spreads slowly through a heap, and blocks the way until it burns out"),
    paint_marker, has_marker },
  { WAITING, N_ ("Patience"), N_ ("Wait beside debris, and the flame catches up and lights it"), paint_marker,
    has_marker },
  { RED_EDGE, N_ ("Red Edge"), N_ ("The tide is near, and no fire will reach this in time"), paint_marker,
    has_marker },
  { DASHED_LINE, N_ ("Dashed Line"), N_ ("Go above it, and the tide rises to keep up"), paint_marker,
    has_marker },
  { FUSE_ROCK },
  { FUSE_BONUS, .purpose = N_ ("Points. Take all of a stage's for an extra life") },
  { FUSE_EMBER, .purpose = N_ ("Take it to light all that is within two cells") },
  { FUSE_MOON, .purpose = N_ ("Take it to hold back the tide for nine turns") },
  { FUSE_BOMB, .purpose = N_ ("Light it, and get out of its red square. The blast lights all round it") },
  { MAP, N_ ("Map"), N_ ("All of a long stage, at the upper right"), paint_marker, has_marker },
};

const MeiroGuide fuse_guide = {
  .goal = N_ ("Light all the debris before the tide covers it, and then reach the top."),
  .steering = N_ ("Move one cell"),
  .action = N_ ("Wait a turn"),
  .pieces = pieces,
  .n_pieces = G_N_ELEMENTS (pieces),
};
