#include "core/base/error.h"
#include "core/games/maze/cells.h"
#include "core/games/maze/formats/dat.h"
#include "core/games/maze/formats/export.h"
#include "core/level/settings.h"

#include <glib/gi18n.h>

/* Centres a smaller grid, and extends its open edges so that they still wrap. */
static MeiroLevel *
pad (const MeiroLevel *grid)
{
  MeiroLevel *padded = meiro_level_new (grid->type, MAZE_DAT_WIDTH, MAZE_DAT_HEIGHT);

  for (gsize i = 0; i < meiro_level_area (padded); i++)
    {
      MeiroPoint place = meiro_level_point (padded, i);
      MeiroPoint at = { place.x - (MAZE_DAT_WIDTH - grid->width) / 2,
                        place.y - (MAZE_DAT_HEIGHT - grid->height) / 2 };
      MeiroCell nearest = meiro_level_get (grid, meiro_level_clamp (grid, at));

      if (meiro_level_contains (grid, at) || nearest == grid->type->solid)
        padded->cells[i] = nearest;
    }
  return padded;
}

static gboolean
is_all_wall (const MeiroLevel *level, MeiroRect area)
{
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      if (!meiro_level_has (level, (MeiroPoint){ x, y }, level->type->solid))
        return FALSE;
  return TRUE;
}

static gboolean
can_move (const MeiroLevel *level, MeiroPoint cell)
{
  for (MeiroDirection way = 0; way < MEIRO_N_DIRECTIONS; way++)
    {
      MeiroPoint next = meiro_point_move (cell, way, 1);

      if (meiro_level_contains (level, next) && meiro_level_get (level, next) != level->type->solid)
        return TRUE;
    }
  return FALSE;
}

static void
wall_up_stuck_ghosts (MeiroExport *export)
{
  g_autoptr (GArray) ghosts = meiro_level_find (export->level, MAZE_GHOST);
  guint n_stuck = 0;

  for (guint i = 0; i < ghosts->len; i++)
    if (!can_move (export->level, meiro_points_get (ghosts, i)))
      {
        meiro_level_set (export->level, meiro_points_get (ghosts, i), export->level->type->solid);
        n_stuck++;
      }
  meiro_export_note_change (export, MAZE_GHOST, export->level->type->solid, n_stuck);
}

/* Seals the ghosts in a row inside solid wall, out of the game. A lone ghost needs a cell to step into. */
static gboolean
add_penned_ghosts (MeiroLevel *level, int n_ghosts)
{
  for (gsize i = 0; i < meiro_level_area (level); i++)
    {
      MeiroPoint first = meiro_level_point (level, i);
      MeiroRect pen = { first.x, first.y, MAX (n_ghosts, 2), 1 };

      if (is_all_wall (level, meiro_rect_grow (pen, 1)))
        {
          meiro_level_fill (level, pen, level->type->blank);
          meiro_level_fill (level, (MeiroRect){ pen.x, pen.y, n_ghosts, 1 }, MAZE_GHOST);
          return TRUE;
        }
    }
  return FALSE;
}

/* Adds a ghost on the open cell farthest from the player. FALSE if there is none. */
static gboolean
add_free_ghost (MeiroLevel *level)
{
  g_autoptr (GArray) players = meiro_level_find (level, level->type->player);
  MeiroPoint player = players->len > 0 ? meiro_points_get (players, 0) : (MeiroPoint){ 0, 0 };
  MeiroPoint best = player;
  int farthest = -1;

  for (gsize i = 0; i < meiro_level_area (level); i++)
    {
      MeiroPoint cell = meiro_level_point (level, i);

      if ((level->cells[i] == level->type->blank || level->cells[i] == MAZE_DOT) && can_move (level, cell)
          && meiro_point_distance_squared (cell, player) > farthest)
        {
          best = cell;
          farthest = meiro_point_distance_squared (cell, player);
        }
    }
  if (farthest >= 0)
    meiro_level_set (level, best, MAZE_GHOST);
  return farthest >= 0;
}

/* pacman4console always moves four ghosts. It starts a missing one in the corner, and hangs if a ghost has
 * wall on every side. */
static gboolean
complete_ghosts (MeiroExport *export, GError **error)
{
  MeiroLevel *level = export->level;

  wall_up_stuck_ghosts (export);

  int n_missing = MAZE_MAX_GHOST_NUMBERS - meiro_level_count (level, MAZE_GHOST);
  g_autoptr (MeiroLevel) before = meiro_level_copy (level);

  if (n_missing == 0)
    return TRUE;
  if (add_penned_ghosts (level, n_missing))
    meiro_export_note (export,
                       _ ("pacman4console needs four ghosts, so the missing ones are shut inside a wall."));
  else
    {
      for (int i = 0; i < n_missing; i++)
        if (!add_free_ghost (level))
          return meiro_fail (error, MEIRO_ERROR_INVALID,
                             _ ("pacman4console needs four ghosts, and the maze has no room for them."));
      meiro_export_note (
          export, _ ("pacman4console needs four ghosts, so the missing ones start far from the player."));
    }
  meiro_export_note_changes (export, before);
  return TRUE;
}

/* Each ghost keeps its number unless an earlier ghost has it. The others get the unused numbers. */
static void
number_ghosts (MeiroExport *export, MeiroLevel *numbers)
{
  g_autoptr (GArray) ghosts = meiro_level_find (export->level, MAZE_GHOST);
  g_autoptr (GArray) unnumbered = meiro_points_new ();
  gboolean is_taken[MAZE_MAX_GHOST_NUMBERS + 1] = { TRUE };
  gboolean has_duplicates = FALSE;

  for (guint i = 0; i < ghosts->len; i++)
    {
      MeiroCell number = meiro_level_get (numbers, meiro_points_get (ghosts, i));

      has_duplicates |= number > 0 && is_taken[number];
      if (is_taken[number])
        meiro_points_add (unnumbered, meiro_points_get (ghosts, i));
      is_taken[number] = TRUE;
    }
  for (guint number = 1, i = 0; number <= MAZE_MAX_GHOST_NUMBERS; number++)
    if (!is_taken[number])
      meiro_level_set (numbers, meiro_points_get (unnumbered, i++), number);
  if (has_duplicates)
    meiro_export_note (export, _ ("Ghosts that share a number get numbers of their own."));
}

static gint64
take_level_number (MeiroLevel *level)
{
  g_autofree char *text =
      g_key_file_get_value (level->settings, MEIRO_GROUP_IMPORTED, MAZE_LEVEL_NUMBER_KEY, NULL);
  gint64 number;

  if (text == NULL || !g_ascii_string_to_signed (text, 10, 0, G_MAXINT, &number, NULL))
    return MAZE_DAT_USUAL_LEVEL_NUMBER;
  meiro_settings_prune (meiro_settings_edit (level), MEIRO_GROUP_IMPORTED, MAZE_LEVEL_NUMBER_KEY);
  return number;
}

static GBytes *
write_digits (const MeiroLevel *level, const char *digits, const MeiroLevel *numbers, gint64 level_number)
{
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < meiro_level_area (level); i++)
    {
      char digit = digits[level->cells[i]];

      g_string_append_printf (text, "%c%c",
                              digit == MAZE_DAT_FIRST_GHOST ? digit + numbers->cells[i] - 1 : digit,
                              (i + 1) % MAZE_DAT_WIDTH == 0 ? '\n' : ' ');
    }
  g_string_append_printf (text, "%" G_GINT64_FORMAT "\n", level_number);
  return g_string_free_to_bytes (text);
}

gboolean
maze_dat_export (MeiroExport *export, GError **error)
{
  char digits[G_MAXUINT8 + 1] = { 0 };
  MeiroPoint size = { export->level->width, export->level->height };

  if (size.x > MAZE_DAT_WIDTH || size.y > MAZE_DAT_HEIGHT)
    return meiro_fail (error, MEIRO_ERROR_TOO_LARGE,
                       _ ("The level is %d × %d cells, but pacman4console holds %d × %d. Resize it first."),
                       size.x, size.y, MAZE_DAT_WIDTH, MAZE_DAT_HEIGHT);

  gint64 level_number = take_level_number (export->level);
  g_autoptr (MeiroLevel) unpadded_numbers = maze_export_take_ghost_numbers (export);

  if (!maze_export_reduce_to (export, "0=floor,1=wall,2=dot,3=pellet,4=door,5=ghost,9=player", digits, error))
    return FALSE;
  meiro_export_keep_at_most (export, MAZE_GHOST, MAZE_MAX_GHOST_NUMBERS);
  if (size.x < MAZE_DAT_WIDTH || size.y < MAZE_DAT_HEIGHT)
    meiro_export_note (export, _ ("The maze is padded to %d × %d cells."), MAZE_DAT_WIDTH, MAZE_DAT_HEIGHT);

  g_autoptr (MeiroLevel) unpadded = export->level;
  g_autoptr (MeiroLevel) numbers = pad (unpadded_numbers);

  export->level = pad (unpadded);
  if (!complete_ghosts (export, error))
    return FALSE;
  if (meiro_level_count (export->level, export->level->type->player) == 0)
    meiro_export_note (export, _ ("There is no player, so pacman4console will start one in the corner."));
  number_ghosts (export, numbers);
  export->bytes = write_digits (export->level, digits, numbers, level_number);
  return TRUE;
}
