#include "app/arcade/pack-card.h"

#include "app/arcade/chosen-rules.h"
#include "core/draw/picture.h"
#include "core/draw/viewport.h"
#include "core/engine/achievements.h"
#include "core/engine/progress.h"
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
  GStrv ids; /* Of its levels. */
  GtkLabel *best;
  GtkWidget *badge;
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
meiro_pack_card_add_achievements (MeiroPackCard *self, GHashTable *achievements)
{
  guint n_cleared = meiro_progress_load (self->pack).n_cleared;

  for (guint i = 0; i < MIN (n_cleared, self->pack->levels->len); i++)
    meiro_achievements_raise (achievements, self->ids[i], MEIRO_ACHIEVED_CLEARED);
}

static char *
describe_best (MeiroPackCard *self, gboolean is_played, GSettings *preferences)
{
  g_autoptr (MeiroLevel) choices = meiro_chosen_rules_recall (preferences, self->pack);
  g_autoptr (MeiroPack) chosen = meiro_chosen_rules_apply (self->pack, choices);
  g_autofree char *table = meiro_pack_identify (chosen);
  g_autoptr (GPtrArray) scores = meiro_scores_list (table);

  if (scores->len > 0)
    return g_strdup_printf (_ ("Best: %d"), ((MeiroScore *) scores->pdata[0])->score);
  return g_strdup (is_played ? _ ("Played") : _ ("Not played yet"));
}

void
meiro_pack_card_refresh (MeiroPackCard *self, GHashTable *achievements, GSettings *preferences)
{
  guint n_levels = self->pack->levels->len;
  guint n_at_least[MEIRO_ACHIEVED_NO_DEATH + 1] = { 0 };

  for (guint i = 0; i < n_levels; i++)
    for (guint achieved = meiro_achievements_get (achievements, self->ids[i]); achieved > 0; achieved--)
      n_at_least[achieved]++;

  guint n_cleared = n_at_least[MEIRO_ACHIEVED_CLEARED];
  gboolean has_no_death = n_at_least[MEIRO_ACHIEVED_NO_DEATH] == n_levels;
  const char *badge = has_no_death ? _ ("★ No Deaths") : n_cleared == n_levels ? _ ("✓ Cleared") : NULL;
  g_autofree char *best = describe_best (self, n_at_least[MEIRO_ACHIEVED_PLAYED] > 0, preferences);
  g_autofree char *count = n_cleared > 0 && badge == NULL
                               ? g_strdup_printf (_ ("%u of %u cleared"), n_cleared, n_levels)
                               : g_strdup_printf (ngettext ("%u level", "%u levels", n_levels), n_levels);
  g_autofree char *caption = n_levels > 1 ? g_strdup_printf ("%s · %s", count, best) : g_strdup (best);
  g_autofree char *name = g_strjoin (", ", self->pack->title, caption, badge, NULL);

  meiro_label_update (self->best, caption);
  g_object_set (self->badge, "label", badge, "visible", badge != NULL, NULL);
  meiro_widget_set_css_class (self->badge, "no-death", has_no_death);
  meiro_widget_set_label (self, name);
}

gboolean
meiro_pack_card_shows (MeiroPackCard *self, const MeiroPack *pack)
{
  const MeiroPack *own = self->pack;
  gboolean is_same =
      g_strcmp0 (own->path, pack->path) == 0 && g_str_equal (own->title, pack->title)
      && g_strcmp0 (own->author, pack->author) == 0 && g_strcmp0 (own->ending, pack->ending) == 0
      && g_strcmp0 (own->omissions, pack->omissions) == 0 && own->levels->len == pack->levels->len;

  for (guint i = 0; is_same && i < own->levels->len; i++)
    is_same = meiro_level_equal (own->levels->pdata[i], pack->levels->pdata[i]);
  return is_same;
}

static void
meiro_pack_card_finalize (GObject *object)
{
  meiro_pack_free (MEIRO_PACK_CARD (object)->pack);
  g_strfreev (MEIRO_PACK_CARD (object)->ids);
  g_clear_pointer (&MEIRO_PACK_CARD (object)->picture, cairo_surface_destroy);
  G_OBJECT_CLASS (meiro_pack_card_parent_class)->finalize (object);
}

static void
meiro_pack_card_class_init (MeiroPackCardClass *class)
{
  G_OBJECT_CLASS (class)->finalize = meiro_pack_card_finalize;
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
  GtkOverlay *overlay = g_object_new (GTK_TYPE_OVERLAY, "child", area, NULL);

  self->pack = pack;
  self->ids = g_new0 (char *, pack->levels->len + 1);
  for (guint i = 0; i < pack->levels->len; i++)
    self->ids[i] = meiro_level_identify (pack->levels->pdata[i]);
  self->badge = meiro_styled_label_new ("", "achievement");
  g_object_set (self->badge, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, "visible", FALSE, NULL);
  gtk_overlay_add_overlay (overlay, self->badge);
  self->best = GTK_LABEL (meiro_styled_label_new ("", "caption"));
  g_object_set (self->best, "ellipsize", PANGO_ELLIPSIZE_START, "max-width-chars", 18, NULL);
  g_object_set (title, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 18, NULL);
  meiro_texture_area_set_func (area, draw_picture, self, NULL);
  gtk_box_append (box, GTK_WIDGET (overlay));
  gtk_box_append (box, title);
  gtk_box_append (box, GTK_WIDGET (self->best));
  return GTK_WIDGET (self);
}

const MeiroPack *
meiro_pack_card_get_pack (MeiroPackCard *self)
{
  return self->pack;
}
