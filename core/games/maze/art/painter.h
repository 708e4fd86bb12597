#pragma once

#include "core/draw/painter.h"

extern const MeiroPainter maze_painter;
