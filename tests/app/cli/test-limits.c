/* Each limit that the manual states, through the real program, with a cap on its memory and its time. */
#include "tests/support/oversize.h"
#include "tests/support/support.h"

#include <glib/gstdio.h>
#include <sys/resource.h>

#define MIB (1024 * 1024)
#define MOST_MIB 1024
#define MOST_CPU_SECONDS 60
#define ONE_TICK " --ticks 1"
#define HEAR "run corridor.maze --wav out.wav" ONE_TICK
#define SOUNDS "data/meiro/sounds/"

typedef struct
{
  const char *name;      /* Also the file's, unless that is given. */
  TestMaker make;        /* NULL when the number is in the arguments. */
  const char *arguments; /* N stands for the number, and FILE for the file. */
  int within, beyond;
  const char *refusal;
  gboolean is_slow;
  const char *file;
  const char *excuse; /* What it says within the limit, if it cannot succeed here. */
} Limit;

static const Limit limits[] = {
  { "wide.maze", test_make_wide_text, "run FILE" ONE_TICK, 512, 513, "from 3 to 512" },
  { "narrow.maze", test_make_wide_text, "run FILE" ONE_TICK, 3, 2, "from 3 to 512" },
  { "wide.lay", test_make_wide_text, "convert FILE out.png", 512, 513, "from 3 to 512" },
  { "square.maze", test_make_square_text, "run FILE" ONE_TICK, 512, 513, "from 3 to 512", TRUE },
  { "bytes.maze", test_make_bytes, "check FILE", 16 * MIB, 16 * MIB + 1, "limit of 16 MiB", TRUE },
  { "lines.maze", test_make_lines, "check FILE", 1000000, 1000001, "limit of 1000000 lines", TRUE },
  { "settings.maze", test_make_settings, "check FILE", 4096, 4097, "limit of 4096 lines" },
  /* Saving adds six lines, and recording nine more. */
  { "saved.maze", test_make_settings, "convert FILE out.png", 4090, 4091, "limit of 4096 lines" },
  { "recorded.maze", test_make_settings, "run FILE --record out.replay" ONE_TICK, 4081, 4082,
    "limit of 4096 lines" },
  { "characters.txt", test_make_characters, "convert FILE out.png --legend '*=dot'", 1024, 1025,
    "limit of 1024" },
  { "ghosts.maze", test_make_ghosts, "run FILE" ONE_TICK, 16, 17, "16" },
  { "script-bytes.maze", test_make_script_bytes, "run FILE" ONE_TICK, 4096, 4097, "4096" },
  { "script-lines.maze", test_make_script_lines, "run FILE" ONE_TICK, 100, 101, "100 lines" },
  { "shapes.maze", test_make_shapes, "run FILE" ONE_TICK, 64, 65, "64 shapes" },
  { "corners.maze", test_make_corners, "run FILE" ONE_TICK, 1024, 1025, "limit of 1024 corners" },
  { "reach.maze", test_make_reach, "run FILE" ONE_TICK, 1000, 1001, "limit of 1000 units" },
  { "bytes.svg", test_make_svg_bytes, "convert bricks out.png --shape FILE", MIB, MIB + 1, "limit of 1 MiB" },
  { "set", test_make_set, "run FILE --index 1000" ONE_TICK, 1000, 1001, "limit of 1000 levels" },
  { "folder", test_make_folder, "play ./FILE", 1000, 1001, "limit for a pack is 1000", TRUE,
    .excuse = "display" },
  { "legs.replay", test_make_largest_legs, "convert FILE out.png --index 1", 256, 257, "limit of 64 MiB",
    TRUE },
  { "depth.tmx", test_make_xml_depth, "convert FILE out.png", 64, 65, "limit of 64" },
  { "depth.tmj", test_make_json_depth, "convert FILE out.png", 64, 65, "limit of 64" },
  { "values.tmj", test_make_json_values, "convert FILE out.png", 1499900, 1500000, "limit of 1500000", TRUE },
  { "layers.tmx", test_make_largest_layers, "convert FILE out.png", 64, 65, "limit of 64 MiB", TRUE },
  { "wide.png", test_make_wide_png, "convert FILE out.png", 8192, 8193, "limit is 8192" },
  { "wide.ppm", test_make_wide_ppm, "convert FILE out.png", 8192, 8193, "limit is 8192" },
  { "square.png", test_make_square_png, "convert FILE out.png", 8192, 8193, "limit is 8192", TRUE },
  { "indivisible.png", test_make_square_png, "convert FILE out.png", 8190, 8191, "from 3 to 512", TRUE },
  { "deep.png", test_make_deep_png, "convert FILE out.png", 4096, 4097, "limit of 64 MiB", TRUE },
  { "text.png", test_make_png_text, "convert FILE out.png", 31, 65, "limit of 64 MiB", TRUE },
  { "bomb.png", test_make_png_text, "convert FILE out.png", 1, 200, "limit of 64 MiB", TRUE },
  { "effect", test_make_sound_seconds, HEAR, 30, 31, "limit of 30 seconds", TRUE, SOUNDS "start.wav" },
  { "tune", test_make_sound_seconds, HEAR, 300, 301, "limit of 300 seconds", TRUE, SOUNDS "play.wav" },
  { "lowest-rate", test_make_sound_rate, HEAR, 188, 187, "187 Hz", TRUE, SOUNDS "start.wav" },
  { "highest-rate", test_make_sound_rate, HEAR, 12288000, 12288001, "12288001 Hz", TRUE, SOUNDS "start.wav" },
  { "wav", NULL, "run corridor.maze --wav out.wav --inputs 1:left --ticks N", 218182, 218183, "an hour",
    TRUE },
  { "scale", NULL, "render corridor.maze out.svg --scale N", 512, 513, "1 to 512" },
  { "picture", NULL, "render maze out.png --index 1 --scale N", 264, 265, "limit is 8192", TRUE },
  { "level", NULL, "run maze --level N" ONE_TICK, 1000000, 1000001, "1 to 1000000" },
  { "jobs", NULL, "playtest corridor.maze --games 1 --jobs N", 256, 257, "1 to 256", TRUE },
  { "smallest-generated", NULL, "generate out.png --size Nx15", 15, 14, "15 to 512" },
  { "largest-generated", NULL, "generate out.png --size 512xN", 512, 513, "15 to 512", TRUE },
  { "lives", NULL, "run maze --set lives=N" ONE_TICK, 9, 10, "1 to 9", TRUE },
  { "home-ghosts", NULL, "run maze --set ghosts=N" ONE_TICK, 16, 17, "0 to 16", TRUE },
  { "speed", NULL, "run maze --set player-speed=N --ticks 600", 160, 165, "5 to 160", TRUE },
  { "clock", NULL, "run maze --set clock=N" ONE_TICK, 59, 60, "0 to 59", TRUE },
  { "ball-speed", NULL, "run bricks --bot good --set ball-speed=N --ticks 600", 400, 405, "50 to 400", TRUE },
  { "paddle-width", NULL, "run bricks --set paddle-width=N" ONE_TICK, 320, 322, "20 to 320", TRUE },
  { "board", NULL, "run noughts --set width=N --set height=15 --inputs 1:14,14", 15, 16, "3 to 15", TRUE },
  { "line", NULL, "run noughts --set width=15 --set line=N --inputs 1:0,0", 15, 16, "1 to 15", TRUE },
  { "rise-turns", NULL, "run fuse --index 1 --bot good --set rise-turns=N", 60, 61, "1 to 60", TRUE },
  { "lead", NULL, "run fuse --index 1 --bot good --set lead=N", 16, 17, "3 to 16", TRUE },
  { "tail", NULL, "run fuse --index 1 --bot good --set tail=N", 8, 9, "1 to 8", TRUE },
  { "spread-turns", NULL, "run fuse --index 1 --bot good --set spread-turns=N", 9, 10, "1 to 9", TRUE },
  { "burn-turns", NULL, "run fuse --index 1 --bot good --set burn-turns=N", 15, 16, "2 to 15", TRUE },
  { "twist-amount", NULL,
    "run maze --set 'twist=player-speed add N tick 0' --inputs 1:left+action --ticks 600", 400, 401,
    "-400 to 400", TRUE },
  { "twist-cost", NULL, "run maze --set 'twist=player-speed add 9 press N'" ONE_TICK, 100, 101, "0 to 100",
    TRUE },
};

static void
cap (gpointer data)
{
  setrlimit (RLIMIT_CPU, &(struct rlimit){ MOST_CPU_SECONDS, MOST_CPU_SECONDS });
  /* The sanitizer reserves terabytes, and keeps a limit of its own. */
#ifndef __SANITIZE_ADDRESS__
  setrlimit (RLIMIT_AS, &(struct rlimit){ (rlim_t) MOST_MIB * MIB, (rlim_t) MOST_MIB * MIB });
#endif
}

static double
children_cpu_seconds (void)
{
  struct rusage usage;

  getrusage (RUSAGE_CHILDREN, &usage);
  return (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec)
         + (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / G_USEC_PER_SEC;
}

/* Returns the exit status. */
static int
try_with (const Limit *limit, int n, char **errors)
{
  const char *file = limit->file != NULL ? limit->file : limit->name;
  g_autofree char *program = g_shell_quote (g_getenv ("MEIRO_PROGRAM"));
  g_autofree char *number = g_strdup_printf ("%d", n);
  g_autoptr (GString) line = g_string_new (limit->arguments);
  g_auto (GStrv) words = NULL;
  double before = children_cpu_seconds ();
  int status;

  if (limit->make != NULL)
    limit->make (test_path (file), n);
  g_string_replace (line, "N", number, 0);
  g_string_replace (line, "FILE", file, 0);
  g_string_prepend (g_string_prepend_c (line, ' '), program);
  g_assert_true (g_shell_parse_argv (line->str, NULL, &words, NULL));
  g_assert_true (g_spawn_sync (test_path (""), words, NULL, G_SPAWN_STDOUT_TO_DEV_NULL, cap, NULL, NULL,
                               errors, &status, NULL));
  g_test_message ("%s at %d: %.2f s of CPU", limit->name, n, children_cpu_seconds () - before);
  if (!WIFEXITED (status))
    g_error ("It was killed at %d: %s", n, *errors);
  g_remove (test_path (file));
  return WEXITSTATUS (status);
}

static void
check_limit (gconstpointer data)
{
  const Limit *limit = data;
  g_autofree char *complaints = NULL;
  g_autofree char *refusal = NULL;

  int status = try_with (limit, limit->within, &complaints);

  if (limit->excuse != NULL)
    test_assert_contains (complaints, limit->excuse);
  else
    {
      g_assert_cmpstr (complaints, ==, "");
      g_assert_cmpint (status, ==, 0);
    }
  status = try_with (limit, limit->beyond, &refusal);
  test_assert_contains (refusal, limit->refusal);
  /* In place of a bad sound it plays its own. */
  g_assert_cmpint (status == 0, ==, limit->file != NULL);
}

int
main (int argc, char **argv)
{
  g_unsetenv ("DISPLAY");
  g_unsetenv ("WAYLAND_DISPLAY");
  g_setenv ("ASAN_OPTIONS", "hard_rss_limit_mb=" G_STRINGIFY (MOST_MIB), TRUE);
  test_init (&argc, &argv);
  test_write ("corridor.maze", TEST_CORRIDOR);
  for (gsize i = 0; i < G_N_ELEMENTS (limits); i++)
    if (!limits[i].is_slow || g_test_slow ())
      test_add_case ("/limits", limits[i].name, &limits[i], check_limit);
  return test_run ();
}
