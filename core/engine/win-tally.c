#include "core/engine/win-tally.h"

#include <glib/gi18n.h>

gboolean
meiro_level_is_between_people (const MeiroLevel *level)
{
  const MeiroTwoPlayers *two_players = meiro_game_of (level)->rules->two_players;

  return two_players != NULL && meiro_settings_get (level, two_players->opponent) == 0;
}

void
meiro_win_tally_alternate (const MeiroWinTally *tally, MeiroPack *pack, guint index)
{
  guint n_games = tally->counts[MEIRO_RESULT_FIRST] + tally->counts[MEIRO_RESULT_SECOND]
                  + tally->counts[MEIRO_RESULT_DRAW];

  for (guint i = index + (n_games % 2 == 0); i < pack->levels->len; i += 2)
    if (meiro_level_is_between_people (pack->levels->pdata[i]))
      {
        MeiroLevel *level = pack->levels->pdata[i];
        const MeiroSetting *second_begins = meiro_game_of (level)->rules->two_players->second_begins;

        meiro_settings_set (level, second_begins, !meiro_settings_get (level, second_begins));
      }
}

char *
meiro_win_tally_describe (const MeiroWinTally *tally, const MeiroSession *session)
{
  /* Translators: each side's mark and its wins. */
  return g_strdup_printf (_ ("%s %d · %s %d · Draws %d"), session->rules->name_actor (session->setup, 0),
                          tally->counts[MEIRO_RESULT_FIRST], session->rules->name_actor (session->setup, 1),
                          tally->counts[MEIRO_RESULT_SECOND], tally->counts[MEIRO_RESULT_DRAW]);
}
