/* The colours that a level is drawn in. Each is 0xRRGGBB. */
#pragma once

#include "core/level/level.h"

#define MEIRO_USUAL_FIELD 0x0B0E24

/* A game may have settings for all but the first. */
typedef enum
{
  MEIRO_COLOUR_MAIN,
  MEIRO_COLOUR_FIELD, /* Behind everything. */
  MEIRO_COLOUR_FILL,  /* Inside an outline. */
  MEIRO_COLOUR_ITEM,
  MEIRO_COLOUR_ACCENT,
  MEIRO_N_COLOURS
} MeiroColourRole;

typedef struct
{
  guint32 of[MEIRO_N_COLOURS];
} MeiroColours;

struct MeiroTheme
{
  const char *label; /* Untranslated. NULL ends a list. */
  MeiroColours colours;
};

/* NULL if the game has no such setting. */
const MeiroSetting *meiro_colour_setting (const MeiroLevelType *type, MeiroColourRole role);

MeiroColours meiro_level_get_colours (const MeiroLevel *level);

/* Those at their default are left unset. */
void meiro_level_set_colours (MeiroLevel *level, const MeiroColours *colours);

static inline gboolean
meiro_colours_equal (MeiroColours a, MeiroColours b)
{
  return memcmp (&a, &b, sizeof a) == 0;
}

/* `share` of the way from one to the other. */
guint32 meiro_colour_mix (guint32 from, guint32 to, double share);
