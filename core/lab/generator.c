#include "core/lab/generator.h"

#include "core/lab/beam-search.h"
#include "core/level/settings.h"

#include <glib/gi18n.h>

/* One narrow search for each draft, bounded by its width and not by the clock. What it wins, a person can. */
#define BEAM_WIDTH 24

/* After so many failures the drafts get a level easier, so that the search ends. */
#define DRAFTS_PER_DIFFICULTY 40

MeiroSession *
meiro_generate_won (const MeiroGame *game, gint64 seed, int difficulty, GCancellable *cancellable)
{
  g_return_val_if_fail (game->draft != NULL && difficulty >= 1, NULL);

  MeiroRandom random = { (guint64) seed ^ (guint64) difficulty << 40 };
  g_autofree char *title = g_strdup_printf (_ ("Level %d of seed %lld"), difficulty, (long long) seed);

  for (int n_failed = 0; !g_cancellable_is_cancelled (cancellable); n_failed++)
    {
      g_autoptr (MeiroLevel) level =
          game->draft (MAX (difficulty - n_failed / DRAFTS_PER_DIFFICULTY, 1), &random);

      meiro_settings_set_text (level, &meiro_common_settings[MEIRO_TITLE], title);

      g_autoptr (MeiroSession) session = meiro_session_new (
          game, level, &(MeiroStartOptions){ .difficulty = difficulty, .seed = seed }, NULL);

      if (session != NULL && meiro_beam_win (session, BEAM_WIDTH, cancellable))
        return g_steal_pointer (&session);
    }
  return NULL;
}

MeiroLevel *
meiro_generate_level (const MeiroGame *game, gint64 seed, int difficulty, GCancellable *cancellable)
{
  g_autoptr (MeiroSession) session = meiro_generate_won (game, seed, difficulty, cancellable);

  return session != NULL ? meiro_level_copy (session->level) : NULL;
}

MeiroPack *
meiro_generate_pack (const MeiroGame *game, gint64 seed, GCancellable *cancellable)
{
  g_autoptr (MeiroPack) pack = meiro_pack_new (_ ("Fresh Stages"), meiro_levels_new ());

  pack->is_generated = TRUE;
  for (int difficulty = 1; difficulty <= MEIRO_GENERATED_PACK_LEVELS; difficulty++)
    {
      MeiroLevel *level = meiro_generate_level (game, seed, difficulty, cancellable);

      if (level == NULL)
        return NULL;
      g_ptr_array_add (pack->levels, level);
    }
  return g_steal_pointer (&pack);
}
