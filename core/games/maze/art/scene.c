#include "core/games/maze/art/scene.h"

#include "core/games/maze/art/board.h"
#include "core/games/maze/art/sprites.h"
#include "core/games/maze/rules/state.h"

#include <math.h>

#define MAX_GLOWING_PELLETS 64

#define STILL_TICKS 60
#define DEATH_ANIMATION_TICKS 110

#define CHOMP_PIXELS 16.0
#define GAPE_STEPS 8
#define PULSE_STEPS 12
#define POINTS_COLOUR 0x8FF0FF

static void
paint_pellet_glows (cairo_t *cr, const MeiroSession *session, double pulse)
{
  const MeiroLevel *level = session->level;
  MeiroRect area =
      meiro_rect_intersect (meiro_rect_grow (meiro_draw_visible_cells (cr), 1), meiro_level_bounds (level));
  const MazeSetup *setup = session->setup;
  MeiroColours colours = meiro_level_get_colours (level);
  int n_glowing = 0;

  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width && n_glowing < MAX_GLOWING_PELLETS; x++)
      {
        MeiroPoint cell = { x, y };

        if (meiro_level_get (level, cell) == MAZE_PELLET
            && maze_state_has_food (setup, session->state, maze_board_tile (&setup->layout.board, cell)))
          {
            meiro_sprite_glow (cr, meiro_draw_centre (cell), 0.9 + 0.4 * pulse, maze_pellet_colour (&colours),
                               0.4 * pulse);
            n_glowing++;
          }
      }
}

/* Interpolates between two ticks, unless the actor has wrapped or been put back at its start. */
static MeiroVector
blend_place (const MeiroScene *scene, MeiroPoint before, MeiroPoint now)
{
  MeiroVector from = maze_place_of (
      meiro_point_distance_squared (before, now) < MAZE_CELL_PIXELS * MAZE_CELL_PIXELS ? before : now);
  MeiroVector to = maze_place_of (now);

  return (MeiroVector){ from.x + (to.x - from.x) * scene->blend, from.y + (to.y - from.y) * scene->blend };
}

MeiroVector
maze_scene_focus (const MeiroScene *scene)
{
  const MazeState *previous = scene->previous_state;
  const MazeState *state = scene->session->state;

  return blend_place (scene, previous->life.player.position, state->life.player.position);
}

/* The state's tick stops at the last death, so the scene's stage ticks are added. */
static double
ticks_since_death (const MeiroScene *scene)
{
  const MazeState *state = scene->session->state;

  if (state->phase != MAZE_PHASE_DYING)
    return 0;
  return state->tick - state->death_tick + (scene->stage == MEIRO_STAGE_OVER ? scene->stage_ticks : 0)
         + scene->blend;
}

gboolean
maze_scene_ghosts_are_gone (const MeiroScene *scene)
{
  return ticks_since_death (scene) > STILL_TICKS
         || (scene->stage == MEIRO_STAGE_CLEARED && scene->stage_ticks > STILL_TICKS);
}

static void
paint_player (cairo_t *cr, const MeiroScene *scene)
{
  const MazeState *state = scene->session->state;
  MeiroVector place = maze_scene_focus (scene);
  double dying = (ticks_since_death (scene) - STILL_TICKS) / DEATH_ANIMATION_TICKS;
  /* The mouth is animated by distance, so it stops when the player does. */
  double gape = meiro_sprite_quantise (
      fabs (cos ((place.x + place.y + 0.3) * MAZE_CELL_PIXELS / CHOMP_PIXELS * 2 * G_PI)), GAPE_STEPS);

  if (dying <= 0 && meiro_sprite_begin (cr, place, "lantern %d %a", state->life.player.face, gape))
    {
      maze_paint_player (cr, state->life.player.face, gape);
      meiro_sprite_end (cr);
    }
  else if (dying > 0 && dying < 1)
    {
      meiro_draw_push_transform (cr, place, 1);
      maze_paint_player_dying (cr, dying);
      cairo_restore (cr);
    }
}

/* Near the end of fright, ghosts blink blue and white. The blinks are timed from the pellet. */
static MazeMood
frightened_mood (const MeiroScene *scene)
{
  const MazeSetup *setup = scene->session->setup;
  const MazeState *state = scene->session->state;
  gint64 length = setup->rules.fright_half_ticks;
  gint64 blink = (gint64) 2 * setup->rules.book->blink_ticks;
  gint64 beat = (length - state->life.fright_half_ticks) / blink;
  gint64 first_warning =
      MAX (0, (length - (gint64) 2 * setup->rules.book->warning_ticks + blink - 1) / blink);

  return beat >= first_warning && (scene->reduce_motion || (beat - first_warning) % 2 == 0)
             ? MAZE_MOOD_RECOVERING
             : MAZE_MOOD_FRIGHTENED;
}

MazePersonality
maze_scene_personality (const MeiroScene *scene, int index)
{
  return ((const MazeSetup *) scene->session->setup)->layout.cast[index].personality;
}

MazeMood
maze_scene_mood (const MeiroScene *scene, int index)
{
  const MazeGhost *ghost = &((const MazeState *) scene->session->state)->ghosts[index];

  if (maze_ghost_is_eyes (ghost))
    return MAZE_MOOD_EYES;
  return ghost->frightened ? frightened_mood (scene) : MAZE_MOOD_HUNTING;
}

static void
paint_ghost (cairo_t *cr, const MeiroScene *scene, int index)
{
  const MazeGhost *previous = &((const MazeState *) scene->previous_state)->ghosts[index];
  const MazeGhost *ghost = &((const MazeState *) scene->session->state)->ghosts[index];
  gboolean in_maze = ghost->location == MAZE_OUTSIDE || ghost->location == MAZE_RETURNING;

  meiro_draw_push_transform (cr, blend_place (scene, previous->position, ghost->position), 1);
  maze_paint_ghost (cr, maze_scene_personality (scene, index), maze_scene_mood (scene, index),
                    in_maze ? ghost->next : ghost->direction, scene->seconds);
  cairo_restore (cr);
}

static void
paint_points (cairo_t *cr, MeiroPoint pixel, int points, guint32 colour)
{
  g_autofree char *text = g_strdup_printf ("%d", points);
  MeiroVector place = maze_place_of (pixel);

  meiro_sprite_glow (cr, place, 1.5, colour, 0.3);
  meiro_sprite_text (cr, text, place, 0.95, 0.5, colour, 1);
}

void
maze_paint_blips (cairo_t *cr, const MeiroScene *scene, double radius)
{
  const MazeState *state = scene->session->state;
  MeiroVector player = maze_scene_focus (scene);

  for (int index = 0; index < ((const MazeSetup *) scene->session->setup)->layout.n_ghosts; index++)
    {
      MeiroVector place = maze_place_of (state->ghosts[index].position);

      meiro_draw_circle (cr, place.x, place.y, radius);
      meiro_draw_fill (cr,
                       state->ghosts[index].frightened
                           ? POINTS_COLOUR
                           : maze_ghost_colour (maze_scene_personality (scene, index)),
                       state->ghosts[index].frightened ? 0.5 : 1);
    }
  meiro_draw_circle (cr, player.x, player.y, 1.3 * radius);
  meiro_draw_fill (cr, MEIRO_LAMPLIGHT, 1);
}

void
maze_show_bonus_item (cairo_t *cr, MeiroVector place, int bonus_item)
{
  if (!meiro_sprite_begin (cr, place, "bonus item %d", bonus_item))
    return;
  maze_paint_bonus_item (cr, bonus_item);
  meiro_sprite_end (cr);
}

/* One that walks hops from cell to cell. */
static void
paint_bonus (cairo_t *cr, const MeiroScene *scene)
{
  const MazeSetup *setup = scene->session->setup;
  const MazeState *previous = scene->previous_state;
  const MazeState *state = scene->session->state;
  MeiroVector place = blend_place (scene, previous->life.bonus.position, state->life.bonus.position);

  if (setup->rules.bonus_walks && !scene->reduce_motion)
    place.y -= 0.2 * fabs (sin ((place.x + place.y) * G_PI));
  maze_show_bonus_item (cr, place, setup->rules.bonus_item);
}

void
maze_paint_rival (cairo_t *cr, const MeiroScene *scene)
{
  MeiroDirection face = ((const MazeState *) scene->session->state)->life.player.face;

  if (!meiro_sprite_begin (cr, maze_scene_focus (scene), "rival lantern %d", face))
    return;
  meiro_draw_begin_faint (cr, 2);
  maze_paint_player (cr, face, 0.5);
  meiro_draw_end_faint (cr);
  meiro_sprite_end (cr);
}

void
maze_paint_scene (cairo_t *cr, const MeiroScene *scene)
{
  const MazeSetup *setup = scene->session->setup;
  const MazeState *state = scene->session->state;
  const MeiroLevel *level = scene->session->level;
  gboolean frozen = state->phase == MAZE_PHASE_FREEZE;
  gboolean ghosts_gone = maze_scene_ghosts_are_gone (scene);

  if (setup->rules.pellets)
    paint_pellet_glows (cr, scene->session,
                        scene->reduce_motion
                            ? 0.5
                            : meiro_sprite_quantise (0.5 + 0.5 * sin (scene->seconds * 7), PULSE_STEPS));

  /* Actors vanish into a wrap at the level's edge. */
  cairo_save (cr);
  meiro_sprite_clip (cr, -0.25, -0.25, level->width + 0.5, level->height + 0.5);
  if (state->life.bonus_showing && !ghosts_gone)
    paint_bonus (cr, scene);
  if (!frozen)
    paint_player (cr, scene);
  for (int index = setup->layout.n_ghosts - 1; index >= 0 && !ghosts_gone; index--)
    if (!frozen || index != state->life.eaten_ghost)
      paint_ghost (cr, scene, index);
  cairo_restore (cr);

  if (state->life.bonus_points_ticks > 0 && !ghosts_gone)
    paint_points (cr, state->life.bonus.position, setup->rules.bonus_points, 0xFFB3DA);
  if (frozen)
    paint_points (cr, state->life.player.position, maze_ghost_points (state->life.ghosts_eaten),
                  POINTS_COLOUR);
}
