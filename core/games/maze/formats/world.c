#include "core/games/maze/formats/world.h"

#include "core/base/error.h"
#include "core/base/string-utils.h"
#include "core/formats/io/file.h"
#include "core/formats/io/lines.h"
#include "core/games/maze/cells.h"
#include "core/games/maze/rules/cast.h"
#include "core/level/colours.h"
#include "core/level/settings.h"

#include <glib/gi18n.h>

enum
{
  TUNNEL = 0x07,
  DOOR = 0x0E,
  FIRST_SQUARE_CORNER = 0x10,
  ONE_WAY_UP = 0x14,
  ONE_WAY_LEFT = 0x17,
};

#define N_GHOSTS 4

static const struct
{
  const char *start, *corner;
} ghosts[N_GHOSTS] = { { "pos_ghost_1", "pos_scatter_ghost_1" },
                       { "pos_ghost_2", "pos_scatter_ghost_2" },
                       { "pos_ghost_3", "pos_scatter_ghost_3" },
                       { "pos_ghost_4", "pos_scatter_ghost_4" } };

typedef struct
{
  MeiroLines properties;
  GByteArray *codes;
  int width, height;
} Layer;

static void
layer_clear (Layer *layer)
{
  g_clear_pointer (&layer->codes, g_byte_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Layer, layer_clear)

gboolean
maze_world_recognise (GBytes *bytes)
{
  return meiro_lines_begin_with (bytes, "!terrain");
}

static gboolean
read_row (Layer *layer, const MeiroLines *lines, guint index, GError **error)
{
  int width = 0;

  for (const char *at = lines->text[index]; *(at += strspn (at, " \t")) != '\0'; width++)
    {
      const char *digits = at + (*at == '#');
      char *end;
      guint64 code = g_ascii_strtoull (digits, &end, *at == '#' ? 16 : 10);

      end += strspn (end, " \t");
      if (!g_ascii_isxdigit (*digits) || code > G_MAXUINT8 || (*end != ',' && *end != '\0'))
        return meiro_lines_fail_at (lines, index, at, error, _ ("This is not a code"),
                                    _ ("A row is codes such as #0E or 14, with commas between them."));
      g_byte_array_append (layer->codes, &(guint8){ code }, 1);
      at = end + (*end == ',');
    }

  if (layer->height++ == 0)
    layer->width = width;
  if (width == layer->width)
    return TRUE;

  g_autofree char *message =
      g_strdup_printf (_ ("This row has %d cells, but the first has %d."), width, layer->width);

  return meiro_lines_fail (lines, index, error, MEIRO_ERROR_INVALID, message);
}

/* Moves past the next line that starts with '!', which must be this one. */
static gboolean
skip_heading (MeiroLines *lines, const char *heading, GError **error)
{
  while (lines->first < lines->end && g_strchug (lines->text[lines->first])[0] != '!')
    lines->first++;
  if (lines->first < lines->end && g_ascii_strcasecmp (lines->text[lines->first], heading) == 0)
    {
      lines->first++;
      return TRUE;
    }

  g_autofree char *message = g_strdup_printf (_ ("A line '%s' is missing here."), heading);

  return meiro_lines_fail (lines, MIN (lines->first, lines->end - 1), error, MEIRO_ERROR_INVALID, message);
}

static gboolean
read_layer (Layer *layer, MeiroLines *lines, const char *heading, GError **error)
{
  layer->codes = g_byte_array_new ();
  if (!skip_heading (lines, heading, error))
    return FALSE;
  layer->properties = *lines;
  if (!skip_heading (lines, "!data", error))
    return FALSE;
  layer->properties.end = lines->first;
  for (; lines->first < lines->end && g_strchug (lines->text[lines->first])[0] != '!'; lines->first++)
    if (lines->text[lines->first][0] != '\0' && !read_row (layer, lines, lines->first, error))
      return FALSE;
  return TRUE;
}

/* The line of the first property whose name starts with `name`, or NULL. */
static const char *
find_property (const Layer *layer, const char *name)
{
  for (guint i = layer->properties.first; i < layer->properties.end; i++)
    if (g_str_has_prefix (layer->properties.text[i], name))
      return layer->properties.text[i];
  return NULL;
}

/* Reads numbers from a value such as "(3,4)" or "rgb(0,0,255)". FALSE if there are too few. */
static gboolean
find_numbers (const Layer *layer, const char *name, int *numbers, int n_numbers)
{
  const char *at = find_property (layer, name);

  for (int i = 0; at != NULL && i < n_numbers; i++)
    if ((at = strchr (at + 1, i == 0 ? '(' : ',')) != NULL)
      numbers[i] =
          (int) CLAMP (g_ascii_strtoll (at + 1, NULL, 10), -MAZE_FURTHEST_TARGET, MAZE_FURTHEST_TARGET);
  return at != NULL;
}

/* Returns a point outside any level if the property is missing. */
static MeiroPoint
find_position (const Layer *terrain, const char *name)
{
  int numbers[2];

  return find_numbers (terrain, name, numbers, 2) ? (MeiroPoint){ numbers[0], numbers[1] }
                                                  : (MeiroPoint){ -1, -1 };
}

static void
take_colour (MeiroLevel *level, const Layer *layer, const char *name, MeiroColourRole role)
{
  int rgb[3];

  if (find_numbers (layer, name, rgb, 3))
    meiro_settings_set (level, meiro_colour_setting (level->type, role),
                        CLAMP (rgb[0], 0, 255) << 16 | CLAMP (rgb[1], 0, 255) << 8 | CLAMP (rgb[2], 0, 255));
}

static void
take_colours (MeiroLevel *level, const Layer *terrain, const Layer *food)
{
  take_colour (level, terrain, "color_wall_stroke", MEIRO_COLOUR_MAIN);
  take_colour (level, terrain, "color_wall_fill", MEIRO_COLOUR_FILL);
  take_colour (level, terrain, "color_door", MEIRO_COLOUR_ACCENT);
  take_colour (level, food, "color_food", MEIRO_COLOUR_ITEM);
}

/* With no home, a ghost whose cell is missing is left out, and the rest keep their order and personalities.
 */
static void
take_cast (MeiroLevel *level, const Layer *terrain)
{
  g_autoptr (GArray) cells = meiro_level_find (level, MAZE_GHOST);
  guint n_ghosts = meiro_level_uses (level, MAZE_HOME) ? N_GHOSTS : cells->len;
  guint taken = 0;

  for (int theirs = 0, ours = 0; theirs < N_GHOSTS && ours < (int) n_ghosts; theirs++)
    {
      MazeRole role = maze_role_load (level, ours);
      guint place = 0;
      int corner[2];

      role.personality = theirs;
      role.start = find_position (terrain, ghosts[theirs].start);
      while (place < cells->len && !meiro_point_equal (meiro_points_get (cells, place), role.start))
        place++;
      if (cells->len > 0 && (place == cells->len || (taken & 1U << place)))
        continue;
      role.has_start = cells->len > 0 && place != (guint) __builtin_ctz (~taken);
      taken |= 1U << place;
      role.has_corner = find_numbers (terrain, ghosts[theirs].corner, corner, 2);
      if (role.has_corner)
        role.corner = (MeiroPoint){ corner[0], corner[1] };
      maze_role_store (level, ours++, role);
    }
}

static gboolean
is_one_way (guint8 code)
{
  return code >= ONE_WAY_UP && code <= ONE_WAY_LEFT;
}

static void
note_omissions (const Layer *terrain, const Layer *food, char **omissions)
{
  int n_lost = 0;

  for (guint i = 0; i < terrain->codes->len; i++)
    n_lost += is_one_way (terrain->codes->data[i]) && food->codes->data[i] != 0;
  if (n_lost > 0)
    meiro_string_add_line (omissions, _ ("Food on one-way cells × %d: left out."), n_lost);
}

static MazeCell
cell_at (const Layer *terrain, const Layer *food, gsize index)
{
  static const MeiroDirection ways[] = { MEIRO_UP, MEIRO_RIGHT, MEIRO_DOWN, MEIRO_LEFT };
  guint8 code = terrain->codes->data[index];
  guint8 food_code = food->codes->data[index];

  if ((code > 0 && code < TUNNEL) || (code >= FIRST_SQUARE_CORNER && code < ONE_WAY_UP))
    return MAZE_WALL;
  if (code == DOOR)
    return MAZE_DOOR;
  if (is_one_way (code))
    return maze_one_way_toward (ways[code - ONE_WAY_UP]);
  return food_code == 2 ? MAZE_PELLET : food_code == 1 ? MAZE_DOT : code == TUNNEL ? MAZE_TUNNEL : MAZE_FLOOR;
}

/* Marks the home's cells. Returns whether there is a home with a door. */
static gboolean
mark_home (MeiroLevel *level, const Layer *terrain)
{
  MeiroPoint first = find_position (terrain, "pos_house_min");
  MeiroPoint last = find_position (terrain, "pos_house_max");
  g_autoptr (GArray) doors = meiro_level_find (level, MAZE_DOOR);
  gboolean has_door = FALSE;

  if (!meiro_level_contains (level, first) || !meiro_level_contains (level, last))
    return FALSE;

  MeiroRect house = meiro_rect_between (first, last);

  for (guint i = 0; i < doors->len; i++)
    has_door |= meiro_rect_contains (house, meiro_points_get (doors, i));
  for (gsize i = 0; has_door && i < meiro_level_area (level); i++)
    if (level->cells[i] == level->type->blank
        && meiro_rect_contains (meiro_rect_grow (house, -1), meiro_level_point (level, i)))
      level->cells[i] = MAZE_HOME;
  return has_door;
}

static void
place_on_floor (MeiroLevel *level, MeiroPoint at, MazeCell cell)
{
  if (meiro_level_has (level, at, level->type->blank))
    meiro_level_set (level, at, cell);
}

/* Walls are only outlines, so the real floor is what the player can reach. */
static void
clear_outside (MeiroLevel *level, MeiroPoint player)
{
  g_autofree guint8 *reached = g_malloc0 (meiro_level_area (level));
  g_autoptr (GArray) queue = meiro_points_new ();

  meiro_points_add (queue, player);
  for (guint i = 0; i < queue->len; i++)
    for (MeiroDirection way = 0; way < MEIRO_N_DIRECTIONS; way++)
      {
        MeiroPoint next = meiro_point_move (meiro_points_get (queue, i), way, 1);

        next =
            (MeiroPoint){ (next.x + level->width) % level->width, (next.y + level->height) % level->height };
        if (!reached[meiro_level_index (level, next)] && meiro_level_get (level, next) != level->type->solid)
          {
            reached[meiro_level_index (level, next)] = TRUE;
            meiro_points_add (queue, next);
          }
      }
  for (gsize i = 0; i < meiro_level_area (level); i++)
    if (!reached[i] && level->cells[i] == level->type->blank)
      level->cells[i] = MAZE_VOID;
}

static MeiroLevel *
build (const Layer *terrain, const Layer *food)
{
  MeiroLevel *level = meiro_level_new (&maze_level_type, terrain->width, terrain->height);
  MeiroPoint player = find_position (terrain, "pos_pac");

  for (gsize i = 0; i < meiro_level_area (level); i++)
    level->cells[i] = cell_at (terrain, food, i);
  if (!mark_home (level, terrain))
    for (int ghost = 0; ghost < N_GHOSTS; ghost++)
      place_on_floor (level, find_position (terrain, ghosts[ghost].start), MAZE_GHOST);
  if (meiro_level_contains (level, player))
    {
      meiro_level_set (level, player, MAZE_PLAYER);
      clear_outside (level, player);
    }
  place_on_floor (level, find_position (terrain, "pos_bonus"), MAZE_BONUS);
  take_colours (level, terrain, food);
  take_cast (level, terrain);
  return level;
}

MeiroLevel *
maze_world_read (const MeiroSource *source, GError **error)
{
  g_auto (GStrv) text = meiro_lines_split (source->name, source->bytes, error);
  MeiroLines lines = { source->name, text, 0, text != NULL ? g_strv_length (text) : 0 };
  g_auto (Layer) terrain = { 0 };
  g_auto (Layer) food = { 0 };

  if (text == NULL || !read_layer (&terrain, &lines, "!terrain", error)
      || !read_layer (&food, &lines, "!food", error))
    return NULL;
  if (terrain.width != food.width || terrain.height != food.height)
    g_set_error (error, MEIRO_ERROR, MEIRO_ERROR_INVALID,
                 _ ("The terrain is %d × %d cells, but the food is %d × %d."), terrain.width, terrain.height,
                 food.width, food.height);
  else if (meiro_level_check_size (terrain.width, terrain.height, error))
    {
      note_omissions (&terrain, &food, source->omissions);
      return build (&terrain, &food);
    }
  return meiro_file_fail (source->name, error);
}
