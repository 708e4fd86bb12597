/* Shorthands for the members of a JSON object. */
#pragma once

#include "core/base/geometry.h"

#include <json-glib/json-glib.h>

void meiro_json_int (JsonBuilder *json, const char *key, gint64 value);
void meiro_json_real (JsonBuilder *json, const char *key, double value);
/* Writes a fixed-point number, as an integer if it is whole. */
void meiro_json_ratio (JsonBuilder *json, const char *key, gint64 dividend, int divisor);
void meiro_json_boolean (JsonBuilder *json, const char *key, gboolean value);

/* Bytes that are not UTF-8, as a file's name may have, are replaced. */
void meiro_json_string (JsonBuilder *json, const char *key, const char *value);

/* [column, row], or null. Inside an array `key` is NULL. */
void meiro_json_cell (JsonBuilder *json, const char *key, const MeiroPoint *cell);

/* A builder with its outer object open. */
JsonBuilder *meiro_json_begin (void);

char *meiro_json_to_line (JsonNode *root);

/* Closes the object and returns it as one line. */
char *meiro_json_finish (JsonBuilder *json);

#define MEIRO_MAX_NESTING 64

/* Refuses a tree of JSON, XML or arrays in code that is too deep or too large to hold. */
gboolean meiro_json_check_limits (int depth, guint n_values, GError **error);

/* For JSON that is written as text, where speed matters. */
void meiro_json_append_int (GString *json, const char *before, int value);
void meiro_json_append_cell (GString *json, const char *before, MeiroPoint cell);
