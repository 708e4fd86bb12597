/* Lists and loads the sounds. A file from the user replaces the built-in sound of the same name. */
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

/* The folder for the user's replacements. It may not exist. */
char *meiro_sound_folder (void);

/* Text that changes whenever the files that would replace the sound do. */
char *meiro_sound_stamp (const MeiroSound *sound);

/* Never fails. If a replacement is bad, it returns the built-in sound and sets `warning` to say why. */
MeiroSample *meiro_sound_load (const MeiroSound *sound, GError **warning);
