#include "core/sound/conductor.h"

#include "core/sound/soundtrack.h"

struct MeiroConductor
{
  MeiroMixer *mixer;
  MeiroSoundBank *bank;

  const char *waiting_fanfare;

  /* Interned names, or NULL. */
  const char *chosen_tune;
  const char *game_tune;
  const char *cued_tune; /* The one that the mixer has, or will once it is loaded. */
};

static const MeiroSoundtrack *const soundtracks[] = { &maze_soundtrack, &bricks_soundtrack,
                                                      &noughts_soundtrack, &fuse_soundtrack };

static const MeiroSoundtrack *
soundtrack_of (const MeiroSession *session)
{
  for (gsize i = 0; i < G_N_ELEMENTS (soundtracks); i++)
    if (soundtracks[i]->level_type == session->level->type)
      return soundtracks[i];
  g_assert_not_reached ();
}

/* A sound that is loading is waited for, since the sample at hand may be of a file that has changed. */
static void
cue (MeiroConductor *conductor)
{
  const char *tune = conductor->chosen_tune != NULL ? conductor->chosen_tune : conductor->game_tune;
  const MeiroSample *music = meiro_conductor_get_sound (conductor, tune);
  const MeiroSample *fanfare = meiro_conductor_get_sound (conductor, conductor->waiting_fanfare);

  if (tune == NULL || !meiro_sound_bank_is_loading (conductor->bank, tune))
    meiro_mixer_set_tune (conductor->mixer, music);
  else if (tune != conductor->cued_tune)
    meiro_mixer_set_tune (conductor->mixer, NULL);
  conductor->cued_tune = tune;

  if (fanfare != NULL && !meiro_sound_bank_is_loading (conductor->bank, conductor->waiting_fanfare))
    {
      meiro_mixer_play (conductor->mixer, fanfare);
      conductor->waiting_fanfare = NULL;
    }
}

MeiroConductor *
meiro_conductor_new (void)
{
  MeiroConductor *conductor = g_new0 (MeiroConductor, 1);

  conductor->mixer = meiro_mixer_new ();
  conductor->bank = meiro_sound_bank_new (conductor->mixer);
  meiro_mixer_set_volumes (conductor->mixer, MEIRO_DEFAULT_EFFECTS_VOLUME, MEIRO_DEFAULT_MUSIC_VOLUME);
  return conductor;
}

static void
on_loaded (gpointer conductor)
{
  cue (conductor);
}

MeiroConductor *
meiro_conductor_new_live (void)
{
  MeiroConductor *conductor = meiro_conductor_new ();

  meiro_sound_bank_load_in_background (conductor->bank, on_loaded, conductor);
  return conductor;
}

void
meiro_conductor_free (MeiroConductor *conductor)
{
  meiro_sound_bank_free (conductor->bank);
  meiro_mixer_free (conductor->mixer);
  g_free (conductor);
}

MeiroMixer *
meiro_conductor_get_mixer (MeiroConductor *conductor)
{
  return conductor->mixer;
}

MeiroSoundBank *
meiro_conductor_get_bank (MeiroConductor *conductor)
{
  return conductor->bank;
}

const MeiroSample *
meiro_conductor_get_sound (MeiroConductor *conductor, const char *name)
{
  return name != NULL ? meiro_sound_bank_get (conductor->bank, name) : NULL;
}

void
meiro_conductor_play_fanfare (MeiroConductor *conductor, const MeiroSession *session)
{
  const MeiroSoundtrack *soundtrack = soundtrack_of (session);

  meiro_conductor_hush (conductor);
  meiro_sound_bank_refresh (conductor->bank);
  conductor->waiting_fanfare = soundtrack->fanfare;
  cue (conductor);

  /* The tune loads while the fanfare plays. */
  meiro_conductor_get_sound (conductor, soundtrack->tune (session));
}

void
meiro_conductor_play_tune (MeiroConductor *conductor, const char *name)
{
  if (name != NULL)
    conductor->game_tune = NULL;
  conductor->chosen_tune = g_intern_string (name);
  cue (conductor);
}

/* A sound plays once in a tick. Copies that begin together would only add up to one very loud one. */
static void
play_effects (MeiroConductor *conductor, const MeiroSession *session, const MeiroEvents *events)
{
  const MeiroSample *played[G_N_ELEMENTS (events->items)];

  for (int i = 0; i < events->length; i++)
    {
      int first = 0;

      played[i] =
          meiro_conductor_get_sound (conductor, soundtrack_of (session)->effect (session, &events->items[i]));
      while (played[first] != played[i])
        first++;
      if (played[i] != NULL && first == i)
        meiro_mixer_play (conductor->mixer, played[i]);
    }
}

void
meiro_conductor_follow (MeiroConductor *conductor, const MeiroSession *session, const MeiroEvents *events)
{
  const MeiroSoundtrack *soundtrack = soundtrack_of (session);
  const char *loop = soundtrack->loop != NULL ? soundtrack->loop (session) : NULL;

  play_effects (conductor, session, events);
  meiro_mixer_set_loop (conductor->mixer, meiro_conductor_get_sound (conductor, loop));
  conductor->game_tune = conductor->chosen_tune == NULL ? g_intern_string (soundtrack->tune (session)) : NULL;
  conductor->waiting_fanfare = NULL;
  cue (conductor);
}

void
meiro_conductor_hush (MeiroConductor *conductor)
{
  conductor->waiting_fanfare = conductor->chosen_tune = conductor->game_tune = conductor->cued_tune = NULL;
  meiro_mixer_hush (conductor->mixer);
}
