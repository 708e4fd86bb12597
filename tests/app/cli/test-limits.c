/* Each limit that the manual states, through the real program, with a cap on its memory and its time. */
#include "tests/support/limit-checks.h"
#include "tests/support/oversize.h"
#include "tests/support/support.h"

#define MIB (1024 * 1024)
#define ONE_TICK " --ticks 1"
#define PRESS " --inputs 1:left+action --ticks 600"
#define HEAR "run corridor.maze --wav out.wav --inputs 1:right"
#define SOUNDS "data/meiro/sounds/"
#define EFFECT SOUNDS "level-clear.wav"

static const TestLimit limits[] = {
  { "wide.maze", test_make_wide_text, "run FILE" ONE_TICK, 512, 513, "from 3 to 512" },
  { "narrow.maze", test_make_wide_text, "run FILE" ONE_TICK, 3, 2, "from 3 to 512" },
  { "wide.lay", test_make_wide_text, "convert FILE out.png", 512, 513, "from 3 to 512" },
  { "square.maze", test_make_square_text, "run FILE" ONE_TICK, 512, 513, "from 3 to 512" },
  { "bytes.maze", test_make_bytes, "check FILE", 16 * MIB, 16 * MIB + 1, "limit of 16 MiB" },
  { "lines.maze", test_make_lines, "check FILE", 1000000, 1000001, "limit of 1000000 lines" },
  { "settings.maze", test_make_settings, "check FILE", 4096, 4097, "limit of 4096 lines" },
  /* Saving adds six lines, and recording nine more. */
  { "saved.maze", test_make_settings, "convert FILE out.png", 4090, 4091, "limit of 4096 lines" },
  { "recorded.maze", test_make_settings, "run FILE --record out.replay" ONE_TICK, 4081, 4082,
    "limit of 4096 lines" },
  { "characters.txt", test_make_characters, "convert FILE out.png --legend '*=dot'", 1024, 1025,
    "limit of 1024" },
  { "set.txt", test_make_text_set, "run FILE --index 1000" ONE_TICK, 1000, 1001, "limit of 1000 levels" },
  { "wide.js", test_make_wide_array, "convert FILE out.png --legend guess", 512, 513, "from 3 to 512" },
  { "values.js", test_make_array_values, "convert FILE out.png --legend guess", 1500000, 1500001,
    "limit of 1500000", TRUE },
  { "ghosts.maze", test_make_ghosts, "run FILE" ONE_TICK, 16, 17, "16" },
  { "script-bytes.maze", test_make_script_bytes, "run FILE" ONE_TICK, 4096, 4097, "4096" },
  { "script-lines.maze", test_make_script_lines, "run FILE" ONE_TICK, 100, 101, "limit is 100" },
  { "shapes.maze", test_make_shapes, "run FILE" ONE_TICK, 64, 65, "64 shapes" },
  { "corners.maze", test_make_corners, "run FILE" ONE_TICK, 1024, 1025, "limit of 1024 corners" },
  { "reach.maze", test_make_reach, "run FILE" ONE_TICK, 1000, 1001, "limit of 1000 units" },
  { "bytes.svg", test_make_svg_bytes, "convert bricks out.png --shape FILE", MIB, MIB + 1, "limit of 1 MiB" },
  { "set", test_make_set, "run FILE --index 1000" ONE_TICK, 1000, 1001, "limit of 1000 levels" },
  { "folder", test_make_folder, "play ./FILE", 1000, 1001, "limit for a pack is 1000", .excuse = "display" },
  { "segments.replay", test_make_largest_segments, "convert FILE out.png --index 1", 256, 257,
    "limit of 64 MiB" },
  { "levels.meiro", test_make_pack, "run FILE --index 1000" ONE_TICK, 1000, 1001, "limit of 1000 levels" },
  { "cells.meiro", test_make_largest_segments, "convert FILE out.png --index 1", 256, 257,
    "limit of 64 MiB" },
  { "depth.tmx", test_make_xml_depth, "convert FILE out.png", 64, 65, "limit of 64" },
  { "depth.tmj", test_make_json_depth, "convert FILE out.png", 64, 65, "limit of 64" },
  /* The map itself counts for the rest. */
  { "values.tmj", test_make_json_values, "convert FILE out.png", 1500000 - 32, 1500001 - 32,
    "limit of 1500000", TRUE },
  { "layers.tmx", test_make_largest_layers, "convert FILE out.png", 64, 65, "limit of 64 MiB" },
  { "wide.png", test_make_wide_png, "convert FILE out.png", 8192, 8193, "limit is 8192",
    .proof = "looks enlarged" },
  { "wide.ppm", test_make_wide_ppm, "convert FILE out.png", 8192, 8193, "limit is 8192",
    .proof = "looks enlarged" },
  { "square.png", test_make_square_png, "convert FILE out.png", 8192, 8193, "limit is 8192", TRUE,
    .proof = "looks enlarged" },
  { "indivisible.png", test_make_square_png, "convert FILE out.png", 8190, 8191, "from 3 to 512", TRUE,
    .proof = "looks enlarged" },
  { "deep.png", test_make_deep_png, "convert FILE out.png", 4096, 4097, "limit of 64 MiB",
    .proof = "looks enlarged" },
  { "text.png", test_make_png_text, "convert FILE out.png", 63, 65, "limit of 64 MiB" },
  { "bomb.png", test_make_png_text, "convert FILE out.png", 1, 200, "limit of 64 MiB" },
  { "effect", test_make_sound_seconds, HEAR, 30, 31, "limit of 30 seconds", .file = EFFECT },
  { "tune", test_make_sound_seconds, HEAR, 300, 301, "limit of 300 seconds", .file = SOUNDS "play.wav" },
  { "lowest-rate", test_make_sound_rate, HEAR, 188, 187, "187 Hz", .file = EFFECT },
  { "highest-rate", test_make_sound_rate, HEAR, 12288000, 12288001, "12288001 Hz", .file = EFFECT },
  { "loudness", test_make_sound_level, HEAR, 16, 17, "far out of range", .file = EFFECT },
  { "wav", NULL, "run corridor.maze --wav out.wav --inputs 1:left --ticks N", 218182, 218183, "an hour",
    TRUE },
  { "day.replay", test_make_replay_ticks, "play FILE", 5236363, 5236364, "24 hours", TRUE,
    .excuse = "display" },
  { "largest-picture", NULL, "render maze out.png --scale N", 292, 293, "limit is 8192", TRUE },
  { "remix-seconds", NULL, "remix noughts out.png --seconds N", 3600, 3601, "1 to 3600",
    .excuse = "Only mazes" },
  { "factor", NULL, "run maze --set 'twist=player-speed multiply N tick 0'" PRESS, 4, 5, "0 to 4" },
  { "fright-ticks", NULL, "run maze --bot good --set fright-ticks=N --ticks 600", 0, -1, "0 to" },
};

static const TestRange ranges[] = {
  { "scale", "render corridor.maze out.svg --scale N", 1, 512, 1 },
  { "level", "run maze --level N" ONE_TICK, 1, 1000000, 1 },
  { "jobs", "playtest corridor.maze --games 1 --jobs N", 1, 256, 1 },
  { "solve-seconds", "solve corridor.maze --seconds N", 1, 86400, 1 },
  { "generated-side", "generate out.png --seed 1 --size NxN", 15, 512, 1 },
  { "lives", "run maze --set lives=N" ONE_TICK, 1, 9, 1 },
  { "home-ghosts", "run maze --set ghosts=N --ticks 600", 0, 16, 1 },
  { "speeds", "run maze --set player-speed=N --set ghost-speed=N --ticks 600", 5, 160, 5 },
  { "clock", "run maze --set clock=N" ONE_TICK, 0, 59, 1 },
  { "ball-speed", "run bricks --bot good --set ball-speed=N --ticks 600", 50, 400, 5 },
  { "paddle-width", "run bricks --bot good --set paddle-width=N --ticks 600", 20, 320, 2 },
  { "spin", "convert bricks out.png --shape 'disc.svg spin=N'", -180, 180, 1 },
  { "shape-scale", "convert bricks out.png --shape 'disc.svg scale=N'", 10, 1000, 1 },
  { "board", "run noughts --set width=N --set height=N --inputs 1:2,2", 3, 15, 1 },
  { "line", "run noughts --set width=15 --set line=N --inputs 1:0,0", 1, 15, 1 },
  { "twist-amount", "run maze --set 'twist=player-speed add N tick 0'" PRESS, -400, 400, 1 },
  { "press-cost", "run maze --set 'twist=player-speed add 9 press N'" PRESS, 0, 100, 1 },
  { "held-cost", "run maze --set 'twist=player-speed add 9 held N'" PRESS, 0, 400, 1 },
};

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_write ("corridor.maze", TEST_CORRIDOR);
  test_make_svg_bytes (test_path ("disc.svg"), 100);
  for (gsize i = 0; i < G_N_ELEMENTS (limits); i++)
    if (!limits[i].is_slow || g_test_slow ())
      test_add_case ("/limits", limits[i].name, &limits[i], test_check_limit);
  test_add_cases ("/limits/range", ranges, test_check_range);
  return test_run ();
}
