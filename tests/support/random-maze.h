#pragma once

#include "core/base/random.h"
#include "core/level/level.h"

/* A playable maze of any character: odd sizes, open areas, dead ends, misshapen homes, gates and wraps. */
MeiroLevel *test_random_maze (MeiroRandom *random);

/* The same, with arrows, portals, keys, locks and ground, ghosts that are cast, and perhaps a bonus that
 * walks. */
MeiroLevel *test_random_maze_of_devices (MeiroRandom *random);

/* One of those before its errors are mended. */
MeiroLevel *test_random_draft_of_devices (MeiroRandom *random);

/* A square of an odd side, with one way between any two cells and no ghost. Unless it is full of dots, it has
 * one in the far corner. */
MeiroLevel *test_labyrinth (int side, gboolean is_full);

/* Holds a direction, or none, for a while. */
guint8 test_random_buttons (MeiroRandom *random, guint8 held);
