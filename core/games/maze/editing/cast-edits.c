/* A ghost with no start of its own is known only by its place in the order of ghosts. So after an edit, each
 * that would now come out as another is given the keys that make it itself, and no more keys than that takes.
 *
 * A home with no door counts here as one that has, so that redrawing a door changes nobody. */
#include "core/games/maze/editing/cast-edits.h"

#include "core/games/maze/cells.h"
#include "core/games/maze/script/storage.h"
#include "core/level/settings.h"

#define NEW_GHOST (-1)

typedef struct
{
  int number; /* Before the edit, or NEW_GHOST. */
  MazeRole role;
  gboolean is_at_home;
  MeiroPoint cell; /* Unless it is at home. */
} Ghost;

typedef struct
{
  Ghost ghosts[2 * MAZE_MAX_GHOSTS];
  int length;
} Roster;

/* The places that no ghost has taken yet. */
typedef struct
{
  int n_at_home;
  GArray *cells;
} Places;

static Places
find_places (const MeiroLevel *level)
{
  Places places = { meiro_level_uses (level, MAZE_HOME) ? maze_rule_value (level, MAZE_RULE_GHOSTS) : 0,
                    meiro_level_find (level, MAZE_GHOST) };

  g_array_set_size (places.cells, MIN ((int) places.cells->len, MAZE_MAX_GHOSTS - places.n_at_home));
  return places;
}

/* Takes the ghost's place, if it is free. */
static gboolean
take_place (Places *places, const Ghost *ghost)
{
  if (ghost->is_at_home)
    return places->n_at_home > 0 && places->n_at_home-- > 0;
  for (guint i = 0; i < places->cells->len; i++)
    if (meiro_point_equal (meiro_points_get (places->cells, i), ghost->cell))
      return g_array_remove_index (places->cells, i) != NULL;
  return FALSE;
}

static void
take_next_place (Places *places, Ghost *ghost)
{
  ghost->is_at_home = places->n_at_home > 0;
  if (!ghost->is_at_home)
    ghost->cell = meiro_points_get (places->cells, 0);
  take_place (places, ghost);
}

static int
count_places (const Places *places)
{
  return places->n_at_home + (int) places->cells->len;
}

static Roster
read_roster (const MeiroLevel *level)
{
  Places places = find_places (level);
  Roster roster = { .length = count_places (&places) };
  guint unplaced = 0;

  for (int number = 0; number < roster.length; number++)
    {
      MazeRole role = maze_role_load (level, number);

      roster.ghosts[number] =
          (Ghost){ number, role, meiro_level_has (level, role.start, MAZE_HOME), role.start };
      unplaced |= (guint) !(role.has_start && take_place (&places, &roster.ghosts[number])) << number;
    }
  for (int number = 0; number < roster.length; number++)
    if (unplaced & 1U << number)
      take_next_place (&places, &roster.ghosts[number]);
  g_array_unref (places.cells);
  return roster;
}

/* A ghost on a cell needs a start only if a later one, which has none, would take its place. */
static void
set_starts (Roster *roster, const MeiroLevel *level, int n_present)
{
  int first_taken = G_MAXINT;

  for (Ghost *ghost = roster->ghosts + n_present; ghost-- > roster->ghosts;)
    {
      int place = ghost->is_at_home ? -1 : meiro_level_index (level, ghost->cell);

      ghost->role.start = ghost->is_at_home ? ghost->role.start : ghost->cell;
      ghost->role.has_start =
          ghost->is_at_home ? ghost->role.has_start && meiro_level_has (level, ghost->role.start, MAZE_HOME)
                            : place > first_taken;
      first_taken = ghost->role.has_start ? first_taken : MIN (first_taken, place);
    }
}

static void
move_group (GKeyFile *settings, int number, GKeyFile *old_settings, int old_number)
{
  const char *group = maze_ghost_group (old_number);
  g_auto (GStrv) keys = g_key_file_get_keys (old_settings, group, NULL, NULL);

  for (char **key = keys; key != NULL && *key != NULL; key++)
    {
      g_autofree char *value = g_key_file_get_value (old_settings, group, *key, NULL);

      if (!g_str_equal (*key, maze_role_setting (number, MAZE_ROLE_PERSONALITY).key))
        g_key_file_set_value (settings, maze_ghost_group (number), *key, value);
    }
}

/* A new ghost, or one that is not there, takes the personality of its number unless it has one of its own. */
static void
write_roster (MeiroLevel *level, const Roster *roster)
{
  g_autoptr (GKeyFile) old_settings = g_key_file_ref (level->settings);

  for (int number = 0; number < MAZE_MAX_GHOSTS; number++)
    {
      const Ghost *ghost = number < roster->length ? &roster->ghosts[number] : NULL;
      int old_number = ghost != NULL ? ghost->number : NEW_GHOST;

      if (old_number != number && g_key_file_has_group (level->settings, maze_ghost_group (number)))
        g_key_file_remove_group (meiro_settings_edit (level), maze_ghost_group (number), NULL);
      if (old_number != number && old_number != NEW_GHOST
          && g_key_file_has_group (old_settings, maze_ghost_group (old_number)))
        move_group (meiro_settings_edit (level), number, old_settings, old_number);
      if (ghost != NULL)
        maze_role_store (level, number, ghost->role);
    }
}

static gboolean
renumber_word (const GMatchInfo *match, GString *script, gpointer numbers)
{
  g_autofree char *word = g_match_info_fetch (match, 1);
  g_autofree char *number = g_match_info_fetch (match, 2);

  g_string_append_printf (script, "%s%d", word,
                          ((int *) numbers)[g_ascii_strtoll (number, NULL, 10) - 1] + 1);
  return FALSE;
}

/* A script's "ghost3" goes on meaning the same ghost. One that has gone becomes the next to be added. */
static void
renumber_scripts (MeiroLevel *level, const Roster *roster, int n_before, int n_present)
{
  int numbers[MAZE_MAX_GHOSTS];

  for (int old = 0; old < MAZE_MAX_GHOSTS; old++)
    numbers[old] = old < n_before ? MIN (n_present, MAZE_MAX_GHOSTS - 1) : old;
  for (int number = 0; number < roster->length; number++)
    if (roster->ghosts[number].number != NEW_GHOST && roster->ghosts[number].number < n_before)
      numbers[roster->ghosts[number].number] = number;
  for (int number = 0; number < MAZE_MAX_GHOSTS; number++)
    {
      g_autofree char *script = maze_script_load (level, number);

      if (script[0] == '\0')
        continue;

      g_autoptr (GRegex) word = g_regex_new ("\\b(ghost)(1[0-6]|[1-9])\\b", G_REGEX_CASELESS, 0, NULL);
      g_autofree char *renumbered =
          g_regex_replace_eval (word, script, -1, 0, 0, renumber_word, numbers, NULL);

      if (!g_str_equal (renumbered, script))
        maze_script_store (level, number, renumbered);
    }
}

/* Whether a ghost that has gone leaves something that its author would miss. */
static gboolean
is_worth_keeping (const MeiroLevel *level, const Ghost *ghost)
{
  g_autofree char *script = maze_script_load (level, ghost->number);

  return script[0] != '\0' || ghost->role.has_corner || ghost->role.speed != MAZE_USE_DEFAULT
         || (ghost->is_at_home && ghost->role.personality != maze_usual_personality (ghost->number));
}

static void
move_ghost (Ghost *ghost, MeiroMoveFunc move, gconstpointer data)
{
  if (!ghost->is_at_home && !move (&ghost->cell, data))
    ghost->cell = (MeiroPoint){ -1, -1 };
  if (ghost->role.has_start)
    move (&ghost->role.start, data);
  if (ghost->role.has_corner)
    move (&ghost->role.corner, data);
  ghost->role.corner.x = CLAMP (ghost->role.corner.x, -MAZE_FURTHEST_TARGET, MAZE_FURTHEST_TARGET);
  ghost->role.corner.y = CLAMP (ghost->role.corner.y, -MAZE_FURTHEST_TARGET, MAZE_FURTHEST_TARGET);
}

/* First come the ghosts of `old` that still have their place. What is kept of the others comes next, so that
 * the next ghosts to be added take it up. */
static void
recast (MeiroLevel *level, const Roster *old)
{
  Places places = find_places (level);
  int n_present = count_places (&places);
  Roster roster = { 0 };
  Roster kept = { 0 };

  for (const Ghost *ghost = old->ghosts; ghost < old->ghosts + old->length; ghost++)
    if (take_place (&places, ghost))
      roster.ghosts[roster.length++] = *ghost;
    else if (is_worth_keeping (level, ghost))
      kept.ghosts[kept.length++] = *ghost;
  for (int number = old->length; number < MAZE_MAX_GHOSTS; number++)
    kept.ghosts[kept.length++] = (Ghost){ number, maze_role_load (level, number) };

  for (const Ghost *next = kept.ghosts; roster.length < MAZE_MAX_GHOSTS; roster.length++)
    {
      Ghost *ghost = &roster.ghosts[roster.length];

      *ghost = next < kept.ghosts + kept.length
                   ? *next++
                   : (Ghost){ NEW_GHOST, maze_role_get_usual (roster.length, (MeiroPoint){ 0, 0 }) };
      if (ghost->number >= old->length && ghost->role.personality == maze_usual_personality (ghost->number))
        ghost->role.personality = maze_usual_personality (roster.length);
      if (roster.length < n_present)
        take_next_place (&places, ghost);
      else
        ghost->role.has_start = FALSE;
    }
  g_array_unref (places.cells);
  set_starts (&roster, level, n_present);
  write_roster (level, &roster);
  renumber_scripts (level, &roster, old->length, n_present);
}

static gboolean
has_same_places (const MeiroLevel *a, const MeiroLevel *b)
{
  for (gsize i = 0; i < meiro_level_area (a); i++)
    if (a->cells[i] != b->cells[i]
        && (a->cells[i] == MAZE_GHOST || a->cells[i] == MAZE_HOME || b->cells[i] == MAZE_GHOST
            || b->cells[i] == MAZE_HOME))
      return FALSE;
  return a->settings == b->settings
         || maze_rule_value (a, MAZE_RULE_GHOSTS) == maze_rule_value (b, MAZE_RULE_GHOSTS);
}

void
maze_cast_follow_edit (MeiroLevel *level, const MeiroLevel *before, MeiroMoveFunc move, gconstpointer data)
{
  if (move == NULL && level->width == before->width && level->height == before->height
      && has_same_places (level, before))
    return;

  Roster roster = read_roster (before);

  for (int number = 0; number < roster.length && move != NULL; number++)
    move_ghost (&roster.ghosts[number], move, data);
  recast (level, &roster);
}

static void
add_at_home (MeiroLevel *level, int more)
{
  if (more != 0)
    meiro_settings_set (level, &maze_rule_settings[MAZE_RULE_GHOSTS],
                        maze_rule_value (level, MAZE_RULE_GHOSTS) + more);
}

gboolean
maze_cast_move_start (MeiroLevel *level, int ghost, MeiroPoint cell)
{
  Roster roster = read_roster (level);
  Ghost *moved = &roster.ghosts[ghost];
  Ghost was = *moved;
  MeiroCell kind = meiro_level_contains (level, cell) ? meiro_level_get (level, cell) : MAZE_WALL;

  if (kind != MAZE_FLOOR && kind != MAZE_DOT && kind != MAZE_HOME && kind != MAZE_GHOST)
    return FALSE;
  for (Ghost *other = roster.ghosts; other < roster.ghosts + roster.length; other++)
    if (other->is_at_home ? other->role.has_start && meiro_point_equal (other->role.start, cell)
                          : meiro_point_equal (other->cell, cell))
      {
        *other = (Ghost){ other->number, other->role, was.is_at_home, was.cell };
        other->role.has_start = was.role.has_start;
        other->role.start = was.role.start;
        kind = MAZE_GHOST;
      }

  *moved = (Ghost){ ghost, was.role, meiro_level_has (level, cell, MAZE_HOME), cell };
  moved->role.has_start = TRUE;
  moved->role.start = cell;
  if (kind != MAZE_GHOST)
    {
      /* From a cell, it changes places with a dot. */
      if (!was.is_at_home)
        meiro_level_set (level, was.cell, kind == MAZE_DOT ? MAZE_DOT : MAZE_FLOOR);
      if (!moved->is_at_home)
        meiro_level_set (level, cell, MAZE_GHOST);
      add_at_home (level, moved->is_at_home - was.is_at_home);
    }
  recast (level, &roster);
  return TRUE;
}
