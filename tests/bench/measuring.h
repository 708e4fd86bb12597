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

/* The path of one that is built beside the benchmarks. */
char *bench_program (const char *name);

/* Runs frame-floor, and returns its milliseconds for a frame. */
double bench_frame_floor (void);

#define WORDS(...) ((const char *[]){ __VA_ARGS__, NULL })

/* Times two commands in turns, and prints their medians. */
void bench_race (const char *what, double (*time) (const char *const *), int n_runs, const char *const *ours,
                 const char *const *theirs, double target);
