/* Our PNG format: one pixel is one cell, and text chunks hold the settings. */
#pragma once

#include "core/formats/image/raster.h"
#include "core/formats/native/header.h"

MeiroLevel *meiro_pixel_map_read (const MeiroSource *source, GError **error);

/* `style` may be NULL. */
GBytes *meiro_pixel_map_write (const MeiroLevel *level, const MeiroFileStyle *style);

/* With a colour for each kind of cell, and not indexed, since games read their maps as red, green and blue.
 */
GBytes *meiro_pixel_map_write_in_colours (const MeiroLevel *level, const guint32 *colours);

/* The cell whose colour this is, near enough, or MEIRO_NO_CELL. */
int meiro_pixel_map_cell_of (const MeiroLevelType *type, guint32 colour);

/* The image's own settings. When it has none, those that are remembered for a game that has some of its
 * `colours`. */
gboolean meiro_pixel_map_read_header (MeiroHeader *header, const MeiroSource *source,
                                      const MeiroRaster *image, const guint32 *colours, int n_colours,
                                      GError **error);

/* The style's enlargement, or as much of it as the limit on an image's side allows. */
int meiro_pixel_map_fit_enlargement (const MeiroLevel *level, const MeiroFileStyle *style);

/* Whether the level would play the same with nothing but its pixels. */
gboolean meiro_pixel_map_suffices (const MeiroLevel *level);
