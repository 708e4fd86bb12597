#include "core/games/noughts/cells.h"

#include "core/games/noughts/rules/board.h"
#include "core/level/findings.h"

#include <glib/gi18n.h>

static const MeiroCellKind kinds[NOUGHTS_N_CELLS] = {
  [NOUGHTS_NOUGHT] = { "nought", N_ ("Nought"), N_ ("A mark of the side that moves first"), "O", "0○〇",
                       0xC8641E },
  [NOUGHTS_CROSS] = { "cross", N_ ("Cross"), N_ ("A mark of the side that moves second"), "X", "×✕*",
                      0x1E9BD2 },
  [NOUGHTS_STONE] = { "stone", N_ ("Stone"), N_ ("Takes no mark, and breaks any line"), "#", "█■", 0x5A3C28 },
  [NOUGHTS_EMPTY] = { "empty", N_ ("Empty"), N_ ("Free for a mark"), ".", " ,-_·", 0xDCC882 },
};

static const char *const opponents[] = { "friend", "novice", "casual", "good", "expert", NULL };
static const char *const opponent_labels[] = { N_ ("A friend"), N_ ("Novice"), N_ ("Casual"),
                                               N_ ("Good"),     N_ ("Expert"), NULL };

static const char *const opponent_purposes[] = {
  N_ ("Two people take turns at this computer, and a tally is kept."),
  N_ ("A bot that looks one move ahead, and often overlooks a threat."),
  N_ ("A bot that looks one move ahead, and sometimes overlooks a threat."),
  N_ ("A bot that looks two moves ahead, and seldom slips."),
  N_ ("A bot that looks far ahead. It cannot be beaten on 3 × 3."),
};

static int
grid_width (const MeiroLevel *level)
{
  return level->width;
}

static int
grid_height (const MeiroLevel *level)
{
  return level->height;
}

static void
resize (MeiroLevel *level, int width, int height)
{
  g_autoptr (MeiroLevel) old = meiro_level_copy (level);

  level->width = width;
  level->height = height;
  level->cells = g_realloc (level->cells, meiro_level_area (level));
  meiro_level_fill (level, meiro_level_bounds (level), NOUGHTS_EMPTY);
  for (gsize i = 0; i < meiro_level_area (old); i++)
    meiro_level_set (level, meiro_level_point (old, i), old->cells[i]);
}

static gboolean
has_bot (const MeiroLevel *level)
{
  return noughts_rule_value (level, NOUGHTS_RULE_OPPONENT) > 0;
}

static void
set_width (MeiroLevel *level, int width)
{
  resize (level, width, level->height);
}

static void
set_height (MeiroLevel *level, int height)
{
  resize (level, level->width, height);
}

#define NUMBER_FROM(min_)                                                                                    \
  MEIRO_SETTING_NUMBER, .min = (min_), .max = NOUGHTS_MAX_SIDE, .step = 1, .is_offered = TRUE

const MeiroSetting noughts_rule_settings[NOUGHTS_N_RULES] = {
  [NOUGHTS_RULE_OPPONENT] = { MEIRO_GROUP_RULES, "opponent", N_ ("Opponent"), MEIRO_SETTING_CHOICE,
                              .choices = opponents, .choice_labels = opponent_labels,
                              .choice_purposes = opponent_purposes, .is_offered = TRUE },
  [NOUGHTS_RULE_OPPONENT_FIRST] = { MEIRO_GROUP_RULES, "opponent-first", N_ ("Opponent plays ○"),
                                    MEIRO_SETTING_SWITCH, .matters = has_bot, .is_offered = TRUE },
  [NOUGHTS_RULE_WIDTH] = { MEIRO_GROUP_RULES, "width", N_ ("Width"), NUMBER_FROM (MEIRO_MIN_SIDE),
                           .get_default = grid_width, .apply = set_width },
  [NOUGHTS_RULE_HEIGHT] = { MEIRO_GROUP_RULES, "height", N_ ("Height"), NUMBER_FROM (MEIRO_MIN_SIDE),
                            .get_default = grid_height, .apply = set_height },
  [NOUGHTS_RULE_LINE] = { MEIRO_GROUP_RULES, "line", N_ ("In a line"), NUMBER_FROM (1), .usual = 3,
                          .always_written = TRUE },
  [NOUGHTS_RULE_CROSS_FIRST] = { MEIRO_GROUP_RULES, "cross-first", N_ ("× moves first"), MEIRO_SETTING_SWITCH,
                                 .format = 2 },
};

static void
check_lines (const MeiroLevel *level, const NoughtsBoard *board, GPtrArray *findings)
{
  NoughtsPosition position;
  g_autoptr (GArray) cells = meiro_points_new ();

  noughts_position_init (&position, board, level->cells);

  int line = noughts_position_find_line (&position, board);

  for (int i = 0; line != NOUGHTS_NO_LINE && i < board->length; i++)
    meiro_points_add (cells, meiro_level_point (level, noughts_line_cell (board->lines[line], i)));
  if (line != NOUGHTS_NO_LINE)
    meiro_finding_offer_paint (meiro_findings_add (findings, MEIRO_SEVERITY_ERROR, "already-won", cells,
                                                   _ ("These marks already make a line.")),
                               _ ("Remove One"), meiro_points_get (cells, 0), NOUGHTS_EMPTY);
  else if (position.n_empty == 0)
    meiro_findings_add (findings, MEIRO_SEVERITY_ERROR, "no-move", NULL, _ ("No cell is free for a mark."));
  else if (board->n_lines == 0)
    meiro_findings_add (findings, MEIRO_SEVERITY_WARNING, "no-line", NULL,
                        _ ("A line of %d does not fit on this board, so every game is a draw."),
                        board->length);
}

static void
check (const MeiroLevel *level, GPtrArray *findings)
{
  if (MAX (level->width, level->height) > NOUGHTS_MAX_SIDE)
    {
      meiro_findings_add (findings, MEIRO_SEVERITY_ERROR, "too-large", NULL,
                          _ ("The board is %d × %d cells, but the limit is %d a side."), level->width,
                          level->height, NOUGHTS_MAX_SIDE);
      return;
    }

  g_autofree NoughtsBoard *board = noughts_board_new (level);

  check_lines (level, board, findings);
}

static char *
summarise (const MeiroLevel *level)
{
  return g_strdup_printf (_ ("%d in a line"), noughts_rule_value (level, NOUGHTS_RULE_LINE));
}

static void
draw_empty (MeiroLevel *level)
{
  meiro_level_fill (level, meiro_level_bounds (level), NOUGHTS_EMPTY);
}

static const MeiroTemplate templates[] = { { N_ ("Empty"), N_ ("A board with no marks"), draw_empty } };

const MeiroLevelType noughts_level_type = {
  .name = "noughts",
  .noun = N_ ("board"),
  .cells = kinds,
  .n_cells = NOUGHTS_N_CELLS,
  .blank = NOUGHTS_EMPTY,
  .solid = NOUGHTS_EMPTY,
  .player = MEIRO_NO_CELL,
  .cell_width = 1,
  .fills_window = TRUE,
  .rules = noughts_rule_settings,
  .n_rules = NOUGHTS_N_RULES,
  .templates = templates,
  .n_templates = G_N_ELEMENTS (templates),
  .usual_size = { 3, 3 },
  .check = check,
  .summarise = summarise,
};
