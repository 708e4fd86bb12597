#include "core/formats/trace/regions.h"

#define FIGURE_TOLERANCE 60
#define MAX_ROOM_CELLS 80

typedef struct
{
  GArray *cells;
  int n_spots, n_things;
  gboolean is_at_edge, is_at_bar;
} Region;

typedef struct
{
  const MeiroSamples *samples;
  MeiroTracedCell *cells;
  MeiroRect bounds;
  gboolean is_ruled;        /* Lines run between all the cells, as on squared paper, and so part nothing. */
  gboolean has_inset_lines; /* They lie within cells, so none needs to be found beside a figure. */
  guint8 *is_open;
} Map;

static int
index_of (const Map *map, MeiroPoint at)
{
  return at.y * map->bounds.width + at.x;
}

static MeiroPoint
point_of (const Map *map, int index)
{
  return (MeiroPoint){ index % map->bounds.width, index / map->bounds.width };
}

static MeiroCellLook
look_at (const Map *map, MeiroPoint at)
{
  return meiro_rect_contains (map->bounds, at) ? map->cells[index_of (map, at)].look : MEIRO_SHOWS_LINES;
}

static gboolean
is_passable (MeiroCellLook look)
{
  return look == MEIRO_SHOWS_BLANK || meiro_look_is_spot (look) || meiro_look_is_thing (look);
}

static gboolean
is_parted (const Map *map, MeiroPoint at, MeiroDirection way)
{
  /* A figure's rim may have the colour of a line, but does not span the cell. */
  gboolean has_thing = meiro_look_is_thing (look_at (map, at))
                       || meiro_look_is_thing (look_at (map, meiro_point_move (at, way, 1)));

  return !map->is_ruled && !(has_thing && map->has_inset_lines)
         && meiro_samples_is_parted (map->samples, at, way, has_thing ? 0.85 : 0.28);
}

static gboolean
is_ruled (const Map *map)
{
  int n_pairs = 0;
  int n_parted = 0;

  for (int i = 0; i < map->bounds.width * map->bounds.height; i++)
    for (MeiroDirection way = 0; way < MEIRO_N_DIRECTIONS && map->cells[i].look == MEIRO_SHOWS_SMALL_SPOT;
         way++)
      if (look_at (map, meiro_point_move (point_of (map, i), way, 1)) == MEIRO_SHOWS_SMALL_SPOT)
        {
          n_pairs++;
          n_parted += is_parted (map, point_of (map, i), way);
        }
  return 10 * n_parted > 7 * n_pairs;
}

static Region
flood (const Map *map, MeiroPoint start, guint8 *seen)
{
  Region region = { meiro_points_new () };

  seen[index_of (map, start)] = TRUE;
  meiro_points_add (region.cells, start);
  for (guint i = 0; i < region.cells->len; i++)
    {
      MeiroPoint at = meiro_points_get (region.cells, i);

      region.n_spots += meiro_look_is_spot (look_at (map, at));
      region.n_things += meiro_look_is_thing (look_at (map, at));
      for (MeiroDirection way = 0; way < MEIRO_N_DIRECTIONS; way++)
        {
          MeiroPoint next = meiro_point_move (at, way, 1);

          region.is_at_edge |= !meiro_rect_contains (map->bounds, next);
          region.is_at_bar |= look_at (map, next) == MEIRO_SHOWS_BAR;
          if (is_passable (look_at (map, next)) && !seen[index_of (map, next)] && !is_parted (map, at, way))
            {
              seen[index_of (map, next)] = TRUE;
              meiro_points_add (region.cells, next);
            }
        }
    }
  return region;
}

static void
clear_region (gpointer region)
{
  g_array_unref (((Region *) region)->cells);
}

static GArray *
find_regions (const Map *map)
{
  GArray *regions = g_array_new (FALSE, FALSE, sizeof (Region));
  g_autofree guint8 *seen = g_malloc0_n (map->bounds.width, map->bounds.height);

  g_array_set_clear_func (regions, clear_region);
  for (int i = 0; i < map->bounds.width * map->bounds.height; i++)
    if (!seen[i] && is_passable (map->cells[i].look))
      g_array_append_vals (regions, (Region[]){ flood (map, point_of (map, i), seen) }, 1);
  return regions;
}

/* Lines that enclose nothing but the background are also joined round the edge, so a region there counts
 * less. */
static void
mark_open (const Map *map, const GArray *regions)
{
  const Region *all = (Region *) regions->data;
  const Region *largest = all;

  if (regions->len == 0)
    return;
  for (const Region *region = all; region < all + regions->len; region++)
    if (region->cells->len * (region->is_at_edge ? 1 : 2)
        > largest->cells->len * (largest->is_at_edge ? 1 : 2))
      largest = region;
  for (const Region *region = all; region < all + regions->len; region++)
    for (guint i = 0;
         i < region->cells->len && (map->samples->spot_area > 0 ? region->n_spots > 0 : region == largest);
         i++)
      map->is_open[index_of (map, meiro_points_get (region->cells, i))] = TRUE;
}

static int
count_look (const Map *map, MeiroCellLook look, gboolean shut_in_only)
{
  int count = 0;

  for (int i = 0; i < map->bounds.width * map->bounds.height; i++)
    count += map->cells[i].look == look && !(shut_in_only && map->is_open[i]);
  return count;
}

static void
mark_shut_in (const Map *map, const GArray *regions)
{
  int n_lines = count_look (map, MEIRO_SHOWS_LINES, FALSE);
  int n_fills = count_look (map, MEIRO_SHOWS_FILL, FALSE);
  int n_shut_in = count_look (map, MEIRO_SHOWS_BLANK, TRUE);
  /* If the lines run along the cells' sides, even the outer wall is hollow. */
  gboolean has_outside = n_lines + n_fills > n_shut_in;

  for (guint n = 0; n < regions->len; n++)
    {
      const Region *region = &g_array_index (regions, Region, n);
      MeiroCellLook look = MEIRO_SHOWS_HOLLOW;

      if (region->is_at_bar && !region->is_at_edge && region->cells->len <= MAX_ROOM_CELLS)
        look = MEIRO_SHOWS_ROOM;
      else if (region->is_at_edge && has_outside && n_lines > n_fills / 4)
        look = MEIRO_SHOWS_OUTSIDE;
      else if (has_outside && (region->n_things > 0 || n_fills > n_shut_in / 2))
        continue;
      for (guint i = 0; i < region->cells->len; i++)
        {
          int index = index_of (map, meiro_points_get (region->cells, i));

          if (!map->is_open[index]
              && (look != MEIRO_SHOWS_HOLLOW || map->cells[index].look == MEIRO_SHOWS_BLANK))
            map->cells[index].look = look;
        }
    }
}

/* A figure just outside a room has come from it, and one that lies across two cells belongs to the first. */
static void
thin_figures (const Map *map)
{
  for (int i = 0; i < map->bounds.width * map->bounds.height; i++)
    for (MeiroDirection way = 0; way < MEIRO_N_DIRECTIONS && meiro_look_is_thing (map->cells[i].look); way++)
      {
        MeiroPoint next = meiro_point_move (point_of (map, i), way, 1);
        MeiroTracedCell *other =
            meiro_look_is_thing (look_at (map, next)) ? &map->cells[index_of (map, next)] : NULL;

        if (look_at (map, next) == MEIRO_SHOWS_BAR
            && look_at (map, meiro_point_move (next, way, 1)) == MEIRO_SHOWS_ROOM)
          map->cells[i].look = MEIRO_SHOWS_BLANK;
        else if (other != NULL
                 && meiro_colour_distance (other->colour, map->cells[i].colour) < FIGURE_TOLERANCE)
          (other->cover > map->cells[i].cover + 0.1 ? &map->cells[i] : other)->look = MEIRO_SHOWS_BLANK;
      }
}

static MeiroRegionCounts
count_open (const Map *map)
{
  MeiroRegionCounts counts = { 0 };
  int width = map->bounds.width;

  for (int i = 0; i < width * map->bounds.height; i++)
    {
      gboolean has_left = map->is_open[i] && i % width > 0 && map->is_open[i - 1];
      gboolean has_above = map->is_open[i] && i >= width && map->is_open[i - width];

      counts.n_open += map->is_open[i];
      counts.n_blocks += has_left && has_above && map->is_open[i - width - 1];
      counts.n_parted += (has_left && is_parted (map, point_of (map, i), MEIRO_LEFT))
                         + (has_above && is_parted (map, point_of (map, i), MEIRO_UP));
    }
  return counts;
}

MeiroRegionCounts
meiro_regions_mark (const MeiroSamples *samples, MeiroTracedCell *cells)
{
  g_autofree guint8 *is_open = g_malloc0_n (samples->columns, samples->rows);
  Map map = { samples, cells, { 0, 0, samples->columns, samples->rows }, .is_open = is_open };

  map.is_ruled = is_ruled (&map);
  map.has_inset_lines = 5 * count_look (&map, MEIRO_SHOWS_LINES, FALSE) > samples->columns * samples->rows;

  g_autoptr (GArray) regions = find_regions (&map);

  mark_open (&map, regions);
  mark_shut_in (&map, regions);
  thin_figures (&map);
  return count_open (&map);
}
