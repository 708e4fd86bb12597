#include "core/games/maze/editing/cast-checks.h"

#include "core/games/maze/editing/cast-edits.h"
#include "core/games/maze/rules/layout.h"
#include "core/games/maze/script/storage.h"
#include "core/level/findings.h"
#include "core/level/settings.h"

#include <glib/gi18n.h>

static gboolean
owns (const MeiroLevelType *type, const char *group)
{
  return maze_script_groups.owns (type, group);
}

static gboolean
has_role (const MeiroLevel *level, int ghost)
{
  for (MazeRoleKey key = 0; key < MAZE_N_ROLE_KEYS; key++)
    if (g_key_file_has_key (level->settings, maze_ghost_group (ghost), maze_role_setting (ghost, key).key,
                            NULL))
      return TRUE;
  return FALSE;
}

static int
find_format (const MeiroLevel *level)
{
  for (int ghost = 0; ghost < MAZE_MAX_GHOSTS; ghost++)
    if (g_key_file_has_group (level->settings, maze_ghost_group (ghost)) && has_role (level, ghost))
      return 2;
  return 1;
}

static void
check_values (const MeiroLevel *level, int ghost, GPtrArray *findings)
{
  const char *keys[MAZE_N_ROLE_KEYS + 2] = { [MAZE_N_ROLE_KEYS] = MAZE_SCRIPT_KEY };

  for (MazeRoleKey key = 0; key < MAZE_N_ROLE_KEYS; key++)
    {
      MeiroSetting setting = maze_role_setting (ghost, key);
      g_autofree char *text = meiro_settings_get_text (level, &setting);
      g_autoptr (GError) error = NULL;
      int value;

      keys[key] = setting.key;
      if (!meiro_setting_parse (&setting, text, &value, &error))
        meiro_finding_offer_unset (meiro_findings_add (findings, MEIRO_SEVERITY_ERROR, "bad-setting", NULL,
                                                       "[%s] %s: %s", setting.group, setting.key,
                                                       error->message),
                                   _ ("Reset"), setting.group, setting.key);
    }
  meiro_findings_add_unknown_keys (findings, MEIRO_SEVERITY_WARNING, level, maze_ghost_group (ghost), keys);
}

/* Does what a drag to that cell would. Returns FALSE if the ghost cannot go there. */
static gboolean
offer_move (const MeiroLevel *level, int ghost, MeiroPoint start, MeiroFinding *finding)
{
  g_autoptr (MeiroLevel) moved = meiro_level_copy (level);
  const char *label = _ ("Move It There");

  if (!maze_cast_move_start (moved, ghost, start))
    return FALSE;
  meiro_finding_offer_settings (finding, label, moved);
  for (gsize i = 0; i < meiro_level_area (level); i++)
    if (moved->cells[i] != level->cells[i])
      meiro_finding_offer_paint (finding, label, meiro_level_point (level, i), moved->cells[i]);
  return TRUE;
}

static void
check_start (const MeiroLevel *level, const MazeLayout *layout, int ghost, GPtrArray *findings)
{
  MeiroPoint start = layout->cast[ghost].start;
  g_autoptr (GArray) cells = meiro_points_new ();
  const char *reason = _ ("That is not a ghost cell, or a cell of a home that has a door.");

  if (!layout->cast[ghost].has_start || layout->spawns[ghost].has_start)
    return;
  if (meiro_level_contains (level, start))
    meiro_points_add (cells, start);
  if (meiro_level_has (level, start, MAZE_GHOST))
    reason = _ ("Another ghost starts there.");
  else if (meiro_level_has (level, start, MAZE_HOME))
    reason = _ ("That home has no door, or the rules put too few ghosts at home.");

  MeiroFinding *finding =
      meiro_findings_add (findings, MEIRO_SEVERITY_ERROR, "bad-setting", cells,
                          _ ("Ghost %d cannot start at %d, %d. %s"), ghost + 1, start.x, start.y, reason);

  if (meiro_level_has (level, start, MAZE_GHOST) || meiro_level_has (level, start, MAZE_HOME)
      || !maze_layout_seats_all (layout) || !offer_move (level, ghost, start, finding))
    meiro_finding_offer_unset (finding, _ ("Reset"), maze_ghost_group (ghost),
                               maze_role_setting (ghost, MAZE_ROLE_START).key);
}

static void
report_unused (const MeiroLevel *level, int ghost, GPtrArray *findings)
{
  g_autoptr (MeiroLevel) fixed = meiro_level_copy (level);

  for (MazeRoleKey key = 0; key < MAZE_N_ROLE_KEYS; key++)
    meiro_settings_prune (meiro_settings_edit (fixed), maze_ghost_group (ghost),
                          maze_role_setting (ghost, key).key);
  meiro_finding_offer_settings (
      meiro_findings_add (
          findings, MEIRO_SEVERITY_WARNING, "unused-ghost", NULL,
          _ ("There is no ghost %d, so its settings have no effect. Add ghosts, or remove them."), ghost + 1),
      _ ("Remove"), fixed);
}

static void
check (const MeiroLevel *level, GPtrArray *findings)
{
  for (int ghost = 0; ghost < MAZE_MAX_GHOSTS; ghost++)
    if (g_key_file_has_group (level->settings, maze_ghost_group (ghost)))
      check_values (level, ghost, findings);
  if (find_format (level) == 1)
    return;

  g_auto (MazeLayout) layout;

  maze_layout_init (&layout, level);
  for (int ghost = 0; ghost < MAZE_MAX_GHOSTS; ghost++)
    if (ghost < layout.n_ghosts)
      check_start (level, &layout, ghost, findings);
    else if (has_role (level, ghost))
      report_unused (level, ghost, findings);
}

static void
describe (const MeiroLevel *level, GString *description)
{
  for (int ghost = 0; ghost < MAZE_MAX_GHOSTS; ghost++)
    {
      MazeRole role = maze_role_load (level, ghost);

      for (MazeRoleKey key = 0; key < MAZE_N_ROLE_KEYS; key++)
        {
          g_autofree char *text = maze_role_format (&role, ghost, key);

          if (text[0] != '\0')
            g_string_append_printf (description, "[%s] %s=%s\n", maze_ghost_group (ghost),
                                    maze_role_setting (ghost, key).key, text);
        }
    }
}

const MeiroOwnGroups maze_cast_groups = { owns, check, describe, find_format };
