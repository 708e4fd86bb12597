/* A level's settings as plain named values, for the formats of other programs. */
#pragma once

#include "core/base/json.h"
#include "core/formats/native/header.h"

typedef enum
{
  MEIRO_PROPERTY_TEXT,
  MEIRO_PROPERTY_NUMBER,
  MEIRO_PROPERTY_SWITCH,
} MeiroPropertyKind;

typedef struct
{
  char *group, *key;
  char *value; /* A switch is "true" or "false". */
  MeiroPropertyKind kind;
} MeiroProperty;

/* An array of MeiroProperty. */
GArray *meiro_properties_new (void);

/* The strings are copied. */
void meiro_properties_add (GArray *properties, const char *group, const char *key, const char *value);

/* The level's title, each rule that has a value of its own, and whatever else is set, apart from text that
 * XML could not hold. `rest` gets the settings' whole text if these do not say it all, as when there are
 * comments, and else NULL. */
GArray *meiro_properties_list (const MeiroLevel *level, char **rest);

/* Sets each property that differs from what the level has. One that no settings could hold is passed over. */
void meiro_properties_apply (const GArray *properties, MeiroLevel *level);

/* Adds its value as a member. */
void meiro_property_write_json (const MeiroProperty *property, JsonBuilder *json, const char *name);
