/* The debug overlay: ball paths, hidden bricks and bonuses, the ball's speed and the bonus timers. */
#include "core/games/bricks/art/scene.h"
#include "core/games/bricks/rules/tick/step.h"

#include <glib/gi18n.h>
#include <math.h>

#define LOOKAHEAD_TICKS 240
#define PATH_COLOUR 0x8FF0FF

/* Traces a ball by stepping `future` with the paddle still. Returns whether the ball landed. */
static gboolean
add_path (cairo_t *cr, const BricksSetup *setup, BricksState *future, int index)
{
  const BricksBall *ball = &future->balls[index];
  int n_balls = future->n_balls;

  cairo_move_to (cr, bricks_to_cairo (ball->place.x), bricks_to_cairo (ball->place.y));
  for (int tick = 0; tick < LOOKAHEAD_TICKS && future->result == MEIRO_RESULT_UNDECIDED; tick++)
    {
      BricksBall before = *ball;

      bricks_step (setup, future, (MeiroInput){ bricks_ball_is_held (ball) ? MEIRO_BUTTON_ACTION : 0 }, NULL);
      if (future->n_balls < n_balls || (bricks_ball_is_held (ball) && before.idle_ticks > LOOKAHEAD_TICKS))
        return FALSE;

      gboolean has_turned = memcmp (ball->turns, before.turns, sizeof ball->turns) != 0;
      MeiroVector place = bricks_place_of (has_turned ? ball->turns[0] : ball->place);

      cairo_line_to (cr, place.x, place.y);
      if (before.heading.y > 0 && place.y >= bricks_to_cairo (bricks_landing_y (setup) - BRICKS_ONE))
        return TRUE;
    }
  return FALSE;
}

static void
paint_prediction (cairo_t *cr, const MeiroScene *scene, int index)
{
  g_autofree BricksState *future = g_memdup2 (scene->session->state, scene->session->state_size);
  gboolean lands = add_path (cr, scene->session->setup, future, index);
  MeiroVector end;

  cairo_get_current_point (cr, &end.x, &end.y);
  if (scene->debug_flags & MEIRO_DEBUG_PATHS)
    meiro_draw_stroke (cr, PATH_COLOUR, 0.55, 0.08);
  cairo_new_path (cr);
  if (lands && (scene->debug_flags & MEIRO_DEBUG_TARGETS))
    {
      meiro_draw_circle (cr, end.x, end.y, 0.42);
      meiro_draw_stroke (cr, PATH_COLOUR, 1, 0.1);
    }
  meiro_sprite_split (cr);
}

static void
paint_hidden_items (cairo_t *cr, const BricksSetup *setup, const BricksState *state)
{
  const MeiroLevel *level = setup->level;
  MeiroRect area = meiro_rect_intersect (meiro_draw_visible_wide_cells (cr, level->type->cell_width),
                                         meiro_level_bounds (level));

  for (MeiroPoint cell = { 0, area.y }; cell.y < area.y + area.height; cell.y++)
    for (cell.x = area.x; cell.x < area.x + area.width; cell.x++)
      {
        int index = meiro_level_index (level, cell);
        guint8 stored = bricks_state_cells (setup, state)[index];
        MeiroVector place = bricks_place_of (bricks_middle_of (cell));

        if (stored == BRICKS_HIDDEN && meiro_sprite_begin (cr, place, "hidden brick"))
          {
            meiro_draw_rounded_box (cr, -0.9, -0.4, 1.8, 0.8, 0.12);
            meiro_draw_stroke (cr, PATH_COLOUR, 0.6, 0.06);
            meiro_sprite_end (cr);
          }
        if (setup->bonuses[index] != BRICKS_NO_BONUS && !(stored & BRICKS_GROWN)
            && bricks_can_hold_bonus (stored))
          bricks_show_bonus (cr, place, setup->bonuses[index], 1, 0);
      }
}

void
bricks_paint_debug_overlay (cairo_t *cr, const MeiroScene *scene)
{
  const BricksState *state = scene->session->state;

  if (scene->debug_flags & MEIRO_DEBUG_MODES)
    paint_hidden_items (cr, scene->session->setup, state);
  for (int i = 0; i < state->n_balls && (scene->debug_flags & (MEIRO_DEBUG_PATHS | MEIRO_DEBUG_TARGETS)); i++)
    paint_prediction (cr, scene, i);
}

char *
bricks_list_timers (const MeiroSession *session)
{
  const BricksState *state = session->state;
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, "%s %.1f", _ ("Ball speed"),
                          (double) bricks_state_speed (state) / BRICKS_ONE);
  for (int bonus = 0; bonus < BRICKS_N_BONUSES; bonus++)
    if (bricks_state_has (state, bonus))
      g_string_append_printf (text, " · %s %.1f", session->rules->name_actor (session->setup, bonus),
                              meiro_ticks_to_seconds (state->bonus_ticks[bonus]));
  return g_string_free (text, FALSE);
}
