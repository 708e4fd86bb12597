#include "core/games/maze/script/words.h"

#include "core/base/string-utils.h"

#include <glib/gi18n.h>

const MazeWordKind maze_words[] = {
  [MAZE_WORD_UP] = { "up" },
  [MAZE_WORD_LEFT] = { "left" },
  [MAZE_WORD_DOWN] = { "down" },
  [MAZE_WORD_RIGHT] = { "right" },
  [MAZE_WORD_CORNER] = { "corner" },
  [MAZE_WORD_HOME] = { "home" },
  [MAZE_WORD_SIZE] = { "size" },
  [MAZE_WORD_SCATTER] = { "scatter" },
  [MAZE_WORD_CHASE] = { "chase" },
  [MAZE_WORD_FRIGHT] = { "fright" },
  [MAZE_WORD_ELROY] = { "elroy" },
  [MAZE_WORD_FOOD] = { "food" },
  [MAZE_WORD_TIME] = { "time" },
  [MAZE_WORD_WALL] = { "wall", 1 },
  [MAZE_WORD_RANDOM] = { "random", 1 },
  [MAZE_WORD_ADD] = { "+", 2 },
  [MAZE_WORD_SUBTRACT] = { "-", 2 },
  [MAZE_WORD_MULTIPLY] = { "*", 2 },
  [MAZE_WORD_DIVIDE] = { "/", 2 },
  [MAZE_WORD_REMAINDER] = { "%", 2 },
  [MAZE_WORD_MIN] = { "min", 2 },
  [MAZE_WORD_MAX] = { "max", 2 },
  [MAZE_WORD_ABS] = { "abs", 1 },
  [MAZE_WORD_SIGN] = { "sign", 1 },
  [MAZE_WORD_CELL] = { "cell", 2 },
  [MAZE_WORD_X] = { "x", 1 },
  [MAZE_WORD_Y] = { "y", 1 },
  [MAZE_WORD_TURN] = { "turn", 1 },
  [MAZE_WORD_DISTANCE] = { "distance", 2 },
  [MAZE_WORD_LESS] = { "<", 2 },
  [MAZE_WORD_MORE] = { ">", 2 },
  [MAZE_WORD_EQUAL] = { "=", 2 },
  [MAZE_WORD_AND] = { "and", 2 },
  [MAZE_WORD_OR] = { "or", 2 },
  [MAZE_WORD_NOT] = { "not", 1 },
  [MAZE_WORD_AIM] = { "aim", 1 },
  [MAZE_WORD_SET] = { NULL, 1 },
  [MAZE_WORD_IF] = { "if", 1 },
  [MAZE_WORD_ELSE] = { "else" },
  [MAZE_WORD_WHILE] = { "while", 1 },
  [MAZE_WORD_UNKNOWN] = { NULL },
};

static const char *const variables[MAZE_N_VARIABLES] = { "a", "b", "c", "d" };

static const char *const actors[MAZE_N_ACTORS] = {
  "player",  "me",      "chaser",  "ambusher", "flanker", "wanderer", "ghost1", "ghost2",
  "ghost3",  "ghost4",  "ghost5",  "ghost6",   "ghost7",  "ghost8",   "ghost9", "ghost10",
  "ghost11", "ghost12", "ghost13", "ghost14",  "ghost15", "ghost16",
};

/* The words that are spelt as a name and an ending. */
typedef struct
{
  MazeWord word;
  const char *ending;
  const char *const *names;
  int n_names;
} Family;

static const Family families[] = {
  { MAZE_WORD_ACTOR, "", actors, MAZE_N_ACTORS },
  { MAZE_WORD_HEADING, ".heading", actors, MAZE_N_ACTORS },
  { MAZE_WORD_NEXT, ".next", actors, MAZE_N_ACTORS },
  { MAZE_WORD_VARIABLE, "", variables, MAZE_N_VARIABLES },
  { MAZE_WORD_SET, "=", variables, MAZE_N_VARIABLES },
};

static gboolean
is_number (const char *spelling)
{
  const char *digits = spelling + (spelling[0] == '-');

  return digits[0] != '\0' && digits[strspn (digits, "0123456789")] == '\0';
}

MazeWord
maze_word_find (const char *spelling, gint32 *detail)
{
  *detail = 0;
  if (is_number (spelling))
    {
      gint64 number = g_ascii_strtoll (spelling, NULL, 10);

      *detail = (gint32) CLAMP (number, G_MININT32, G_MAXINT32);
      return MAZE_WORD_NUMBER;
    }
  for (MazeWord word = 0; word < MAZE_WORD_UNKNOWN; word++)
    if (g_strcmp0 (maze_words[word].spelling, spelling) == 0)
      return word;
  for (const Family *family = families; family < families + G_N_ELEMENTS (families); family++)
    for (int i = 0; i < family->n_names; i++)
      if (g_str_has_prefix (spelling, family->names[i])
          && g_str_equal (spelling + strlen (family->names[i]), family->ending))
        {
          *detail = i;
          return family->word;
        }
  return MAZE_WORD_UNKNOWN;
}

static GStrv
list_words (int most_names)
{
  GPtrArray *list = g_ptr_array_new ();

  for (const Family *family = families; family < families + G_N_ELEMENTS (families); family++)
    for (int i = 0; i < MIN (family->n_names, most_names); i++)
      g_ptr_array_add (list, g_strconcat (family->names[i], family->ending, NULL));
  for (MazeWord word = 0; word < MAZE_WORD_UNKNOWN; word++)
    if (maze_words[word].spelling != NULL)
      g_ptr_array_add (list, g_strdup (maze_words[word].spelling));
  g_ptr_array_add (list, NULL);
  return (GStrv) g_ptr_array_free (list, FALSE);
}

GStrv
maze_words_list (void)
{
  return list_words (MAZE_ACTOR_GHOST_1);
}

char *
maze_word_explain_unknown (const char *spelling)
{
  g_auto (GStrv) words = list_words (MAZE_N_ACTORS);
  g_autofree char *excerpt = meiro_string_excerpt (spelling);
  const char *nearest = meiro_string_nearest (spelling, (const char *const *) words);

  /* Every single character is one edit from 'a', so a one-letter suggestion must occur in the word. */
  if (nearest == NULL || (strlen (nearest) == 1 && strchr (spelling, nearest[0]) == NULL))
    return g_strdup_printf (_ ("'%s' is not a word, and is skipped."), excerpt);
  return g_strdup_printf (_ ("'%s' is not a word. Did you mean '%s'?"), excerpt, nearest);
}
