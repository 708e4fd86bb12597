/* Bricks in the text look, where a cell is four characters. */
#include "core/games/bricks/art/scene.h"
#include "core/games/bricks/art/sprites.h"
#include "core/games/bricks/rules/tick/step.h"

#include <math.h>

#define CHARACTER_WIDTH 0.5
#define SPARK_SECONDS 0.2

static const char *const brick_texts[BRICKS_N_CELLS] = {
  [BRICKS_RED... BRICKS_PINK] = "[__]",
  [BRICKS_STONE_1] = "[11]",
  [BRICKS_STONE_2] = "[22]",
  [BRICKS_STONE_3] = "[33]",
  [BRICKS_HEALING_1] = "(11)",
  [BRICKS_HEALING_2] = "(22)",
  [BRICKS_HEALING_3] = "(33)",
  [BRICKS_BOMB] = "[**]",
  [BRICKS_SPROUT] = "[vv]",
  [BRICKS_WALL] = "####",
  [BRICKS_IRON] = "[==]",
  [BRICKS_CHAOS] = "[?!]",
};

static const char *const token_texts[BRICKS_N_BONUSES] = {
  [BRICKS_BONUS_200... BRICKS_BONUS_10000] = "{$}",
  [BRICKS_BONUS_LONG] = "<->",
  [BRICKS_BONUS_SHORT] = ">-<",
  [BRICKS_BONUS_LIFE] = "1UP",
  [BRICKS_BONUS_BALL] = "{o}",
  [BRICKS_BONUS_STICKY] = "{~}",
  [BRICKS_BONUS_FIREBALL] = "{@}",
  [BRICKS_BONUS_FLOOR] = "{_}",
  [BRICKS_BONUS_GUN] = "{!}",
  [BRICKS_BONUS_FREEZE] = "{#}",
  [BRICKS_BONUS_FAST] = ">>>",
  [BRICKS_BONUS_SLOW] = "<<<",
  [BRICKS_BONUS_BLAST] = "{*}",
  [BRICKS_BONUS_SURPRISE] = "{?}",
};

/* The text grid measures x in cells. */
static MeiroVector
to_grid (MeiroVector place)
{
  return (MeiroVector){ place.x / bricks_level_type.cell_width, place.y };
}

static void
put (MeiroTextGrid *grid, BricksVector place, const char *text, MeiroTextColour colour)
{
  meiro_text_grid_put (grid, to_grid (bricks_place_of (place)), text, colour);
}

static void
paint_text_board (MeiroTextGrid *grid, const MeiroLevel *board, MeiroTextColour colour)
{
  MeiroRect area = meiro_rect_intersect (meiro_text_grid_get_area (grid), meiro_level_bounds (board));
  double right = board->width * board->type->cell_width - CHARACTER_WIDTH / 4;
  MeiroVector corners[] = { { CHARACTER_WIDTH / 4, board->height },
                            { CHARACTER_WIDTH / 4, 0.25 },
                            { right, 0.25 },
                            { right, board->height } };

  for (int i = 0; i < 3; i++)
    meiro_text_grid_line (grid, to_grid (corners[i]), to_grid (corners[i + 1]), colour);
  for (MeiroPoint cell = { 0, area.y }; cell.y < area.y + area.height; cell.y++)
    for (cell.x = area.x; cell.x < area.x + area.width; cell.x++)
      {
        MeiroCell kind = meiro_level_get (board, cell);

        if (brick_texts[kind] != NULL)
          put (grid, bricks_middle_of (cell), brick_texts[kind],
               meiro_text_colour_near (bricks_brick_colour (kind)));
      }
}

static void
paint_text_shape (MeiroTextGrid *grid, const BricksObstacle *obstacle, int angle, MeiroTextColour colour)
{
  BricksVector rotation = bricks_rotation (angle);

  for (const BricksEdge *edge = obstacle->edges; edge < obstacle->edges + obstacle->n_edges; edge++)
    meiro_text_grid_line (
        grid, to_grid (bricks_place_of (bricks_obstacle_to_field (obstacle, rotation, edge->start))),
        to_grid (bricks_place_of (bricks_obstacle_to_field (obstacle, rotation, bricks_edge_end (edge)))),
        colour);
}

static void
paint_text_paddle (MeiroTextGrid *grid, const BricksSetup *setup, const BricksState *state)
{
  gsize length = MAX (lround (2 * bricks_to_cairo (state->paddle.half_width) / CHARACTER_WIDTH), 2);
  g_autofree char *text = g_strnfill (length, bricks_state_has (state, BRICKS_BONUS_STICKY) ? '~' : '=');

  if (bricks_state_has (state, BRICKS_BONUS_GUN))
    text[length / 2] = '^';
  text[0] = '(';
  text[length - 1] = ')';
  put (grid, (BricksVector){ state->paddle.x, setup->paddle_y }, text,
       bricks_state_has (state, BRICKS_BONUS_FREEZE) ? MEIRO_TEXT_COLOUR_CYAN : MEIRO_TEXT_COLOUR_YELLOW);
}

static void
paint_text_sparks (MeiroTextGrid *grid, const MeiroScene *scene)
{
  const BricksState *state = scene->session->state;

  for (const BricksTrace *trace = state->traces; trace < state->traces + BRICKS_N_TRACES; trace++)
    if (trace->tick > 0 && trace->event == BRICKS_EVENT_BRICK && bricks_age_of (scene, trace) < SPARK_SECONDS)
      put (grid, trace->place, bricks_age_of (scene, trace) < SPARK_SECONDS / 2 ? ":;;:" : ".  .",
           meiro_text_colour_near (bricks_brick_colour (trace->subject)));
}

static void
paint_text_actors (MeiroTextGrid *grid, const BricksSetup *setup, const BricksState *state,
                   MeiroTextColour colour)
{
  double floor_y = setup->level->height - 0.25;
  gboolean burns = bricks_state_has (state, BRICKS_BONUS_FIREBALL);

  for (int i = 0; i < setup->n_obstacles; i++)
    paint_text_shape (grid, &setup->obstacles[i], state->angles[i], colour);
  if (bricks_state_has (state, BRICKS_BONUS_FLOOR))
    meiro_text_grid_line (grid, (MeiroVector){ 0, floor_y },
                          to_grid ((MeiroVector){ bricks_to_cairo (setup->size.x), floor_y }),
                          MEIRO_TEXT_COLOUR_GREEN);
  for (const BricksToken *token = state->tokens; token < state->tokens + state->n_tokens; token++)
    put (grid, token->place, token_texts[token->bonus],
         bricks_is_harmful (token->bonus) ? MEIRO_TEXT_COLOUR_RED : MEIRO_TEXT_COLOUR_GREEN);
  for (int i = 0; i < state->n_shots; i++)
    put (grid, state->shots[i], "|", MEIRO_TEXT_COLOUR_YELLOW);
  paint_text_paddle (grid, setup, state);
  for (int i = 0; i < state->n_balls; i++)
    put (grid, state->balls[i].place, burns ? "@" : "O",
         burns ? MEIRO_TEXT_COLOUR_RED : MEIRO_TEXT_COLOUR_WHITE);
}

static void
paint_text_start (MeiroTextGrid *grid, const MeiroLevel *board, MeiroTextColour colour)
{
  BricksSetup *setup = bricks_setup_new (board, &MEIRO_DEFAULT_START (board));
  g_autofree BricksState *state = g_malloc (bricks_state_size (setup));

  bricks_start (setup, state);
  paint_text_actors (grid, setup, state, colour);
  bricks_setup_free (setup);
}

void
bricks_paint_text (MeiroTextGrid *grid, const MeiroLevel *board, const MeiroScene *scene)
{
  MeiroTextColour colour = meiro_text_colour_near (meiro_painter_level_colour (board));

  paint_text_board (grid, board, colour);
  if (scene == NULL)
    {
      paint_text_start (grid, board, colour);
      return;
    }
  paint_text_sparks (grid, scene);
  paint_text_actors (grid, scene->session->setup, scene->session->state, colour);
}
