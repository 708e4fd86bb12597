#include "core/games/maze/formats/guess/conventions.h"

#define NEAR_COLOUR 100
#define NEAR_BLACK 24

/* The first row that fits wins, so "BigPoint" is a pellet and "GhostDoor" a door. */
static const struct
{
  MazeCell cell;
  int most; /* A key that occurs more often than this means something else. */
  const char *sure_characters;
  const char *characters;
  const char *words;
} conventions[] = {
  { MAZE_DOOR, 8, "🚪", "-=D", "door|gate|porte|puerta" },
  { MAZE_PELLET, 40, "●", "oO*○🍒💊⚪", "power|big|energi[sz]er|capsule|super" },
  { MAZE_HOME, 80, "", "H", "home|house|cage|lair" },
  { MAZE_GHOST, 80, "👻👾", "G&", "ghost|enemy|enemies|monster|blinky|pinky|inky|clyde|fant[oôa]" },
  { MAZE_PLAYER, 2, "😀😃🙂😋🟡ᗧ", "P@p", "player|pac.?man|hero|start" },
  { MAZE_PELLET, 12, "", "Pp", "pellet" },
  { MAZE_BONUS, 2, "", "BF$", "bonus|fruit|cherry" },
  { MAZE_TUNNEL, 24, "", "Tt", "tunnel|warp|portal|teleport" },
  { MAZE_DOT, G_MAXINT, ".·•▫▪・", "", "dot|point|pill|food|coin|pellet|biscuit|cookie|gomme" },
  { MAZE_WALL, G_MAXINT, "#█▓■＃🧱🟦", "⬛XxWw%~─│═║",
    "wall|block|solid|collision|obstacle|brick|^mur$|muro|pared" },
  { MAZE_FLOOR, G_MAXINT, " \u3000", "",
    "floor|empty|path|ground|walkable|corridor|blank|space|none|null|vide" },
};

static const MazeCell by_look[] = {
  [MEIRO_SHOWS_BLANK] = MAZE_FLOOR,    [MEIRO_SHOWS_LINES] = MAZE_WALL,
  [MEIRO_SHOWS_HOLLOW] = MAZE_WALL,    [MEIRO_SHOWS_OUTSIDE] = MAZE_VOID,
  [MEIRO_SHOWS_ROOM] = MAZE_HOME,      [MEIRO_SHOWS_BAR] = MAZE_DOOR,
  [MEIRO_SHOWS_SMALL_SPOT] = MAZE_DOT, [MEIRO_SHOWS_LARGE_SPOT] = MAZE_PELLET,
};

/* An emoji may have a variation selector behind it. */
static gboolean
is_among (const char *name, const char *characters)
{
  const char *rest = g_utf8_next_char (name);

  return name[0] != '\0' && (rest[0] == '\0' || g_str_equal (rest, "\uFE0F"))
         && g_utf8_strchr (characters, -1, g_utf8_get_char (name)) != NULL;
}

/* Text with exactly one unknown character, which is rare and like one of ours, has a typing mistake. */
static gboolean
apply_own_characters (MazeGuess *guess)
{
  int unknown = -1;

  maze_guess_for_each_key (guess, key)
    if (maze_guess_key (guess, key)->cell == MEIRO_UNKNOWN)
      {
        if (unknown >= 0)
          return FALSE;
        unknown = key;
      }
  for (int cell = 0; unknown >= 0 && maze_guess_count (guess, unknown) <= 4 && cell < MAZE_N_CELLS; cell++)
    if (is_among (maze_guess_key (guess, unknown)->label, maze_level_type.cells[cell].lookalikes))
      {
        maze_guess_for_each_key (guess, key)
          guess->cells[key] = key == unknown ? cell : maze_guess_key (guess, key)->cell;
        return guess->is_unsure[unknown] = TRUE;
      }
  return FALSE;
}

/* A table that Meiro wrote has the numbers of its kinds, so its walls are 0 and it has a player. */
static gboolean
apply_own_numbers (MazeGuess *guess)
{
  g_autofree int *cells = g_new0 (int, guess->grid->keys->len);
  int counts[MAZE_N_CELLS] = { 0 };

  maze_guess_for_each_key (guess, key)
    {
      guint64 number;

      if (!g_ascii_string_to_unsigned (maze_guess_key (guess, key)->label, 10, 0, MAZE_N_CELLS - 1, &number,
                                       NULL))
        return FALSE;
      cells[key] = (int) number;
      counts[number] = maze_guess_count (guess, key);
    }
  if (counts[MAZE_PLAYER] < 1 || counts[MAZE_PLAYER] > 2 || counts[MAZE_DOT] == 0
      || counts[MAZE_PELLET] > counts[MAZE_DOT]
      || (cells[guess->places[0]] != MAZE_WALL && cells[guess->places[0]] != MAZE_VOID)
      || cells[guess->places[guess->bounds.width / 4]] == MAZE_DOT
      || (counts[MAZE_HOME] > 0) > (counts[MAZE_DOOR] > 0) || counts[MAZE_BONUS] > 2)
    return FALSE;
  maze_guess_for_each_key (guess, key)
    guess->cells[key] = cells[key];
  return TRUE;
}

static int
by_words (const char *text, int count)
{
  for (gsize i = 0; text != NULL && g_utf8_strlen (text, -1) > 2 && i < G_N_ELEMENTS (conventions); i++)
    if (count <= conventions[i].most
        && g_regex_match_simple (conventions[i].words, text, G_REGEX_CASELESS, 0))
      return conventions[i].cell;
  return MEIRO_UNKNOWN;
}

static int
by_character (const MeiroKey *key, gboolean is_sure)
{
  for (gsize i = 0; i < G_N_ELEMENTS (conventions); i++)
    if (key->group_count <= conventions[i].most
        && is_among (key->label, is_sure ? conventions[i].sure_characters : conventions[i].characters))
      return conventions[i].cell;
  return MEIRO_UNKNOWN;
}

static int
by_name (const MeiroSourceGrid *grid, const MeiroKey *key)
{
  if (grid->kind == MEIRO_KEYS_COLOURS)
    return MEIRO_UNKNOWN;
  if (grid->kind == MEIRO_KEYS_LOOKS)
    return key->look < MEIRO_SHOWS_FILL ? (int) by_look[key->look] : key->cell;
  if (key->cell != MEIRO_UNKNOWN && (grid->kind == MEIRO_KEYS_TILES || strlen (key->label) > 1))
    return key->cell;

  int cell = grid->kind == MEIRO_KEYS_CHARACTERS ? by_character (key, TRUE) : MEIRO_UNKNOWN;

  if (cell == MEIRO_UNKNOWN && !g_ascii_isdigit (key->label[0]))
    cell = by_words (key->label, key->group_count);
  /* If there is only one layer, its name says nothing about any one tile. */
  return cell != MEIRO_UNKNOWN || grid->layers->len == 1 ? cell : by_words (key->hint, key->group_count);
}

void
maze_conventions_apply (MazeGuess *guess)
{
  const MeiroSourceGrid *grid = guess->grid;

  if (grid->kind == MEIRO_KEYS_CHARACTERS && (apply_own_characters (guess) || apply_own_numbers (guess)))
    return;
  maze_guess_for_each_key (guess, key)
    {
      const MeiroKey *source = maze_guess_key (guess, key);

      guess->cells[key] = by_name (grid, source);
      if (grid->kind == MEIRO_KEYS_CHARACTERS)
        guess->customs[key] = by_character (source, FALSE);
      else if (grid->kind == MEIRO_KEYS_LOOKS && source->look > MEIRO_SHOWS_FILL)
        guess->customs[key] = MAZE_GUESS_ANY_THING;
      /* If both 'p' and 'P' are used, one that occurs more than once is a power pellet. */
      if (guess->customs[key] == MAZE_PLAYER && source->count > 1
          && meiro_source_grid_find_key (grid, "p") >= 0 && meiro_source_grid_find_key (grid, "P") >= 0)
        guess->customs[key] = MAZE_PELLET;
    }
}

gboolean
maze_convention_is_empty (const MeiroSourceGrid *grid, const MeiroKey *key)
{
  return grid->kind == MEIRO_KEYS_COLOURS
             ? key->colour == MEIRO_TRANSPARENT || meiro_colour_distance (key->colour, 0) <= NEAR_BLACK
             : grid->kind == MEIRO_KEYS_CHARACTERS && is_among (key->label, "_⬛⬜");
}

gboolean
maze_convention_has_colour (const MeiroSourceGrid *grid, const MeiroKey *key)
{
  return grid->kind == MEIRO_KEYS_COLOURS
         || (grid->kind == MEIRO_KEYS_LOOKS && key->look >= MEIRO_SHOWS_FILL
             && key->look != MEIRO_SHOWS_MARK);
}

gboolean
maze_convention_is_ghost_colour (const MeiroSourceGrid *grid, const MeiroKey *key)
{
  static const guint32 colours[] = { 0xFF0000, 0xFF60FF, 0x00FFFF };

  for (gsize i = 0; i < G_N_ELEMENTS (colours) && maze_convention_has_colour (grid, key); i++)
    if (meiro_colour_distance (key->colour, colours[i]) < NEAR_COLOUR)
      return TRUE;
  return FALSE;
}
