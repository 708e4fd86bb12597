/* Shows a rival on a game's screen. Each level's run is found in the background as that level begins. */
#pragma once

#include "app/play/view/screen.h"

typedef struct MeiroRace MeiroRace;

/* `path` is the replay to race. The solver runs where it has no such level, or if it is NULL. */
MeiroRace *meiro_race_new (MeiroScreen *screen, const char *path);
void meiro_race_free (MeiroRace *race);

/* Call it at the start, and whenever the match has moved. Returns a translated line about the rival. */
const char *meiro_race_follow (MeiroRace *race, const MeiroMatch *match);
