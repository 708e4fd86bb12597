/* Names that leave no doubt come first, then the walls, and then the other keys by where they lie. */
#include "core/games/maze/formats/guess/legend-guess.h"

#include "core/games/maze/formats/guess/conventions.h"
#include "core/games/maze/formats/line-map.h"

#define MAX_ACTORS 16
#define LINE_MAP_LEAST_SIDE 48

static int
representative_at (const MeiroSourceGrid *grid, guint layer, int place)
{
  return meiro_source_grid_key (grid, ((const guint16 *) grid->layers->pdata[layer])[place])->representative;
}

/* The layer with the most different keys draws the maze. */
static void
begin (MazeGuess *guess, const MeiroSourceGrid *grid)
{
  int most = -1;

  guess->grid = grid;
  guess->bounds = (MeiroRect){ 0, 0, grid->width, grid->height };
  for (guint key = 0; key < grid->keys->len; key++)
    guess->cells[key] = guess->customs[key] = MEIRO_UNKNOWN;
  for (guint layer = 0; layer < grid->layers->len; layer++)
    {
      gboolean seen[MEIRO_MAX_KEYS] = { 0 };
      int variety = 0;

      for (int place = 0; place < maze_guess_area (guess); place++)
        {
          variety += !seen[representative_at (grid, layer, place)];
          seen[representative_at (grid, layer, place)] = TRUE;
        }
      for (int place = 0; place < maze_guess_area (guess) && variety > most; place++)
        guess->places[place] = representative_at (grid, layer, place);
      most = MAX (most, variety);
    }
}

/* Unnamed keys of the other layers are decoration, and so are all of them where the walls have a name. */
static void
skip_decoration (MazeGuess *guess)
{
  gboolean has_walls = maze_guess_find (guess, MAZE_WALL) >= 0;
  gboolean is_used[MEIRO_MAX_KEYS] = { 0 };

  for (int place = 0; place < maze_guess_area (guess); place++)
    is_used[guess->places[place]] = TRUE;
  maze_guess_for_each_key (guess, key)
    if (guess->cells[key] == MEIRO_UNKNOWN && (!is_used[key] || has_walls))
      guess->cells[key] = MEIRO_SKIP;
}

/* Transparent pixels are void if they lie at a corner, and two other colours can be walls and corridors. */
static void
find_void (MazeGuess *guess)
{
  const MeiroSourceGrid *grid = guess->grid;
  int n_common = 0;

  maze_guess_for_each_key (guess, key)
    n_common += maze_guess_count (guess, key) > MAX_ACTORS
                && maze_guess_key (guess, key)->colour != MEIRO_TRANSPARENT;
  if (grid->kind == MEIRO_KEYS_COLOURS && n_common >= 2
      && maze_guess_key (guess, guess->places[0])->colour == MEIRO_TRANSPARENT)
    guess->cells[guess->places[0]] = MAZE_VOID;
}

static MeiroLegend *
guess_legend (const MeiroSourceGrid *grid, gboolean as_lines)
{
  g_autofree MazeGuess *guess = g_new0 (MazeGuess, 1);
  g_autofree guint16 *places = g_new0 (guint16, meiro_source_grid_area (grid));
  MeiroLegend *legend = meiro_legend_new ();

  as_lines |= MAX (grid->width, grid->height) > MEIRO_MAX_SIDE;
  guess->places = places;
  begin (guess, grid);
  maze_conventions_apply (guess);
  if (grid->layers->len > 1)
    skip_decoration (guess);
  if (as_lines)
    maze_guess_lines (guess);
  else
    {
      find_void (guess);
      maze_guess_walls (guess);
    }
  maze_guess_roles (guess, as_lines);

  maze_guess_for_each_key (guess, key)
    {
      const MeiroKey *source = maze_guess_key (guess, key);
      int cell = guess->cells[key];
      /* A cell that every layer skips is floor anyway, and skipping hides no food in a lower layer. */
      gboolean might_hide = grid->layers->len > 1 && cell == MAZE_FLOOR && source->cell == MEIRO_UNKNOWN;

      meiro_legend_add (legend, source->label,
                        might_hide || cell < 0 ? MEIRO_SKIP_NAME : maze_level_type.cells[cell].name);
      if (guess->is_unsure[key])
        meiro_legend_doubt (legend);
    }
  return legend;
}

/* A screenshot also has thin lines on a background, but its dots stand apart from them. */
static gboolean
is_line_map (const MeiroSourceGrid *grid)
{
  if (grid->kind != MEIRO_KEYS_COLOURS || grid->photo != NULL || grid->representatives->len < 3
      || grid->is_lossy || MIN (grid->width, grid->height) < LINE_MAP_LEAST_SIDE
      || meiro_source_grid_representative (grid, 0)->group_count
             <= 0.8 * (double) meiro_source_grid_area (grid))
    return FALSE;

  int background = meiro_source_grid_representative (grid, 0)->representative;
  int line = meiro_source_grid_representative (grid, 1)->representative;
  int n_marks = 0;
  int n_on_lines = 0;
  int n_thick = 0;

  for (int place = grid->width + 1; place < grid->width * (grid->height - 1) - 1; place++)
    {
      int key = representative_at (grid, 0, place);

      if (key == background)
        continue;

      gboolean has_left = representative_at (grid, 0, place - 1) != background;
      gboolean has_above = representative_at (grid, 0, place - grid->width) != background;

      n_thick += has_left && has_above && representative_at (grid, 0, place - grid->width - 1) != background;
      n_marks += key != line;
      n_on_lines += key != line
                    && (representative_at (grid, 0, place - 1) == line
                        || representative_at (grid, 0, place - grid->width) == line);
    }
  return 4 * n_on_lines >= n_marks
         && 20 * n_thick < grid->width * grid->height - meiro_source_grid_key (grid, background)->group_count;
}

const MeiroLegendGuesser maze_guesser = { guess_legend, is_line_map, maze_line_map_reduce };
