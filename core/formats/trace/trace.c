#include "core/formats/trace/trace.h"

#include "core/formats/native/pixel-map.h"
#include "core/formats/trace/regions.h"

#define MAX_COLOURS 40 /* For each look. Any more are taken as the nearest. */
#define COLOUR_TOLERANCE 28

static int
find_key (MeiroSourceGrid *grid, MeiroTracedCell cell, MeiroPoint at)
{
  static const char *const names[] = { "blank", "lines",      "hollow", "outside", "room", "bar",
                                       "spot",  "large-spot", "",       "figure-", "mark-" };
  gboolean has_colour = cell.look >= MEIRO_SHOWS_FILL;
  int least = G_MAXINT;
  int nearest = 0;
  int n_alike = 0;

  for (guint i = 0; i < grid->keys->len; i++)
    {
      const MeiroKey *key = meiro_source_grid_key (grid, i);
      int distance = has_colour ? meiro_colour_distance (key->colour, cell.colour) : 0;

      n_alike += key->look == cell.look;
      if (key->look == cell.look && distance < least)
        {
          least = distance;
          nearest = (int) i;
        }
    }
  if (least <= COLOUR_TOLERANCE * (meiro_look_is_thing (cell.look) ? 2 : 1) || n_alike == MAX_COLOURS)
    return nearest;

  g_autofree char *name = g_strdup_printf (has_colour ? "%s%06X" : "%s", names[cell.look], cell.colour);
  int own = has_colour ? meiro_pixel_map_cell_of (grid->type, cell.colour) : MEIRO_UNKNOWN;
  /* Among looks, a colour that is only near one of ours is so by chance. */
  gboolean is_ours =
      own >= 0 && (grid->kind == MEIRO_KEYS_COLOURS || cell.colour == grid->type->cells[own].colour);
  int index = meiro_source_grid_add_key (grid, name, is_ours ? own : MEIRO_UNKNOWN, NULL);

  meiro_source_grid_key (grid, index)->look = cell.look;
  meiro_source_grid_key (grid, index)->colour = cell.colour;
  meiro_source_grid_key (grid, index)->example = at;
  return index;
}

MeiroSourceGrid *
meiro_trace (GdkPixbuf *photo, MeiroPlacement placement, const MeiroLevelType *type)
{
  g_autoptr (MeiroSamples) samples =
      meiro_samples_new (photo, placement, (MeiroRect){ 0, 0, placement.columns, placement.rows });
  g_autofree MeiroTracedCell *cells = meiro_cell_looks_find (samples);
  MeiroSourceGrid *grid = meiro_source_grid_new (MEIRO_KEYS_LOOKS, type);

  /* Lines along the cells' sides leave every cell plain, but all of one colour. */
  if (meiro_regions_mark (samples, cells).n_open < placement.columns * placement.rows
      && meiro_samples_share_plain (samples) >= 0.99)
    for (int i = 0; i < placement.columns * placement.rows; i++)
      grid->kind = cells[i].look == MEIRO_SHOWS_FILL ? MEIRO_KEYS_COLOURS : grid->kind;
  grid->width = placement.columns;
  grid->height = placement.rows;
  grid->photo = g_object_ref (photo);
  grid->placement = placement;

  guint16 *places = meiro_source_grid_add_layer (grid);

  for (int i = 0; i < grid->width * grid->height; i++)
    {
      MeiroPoint at = { i % grid->width, i / grid->width };

      if (grid->kind == MEIRO_KEYS_COLOURS)
        cells[i] = (MeiroTracedCell){
          MEIRO_SHOWS_FILL, meiro_samples_mean (samples, meiro_samples_of_cell (samples, at, 0.25), FALSE)
        };
      places[i] = find_key (grid, cells[i], at);
    }
  return meiro_source_grid_finish (grid);
}
