#include "core/games/maze/rules/cast.h"

#include "core/base/error.h"
#include "core/base/string-utils.h"
#include "core/level/settings.h"

#include <glib/gi18n.h>

static const char *const personalities[MAZE_N_PERSONALITIES + 1] = { "chaser", "ambusher", "flanker",
                                                                     "wanderer" };
static const char *const personality_labels[MAZE_N_PERSONALITIES + 1] = { N_ ("Chaser"), N_ ("Ambusher"),
                                                                          N_ ("Flanker"), N_ ("Wanderer") };

static const char *const personality_purposes[MAZE_N_PERSONALITIES] = {
  N_ ("Heads straight for the player, and speeds up as the food runs out."),
  N_ ("Heads for a place in front of the player."),
  N_ ("Comes from the side opposite the Chaser."),
  N_ ("Chases from afar, and loses heart when it is near."),
};

const char *
maze_ghost_group (int ghost)
{
  static const char *const groups[MAZE_MAX_GHOSTS] = {
    "Ghost 1", "Ghost 2",  "Ghost 3",  "Ghost 4",  "Ghost 5",  "Ghost 6",  "Ghost 7",  "Ghost 8",
    "Ghost 9", "Ghost 10", "Ghost 11", "Ghost 12", "Ghost 13", "Ghost 14", "Ghost 15", "Ghost 16",
  };

  return groups[ghost];
}

const char *
maze_personality_label (MazePersonality personality)
{
  return _ (personality_labels[personality]);
}

static gboolean
parse_coordinate (char *text, int *coordinate)
{
  return meiro_string_to_int (g_strstrip (text), "", -MAZE_FURTHEST_TARGET, MAZE_FURTHEST_TARGET, coordinate,
                              NULL);
}

static gboolean
parse_cell (const char *text, MeiroPoint *cell)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", 3);

  return g_strv_length (parts) == 2 && parse_coordinate (parts[0], &cell->x)
         && parse_coordinate (parts[1], &cell->y);
}

static gboolean
check_cell (const char *text, GError **error)
{
  g_autofree char *excerpt = meiro_string_excerpt (text);

  return parse_cell (text, &(MeiroPoint){ 0 })
         || meiro_fail (error, MEIRO_ERROR_INVALID,
                        _ ("'%s' is not a cell. Write COLUMN,ROW, such as 3,1, with numbers from -%d to %d."),
                        excerpt, MAZE_FURTHEST_TARGET, MAZE_FURTHEST_TARGET);
}

MeiroSetting
maze_role_setting (int ghost, MazeRoleKey key)
{
  static const MeiroSetting settings[MAZE_N_ROLE_KEYS] = {
    [MAZE_ROLE_PERSONALITY] = { NULL, "personality", N_ ("Personality"), MEIRO_SETTING_CHOICE,
                                .choices = personalities, .choice_labels = personality_labels,
                                .choice_purposes = personality_purposes },
    [MAZE_ROLE_START] = { NULL, "start", N_ ("Start"), MEIRO_SETTING_TEXT, .placeholder = N_ ("Auto"),
                          .check = check_cell },
    [MAZE_ROLE_CORNER] = { NULL, "corner", N_ ("Corner"), MEIRO_SETTING_TEXT, .placeholder = N_ ("Auto"),
                           .check = check_cell },
  };
  MeiroSetting setting = key == MAZE_ROLE_SPEED ? maze_rule_settings[MAZE_RULE_GHOST_SPEED] : settings[key];

  setting.group = maze_ghost_group (ghost);
  if (key == MAZE_ROLE_PERSONALITY)
    setting.usual = maze_usual_personality (ghost);
  if (key == MAZE_ROLE_SPEED)
    {
      setting.key = "speed";
      setting.label = N_ ("Speed");
      setting.automatic = maze_find_ghost_speed;
    }
  return setting;
}

static MeiroPoint
find_usual_corner (MazePersonality personality, MeiroPoint size)
{
  const MeiroPoint corners[MAZE_N_PERSONALITIES] = {
    { size.x - 3, -4 }, { 2, -4 }, { size.x - 1, size.y }, { 0, size.y }
  };

  return corners[personality];
}

MazeRole
maze_role_get_usual (int ghost, MeiroPoint size)
{
  MazePersonality personality = maze_usual_personality (ghost);

  return (MazeRole){ personality, .corner = find_usual_corner (personality, size),
                     .speed = MAZE_USE_DEFAULT };
}

static int
load_number (const MeiroLevel *level, int ghost, MazeRoleKey key)
{
  MeiroSetting setting = maze_role_setting (ghost, key);

  return meiro_settings_get (level, &setting);
}

static gboolean
load_cell (const MeiroLevel *level, int ghost, MazeRoleKey key, MeiroPoint *cell)
{
  MeiroSetting setting = maze_role_setting (ghost, key);
  g_autofree char *text = meiro_settings_get_text (level, &setting);

  return parse_cell (text, cell);
}

MazeRole
maze_role_load (const MeiroLevel *level, int ghost)
{
  MeiroPoint size = { level->width, level->height };
  MazeRole role = maze_role_get_usual (ghost, size);

  if (!g_key_file_has_group (level->settings, maze_ghost_group (ghost)))
    return role;
  role.personality = load_number (level, ghost, MAZE_ROLE_PERSONALITY);
  role.speed = load_number (level, ghost, MAZE_ROLE_SPEED);
  role.has_start = load_cell (level, ghost, MAZE_ROLE_START, &role.start);
  role.has_corner = load_cell (level, ghost, MAZE_ROLE_CORNER, &role.corner);
  if (!role.has_corner)
    role.corner = find_usual_corner (role.personality, size);
  return role;
}

static char *
format_cell (gboolean is_set, MeiroPoint cell)
{
  return is_set ? g_strdup_printf ("%d,%d", cell.x, cell.y) : g_strdup ("");
}

char *
maze_role_format (const MazeRole *role, int ghost, MazeRoleKey key)
{
  switch (key)
    {
    case MAZE_ROLE_PERSONALITY:
      return g_strdup (role->personality != maze_usual_personality (ghost) ? personalities[role->personality]
                                                                           : "");
    case MAZE_ROLE_START:
      return format_cell (role->has_start, role->start);
    case MAZE_ROLE_CORNER:
      return format_cell (role->has_corner, role->corner);
    default:
      return role->speed != MAZE_USE_DEFAULT ? g_strdup_printf ("%d", role->speed) : g_strdup ("");
    }
}

void
maze_role_store (MeiroLevel *level, int ghost, MazeRole role)
{
  MazeRole old = maze_role_load (level, ghost);

  for (MazeRoleKey key = 0; key < MAZE_N_ROLE_KEYS; key++)
    {
      MeiroSetting setting = maze_role_setting (ghost, key);
      g_autofree char *old_text = maze_role_format (&old, ghost, key);
      g_autofree char *text = maze_role_format (&role, ghost, key);

      if (!g_str_equal (text, old_text))
        meiro_settings_set_text (level, &setting, text);
    }
}

int
maze_cast_find (const MazeRole *cast, int n_ghosts, int me, MazePersonality personality)
{
  int first = me - (int) maze_usual_personality (me);
  int usual = first + (int) personality;

  if (usual < n_ghosts && cast[usual].personality == personality)
    return usual;
  /* A four that is cut short does not look to the others. Replays depend on this. */
  for (int i = 0; i < (usual < n_ghosts ? n_ghosts : n_ghosts - first); i++)
    if (cast[(first + i) % n_ghosts].personality == personality)
      return (first + i) % n_ghosts;
  return me;
}
