/* The inputs that a target starts from. */
#pragma once

#include "tests/fuzz/targets.h"

/* An array of GBytes: our own levels in its formats, and the files in tests/fuzz/seeds that bear its name. */
GPtrArray *fuzz_seeds (const FuzzTarget *target);
