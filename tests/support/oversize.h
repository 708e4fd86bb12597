/* Files that have `n` of something that we limit. Each is written at a path. */
#pragma once

#include <glib.h>

#define TEST_CORRIDOR "#####\n#P..#\n#####\n"

typedef void (*TestMaker) (const char *path, int n);

void test_make_wide_text (const char *path, int n);
void test_make_square_text (const char *path, int n);
void test_make_bytes (const char *path, int n);
void test_make_lines (const char *path, int n);
void test_make_settings (const char *path, int n);
void test_make_characters (const char *path, int n);
void test_make_ghosts (const char *path, int n);
void test_make_script_bytes (const char *path, int n);
void test_make_script_lines (const char *path, int n);
void test_make_shapes (const char *path, int n);
void test_make_corners (const char *path, int n);
void test_make_reach (const char *path, int n);
void test_make_svg_bytes (const char *path, int n);
void test_make_pack (const char *path, int n);
void test_make_set (const char *path, int n);
void test_make_folder (const char *path, int n);
void test_make_largest_segments (const char *path, int n);
void test_make_replay_ticks (const char *path, int n);
void test_make_xml_depth (const char *path, int n);
void test_make_json_depth (const char *path, int n);
void test_make_json_values (const char *path, int n);
void test_make_largest_layers (const char *path, int n);

/* Walls alone: n × 48 pixels, n × n, and 4096 × n with four bytes to a pixel. */
void test_make_wide_png (const char *path, int n);
void test_make_square_png (const char *path, int n);
void test_make_deep_png (const char *path, int n);
void test_make_wide_ppm (const char *path, int n);
/* With n MiB of compressed text that is not ours. */
void test_make_png_text (const char *path, int n);

void test_make_sound_seconds (const char *path, int n);
void test_make_sound_rate (const char *path, int n);
/* In times full scale. */
void test_make_sound_level (const char *path, int n);

void test_make_text_set (const char *path, int n);
void test_make_wide_array (const char *path, int n);
void test_make_array_values (const char *path, int n);
