#pragma once

#include "core/base/random.h"
#include "core/level/level.h"

/* A stage that holding "up" loses. It may have no way through. */
MeiroLevel *fuse_generate (int difficulty, MeiroRandom *random);
