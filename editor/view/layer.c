#include "editor/view/layer.h"

static gboolean
is_current (const MeiroLayer *layer, const graphene_rect_t *bounds, gconstpointer key, gsize key_size)
{
  graphene_rect_t old_bounds;

  if (layer->node == NULL)
    return FALSE;
  gsk_render_node_get_bounds (layer->node, &old_bounds);
  return graphene_rect_equal (bounds, &old_bounds) && g_bytes_get_size (layer->key) == key_size
         && memcmp (g_bytes_get_data (layer->key, NULL), key, key_size) == 0;
}

cairo_t *
meiro_layer_show (MeiroLayer *layer, GtkSnapshot *snapshot, graphene_rect_t bounds, gconstpointer key,
                  gsize key_size)
{
  cairo_t *cr = NULL;

  if (!is_current (layer, &bounds, key, key_size))
    {
      meiro_layer_clear (layer);
      *layer = (MeiroLayer){ gsk_cairo_node_new (&bounds), g_bytes_new (key, key_size) };
      cr = gsk_cairo_node_get_draw_context (layer->node);
    }
  gtk_snapshot_append_node (snapshot, layer->node);
  return cr;
}

void
meiro_layer_clear (MeiroLayer *layer)
{
  g_clear_pointer (&layer->node, gsk_render_node_unref);
  g_clear_pointer (&layer->key, g_bytes_unref);
}
