#include "core/games/maze/cells.h"

#include "core/games/maze/colours.h"
#include "core/games/maze/editing/cast-checks.h"
#include "core/games/maze/editing/checks.h"
#include "core/games/maze/editing/deadly-start.h"
#include "core/games/maze/editing/edit-tools.h"
#include "core/games/maze/editing/templates.h"
#include "core/games/maze/formats/ghost-numbers.h"
#include "core/games/maze/rules/settings.h"
#include "core/games/maze/script/storage.h"

#include <glib/gi18n.h>

static const MeiroCellFamily one_way = {
  N_ ("One-Way"),      N_ ("Nobody moves against the arrow. Drag along the way to go"),
  MEIRO_FAMILY_ARROWS, MAZE_ONE_WAY_LEFT,
  MEIRO_N_DIRECTIONS,  'W'
};
static const MeiroCellFamily portal = { N_ ("Portal"),      N_ ("Leads to its twin. Click once for each end"),
                                        MEIRO_FAMILY_TWINS, MAZE_PORTAL_1,
                                        MAZE_N_PORTALS,     'P' };
static const MeiroCellFamily key = {
  N_ ("Key, Lock"),   N_ ("Click for the key, and then for the lock that it opens"),
  MEIRO_FAMILY_PAIRS, MAZE_KEY_1,
  2 * MAZE_N_KEYS,    'K'
};
static const MeiroCellFamily ground = { N_ ("Slow, Fast"),
                                        N_ ("Ground that changes the speed of everyone on it"),
                                        MEIRO_FAMILY_PLAIN,
                                        MAZE_SLOW,
                                        2,
                                        'U' };

#define ONE_WAY(name, label, glyph, colour, way_)                                                            \
  {                                                                                                          \
    name, label, N_ ("Nobody moves against the arrow"), glyph, "", colour, .format = 2, .family = &one_way,  \
                                                                           .way = (way_)                     \
  }
#define PORTAL(number, label, colour)                                                                        \
  {                                                                                                          \
    "portal-" #number, label, N_ ("Leads to the other portal of its number"), #number, "", colour,           \
        .format = 2, .family = &portal                                                                       \
  }
#define KEY(number, label, glyph, colour)                                                                    \
  {                                                                                                          \
    "key-" #number, label, N_ ("Opens the locks of its number"), glyph, "", colour, .format = 2,             \
                                                                                    .family = &key           \
  }
#define LOCK(number, label, glyph, colour)                                                                   \
  {                                                                                                          \
    "lock-" #number, label, N_ ("A wall until a key of its number is taken"), glyph, "", colour,             \
        .format = 2, .family = &key                                                                          \
  }

static const MeiroCellKind kinds[MAZE_N_CELLS] = {
  [MAZE_WALL] = { "wall", N_ ("Wall"), N_ ("Blocks everyone"), "#", "xXwW%+|=1█▓■＃", 0x2846C8 },
  [MAZE_DOT] = { "dot", N_ ("Dot"), N_ ("Food"), ".", "·•…・．。", 0xF0D8B0 },
  [MAZE_PELLET] = { "pellet", N_ ("Pellet"), N_ ("Food that frightens the ghosts"), "o", "0*@○●", 0xFF8C28 },
  [MAZE_FLOOR] = { "floor", N_ ("Floor"), N_ ("Empty corridor"), " ,", "\t\u00A0\u3000", 0x101020 },
  [MAZE_HOME] = { "home", N_ ("Home"), N_ ("Where ghosts wait and revive"), "H", "", 0x783C96 },
  [MAZE_DOOR] = { "door", N_ ("Door"), N_ ("A home's way out. Elsewhere it is a gate that only ghosts pass"),
                  "-", "dD~–—", 0xFF96C8 },
  [MAZE_TUNNEL] = { "tunnel", N_ ("Tunnel"), N_ ("Slows ghosts"), "T", "<>", 0x28A078 },
  [MAZE_PLAYER] = { "player", N_ ("Player"), N_ ("The start"), "P", "cCsS", 0xFFE628, .single = TRUE },
  [MAZE_GHOST] = { "ghost", N_ ("Ghost"), N_ ("One ghost's start, for a maze that wants no home"), "G",
                   "eEmM&", 0xE63232 },
  [MAZE_BONUS] = { "bonus", N_ ("Bonus"), N_ ("Where the bonus snack appears"), "B", "fF$", 0x8CDC3C,
                   .single = TRUE },
  [MAZE_NO_UP] = { "no-up", N_ ("No-Up"), N_ ("Floor from which a hunting ghost cannot turn upward"), "^", "",
                   0x506478 },
  [MAZE_NO_UP_DOT] = { "no-up-dot", N_ ("No-Up Dot"), N_ ("No-up floor with a dot"), ":", ";", 0xA0B4C8 },
  [MAZE_VOID] = { "void", N_ ("Void"), N_ ("Outside the maze: blocks, and is not drawn"), "_", "",
                  MEIRO_TRANSPARENT },
  [MAZE_ONE_WAY_LEFT] = ONE_WAY ("one-way-left", N_ ("One-Way Left"), "<", 0x46A5C3, MEIRO_LEFT),
  [MAZE_ONE_WAY_RIGHT] = ONE_WAY ("one-way-right", N_ ("One-Way Right"), ">", 0x73D2E1, MEIRO_RIGHT),
  [MAZE_ONE_WAY_UP] = ONE_WAY ("one-way-up", N_ ("One-Way Up"), "A", 0x1E82A5, MEIRO_UP),
  [MAZE_ONE_WAY_DOWN] = ONE_WAY ("one-way-down", N_ ("One-Way Down"), "V", 0x0F5F73, MEIRO_DOWN),
  [MAZE_PORTAL_1] = PORTAL (1, N_ ("Portal 1"), 0xD241D7),
  PORTAL (2, N_ ("Portal 2"), 0xA519AF),
  PORTAL (3, N_ ("Portal 3"), 0xE68CFF),
  PORTAL (4, N_ ("Portal 4"), 0x8223DC),
  PORTAL (5, N_ ("Portal 5"), 0xB98CE6),
  PORTAL (6, N_ ("Portal 6"), 0x55149B),
  [MAZE_KEY_1] = KEY (1, N_ ("Key 1"), "J", 0xD7B95F),
  KEY (2, N_ ("Key 2"), "K", 0x91E6B9),
  KEY (3, N_ ("Key 3"), "L", 0xEB9187),
  [MAZE_LOCK_1] = LOCK (1, N_ ("Lock 1"), "X", 0x91730F),
  LOCK (2, N_ ("Lock 2"), "Y", 0x2D6E37),
  LOCK (3, N_ ("Lock 3"), "Z", 0x8C2837),
  [MAZE_SLOW] = { "slow", N_ ("Slow Ground"), N_ ("Everyone on it moves at half their speed"), "~", "",
                  0x46280A, .format = 2, .family = &ground },
  [MAZE_FAST] = { "fast", N_ ("Fast Ground"), N_ ("Everyone on it moves at one and a half times their speed"),
                  "*", "", 0xCDF591, .format = 2, .family = &ground },
};

static char *
summarise (const MeiroLevel *level)
{
  int n_dots = meiro_level_count (level, MAZE_DOT) + meiro_level_count (level, MAZE_NO_UP_DOT);
  int n_pellets = meiro_level_count (level, MAZE_PELLET);
  g_autofree char *dots = g_strdup_printf (ngettext ("%d dot", "%d dots", n_dots), n_dots);
  g_autofree char *pellets = g_strdup_printf (ngettext ("%d pellet", "%d pellets", n_pellets), n_pellets);

  return g_strjoin (" · ", dots, pellets, NULL);
}

const MeiroLevelType maze_level_type = {
  .name = "maze",
  .noun = N_ ("maze"),
  .cells = kinds,
  .n_cells = MAZE_N_CELLS,
  .blank = MAZE_FLOOR,
  .solid = MAZE_WALL,
  .player = MAZE_PLAYER,
  .cell_width = 1,
  .imported_layer = &maze_ghost_numbers,
  .own_groups = { &maze_script_groups, &maze_cast_groups },
  .colours = maze_colour_settings,
  .themes = maze_themes,
  .rules = maze_rule_settings,
  .has_difficulty = TRUE,
  .n_rules = MAZE_N_RULES,
  .templates = maze_templates,
  .n_templates = MAZE_N_TEMPLATES,
  .stamps = maze_stamps,
  .usual_size = { 28, 31 },
  .edit_tools = &maze_edit_tools,
  .check = maze_check,
  .check_by_playing = maze_check_start,
  .summarise = summarise,
};

gboolean
maze_find_spot (const MeiroLevel *level, MazeCell kind, MeiroPoint *pixel)
{
  const MeiroCell *found = memchr (level->cells, kind, meiro_level_area (level));

  if (found == NULL)
    return FALSE;

  MeiroPoint first = meiro_level_point (level, found - level->cells);
  MeiroPoint right = meiro_point_move (first, MEIRO_RIGHT, 1);
  MeiroPoint below = meiro_point_move (first, MEIRO_DOWN, 1);

  if (meiro_level_has (level, right, kind))
    *pixel = maze_between (first, right);
  else
    *pixel = maze_between (first, meiro_level_has (level, below, kind) ? below : first);
  return TRUE;
}
