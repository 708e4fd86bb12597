#include "core/formats/trace/samples.h"

#include "core/formats/legend/source-grid.h"

#include <math.h>

#define MIN_SIDE 8
#define MAX_SIDE 16
#define N_BINS (1 << 15)
#define N_COARSE_BINS (1 << 12)
#define MAX_INKS 48
#define GROUND_TOLERANCE 26
#define DIM 70 /* A colour this near the ground is a glow or a shadow, unless it is an ink. */
#define PLAIN_TOLERANCE 30
#define MIN_SPOT_CONTRAST 40
#define MAX_SMALL_SPOT 0.3
#define MIN_INK_SHARE 0.05 /* Of the cells. */

static int
channel_of (guint32 colour, int channel)
{
  return (int) (colour >> 8 * channel & 0xFF);
}

static int
bin_of (guint32 colour, int bits)
{
  int bin = 0;

  for (int channel = 2; channel >= 0; channel--)
    bin = bin << bits | channel_of (colour, channel) >> (8 - bits);
  return bin;
}

static guint32
colour_of_bin (int bin, int bits)
{
  guint32 colour = 0;

  for (int channel = 0; channel < 3; channel++)
    colour |= (guint32) (2 * (bin >> bits * channel & ((1 << bits) - 1)) + 1) << (7 - bits) << 8 * channel;
  return colour;
}

MeiroRect
meiro_samples_of_cell (const MeiroSamples *samples, MeiroPoint cell, double inset)
{
  int side = samples->side;

  return meiro_rect_grow ((MeiroRect){ cell.x * side, cell.y * side, side, side },
                          (int) -lround (inset * side));
}

MeiroSampleClass
meiro_samples_classify (const MeiroSamples *samples, guint32 colour)
{
  return samples->classes[bin_of (colour, 5)];
}

double
meiro_samples_share (const MeiroSamples *samples, MeiroRect area, MeiroSampleClass class)
{
  int count = 0;

  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      count += meiro_samples_classify (samples, meiro_pixels_get (&samples->pixels, x, y)) == class;
  return (double) count / (area.width * area.height);
}

static int
measure_vividness (guint32 colour)
{
  return meiro_colour_distance (colour, colour >> 8 | (colour & 0xFF) << 16);
}

guint32
meiro_samples_mean (const MeiroSamples *samples, MeiroRect area, gboolean vivid)
{
  double sums[3] = { 0 };
  double total = 1e-9;
  guint32 mean = 0;

  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      {
        guint32 colour = meiro_pixels_get (&samples->pixels, x, y);
        double weight = vivid ? pow (1 + measure_vividness (colour), 3) : 1;

        total += weight;
        for (int channel = 0; channel < 3; channel++)
          sums[channel] += weight * channel_of (colour, channel);
      }
  for (int channel = 0; channel < 3; channel++)
    mean |= (guint32) lround (sums[channel] / total) << 8 * channel;
  return mean;
}

gboolean
meiro_samples_is_plain (const MeiroSamples *samples, MeiroPoint cell, double inset)
{
  MeiroRect area = meiro_samples_of_cell (samples, cell, inset);
  guint32 mean = meiro_samples_mean (samples, area, FALSE);

  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      if (meiro_colour_distance (meiro_pixels_get (&samples->pixels, x, y), mean) > PLAIN_TOLERANCE)
        return FALSE;
  return TRUE;
}

double
meiro_samples_share_plain (const MeiroSamples *samples)
{
  int n_plain = 0;

  for (int y = 0; y < samples->rows; y++)
    for (int x = 0; x < samples->columns; x++)
      n_plain += meiro_samples_is_plain (samples, (MeiroPoint){ x, y }, 0.2);
  return (double) n_plain / (samples->columns * samples->rows);
}

/* Of four samples toward the corners, the one that is most like the others. */
static guint32
find_ground (const MeiroSamples *samples, MeiroPoint cell, double inset)
{
  MeiroRect area = meiro_samples_of_cell (samples, cell, inset);
  guint32 corners[4];
  guint32 ground = 0;
  int least = G_MAXINT;

  for (int i = 0; i < 4; i++)
    corners[i] = meiro_pixels_get (&samples->pixels, area.x + i % 2 * (area.width - 1),
                                   area.y + i / 2 * (area.height - 1));
  for (int i = 0; i < 4; i++)
    {
      int distance = 0;

      for (int j = 0; j < 4; j++)
        distance += meiro_colour_distance (corners[i], corners[j]);
      ground = distance < least ? corners[i] : ground;
      least = MIN (least, distance);
    }
  return ground;
}

/* Marks the samples of a cell that are joined to its middle, and are more like the spot than the ground. What
 * lies on the cell's edge may belong to the next one. */
static void
mark_spot (const MeiroSamples *samples, MeiroRect area, MeiroCellSpot spot, MeiroPoint at,
           guint8 marks[][MAX_SIDE])
{
  if (MIN (at.x, at.y) < 1 || MAX (at.x, at.y) > samples->side - 2 || marks[at.y][at.x])
    return;

  guint32 colour = meiro_pixels_get (&samples->pixels, area.x + at.x, area.y + at.y);

  marks[at.y][at.x] =
      meiro_colour_distance (colour, spot.colour) < meiro_colour_distance (colour, spot.ground);
  for (MeiroDirection way = 0; way < MEIRO_N_DIRECTIONS && marks[at.y][at.x]; way++)
    mark_spot (samples, area, spot, meiro_point_move (at, way, 1), marks);
}

/* A spot must be round and keep out of the cell's corners, and a small one must have ground nearly all round
 * it. */
MeiroCellSpot
meiro_samples_find_spot (const MeiroSamples *samples, MeiroPoint cell)
{
  int side = samples->side;
  MeiroRect area = meiro_samples_of_cell (samples, cell, 0);
  MeiroCellSpot spot = { 0, meiro_samples_mean (samples, meiro_rect_grow (area, 1 - side / 2), FALSE),
                         find_ground (samples, cell, 0.1) };
  int contrast = meiro_colour_distance (spot.colour, spot.ground);
  guint8 marks[MAX_SIDE][MAX_SIDE] = { 0 };
  double moments[2] = { 0.2, 0.2 };
  int count = 0;
  int n_far = 0;
  int n_in_ring = 0;
  int n_unlike_ground = 0;

  if (contrast < MIN_SPOT_CONTRAST)
    return spot;
  for (int i = 0; i < 4; i++)
    mark_spot (samples, area, spot, (MeiroPoint){ side / 2 - i % 2, side / 2 - i / 2 }, marks);
  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++)
      {
        double dx = x - (side - 1) / 2.0;
        double dy = y - (side - 1) / 2.0;
        gboolean is_in_ring = fabs (hypot (dx, dy) / side - 0.46) < 0.06;
        guint32 colour = meiro_pixels_get (&samples->pixels, area.x + x, area.y + y);

        n_in_ring += is_in_ring;
        n_unlike_ground +=
            is_in_ring && !marks[y][x] && 3 * meiro_colour_distance (colour, spot.ground) > contrast;
        n_far += marks[y][x] && hypot (dx, dy) > 0.52 * side;
        moments[0] += marks[y][x] * dx * dx;
        moments[1] += marks[y][x] * dy * dy;
        count += marks[y][x];
      }

  /* A disc has the least moment for its area, and that is the area squared over two pi. */
  gboolean is_round = moments[0] + moments[1] < 1.45 * count * count / (2 * G_PI) + 3
                      && fmax (moments[0], moments[1]) < 2.2 * fmin (moments[0], moments[1]) + 3;

  spot.area = is_round && n_far <= 1 && (4 * n_unlike_ground <= n_in_ring || 5 * count > side * side)
                  ? (double) count / (side * side)
                  : 0;
  return spot;
}

gboolean
meiro_samples_is_parted (const MeiroSamples *samples, MeiroPoint cell, MeiroDirection way, double width)
{
  MeiroRect middle = meiro_samples_of_cell (samples, cell, (1 - width) / 2);
  MeiroRect across = meiro_direction_is_vertical (way)
                         ? (MeiroRect){ middle.x, middle.y + middle.height / 2, middle.width, 1 }
                         : (MeiroRect){ middle.x + middle.width / 2, middle.y, 1, middle.height };

  /* It starts and ends clear of any spots. */
  for (int step = samples->side / 5; step <= samples->side - samples->side / 5; step++)
    {
      MeiroPoint at = meiro_point_move ((MeiroPoint){ across.x, across.y }, way, step);

      if (meiro_samples_share (samples, (MeiroRect){ at.x, at.y, across.width, across.height },
                               MEIRO_SAMPLE_INK)
          > 0.9)
        return TRUE;
    }
  return FALSE;
}

static int
compare_areas (gconstpointer a, gconstpointer b)
{
  return (int) lround (1000 * (((const MeiroCellSpot *) a)->area - ((const MeiroCellSpot *) b)->area));
}

/* Of the samples of about one colour. */
typedef struct
{
  int n_cells, last_cell;
  gint64 n_samples, sums[3];
} Tally;

static guint32
mean_of (const Tally *tally)
{
  guint32 mean = 0;

  for (int channel = 0; channel < 3; channel++)
    mean |= (guint32) (tally->sums[channel] / MAX (tally->n_samples, 1)) << 8 * channel;
  return mean;
}

static void
add_to (Tally *tally, guint32 colour, int cell)
{
  tally->n_cells += tally->last_cell <= cell;
  tally->last_cell = cell + 1;
  tally->n_samples++;
  for (int channel = 0; channel < 3; channel++)
    tally->sums[channel] += channel_of (colour, channel);
}

static int
compare_tallies (const void *a, const void *b)
{
  return (int) CLAMP (((const Tally *) b)->n_samples - ((const Tally *) a)->n_samples, -1, 1);
}

/* The mean of the colours in the commonest coarse bin. */
static guint32
find_commonest (const guint32 *colours, gsize n_colours)
{
  g_autofree Tally *tallies = g_new0 (Tally, N_COARSE_BINS);

  for (gsize i = 0; i < n_colours; i++)
    add_to (&tallies[bin_of (colours[i], 4)], colours[i], 0);
  qsort (tallies, N_COARSE_BINS, sizeof *tallies, compare_tallies);
  return mean_of (tallies);
}

static guint32
find_median (const guint32 *colours, guint n_colours)
{
  guint32 median = 0;

  for (int channel = 0; channel < 3 && n_colours > 0; channel++)
    {
      guint counts[G_MAXUINT8 + 1] = { 0 };
      guint value = 0;

      for (guint i = 0; i < n_colours; i++)
        counts[channel_of (colours[i], channel)]++;
      for (guint n_below = 0; 2 * (n_below += counts[value]) < n_colours;)
        value++;
      median |= value << 8 * channel;
    }
  return median;
}

static MeiroPoint
nth_cell (MeiroRect cells, int index)
{
  return (MeiroPoint){ cells.x + index % cells.width, cells.y + index / cells.width };
}

/* With no spots to go by, it is the colour at the corner if many cells have that, and else the commonest. */
static guint32
choose_ground (const MeiroSamples *samples, const guint32 *colours, int n_colours)
{
  guint32 corner = meiro_pixels_get (&samples->pixels, 0, 0);
  int count = 0;

  for (int i = 0; i < n_colours; i++)
    count += meiro_colour_distance (colours[i], corner) < GROUND_TOLERANCE / 2;
  return 6 * count > n_colours ? corner : find_commonest (colours, n_colours);
}

/* Returns how many cells have a spot. */
static int
learn_ground (MeiroSamples *samples, MeiroRect known, gboolean *has_spot)
{
  int n_cells = known.width * known.height;
  g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (MeiroCellSpot));
  g_autofree guint32 *colours = g_new (guint32, n_cells);

  for (int i = 0; i < n_cells; i++)
    {
      MeiroCellSpot spot = meiro_samples_find_spot (samples, nth_cell (known, i));

      has_spot[i] = spot.area > 0 && spot.area <= MAX_SMALL_SPOT;
      /* Further in, less of the next cell shows. */
      if (has_spot[i] && spot.area < MAX_SMALL_SPOT / 2)
        spot.ground = find_ground (samples, nth_cell (known, i), 0.2);
      colours[i] = spot.ground;
      if (has_spot[i])
        g_array_append_val (spots, spot);
    }

  gboolean is_spotted = (int) spots->len >= MAX (4, n_cells / 100);

  g_array_sort (spots, compare_areas);
  for (guint i = 0; is_spotted && i < spots->len; i++)
    colours[i] = g_array_index (spots, MeiroCellSpot, i).ground;
  samples->ground =
      is_spotted ? find_commonest (colours, spots->len) : choose_ground (samples, colours, n_cells);
  for (guint i = 0; i < spots->len; i++)
    colours[i] = g_array_index (spots, MeiroCellSpot, i).colour;
  samples->spot_colour = find_median (colours, spots->len);
  samples->spot_area = is_spotted ? g_array_index (spots, MeiroCellSpot, spots->len / 2).area : 0;
  return (int) spots->len;
}

/* How far a colour is from the nearest blend of the ground and an ink. A thin line is fainter than its ink,
 * so the blend may go somewhat past it. */
static int
distance_to_blend (guint32 colour, guint32 ground, guint32 ink)
{
  double along = 0;
  double length = 1e-9;
  double most = 0;

  for (int channel = 0; channel < 3; channel++)
    {
      double span = channel_of (ink, channel) - channel_of (ground, channel);

      along += span * (channel_of (colour, channel) - channel_of (ground, channel));
      length += span * span;
    }
  along = CLAMP (along / length, 0, 1.15);
  for (int channel = 0; channel < 3; channel++)
    most = fmax (most, fabs (channel_of (colour, channel) - channel_of (ground, channel)
                             - along * (channel_of (ink, channel) - channel_of (ground, channel))));
  return (int) most;
}

/* A dim colour has less room to differ in. */
static gboolean
is_blend (guint32 colour, guint32 ground, guint32 ink)
{
  return distance_to_blend (colour, ground, ink)
         <= CLAMP (4 + meiro_colour_distance (colour, ground) / 4, 12, 34);
}

/* The one that covers most comes first. Returns how many it found. */
static int
find_inks (const MeiroSamples *samples, MeiroRect known, const gboolean *has_spot, guint32 *inks)
{
  g_autofree Tally *tallies = g_new0 (Tally, N_COARSE_BINS);
  int n_inks = 0;

  for (int i = 0; i < known.width * known.height; i++)
    {
      MeiroRect area = meiro_samples_of_cell (samples, nth_cell (known, i), 0);

      for (int j = 0; j < area.width * area.height && !has_spot[i]; j++)
        {
          guint32 colour = meiro_pixels_get (&samples->pixels, nth_cell (area, j).x, nth_cell (area, j).y);

          if (meiro_colour_distance (colour, samples->ground) > GROUND_TOLERANCE)
            add_to (&tallies[bin_of (colour, 4)], colour, i);
        }
    }
  qsort (tallies, N_COARSE_BINS, sizeof *tallies, compare_tallies);
  for (const Tally *tally = tallies; tally < tallies + N_COARSE_BINS && n_inks < MAX_INKS; tally++)
    if (tally->n_cells >= fmax (5, MIN_INK_SHARE * known.width * known.height))
      inks[n_inks++] = mean_of (tally);
  return n_inks;
}

static void
learn_colours (MeiroSamples *samples, MeiroRect known)
{
  g_autofree gboolean *has_spot = g_new (gboolean, (gsize) known.width * known.height);
  guint32 inks[MAX_INKS];
  int n_spots = learn_ground (samples, known, has_spot);
  int n_inks = find_inks (samples, known, has_spot, inks);
  int faintest =
      n_inks > 0 ? CLAMP (meiro_colour_distance (inks[0], samples->ground) / 2, GROUND_TOLERANCE, DIM) : DIM;

  samples->main_ink = n_inks > 0 ? inks[0] : samples->ground;
  for (int bin = 0; bin < N_BINS; bin++)
    {
      guint32 colour = colour_of_bin (bin, 5);
      int distance = meiro_colour_distance (colour, samples->ground);
      guint8 *class = &samples->classes[bin];

      *class = distance <= DIM ? MEIRO_SAMPLE_GROUND : MEIRO_SAMPLE_OTHER;
      for (int i = 0; i < n_inks && distance > faintest && *class != MEIRO_SAMPLE_INK; i++)
        if (is_blend (colour, samples->ground, inks[i]))
          *class = MEIRO_SAMPLE_INK;
    }
  /* A few spots in the colour of the lines are lone pieces of the drawing. */
  if (20 * n_spots < known.width * known.height
      && meiro_samples_classify (samples, samples->spot_colour) == MEIRO_SAMPLE_INK)
    samples->spot_area = 0;
}

MeiroSamples *
meiro_samples_new (const GdkPixbuf *photo, MeiroPlacement placement, MeiroRect known)
{
  MeiroSamples *samples = g_new0 (MeiroSamples, 1);
  /* It is even, so that the middle is four samples. */
  int side = CLAMP (2 * (int) ceil (placement.height / placement.rows / 2), MIN_SIDE, MAX_SIDE);
  MeiroPoint size = { placement.columns * side, placement.rows * side };
  double scale_x = size.x / placement.width;
  double scale_y = size.y / placement.height;

  *samples = (MeiroSamples){ gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, size.x, size.y),
                             .columns = placement.columns, .rows = placement.rows, .side = side,
                             .classes = g_malloc (N_BINS) };
  /* Beyond the photo, this repeats its edge. */
  gdk_pixbuf_scale (photo, samples->image, 0, 0, size.x, size.y, -placement.x * scale_x,
                    -placement.y * scale_y, scale_x, scale_y, GDK_INTERP_TILES);
  samples->pixels = meiro_photo_get_pixels (samples->image);
  learn_colours (samples, known);
  return samples;
}

void
meiro_samples_free (MeiroSamples *samples)
{
  g_object_unref (samples->image);
  g_free (samples->classes);
  g_free (samples);
}
