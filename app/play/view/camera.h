/* Where a level lies on the screen while it is played. */
#pragma once

#include "core/draw/painter.h"
#include "core/draw/viewport.h"

/* A level that fits stays where it was asked to be. A larger one scrolls with the player. */
MeiroViewport meiro_camera_place (const MeiroScene *scene, MeiroViewport asked, MeiroPoint size,
                                  double density);
