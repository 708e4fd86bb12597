#include "core/formats/tiled/tileset.h"

#include "core/base/error.h"
#include "core/base/string-utils.h"
#include "core/formats/export-reduction.h"
#include "core/formats/formats.h"
#include "core/formats/io/cairo-stream.h"
#include "core/level/settings.h"

#include <glib/gi18n.h>

static void
fill (cairo_t *cr, guint32 colour)
{
  cairo_set_source_rgba (cr, (colour >> 16 & 0xFF) / 255.0, (colour >> 8 & 0xFF) / 255.0,
                         (colour & 0xFF) / 255.0, colour != MEIRO_TRANSPARENT);
  cairo_fill (cr);
}

static GBytes *
draw_tiles (const MeiroLevelType *type)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, type->n_cells * MEIRO_TILE_PIXELS, MEIRO_TILE_PIXELS);
  cairo_t *cr = cairo_create (image);
  GByteArray *file = g_byte_array_new ();
  const MeiroCellExport *exports = meiro_game_of_type (type)->formats->cell_exports;

  for (int cell = 0; cell < type->n_cells; cell++, cairo_translate (cr, MEIRO_TILE_PIXELS, 0))
    {
      cairo_rectangle (cr, 0, 0, MEIRO_TILE_PIXELS, MEIRO_TILE_PIXELS);
      if (exports != NULL && exports[cell].tile_radius > 0)
        {
          fill (cr, type->cells[type->blank].colour);
          cairo_arc (cr, MEIRO_TILE_PIXELS / 2.0, MEIRO_TILE_PIXELS / 2.0, exports[cell].tile_radius, 0,
                     2 * G_PI);
        }
      fill (cr, type->cells[cell].colour);
    }
  cairo_surface_write_to_png_stream (image, meiro_cairo_stream_append, file);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return g_byte_array_free_to_bytes (file);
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
  const MeiroSetting *title = &meiro_common_settings[MEIRO_TITLE];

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

  g_autofree char *raw_title = g_key_file_get_value (export->level->settings, title->group, title->key, NULL);

  /* The title gets its own property, for editing in Tiled, unless reading would trim or re-escape it. */
  tileset->title = meiro_settings_get_text (export->level, title);
  if (is_printable (tileset->title) && raw_title != NULL && strchr (raw_title, '\\') == NULL
      && !g_str_has_suffix (raw_title, " "))
    meiro_settings_set_text (export->level, title, "");
  else
    tileset->title[0] = '\0';

  g_autofree char *settings = meiro_settings_to_text (export->level);

  tileset->settings = g_uri_escape_string (settings, "[]= ", FALSE);
  export->companion_name = g_strdup_printf ("meiro-%s-tiles.png", type->name);
  export->companion = draw_tiles (type);
  return TRUE;
}

void
meiro_tileset_clear (MeiroTileset *tileset)
{
  g_free (tileset->title);
  g_free (tileset->settings);
}
