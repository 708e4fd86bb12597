#include "core/sound/catalogue.h"

#include "config.h"
#include "core/formats/io/folder.h"
#include "core/sound/sample-import.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdint.h>

/* The built-in sounds are bundled in a folder for each kind, so the resources are the only list. */
static GArray *
list_bundled (void)
{
  GArray *sounds = g_array_new (FALSE, FALSE, sizeof (MeiroSound));

  for (MeiroSoundKind kind = 0; kind <= MEIRO_SOUND_TUNE; kind++)
    {
      g_autofree char *path = g_strconcat (MEIRO_RESOURCES "/sounds/", meiro_sound_kind_name (kind), NULL);
      g_autofree char **names = g_resources_enumerate_children (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

      for (char **name = meiro_names_sort (names); *name != NULL; name++)
        g_array_append_vals (sounds, &(MeiroSound){ *name, kind }, 1);
    }
  return sounds;
}

const GArray *
meiro_sounds (void)
{
  static GArray *sounds;

  if (g_once_init_enter (&sounds))
    g_once_init_leave (&sounds, list_bundled ());
  return sounds;
}

char *
meiro_sound_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "meiro", "sounds", NULL);
}

static GPtrArray *
find_replacements (const MeiroSound *sound)
{
  g_autofree char *path = meiro_sound_folder ();
  g_auto (GStrv) names = meiro_folder_list (path, NULL);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  gsize length = strlen (sound->name);

  for (char **name = names; *name != NULL; name++)
    if (g_ascii_strncasecmp (*name, sound->name, length) == 0 && strrchr (*name, '.') == *name + length)
      g_ptr_array_add (paths, g_build_filename (path, *name, NULL));
  return paths;
}

char *
meiro_sound_stamp (const MeiroSound *sound)
{
  g_autoptr (GPtrArray) paths = find_replacements (sound);
  GString *stamp = g_string_new (NULL);

  for (guint i = 0; i < paths->len; i++)
    {
      GStatBuf status = { 0 };

      /* Use ctime: unlike mtime, it is not preserved when a file is copied. */
      g_stat (paths->pdata[i], &status);
      g_string_append_printf (stamp, "%s %jd %jd.%ld\n", (char *) paths->pdata[i], (intmax_t) status.st_size,
                              (intmax_t) status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
    }
  return g_string_free (stamp, FALSE);
}

static MeiroSample *
load_built_in (const MeiroSound *sound)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *path =
      g_strdup_printf (MEIRO_RESOURCES "/sounds/%s/%s", meiro_sound_kind_name (sound->kind), sound->name);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
  MeiroSample *sample = bytes != NULL ? meiro_sample_decode (bytes, &error) : NULL;

  g_assert_no_error (error); /* They are built into the program. */
  return sample;
}

/* The first readable file wins, so that an audio editor's project file can sit beside its export. */
MeiroSample *
meiro_sound_load (const MeiroSound *sound, GError **warning)
{
  g_autoptr (GPtrArray) paths = find_replacements (sound);
  g_autoptr (GError) cause = NULL;
  int max_seconds = sound->kind == MEIRO_SOUND_TUNE ? MEIRO_MAX_TUNE_SECONDS : MEIRO_MAX_EFFECT_SECONDS;

  for (guint i = 0; i < paths->len; i++)
    {
      MeiroSample *sample = meiro_sample_import (paths->pdata[i], max_seconds,
                                                 sound->kind != MEIRO_SOUND_EFFECT, i == 0 ? &cause : NULL);

      if (sample != NULL)
        return sample;
    }
  if (cause != NULL)
    {
      g_autofree char *name = g_filename_display_basename (paths->pdata[0]);

      /* Translators: a file's name, and then a sentence that says what is wrong with it. */
      g_set_error (warning, cause->domain, cause->code, _ ("Meiro plays its own sound instead of “%s”. %s"),
                   name, cause->message);
    }
  return load_built_in (sound);
}
