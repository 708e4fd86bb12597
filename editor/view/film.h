/* A piece of a widget's picture that is drawn again only when what it depends on changes.
 *
 * GTK compares each frame's render nodes with the last, and repaints only where they differ. So a film that
 * hands it the same node again costs nothing. */
#pragma once

#include "core/draw/tile.h"

#include <gtk/gtk.h>

typedef struct
{
  GskRenderNode *node;
  GBytes *key;
} MeiroFilm;

/* Adds the film to the snapshot. When the key or the bounds are new, it returns a context to draw it with.
 */
cairo_t *meiro_film_show (MeiroFilm *film, GtkSnapshot *snapshot, graphene_rect_t bounds, gconstpointer key,
                          gsize key_size);

void meiro_film_clear (MeiroFilm *film);

/* An array of MeiroFilm, which clears those that it drops. */
GArray *meiro_films_new (void);

/* Adds a film for each MeiroTile that has an image. */
void meiro_films_show_tiles (GArray *films, GtkSnapshot *snapshot, const GPtrArray *tiles);

/* Covers the widget in the colour that lies round a backdrop's tiles. */
void meiro_snapshot_night (GtkSnapshot *snapshot, MeiroPoint size);
