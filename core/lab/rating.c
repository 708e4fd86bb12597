#include "core/lab/rating.h"

#include <math.h>

/* A game that is lost with nearly all the food eaten is worth this much of one that is cleared. */
#define FOOD_WEIGHT 0.02

#define ERRORS_OF_CHANCE 1.96

MeiroEstimate
meiro_tally_get_clear_rate (const MeiroTally *tally)
{
  /* With a win and a loss added, a rate of 0 or 1 is not taken as certain. */
  double n_games = (double) tally->n_games + 2;
  double rate = ((double) tally->n_cleared + 1) / n_games;

  return (MeiroEstimate){ meiro_tally_mean (tally, tally->n_cleared), sqrt (rate * (1 - rate) / n_games) };
}

MeiroEstimate
meiro_report_rate (const MeiroReport *report)
{
  double span = MEIRO_HARDEST_RATING - MEIRO_EASIEST_RATING;
  double worth = 0;
  double variance = 0;
  int n_grades = 0;

  for (const MeiroTally *tally = report->tallies; tally < report->tallies + MEIRO_N_GRADES; tally++)
    {
      if (tally->n_games == 0)
        continue;

      MeiroEstimate cleared = meiro_tally_get_clear_rate (tally);
      /* Some games can be cleared with food left. */
      double eaten = MAX (meiro_tally_mean (tally, tally->food_eaten) / report->n_food, cleared.value);

      worth += cleared.value + FOOD_WEIGHT * (eaten - cleared.value);
      variance += cleared.error * cleared.error;
      n_grades++;
    }
  return (MeiroEstimate){ MEIRO_HARDEST_RATING - span * worth / n_grades, span * sqrt (variance) / n_grades };
}

gboolean
meiro_estimates_differ (MeiroEstimate a, MeiroEstimate b)
{
  return fabs (a.value - b.value) > ERRORS_OF_CHANCE * hypot (a.error, b.error);
}
