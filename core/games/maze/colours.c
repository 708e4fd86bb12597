#include "core/games/maze/colours.h"

#include "core/level/settings.h"

#include <glib/gi18n.h>

#define USUAL_FOOD 0xFFE6BD
#define USUAL_DOOR 0xFF96C8

/* The field, lit a little by the outline. */
static int
get_usual_fill (const MeiroLevel *level)
{
  return (int) meiro_colour_mix (
      meiro_settings_get (level, meiro_colour_setting (level->type, MEIRO_COLOUR_FIELD)),
      meiro_settings_get (level, meiro_colour_setting (level->type, MEIRO_COLOUR_MAIN)), 0.2);
}

const MeiroSetting maze_colour_settings[] = {
  { MEIRO_GROUP_LEVEL, "field-colour", N_ ("Field"), MEIRO_SETTING_COLOUR, .usual = MEIRO_USUAL_FIELD },
  { MEIRO_GROUP_LEVEL, "fill-colour", N_ ("Inside walls"), MEIRO_SETTING_COLOUR,
    .get_default = get_usual_fill },
  { MEIRO_GROUP_LEVEL, "food-colour", N_ ("Dots and pellets"), MEIRO_SETTING_COLOUR, .usual = USUAL_FOOD },
  { MEIRO_GROUP_LEVEL, "door-colour", N_ ("Doors"), MEIRO_SETTING_COLOUR, .usual = USUAL_DOOR },
};

const MeiroTheme maze_themes[] = {
  { N_ ("Night"), { { 0x4C7DFF, MEIRO_USUAL_FIELD, 0x182450, USUAL_FOOD, USUAL_DOOR } } },
  { N_ ("Bamboo"), { { 0x7BD66B, 0x07170F, 0x1D4A26, 0xF3F0C2, 0xFFC46B } } },
  { N_ ("Shrine"), { { 0xFF6A3D, 0x1A0A0C, 0x7A1C14, 0xFFE2A8, 0xFFD479 } } },
  { N_ ("Wisteria"), { { 0xC59BFF, 0x150C26, 0x45307A, 0xFFD9F0, 0x8FF0FF } } },
  { N_ ("Deep Sea"), { { 0x3FE0E0, 0x031A26, 0x0B4658, 0xFFC9A8, 0xFFE08A } } },
  { N_ ("Ink"), { { 0xD8DCE6, 0x121214, 0x3A3C44, 0xFFB04A, 0xFF6A6A } } },
  { NULL },
};
