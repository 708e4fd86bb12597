/* The levels of pacman4console: 29 rows of 28 numbers, and then the level's own number. */
#pragma once

#include "core/formats/export.h"
#include "core/formats/legend/chart.h"
#include "core/games/maze/formats/imported.h"

#define MEIRO_DAT_WIDTH 28
#define MEIRO_DAT_HEIGHT 29
#define MEIRO_DAT_FIRST_GHOST '5'
#define MEIRO_DAT_USUAL_LEVEL_NUMBER 1

MeiroChart *meiro_dat_chart (const MeiroSource *source, GError **error);
gboolean meiro_dat_export (MeiroExport *export, GError **error);
