/* The sounds that there are, and where each comes from: a person's file if there is one, or else our own. */
#pragma once

#include "core/sound/sample.h"

#define MEIRO_MAX_EFFECT_SECONDS 30
#define MEIRO_MAX_TUNE_SECONDS 300

typedef enum
{
  MEIRO_SOUND_EFFECT,
  MEIRO_SOUND_LOOP,
  MEIRO_SOUND_TUNE
} MeiroSoundKind;

typedef struct
{
  const char *name;
  MeiroSoundKind kind;
} MeiroSound;

static inline const char *
meiro_sound_kind_name (MeiroSoundKind kind)
{
  return (const char *[]){ "effects", "loops", "tunes" }[kind];
}

/* Every MeiroSound. */
const GArray *meiro_sounds (void);

/* Where a person puts replacements. It may not exist. */
char *meiro_sound_folder (void);

/* Text that changes whenever the files that would replace the sound do. */
char *meiro_sound_stamp (const MeiroSound *sound);

/* Never fails. When it gives ours in place of a bad file, `complaint` names the file and the cause. */
MeiroSample *meiro_sound_load (const MeiroSound *sound, GError **complaint);
