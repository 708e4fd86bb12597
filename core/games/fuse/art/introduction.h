#pragma once

#include "core/draw/cutscene.h"

extern const MeiroCutscene fuse_introduction;
