#include "core/formats/formats.h"

#include "core/base/error.h"
#include "core/base/words.h"
#include "core/formats/file.h"
#include "core/formats/legs.h"
#include "core/formats/pixel-map.h"
#include "core/formats/png-decoder.h"
#include "core/formats/text.h"

#include <glib/gi18n.h>

enum
{
  PIXEL_MAP,
  TEXT,
  REPLAY
};

const MeiroFormat meiro_formats[] = {
  [PIXEL_MAP] = { N_ ("Pixel map"), ".png", .read = meiro_pixel_map_read, .write = meiro_pixel_map_write,
                  .loses_settings = TRUE },
  [TEXT] = { N_ ("Text"), ".maze", .read = meiro_text_read, .write = meiro_text_write },
  [REPLAY] = { N_ ("Replay"), MEIRO_REPLAY_EXTENSION, .read_set = meiro_legs_read_levels },
  { 0 },
};

static const MeiroFormat *
format_of_name (const char *path)
{
  for (const MeiroFormat *format = meiro_formats; format->extension != NULL; format++)
    if (meiro_file_has_extension (path, format->extension))
      return format;
  return NULL;
}

const MeiroFormat *
meiro_format_of_source (const MeiroSource *source)
{
  const MeiroFormat *named = format_of_name (source->name);

  if (meiro_png_has_signature (source->bytes))
    return &meiro_formats[PIXEL_MAP];
  if (meiro_legs_has_group (source->bytes))
    return &meiro_formats[REPLAY];
  return named != NULL ? named : &meiro_formats[TEXT];
}

const MeiroFormat *
meiro_format_for_saving (const char *path, GError **error)
{
  const MeiroFormat *format = format_of_name (path);
  g_autoptr (GPtrArray) extensions = g_ptr_array_new ();
  const char *dot = strrchr (path, '.');

  if (format != NULL && format->write != NULL)
    return format;

  for (format = meiro_formats; format->extension != NULL; format++)
    if (format->write != NULL)
      g_ptr_array_add (extensions, (gpointer) format->extension);
  g_ptr_array_add (extensions, NULL);

  g_autofree char *advice =
      meiro_words_suggest (dot != NULL ? dot : "", (const char *const *) extensions->pdata);

  g_set_error (error, MEIRO_ERROR, MEIRO_ERROR_INVALID,
               _ ("The name does not end in a format that a level can be saved in. %s"), advice);
  meiro_file_prefix_error (error, path);
  return NULL;
}

GPtrArray *
meiro_formats_read (const MeiroSource *source, GError **error)
{
  const MeiroFormat *format = meiro_format_of_source (source);

  if (format->read_set != NULL)
    return format->read_set (source, error);

  MeiroLevel *level = format->read (source, error);

  if (level == NULL)
    return NULL;

  GPtrArray *levels = meiro_levels_new ();

  g_ptr_array_add (levels, level);
  return levels;
}

GBytes *
meiro_formats_save (const MeiroLevel *level, const MeiroFormat *format, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = format->write (level);

  /* Never write what we would refuse to read. */
  if (!meiro_file_check_size (g_bytes_get_size (bytes), error))
    {
      meiro_file_prefix_error (error, path);
      return NULL;
    }
  return meiro_file_write (path, bytes, error) ? g_steal_pointer (&bytes) : NULL;
}
