#include "tests/support/random-maze.h"

#include "core/games/maze/cells.h"
#include "core/games/maze/rules/layout.h"
#include "core/games/maze/rules/settings.h"
#include "core/level/findings.h"
#include "core/level/settings.h"

static gboolean
chance (MeiroRandom *random, int percent)
{
  return meiro_random_below (random, 100) < percent;
}

static MeiroPoint
any_cell (MeiroRandom *random, const MeiroLevel *level)
{
  return meiro_level_point (level, meiro_random_below (random, (int) meiro_level_area (level)));
}

static MeiroCell
any_floor (MeiroRandom *random)
{
  static const MeiroCell kinds[] = { MAZE_DOT,   MAZE_DOT,       MAZE_DOT,   MAZE_DOT,   MAZE_DOT,
                                     MAZE_DOT,   MAZE_FLOOR,     MAZE_FLOOR, MAZE_FLOOR, MAZE_TUNNEL,
                                     MAZE_NO_UP, MAZE_NO_UP_DOT, MAZE_PELLET };

  return kinds[meiro_random_below (random, G_N_ELEMENTS (kinds))];
}

static void
scatter_walls (MeiroRandom *random, MeiroLevel *level)
{
  int density = meiro_random_below (random, 45);
  gboolean has_pillars = chance (random, 50);
  int border = chance (random, 50) ? 100 : 70;

  for (gsize i = 0; i < meiro_level_area (level); i++)
    {
      MeiroPoint cell = meiro_level_point (level, i);
      gboolean on_edge = !meiro_rect_contains (meiro_rect_grow (meiro_level_bounds (level), -1), cell);
      gboolean blocked =
          chance (random, on_edge ? border : density) || (has_pillars && cell.x % 2 == 0 && cell.y % 2 == 0);

      level->cells[i] = blocked ? (chance (random, 5) ? MAZE_VOID : MAZE_WALL) : any_floor (random);
    }
}

static void
open_wrap (MeiroRandom *random, MeiroLevel *level)
{
  MeiroPoint cell = any_cell (random, level);
  gboolean vertical = chance (random, 50);

  for (int i = 0; i < (vertical ? level->height : level->width); i++)
    meiro_level_set (level, vertical ? (MeiroPoint){ cell.x, i } : (MeiroPoint){ i, cell.y },
                     any_floor (random));
}

/* Two overlapping boxes make an L, a T or a cross, and the door may be wide, deep and on any side. */
static void
add_home (MeiroRandom *random, MeiroLevel *level)
{
  MeiroPoint door = any_cell (random, level);
  MeiroDirection out = meiro_random_below (random, MEIRO_N_DIRECTIONS);
  MeiroDirection side = meiro_direction_clockwise (out);
  MeiroRect rooms[2];

  for (int i = 0; i < 2; i++)
    {
      MeiroPoint far = meiro_point_move (door, out, -meiro_random_below (random, 4));

      rooms[i] = meiro_rect_between (meiro_point_move (door, side, -meiro_random_below (random, 3)),
                                     meiro_point_move (far, side, meiro_random_below (random, 4)));
      if (chance (random, 80))
        meiro_level_fill (level, meiro_rect_grow (rooms[i], 1), MAZE_WALL);
    }
  for (int i = 0; i < 2; i++)
    meiro_level_fill (level, rooms[i], MAZE_HOME);

  MeiroPoint last = meiro_point_move (door, side, meiro_random_below (random, 3));
  int depth = chance (random, 80) ? 1 : 2;

  meiro_level_fill (level,
                    meiro_rect_between (meiro_point_move (door, out, 1), meiro_point_move (last, out, depth)),
                    MAZE_DOOR);
  if (chance (random, 85))
    meiro_level_fill (
        level,
        meiro_rect_between (meiro_point_move (door, out, depth + 1), meiro_point_move (last, out, depth + 1)),
        MAZE_FLOOR);
}

static void
add_spot (MeiroRandom *random, MeiroLevel *level, MazeCell kind)
{
  MeiroPoint cell = any_cell (random, level);

  meiro_level_set (level, cell, kind);
  if (chance (random, 40))
    meiro_level_set (level, meiro_point_move (cell, meiro_random_below (random, MEIRO_N_DIRECTIONS), 1),
                     kind);
}

static void
override_sometimes (MeiroRandom *random, MeiroLevel *level, const char *key, int first, int count, int step)
{
  g_autofree char *assignment =
      g_strdup_printf ("%s=%d", key, first + meiro_random_below (random, count) * step);

  if (chance (random, 20))
    g_assert_true (meiro_settings_override (level, assignment, NULL));
}

static MeiroLevel *
draw (MeiroRandom *random)
{
  int width = MEIRO_MIN_SIDE + meiro_random_below (random, 34);
  MeiroLevel *level =
      meiro_level_new (&maze_level_type, width, MEIRO_MIN_SIDE + meiro_random_below (random, 34));

  scatter_walls (random, level);
  for (int n = meiro_random_below (random, 4); n > 0; n--)
    open_wrap (random, level);
  for (int n = meiro_random_below (random, 4); n > 0; n--)
    add_home (random, level);
  for (int n = meiro_random_below (random, 4); n > 0; n--)
    meiro_level_set (level, any_cell (random, level), MAZE_DOOR);
  for (int n = meiro_random_below (random, 3); n > 0; n--)
    meiro_level_set (level, any_cell (random, level), MAZE_GHOST);
  if (chance (random, 50))
    add_spot (random, level, MAZE_BONUS);
  add_spot (random, level, MAZE_PLAYER);

  override_sometimes (random, level, "ghosts", 0, 15, 1);
  override_sometimes (random, level, "player-speed", 5, 32, 5);
  override_sometimes (random, level, "ghost-speed", 5, 32, 5);
  override_sometimes (random, level, "fright-ticks", 0, 900, 1);
  override_sometimes (random, level, "turn-back", 0, 2, 1);
  if (chance (random, 50))
    meiro_settings_set_text (level, &maze_rule_settings[MAZE_RULE_BOOK],
                             chance (random, 50) ? "court" : "pincer");
  /* The pursuit table of a large maze would take most of a test's time. */
  if (maze_rule_value (level, MAZE_RULE_BOOK) == MAZE_BOOK_PINCER && meiro_level_area (level) > 150)
    meiro_settings_set_text (level, &maze_rule_settings[MAZE_RULE_TURN_BACK], "false");
  return level;
}

MeiroLevel *
test_random_maze (MeiroRandom *random)
{
  while (TRUE)
    {
      g_autoptr (MeiroLevel) level = draw (random);
      g_autoptr (GPtrArray) findings = meiro_findings_check (level);

      for (guint i = 0; i < findings->len; i++)
        if (g_str_equal (((MeiroFinding *) findings->pdata[i])->code, "unreachable-food"))
          meiro_finding_apply_fix (findings->pdata[i], level);
      if (meiro_findings_require_playable (level, NULL))
        return g_steal_pointer (&level);
    }
}

static void
put_on_floor (MeiroRandom *random, MeiroLevel *level, MeiroCell kind, int length)
{
  MeiroPoint cell = any_cell (random, level);
  MeiroDirection way = meiro_random_below (random, MEIRO_N_DIRECTIONS);

  for (int tries = 0;
       tries < 50 && !meiro_level_has (level, cell, MAZE_DOT) && !meiro_level_has (level, cell, MAZE_FLOOR);
       tries++)
    cell = any_cell (random, level);
  for (; length-- > 0 && maze_walkable_at (level, cell) && !meiro_level_has (level, cell, MAZE_PLAYER);
       cell = meiro_point_move (cell, way, 1))
    meiro_level_set (level, cell, kind);
}

static void
cast_at_random (MeiroRandom *random, MeiroLevel *level)
{
  g_auto (MazeLayout) layout;

  maze_layout_init (&layout, level);
  for (int ghost = 0; ghost < layout.n_ghosts; ghost++)
    {
      const MazeSpawn *other = &layout.spawns[meiro_random_below (random, layout.n_ghosts)];
      MazeRole role = layout.cast[ghost];

      role.personality = meiro_random_below (random, MAZE_N_PERSONALITIES);
      role.speed = chance (random, 30) ? 5 + 5 * meiro_random_below (random, 32) : role.speed;
      role.has_corner = chance (random, 30);
      role.corner = any_cell (random, level);
      role.has_start = chance (random, 40);
      role.start = other->home != NULL ? meiro_points_get (
                       other->home->cells, meiro_random_below (random, (int) other->home->cells->len))
                                       : maze_cell_of (other->seat);
      maze_role_store (level, ghost, role);
    }
}

MeiroLevel *
test_random_draft_of_devices (MeiroRandom *random)
{
  MeiroLevel *level = draw (random);
  int n_runs = 2 + (int) meiro_level_area (level) / 60;

  for (int n = meiro_random_below (random, n_runs) + 1; n > 0; n--)
    {
      put_on_floor (random, level, MAZE_ONE_WAY_LEFT + meiro_random_below (random, 4),
                    1 + meiro_random_below (random, 3));
      put_on_floor (random, level, chance (random, 50) ? MAZE_SLOW : MAZE_FAST,
                    1 + meiro_random_below (random, 6));
    }
  for (int number = 0; number < MAZE_N_KEYS; number++)
    {
      for (int n = meiro_random_below (random, 3); n > 0; n--)
        put_on_floor (random, level, MAZE_KEY_1 + number, 1);
      for (int n = meiro_random_below (random, n_runs); n > 0; n--)
        put_on_floor (random, level, MAZE_LOCK_1 + number, 1 + meiro_random_below (random, 3));
    }
  for (int number = meiro_random_below (random, MAZE_N_PORTALS); number >= 0; number--)
    for (int n = chance (random, 90) ? 2 : 1 + meiro_random_below (random, 5); n > 0; n--)
      put_on_floor (random, level, MAZE_PORTAL_1 + number, 1);
  if (chance (random, 50))
    cast_at_random (random, level);
  meiro_settings_set (level, &maze_rule_settings[MAZE_RULE_BONUS_WALKS], chance (random, 50));
  return level;
}

/* The offered fixes are taken one at a time, so that they are tried too. */
MeiroLevel *
test_random_maze_of_devices (MeiroRandom *random)
{
  while (TRUE)
    {
      g_autoptr (MeiroLevel) level = test_random_draft_of_devices (random);

      for (int n_fixes = 0; n_fixes < 12; n_fixes++)
        {
          g_autoptr (GPtrArray) findings = meiro_findings_check_unplayed (level);
          guint n_errors = meiro_findings_count (findings, MEIRO_SEVERITY_ERROR);

          if (n_errors == 0)
            return g_steal_pointer (&level);

          const MeiroFinding *last = findings->pdata[n_errors - 1];

          if (last->fix.label == NULL)
            break;
          meiro_finding_apply_fix (last, level);
        }
    }
}

guint8
test_random_buttons (MeiroRandom *random, guint8 held)
{
  if (!chance (random, 12))
    return held;
  return chance (random, 10) ? meiro_random_below (random, 16) : (1 << meiro_random_below (random, 5)) & 0xF;
}

MeiroLevel *
test_labyrinth (int side, gboolean is_full)
{
  MeiroLevel *level = meiro_level_new (&maze_level_type, side, side);
  g_autoptr (GArray) path = meiro_points_new ();
  MeiroRandom random = { side };

  meiro_level_fill (level, meiro_level_bounds (level), MAZE_WALL);
  meiro_level_set (level, (MeiroPoint){ 1, 1 }, MAZE_PLAYER);
  meiro_points_add (path, (MeiroPoint){ 1, 1 });
  while (path->len > 0)
    {
      MeiroPoint cell = meiro_points_get (path, path->len - 1);
      int way = meiro_random_below (&random, MEIRO_N_DIRECTIONS);
      int n_tried = 0;

      for (; n_tried < MEIRO_N_DIRECTIONS
             && !meiro_level_has (level, meiro_point_move (cell, way, 2), MAZE_WALL);
           n_tried++)
        way = (way + 1) % MEIRO_N_DIRECTIONS;
      if (n_tried == MEIRO_N_DIRECTIONS)
        {
          g_array_set_size (path, path->len - 1);
          continue;
        }
      for (int step = 1; step <= 2; step++)
        meiro_level_set (level, meiro_point_move (cell, way, step), is_full ? MAZE_DOT : MAZE_FLOOR);
      meiro_points_add (path, meiro_point_move (cell, way, 2));
    }
  meiro_level_set (level, (MeiroPoint){ side - 2, side - 2 }, MAZE_DOT);
  return level;
}
