/* Measures how much a twist rewards skill. Novice bots with each action policy play the same seeds. */
#pragma once

#include "core/engine/action-bot.h"
#include "core/engine/session.h"

typedef struct
{
  const MeiroSession *session; /* It is only read, and must not have begun. */
  gint64 first_seed;
  int n_games;                             /* Per policy, with one life each. */
  gboolean (*should_stop) (gpointer data); /* It may be NULL. */
  gpointer data;
} MeiroTwistTrial;

typedef struct
{
  MeiroTwistSpec spec;
  int difficulty;                    /* The level number at which it was tried. */
  double progress[MEIRO_N_POLICIES]; /* The mean share of the level that was cleared. */
  double losses[MEIRO_N_POLICIES];   /* The share of the games that ended in a death. */
} MeiroTwistRating;

/* The progress of a novice who has no twist. */
double meiro_twist_trial_baseline (const MeiroTwistTrial *trial);

/* The figures mean nothing once the trial is stopped. */
MeiroTwistRating meiro_twist_trial_rate (const MeiroTwistTrial *trial, MeiroTwistSpec spec);

/* The skilled bot's lead, as a translated sentence. */
char *meiro_twist_rating_describe (const MeiroTwistRating *rating);

/* The skilled bot's lead over the best other policy, with a penalty if any policy rarely loses. */
double meiro_twist_rating_fitness (const MeiroTwistRating *rating);

gboolean meiro_twist_rating_is_fit (const MeiroTwistRating *rating);
