/* Reading and changing the settings of a level. */
#pragma once

#include "core/level/level.h"
#include "core/level/setting.h"

#define MEIRO_KEY_FILE_FLAGS G_KEY_FILE_KEEP_TRANSLATIONS

/* Empty when it is not set. */
char *meiro_settings_get_text (const MeiroLevel *level, const MeiroSetting *setting);

int meiro_settings_get_usual (const MeiroLevel *level, const MeiroSetting *setting);

/* Returns the default if the setting is unset or invalid. */
int meiro_settings_get (const MeiroLevel *level, const MeiroSetting *setting);

/* Empty text unsets it. */
void meiro_settings_set_text (MeiroLevel *level, const MeiroSetting *setting, const char *text);

/* The default is stored as no value, which keeps files short. */
void meiro_settings_set (MeiroLevel *level, const MeiroSetting *setting, int value);

/* Applies "KEY=VALUE" to [Rules]. */
gboolean meiro_settings_override (MeiroLevel *level, const char *assignment, GError **error);

/* Gives the level a private copy of its settings, and returns it for editing. */
GKeyFile *meiro_settings_edit (MeiroLevel *level);

void meiro_settings_unset (GKeyFile *settings, const char *group, const char *key);

/* The same, but also removes the group if that leaves it empty. */
void meiro_settings_prune (GKeyFile *settings, const char *group, const char *key);

/* Sets a key to UTF-8 text, trimmed of the white space that a file would lose. FALSE if nothing is left. */
gboolean meiro_settings_put (GKeyFile *settings, const char *group, const char *key, const char *text);

/* Gives a level the settings and comments of another. `comments` may be NULL. */
void meiro_settings_share (MeiroLevel *level, GKeyFile *settings, GPtrArray *comments);

/* Whether it has any setting or comment that a new level lacks. */
gboolean meiro_settings_exist (const MeiroLevel *level);

/* Appends the settings that affect play. Settings that play the same give the same text. */
void meiro_settings_describe_play (const MeiroLevel *level, GString *text);

/* The settings as a file holds them. Levels that mean the same give the same text. */
char *meiro_settings_to_text (const MeiroLevel *level);

/* Whether the type, cells and settings are all the same. */
gboolean meiro_level_equal (const MeiroLevel *a, const MeiroLevel *b);

/* The difficulty level that it is played at: its own, or else its position in a game, from 1. */
int meiro_level_get_difficulty (const MeiroLevel *level, int position);

/* What to call it in a pack: its number, and its title if it has one. The level may be NULL. */
char *meiro_level_name_at (const MeiroLevel *level, guint index);

/* A copy that asks for the difficulty level that it has at that position. */
MeiroLevel *meiro_level_copy_at (const MeiroLevel *level, int position);

#define MEIRO_LEVEL_FORMAT 2 /* The newest. */
