#pragma once

#include "core/draw/painter.h"

extern const MeiroPainter fuse_painter;
