#include "core/formats/tiled/tile-data.h"

#include "core/base/error.h"
#include "core/base/string-utils.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <zstd.h>
#include <zstd_errors.h>

#define SEPARATORS ", \t\r\n"

static gboolean
check_count (gsize found, gsize count, GError **error)
{
  return found == count
         || meiro_fail (error, MEIRO_ERROR_INVALID, _ ("It holds %u values for %u cells."), (guint) found,
                        (guint) count);
}

static gboolean
refuse_number (const char *word, GError **error)
{
  g_autofree char *excerpt = meiro_string_excerpt (word);

  return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("'%s' is not a tile's number."), excerpt);
}

static gboolean
refuse_method (const char *word, GError **error)
{
  g_autofree char *excerpt = meiro_string_excerpt (word);

  return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("'%s' is not one of Tiled's encodings or compressions."),
                     excerpt);
}

static gboolean
read_array (JsonArray *array, guint32 *values, gsize count, GError **error)
{
  if (!check_count (json_array_get_length (array), count, error))
    return FALSE;
  for (guint i = 0; i < count; i++)
    {
      JsonNode *node = json_array_get_element (array, i);
      gint64 value = json_node_get_value_type (node) == G_TYPE_INT64 ? json_node_get_int (node) : -1;

      if (value < 0 || value > G_MAXUINT32)
        {
          g_autofree char *word = json_to_string (node, FALSE);

          return refuse_number (word, error);
        }
      values[i] = value;
    }
  return TRUE;
}

static gboolean
read_list (const char *text, guint32 *values, gsize count, GError **error)
{
  gsize found = 0;

  for (char *end; *(text += strspn (text, SEPARATORS)) != '\0'; text = end, found++)
    {
      guint64 value = g_ascii_strtoull (text, &end, 10);

      if (!g_ascii_isdigit (*text) || value > G_MAXUINT32 || strchr (SEPARATORS, *end) == NULL)
        {
          g_autofree char *word = g_strndup (text, strcspn (text, SEPARATORS));

          return refuse_number (word, error);
        }
      if (found < count)
        values[found] = value;
    }
  return check_count (found, count, error);
}

/* Both unpack into a fixed buffer, so a zip bomb is harmless. They return the size, or -1 for bad data. */
static gssize
unpack_zlib (GZlibCompressorFormat format, const guchar *packed, gsize n_packed, void *into, gsize room)
{
  g_autoptr (GZlibDecompressor) unpacker = g_zlib_decompressor_new (format);
  GConverterResult result = G_CONVERTER_CONVERTED;
  gsize size = 0;

  /* One call may do only part. */
  while (result == G_CONVERTER_CONVERTED && size < room)
    {
      gsize n_read = 0;
      gsize n_written = 0;

      result = g_converter_convert (G_CONVERTER (unpacker), packed, n_packed, (char *) into + size,
                                    room - size, G_CONVERTER_INPUT_AT_END, &n_read, &n_written, NULL);
      packed += n_read;
      n_packed -= n_read;
      size += n_written;
    }
  return result != G_CONVERTER_ERROR ? (gssize) size : -1;
}

static gssize
unpack_zstd (const guchar *packed, gsize n_packed, void *into, gsize room)
{
  gsize size = ZSTD_decompress (into, room, packed, n_packed);

  if (ZSTD_getErrorCode (size) == ZSTD_error_dstSize_tooSmall)
    return (gssize) room;
  return ZSTD_isError (size) ? -1 : (gssize) size;
}

/* `values` has room for `count` + 1, so that excess data is noticed. */
static gboolean
read_base64 (const char *text, const char *compression, guint32 *values, gsize count, GError **error)
{
  gsize room = (count + 1) * sizeof *values;
  gsize n_packed;
  g_autofree guchar *packed = g_base64_decode (text, &n_packed);
  gssize size = (gssize) MIN (n_packed, room);

  if (compression[0] == '\0')
    memcpy (values, packed, size);
  else if (g_str_equal (compression, "zlib"))
    size = unpack_zlib (G_ZLIB_COMPRESSOR_FORMAT_ZLIB, packed, n_packed, values, room);
  else if (g_str_equal (compression, "gzip"))
    size = unpack_zlib (G_ZLIB_COMPRESSOR_FORMAT_GZIP, packed, n_packed, values, room);
  else if (g_str_equal (compression, "zstd"))
    size = unpack_zstd (packed, n_packed, values, room);
  else
    return refuse_method (compression, error);

  if (size < 0 || size % sizeof *values != 0)
    return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("Its data is damaged or cut short."));
  if ((gsize) size == room)
    return meiro_fail (error, MEIRO_ERROR_TOO_LARGE, _ ("It unpacks to more than the limit of its %u cells."),
                       (guint) count);
  for (gsize i = 0; i < count; i++)
    values[i] = GUINT32_FROM_LE (values[i]);
  return check_count (size / sizeof *values, count, error);
}

guint32 *
meiro_tile_data_read (JsonObject *layer, JsonObject *holder, gsize count, GError **error)
{
  g_autofree guint32 *values = g_new0 (guint32, count + 1);
  JsonNode *data = json_object_get_member (holder, "data");
  const char *text = meiro_tree_text (holder, "data");
  const char *encoding = meiro_tree_text (layer, "encoding");
  gboolean is_read;

  if (data != NULL && JSON_NODE_HOLDS_ARRAY (data))
    is_read = read_array (json_node_get_array (data), values, count, error);
  else if (g_str_equal (encoding, "base64"))
    is_read = read_base64 (text, meiro_tree_text (layer, "compression"), values, count, error);
  else if (g_str_equal (encoding, "csv") || encoding[0] == '\0')
    is_read = read_list (text, values, count, error);
  else
    is_read = refuse_method (encoding, error);
  return is_read ? g_steal_pointer (&values) : NULL;
}

void
meiro_tile_data_write (GString *text, const MeiroLevel *level)
{
  char numbers[G_MAXUINT8 + 1][sizeof "256,"];

  for (int cell = 0; cell < level->type->n_cells; cell++)
    g_snprintf (numbers[cell], sizeof numbers[cell], "%d,", cell + 1);
  for (MeiroPoint at = { 0, 0 }; at.y < level->height; at.y++)
    {
      g_string_append_c (text, '\n');
      for (at.x = 0; at.x < level->width; at.x++)
        g_string_append (text, numbers[meiro_level_get (level, at)]);
    }
  g_string_truncate (text, text->len - strlen (","));
}
