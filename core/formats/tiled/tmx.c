#include "core/formats/tiled/tmx.h"

#include "core/formats/tiled/map.h"
#include "core/formats/tiled/tile-data.h"
#include "core/formats/tiled/tileset.h"

gboolean
meiro_tmx_recognise (GBytes *bytes)
{
  return meiro_lines_begin_with (bytes, "<map ")
         || (meiro_lines_begin_with (bytes, "<?xml")
             && memmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), " tilewidth=", 11) != NULL);
}

MeiroSourceGrid *
meiro_tmx_read_grid (const MeiroSource *source, GError **error)
{
  return meiro_tiled_read_grid (source, meiro_tree_parse_xml, error);
}

/* The arguments are escaped. */
G_GNUC_PRINTF (2, 3)
static void
append (GString *xml, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *text = g_markup_vprintf_escaped (format, arguments);

  va_end (arguments);
  g_string_append (xml, text);
}

/* An attribute would lose its line breaks, so Tiled keeps such a value as the element's text. */
static void
append_properties (GString *xml, const GArray *properties)
{
  g_string_append (xml, " <properties>\n");
  for (guint i = 0; i < properties->len; i++)
    {
      const MeiroProperty *property = &g_array_index (properties, MeiroProperty, i);

      append (xml, "  <property name=\"%s\" type=\"%s\"", property->key, meiro_tileset_name_kind (property));
      append (xml, strchr (property->value, '\n') != NULL ? ">%s</property>\n" : " value=\"%s\"/>\n",
              property->value);
    }
  g_string_append (xml, " </properties>\n");
}

gboolean
meiro_tmx_export (MeiroExport *export, GError **error)
{
  const MeiroLevel *level = export->level;
  const int side = MEIRO_TILE_PIXELS;
  const int n_tiles = level->type->n_cells;
  g_auto (MeiroTileset) tileset = { 0 };

  if (!meiro_tileset_init (&tileset, export, error))
    return FALSE;

  GString *xml = g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");

  append (
      xml,
      "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" width=\"%d\" height=\"%d\""
      " tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\" nextlayerid=\"2\" nextobjectid=\"1\">\n",
      level->width, level->height, side, side);
  append_properties (xml, tileset.properties);
  append (
      xml,
      " <tileset firstgid=\"1\" name=\"%s\" tilewidth=\"%d\" tileheight=\"%d\" tilecount=\"%d\" columns=\"%d\">\n"
      "  <image source=\"%s\" width=\"%d\" height=\"%d\"/>\n",
      level->type->name, side, side, n_tiles, n_tiles, export->companion_name, n_tiles * side, side);
  for (int cell = 0; cell < n_tiles; cell++)
    append (xml, "  <tile id=\"%d\" type=\"%s\"/>\n", cell, tileset.types[cell]);
  append (xml,
          " </tileset>\n <layer id=\"1\" name=\"%s\" width=\"%d\" height=\"%d\">\n  <data encoding=\"csv\">",
          level->type->name, level->width, level->height);
  meiro_tile_data_write (xml, level);
  export->bytes = g_string_free_to_bytes (g_string_append (xml, "\n</data>\n </layer>\n</map>\n"));
  return TRUE;
}
