/* Which sounds a game makes. Sounds go by the names in a game's compositions.c; NULL is silence. */
#pragma once

#include "core/engine/session.h"

struct MeiroSoundtrack
{
  const char *fanfare; /* Plays during the first READY. */
  const char *(*effect) (const MeiroSession *session, const MeiroEvent *event);
  const char *(*loop) (const MeiroSession *session); /* NULL for a game that has no looped effect. */
  const char *(*tune) (const MeiroSession *session);
};
