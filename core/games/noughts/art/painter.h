#pragma once

#include "core/draw/painter.h"

extern const MeiroPainter noughts_painter;
