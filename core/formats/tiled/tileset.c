#include "core/formats/tiled/tileset.h"

#include "core/base/error.h"
#include "core/base/string-utils.h"
#include "core/formats/export-reduction.h"
#include "core/formats/formats.h"
#include "core/formats/io/cairo-stream.h"
#include "core/formats/tiled/map.h"
#include "core/level/settings.h"

#include <glib/gi18n.h>

static GBytes *
draw_tiles (const MeiroLevelType *type)
{
  cairo_surface_t *image = meiro_game_of_type (type)->formats->draw_tiles (type, MEIRO_TILE_PIXELS);
  GByteArray *file = g_byte_array_new ();

  cairo_surface_write_to_png_stream (image, meiro_cairo_stream_append, file);
  cairo_surface_destroy (image);
  return g_byte_array_free_to_bytes (file);
}

static GArray *
list_properties (const MeiroLevel *level)
{
  g_autofree char *rest = NULL;
  GArray *properties = meiro_properties_list (level, &rest);
  g_autofree char *size = g_strdup_printf ("%dx%d", level->width, level->height);
  g_autofree char *encoded = rest != NULL ? g_uri_escape_string (rest, "[]= ", FALSE) : NULL;
  gboolean has_groups = rest != NULL;

  for (guint i = 0; i < properties->len; i++)
    {
      MeiroProperty *property = &g_array_index (properties, MeiroProperty, i);

      if (meiro_setting_find (level->type, property->group, property->key, NULL) != NULL)
        continue;

      g_autofree char *key = property->key;

      property->key = g_strjoin ("/", property->group, key, NULL);
      has_groups = TRUE;
    }
  meiro_properties_add (properties, "", MEIRO_TILED_GAME, level->type->name);
  if (has_groups)
    meiro_properties_add (properties, "", MEIRO_TILED_SIZE, size);
  if (encoded != NULL)
    meiro_properties_add (properties, "", MEIRO_TILED_SETTINGS, encoded);
  return properties;
}

/* XML cannot hold control characters, however they are escaped. */
static gboolean
is_printable (const char *text)
{
  for (; *text != '\0'; text = g_utf8_next_char (text))
    if (!g_unichar_isprint (g_utf8_get_char (text)))
      return FALSE;
  return TRUE;
}

gboolean
meiro_tileset_init (MeiroTileset *tileset, MeiroExport *export, GError **error)
{
  const MeiroLevelType *type = export->level->type;

  for (int cell = 0; cell < type->n_cells; cell++)
    {
      const char *key =
          export->legend != NULL ? meiro_legend_key_for (export->legend, type->cells[cell].name) : NULL;
      g_autofree char *excerpt = key != NULL ? meiro_string_excerpt (key) : NULL;

      if (key != NULL && !is_printable (key))
        return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("'%s' in the legend cannot be a tile's name."),
                           excerpt);
      /* A tile without a type is what "*" reads back. */
      if (key == NULL && export->legend != NULL
          && g_strcmp0 (export->legend->rest, type->cells[cell].name) == 0)
        key = "";
      tileset->types[cell] = key != NULL ? key : type->cells[cell].name;
    }
  meiro_export_note_shared_keys (export, tileset->types);
  tileset->properties = list_properties (export->level);
  export->companion_name = g_strdup_printf ("meiro-%s-tiles.png", type->name);
  export->companion = draw_tiles (type);
  return TRUE;
}

void
meiro_tileset_clear (MeiroTileset *tileset)
{
  g_clear_pointer (&tileset->properties, g_array_unref);
}
