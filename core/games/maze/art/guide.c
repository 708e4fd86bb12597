#include "core/draw/guide.h"

#include "core/games/maze/art/sprites.h"
#include "core/games/maze/module.h"
#include "core/games/maze/rules/state.h"

#include <glib/gi18n.h>

static void
paint_ghost (cairo_t *cr, int personality)
{
  maze_paint_ghost (cr, personality, MAZE_MOOD_HUNTING, MEIRO_RIGHT, 0);
}

static void
paint_mood (cairo_t *cr, int mood)
{
  maze_paint_ghost (cr, MAZE_CHASER, mood, MEIRO_RIGHT, 0);
}

static gboolean
has_ghost (const MeiroSession *session, int personality)
{
  const MazeLayout *layout = &((const MazeSetup *) session->setup)->layout;

  for (int index = 0; index < layout->n_ghosts; index++)
    if ((int) layout->cast[index].personality == personality)
      return TRUE;
  return FALSE;
}

static gboolean
has_ghost_in_mood (const MeiroSession *session, int mood)
{
  const MazeGhost *ghosts = ((const MazeState *) session->state)->ghosts;

  for (int index = 0; index < ((const MazeSetup *) session->setup)->layout.n_ghosts; index++)
    if (mood == MAZE_MOOD_EYES ? maze_ghost_is_eyes (&ghosts[index]) : ghosts[index].frightened)
      return TRUE;
  return FALSE;
}

static gboolean
has_snack (const MeiroSession *session, int cell)
{
  return meiro_level_uses (session->level, MAZE_BONUS)
         || ((const MazeState *) session->state)->life.bonus_showing;
}

static const MeiroPiece pieces[] = {
  { MAZE_PLAYER, N_ ("Lantern"), N_ ("You. Your lives are shown below the maze") },
  { MAZE_DOT, .purpose = N_ ("Eat them all") },
  { MAZE_PELLET, .purpose = N_ ("Frightens the ghosts, so that you can eat them") },
  { MAZE_CHASER, N_ ("Chaser"), N_ ("Follows you. Any ghost's touch costs a life"), paint_ghost, has_ghost },
  { MAZE_AMBUSHER, N_ ("Ambusher"), N_ ("Tries to get ahead of you"), paint_ghost, has_ghost },
  { MAZE_FLANKER, N_ ("Flanker"), N_ ("Comes from the other side"), paint_ghost, has_ghost },
  { MAZE_WANDERER, N_ ("Wanderer"), N_ ("Comes near, and then turns away"), paint_ghost, has_ghost },
  { MAZE_MOOD_FRIGHTENED, N_ ("Frightened Ghost"), N_ ("Eat it for points. It blinks before it recovers"),
    paint_mood, has_ghost_in_mood },
  { MAZE_MOOD_EYES, N_ ("Eyes"), N_ ("An eaten ghost on its way home. It is harmless"), paint_mood,
    has_ghost_in_mood },
  { MAZE_BONUS, N_ ("Snack"),
    N_ ("Comes for a short while, and is worth points. This level's is shown at the lower right"),
    .is_shown = has_snack },
  { MAZE_DOOR, .purpose = N_ ("Only ghosts pass it") },
  { MAZE_TUNNEL, .purpose = N_ ("Slows ghosts. Leave by an edge to come in at the other") },
  { MAZE_ONE_WAY_LEFT, N_ ("One-Way"), .n_alike = MEIRO_N_DIRECTIONS - 1, .heading = N_ ("In Some Mazes") },
  { MAZE_PORTAL_1, N_ ("Portal"), N_ ("Takes anyone to its twin"), .n_alike = MAZE_N_PORTALS - 1 },
  { MAZE_KEY_1, N_ ("Key"), N_ ("Opens the locks that match it"), .n_alike = MAZE_N_KEYS - 1 },
  { MAZE_LOCK_1, N_ ("Lock"), N_ ("A wall until you have its key"), .n_alike = MAZE_N_KEYS - 1 },
  { MAZE_SLOW },
  { MAZE_FAST },
};

const MeiroGuide maze_guide = {
  .goal = N_ ("Eat all the food, and keep away from the ghosts."),
  .steering = N_ ("Steer"),
  .pieces = pieces,
  .n_pieces = G_N_ELEMENTS (pieces),
};
