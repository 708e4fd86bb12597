#include "editor/view/film.h"

static gboolean
is_current (const MeiroFilm *film, const graphene_rect_t *bounds, gconstpointer key, gsize key_size)
{
  graphene_rect_t old_bounds;

  if (film->node == NULL)
    return FALSE;
  gsk_render_node_get_bounds (film->node, &old_bounds);
  return graphene_rect_equal (bounds, &old_bounds) && g_bytes_get_size (film->key) == key_size
         && memcmp (g_bytes_get_data (film->key, NULL), key, key_size) == 0;
}

cairo_t *
meiro_film_show (MeiroFilm *film, GtkSnapshot *snapshot, graphene_rect_t bounds, gconstpointer key,
                 gsize key_size)
{
  cairo_t *cr = NULL;

  if (!is_current (film, &bounds, key, key_size))
    {
      meiro_film_clear (film);
      *film = (MeiroFilm){ gsk_cairo_node_new (&bounds), g_bytes_new (key, key_size) };
      cr = gsk_cairo_node_get_draw_context (film->node);
    }
  gtk_snapshot_append_node (snapshot, film->node);
  return cr;
}

void
meiro_film_clear (MeiroFilm *film)
{
  g_clear_pointer (&film->node, gsk_render_node_unref);
  g_clear_pointer (&film->key, g_bytes_unref);
}

GArray *
meiro_films_new (void)
{
  GArray *films = g_array_new (FALSE, TRUE, sizeof (MeiroFilm));

  g_array_set_clear_func (films, (GDestroyNotify) meiro_film_clear);
  return films;
}

void
meiro_films_show_tiles (GArray *films, GtkSnapshot *snapshot, const GPtrArray *tiles)
{
  g_array_set_size (films, tiles->len);
  for (guint i = 0; i < tiles->len; i++)
    {
      const MeiroTile *tile = tiles->pdata[i];
      MeiroFilm *film = &g_array_index (films, MeiroFilm, i);

      if (tile->image == NULL)
        {
          meiro_film_clear (film);
          continue;
        }

      g_autoptr (cairo_t) cr = meiro_film_show (
          film, snapshot,
          GRAPHENE_RECT_INIT (tile->area.x, tile->area.y, tile->area.width, tile->area.height), &tile->serial,
          sizeof tile->serial);

      if (cr != NULL)
        meiro_tile_paint (tile, cr);
    }
}

void
meiro_snapshot_night (GtkSnapshot *snapshot, MeiroPoint size)
{
  const GdkRGBA night = { (MEIRO_NIGHT >> 16) / 255.0F, (MEIRO_NIGHT >> 8 & 0xFF) / 255.0F,
                          (MEIRO_NIGHT & 0xFF) / 255.0F, 1 };

  gtk_snapshot_append_color (snapshot, &night, &GRAPHENE_RECT_INIT (0, 0, size.x, size.y));
}
