#include "core/games/bricks/rules/settings.h"

#include "core/games/bricks/rules/dials.h"
#include "core/level/settings.h"

#include <glib/gi18n.h>

static const char *const books[BRICKS_N_BOOKS + 1] = { "festival", "classic" };
static const char *const book_labels[BRICKS_N_BOOKS + 1] = { N_ ("Festival"), N_ ("Classic") };

static const char *const book_purposes[BRICKS_N_BOOKS] = {
  N_ ("The ball gathers speed slowly, and is aimed by where it meets the paddle."),
  N_ ("The ball speeds up with every brick, and the paddle has a left, a middle and a right."),
};

const MeiroSetting bricks_rule_settings[] = {
  [BRICKS_RULE_BOOK] = { MEIRO_GROUP_RULES, "book", N_ ("Rulebook"), MEIRO_SETTING_CHOICE, .choices = books,
                         .choice_labels = book_labels, .choice_purposes = book_purposes,
                         .always_written = TRUE, .is_offered = TRUE },
  [BRICKS_RULE_LIVES] = { MEIRO_GROUP_RULES, "lives", N_ ("Lives"), MEIRO_SETTING_NUMBER, .usual = 3,
                          .min = 1, .max = 9, .step = 1 },
  [BRICKS_RULE_BALL_SPEED] = { MEIRO_GROUP_RULES, "ball-speed", N_ ("Ball speed"), MEIRO_SETTING_NUMBER,
                               .usual = 100, .min = 50, .max = 400, .step = 5, .unit = MEIRO_UNIT_PERCENT },
  [BRICKS_RULE_PADDLE_WIDTH] = { MEIRO_GROUP_RULES, "paddle-width", N_ ("Paddle width (a brick is 40)"),
                                 MEIRO_SETTING_NUMBER, .usual = 80, .min = BRICKS_MIN_PADDLE_WIDTH,
                                 .max = BRICKS_MAX_PADDLE_WIDTH, .step = 2 },
  [BRICKS_RULE_BONUSES] = { MEIRO_GROUP_RULES, "bonuses", N_ ("Bonuses fall"), MEIRO_SETTING_SWITCH,
                            .usual = TRUE },
  [BRICKS_RULE_TWIST] = { MEIRO_GROUP_RULES, MEIRO_TWIST_KEY, N_ ("Twist"), MEIRO_SETTING_TEXT,
                          .check = bricks_check_twist },
};

int
bricks_rule_value (const MeiroLevel *level, BricksRule rule)
{
  return meiro_settings_get (level, &bricks_rule_settings[rule]);
}
