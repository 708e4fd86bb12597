/* Parses a Tiled map or tileset, XML or JSON, into a tree with the structure of the JSON form. */
#pragma once

#include <json-glib/json-glib.h>

/* The error does not name the file. */
JsonObject *meiro_tree_parse_xml (GBytes *bytes, GError **error);
JsonObject *meiro_tree_parse_json (GBytes *bytes, GError **error);

/* For a member that is missing or of the wrong type, these return "", the default or nothing. */
const char *meiro_tree_text (JsonObject *object, const char *name);
double meiro_tree_number (JsonObject *object, const char *name, double usual);
gboolean meiro_tree_flag (JsonObject *object, const char *name, gboolean usual);

/* A string as it is, and any other value as JSON. */
char *meiro_tree_copy_as_text (JsonObject *object, const char *name);

/* The object that a member holds, or NULL. */
JsonObject *meiro_tree_child (JsonObject *object, const char *name);

/* The objects in an array, which the tree still owns. */
GPtrArray *meiro_tree_children (JsonObject *object, const char *name);

/* Its custom properties, each as text, in an object of their own. */
JsonObject *meiro_tree_properties (JsonObject *object);
