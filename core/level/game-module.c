#include "core/level/game-module.h"

#include "core/base/string-utils.h"

const MeiroGameModule *
meiro_game_default (void)
{
  return meiro_games[0];
}

const MeiroGameModule *
meiro_game_named (const char *name)
{
  for (const MeiroGameModule *const *game = meiro_games; *game != NULL; game++)
    if (g_str_equal ((*game)->level_type->name, name))
      return *game;
  return NULL;
}

const MeiroGameModule *
meiro_game_of_type (const MeiroLevelType *type)
{
  return meiro_game_named (type->name);
}

const MeiroGameModule *
meiro_game_of (const MeiroLevel *level)
{
  return meiro_game_of_type (level->type);
}

char *
meiro_games_suggest (const char *word)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (const MeiroGameModule *const *game = meiro_games; *game != NULL; game++)
    g_ptr_array_add (names, (gpointer) (*game)->level_type->name);
  return meiro_string_suggest (word, (const char *const *) names->pdata);
}
