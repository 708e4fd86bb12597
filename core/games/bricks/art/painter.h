#pragma once

#include "core/draw/painter.h"

extern const MeiroPainter bricks_painter;
