/* How much skill a twist rewards: novices that steer alike, and differ only in how they work the button, play
 * the same seeds. */
#pragma once

#include "core/engine/session.h"
#include "core/engine/thumb.h"

typedef struct
{
  const MeiroSession *session; /* It is only read, and must not have begun. */
  gint64 first_seed;
  int n_games;                             /* For each knack. Each is one life. */
  gboolean (*should_stop) (gpointer data); /* It may be NULL. */
  gpointer data;
} MeiroTrial;

typedef struct
{
  MeiroGene gene;
  int difficulty;                  /* The level number at which it was tried. */
  double progress[MEIRO_N_KNACKS]; /* The mean share of the level that was cleared. */
  double losses[MEIRO_N_KNACKS];   /* The share of the games that ended in a death. */
} MeiroVerdict;

/* The progress of a novice who has no twist. */
double meiro_trial_baseline (const MeiroTrial *trial);

/* The figures mean nothing once the trial is stopped. */
MeiroVerdict meiro_trial_judge (const MeiroTrial *trial, MeiroGene gene);

/* The skilled bot's lead, as a translated sentence. */
char *meiro_verdict_describe (const MeiroVerdict *verdict);

/* The skilled bot's progress less the best clumsy one's, and less again if any of them can hardly lose. */
double meiro_verdict_fitness (const MeiroVerdict *verdict);

gboolean meiro_verdict_is_fit (const MeiroVerdict *verdict);
