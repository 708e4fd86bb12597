#include "app/arcade/gallery.h"

#include "app/arcade/column-focus.h"
#include "app/arcade/pack-card.h"
#include "app/files/recent.h"
#include "config.h"
#include "core/base/job.h"
#include "core/engine/achievements.h"
#include "core/engine/pack-reading.h"
#include "core/formats/io/file.h"
#include "core/formats/native/replay-text.h"
#include "core/lab/generator.h"
#include "core/level/game-module.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

struct _MeiroGallery
{
  AdwBin parent_instance;
  GSettings *preferences;

  GtkBox *jumps;
  GtkScrolledWindow *scroller;
  GtkBox *games;
  GtkBox *own;
  GtkWidget *last_chosen; /* Weak. */
  GCancellable *reading;
  GPtrArray *bundled_cards, *own_cards;
  double place; /* How far it was scrolled when it was left. */
  MeiroColumnFocus column;
};

G_DEFINE_FINAL_TYPE (MeiroGallery, meiro_gallery, ADW_TYPE_BIN)

static guint chosen_signal;

static void
on_card_clicked (MeiroGallery *self, GtkWidget *card)
{
  g_set_weak_pointer (&self->last_chosen, card);
  g_signal_emit (self, chosen_signal, 0, meiro_pack_card_get_pack (MEIRO_PACK_CARD (card)));
}

/* Until a flow box is allocated its rows are empty, and an arrow key makes GTK search for a row for ever. */
static void
lay_out_at_once (GtkWidget *flow_box)
{
  GtkRequisition minimum;

  gtk_widget_get_preferred_size (flow_box, &minimum, NULL);
  gtk_widget_allocate (flow_box, minimum.width, minimum.height, -1, NULL);
}

/* A flow box's arrow keys start from a cursor that does not follow the focus, and stop at its edges. So let
 * the window handle them. */
static gboolean
propagate_key (GtkFlowBox *flow_box)
{
  g_signal_stop_emission (flow_box, g_signal_get_invocation_hint (flow_box)->signal_id, 0);
  return GDK_EVENT_PROPAGATE;
}

/* Takes the packs out of the array. */
static void
add_cards (MeiroGallery *self, GtkBox *box, GPtrArray *packs)
{
  GtkFlowBox *flow_box = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous",
                                       TRUE, "row-spacing", 8, "column-spacing", 8, "halign",
                                       packs->len < 3 ? GTK_ALIGN_START : GTK_ALIGN_FILL,
                                       "max-children-per-line", packs->len < 3 ? 2 : 5, NULL);

  g_signal_connect (flow_box, "move-cursor", G_CALLBACK (propagate_key), NULL);
  g_signal_connect (flow_box, "keynav-failed", G_CALLBACK (propagate_key), NULL);
  while (packs->len > 0)
    {
      GtkWidget *card = meiro_pack_card_new (g_ptr_array_steal_index (packs, 0));

      g_signal_connect_swapped (card, "clicked", G_CALLBACK (on_card_clicked), self);
      gtk_flow_box_append (flow_box,
                           g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", card, "focusable", FALSE, NULL));
      g_ptr_array_add (box == self->own ? self->own_cards : self->bundled_cards, card);
    }
  gtk_box_append (box, GTK_WIDGET (flow_box));
  lay_out_at_once (GTK_WIDGET (flow_box));
}

static void
on_jump (GtkWidget *button, GtkWidget *heading)
{
  MeiroGallery *self = MEIRO_GALLERY (gtk_widget_get_ancestor (button, MEIRO_TYPE_GALLERY));
  graphene_point_t place;

  /* Move the focus first, since that scrolls too. */
  gtk_widget_child_focus (gtk_widget_get_next_sibling (heading), GTK_DIR_TAB_FORWARD);
  if (gtk_widget_compute_point (heading, GTK_WIDGET (self->games), &GRAPHENE_POINT_INIT (0, 0), &place))
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), place.y);
}

/* Adds a button that scrolls to a heading, since the gallery is many screens long. */
static void
add_jump (MeiroGallery *self, const char *label, GtkWidget *heading)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "has-frame", FALSE, NULL);

  g_signal_connect_object (button, "clicked", G_CALLBACK (on_jump), heading, G_CONNECT_DEFAULT);
  gtk_box_append (self->jumps, button);
}

/* A card for the whole, and one for each of its levels. */
static void
add_bundled_pack (MeiroGallery *self, const MeiroGameModule *game, const MeiroPack *whole)
{
  g_autoptr (GPtrArray) packs = g_ptr_array_new ();

  if (game->rules->has_next_level)
    g_ptr_array_add (packs, meiro_pack_copy (whole));
  for (guint i = 0; i < whole->levels->len; i++)
    g_ptr_array_add (packs, meiro_pack_new_of_one (whole->levels->pdata[i], ""));
  add_cards (self, self->games, packs);
}

static void
add_game (MeiroGallery *self, const MeiroGameModule *game)
{
  g_autoptr (GPtrArray) bundled = meiro_bundled_packs (game);
  GtkBox *heading = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 18));

  gtk_box_append (heading, meiro_styled_label_new (_ (game->help.title), "title-2"));
  if (meiro_generates_series (game))
    gtk_box_append (heading, g_object_new (GTK_TYPE_BUTTON, "label", _ ("Fresh Stages"), "action-target",
                                           g_variant_new_string (game->level_type->name), "action-name",
                                           "arcade.fresh", NULL));
  gtk_box_append (self->games, GTK_WIDGET (heading));
  for (guint i = 0; i < bundled->len; i++)
    add_bundled_pack (self, game, bundled->pdata[game->help.second_pack_teaches ? bundled->len - 1 - i : i]);
  add_jump (self, _ (game->help.title), GTK_WIDGET (heading));
}

typedef struct
{
  MeiroGallery *gallery;
  GStrv paths;
  GPtrArray *packs;
} Job;

/* Skips files that are missing or not yet playable. */
static void
read_in_thread (gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  for (char **path = job->paths; *path != NULL && !g_cancellable_is_cancelled (cancellable); path++)
    {
      MeiroPack *pack =
          meiro_file_has_extension (*path, MEIRO_REPLAY_EXTENSION) ? NULL : meiro_pack_read (*path, NULL);

      if (pack != NULL)
        g_ptr_array_add (job->packs, pack);
    }
}

static void
job_clear (gpointer job)
{
  g_strfreev (((Job *) job)->paths);
  g_ptr_array_unref (((Job *) job)->packs);
}

static gboolean
shows_own (MeiroGallery *self, const GPtrArray *packs)
{
  gboolean is_same = packs->len == self->own_cards->len;

  for (guint i = 0; is_same && i < packs->len; i++)
    is_same = meiro_pack_card_shows (self->own_cards->pdata[i], packs->pdata[i]);
  return is_same;
}

/* Cards that are still right stay, and with them the focus and the gallery's place. */
static void
on_read (gpointer job)
{
  MeiroGallery *self = ((Job *) job)->gallery;
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->own)) != NULL;

  if (shows_own (self, ((Job *) job)->packs))
    return;
  g_ptr_array_set_size (self->own_cards, 0);
  meiro_widget_remove_children (self->own);
  add_cards (self, self->own, ((Job *) job)->packs);
  meiro_gallery_refresh (self);
  if (had_focus)
    gtk_widget_child_focus (GTK_WIDGET (self->own), GTK_DIR_TAB_FORWARD);
}

static const MeiroJobType read_job = { sizeof (Job), read_in_thread, on_read, job_clear };

/* The gallery is filled when first shown, so that it does not slow start-up. */
static void
meiro_gallery_map (GtkWidget *widget)
{
  MeiroGallery *self = MEIRO_GALLERY (widget);
  gboolean is_empty = gtk_widget_get_first_child (GTK_WIDGET (self->games)) == NULL;

  for (const MeiroGameModule *const *game = meiro_games; is_empty && *game != NULL; game++)
    add_game (self, *game);
  if (is_empty)
    add_jump (self, _ ("Your Own"), gtk_widget_get_prev_sibling (GTK_WIDGET (self->own)));
  meiro_job_start (&read_job,
                   &(Job){ self, meiro_recent_get_paths (self->preferences),
                           g_ptr_array_new_with_free_func ((GDestroyNotify) meiro_pack_free) },
                   &self->reading);
  GTK_WIDGET_CLASS (meiro_gallery_parent_class)->map (widget);
  meiro_gallery_refresh (self);
}

static void
meiro_gallery_unmap (GtkWidget *widget)
{
  MeiroGallery *self = MEIRO_GALLERY (widget);

  meiro_job_cancel (&self->reading);
  if (self->scroller != NULL)
    self->place = gtk_adjustment_get_value (gtk_scrolled_window_get_vadjustment (self->scroller));
  GTK_WIDGET_CLASS (meiro_gallery_parent_class)->unmap (widget);
}

/* Taking the focus scrolls, so the place is put back after it. */
static gboolean
meiro_gallery_grab_focus (GtkWidget *widget)
{
  MeiroGallery *self = MEIRO_GALLERY (widget);

  if (self->bundled_cards->len == 0
      || !gtk_widget_grab_focus (self->last_chosen ?: self->bundled_cards->pdata[0]))
    return FALSE;
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), self->place);
  return TRUE;
}

static gboolean
meiro_gallery_focus (GtkWidget *widget, GtkDirectionType direction)
{
  MeiroGallery *self = MEIRO_GALLERY (widget);

  return meiro_column_focus_move (&self->column, GTK_WIDGET (self->scroller), direction)
         || GTK_WIDGET_CLASS (meiro_gallery_parent_class)->focus (widget, direction);
}

static void
meiro_gallery_dispose (GObject *object)
{
  g_ptr_array_set_size (MEIRO_GALLERY (object)->bundled_cards, 0);
  g_ptr_array_set_size (MEIRO_GALLERY (object)->own_cards, 0);
  g_clear_weak_pointer (&MEIRO_GALLERY (object)->last_chosen);
  gtk_widget_dispose_template (GTK_WIDGET (object), MEIRO_TYPE_GALLERY);
  G_OBJECT_CLASS (meiro_gallery_parent_class)->dispose (object);
}

static void
meiro_gallery_finalize (GObject *object)
{
  g_ptr_array_unref (MEIRO_GALLERY (object)->bundled_cards);
  g_ptr_array_unref (MEIRO_GALLERY (object)->own_cards);
  G_OBJECT_CLASS (meiro_gallery_parent_class)->finalize (object);
}

static void
meiro_gallery_class_init (MeiroGalleryClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = meiro_gallery_dispose;
  G_OBJECT_CLASS (class)->finalize = meiro_gallery_finalize;
  widget_class->focus = meiro_gallery_focus;
  widget_class->map = meiro_gallery_map;
  widget_class->unmap = meiro_gallery_unmap;
  widget_class->grab_focus = meiro_gallery_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, MEIRO_RESOURCES "/ui/gallery.ui");
  gtk_widget_class_bind_template_child (widget_class, MeiroGallery, jumps);
  gtk_widget_class_bind_template_child (widget_class, MeiroGallery, scroller);
  gtk_widget_class_bind_template_child (widget_class, MeiroGallery, games);
  gtk_widget_class_bind_template_child (widget_class, MeiroGallery, own);
  chosen_signal = g_signal_new ("chosen", MEIRO_TYPE_GALLERY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
meiro_gallery_init (MeiroGallery *self)
{
  self->bundled_cards = g_ptr_array_new ();
  self->own_cards = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
meiro_gallery_new (GSettings *preferences)
{
  MeiroGallery *self = g_object_new (MEIRO_TYPE_GALLERY, NULL);

  self->preferences = preferences;
  return GTK_WIDGET (self);
}

void
meiro_gallery_refresh (MeiroGallery *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  g_autoptr (GHashTable) achievements = meiro_achievements_load ();
  g_autoptr (GPtrArray) cards = g_ptr_array_copy (self->bundled_cards, NULL, NULL);

  g_ptr_array_extend (cards, self->own_cards, NULL, NULL);
  for (guint i = 0; i < cards->len; i++)
    meiro_pack_card_add_achievements (cards->pdata[i], achievements);
  for (guint i = 0; i < cards->len; i++)
    meiro_pack_card_refresh (cards->pdata[i], achievements, self->preferences);
}
