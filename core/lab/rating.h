/* How hard a level is, by a batch's results, and whether two batches really differ. */
#pragma once

#include "core/lab/batch.h"

#define MEIRO_EASIEST_RATING 1
#define MEIRO_HARDEST_RATING 5

/* A figure from a sample of games, with its standard error. */
typedef struct
{
  double value;
  double error;
} MeiroEstimate;

/* From 1 if every game is cleared to 5 if none is. */
MeiroEstimate meiro_report_rate (const MeiroReport *report);

MeiroEstimate meiro_tally_get_clear_rate (const MeiroTally *tally);

/* FALSE if the difference is within chance: one that two runs of the same level show more than once in
 * twenty. */
gboolean meiro_estimates_differ (MeiroEstimate a, MeiroEstimate b);
