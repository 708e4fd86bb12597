/* The images of sprites, by key. All that the last frame used are kept, and some of those before. */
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

/* It takes over the image, and the key, which must be new. */
void meiro_image_cache_add (MeiroImageCache *cache, GString *key, MeiroCachedImage image);

void meiro_image_cache_end_frame (MeiroImageCache *cache);
