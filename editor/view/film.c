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
