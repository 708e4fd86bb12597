/* The checks for a Fuse stage. */
#pragma once

#include "core/level/findings.h"

void fuse_check (const MeiroLevel *level, GPtrArray *findings);
