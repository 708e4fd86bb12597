/* The maps of Armin Reichert's Pac-Man games: a layer of terrain and one of food, each with properties. */
#pragma once

#include "core/formats/source.h"

gboolean maze_world_recognise (GBytes *bytes);
MeiroLevel *maze_world_read (const MeiroSource *source, GError **error);
