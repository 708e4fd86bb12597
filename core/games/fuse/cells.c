#include "core/games/fuse/cells.h"

#include "core/games/fuse/editing/checks.h"
#include "core/games/fuse/editing/templates.h"
#include "core/games/fuse/rules/settings.h"

#include <glib/gi18n.h>

static const MeiroCellKind kinds[FUSE_N_CELLS] = {
  [FUSE_DEBRIS] = { "debris", N_ ("Debris"), N_ ("Must be lit before the tide reaches it"), "x", "%=+×",
                    0xE6B4A5 },
  [FUSE_ROCK] = { "rock", N_ ("Rock"), N_ ("Blocks the way, and never burns"), "#", "rRwW█▓■＃", 0x6478A5 },
  [FUSE_BOMB] = { "bomb", N_ ("Bomb"), N_ ("Once lit, it blows up all that is within two cells"), "@", "oO0●",
                  0xC81EA5 },
  [FUSE_FLOOR] = { "floor", N_ ("Floor"), N_ ("Open ground"), ". .", "\t\u00A0\u3000", 0x0A0AA5 },
  [FUSE_EMBER] = { "ember", N_ ("Ember"), N_ ("When taken, it lights all that is within two cells"), "*",
                   "eE", 0xFF64A5 },
  [FUSE_MOON] = { "moon", N_ ("Moon"), N_ ("When taken, it holds back the tide"), "C", "mM()", 0xB4F0A5 },
  [FUSE_BONUS] = { "bonus", N_ ("Bonus"), N_ ("Points. Taking all of a stage's earns a life"), "$", "bB",
                   0x32DCA5 },
  [FUSE_PLAYER] = { "player", N_ ("Player"), N_ ("The start"), "P", "aAsS^", 0xFFFAA5, .single = TRUE },
};

static char *
summarise (const MeiroLevel *level)
{
  int n_debris = meiro_level_count (level, FUSE_DEBRIS);
  int n_bombs = meiro_level_count (level, FUSE_BOMB);
  g_autofree char *debris =
      g_strdup_printf (ngettext ("%d piece of debris", "%d pieces of debris", n_debris), n_debris);
  g_autofree char *bombs = g_strdup_printf (ngettext ("%d bomb", "%d bombs", n_bombs), n_bombs);

  return g_strjoin (" · ", debris, bombs, NULL);
}

const MeiroLevelType fuse_level_type = {
  .name = "fuse",
  .noun = N_ ("Fuse stage"),
  .cells = kinds,
  .n_cells = FUSE_N_CELLS,
  .blank = FUSE_FLOOR,
  .solid = FUSE_ROCK,
  .player = FUSE_PLAYER,
  .cell_width = 1,
  .rules = fuse_rule_settings,
  .n_rules = FUSE_N_RULES,
  .templates = fuse_templates,
  .n_templates = FUSE_N_TEMPLATES,
  .usual_size = { 11, 32 },
  .check = fuse_check,
  .summarise = summarise,
};

gboolean
fuse_find_start (const MeiroLevel *level, MeiroPoint *start)
{
  const MeiroCell *found = memchr (level->cells, FUSE_PLAYER, meiro_level_area (level));

  if (found != NULL)
    *start = meiro_level_point (level, found - level->cells);
  return found != NULL;
}

int
fuse_first_tide (const MeiroLevel *level)
{
  MeiroPoint start = { 0, level->height };

  fuse_find_start (level, &start);
  return MIN (level->height - 1, start.y + fuse_rules_for (level).lead);
}
