#include "core/draw/image-cache.h"

/* The budget for images that the current frame does not use. Every pose of a game's actors fits. */
#define SPARE_BYTES (12 << 20)

/* An entry counts as at least this, so that empty ones cannot pile up. */
#define ENTRY_BYTES 1024

typedef struct
{
  MeiroCachedImage cached;
  GString *key;
  gsize n_bytes;
  guint64 last_frame;
  GList link;
} Entry;

struct MeiroImageCache
{
  GHashTable *entries;
  GQueue by_use; /* The latest is first. */
  guint64 frame;
  gsize n_bytes, n_bytes_in_use;
};

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  cairo_surface_destroy (entry->cached.image);
  g_string_free (entry->key, TRUE);
  g_free (entry);
}

MeiroImageCache *
meiro_image_cache_new (void)
{
  MeiroImageCache *cache = g_new0 (MeiroImageCache, 1);

  cache->entries =
      g_hash_table_new_full ((GHashFunc) g_string_hash, (GEqualFunc) g_string_equal, NULL, entry_free);
  return cache;
}

void
meiro_image_cache_free (MeiroImageCache *cache)
{
  g_hash_table_unref (cache->entries);
  g_free (cache);
}

static void
use (MeiroImageCache *cache, Entry *entry)
{
  entry->last_frame = cache->frame;
  cache->n_bytes_in_use += entry->n_bytes;
  g_queue_push_head_link (&cache->by_use, &entry->link);
}

const MeiroCachedImage *
meiro_image_cache_find (MeiroImageCache *cache, const GString *key)
{
  Entry *entry = g_hash_table_lookup (cache->entries, key);

  if (entry == NULL)
    return NULL;
  if (entry->last_frame != cache->frame)
    {
      g_queue_unlink (&cache->by_use, &entry->link);
      use (cache, entry);
    }
  return &entry->cached;
}

void
meiro_image_cache_add (MeiroImageCache *cache, GString *key, MeiroCachedImage image)
{
  Entry *entry = g_new (Entry, 1);
  gsize n_bytes = image.image != NULL ? g_bytes_get_size (meiro_image_get_bytes (image.image)) : 0;

  *entry = (Entry){ image, key, ENTRY_BYTES + n_bytes, .link.data = entry };
  g_hash_table_insert (cache->entries, key, entry);
  cache->n_bytes += entry->n_bytes;
  use (cache, entry);
}

void
meiro_image_cache_end_frame (MeiroImageCache *cache)
{
  while (cache->n_bytes > cache->n_bytes_in_use + SPARE_BYTES)
    {
      Entry *oldest = g_queue_pop_tail_link (&cache->by_use)->data;

      cache->n_bytes -= oldest->n_bytes;
      g_hash_table_remove (cache->entries, oldest->key);
    }
  cache->frame++;
  cache->n_bytes_in_use = 0;
}
