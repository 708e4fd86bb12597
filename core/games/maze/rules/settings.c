#include "core/games/maze/rules/settings.h"

#include "core/engine/twist-spec.h"
#include "core/games/maze/rules/cast.h"
#include "core/games/maze/rules/dials.h"
#include "core/level/settings.h"

#include <glib/gi18n.h>

/* The food counts below are for a maze with this much food. */
#define ARCADE_FOOD 244

/* Each ghost after the fourth waits for this much food, or it would exactly follow one of its personality. */
#define EXTRA_GHOST_FOOD 12

/* The pace for a tenth of a pixel a tick, and the top speed in tenths. */
#define TENTH_PACE (MAZE_FULL_PACE / 20)
#define MAX_TENTHS 16

static const char *const books[MAZE_N_BOOKS + 1] = { "arcade", "court", "pincer" };
static const char *const book_labels[MAZE_N_BOOKS + 1] = { N_ ("Arcade"), N_ ("Court"), N_ ("Pincer") };

static const char *const book_purposes[MAZE_N_BOOKS] = {
  N_ ("The 1980 arcade game, to the tick."),
  N_ ("Simpler ghosts that flee when frightened, and no cutting of corners."),
  N_ ("The ghosts hunt as a team, at your speed, and close in from both sides."),
};

static int
usually_turns_back (const MeiroLevel *level)
{
  return maze_books[maze_rule_value (level, MAZE_RULE_BOOK)].turns_back;
}

static int automatic_player_speed (const MeiroLevel *level);
static int automatic_ghost_speed (const MeiroLevel *level);
static int automatic_fright (const MeiroLevel *level);

#define NUMBER(usual_, min_, max_, step_)                                                                    \
  MEIRO_SETTING_NUMBER, .usual = (usual_), .min = (min_), .max = (max_), .step = (step_)
#define SPEED                                                                                                \
  NUMBER (MAZE_USE_DEFAULT, MAZE_PERCENT_PER_BIT, MAZE_TOP_PERCENT, MAZE_PERCENT_PER_BIT),                   \
      .unit = MEIRO_UNIT_PERCENT

const MeiroSetting maze_rule_settings[] = {
  [MAZE_RULE_BOOK] = { MEIRO_GROUP_RULES, "book", N_ ("Rulebook"), MEIRO_SETTING_CHOICE, .choices = books,
                       .choice_labels = book_labels, .choice_purposes = book_purposes, .always_written = TRUE,
                       .is_offered = TRUE },
  [MAZE_RULE_LIVES] = { MEIRO_GROUP_RULES, "lives", N_ ("Lives"), NUMBER (3, 1, 9, 1) },
  [MAZE_RULE_GHOSTS] = { MEIRO_GROUP_RULES, "ghosts", N_ ("Ghosts at home"),
                         NUMBER (4, 0, MAZE_MAX_GHOSTS, 1) },
  [MAZE_RULE_PLAYER_SPEED] = { MEIRO_GROUP_RULES, "player-speed", N_ ("Player speed"), SPEED,
                               .automatic = automatic_player_speed },
  [MAZE_RULE_GHOST_SPEED] = { MEIRO_GROUP_RULES, "ghost-speed", N_ ("Ghost speed"), SPEED,
                              .automatic = automatic_ghost_speed },
  [MAZE_RULE_FRIGHT_TICKS] = { MEIRO_GROUP_RULES, "fright-ticks", N_ ("Fright"),
                               NUMBER (MAZE_USE_DEFAULT, 0, G_MAXINT, 1), .unit = MEIRO_UNIT_TICKS,
                               .automatic = automatic_fright },
  [MAZE_RULE_PELLETS] = { MEIRO_GROUP_RULES, "pellets", N_ ("Pellets frighten"), MEIRO_SETTING_SWITCH,
                          .usual = TRUE },
  [MAZE_RULE_TURN_BACK] = { MEIRO_GROUP_RULES, "turn-back", N_ ("Ghosts turn back"), MEIRO_SETTING_SWITCH,
                            .get_default = usually_turns_back },
  [MAZE_RULE_BONUS_WALKS] = { MEIRO_GROUP_RULES, "bonus-walks", N_ ("Bonus walks"), MEIRO_SETTING_SWITCH,
                              .format = 2 },
  [MAZE_RULE_TWIST] = { MEIRO_GROUP_RULES, MEIRO_TWIST_KEY, N_ ("Twist"), MEIRO_SETTING_TEXT,
                        .check = maze_check_twist },
  [MAZE_RULE_CLOCK] = { MEIRO_GROUP_RULES, "clock", NULL, NUMBER (0, 0, 59, 1) },
  [MAZE_RULE_DRAWS] = { MEIRO_GROUP_RULES, "draws", NULL, MEIRO_SETTING_LETTERS, .letters = "RDLU" },
};

/* Values that change only at some levels. Each row applies from its level until the next row's. */
typedef struct
{
  int first_level;
  int player_percent[MAZE_N_PLAYER_GAITS];
  int ghost_percent[MAZE_N_GHOST_GAITS];
  int idle_ticks;
  int mode_flips[MAZE_N_MODE_FLIPS];
} Tier;

static const Tier tiers[] = {
  { 1, { 80, 90 }, { 75, 80, 85, 50, 40 }, 240, { 420, 1620, 2040, 3240, 3540, 4740, 5040 } },
  { 2, { 90, 95 }, { 85, 90, 95, 55, 45 }, 240, { 420, 1620, 2040, 3240, 3540, 65534, 65535 } },
  { 5, { 100, 100 }, { 95, 100, 105, 60, 50 }, 180, { 300, 1500, 1800, 3000, 3300, 65534, 65535 } },
  { 21, { 90, 90 }, { 95, 100, 105, 45, 50 }, 180, { 300, 1500, 1800, 3000, 3300, 65534, 65535 } },
};

static const Tier flat_tier = { 1, { 80, 80 }, { 80, 80, 80, 40, 80 } };

/* From level 1. Later levels repeat the last. */
static const struct
{
  int fright_seconds;
  int elroy_food_left; /* The second stage comes at half of this. */
  int bonus_item;
  int release_food[MAZE_N_PERSONALITIES];
} levels[] = {
  { 6, 20, 0, { 0, 0, 30, 60 } },
  { 5, 30, 1, { 0, 0, 0, 50 } },
  { 4, 40, 2, { 0 } },
  { 3, 40, 2, { 0 } },
  { 2, 40, 3, { 0 } },
  { 5, 50, 3, { 0 } },
  { 2, 50, 4, { 0 } },
  { 2, 50, 4, { 0 } },
  { 1, 60, 5, { 0 } },
  { 5, 60, 5, { 0 } },
  { 2, 60, 6, { 0 } },
  { 1, 80, 6, { 0 } },
  { 1, 80, 7, { 0 } },
  { 3, 80, 7, { 0 } },
  { 1, 100, 7, { 0 } },
  { 1, 100, 7, { 0 } },
  { 0, 100, 7, { 0 } },
  { 1, 100, 7, { 0 } },
  { 0, 120, 7, { 0 } },
};

static const int bonus_item_points[MAZE_N_BONUS_ITEMS] = { 100, 300, 500, 700, 1000, 2000, 3000, 5000 };
static const int shared_release_food[MAZE_N_PERSONALITIES] = { 0, 7, 17, 32 };
static const int bonus_food[MAZE_N_BONUSES] = { 70, 170 };
static const int siren_food[MAZE_N_SIREN_STAGES - 1] = { 116, 180, 212, 228 };

int
maze_rule_value (const MeiroLevel *level, MazeRule rule)
{
  return meiro_settings_get (level, &maze_rule_settings[rule]);
}

static const MazeBook *
book_of (const MeiroLevel *level)
{
  return &maze_books[maze_rule_value (level, MAZE_RULE_BOOK)];
}

static const Tier *
find_tier (const MazeBook *book, int difficulty)
{
  const Tier *tier = book->speeds == MAZE_SPEEDS_FLAT ? &flat_tier : &tiers[G_N_ELEMENTS (tiers) - 1];

  while (tier->first_level > difficulty)
    tier--;
  return tier;
}

static int
find_row (int difficulty)
{
  return MIN (difficulty, (int) G_N_ELEMENTS (levels)) - 1;
}

static int
find_fright_ticks (const MazeBook *book, int row)
{
  return book->fright_ticks > 0 ? book->fright_ticks : levels[row].fright_seconds * 60;
}

static int
automatic_player_speed (const MeiroLevel *level)
{
  return find_tier (book_of (level), meiro_level_get_difficulty (level, 1))
      ->player_percent[MAZE_PLAYER_NORMAL];
}

static int
automatic_ghost_speed (const MeiroLevel *level)
{
  return find_tier (book_of (level), meiro_level_get_difficulty (level, 1))->ghost_percent[MAZE_GHOST_NORMAL];
}

int
maze_find_ghost_speed (const MeiroLevel *level)
{
  int speed = maze_rule_value (level, MAZE_RULE_GHOST_SPEED);

  return speed != MAZE_USE_DEFAULT ? speed : automatic_ghost_speed (level);
}

static int
automatic_fright (const MeiroLevel *level)
{
  return find_fright_ticks (book_of (level), find_row (meiro_level_get_difficulty (level, 1)));
}

static int
divide_rounding (int dividend, int divisor)
{
  return (2 * dividend + divisor) / (2 * divisor);
}

static int
scale_count (int count, int n_food)
{
  return count == 0 ? 0 : MAX (1, divide_rounding (count * n_food, ARCADE_FOOD));
}

static void
scale_counts (int *scaled, const int *counts, int n_counts, int n_food)
{
  for (int i = 0; i < n_counts; i++)
    scaled[i] = scale_count (counts[i], n_food);
}

/* The first gait is the normal speed. The others keep their ratio to it. */
static void
choose_speeds (const MazeBook *book, guint32 *masks, int *paces, const int *percents, int n_gaits,
               int normal_percent)
{
  static const struct
  {
    int step, most;
  } resolutions[] = {
    [MAZE_SPEEDS_MASKED] = { MAZE_PERCENT_PER_BIT * MAZE_PACE_PER_PERCENT, MAZE_FULL_PACE },
    [MAZE_SPEEDS_TENTHS] = { TENTH_PACE, MAX_TENTHS * TENTH_PACE },
    [MAZE_SPEEDS_FLAT] = { 1, MAZE_FULL_PACE },
  };
  int step = resolutions[book->speeds].step;

  if (normal_percent == MAZE_USE_DEFAULT)
    normal_percent = percents[0];
  for (int gait = 0; gait < n_gaits; gait++)
    {
      int pace = divide_rounding (percents[gait] * normal_percent * MAZE_PACE_PER_PERCENT, percents[0] * step)
                 * step;

      paces[gait] = CLAMP (pace, step, resolutions[book->speeds].most);
      masks[gait] = maze_speed_mask (paces[gait] / MAZE_PACE_PER_PERCENT);
    }
}

MazeRules
maze_rules_for (const MeiroLevel *level, int difficulty, int n_food)
{
  int row = find_row (difficulty);
  int fright_ticks = maze_rule_value (level, MAZE_RULE_FRIGHT_TICKS);
  int ghost_speed = maze_rule_value (level, MAZE_RULE_GHOST_SPEED);
  const MazeBook *book = book_of (level);
  const Tier *tier = find_tier (book, difficulty);

  if (fright_ticks == MAZE_USE_DEFAULT)
    fright_ticks = find_fright_ticks (book, row);

  MazeRules rules = {
    .book = book,
    .eyes_pace = book->speeds == MAZE_SPEEDS_TENTHS ? MAX_TENTHS * TENTH_PACE : MAZE_FULL_PACE,
    .lives = maze_rule_value (level, MAZE_RULE_LIVES),
    .is_twisted = meiro_twist_spec_of_level (level, maze_twist_dials.dials, &(MeiroTwistSpec){ 0 }),
    .pellets = maze_rule_value (level, MAZE_RULE_PELLETS),
    .turn_back = maze_rule_value (level, MAZE_RULE_TURN_BACK),
    .bonus_walks = maze_rule_value (level, MAZE_RULE_BONUS_WALKS),
    .first_clock = maze_rule_value (level, MAZE_RULE_CLOCK),
    .fright_half_ticks = MAX (1, 2 * (guint32) fright_ticks),
    .idle_ticks = tier->idle_ticks,
    .bonus_item = levels[row].bonus_item,
    .bonus_points = bonus_item_points[levels[row].bonus_item],
  };

  rules.elroy_food_left[MAZE_N_ELROY_STAGES] = -1;
  for (int stage = 0; stage < MAZE_N_ELROY_STAGES && book->has_elroy; stage++)
    rules.elroy_food_left[stage] = scale_count (levels[row].elroy_food_left >> stage, n_food);

  choose_speeds (book, rules.player_masks, rules.player_paces, tier->player_percent, MAZE_N_PLAYER_GAITS,
                 maze_rule_value (level, MAZE_RULE_PLAYER_SPEED));
  for (int ghost = 0; ghost < MAZE_MAX_GHOSTS; ghost++)
    {
      int own_speed = maze_role_load (level, ghost).speed;

      choose_speeds (book, rules.ghost_masks[ghost], rules.ghost_paces[ghost], tier->ghost_percent,
                     MAZE_N_GHOST_GAITS, own_speed != MAZE_USE_DEFAULT ? own_speed : ghost_speed);
    }
  memcpy (rules.mode_flips, tier->mode_flips, sizeof rules.mode_flips);

  scale_counts (rules.release_food, levels[row].release_food, MAZE_N_PERSONALITIES, n_food);
  for (int ghost = MAZE_N_PERSONALITIES; ghost < MAZE_MAX_GHOSTS; ghost++)
    rules.release_food[ghost] = scale_count (EXTRA_GHOST_FOOD, n_food);
  scale_counts (rules.shared_release_food, shared_release_food, MAZE_N_PERSONALITIES, n_food);
  scale_counts (rules.bonus_food, bonus_food, MAZE_N_BONUSES, n_food);
  scale_counts (rules.siren_food, siren_food, MAZE_N_SIREN_STAGES - 1, n_food);
  return rules;
}
