#include "core/formats/trace/cell-looks.h"

#define LARGE_SPOT_RATIO 2.2
#define SPOT_TOLERANCE 110
#define PLAIN_GROUND_TOLERANCE 26
#define MIN_FIGURE_COVER 0.4
#define MAX_SHADED_SPOT 0.6
#define MIN_BOLD_COVER 0.7
#define MIN_BOLDNESS 45 /* Beyond that of nearly all the cells with lines. */
#define MIN_THING_SHARE 0.3
#define MIN_LINE_SHARE 0.15

static gboolean
find_spot_look (const MeiroSamples *samples, MeiroPoint cell, MeiroTracedCell *traced)
{
  MeiroCellSpot spot = meiro_samples_find_spot (samples, cell);
  int from_usual = meiro_colour_distance (spot.colour, samples->spot_colour);
  gboolean is_ink = meiro_samples_classify (samples, spot.colour) == MEIRO_SAMPLE_INK;

  if (spot.area == 0 || meiro_samples_classify (samples, spot.ground) == MEIRO_SAMPLE_OTHER
      || meiro_samples_classify (samples, spot.colour) == MEIRO_SAMPLE_GROUND)
    return FALSE;
  /* A lone piece of the drawing is round too. */
  if (is_ink && (from_usual > SPOT_TOLERANCE / 2 || samples->spot_area == 0))
    traced->look = MEIRO_SHOWS_LINES;
  else if (samples->spot_area == 0
               ? spot.area < 0.15
               : spot.area <= LARGE_SPOT_RATIO * samples->spot_area && from_usual <= SPOT_TOLERANCE)
    traced->look = MEIRO_SHOWS_SMALL_SPOT;
  else if (from_usual <= SPOT_TOLERANCE && samples->spot_area > 0
           && (spot.area < MAX_SHADED_SPOT || meiro_samples_is_plain (samples, cell, 0.25)))
    traced->look = MEIRO_SHOWS_LARGE_SPOT;
  else
    *traced = (MeiroTracedCell){ spot.area < MIN_FIGURE_COVER ? MEIRO_SHOWS_MARK : MEIRO_SHOWS_FIGURE,
                                 spot.colour, spot.area };
  return TRUE;
}

/* A thin line of its own colour, from one side of the cell to the other. */
static gboolean
has_bar (const MeiroSamples *samples, MeiroPoint cell)
{
  MeiroRect whole = meiro_samples_of_cell (samples, cell, 0);
  MeiroRect inner = meiro_samples_of_cell (samples, cell, 0.2);

  for (int is_upright = 0; is_upright <= 1; is_upright++)
    {
      int n_lines = 0;
      int n_clear = 0;

      for (int i = 0; i < inner.width; i++)
        {
          double share =
              meiro_samples_share (samples,
                                   is_upright ? (MeiroRect){ inner.x + i, whole.y, 1, whole.height }
                                              : (MeiroRect){ whole.x, inner.y + i, whole.width, 1 },
                                   MEIRO_SAMPLE_OTHER);

          n_lines += share >= 0.8;
          n_clear += share <= 0.2;
        }
      if (n_lines > 0 && 3 * n_clear >= inner.width && 2 * n_lines <= inner.width)
        return TRUE;
    }
  return FALSE;
}

static MeiroTracedCell
find_look (const MeiroSamples *samples, MeiroPoint cell)
{
  MeiroRect whole = meiro_samples_of_cell (samples, cell, 0);
  MeiroRect middle = meiro_samples_of_cell (samples, cell, 0.25);
  MeiroTracedCell traced = { MEIRO_SHOWS_BLANK, meiro_samples_mean (samples, middle, FALSE) };

  if (find_spot_look (samples, cell, &traced))
    return traced;

  double cover = meiro_samples_share (samples, whole, MEIRO_SAMPLE_OTHER);
  gboolean is_ground = meiro_colour_distance (traced.colour, samples->ground) <= PLAIN_GROUND_TOLERANCE;

  if (meiro_samples_is_plain (samples, cell, 0.2) && (is_ground || cover < 0.3 || cover > 0.9))
    traced.look = is_ground ? MEIRO_SHOWS_BLANK : MEIRO_SHOWS_FILL;
  else if (has_bar (samples, cell))
    traced.look = MEIRO_SHOWS_BAR;
  else if (meiro_samples_share (samples, middle, MEIRO_SAMPLE_OTHER) >= MIN_THING_SHARE)
    traced = (MeiroTracedCell){ cover < MIN_FIGURE_COVER ? MEIRO_SHOWS_MARK : MEIRO_SHOWS_FIGURE,
                                meiro_samples_mean (samples, whole, TRUE), cover };
  else if (meiro_samples_share (samples, middle, MEIRO_SAMPLE_INK) >= MIN_LINE_SHARE)
    traced.look = MEIRO_SHOWS_LINES;
  return traced;
}

static int
measure_boldness (const MeiroSamples *samples, MeiroPoint cell)
{
  return meiro_colour_distance (
      meiro_samples_mean (samples, meiro_samples_of_cell (samples, cell, 0.12), FALSE), samples->ground);
}

/* A figure may be in the colour of the lines, but it is far bolder than a cell that they cross. */
static void
find_bold_figures (const MeiroSamples *samples, MeiroTracedCell *cells)
{
  int n_cells = samples->columns * samples->rows;
  int counts[G_MAXUINT8 + 1] = { 0 };
  int n_drawn = 0;
  int usual = 0;

  for (int i = 0; i < n_cells; i++)
    if (cells[i].look == MEIRO_SHOWS_LINES || cells[i].look == MEIRO_SHOWS_FILL)
      {
        counts[measure_boldness (samples, (MeiroPoint){ i % samples->columns, i / samples->columns })]++;
        n_drawn++;
      }
  for (int n_below = 0; 10 * (n_below += counts[usual]) < 9 * n_drawn;)
    usual++;
  for (int i = 0; i < n_cells && n_drawn > 0; i++)
    {
      MeiroPoint cell = { i % samples->columns, i / samples->columns };
      MeiroRect whole = meiro_samples_of_cell (samples, cell, 0);
      double cover = 1 - meiro_samples_share (samples, whole, MEIRO_SAMPLE_GROUND);

      if (!meiro_look_is_spot (cells[i].look) && cover > MIN_BOLD_COVER
          && measure_boldness (samples, cell) > usual + MIN_BOLDNESS
          && !meiro_samples_is_plain (samples, cell, 0.2))
        cells[i] = (MeiroTracedCell){ MEIRO_SHOWS_FIGURE, meiro_samples_mean (samples, whole, TRUE), cover };
    }
}

/* A large figure reaches into the cells round it, and each of those is judged by its far side. */
static void
see_past_figure (const MeiroSamples *samples, MeiroTracedCell *cells, MeiroPoint cell)
{
  MeiroTracedCell *own = &cells[cell.y * samples->columns + cell.x];
  MeiroRect near = meiro_rect_intersect ((MeiroRect){ cell.x - 1, cell.y - 1, 3, 3 },
                                         (MeiroRect){ 0, 0, samples->columns, samples->rows });

  for (int y = near.y; y < near.y + near.height; y++)
    for (int x = near.x; x < near.x + near.width; x++)
      {
        const MeiroTracedCell *other = &cells[y * samples->columns + x];
        MeiroRect far = meiro_samples_of_cell (samples, cell, 0.3);

        if (other->look != MEIRO_SHOWS_FIGURE || other->cover < MAX (MIN_BOLD_COVER, own->cover + 0.2))
          continue;
        far.x += (cell.x - x) * samples->side / 5;
        far.y += (cell.y - y) * samples->side / 5;
        own->look = meiro_samples_share (samples, far, MEIRO_SAMPLE_INK) >= MIN_LINE_SHARE
                        ? MEIRO_SHOWS_LINES
                        : MEIRO_SHOWS_BLANK;
      }
}

/* A strip of a cell along one side, without the corners. */
static MeiroRect
strip_of (const MeiroSamples *samples, MeiroPoint cell, MeiroDirection side, double depth)
{
  MeiroRect whole = meiro_samples_of_cell (samples, cell, 0);
  MeiroRect strip = meiro_samples_of_cell (samples, cell, 0.2);
  int n_samples = MAX (1, (int) (depth * samples->side));

  if (meiro_direction_is_vertical (side))
    return (MeiroRect){ strip.x, side == MEIRO_UP ? whole.y : whole.y + whole.height - n_samples, strip.width,
                        n_samples };
  return (MeiroRect){ side == MEIRO_LEFT ? whole.x : whole.x + whole.width - n_samples, strip.y, n_samples,
                      strip.height };
}

/* A figure that stands between two cells fills the near half of each, and the lesser is no wall. */
static void
clear_other_half (const MeiroSamples *samples, MeiroTracedCell *cells, MeiroPoint figure)
{
  for (MeiroDirection way = MEIRO_LEFT; way <= MEIRO_RIGHT; way += 2)
    {
      MeiroPoint cell = meiro_point_move (figure, way, 1);
      MeiroTracedCell *half = &cells[cell.y * samples->columns + CLAMP (cell.x, 0, samples->columns - 1)];

      if ((half->look == MEIRO_SHOWS_LINES || half->look == MEIRO_SHOWS_BAR)
          && meiro_samples_share (samples, strip_of (samples, cell, meiro_direction_opposite (way), 0.25),
                                  MEIRO_SAMPLE_GROUND)
                 < 0.15
          && meiro_samples_share (samples, strip_of (samples, cell, way, 0.2), MEIRO_SAMPLE_GROUND) > 0.45)
        half->look = MEIRO_SHOWS_BLANK;
    }
}

MeiroTracedCell *
meiro_cell_looks_find (const MeiroSamples *samples)
{
  int n_cells = samples->columns * samples->rows;
  MeiroTracedCell *cells = g_new0 (MeiroTracedCell, n_cells);

  for (int i = 0; i < n_cells; i++)
    cells[i] = find_look (samples, (MeiroPoint){ i % samples->columns, i / samples->columns });
  find_bold_figures (samples, cells);
  for (int i = 0; i < n_cells; i++)
    if (meiro_look_is_thing (cells[i].look))
      see_past_figure (samples, cells, (MeiroPoint){ i % samples->columns, i / samples->columns });
  for (int i = 0; i < n_cells; i++)
    if (cells[i].look == MEIRO_SHOWS_FIGURE)
      clear_other_half (samples, cells, (MeiroPoint){ i % samples->columns, i / samples->columns });
  return cells;
}
