/* Positions a level on the screen during play. */
#pragma once

#include "core/draw/painter.h"
#include "core/draw/viewport.h"

/* A level that fits keeps the `asked` viewport. A larger one scrolls with the player. */
MeiroViewport meiro_camera_place (const MeiroScene *scene, MeiroViewport asked, MeiroPoint size,
                                  double density);
