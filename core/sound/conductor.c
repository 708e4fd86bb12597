#include "core/sound/conductor.h"

#include "config.h"
#include "core/sound/soundtrack.h"

struct MeiroConductor
{
  MeiroMixer *mixer;
  GHashTable *sounds;
};

static const MeiroSoundtrack *const soundtracks[] = { &maze_soundtrack };

static const MeiroSoundtrack *
soundtrack_of (const MeiroSession *session)
{
  for (gsize i = 0; i < G_N_ELEMENTS (soundtracks); i++)
    if (soundtracks[i]->level_type == session->level->type)
      return soundtracks[i];
  g_assert_not_reached ();
}

MeiroConductor *
meiro_conductor_new (void)
{
  MeiroConductor *conductor = g_new (MeiroConductor, 1);

  conductor->mixer = meiro_mixer_new ();
  conductor->sounds =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) meiro_sample_free);
  return conductor;
}

void
meiro_conductor_free (MeiroConductor *conductor)
{
  meiro_mixer_free (conductor->mixer);
  g_hash_table_unref (conductor->sounds);
  g_free (conductor);
}

MeiroMixer *
meiro_conductor_get_mixer (MeiroConductor *conductor)
{
  return conductor->mixer;
}

const MeiroSample *
meiro_conductor_get_sound (MeiroConductor *conductor, const char *name)
{
  MeiroSample *sample = g_hash_table_lookup (conductor->sounds, name);

  if (sample != NULL)
    return sample;

  g_autoptr (GError) error = NULL;
  g_autofree char *path = g_strdup_printf (MEIRO_RESOURCES "/sounds/%s.flac", name);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);

  if (bytes != NULL)
    sample = meiro_sample_decode (bytes, &error);
  g_assert_no_error (error); /* They are built into the program. */
  g_hash_table_insert (conductor->sounds, g_strdup (name), sample);
  return sample;
}

void
meiro_conductor_play_fanfare (MeiroConductor *conductor, const MeiroSession *session)
{
  meiro_mixer_hush (conductor->mixer);
  meiro_mixer_play (conductor->mixer,
                    meiro_conductor_get_sound (conductor, soundtrack_of (session)->fanfare));
}

void
meiro_conductor_follow (MeiroConductor *conductor, const MeiroSession *session, const MeiroEvents *events)
{
  const MeiroSoundtrack *soundtrack = soundtrack_of (session);
  const char *loop = soundtrack->loop (session);

  for (int i = 0; i < events->length; i++)
    {
      const char *effect = soundtrack->effect (session, &events->items[i]);

      if (effect != NULL)
        meiro_mixer_play (conductor->mixer, meiro_conductor_get_sound (conductor, effect));
    }
  meiro_mixer_set_loop (conductor->mixer, loop != NULL ? meiro_conductor_get_sound (conductor, loop) : NULL);
}
