/* What the benchmarks measure with, and on. */
#pragma once

#include "tests/support/support.h"

double bench_seconds_since (gint64 monotonic_time);

/* On the calling thread's own clock, which leaves out waiting. */
double bench_busy_milliseconds (void);

/* It sorts the values. */
double bench_percentile (double *values, int n_values, int percent);

/* A line of a process's status, such as "VmRSS". The process is "self", or its id. */
double bench_megabytes (const char *process, const char *line);

/* The arcade's maze where it can be had, and else our first. */
MeiroLevel *bench_usual_maze (void);

/* A maze from the generator, which has walls and corners everywhere. */
MeiroLevel *bench_maze (int width, int height);

/* Saves it in the format of the name, and returns the path. */
const char *bench_save (const MeiroLevel *level, const char *name);
