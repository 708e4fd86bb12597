/* The description of one setting: where it is stored, and which values it takes. */
#pragma once

#include "core/level/level-type.h"

#define MEIRO_GROUP_LEVEL "Level"
#define MEIRO_GROUP_RULES "Rules"
#define MEIRO_GROUP_IMPORTED "Imported" /* Imported data, kept only for export. */

typedef enum
{
  MEIRO_SETTING_TEXT,
  MEIRO_SETTING_NUMBER,
  MEIRO_SETTING_SWITCH,
  MEIRO_SETTING_CHOICE,
  MEIRO_SETTING_COLOUR,
  MEIRO_SETTING_LETTERS,
} MeiroSettingKind;

/* What a number counts. The window shows ticks as seconds. */
typedef enum
{
  MEIRO_UNIT_NONE,
  MEIRO_UNIT_PERCENT,
  MEIRO_UNIT_TICKS,
} MeiroUnit;

struct MeiroSetting
{
  const char *group;
  const char *key;
  const char *label; /* Untranslated. NULL when the editor does not offer it. */
  MeiroSettingKind kind;
  int usual; /* The default value. */
  int (*get_default) (
      const MeiroLevel *level); /* Replaces `usual` if the default depends on other settings. */
  /* For a number that by default follows the rulebook: the rulebook's value at the level's difficulty. */
  int (*automatic) (const MeiroLevel *level);
  int min, max, step;                 /* Of a number. */
  const char *const *choices;         /* Of a choice. */
  const char *const *choice_labels;   /* Untranslated. */
  const char *const *choice_purposes; /* A line for each; untranslated. May be NULL. */
  MeiroUnit unit;
  const char *placeholder; /* For TEXT that is short: what none means. Untranslated. */
  const char *letters;     /* The characters that LETTERS allows. */
  gboolean (*check) (const char *text, GError **error); /* Validates TEXT. May be NULL. */
  /* For a setting that changes the cells and is not stored. `get_default` reads it back. */
  void (*apply) (MeiroLevel *level, int value);
  gboolean (*matters) (const MeiroLevel *level); /* Given the other settings. NULL if it always does. */
  gboolean always_written;                       /* So that people find it in the file. */
  int format;          /* The first format of level that has it, if that is not 1. */
  gboolean is_offered; /* Shown beside the Play button in the Games. */
};

/* The settings that every level has. */
enum
{
  MEIRO_TITLE,
  MEIRO_AUTHOR,
  MEIRO_COLOUR,
  MEIRO_N_COMMON_SETTINGS
};
extern const MeiroSetting meiro_common_settings[MEIRO_N_COMMON_SETTINGS];

#define MEIRO_MAX_DIFFICULTY 1000000

/* The one rule that every game has. It is 0 unless the level asks for a difficulty level. */
extern const MeiroSetting meiro_difficulty_rule;

typedef struct
{
  guint32 colour;
  const char *label; /* Untranslated. */
} MeiroNamedColour;

/* The colours that the editor offers. A seed picks one by index, so keep their order. */
#define MEIRO_N_LEVEL_COLOURS 7
extern const MeiroNamedColour meiro_level_colours[MEIRO_N_LEVEL_COLOURS];

/* The common settings, the type's colours and rules, and then the difficulty. NULL past the last. */
const MeiroSetting *meiro_setting_nth (const MeiroLevelType *type, int index);

/* The error suggests the nearest key. */
const MeiroSetting *meiro_setting_find (const MeiroLevelType *type, const char *group, const char *key,
                                        GError **error);

/* A message that `key` is not a setting of the group, which suggests the nearest of `keys`. */
char *meiro_setting_explain_unknown (const char *group, const char *key, const char *const *keys);

/* The value is the number, the switch, the index of the choice or 0xRRGGBB. */
gboolean meiro_setting_parse (const MeiroSetting *setting, const char *text, int *value, GError **error);

char *meiro_setting_format (const MeiroSetting *setting, int value);
