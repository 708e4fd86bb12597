/* Things that repeat with the cells are summed down each column and along each row of pixels. A sum that
 * peaks once a cell matches a wave of that length, and the wave's phase says where the cells begin. Half and
 * a third of the pitch match as well, so the longest wave that fits is taken. The things are small spots,
 * which lie in the middle of cells in any style, and edges, which lie between cells where those are filled.
 */
#include "core/formats/trace/lattice.h"

#include "core/formats/legend/source-grid.h"

#include <complex.h>
#include <math.h>

#define EDGE_CONTRAST 40
#define MIN_SPOTS 10
#define MAX_SPOT_SIDE 64
#define N_MEASURED_SPOTS 100
#define GOOD_FIT 0.72
#define MAX_ASPECT 2.3 /* A terminal's cells are about twice as high as wide. */

typedef struct
{
  double x, y;
  int side;
} Spot;

/* A weight for each place between two pixels. */
typedef struct
{
  double *weights;
  int length;
} Profile;

typedef struct
{
  MeiroAxis axis;
  double fit;
} Wave;

static Wave
match_wave (Profile profile, double pitch)
{
  double complex turn = cexp (2 * G_PI * I / pitch);
  double x = 1;
  double y = 0;
  double complex sum = 0;
  double total = 1e-9;

  for (int i = 0; i < profile.length; i++)
    {
      double next_x = x * creal (turn) - y * cimag (turn);

      sum += profile.weights[i] * (x + y * I);
      total += profile.weights[i];
      y = x * cimag (turn) + y * creal (turn);
      x = next_x;
    }
  return (Wave){ { pitch, carg (sum) / (2 * G_PI) * pitch }, cabs (sum) / total };
}

static Wave
refine (Profile profile, Wave wave)
{
  for (int round = 2; round < 8; round++)
    for (int sign = -1; sign <= 1; sign += 2)
      {
        Wave near =
            match_wave (profile, 1 / (1 / wave.axis.pitch + ldexp (sign, -round - 1) / profile.length));

        wave = near.fit > wave.fit ? near : wave;
      }
  return wave;
}

/* The longest wave that fits each profile well, or else the best. `other` may be the same profile. */
static double
find_pitch (Profile profile, Profile other, double shortest, double longest)
{
  /* A peak is about one cycle over the whole length wide. */
  double step = 0.2 / MAX (profile.length, other.length);
  double best_fit = 0;
  double best = longest;

  for (int i = 0; 1 / longest + i * step <= 1 / shortest + step; i++)
    {
      double pitch = 1 / (1 / longest + i * step);
      double fit = match_wave (profile, pitch).fit;

      if (fit > best_fit && other.weights != profile.weights)
        fit = fmin (fit, match_wave (other, pitch).fit);
      if (fit > best_fit)
        {
          best_fit = fit;
          best = pitch;
        }
      else if (best_fit >= GOOD_FIT)
        break;
    }
  return best;
}

static MeiroLattice
fit_lattice (Profile across, Profile down, double pitch_across, double pitch_down)
{
  Wave x = refine (across, match_wave (across, pitch_across));
  Wave y = refine (down, match_wave (down, pitch_down));

  return (MeiroLattice){ x.axis, y.axis, fmin (x.fit, y.fit) };
}

/* Marks each pixel that is unlike the one to its left or above it, and sums the strength of those edges. */
static guint8 *
find_edges (const MeiroPixels *pixels, Profile across, Profile down, MeiroRect *drawn)
{
  guint8 *is_edge = g_malloc0 ((gsize) pixels->width * pixels->height);
  guint32 margin = meiro_pixels_get (pixels, 0, 0);

  for (int y = 0; y < pixels->height; y++)
    for (int x = 0; x < pixels->width; x++)
      {
        guint32 colour = meiro_pixels_get (pixels, x, y);
        int from_left = meiro_colour_distance (colour, meiro_pixels_get (pixels, MAX (x - 1, 0), y));
        int from_above = meiro_colour_distance (colour, meiro_pixels_get (pixels, x, MAX (y - 1, 0)));

        is_edge[(gsize) y * pixels->width + x] = MAX (from_left, from_above) > EDGE_CONTRAST;
        across.weights[x] += from_left * from_left;
        down.weights[y] += from_above * from_above;
        if (!meiro_rect_contains (*drawn, (MeiroPoint){ x, y })
            && meiro_colour_distance (colour, margin) > EDGE_CONTRAST)
          *drawn = meiro_rect_union (*drawn, (MeiroRect){ x, y, 1, 1 });
      }
  return is_edge;
}

/* Clears the edge pixels that are joined to one, and returns their bounds. */
static MeiroRect
take_joined (guint8 *is_edge, MeiroRect image, MeiroPoint start, GArray *open)
{
  MeiroRect bounds = { start.x, start.y, 1, 1 };

  is_edge[(gsize) start.y * image.width + start.x] = FALSE;
  for (meiro_points_add (open, start); open->len > 0;)
    {
      MeiroPoint at = meiro_points_get (open, open->len - 1);
      MeiroRect near = meiro_rect_intersect (image, (MeiroRect){ at.x - 1, at.y - 1, 3, 3 });

      g_array_set_size (open, open->len - 1);
      bounds = meiro_rect_union (bounds, (MeiroRect){ at.x, at.y, 1, 1 });
      for (int y = near.y; y < near.y + near.height; y++)
        for (int x = near.x; x < near.x + near.width; x++)
          if (is_edge[(gsize) y * image.width + x])
            {
              is_edge[(gsize) y * image.width + x] = FALSE;
              meiro_points_add (open, (MeiroPoint){ x, y });
            }
    }
  return bounds;
}

static gboolean
are_of_a_size (int a, int b)
{
  return ABS (a - b) <= 1 + MIN (a, b) / 4;
}

/* The small, round things that stand alone and have the commonest size. */
static GArray *
find_spots (guint8 *is_edge, MeiroRect image)
{
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (Spot));
  g_autoptr (GArray) open = meiro_points_new ();
  GArray *spots = g_array_new (FALSE, FALSE, sizeof (Spot));
  int counts[MAX_SPOT_SIDE + 1] = { 0 };
  int usual = 0;

  for (gsize i = 0; i < (gsize) image.width * image.height; i++)
    {
      if (!is_edge[i])
        continue;

      MeiroRect box = take_joined (is_edge, image,
                                   (MeiroPoint){ (int) (i % image.width), (int) (i / image.width) }, open);
      Spot spot = { box.x + (box.width - 1) / 2.0, box.y + (box.height - 1) / 2.0,
                    MAX (box.width, box.height) - 1 };

      if (spot.side < 1 || spot.side > MAX_SPOT_SIDE || !are_of_a_size (box.width, box.height))
        continue;
      g_array_append_val (all, spot);
      /* Specks that compression leaves are many but small. */
      counts[spot.side] += MIN (spot.side, 4);
      usual = counts[spot.side] > counts[usual] ? spot.side : usual;
    }
  /* Tiles of wall that stand apart may outnumber the dots. */
  for (int side = 3, tile = usual; 2 * side < tile && usual == tile; side++)
    usual = 3 * counts[side] > counts[tile] ? side : usual;
  for (guint i = 0; i < all->len; i++)
    if (are_of_a_size (g_array_index (all, Spot, i).side, usual))
      g_array_append_val (spots, g_array_index (all, Spot, i));
  return spots;
}

static int
compare_doubles (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* The usual distance from a spot to the nearest other. */
static double
measure_spacing (const GArray *spots)
{
  const Spot *all = (Spot *) spots->data;
  double nearest[N_MEASURED_SPOTS];

  for (gsize i = 0; i < N_MEASURED_SPOTS; i++)
    {
      const Spot *one = &all[i * spots->len / N_MEASURED_SPOTS];

      nearest[i] = G_MAXINT;
      for (const Spot *other = all; other < all + spots->len; other++)
        if (other != one)
          nearest[i] = fmin (nearest[i], fmax (fabs (one->x - other->x), fabs (one->y - other->y)));
    }
  qsort (nearest, N_MEASURED_SPOTS, sizeof *nearest, compare_doubles);
  return nearest[N_MEASURED_SPOTS / 2];
}

static void
add_weight (Profile profile, double place)
{
  profile.weights[(int) place] += 1 - fmod (place, 1);
  profile.weights[(int) place + 1] += fmod (place, 1);
}

static gboolean
is_in_middle (double place, MeiroAxis axis)
{
  return fabs (remainder (place - axis.origin - axis.pitch / 2, axis.pitch)) < axis.pitch / 6;
}

static void
survey_spots (MeiroSurvey *survey, const GArray *spots, MeiroRect image)
{
  g_autofree double *columns = g_new0 (double, image.width + 1);
  g_autofree double *rows = g_new0 (double, image.height + 1);
  Profile across = { columns, image.width + 1 };
  Profile down = { rows, image.height + 1 };
  const Spot *all = (Spot *) spots->data;
  double shortest = fmax (MEIRO_MIN_PITCH, 1.25 * all->side);
  double longest = MAX_ASPECT * measure_spacing (spots);

  for (guint i = 0; i < spots->len; i++)
    {
      add_weight (across, all[i].x);
      add_weight (down, all[i].y);
    }

  double pitch = find_pitch (across, down, shortest, longest);
  MeiroLattice lattice = fit_lattice (across, down, pitch, pitch);

  /* The picture may have been stretched. */
  MeiroLattice stretched = fit_lattice (across, down, find_pitch (across, across, shortest, longest),
                                        find_pitch (down, down, shortest, longest));
  double stretch = fabs (log (stretched.across.pitch / stretched.down.pitch));

  if (stretch < log (MAX_ASPECT) && stretched.fit >= GOOD_FIT
      && (lattice.fit < GOOD_FIT || stretched.fit > 0.9 * lattice.fit))
    lattice = stretched;
  if (lattice.fit < GOOD_FIT || longest < shortest)
    return;
  lattice.across.origin -= lattice.across.pitch / 2;
  lattice.down.origin -= lattice.down.pitch / 2;
  survey->by_spots = lattice;
  survey->spot_side = all->side;
  for (guint i = 0; i < spots->len; i++)
    if (is_in_middle (all[i].x, lattice.across) && is_in_middle (all[i].y, lattice.down))
      survey->spotted =
          meiro_rect_union (survey->spotted, (MeiroRect){ (int) all[i].x, (int) all[i].y, 1, 1 });
}

MeiroSurvey
meiro_lattice_survey (const GdkPixbuf *photo)
{
  MeiroPixels pixels = meiro_photo_get_pixels (photo);
  MeiroRect image = { 0, 0, pixels.width, pixels.height };
  g_autofree double *columns = g_new0 (double, image.width);
  g_autofree double *rows = g_new0 (double, image.height);
  Profile across = { columns, image.width };
  Profile down = { rows, image.height };
  MeiroSurvey survey = { 0 };
  g_autofree guint8 *is_edge = find_edges (&pixels, across, down, &survey.drawn);
  g_autoptr (GArray) spots = find_spots (is_edge, image);
  double longest = MIN (survey.drawn.width, survey.drawn.height) / 2.5;

  if (longest >= MEIRO_MIN_PITCH)
    {
      double pitch = find_pitch (across, down, MEIRO_MIN_PITCH, longest);

      survey.by_edges = fit_lattice (across, down, pitch, pitch);
    }
  if (spots->len >= MIN_SPOTS)
    survey_spots (&survey, spots, image);
  return survey;
}

/* An outline may run down the middle of the outermost cell, so that cell's middle need not be quite inside.
 */
static int
place_axis (MeiroAxis axis, int start, int length, double *place, double *extent)
{
  double first = ceil ((start - axis.origin) / axis.pitch - 0.75);
  double last = floor ((start + length - axis.origin) / axis.pitch - 0.25);

  *place = axis.origin + first * axis.pitch;
  *extent = (last - first + 1) * axis.pitch;
  return (int) (last - first + 1);
}

MeiroPlacement
meiro_lattice_place (const MeiroLattice *lattice, MeiroRect pixels)
{
  MeiroPlacement placement;

  placement.columns = place_axis (lattice->across, pixels.x, pixels.width, &placement.x, &placement.width);
  placement.rows = place_axis (lattice->down, pixels.y, pixels.height, &placement.y, &placement.height);
  return placement;
}
