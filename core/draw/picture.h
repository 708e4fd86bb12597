/* A level or a moment of play as a PNG, SVG or PDF file. */
#pragma once

#include "core/draw/lab-marks.h"

#define MEIRO_MAX_PICTURE_SCALE 512

typedef struct
{
  const MeiroLevel *level;
  const MeiroSession *session; /* With none, the level is shown as it starts. */
  MeiroLabMarks marks;
  int scale;
} MeiroPicture;

/* The default number of pixels per cell height. */
int meiro_picture_usual_scale (const MeiroLevel *level);

/* A thumbnail of the first level, or of the first four if there are several. `density` scales `size`. */
cairo_surface_t *meiro_picture_thumbnail (const GPtrArray *levels, MeiroPoint size, double density);

/* The same for the gallery, where a board that would be empty shows a few moves. */
cairo_surface_t *meiro_picture_cover (const GPtrArray *levels, MeiroPoint size, double density);

/* A tile for each kind of cell, side by side. */
cairo_surface_t *meiro_picture_tiles (const MeiroLevelType *type, int side);

/* Whether the path's extension is that of a picture. */
gboolean meiro_picture_check_name (const char *path, GError **error);

/* The path's extension picks the format. */
GBytes *meiro_picture_encode (const MeiroPicture *picture, const char *path, GError **error);
gboolean meiro_picture_save (const MeiroPicture *picture, const char *path, GError **error);
