/* Headers as ImageMagick writes them. */
#include "core/formats/image/image-size.h"
#include "tests/support/support.h"

typedef struct
{
  const char *name;
  const char *file; /* As ImageMagick names it. */
  const char *define;
} Case;

static const Case cases[] = {
  { "bmp", "a.bmp" },
  { "bmp-of-os2", "BMP2:a.bmp" },
  { "gif", "a.gif" },
  { "jpeg", "a.jpg" },
  { "progressive-jpeg", "PJPEG:a.jpg" },
  { "tiff", "a.tif" },
  { "big-endian-tiff", "a.tif", "tiff:endian=msb" },
  { "webp", "a.webp" },
  { "lossless-webp", "a.webp", "webp:lossless=true" },
  { "ppm", "a.ppm" },
  { "pbm", "a.pbm" },
  { "xpm", "a.xpm" },
  { "xbm", "a.xbm" },
  { "tga", "a.tga" },
};

static void
assert_size (GBytes *bytes, guint32 width, guint32 height)
{
  MeiroImageSize size = meiro_image_size_read (bytes);

  g_assert_cmpuint (size.width, ==, width);
  g_assert_cmpuint (size.height, ==, height);
}

static GBytes *
make (const char *file, const char *size, const char *define)
{
  const char *words[] = { "convert", "-size",   size,
                          "xc:blue", "-set",    "comment",
                          "1 2",     "-define", define != NULL ? define : "no:matter=1",
                          file,      NULL };
  int status;

  g_assert_true (g_spawn_sync (test_path (""), (char **) words, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL,
                               NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);

  g_autoptr (GFile) made = g_file_new_for_path (test_path (strchr (file, 'a')));

  return g_file_load_bytes (made, NULL, NULL, NULL);
}

static void
check_format (gconstpointer data)
{
  const Case *row = data;
  g_autoptr (GBytes) bytes = make (row->file, "9001x3", row->define);

  assert_size (bytes, 9001, 3);

  /* The sanitizer sees any read beyond the end. */
  for (gsize length = 0; length < MIN (g_bytes_get_size (bytes), 200); length++)
    {
      g_autoptr (GBytes) start = g_bytes_new (g_bytes_get_data (bytes, NULL), length);

      g_assert_cmpuint (meiro_image_size_read (start).width, <=, 9001);
    }
}

static void
test_an_icon (void)
{
  g_autoptr (GBytes) bytes = make ("a.ico", "256x256", NULL);

  assert_size (bytes, 256, 256);
}

#define ASSERT_SIZE(text, width, height)                                                                     \
  do                                                                                                         \
    {                                                                                                        \
      g_autoptr (GBytes) bytes = g_bytes_new_static (text, sizeof (text) - 1);                               \
                                                                                                             \
      assert_size (bytes, width, height);                                                                    \
    }                                                                                                        \
  while (0)

static void
test_other_headers (void)
{
  ASSERT_SIZE ("<svg xmlns='http://www.w3.org/2000/svg' width='90000' height='7'/>", 90000, 7);
  ASSERT_SIZE ("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 5 90000'/>", 5, 90000);
  ASSERT_SIZE ("<svg xmlns='http://www.w3.org/2000/svg' width='12000' viewBox='0 0 10 10'/>", 12000, 12000);
  ASSERT_SIZE ("<svg xmlns='http://www.w3.org/2000/svg'><rect width='12000' height='9'/></svg>", 12000, 9);
  ASSERT_SIZE ("qoif\0\1\0\0\0\0\0\7", 65536, 7);
  ASSERT_SIZE ("\0\0\0\14ftypavif\0\0\0\24ispe\0\0\0\0\0\1\0\0\0\0\0\7", 65536, 7);
  ASSERT_SIZE ("Hello", 0, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add_cases ("/image-size", cases, check_format);
  g_test_add_func ("/image-size/an-icon", test_an_icon);
  g_test_add_func ("/image-size/other-headers", test_other_headers);
  return test_run ();
}
