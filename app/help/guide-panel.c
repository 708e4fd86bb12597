#include "app/help/guide-panel.h"

#include "app/help/controls-list.h"
#include "app/help/piece-picture.h"
#include "config.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

#define PICTURE_SIDE 34
#define TICKS_BETWEEN_LOOKS 12

struct _MeiroGuidePanel
{
  AdwBin parent_instance;

  GtkLabel *goal;
  GtkLabel *note;
  AdwBin *controls;
  GtkBox *pieces;

  GtkWidget **rows; /* For each piece. NULL until it has been seen. */
  guint serial;     /* Of the level that they are for. */
  int tick;         /* Of the last look. */
};

G_DEFINE_FINAL_TYPE (MeiroGuidePanel, meiro_guide_panel, ADW_TYPE_BIN)

static GtkWidget *
row_new (const MeiroPiece *piece, const MeiroLevel *level)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *label = meiro_wrapping_label_new ("");
  g_autofree char *markup =
      g_markup_printf_escaped ("<b>%s</b>  %s", meiro_piece_get_name (piece, level->type),
                               meiro_piece_get_purpose (piece, level->type));

  gtk_label_set_markup (GTK_LABEL (label), markup);
  gtk_widget_add_css_class (row, "piece");
  gtk_box_append (GTK_BOX (row), meiro_piece_picture_new (piece, level, PICTURE_SIDE));
  gtk_box_append (GTK_BOX (row), label);
  return row;
}

/* At the start all is new, so it keeps the guide's order. Later, the latest to come are marked. */
static void
look (MeiroGuidePanel *self, const MeiroSession *session, gboolean is_new_level)
{
  const MeiroGuide *guide = session->game->guide;
  gboolean is_start = self->serial == 0;
  GtkWidget *newest = NULL;

  for (int i = 0; i < guide->n_pieces; i++)
    {
      const MeiroPiece *piece = &guide->pieces[i];

      if (self->rows[i] != NULL && is_new_level)
        {
          gtk_widget_remove_css_class (self->rows[i], "new");
          gtk_widget_set_visible (self->rows[i],
                                  piece->is_shown != NULL || meiro_piece_is_shown (piece, session));
        }
      if (self->rows[i] != NULL || (!is_new_level && piece->is_shown == NULL)
          || !meiro_piece_is_shown (piece, session))
        continue;
      for (int j = 0; newest == NULL && !is_new_level && j < guide->n_pieces; j++)
        if (self->rows[j] != NULL && guide->pieces[j].is_shown != NULL)
          gtk_widget_remove_css_class (self->rows[j], "new");
      self->rows[i] = row_new (piece, session->level);
      meiro_widget_set_css_class (self->rows[i], "new", !is_start);
      gtk_box_insert_child_after (self->pieces, self->rows[i], newest);
      newest = self->rows[i];
      gtk_adjustment_set_value (
          gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (adw_bin_get_child (ADW_BIN (self)))), 0);
    }
}

void
meiro_guide_panel_follow (MeiroGuidePanel *self, const MeiroMatch *match)
{
  int tick = meiro_session_status (match->session).tick;

  if (match->serial == self->serial
      && ABS (tick - self->tick) < (match->session->rules->turns != NULL ? 1 : TICKS_BETWEEN_LOOKS))
    return;
  look (self, match->session, match->serial != self->serial);
  self->serial = match->serial;
  self->tick = tick;
}

void
meiro_guide_panel_set_note (MeiroGuidePanel *self, const char *note)
{
  meiro_label_update (self->note, note);
  gtk_widget_set_visible (GTK_WIDGET (self->note), TRUE);
}

static void
meiro_guide_panel_finalize (GObject *object)
{
  g_free (MEIRO_GUIDE_PANEL (object)->rows);
  G_OBJECT_CLASS (meiro_guide_panel_parent_class)->finalize (object);
}

static void
meiro_guide_panel_class_init (MeiroGuidePanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = meiro_widget_dispose_template;
  G_OBJECT_CLASS (class)->finalize = meiro_guide_panel_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, MEIRO_RESOURCES "/ui/guide-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MeiroGuidePanel, goal);
  gtk_widget_class_bind_template_child (widget_class, MeiroGuidePanel, note);
  gtk_widget_class_bind_template_child (widget_class, MeiroGuidePanel, controls);
  gtk_widget_class_bind_template_child (widget_class, MeiroGuidePanel, pieces);
}

static void
meiro_guide_panel_init (MeiroGuidePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MeiroGuidePanel *
meiro_guide_panel_new (const MeiroGameModule *game, const MeiroServices *services, gboolean rewinds)
{
  MeiroGuidePanel *self = g_object_new (MEIRO_TYPE_GUIDE_PANEL, NULL);

  self->rows = g_new0 (GtkWidget *, game->guide->n_pieces);
  gtk_label_set_text (self->goal, _ (game->guide->goal));
  adw_bin_set_child (self->controls, meiro_controls_list_new (game, services, rewinds));
  g_settings_bind (services->preferences, "show-guide", self, "visible",
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY);
  return self;
}
