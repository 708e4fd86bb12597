/* Mazes made at random. See MeiroInventor. */
#pragma once

#include "core/level/level.h"

extern const MeiroInventor maze_inventor;

/* reinvent.c */
gboolean maze_reinvent (MeiroLevel *level, MeiroRect area, MeiroRandom *random);
