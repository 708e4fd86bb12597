/* Which sounds a game makes. Sounds go by their names in data/sounds; NULL is silence. */
#pragma once

#include "core/engine/session.h"

typedef struct
{
  const MeiroLevelType *level_type;
  const char *fanfare; /* During the opening READY. */
  const char *(*effect) (const MeiroSession *session, const MeiroEvent *event);
  const char *(*loop) (const MeiroSession *session); /* NULL for a game that has no looped effect. */
  const char *(*tune) (const MeiroSession *session);
} MeiroSoundtrack;

extern const MeiroSoundtrack maze_soundtrack;
extern const MeiroSoundtrack bricks_soundtrack;
extern const MeiroSoundtrack noughts_soundtrack;
extern const MeiroSoundtrack fuse_soundtrack;
