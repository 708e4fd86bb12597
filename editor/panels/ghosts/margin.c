#include "editor/panels/ghosts/margin.h"

struct _MeiroMargin
{
  GtkSourceGutterRenderer parent_instance;

  MeiroMarginFunc mark_up;
};

G_DEFINE_FINAL_TYPE (MeiroMargin, meiro_margin, GTK_SOURCE_TYPE_GUTTER_RENDERER)

static void
meiro_margin_snapshot_line (GtkSourceGutterRenderer *renderer, GtkSnapshot *snapshot,
                            GtkSourceGutterLines *lines, guint line)
{
  GtkSourceView *view = gtk_source_gutter_renderer_get_view (renderer);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (renderer), NULL);
  int pad = gtk_source_gutter_renderer_get_xpad (renderer);
  GtkTextIter start;
  int y, height;

  gtk_source_gutter_lines_get_iter_at_line (lines, &start, line);
  gtk_text_view_get_line_yrange (GTK_TEXT_VIEW (view), &start, &y, &height);
  gtk_text_view_buffer_to_window_coords (GTK_TEXT_VIEW (view), GTK_TEXT_WINDOW_LEFT, 0, y, NULL, &y);

  g_autofree char *markup =
      MEIRO_MARGIN (renderer)->mark_up (&start, gtk_source_gutter_lines_is_prelit (lines, line));

  pango_layout_set_markup (layout, markup, -1);
  pango_layout_set_width (layout,
                          MAX (1, gtk_widget_get_width (GTK_WIDGET (renderer)) - 2 * pad) * PANGO_SCALE);
  pango_layout_set_height (layout, height * PANGO_SCALE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT (pad, y + gtk_text_view_get_pixels_above_lines (GTK_TEXT_VIEW (view))));
  gtk_snapshot_append_layout (snapshot, layout, &(GdkRGBA){ .alpha = 1 });
  gtk_snapshot_restore (snapshot);
}

static void
meiro_margin_class_init (MeiroMarginClass *class)
{
  GTK_SOURCE_GUTTER_RENDERER_CLASS (class)->snapshot_line = meiro_margin_snapshot_line;
}

static void
meiro_margin_init (MeiroMargin *self)
{
}

MeiroMargin *
meiro_margin_add (GtkSourceView *view, GtkTextWindowType side, MeiroMarginFunc mark_up)
{
  MeiroMargin *self = g_object_new (MEIRO_TYPE_MARGIN, NULL);

  self->mark_up = mark_up;
  gtk_source_gutter_insert (gtk_source_view_get_gutter (view, side), GTK_SOURCE_GUTTER_RENDERER (self), 0);
  return self;
}

void
meiro_margin_remove (MeiroMargin *self)
{
  gtk_source_gutter_remove (GTK_SOURCE_GUTTER (gtk_widget_get_parent (GTK_WIDGET (self))),
                            GTK_SOURCE_GUTTER_RENDERER (self));
}
