/* Positions a level on the screen during play. */
#pragma once

#include "core/draw/painter.h"
#include "core/draw/viewport.h"

/* A level that fits keeps the `asked` viewport. A larger one scrolls with the player. */
MeiroViewport meiro_camera_place (const MeiroScene *scene, MeiroViewport asked, MeiroPoint size,
                                  double density);

#define MEIRO_SIDE_SCOREBOARD_ROOM 100

/* The height of the bars above and below the level. It is 0 where a game that scrolls upward has room for the
 * scoreboard at its side. */
int meiro_camera_get_bar (const MeiroLevel *level, MeiroPoint size);
