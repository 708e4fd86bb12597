#include "core/games/maze/formats/world.h"

#include "core/base/error.h"
#include "core/base/string-utils.h"
#include "core/formats/io/file.h"
#include "core/formats/io/lines.h"
#include "core/games/maze/cells.h"
#include "core/level/settings.h"

#include <glib/gi18n.h>

enum
{
  TUNNEL = 0x07,
  DOOR = 0x0E,
  FIRST_SQUARE_CORNER = 0x10,
  ONE_WAY_UP = 0x14,
  ONE_WAY_DOWN = 0x16,
  ONE_WAY_LEFT = 0x17,
};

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
      numbers[i] = (int) CLAMP (g_ascii_strtoll (at + 1, NULL, 10), -1, MEIRO_MAX_SIDE);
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

/* Meiro's walls are outlines too, so the outline's colour becomes the level's colour. */
static void
take_colour (MeiroLevel *level, const Layer *terrain)
{
  int rgb[3];

  if (!find_numbers (terrain, "color_wall_stroke", rgb, 3))
    return;

  g_autofree char *colour = g_strdup_printf ("%02X%02X%02X", CLAMP (rgb[0], 0, 255), CLAMP (rgb[1], 0, 255),
                                             CLAMP (rgb[2], 0, 255));

  meiro_settings_set_text (level, &meiro_common_settings[MEIRO_COLOUR], colour);
}

static void
note_omissions (const Layer *terrain, const Layer *food, char **omissions)
{
  int n_one_way = 0;

  for (guint i = 0; i < terrain->codes->len; i++)
    n_one_way += terrain->codes->data[i] >= ONE_WAY_UP && terrain->codes->data[i] <= ONE_WAY_LEFT;
  if (n_one_way > 0)
    meiro_string_add_line (omissions, _ ("One-way cells × %d: read as open both ways."), n_one_way);
  if (find_property (terrain, "pos_scatter") != NULL)
    meiro_string_add_line (omissions, _ ("The ghosts' scatter targets are left out."));
  if (find_property (terrain, "color_wall_fill") != NULL || find_property (terrain, "color_door") != NULL
      || find_property (food, "color_food") != NULL)
    meiro_string_add_line (omissions, _ ("Colours other than that of the walls' outline are left out."));
}

/* Meiro has no one-way cell, but a no-up cell can forbid the turn up into one that leads down. */
static MazeCell
cell_at (const Layer *terrain, const Layer *food, gsize index)
{
  guint8 code = terrain->codes->data[index];
  guint8 food_code = food->codes->data[index];
  gboolean no_up =
      index >= (gsize) terrain->width && terrain->codes->data[index - terrain->width] == ONE_WAY_DOWN;

  if ((code > 0 && code < TUNNEL) || (code >= FIRST_SQUARE_CORNER && code < ONE_WAY_UP))
    return MAZE_WALL;
  if (code == DOOR)
    return MAZE_DOOR;
  return food_code == 2   ? MAZE_PELLET
         : food_code == 1 ? MAZE_DOT
         : code == TUNNEL ? MAZE_TUNNEL
         : no_up          ? MAZE_NO_UP
                          : MAZE_FLOOR;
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
  static const char *const ghosts[] = { "pos_ghost_1", "pos_ghost_2", "pos_ghost_3", "pos_ghost_4" };
  MeiroLevel *level = meiro_level_new (&maze_level_type, terrain->width, terrain->height);
  MeiroPoint player = find_position (terrain, "pos_pac");

  for (gsize i = 0; i < meiro_level_area (level); i++)
    level->cells[i] = cell_at (terrain, food, i);
  if (!mark_home (level, terrain))
    for (gsize i = 0; i < G_N_ELEMENTS (ghosts); i++)
      place_on_floor (level, find_position (terrain, ghosts[i]), MAZE_GHOST);
  if (meiro_level_contains (level, player))
    {
      meiro_level_set (level, player, MAZE_PLAYER);
      clear_outside (level, player);
    }
  place_on_floor (level, find_position (terrain, "pos_bonus"), MAZE_BONUS);
  take_colour (level, terrain);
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
