#include "core/games/maze/script/storage.h"

#include "core/games/maze/rules/layout.h"
#include "core/games/maze/script/script.h"
#include "core/level/findings.h"
#include "core/level/settings.h"

#include <glib/gi18n.h>

/* The most reported for one script. Prose pasted in by mistake would bury the other findings. */
#define MAX_UNKNOWN_WORDS 5

char *
maze_script_load (const MeiroLevel *level, int ghost)
{
  if (!g_key_file_has_group (level->settings, maze_ghost_group (ghost)))
    return g_strdup ("");
  return meiro_settings_get_text (level, &(MeiroSetting){ maze_ghost_group (ghost), MAZE_SCRIPT_KEY });
}

void
maze_script_store (MeiroLevel *level, int ghost, const char *text)
{
  GKeyFile *settings = meiro_settings_edit (level);

  if (!meiro_settings_put (settings, maze_ghost_group (ghost), MAZE_SCRIPT_KEY, text))
    meiro_settings_prune (settings, maze_ghost_group (ghost), MAZE_SCRIPT_KEY);
}

static gboolean
owns (const MeiroLevelType *type, const char *group)
{
  for (int ghost = 0; ghost < MAZE_MAX_GHOSTS; ghost++)
    if (g_str_equal (group, maze_ghost_group (ghost)))
      return TRUE;
  return FALSE;
}

static void
check_words (const MazeScript *script, int ghost, GPtrArray *findings)
{
  int n_found = 0;

  for (int line = 0; line < script->n_lines; line++)
    for (int i = script->lines[line].first_token; i < script->lines[line].end_token; i++)
      if (script->tokens[i].word == MAZE_WORD_UNKNOWN && n_found++ < MAX_UNKNOWN_WORDS)
        {
          g_autofree char *spelling = maze_script_token_text (script, i);
          g_autofree char *reason = maze_word_explain_unknown (spelling);

          meiro_findings_add (findings, MEIRO_SEVERITY_WARNING, "unknown-word", NULL,
                              _ ("Ghost %d, line %d: %s"), ghost + 1, line + 1, reason);
        }
}

static int
count_ghosts (const MeiroLevel *level)
{
  g_auto (MazeLayout) layout;

  maze_layout_init (&layout, level);
  return layout.n_ghosts;
}

/* Counts the ghosts only if the level has a script, since that needs the layout. */
static void
check_owners (const MeiroLevel *level, GPtrArray *findings)
{
  int n_ghosts = -1;

  for (int ghost = 0; ghost < MAZE_MAX_GHOSTS; ghost++)
    {
      g_autofree char *text = maze_script_load (level, ghost);

      if (text[0] != '\0' && n_ghosts < 0)
        n_ghosts = count_ghosts (level);
      if (text[0] != '\0' && ghost >= n_ghosts)
        meiro_finding_offer_unset (
            meiro_findings_add (
                findings, MEIRO_SEVERITY_WARNING, "unused-script", NULL,
                _ ("There is no ghost %d, so its script never runs. Add ghosts, or remove it."), ghost + 1),
            _ ("Remove"), maze_ghost_group (ghost), MAZE_SCRIPT_KEY);
    }
}

static void
check (const MeiroLevel *level, GPtrArray *findings)
{
  check_owners (level, findings);
  for (int ghost = 0; ghost < MAZE_MAX_GHOSTS; ghost++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *text = maze_script_load (level, ghost);
      g_autoptr (MazeScript) script = maze_script_new (text, &error);

      if (script != NULL)
        check_words (script, ghost, findings);
      else
        meiro_finding_offer_unset (meiro_findings_add (findings, MEIRO_SEVERITY_ERROR, "bad-setting", NULL,
                                                       _ ("Ghost %d: %s"), ghost + 1, error->message),
                                   _ ("Remove"), maze_ghost_group (ghost), MAZE_SCRIPT_KEY);
    }
}

static void
describe (const MeiroLevel *level, GString *description)
{
  for (int ghost = 0; ghost < MAZE_MAX_GHOSTS; ghost++)
    {
      g_autofree char *text = maze_script_load (level, ghost);
      g_autoptr (MazeScript) script = maze_script_new (text, NULL);
      g_autofree char *stripped = script != NULL ? maze_script_strip (script) : NULL;

      if (stripped != NULL && stripped[0] != '\0')
        g_string_append_printf (description, "[%s]\n%s", maze_ghost_group (ghost), stripped);
    }
}

const MeiroOwnGroups maze_script_groups = { owns, check, describe };
