/* The few places where most of a batch's games end. */
#pragma once

#include "core/lab/batch.h"

#define MEIRO_MAX_DEATH_SPOTS 3

typedef struct
{
  MeiroPoint cell;   /* Where most of them died. */
  guint64 n_deaths;  /* Within two cells of its middle. */
  MeiroBotGame game; /* One that ended on that cell. */
} MeiroDeathSpot;

/* Worst first, with no death counted twice. Returns how many there are. */
int meiro_death_spots_find (const MeiroReport *report, const MeiroLevel *level,
                            MeiroDeathSpot spots[MEIRO_MAX_DEATH_SPOTS]);

/* Such as "Top left (3, 5)". */
char *meiro_death_spot_name (const MeiroDeathSpot *spot, const MeiroLevel *level);
