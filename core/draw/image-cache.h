/* Caches sprite images by key. It keeps all that the last frame used, and some older ones. */
#pragma once

#include "core/draw/image.h"

typedef struct
{
  cairo_surface_t *image; /* NULL if nothing was painted. */
  MeiroPoint offset;      /* Of its corner from the sprite's origin. */
} MeiroCachedImage;

typedef struct MeiroImageCache MeiroImageCache;

MeiroImageCache *meiro_image_cache_new (void);
void meiro_image_cache_free (MeiroImageCache *cache);

/* NULL if it is not there. */
const MeiroCachedImage *meiro_image_cache_find (MeiroImageCache *cache, const GString *key);

/* Takes ownership of the image and the key. The key must not be in the cache yet. */
void meiro_image_cache_add (MeiroImageCache *cache, GString *key, MeiroCachedImage image);

void meiro_image_cache_end_frame (MeiroImageCache *cache);
