#include "core/games/bricks/cells.h"

#include "core/games/bricks/editing/checks.h"
#include "core/games/bricks/editing/templates.h"
#include "core/games/bricks/rules/settings.h"
#include "core/level/layer.h"
#include "core/level/shape-settings.h"

#include <glib/gi18n.h>

#define ONE_HIT N_ ("Breaks at the first hit")
#define HEALS N_ ("Wins back a hit every four seconds, up to three")

static const MeiroCellKind kinds[BRICKS_N_CELLS] = {
  [BRICKS_RED] = { "red", N_ ("Red Brick"), ONE_HIT, "R", "", 0xF04860 },
  [BRICKS_ORANGE] = { "orange", N_ ("Orange Brick"), ONE_HIT, "O", "0", 0xF89050 },
  [BRICKS_YELLOW] = { "yellow", N_ ("Yellow Brick"), ONE_HIT, "Y", "", 0xF0D058 },
  [BRICKS_GREEN] = { "green", N_ ("Green Brick"), ONE_HIT, "G", "", 0x58C858 },
  [BRICKS_TEAL] = { "teal", N_ ("Teal Brick"), ONE_HIT, "T", "cC", 0x28C0C8 },
  [BRICKS_BLUE] = { "blue", N_ ("Blue Brick"), ONE_HIT, "B", "", 0x4880F0 },
  [BRICKS_VIOLET] = { "violet", N_ ("Violet Brick"), ONE_HIT, "V", "", 0x9860E0 },
  [BRICKS_PINK] = { "pink", N_ ("Pink Brick"), ONE_HIT, "P", "mM", 0xF070D8 },
  [BRICKS_STONE_1] = { "stone-1", N_ ("Stone 1"), ONE_HIT, "1", "", 0xD0C4C0 },
  [BRICKS_STONE_2] = { "stone-2", N_ ("Stone 2"), N_ ("Takes two hits"), "2", "", 0x988878 },
  [BRICKS_STONE_3] = { "stone-3", N_ ("Stone 3"), N_ ("Takes three hits"), "3", "", 0x685848 },
  [BRICKS_HIDDEN] = { "hidden", N_ ("Hidden Brick"), N_ ("Unseen until it is hit, and then takes three more"),
                      "?", "hH", 0x383868 },
  [BRICKS_HEALING_1] = { "healing-1", N_ ("Healing 1"), HEALS, "4", "", 0xC0F0D8 },
  [BRICKS_HEALING_2] = { "healing-2", N_ ("Healing 2"), HEALS, "5", "", 0x78E0C0 },
  [BRICKS_HEALING_3] = { "healing-3", N_ ("Healing 3"), HEALS, "6", "", 0x187850 },
  [BRICKS_BOMB] = { "bomb", N_ ("Bomb"), N_ ("Takes its neighbours with it"), "*", "", 0xA81838 },
  [BRICKS_SPROUT] = { "sprout", N_ ("Sprout"), N_ ("Leaves new bricks round it"), "+", "!sS", 0x889818 },
  [BRICKS_WALL] = { "wall", N_ ("Wall"), N_ ("Never breaks"), "#", "xXwWeE|█▓■＃", 0x804410 },
  [BRICKS_IRON] = { "iron", N_ ("Iron"), N_ ("Only a fireball breaks it"), "=", "iI", 0x304840 },
  [BRICKS_CHAOS] = { "chaos", N_ ("Chaos"), N_ ("Iron that sends the ball off at random"), "@", "%&",
                     0xB028C8 },
  [BRICKS_EMPTY] = { "empty", N_ ("Empty"), N_ ("Open air"), ". ,.", "_-\t\u00A0\u3000", 0x2C1440 },
};

static int
count_breakable (const MeiroLevel *level)
{
  int count = 0;

  for (gsize i = 0; i < meiro_level_area (level); i++)
    count += bricks_is_breakable (level->cells[i]);
  return count;
}

static char *
summarise (const MeiroLevel *level)
{
  int n_bricks = count_breakable (level);

  return g_strdup_printf (ngettext ("%d brick", "%d bricks", n_bricks), n_bricks);
}

const MeiroLevelType bricks_level_type = {
  .name = "bricks",
  .noun = N_ ("brick level"),
  .cells = kinds,
  .n_cells = BRICKS_N_CELLS,
  .blank = BRICKS_EMPTY,
  .solid = BRICKS_EMPTY,
  .player = MEIRO_NO_CELL,
  .cell_width = BRICKS_CELL_WIDTH / BRICKS_CELL_HEIGHT,
  .layer = &bricks_bonus_layer,
  .has_shapes = TRUE,
  .own_groups = { &meiro_layer_groups, &meiro_shape_groups },
  .rules = bricks_rule_settings,
  .has_difficulty = TRUE,
  .n_rules = BRICKS_N_RULES,
  .templates = bricks_templates,
  .n_templates = BRICKS_N_TEMPLATES,
  .usual_size = { 16, 24 },
  .check = bricks_check,
  .count_goal = count_breakable,
  .goal_key = "breakable",
  .summarise = summarise,
};
