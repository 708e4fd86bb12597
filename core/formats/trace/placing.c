#include "core/formats/trace/placing.h"

#include "core/formats/trace/lattice.h"
#include "core/formats/trace/regions.h"

#include <math.h>

#define MIN_PLAIN_FIT 0.72
#define MIN_OUTLINE_FIT 0.3
#define MIN_OUTLINE_SCORE 0.15
#define MAX_HARMONIC 4
#define MAX_OUTLINE_CELLS 10000
#define COLOUR_TOLERANCE 28
#define FILL_TOLERANCE 14
#define USUAL_ROWS 21

static MeiroRect
bounds_of (MeiroPlacement placement)
{
  return (MeiroRect){ 0, 0, placement.columns, placement.rows };
}

static MeiroRect
pixels_of (const GdkPixbuf *photo)
{
  return (MeiroRect){ 0, 0, gdk_pixbuf_get_width (photo), gdk_pixbuf_get_height (photo) };
}

static gboolean
is_level_sized (MeiroPlacement placement)
{
  return meiro_level_check_size (placement.columns, placement.rows, NULL);
}

/* The area may reach beyond the placement. */
static MeiroPlacement
crop (MeiroPlacement placement, MeiroRect cells)
{
  double across = placement.width / placement.columns;
  double down = placement.height / placement.rows;

  return (MeiroPlacement){ placement.x + cells.x * across,
                           placement.y + cells.y * down,
                           cells.width * across,
                           cells.height * down,
                           cells.width,
                           cells.height };
}

static MeiroRect
cells_within (MeiroPlacement whole, MeiroPlacement part)
{
  return (MeiroRect){ (int) lround ((part.x - whole.x) * whole.columns / whole.width),
                      (int) lround ((part.y - whole.y) * whole.rows / whole.height), part.columns,
                      part.rows };
}

/* Whether the cells fill the picture with nothing to spare. */
static gboolean
is_exact (const GdkPixbuf *photo, MeiroPlacement placement)
{
  double slack = fmax (1, 0.06 * placement.height / placement.rows);

  return fmax (fabs (placement.x), fabs (placement.y)) <= slack
         && fabs (placement.x + placement.width - gdk_pixbuf_get_width (photo)) <= slack
         && fabs (placement.y + placement.height - gdk_pixbuf_get_height (photo)) <= slack;
}

/* The cells that the picture holds at least two thirds of. */
static MeiroPlacement
cover (const GdkPixbuf *photo, const MeiroLattice *lattice)
{
  return meiro_lattice_place (lattice,
                              meiro_rect_grow (pixels_of (photo), (int) (-0.4 * lattice->down.pitch)));
}

/* The row or column of cells along one side of an area, `distance` beyond it. */
static MeiroRect
side_of (MeiroRect area, MeiroDirection way, int distance)
{
  MeiroRect side =
      meiro_direction_is_vertical (way)
          ? (MeiroRect){ area.x, way == MEIRO_UP ? area.y : area.y + area.height - 1, area.width, 1 }
          : (MeiroRect){ way == MEIRO_LEFT ? area.x : area.x + area.width - 1, area.y, 1, area.height };
  MeiroPoint moved = meiro_point_move ((MeiroPoint){ side.x, side.y }, way, distance);

  return (MeiroRect){ moved.x, moved.y, side.width, side.height };
}

typedef struct
{
  int n_inked;  /* Cells with ink well inside them. */
  int n_ends;   /* Of those, the line's first and last. */
  int n_solid;  /* Cells that are all one ink. */
  int n_parted; /* Open cells just before the line that a line parts from it. */
} LineCounts;

static LineCounts
count_line (const MeiroSamples *samples, MeiroRect line, MeiroDirection outward)
{
  LineCounts counts = { 0 };

  for (int y = line.y; y < line.y + line.height; y++)
    for (int x = line.x; x < line.x + line.width; x++)
      {
        MeiroPoint inner = meiro_point_move ((MeiroPoint){ x, y }, outward, -1);
        MeiroRect middle = meiro_samples_of_cell (samples, (MeiroPoint){ x, y }, 0.25);
        MeiroRect whole = meiro_samples_of_cell (samples, (MeiroPoint){ x, y }, 0);
        MeiroRect band = meiro_direction_is_vertical (outward)
                             ? (MeiroRect){ whole.x, middle.y, whole.width, middle.height }
                             : (MeiroRect){ middle.x, whole.y, middle.width, whole.height };
        double share = meiro_samples_share (samples, band, MEIRO_SAMPLE_INK);
        MeiroCellSpot spot = meiro_samples_find_spot (samples, inner);
        gboolean is_plain = meiro_samples_is_plain (samples, (MeiroPoint){ x, y }, 0.2);
        gboolean is_fill =
            meiro_colour_distance (meiro_samples_mean (samples, middle, FALSE), samples->main_ink)
            < FILL_TOLERANCE;
        gboolean is_inked = share > 0.08 && meiro_samples_share (samples, band, MEIRO_SAMPLE_OTHER) < 0.2
                            && (is_fill || !is_plain || share < 0.9);

        counts.n_inked += is_inked;
        counts.n_ends +=
            is_inked && (x + y == line.x + line.y || x + y == line.x + line.y + line.width + line.height - 2);
        counts.n_solid += share > 0.9 && is_plain;
        counts.n_parted += spot.area > 0
                           && meiro_colour_distance (spot.colour, samples->spot_colour) < 2 * COLOUR_TOLERANCE
                           && meiro_samples_is_parted (samples, inner, outward, 0.28);
      }
  return counts;
}

/* The level reaches out from its spots as far as the drawing does. A solid line is its outer wall, and more
 * of those are a margin, unless the cells fill the picture exactly. */
static MeiroRect
grow_to_drawing (const MeiroSamples *samples, MeiroRect area, gboolean fills_picture)
{
  MeiroRect whole = { 0, 0, samples->columns, samples->rows };
  gboolean is_closed[MEIRO_N_DIRECTIONS] = { 0 };

  for (gboolean has_grown = TRUE; has_grown;)
    {
      has_grown = FALSE;
      for (MeiroDirection way = 0; way < MEIRO_N_DIRECTIONS; way++)
        {
          MeiroRect line = side_of (area, way, 1);

          if (is_closed[way] || meiro_rect_is_empty (meiro_rect_intersect (line, whole)))
            continue;

          LineCounts counts = count_line (samples, line, way);
          int length = line.width * line.height;

          if (counts.n_inked <= MAX (2, length / 10) && counts.n_ends < 2
              && counts.n_parted <= MAX (2, length / 4))
            continue;
          is_closed[way] = counts.n_solid >= length - MIN (2, length / 8) && !fills_picture;
          area = meiro_rect_union (area, line);
          has_grown = TRUE;
        }
    }
  return area;
}

static gboolean
place_by_spots (const GdkPixbuf *photo, const MeiroSurvey *survey, MeiroPlacement *placement)
{
  MeiroPlacement whole = cover (photo, &survey->by_spots);
  MeiroRect spotted = meiro_rect_intersect (
      bounds_of (whole), cells_within (whole, meiro_lattice_place (&survey->by_spots, survey->spotted)));

  if (MAX (whole.columns, whole.rows) > 2 * MEIRO_MAX_SIDE || meiro_rect_is_empty (spotted))
    return FALSE;

  g_autoptr (MeiroSamples) samples = meiro_samples_new (
      photo, whole, meiro_rect_intersect (bounds_of (whole), meiro_rect_grow (spotted, 1)));

  *placement = crop (whole, grow_to_drawing (samples, spotted, is_exact (photo, whole)));
  return samples->spot_area > 0 && is_level_sized (*placement);
}

/* Whether the colour at the picture's corner is the ink, and so is the outer wall as well as any margin. */
static gboolean
is_walled_by_margin (const GdkPixbuf *photo, const MeiroSamples *samples)
{
  MeiroPixels pixels = meiro_photo_get_pixels (photo);
  guint32 margin = meiro_pixels_get (&pixels, 0, 0);
  int n_alike = 0;
  int n_on_edge = 0;

  for (int y = 0; y < samples->rows; y++)
    for (int x = 0; x < samples->columns; x++)
      {
        guint32 colour =
            meiro_samples_mean (samples, meiro_samples_of_cell (samples, (MeiroPoint){ x, y }, 0.25), FALSE);
        gboolean is_alike = meiro_colour_distance (colour, margin) < COLOUR_TOLERANCE;

        n_alike += is_alike;
        n_on_edge += is_alike && (x == 0 || y == 0 || x == samples->columns - 1 || y == samples->rows - 1);
      }

  /* An edge of one other colour all round is the outer wall itself. */
  return 8 * n_alike > samples->columns * samples->rows && 8 * n_on_edge > samples->columns + samples->rows;
}

/* Returns the share of the cells that are plain. */
static double
place_by_plain_cells (const GdkPixbuf *photo, const MeiroSurvey *survey, MeiroPlacement *placement)
{
  MeiroPlacement whole = cover (photo, &survey->by_edges);

  *placement = meiro_lattice_place (&survey->by_edges, survey->drawn);
  if (!is_level_sized (*placement))
    return 0;

  g_autoptr (MeiroSamples) samples = meiro_samples_new (photo, *placement, bounds_of (*placement));

  if (is_walled_by_margin (photo, samples))
    *placement =
        is_exact (photo, whole)
            ? whole
            : crop (whole, meiro_rect_intersect (bounds_of (whole),
                                                 meiro_rect_grow (cells_within (whole, *placement), 1)));
  return is_level_sized (*placement) ? meiro_samples_share_plain (samples) : 0;
}

static MeiroRegionCounts
count_regions (const GdkPixbuf *photo, MeiroPlacement placement)
{
  g_autoptr (MeiroSamples) samples = meiro_samples_new (photo, placement, bounds_of (placement));
  g_autofree MeiroTracedCell *cells = meiro_cell_looks_find (samples);

  return meiro_regions_mark (samples, cells);
}

/* The share of the cells that make ways one cell wide. */
static double
rate_placement (const GdkPixbuf *photo, MeiroPlacement placement)
{
  MeiroRegionCounts counts = count_regions (photo, placement);

  return (counts.n_open - 2.0 * counts.n_blocks - 2.0 * counts.n_parted)
         / (placement.columns * placement.rows);
}

/* Outlines lie inside their cells, so they may fit a half, third or quarter of the pitch better than the
 * pitch. Each lattice that this allows is tried. */
static gboolean
place_by_outlines (const GdkPixbuf *photo, const MeiroSurvey *survey, MeiroPlacement *placement)
{
  double best = MIN_OUTLINE_SCORE;

  for (int harmonic = 1; harmonic <= MAX_HARMONIC; harmonic++)
    for (int phase = 0; phase < 2 * harmonic; phase++)
      {
        MeiroLattice lattice = survey->by_edges;
        MeiroAxis *axes[] = { &lattice.across, &lattice.down };
        int starts[] = { survey->drawn.x, survey->drawn.y };

        /* The drawing begins as far into its first cell across as down. */
        for (int i = 0; i < 2; i++)
          *axes[i] = (MeiroAxis){ harmonic * axes[i]->pitch,
                                  starts[i] + remainder (axes[i]->origin - starts[i], axes[i]->pitch)
                                      - phase * axes[i]->pitch / 2 };

        MeiroPlacement trial = meiro_lattice_place (&lattice, survey->drawn);

        if (!is_level_sized (trial) || trial.columns * trial.rows > MAX_OUTLINE_CELLS
            || MIN (trial.columns, trial.rows) < 7
            || fabs (trial.x + trial.width / 2 - survey->drawn.x - survey->drawn.width / 2.0)
                   > lattice.across.pitch / 8)
          continue;

        double score = rate_placement (photo, trial);

        if (score > best)
          {
            best = score;
            *placement = trial;
          }
      }
  return best > MIN_OUTLINE_SCORE;
}

/* In a maze that is drawn with a pen, walls lie between the cells. They get cells of their own. */
static gboolean
give_lines_cells (const GdkPixbuf *photo, MeiroPlacement inside, MeiroPlacement *placement)
{
  MeiroRegionCounts counts = count_regions (photo, inside);
  MeiroPlacement halved = { inside.x - inside.width / inside.columns / 4,
                            inside.y - inside.height / inside.rows / 4,
                            inside.width * (1 + 0.5 / inside.columns),
                            inside.height * (1 + 0.5 / inside.rows),
                            2 * inside.columns + 1,
                            2 * inside.rows + 1 };

  if (counts.n_open < 0.85 * inside.columns * inside.rows || 4 * counts.n_parted < counts.n_open
      || !is_level_sized (halved))
    return FALSE;
  *placement = halved;
  return TRUE;
}

static gboolean
find_placement (const GdkPixbuf *photo, const MeiroSurvey *survey, MeiroPlacement *placement)
{
  const MeiroLattice *lattice = &survey->by_edges;
  double plain_share = lattice->fit >= MIN_PLAIN_FIT ? place_by_plain_cells (photo, survey, placement) : 0;
  gboolean is_found = plain_share >= 0.9;

  /* Pillars in every second cell look like spots, and faint or square spots like plain cells. */
  if (survey->by_spots.fit > 0
      && (!is_found || fabs (survey->by_spots.down.pitch / lattice->down.pitch - 2) > 0.5
          || survey->spot_side < 0.85 * lattice->down.pitch))
    {
      MeiroPlacement spotted;

      if (place_by_spots (photo, survey, &spotted))
        {
          *placement = spotted;
          lattice = &survey->by_spots;
          is_found = TRUE;
        }
    }

  MeiroPlacement inside = is_found ? meiro_lattice_place (lattice, survey->drawn) : (MeiroPlacement){ 0 };

  if (is_level_sized (inside) && give_lines_cells (photo, inside, placement))
    return TRUE;
  if (is_found && (lattice == &survey->by_spots || plain_share >= 0.995))
    return TRUE;
  return (lattice->fit >= MIN_OUTLINE_FIT && place_by_outlines (photo, survey, placement)) || is_found;
}

static double
measure_stretch (MeiroPlacement placement)
{
  return fabs (log (placement.width * placement.rows / (placement.height * placement.columns)));
}

/* A few more cells than were found are blank ones round them. Otherwise the cells are laid over whichever
 * area makes them most nearly square. */
static MeiroPlacement
place_given (const GdkPixbuf *photo, const MeiroSurvey *survey, const MeiroPlacement *found,
             MeiroPoint n_cells)
{
  MeiroRect all = pixels_of (photo);
  MeiroPlacement best = { 0, 0, all.width, all.height, n_cells.x, n_cells.y };
  MeiroPlacement drawn = { survey->drawn.x,      survey->drawn.y, survey->drawn.width,
                           survey->drawn.height, n_cells.x,       n_cells.y };

  if (found != NULL)
    {
      MeiroPoint more = { n_cells.x - found->columns, n_cells.y - found->rows };
      MeiroPlacement grown = crop (*found, (MeiroRect){ -more.x / 2, -more.y / 2, n_cells.x, n_cells.y });

      if (fabs (grown.width - all.width) < 2 && fabs (grown.height - all.height) < 2)
        return best;
      if (5 * ABS (more.x) <= found->columns && 5 * ABS (more.y) <= found->rows)
        return grown;
      drawn = (MeiroPlacement){ found->x, found->y, found->width, found->height, n_cells.x, n_cells.y };
    }

  gboolean divides_all =
      all.width % n_cells.x == 0 && all.height % n_cells.y == 0 && measure_stretch (best) == 0;

  return divides_all || drawn.width < n_cells.x || drawn.height < n_cells.y
                 || measure_stretch (best) + 0.02 < measure_stretch (drawn)
             ? best
             : drawn;
}

gboolean
meiro_placing_find (const GdkPixbuf *photo, MeiroPoint n_cells, MeiroPlacement *placement)
{
  MeiroSurvey survey = meiro_lattice_survey (photo);
  MeiroPlacement found = { 0 };
  gboolean is_found = find_placement (photo, &survey, &found);
  int columns = USUAL_ROWS * gdk_pixbuf_get_width (photo) / gdk_pixbuf_get_height (photo);

  *placement = n_cells.x > 0 ? place_given (photo, &survey, is_found ? &found : NULL, n_cells)
               : is_found
                   ? found
                   : meiro_photo_fit (
                       photo, (MeiroPoint){ CLAMP (columns, MEIRO_MIN_SIDE, MEIRO_MAX_SIDE), USUAL_ROWS });
  return is_found || n_cells.x > 0;
}
