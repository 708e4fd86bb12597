#include "core/formats/image/image-size.h"

#include <librsvg/rsvg.h>
#include <math.h>

#define TIFF_WIDTH_TAG 256
#define TIFF_HEIGHT_TAG 257
#define TIFF_SHORT 3

typedef struct
{
  const guint8 *data;
  gsize size;
  gboolean is_big_endian;
} File;

/* 0 beyond the end. */
static guint32
number_at (File file, gsize at, gsize n_bytes)
{
  guint32 number = 0;

  for (gsize i = 0; at + n_bytes <= file.size && i < n_bytes; i++)
    number = number << 8 | file.data[file.is_big_endian ? at + i : at + n_bytes - 1 - i];
  return number;
}

static MeiroImageSize
pair_at (File file, gsize at, gsize n_bytes)
{
  return (MeiroImageSize){ number_at (file, at, n_bytes), number_at (file, at + n_bytes, n_bytes) };
}

static File
big_endian (File file)
{
  return (File){ file.data, file.size, TRUE };
}

static gboolean
has_at (File file, gsize at, const char *text)
{
  return at + strlen (text) <= file.size && memcmp (file.data + at, text, strlen (text)) == 0;
}

static MeiroImageSize
larger_of (MeiroImageSize a, MeiroImageSize b)
{
  return (MeiroImageSize){ MAX (a.width, b.width), MAX (a.height, b.height) };
}

/* The oldest header has 16-bit sides. In the others, a negative height means that the top row is first. */
static MeiroImageSize
size_of_bitmap (File file, gsize header)
{
  if (number_at (file, header, 4) == 12)
    return pair_at (file, header + 4, 2);

  MeiroImageSize size = pair_at (file, header + 4, 4);

  return (MeiroImageSize){ size.width, size.height > G_MAXINT32 ? -size.height : size.height };
}

/* The directory's own sizes stop at 256, but what it points to may be anything. */
static MeiroImageSize
size_of_icon (File file)
{
  MeiroImageSize size = { 0 };

  for (gsize i = 0; i < number_at (file, 4, 2); i++)
    {
      gsize at = number_at (file, 18 + 16 * i, 4);

      MeiroImageSize bitmap = size_of_bitmap (file, at);

      /* A bitmap's height counts its mask too. */
      bitmap.height /= 2;
      size =
          larger_of (size, has_at (file, at, "\x89PNG") ? pair_at (big_endian (file), at + 16, 4) : bitmap);
    }
  return size;
}

/* All but three of the markers from C0 to CF begin a frame. Other segments are skipped by their length. */
static MeiroImageSize
size_of_jpeg (File file)
{
  for (gsize at = 2; at + 4 <= file.size;)
    {
      guint8 marker = file.data[at + 1];

      if (file.data[at] != 0xFF || marker == 0xFF || marker <= 0x01 || (marker >= 0xD0 && marker <= 0xD9))
        at++;
      else if ((marker & 0xF0) == 0xC0 && marker != 0xC4 && marker != 0xC8 && marker != 0xCC)
        return (MeiroImageSize){ number_at (file, at + 7, 2), number_at (file, at + 5, 2) };
      else
        at += 2 + number_at (file, at + 2, 2);
    }
  return (MeiroImageSize){ 0 };
}

static MeiroImageSize
size_of_tiff (File file)
{
  gsize directory = number_at (file, 4, 4);
  MeiroImageSize size = { 0 };

  for (gsize i = 0; i < number_at (file, directory, 2); i++)
    {
      gsize entry = directory + 2 + 12 * i;
      guint32 value = number_at (file, entry + 8, number_at (file, entry + 2, 2) == TIFF_SHORT ? 2 : 4);

      if (number_at (file, entry, 2) == TIFF_WIDTH_TAG)
        size.width = value;
      else if (number_at (file, entry, 2) == TIFF_HEIGHT_TAG)
        size.height = value;
    }
  return size;
}

static MeiroImageSize
size_of_webp (File file)
{
  if (has_at (file, 12, "VP8X"))
    return (MeiroImageSize){ number_at (file, 24, 3) + 1, number_at (file, 27, 3) + 1 };
  if (has_at (file, 12, "VP8L"))
    return (MeiroImageSize){ (number_at (file, 21, 4) & 0x3FFF) + 1,
                             (number_at (file, 21, 4) >> 14 & 0x3FFF) + 1 };
  return (MeiroImageSize){ number_at (file, 26, 2) & 0x3FFF, number_at (file, 28, 2) & 0x3FFF };
}

/* AVIF and HEIF give each picture in the file a box of 20 bytes. */
static MeiroImageSize
size_of_heif (File file)
{
  MeiroImageSize size = { 0 };

  for (gsize at = 4; at < file.size && !has_at (file, at, "mdat"); at++)
    if (has_at (file, at, "ispe") && number_at (file, at - 4, 4) == 20)
      size = larger_of (size, pair_at (file, at + 8, 4));
  return size;
}

static guint32
side_of (double pixels)
{
  return (guint32) fmin (fmax (ceil (pixels), 0), G_MAXUINT32);
}

/* The pattern's two groups are the width and the height. */
static MeiroImageSize
size_in_text (File file, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW | G_REGEX_ANCHORED | G_REGEX_DOTALL, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match_full (regex, (const char *) file.data, (gssize) file.size, 0, 0, &match, NULL))
    return (MeiroImageSize){ 0 };

  g_autofree char *width = g_match_info_fetch (match, 1);
  g_autofree char *height = g_match_info_fetch (match, 2);

  return (MeiroImageSize){ side_of (g_ascii_strtod (width, NULL)), side_of (g_ascii_strtod (height, NULL)) };
}

static MeiroImageSize
size_of_svg (File file)
{
  RsvgHandle *drawing = rsvg_handle_new_from_data (file.data, file.size, NULL);
  RsvgDimensionData size = { 0 };

  if (drawing == NULL)
    return (MeiroImageSize){ 0 };
  /* gdk-pixbuf's loader uses this call, and no newer one computes a missing side in the same way. */
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  rsvg_handle_get_dimensions (drawing, &size);
  G_GNUC_END_IGNORE_DEPRECATIONS
  g_object_unref (drawing);
  return (MeiroImageSize){ side_of (size.width), side_of (size.height) };
}

/* TGA has no signature, only a colour map type and an image type. */
static gboolean
is_targa (File file)
{
  return number_at (file, 1, 1) <= 1 && (number_at (file, 2, 1) & ~8U) >= 1
         && (number_at (file, 2, 1) & ~8U) <= 3 && number_at (file, 16, 1) != 0;
}

MeiroImageSize
meiro_image_size_read (GBytes *bytes)
{
  File file = { g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes) };

  if (has_at (file, 0, "BM"))
    return size_of_bitmap (file, 14);
  if (has_at (file, 0, "GIF8"))
    return pair_at (file, 6, 2);
  if (has_at (file, 0, "\xFF\xD8"))
    return size_of_jpeg (big_endian (file));
  if (has_at (file, 0, "II*") || has_at (file, 0, "MM"))
    return size_of_tiff (has_at (file, 0, "MM") ? big_endian (file) : file);
  if (has_at (file, 8, "WEBP"))
    return size_of_webp (file);
  if (has_at (file, 4, "ftyp"))
    return size_of_heif (big_endian (file));
  if (has_at (file, 0, "qoif"))
    return pair_at (big_endian (file), 4, 4);
  if (has_at (file, 0, "P"))
    return size_in_text (file, "P[1-6](?:\\s|#\\N*+)++(\\d++)(?:\\s|#\\N*+)++(\\d++)");
  if (has_at (file, 0, "#define"))
    return size_in_text (file, "#define \\S*width\\s++(\\d++)\\s++#define \\S*height\\s++(\\d++)");
  if (has_at (file, 0, "/* XPM"))
    return size_in_text (file, "[^{]*+[^\"]*+\"\\s*+(\\d++)\\s++(\\d++)");
  if (number_at (file, 0, 4) == 0x10000 && number_at (file, 4, 2) > 0)
    return size_of_icon (file);
  if (is_targa (file))
    return pair_at (file, 12, 2);
  return file.size > 0 ? size_of_svg (file) : (MeiroImageSize){ 0 };
}
