#pragma once

#include "core/draw/painter.h"

void fuse_sketch (MeiroSheet *sheet, const MeiroLevel *board, const MeiroScene *scene);
