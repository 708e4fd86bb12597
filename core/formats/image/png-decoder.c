#include "core/formats/image/png-decoder.h"

#include "core/base/error.h"
#include "core/formats/io/file.h"

#include <glib/gi18n.h>
#include <png.h>

#define SIGNATURE_LENGTH 8

/* libpng reports errors by longjmp, so all that must be freed lives here and not on the stack. */
typedef struct
{
  png_structp png;
  png_infop info;
  const guint8 *unread;
  gsize n_unread;
  gsize allocated;
  guint8 row[MEIRO_MAX_IMAGE_SIDE * 4];
  MeiroRaster *image;
  MeiroClassifier classify;
  gpointer classify_data;
  GError *error;
} Decoder;

/* The first error is the cause. */
static GError **
error_of (Decoder *decoder)
{
  return decoder->error == NULL ? &decoder->error : NULL;
}

static void
on_error (png_structp png, const char *message)
{
  g_set_error (error_of (png_get_error_ptr (png)), MEIRO_ERROR, MEIRO_ERROR_INVALID,
               _ ("The PNG is damaged: %s."), message);
  png_longjmp (png, 1);
}

/* libpng only warns when it drops a text chunk, which might hold the level's settings. It also reports text
 * that is far over our limit as damaged. */
static void
on_warning (png_structp png, const char *message)
{
  if (g_str_has_prefix (message, "tEXt") || g_str_has_prefix (message, "zTXt")
      || g_str_has_prefix (message, "iTXt"))
    g_set_error (error_of (png_get_error_ptr (png)), MEIRO_ERROR, MEIRO_ERROR_INVALID,
                 _ ("The PNG's text is damaged, or would unpack to more than the limit of %d MiB (%s)."),
                 MEIRO_MAX_UNPACKED_MIB, message);
}

/* All text chunks share one limit. libpng allocates each twice: once to unpack it and once to keep it. */
static void *
on_allocate (png_structp png, png_alloc_size_t size)
{
  Decoder *decoder = png_get_mem_ptr (png);

  decoder->allocated += size;
  return meiro_raster_check_unpacked (decoder->allocated / 2, error_of (decoder)) ? g_malloc (size) : NULL;
}

static void
on_free (png_structp png, void *memory)
{
  g_free (memory);
}

static void
on_read (png_structp png, png_bytep into, size_t length)
{
  Decoder *decoder = png_get_io_ptr (png);

  /* libpng expects a longjmp here, so it leaks nothing. */
  if (decoder->error != NULL)
    png_longjmp (png, 1);
  if (length > decoder->n_unread)
    png_error (png, _ ("the file is cut short"));
  memcpy (into, decoder->unread, length);
  decoder->unread += length;
  decoder->n_unread -= length;
}

static void
read_header (Decoder *decoder)
{
  png_structp png = decoder->png;

  png_set_read_fn (png, decoder, on_read);
  png_set_crc_action (png, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);
  png_set_user_limits (png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  /* libpng unpacks text once just to measure it, which must not go on for gigabytes. */
  png_set_chunk_malloc_max (png, 2 * MEIRO_MAX_UNPACKED);
  /* Gamma, profiles and the like must not change a cell, so only text is read beside the pixels. */
  png_set_keep_unknown_chunks (png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
  png_set_keep_unknown_chunks (png, PNG_HANDLE_CHUNK_AS_DEFAULT, (png_const_bytep) "tEXt\0zTXt\0iTXt", 3);
  png_read_info (png, decoder->info);

  guint32 width = png_get_image_width (png, decoder->info);
  guint32 height = png_get_image_height (png, decoder->info);

  if (!meiro_raster_check_size (width, height, png_get_rowbytes (png, decoder->info), error_of (decoder)))
    png_longjmp (png, 1);
  decoder->image->width = (int) width;
  decoder->image->height = (int) height;
}

static void
read_row (Decoder *decoder, int y, int first_x, int x_step)
{
  png_read_row (decoder->png, decoder->row, NULL);
  if (!meiro_raster_classify_row (decoder->image, decoder->row, (MeiroPoint){ first_x, y }, x_step,
                                  decoder->classify, decoder->classify_data, error_of (decoder)))
    png_longjmp (decoder->png, 1);
}

/* The passes of an interlaced image are placed one by one, so that the whole is never held as RGBA. */
static void
read_pixels (Decoder *decoder)
{
  MeiroRaster *image = decoder->image;

  png_set_expand (decoder->png);
  png_set_scale_16 (decoder->png);
  png_set_gray_to_rgb (decoder->png);
  png_set_add_alpha (decoder->png, 0xFF, PNG_FILLER_AFTER);
  png_read_update_info (decoder->png, decoder->info);
  image->classes = g_malloc ((gsize) image->width * image->height);

  if (png_get_interlace_type (decoder->png, decoder->info) == PNG_INTERLACE_NONE)
    {
      for (int y = 0; y < image->height; y++)
        read_row (decoder, y, 0, 1);
      return;
    }
  for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; pass++)
    if (PNG_PASS_START_COL (pass) < image->width)
      for (int y = PNG_PASS_START_ROW (pass); y < image->height; y += PNG_PASS_ROW_OFFSET (pass))
        read_row (decoder, y, PNG_PASS_START_COL (pass), PNG_PASS_COL_OFFSET (pass));
}

static void
clear_text (gpointer data)
{
  MeiroPngText *text = data;

  g_free (text->keyword);
  g_free (text->text);
}

static GArray *
copy_texts (Decoder *decoder)
{
  GArray *texts = g_array_new (FALSE, FALSE, sizeof (MeiroPngText));
  png_textp chunks;
  int n_chunks = png_get_text (decoder->png, decoder->info, &chunks, NULL);

  g_array_set_clear_func (texts, clear_text);
  for (int i = 0; i < n_chunks; i++)
    {
      MeiroPngText text = { chunks[i].compression, g_strdup (chunks[i].key), g_strdup (chunks[i].text) };

      g_array_append_val (texts, text);
    }
  return texts;
}

static gboolean
run (Decoder *decoder)
{
  if (setjmp (png_jmpbuf (decoder->png)))
    return FALSE;
  read_header (decoder);
  read_pixels (decoder);
  png_read_end (decoder->png, decoder->info);
  return decoder->error == NULL;
}

gboolean
meiro_png_has_signature (GBytes *bytes)
{
  return g_bytes_get_size (bytes) >= SIGNATURE_LENGTH
         && png_sig_cmp (g_bytes_get_data (bytes, NULL), 0, SIGNATURE_LENGTH) == 0;
}

gboolean
meiro_png_decode (MeiroRaster *image, GBytes *bytes, MeiroClassifier classify, gpointer data, GError **error)
{
  g_autofree Decoder *decoder = g_new0 (Decoder, 1);

  if (!meiro_png_has_signature (bytes))
    return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("This is not a PNG image."));

  decoder->image = image;
  decoder->classify = classify;
  decoder->classify_data = data;
  decoder->unread = g_bytes_get_data (bytes, &decoder->n_unread);
  decoder->png = png_create_read_struct_2 (PNG_LIBPNG_VER_STRING, decoder, on_error, on_warning, decoder,
                                           on_allocate, on_free);
  decoder->info = png_create_info_struct (decoder->png);
  g_assert (decoder->info != NULL); /* g_malloc() cannot fail, and the linker has matched the version. */

  gboolean decoded = run (decoder);

  if (decoded)
    image->texts = copy_texts (decoder);
  else
    g_propagate_error (error, decoder->error);
  png_destroy_read_struct (&decoder->png, &decoder->info, NULL);
  return decoded;
}
