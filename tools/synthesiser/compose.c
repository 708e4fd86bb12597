/* compose LIST FOLDER: writes each composition into the folder as FLAC, and a GResource list of them. */
#include "config.h"
#include "tools/synthesiser/synth.h"

#include <math.h>
#include <sndfile.h>

static gboolean
save (const MeiroSample *sound, const char *path)
{
  SF_INFO info = { .samplerate = MEIRO_SAMPLE_RATE,
                   .channels = 1,
                   .format = SF_FORMAT_FLAC | SF_FORMAT_PCM_16 };
  SNDFILE *file = sf_open (path, SFM_WRITE, &info);
  sf_count_t n_frames = (sf_count_t) sound->n_frames;
  gboolean written = file != NULL && sf_writef_float (file, sound->frames, n_frames) == n_frames;

  return file != NULL && sf_close (file) == 0 && written;
}

static void
compose (const Composition *composition, int variant, const char *folder, GString *list)
{
  g_autofree char *name = g_strdup_printf (variant > 0 ? "%s-%d" : "%s", composition->name, variant);
  g_autofree char *path = g_strdup_printf ("%s/%s.flac", folder, name);
  gsize n_frames = lround (composition->seconds * MEIRO_SAMPLE_RATE);
  g_autofree float *frames = g_new0 (float, n_frames);
  MeiroSample sound = { frames, n_frames };

  composition->compose (&sound, variant);
  if (!save (&sound, path))
    g_error ("%s could not be written.", path);
  g_string_append_printf (list, "<file alias=\"%s/%s\">%s</file>\n",
                          meiro_sound_kind_name (composition->kind), name, path);
}

int
main (int argc, char **argv)
{
  g_autoptr (GString) list = g_string_new ("<gresources><gresource prefix=\"" MEIRO_RESOURCES "/sounds\">\n");

  g_mkdir_with_parents (argv[2], 0777);
  for (const Composition *composition = compositions; composition->name != NULL; composition++)
    for (int variant = composition->n_variants > 0; variant <= composition->n_variants; variant++)
      compose (composition, variant, argv[2], list);
  g_string_append (list, "</gresource></gresources>\n");
  return g_file_set_contents (argv[1], list->str, -1, NULL) ? EXIT_SUCCESS : EXIT_FAILURE;
}
