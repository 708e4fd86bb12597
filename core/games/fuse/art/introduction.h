#pragma once

#include "core/draw/show.h"

extern const MeiroShow fuse_introduction;
