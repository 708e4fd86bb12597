/* The debug overlay: the ghosts' paths, targets and modes, and the timers. */
#include "core/games/maze/art/board.h"
#include "core/games/maze/art/scene.h"
#include "core/games/maze/art/sprites.h"
#include "core/games/maze/rules/tick/step.h"

#include <glib/gi18n.h>

#define PATH_TICKS 120

/* Team ghosts search the whole maze at every cell centre, so their paths are shortened on a large maze. */
#define TEAM_PATH_EFFORT 200000

static guint32
colour_of (const MazeSetup *setup, int ghost)
{
  return maze_ghost_colour (setup->layout.cast[ghost].personality);
}

/* Where each ghost would go if the player stood still, found by stepping a copy of the state. */
static void
paint_paths (cairo_t *cr, const MeiroSession *session)
{
  const MazeSetup *setup = session->setup;
  g_autofree MazeState *state = g_memdup2 (session->state, session->state_size);
  int n_ticks = setup->rules.book->hunt == MAZE_HUNT_TEAM
                    ? MIN (PATH_TICKS, TEAM_PATH_EFFORT / setup->graph.n_nodes)
                    : PATH_TICKS;
  MeiroPoint paths[MAZE_MAX_GHOSTS][PATH_TICKS];
  int length = 0;

  for (; length < n_ticks && state->phase == MAZE_PHASE_PLAY; length++)
    {
      for (int ghost = 0; ghost < setup->layout.n_ghosts; ghost++)
        paths[ghost][length] = state->ghosts[ghost].position;
      state->life.player.pause = G_MAXUINT8;
      maze_step (setup, state, MEIRO_NO_INPUT, NULL);
    }
  for (int ghost = 0; ghost < setup->layout.n_ghosts; ghost++)
    {
      /* Offset each ghost's line, so that overlapping paths all show. */
      double lane = (maze_usual_personality (ghost) - 1.5) * 0.16;

      for (int i = 0; i < length; i++)
        {
          MeiroVector place = maze_place_of (paths[ghost][i]);
          gboolean is_joined = i > 0
                               && meiro_point_distance_squared (paths[ghost][i - 1], paths[ghost][i])
                                      < MAZE_CELL_PIXELS * MAZE_CELL_PIXELS;

          (is_joined ? cairo_line_to : cairo_move_to) (cr, place.x + lane, place.y + lane);
        }
      meiro_draw_stroke (cr, colour_of (setup, ghost), 0.9, 0.13);
      meiro_sprite_split (cr);
    }
}

/* A target outside the maze is drawn at the edge, with a dashed ring. */
static void
paint_target (cairo_t *cr, const MeiroSession *session, const MazeGhost *ghost, int index)
{
  const MazeSetup *setup = session->setup;
  const MeiroLevel *level = session->level;
  MeiroPoint shown = { CLAMP (ghost->target.x, -1, level->width),
                       CLAMP (ghost->target.y, 0, level->height - 1) };
  MeiroVector place = meiro_draw_centre (shown);
  MeiroVector from = maze_place_of (ghost->position);

  meiro_draw_line (cr, from.x, from.y, place.x, place.y);
  meiro_draw_stroke (cr, colour_of (setup, index), 0.4, 0.06);
  cairo_set_dash (cr, (double[]){ 0.15, 0.25 }, meiro_point_equal (shown, ghost->target) ? 0 : 2, 0);
  meiro_draw_circle (cr, place.x, place.y, 0.95 - 0.16 * maze_usual_personality (index));
  meiro_draw_stroke (cr, colour_of (setup, index), 1, 0.12);
  cairo_set_dash (cr, NULL, 0, 0);
  meiro_sprite_split (cr);
}

static const char *
mode_of (const MazeSetup *setup, const MazeState *state, int index)
{
  const MazeGhost *ghost = &state->ghosts[index];

  if (maze_ghost_is_eyes (ghost))
    return _ ("Going home");
  if (ghost->frightened)
    return _ ("Frightened");
  if (ghost->location != MAZE_OUTSIDE)
    return ghost->location == MAZE_AT_HOME ? _ ("Waiting") : _ ("Leaving");
  if (setup->layout.cast[index].personality == MAZE_CHASER && state->life.elroy > 0)
    return _ ("Hurrying");
  return state->life.mode_flips % 2 == 1 ? _ ("Chasing") : _ ("Scattering");
}

/* Labels alternate above and below, since ghosts sit side by side at home. */
static void
paint_mode (cairo_t *cr, const MazeSetup *setup, const MazeState *state, int index)
{
  const char *mode = mode_of (setup, state, index);
  MeiroVector place = maze_place_of (state->ghosts[index].position);

  place.y += maze_usual_personality (index) == MAZE_AMBUSHER ? 1.3 : -1.3;
  if (!meiro_sprite_begin (cr, place, "mode %x %s", colour_of (setup, index), mode))
    return;

  double width = meiro_draw_text_width (cr, mode, 0.55) + 0.5;

  meiro_draw_rounded_box (cr, -width / 2, -0.42, width, 0.84, 0.3);
  meiro_draw_fill (cr, MEIRO_NIGHT, 0.85);
  meiro_draw_set (cr, colour_of (setup, index), 1);
  meiro_draw_text (cr, mode, 0, 0, 0.55, 0.5);
  meiro_sprite_end (cr);
}

void
maze_paint_debug_overlay (cairo_t *cr, const MeiroScene *scene)
{
  const MazeState *state = scene->session->state;

  if (maze_scene_ghosts_are_gone (scene))
    return;
  if (scene->debug_flags & MEIRO_DEBUG_PATHS)
    paint_paths (cr, scene->session);
  for (int index = 0; index < ((const MazeSetup *) scene->session->setup)->layout.n_ghosts; index++)
    {
      const MazeGhost *ghost = &state->ghosts[index];

      if ((scene->debug_flags & MEIRO_DEBUG_TARGETS) && ghost->has_target
          && (ghost->location == MAZE_OUTSIDE || ghost->location == MAZE_RETURNING))
        paint_target (cr, scene->session, ghost, index);
      if (scene->debug_flags & MEIRO_DEBUG_MODES)
        paint_mode (cr, scene->session->setup, state, index);
    }
}

static void
add_timer (GString *text, const char *name, gint64 ticks)
{
  g_string_append_printf (text, "%s%s %.1f", text->len > 0 ? " · " : "", name,
                          meiro_ticks_to_seconds (ticks));
}

char *
maze_list_timers (const MeiroSession *session)
{
  const MazeSetup *setup = session->setup;
  const MazeState *state = session->state;
  const MazeLife *life = &state->life;
  GString *text = g_string_new (NULL);
  gboolean someone_waits = FALSE;

  for (int rank = 1; rank < setup->n_housed; rank++)
    someone_waits |= state->ghosts[setup->housed[rank]].location == MAZE_AT_HOME;

  if (life->mode_flips < MAZE_N_MODE_FLIPS)
    add_timer (text, life->mode_flips % 2 == 1 ? _ ("Chase") : _ ("Scatter"),
               setup->rules.mode_flips[life->mode_flips] - life->mode_ticks);
  if (life->fright_half_ticks > 0)
    add_timer (text, _ ("Fright"), life->fright_half_ticks / 2);
  if (life->bonus_showing && life->bonus_timer > 0)
    add_timer (text, _ ("Bonus"), life->bonus_timer * 60 - state->clock);
  if (someone_waits && !setup->rules.book->leaves_by_bobbing)
    add_timer (text, _ ("Home"), setup->rules.idle_ticks - life->idle_ticks);
  return g_string_free (text, FALSE);
}
