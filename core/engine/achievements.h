/* The best that a person has done at each level, alone or in any pack. Each is an empty file, named after the
 * level's table of scores, so there is no index to corrupt. */
#pragma once

#include "core/engine/session.h"

typedef enum
{
  MEIRO_ACHIEVED_NOTHING,
  MEIRO_ACHIEVED_PLAYED,
  MEIRO_ACHIEVED_CLEARED,
  MEIRO_ACHIEVED_NO_DEATH,
} MeiroAchievement;

/* A table for the next two functions. */
GHashTable *meiro_achievements_load (void);

/* `id` is from meiro_level_identify(). Raising changes only the table. */
MeiroAchievement meiro_achievements_get (GHashTable *achievements, const char *id);
void meiro_achievements_raise (GHashTable *achievements, const char *id, MeiroAchievement achievement);

/* What a game has achieved so far. One with undone turns may have hidden a death. */
MeiroAchievement meiro_achievement_of (const MeiroSession *session, gboolean has_undone);

gboolean meiro_achievement_save (const MeiroLevel *level, MeiroAchievement achievement, GError **error);
