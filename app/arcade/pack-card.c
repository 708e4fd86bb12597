#include "app/arcade/pack-card.h"

#include "core/draw/picture.h"
#include "core/draw/viewport.h"
#include "core/engine/replay/scores.h"
#include "editor/toolkit/texture-area.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

#define PICTURE_WIDTH 212
#define PICTURE_HEIGHT 170

struct _MeiroPackCard
{
  GtkButton parent_instance;

  MeiroPack *pack;
  GtkLabel *best;
  cairo_surface_t *picture;
  double density; /* The density that the picture was drawn at. */
};

G_DEFINE_FINAL_TYPE (MeiroPackCard, meiro_pack_card, GTK_TYPE_BUTTON)

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  MeiroPackCard *self = data;
  double density = meiro_widget_get_density (area);

  if (self->density != density)
    {
      cairo_surface_destroy (self->picture);
      self->picture =
          meiro_picture_cover (self->pack->levels, (MeiroPoint){ PICTURE_WIDTH, PICTURE_HEIGHT }, density);
      self->density = density;
    }
  meiro_sprite_tint (cr, MEIRO_NIGHT, 1);
  cairo_set_source_surface (cr, self->picture, meiro_whole_pixels ((width - PICTURE_WIDTH) / 2.0, density),
                            0);
  cairo_paint (cr);
}

void
meiro_pack_card_read_score (MeiroPackCard *self)
{
  g_autofree char *table = meiro_pack_identify (self->pack);
  g_autoptr (GPtrArray) scores = meiro_scores_list (table);
  g_autofree char *best = scores->len > 0
                              ? g_strdup_printf (_ ("Best: %d"), ((MeiroScore *) scores->pdata[0])->score)
                              : g_strdup (_ ("Not played yet"));
  guint n_levels = self->pack->levels->len;
  g_autofree char *count = g_strdup_printf (ngettext ("%u level", "%u levels", n_levels), n_levels);
  g_autofree char *caption = n_levels > 1 ? g_strdup_printf ("%s · %s", count, best) : g_strdup (best);
  g_autofree char *name = g_strdup_printf ("%s, %s", self->pack->title, caption);

  gtk_label_set_text (self->best, caption);
  meiro_widget_set_label (self, name);
}

static void
meiro_pack_card_map (GtkWidget *widget)
{
  meiro_pack_card_read_score (MEIRO_PACK_CARD (widget));
  GTK_WIDGET_CLASS (meiro_pack_card_parent_class)->map (widget);
}

static void
meiro_pack_card_finalize (GObject *object)
{
  meiro_pack_free (MEIRO_PACK_CARD (object)->pack);
  g_clear_pointer (&MEIRO_PACK_CARD (object)->picture, cairo_surface_destroy);
  G_OBJECT_CLASS (meiro_pack_card_parent_class)->finalize (object);
}

static void
meiro_pack_card_class_init (MeiroPackCardClass *class)
{
  G_OBJECT_CLASS (class)->finalize = meiro_pack_card_finalize;
  GTK_WIDGET_CLASS (class)->map = meiro_pack_card_map;
}

static void
meiro_pack_card_init (MeiroPackCard *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "card");
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

GtkWidget *
meiro_pack_card_new (MeiroPack *pack)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));
  MeiroPackCard *self = g_object_new (MEIRO_TYPE_PACK_CARD, "child", box, NULL);
  GtkDrawingArea *area =
      g_object_new (MEIRO_TYPE_TEXTURE_AREA, "content-width", PICTURE_WIDTH, "content-height", PICTURE_HEIGHT,
                    "margin-bottom", 6, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *title = meiro_styled_label_new (pack->title, "heading");

  self->pack = pack;
  self->best = GTK_LABEL (meiro_styled_label_new ("", "caption"));
  g_object_set (title, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 18, NULL);
  meiro_texture_area_set_func (area, draw_picture, self, NULL);
  gtk_box_append (box, GTK_WIDGET (area));
  gtk_box_append (box, title);
  gtk_box_append (box, GTK_WIDGET (self->best));
  return GTK_WIDGET (self);
}

const MeiroPack *
meiro_pack_card_get_pack (MeiroPackCard *self)
{
  return self->pack;
}
