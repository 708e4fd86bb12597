#include "core/level/colours.h"

#include "core/level/settings.h"

#include <math.h>

const MeiroSetting *
meiro_colour_setting (const MeiroLevelType *type, MeiroColourRole role)
{
  if (role == MEIRO_COLOUR_MAIN)
    return &meiro_common_settings[MEIRO_COLOUR];
  return type->colours != NULL ? &type->colours[role - 1] : NULL;
}

MeiroColours
meiro_level_get_colours (const MeiroLevel *level)
{
  MeiroColours colours = { { [MEIRO_COLOUR_FIELD] = MEIRO_USUAL_FIELD } };

  for (int role = 0; role < MEIRO_N_COLOURS && meiro_colour_setting (level->type, role) != NULL; role++)
    colours.of[role] = meiro_settings_get (level, meiro_colour_setting (level->type, role));
  return colours;
}

/* In order, since a default may follow the colours before it. */
void
meiro_level_set_colours (MeiroLevel *level, const MeiroColours *colours)
{
  for (int role = 0; role < MEIRO_N_COLOURS && meiro_colour_setting (level->type, role) != NULL; role++)
    meiro_settings_set (level, meiro_colour_setting (level->type, role), (int) colours->of[role]);
}

guint32
meiro_colour_mix (guint32 from, guint32 to, double share)
{
  guint32 mixed = 0;

  for (int shift = 0; shift < 24; shift += 8)
    mixed |= (guint32) lround ((from >> shift & 0xFF) * (1 - share) + (to >> shift & 0xFF) * share) << shift;
  return mixed;
}
