#include "core/games/maze/art/cutscenes/poses.h"

#include "core/draw/easing.h"

#define TITLE_Y 18.9
#define TITLE_SIZE 1.05

/* Paints a shadow, then transforms `cr` for the sprite. The caller must call cairo_restore(). */
static void
begin_pose (cairo_t *cr, MazePose pose)
{
  double scale = MAZE_ACTOR_SCALE * (1 + pose.growth);

  meiro_sprite_split (cr);
  meiro_draw_ellipse (cr, pose.x, FESTIVAL_GROUND + 0.25, 1.1, 0.2);
  meiro_draw_fill (cr, FESTIVAL_SHADOW, 0.6 / (1 + fabs (pose.lift)));
  meiro_sprite_split (cr);
  cairo_save (cr);
  cairo_translate (cr, pose.x, FESTIVAL_GROUND + 0.15 - pose.lift);
  cairo_rotate (cr, pose.lean);
  cairo_scale (cr, scale * (1 + 0.7 * pose.squash), scale * (1 - pose.squash));
  cairo_translate (cr, 0, -MAZE_ACTOR_MIDDLE / MAZE_ACTOR_SCALE);
}

void
maze_pose_player (cairo_t *cr, MazePose pose, double gape)
{
  begin_pose (cr, pose);
  maze_paint_player (cr, pose.facing, gape);
  cairo_restore (cr);
  meiro_sprite_split (cr);
}

void
maze_pose_ghost (cairo_t *cr, MazePose pose, MazePersonality personality, MazeMood mood, double seconds)
{
  begin_pose (cr, pose);
  maze_paint_ghost (cr, personality, mood, pose.facing, seconds);
  cairo_restore (cr);
}

static void
paint_mark (cairo_t *cr, MazePose pose, double size, gboolean is_question)
{
  if (size < 0.01)
    return;
  cairo_save (cr);
  cairo_translate (cr, pose.x, FESTIVAL_GROUND - pose.lift - 3.5);
  cairo_rotate (cr, 0.15);
  cairo_scale (cr, size, size);
  if (is_question)
    cairo_arc (cr, 0, -1.15, 0.38, G_PI, 2.4 * G_PI);
  else
    cairo_move_to (cr, 0, -1.5);
  cairo_line_to (cr, 0, -0.5);
  meiro_draw_line (cr, 0, 0, 0, 0);
  meiro_draw_stroke (cr, FESTIVAL_CREAM, 1, 0.28);
  cairo_restore (cr);
}

void
maze_pose_puzzled (cairo_t *cr, MazePose pose, double size)
{
  paint_mark (cr, pose, size, TRUE);
}

void
maze_pose_startled (cairo_t *cr, MazePose pose, double size)
{
  paint_mark (cr, pose, size, FALSE);
}

void
maze_paint_dust (cairo_t *cr, MeiroVector at, double progress)
{
  double spread = meiro_easing_brake (progress, 0, 1);

  if (progress <= 0 || progress >= 1)
    return;
  for (int puff = -3; puff <= 3; puff++)
    meiro_draw_circle (cr, at.x + puff * 0.65 * spread,
                       at.y - spread * (0.2 + 0.6 * meiro_easing_scatter (puff + 9)), 0.2 + 0.35 * spread);
  meiro_draw_fill (cr, 0xC9BEDD, 0.6 * (1 - progress));
}

void
maze_paint_cutscene_title (cairo_t *cr, const char *title)
{
  if (!meiro_sprite_begin (cr, (MeiroVector){ MEIRO_CUTSCENE_WIDTH / 2.0, TITLE_Y }, "title %s", title))
    return;

  double reach = meiro_draw_text_width (cr, title, TITLE_SIZE) / 2 + 0.8;

  for (int side = -1; side <= 1; side += 2)
    {
      meiro_draw_line (cr, side * reach, 0, side * (reach + 1.6), 0);
      meiro_draw_stroke (cr, FESTIVAL_VERMILION, 1, 0.12);
    }
  meiro_draw_set (cr, FESTIVAL_CREAM, 1);
  meiro_draw_text (cr, title, 0, 0, TITLE_SIZE, 0.5);
  meiro_sprite_end (cr);
}
