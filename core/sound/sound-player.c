#include "core/sound/sound-player.h"

#include "core/sound/soundtrack.h"

struct MeiroSoundPlayer
{
  MeiroMixer *mixer;
  MeiroSoundBank *bank;

  const char *waiting_fanfare;

  /* Interned names, or NULL. */
  const char *chosen_tune;
  const char *game_tune;
  const char *cued_tune; /* The one that the mixer has, or will once it is loaded. */
};

/* Starts the wanted tune and fanfare. It waits for one that is loading, as the old sample may be stale. */
static void
cue (MeiroSoundPlayer *player)
{
  const char *tune = player->chosen_tune != NULL ? player->chosen_tune : player->game_tune;
  const MeiroSample *music = meiro_sound_player_get_sound (player, tune);
  const MeiroSample *fanfare = meiro_sound_player_get_sound (player, player->waiting_fanfare);

  if (tune == NULL || !meiro_sound_bank_is_loading (player->bank, tune))
    meiro_mixer_set_tune (player->mixer, music);
  else if (tune != player->cued_tune)
    meiro_mixer_set_tune (player->mixer, NULL);
  player->cued_tune = tune;

  if (fanfare != NULL && !meiro_sound_bank_is_loading (player->bank, player->waiting_fanfare))
    {
      meiro_mixer_play (player->mixer, fanfare);
      player->waiting_fanfare = NULL;
    }
}

MeiroSoundPlayer *
meiro_sound_player_new (void)
{
  MeiroSoundPlayer *player = g_new0 (MeiroSoundPlayer, 1);

  player->mixer = meiro_mixer_new ();
  player->bank = meiro_sound_bank_new (player->mixer);
  meiro_mixer_set_volumes (player->mixer, MEIRO_DEFAULT_EFFECTS_VOLUME, MEIRO_DEFAULT_MUSIC_VOLUME);
  return player;
}

static void
on_loaded (gpointer player)
{
  cue (player);
}

MeiroSoundPlayer *
meiro_sound_player_new_live (void)
{
  MeiroSoundPlayer *player = meiro_sound_player_new ();

  meiro_sound_bank_load_in_background (player->bank, on_loaded, player);
  return player;
}

void
meiro_sound_player_free (MeiroSoundPlayer *player)
{
  meiro_sound_bank_free (player->bank);
  meiro_mixer_free (player->mixer);
  g_free (player);
}

MeiroMixer *
meiro_sound_player_get_mixer (MeiroSoundPlayer *player)
{
  return player->mixer;
}

MeiroSoundBank *
meiro_sound_player_get_bank (MeiroSoundPlayer *player)
{
  return player->bank;
}

const MeiroSample *
meiro_sound_player_get_sound (MeiroSoundPlayer *player, const char *name)
{
  return name != NULL ? meiro_sound_bank_get (player->bank, name) : NULL;
}

void
meiro_sound_player_play_fanfare (MeiroSoundPlayer *player, const MeiroSession *session)
{
  const MeiroSoundtrack *soundtrack = session->game->soundtrack;

  meiro_sound_player_stop_all (player);
  meiro_sound_bank_refresh (player->bank);
  player->waiting_fanfare = soundtrack->fanfare;
  cue (player);

  /* The tune loads while the fanfare plays. */
  meiro_sound_player_get_sound (player, soundtrack->tune (session));
}

void
meiro_sound_player_play_tune (MeiroSoundPlayer *player, const char *name)
{
  if (name != NULL)
    player->game_tune = NULL;
  player->chosen_tune = g_intern_string (name);
  cue (player);
}

/* Each sound plays at most once per tick. Simultaneous copies would only add up to one very loud one. */
static void
play_effects (MeiroSoundPlayer *player, const MeiroSession *session, const MeiroEvents *events)
{
  const MeiroSample *played[G_N_ELEMENTS (events->items)];

  for (int i = 0; i < events->length; i++)
    {
      int first = 0;

      played[i] = meiro_sound_player_get_sound (
          player, session->game->soundtrack->effect (session, &events->items[i]));
      while (played[first] != played[i])
        first++;
      if (played[i] != NULL && first == i)
        meiro_mixer_play (player->mixer, played[i]);
    }
}

void
meiro_sound_player_follow (MeiroSoundPlayer *player, const MeiroSession *session, const MeiroEvents *events)
{
  const MeiroSoundtrack *soundtrack = session->game->soundtrack;
  const char *loop = soundtrack->loop != NULL ? soundtrack->loop (session) : NULL;

  play_effects (player, session, events);
  meiro_mixer_set_loop (player->mixer, meiro_sound_player_get_sound (player, loop));
  player->game_tune = player->chosen_tune == NULL ? g_intern_string (soundtrack->tune (session)) : NULL;
  player->waiting_fanfare = NULL;
  cue (player);
}

void
meiro_sound_player_stop_all (MeiroSoundPlayer *player)
{
  player->waiting_fanfare = player->chosen_tune = player->game_tune = player->cued_tune = NULL;
  meiro_mixer_stop_all (player->mixer);
}
