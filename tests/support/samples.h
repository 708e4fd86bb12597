/* Other people's mazes, which lie beside the project with a table of what each holds. */
#pragma once

#include "tests/support/foreign.h"

#include <json-glib/json-glib.h>

/* `name` is its path among the samples, and `truth` its row of the table. */
typedef void (*TestSampleFunc) (const char *name, const MeiroLevel *level, JsonObject *truth);

/* Reads each as its own program does, and returns how many there are. Skips the test when they are absent. */
int test_for_each_sample (TestSampleFunc visit);

/* One of them. They must be there. */
MeiroLevel *test_sample (const char *name, const char *legend, gboolean as_lines);
