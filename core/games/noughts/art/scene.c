#include "core/games/noughts/art/scene.h"

#include "core/games/noughts/art/pieces.h"
#include "core/games/noughts/rules/state.h"

#include <glib/gi18n.h>
#include <math.h>

#define LINE_DRAWING_TICKS 20.0
#define LOSS_COLOUR 0xFF6B7A

/* On a board with more cells a side, a word would be too small to read. */
#define MAX_CELLS_FOR_WORDS 7

typedef struct
{
  const char *word, *sign;
  guint32 colour;
} Hint;

/* NULL when nothing is known of the move. */
static const Hint *
hint_at (const MeiroScene *scene, gsize cell)
{
  static const Hint hints[] = { { N_ ("Wins"), "+", 0x7FF0A0 },
                                { N_ ("Draws"), "=", 0xB8C0E8 },
                                { N_ ("Loses"), "-", LOSS_COLOUR } };
  const NoughtsState *state = scene->session->state;

  if (scene->hints == NULL || scene->hints[cell] == MEIRO_RESULT_UNDECIDED)
    return NULL;
  return &hints[scene->hints[cell] == MEIRO_RESULT_DRAW              ? 1
                : scene->hints[cell] == noughts_win_of (state->side) ? 0
                                                                     : 2];
}

static MeiroVector
centre_of (const MeiroScene *scene, int cell)
{
  return meiro_draw_centre (meiro_level_point (scene->session->level, cell));
}

static MeiroVector
line_end (const MeiroScene *scene, gboolean is_last)
{
  const NoughtsBoard *board = ((const NoughtsSetup *) scene->session->setup)->board;

  return centre_of (scene,
                    noughts_line_cell (board->lines[((const NoughtsState *) scene->session->state)->line],
                                       is_last ? board->length - 1 : 0));
}

static gboolean
points_at_free_cell (const MeiroScene *scene)
{
  return ((const NoughtsState *) scene->session->state)
             ->cells[meiro_level_index (scene->session->level, *scene->cursor)]
         == NOUGHTS_EMPTY;
}

static void
paint_cursor (cairo_t *cr, const MeiroScene *scene)
{
  NoughtsCell side = ((const NoughtsState *) scene->session->state)->side;
  gboolean is_free = points_at_free_cell (scene);

  if (!meiro_sprite_begin (cr, meiro_draw_centre (*scene->cursor), "cursor %d %d", side, is_free))
    return;
  meiro_draw_rounded_box (cr, -0.46, -0.46, 0.92, 0.92, 0.12);
  meiro_draw_stroke (cr, is_free ? noughts_mark_colour (side) : 0x98A2D4, 0.9, 0.04);
  if (is_free)
    noughts_paint_mark (cr, (MeiroVector){ 0, 0 }, side, 1, 0.2);
  meiro_sprite_end (cr);
}

static void
paint_hints (cairo_t *cr, const MeiroScene *scene)
{
  const MeiroLevel *level = scene->session->level;
  int longest = MAX (level->width, level->height);

  for (int cell = 0; cell < (int) meiro_level_area (level); cell++)
    {
      const Hint *hint = hint_at (scene, cell);
      MeiroVector centre = centre_of (scene, cell);

      if (hint == NULL)
        continue;
      if (longest <= MAX_CELLS_FOR_WORDS)
        meiro_sprite_text (cr, _ (hint->word), centre, 0.1 + 0.017 * longest, 0.5, hint->colour, 0.9);
      else
        meiro_sprite_text (cr, hint->sign, centre, 0.5, 0.5, hint->colour, 0.9);
    }
}

/* The last mark is not part of the board, since it is animated stroke by stroke. */
static void
paint_last_mark (cairo_t *cr, const MeiroScene *scene)
{
  const NoughtsState *state = scene->session->state;
  NoughtsCell side = state->cells[state->last_move];
  MeiroVector centre = centre_of (scene, state->last_move);
  double drawn =
      ((const NoughtsState *) scene->previous_state)->last_move != state->last_move ? scene->blend : 1;

  meiro_sprite_glow (cr, centre, 0.62, noughts_mark_colour (side), 0.4);
  if (!meiro_sprite_begin (cr, centre, "mark %d %a", side, drawn))
    return;
  noughts_paint_mark (cr, (MeiroVector){ 0, 0 }, side, drawn, 1);
  meiro_sprite_end (cr);
}

static void
paint_winning_line (cairo_t *cr, const MeiroScene *scene)
{
  gboolean is_old = ((const NoughtsState *) scene->previous_state)->line
                    == ((const NoughtsState *) scene->session->state)->line;
  double drawn = is_old ? 1 : CLAMP (scene->stage_ticks / LINE_DRAWING_TICKS - 0.6, 0, 1);
  MeiroVector from = line_end (scene, FALSE);
  MeiroVector to = line_end (scene, TRUE);

  if (!meiro_sprite_begin_clipped (cr, "line %a %a %a %a %a", from.x, from.y, to.x, to.y, drawn))
    return;
  noughts_paint_line (cr, from, to, drawn);
  meiro_sprite_end (cr);
}

void
noughts_paint_scene (cairo_t *cr, const MeiroScene *scene)
{
  const NoughtsState *state = scene->session->state;

  if (state->last_move != NOUGHTS_NO_MOVE)
    paint_last_mark (cr, scene);
  if (scene->cursor != NULL)
    paint_cursor (cr, scene);
  paint_hints (cr, scene);
  if (state->line != NOUGHTS_NO_LINE)
    paint_winning_line (cr, scene);
}

static void
paint_text_mark (MeiroTextGrid *grid, MeiroVector centre, MeiroCell mark, gboolean is_small)
{
  static const char *const texts[] = { "()", "><", "##" };
  static const MeiroTextColour colours[] = { MEIRO_TEXT_COLOUR_YELLOW, MEIRO_TEXT_COLOUR_CYAN,
                                             MEIRO_TEXT_COLOUR_WHITE };

  if (is_small || mark == NOUGHTS_STONE)
    meiro_text_grid_put (grid, centre, texts[mark], colours[mark]);
  else if (mark == NOUGHTS_NOUGHT)
    meiro_text_grid_ellipse (grid, centre, (MeiroVector){ 0.29, 0.285 }, colours[mark]);
  else
    for (int way = -1; way <= 1; way += 2)
      meiro_text_grid_line (grid, (MeiroVector){ centre.x - 0.28 * way, centre.y - 0.28 },
                            (MeiroVector){ centre.x + 0.28 * way, centre.y + 0.28 }, colours[mark]);
}

static void
paint_text_extras (MeiroTextGrid *grid, const MeiroScene *scene)
{
  const NoughtsState *state = scene->session->state;

  for (int cell = 0; cell < (int) meiro_level_area (scene->session->level); cell++)
    if (hint_at (scene, cell) != NULL)
      meiro_text_grid_put (grid, centre_of (scene, cell), hint_at (scene, cell)->sign,
                           meiro_text_colour_near (hint_at (scene, cell)->colour));
  if (scene->cursor != NULL)
    meiro_text_grid_put (grid, meiro_draw_centre (*scene->cursor), "[  ]",
                         points_at_free_cell (scene) ? MEIRO_TEXT_COLOUR_GREEN : MEIRO_TEXT_COLOUR_RED);
  if (state->line == NOUGHTS_NO_LINE)
    return;

  MeiroVector from = line_end (scene, FALSE);
  MeiroVector to = line_end (scene, TRUE);
  int n_dots = meiro_text_grid_get_size (grid).x;

  for (int i = 0; i <= n_dots; i++)
    meiro_text_grid_put (
        grid, (MeiroVector){ from.x + (to.x - from.x) * i / n_dots, from.y + (to.y - from.y) * i / n_dots },
        "*", MEIRO_TEXT_COLOUR_RED);
}

static void
paint_text_grid_lines (MeiroTextGrid *grid, const MeiroLevel *board)
{
  int lines = meiro_text_grid_get_lines (grid);

  for (int y = 0; y < board->height * lines; y++)
    for (int x = 0; x < board->width * 2 * lines; x++)
      {
        gboolean is_across = y > 0 && y % lines == 0;
        gboolean is_down = x > 0 && x % (2 * lines) == 0;

        meiro_text_grid_put (grid, (MeiroVector){ (x + 0.5) / (2 * lines), (y + 0.5) / lines },
                             is_across ? (is_down ? "+" : "-") : (is_down ? "|" : " "),
                             MEIRO_TEXT_COLOUR_BLUE);
      }
}

void
noughts_paint_text (MeiroTextGrid *grid, const MeiroLevel *board, const MeiroScene *scene)
{
  const MeiroCell *cells =
      scene != NULL ? ((const NoughtsState *) scene->session->state)->cells : board->cells;
  gboolean is_small = meiro_text_grid_get_lines (grid) < 7;

  if (!is_small)
    paint_text_grid_lines (grid, board);
  for (gsize cell = 0; cell < meiro_level_area (board); cell++)
    if (cells[cell] != NOUGHTS_EMPTY)
      paint_text_mark (grid, meiro_draw_centre (meiro_level_point (board, cell)), cells[cell], is_small);
    else if (is_small)
      meiro_text_grid_put (grid, meiro_draw_centre (meiro_level_point (board, cell)), ".",
                           MEIRO_TEXT_COLOUR_BLUE);
  if (scene != NULL)
    paint_text_extras (grid, scene);
}
