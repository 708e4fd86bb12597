#pragma once

#include "core/level/findings.h"

void fuse_check (const MeiroLevel *level, GPtrArray *findings);
