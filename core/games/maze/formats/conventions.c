#include "core/games/maze/formats/conventions.h"

/* The first row that fits wins, so "BigPoint" is a pellet and "GhostDoor" a door. */
static const struct
{
  const char *cell;
  const char *characters;
  const char *words;
  int most; /* A key that occurs more often than this means something else. */
} conventions[] = {
  { "door", "-=", "door|gate", 8 },
  { "pellet", "oO*●○", "pellet|power|big|energi[sz]er|capsule|super", 40 },
  { "home", "H", "home|house|cage", 80 },
  { "ghost", "G&", "ghost|enemy|enemies|monster|blinky|pinky|inky|clyde", 80 },
  { "player", "P@p", "player|pac.?man|hero|start", 2 },
  { "bonus", "BF", "bonus|fruit|cherry", 2 },
  { "tunnel", "Tt", "tunnel|warp|portal|teleport", 24 },
  { "dot", ".·•", "dot|point|pill|food|coin", G_MAXINT },
  { "wall", "#█▓■＃", "wall|block|solid|collision|obstacle", G_MAXINT },
  { "floor", " \u3000", "floor|empty|path|ground|walkable|corridor", G_MAXINT },
};

static gboolean
is_among (const char *name, const char *characters)
{
  return g_utf8_strlen (name, -1) == 1 && g_utf8_strchr (characters, -1, g_utf8_get_char (name)) != NULL;
}

/* Text with exactly one unknown character is taken to be in Meiro's own characters, with a typo. */
static const char *
by_native_characters (const MeiroSourceGrid *grid, const MeiroKey *key)
{
  const MeiroKey *unknown = NULL;

  for (guint i = 0; i < grid->representatives->len; i++)
    if (meiro_source_grid_representative (grid, i)->cell == MEIRO_UNKNOWN)
      {
        if (unknown != NULL)
          return NULL;
        unknown = meiro_source_grid_representative (grid, i);
      }
  for (int cell = 0; unknown != NULL && cell < grid->type->n_cells; cell++)
    if (is_among (unknown->label, grid->type->cells[cell].lookalikes))
      return grid->type->cells[key == unknown ? cell : key->cell].name;
  return NULL;
}

static const char *
by_words (const char *text, int count)
{
  for (gsize i = 0; text != NULL && i < G_N_ELEMENTS (conventions); i++)
    if (count <= conventions[i].most
        && g_regex_match_simple (conventions[i].words, text, G_REGEX_CASELESS, 0))
      return conventions[i].cell;
  return NULL;
}

const char *
maze_convention_for (const MeiroSourceGrid *grid, const MeiroKey *key)
{
  const char *cell = NULL;

  if (grid->kind == MEIRO_KEYS_TILES)
    {
      cell = key->cell != MEIRO_UNKNOWN ? grid->type->cells[key->cell].name
                                        : by_words (key->label, key->group_count);
      /* If there is only one layer, its name says nothing about any one tile. */
      return cell != NULL || grid->layers->len == 1 ? cell : by_words (key->hint, key->group_count);
    }
  if (grid->kind == MEIRO_KEYS_CHARACTERS)
    cell = by_native_characters (grid, key);
  for (gsize i = 0; cell == NULL && i < G_N_ELEMENTS (conventions); i++)
    if (key->group_count <= conventions[i].most && is_among (key->label, conventions[i].characters))
      cell = conventions[i].cell;
  /* If both 'p' and 'P' are used, one that occurs more than once is a power pellet. */
  if (g_strcmp0 (cell, "player") == 0 && key->count > 1 && meiro_source_grid_find_key (grid, "p") >= 0
      && meiro_source_grid_find_key (grid, "P") >= 0)
    return "pellet";
  return cell;
}

int
maze_convention_distance_to_ghosts (guint32 colour)
{
  static const guint32 red_pink_cyan_orange[] = { 0xFF0000, 0xFF60FF, 0x00FFFF, 0xFFA030 };
  int least = G_MAXINT;

  for (gsize i = 0; i < G_N_ELEMENTS (red_pink_cyan_orange); i++)
    least = MIN (least, meiro_colour_distance (colour, red_pink_cyan_orange[i]));
  return least;
}
