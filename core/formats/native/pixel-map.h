/* Our PNG format: one pixel is one cell, and text chunks hold the settings. */
#pragma once

#include "core/formats/image/raster.h"
#include "core/formats/native/header.h"

MeiroLevel *meiro_pixel_map_read (const MeiroSource *source, GError **error);

/* `style` may be NULL. */
GBytes *meiro_pixel_map_write (const MeiroLevel *level, const MeiroFileStyle *style);

/* Uses a given colour for each kind of cell. The PNG is not indexed, since games read their maps as RGB. */
GBytes *meiro_pixel_map_write_in_colours (const MeiroLevel *level, const guint32 *colours);

/* The cell whose colour this is, near enough, or MEIRO_NO_CELL. */
int meiro_pixel_map_cell_of (const MeiroLevelType *type, guint32 colour);

/* Reads the image's settings. If it has none, uses the cached ones, if their game has any of `colours`. */
gboolean meiro_pixel_map_read_header (MeiroHeader *header, const MeiroSource *source,
                                      const MeiroRaster *image, const guint32 *colours, int n_colours,
                                      GError **error);

/* The style's enlargement, or as much of it as the limit on an image's side allows. */
int meiro_pixel_map_fit_enlargement (const MeiroLevel *level, const MeiroFileStyle *style);

/* Whether the level would play the same with nothing but its pixels. */
gboolean meiro_pixel_map_suffices (const MeiroLevel *level);
