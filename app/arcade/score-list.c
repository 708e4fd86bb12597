#include "app/arcade/score-list.h"

#include "app/arcade/name-entry.h"
#include "core/engine/replay/scores.h"
#include "core/engine/win-tally.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

/* Enough for the verdict, the name and the first row. */
#define REVEALED_HEIGHT 150
#define REVEALED_MARGIN 12

struct _MeiroScoreList
{
  GtkBox parent_instance;

  char *table;
  gboolean has_levels, is_between_people;
  int best;
  char *best_path;
  char *new_path; /* Of the last game's score, or NULL. */

  GtkBox *verdict;
  GtkBox *rows;
};

G_DEFINE_FINAL_TYPE (MeiroScoreList, meiro_score_list, GTK_TYPE_BOX)

static guint done_signal;

static GtkWidget *
details_new (const MeiroScore *score, const char *name, gboolean has_levels)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (score->time / G_USEC_PER_SEC);
  g_autofree char *date = g_date_time_format (time, "%F");
  g_autofree char *detail =
      has_levels ? g_strdup_printf (_ ("Level %d · %s"), score->level, date) : g_strdup (date);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE,
                              "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *caption = meiro_styled_label_new (detail, "caption");

  if (name[0] != '\0')
    gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 1.0F, "ellipsize",
                                       PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL));
  gtk_label_set_xalign (GTK_LABEL (caption), 1);
  gtk_box_append (box, caption);
  return GTK_WIDGET (box);
}

static GtkWidget *
row_new (const MeiroScore *score, guint place, gboolean has_levels)
{
  g_autofree char *name = meiro_score_read_name (score->path);
  g_autofree char *rank = g_strdup_printf ("%u", place + 1);
  g_autofree char *points = g_strdup_printf ("%d", score->score);
  g_autofree char *action = g_strdup_printf (_ ("Watch the game of %d points"), score->score);
  g_autofree char *label = g_strjoin (", ", action, name[0] != '\0' ? name : NULL, NULL);
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));
  GtkWidget *row =
      g_object_new (GTK_TYPE_BUTTON, "child", line, "has-frame", FALSE, "tooltip-text", action, NULL);

  gtk_box_append (line, g_object_new (GTK_TYPE_LABEL, "label", rank, "width-chars", 2, "xalign", 1.0F, NULL));
  gtk_box_append (line, meiro_styled_label_new (points, "heading"));
  gtk_box_append (line, details_new (score, name, has_levels));
  gtk_box_append (line, gtk_image_new_from_icon_name ("media-playback-start-symbolic"));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "^ay", score->path);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "arcade.watch");
  meiro_widget_set_label (row, label);
  return row;
}

static void
list (MeiroScoreList *self)
{
  g_autoptr (GPtrArray) scores = meiro_scores_list (self->table);
  const MeiroScore *best = scores->len > 0 ? scores->pdata[0] : NULL;

  /* The focused row is about to be removed. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->rows)) != NULL)
    g_signal_emit (self, done_signal, 0);
  meiro_widget_remove_children (self->rows);
  for (guint place = 0; place < scores->len; place++)
    {
      const MeiroScore *score = scores->pdata[place];
      GtkWidget *row = row_new (score, place, self->has_levels);

      meiro_widget_set_css_class (row, "new", g_strcmp0 (score->path, self->new_path) == 0);
      gtk_box_append (self->rows, row);
    }
  if (best == NULL)
    gtk_box_append (self->rows,
                    self->is_between_people
                        ? meiro_note_label_new (_ ("Games between two people have a tally instead."))
                        : meiro_styled_label_new (_ ("None yet. Be the first!"), "dim-label"));
  self->best = best != NULL ? best->score : 0;
  g_free (self->best_path);
  self->best_path = best != NULL ? g_strdup (best->path) : NULL;
}

static void
clear_verdict (MeiroScoreList *self)
{
  meiro_widget_remove_children (self->verdict);
  g_clear_pointer (&self->new_path, g_free);
}

void
meiro_score_list_set_pack (MeiroScoreList *self, const MeiroPack *pack)
{
  clear_verdict (self);
  g_free (self->table);
  self->table = meiro_pack_identify (pack);
  self->has_levels = meiro_game_of (pack->levels->pdata[0])->rules->has_next_level;
  self->is_between_people = meiro_level_is_between_people (pack->levels->pdata[0]);
  list (self);
}

int
meiro_score_list_get_best (MeiroScoreList *self)
{
  return self->best;
}

const char *
meiro_score_list_get_best_path (MeiroScoreList *self)
{
  return self->best_path;
}

void
meiro_score_list_expect (MeiroScoreList *self, int score, const char *note)
{
  clear_verdict (self);
  if (note != NULL)
    gtk_box_append (self->verdict, meiro_note_label_new (note));
  else
    self->best = MAX (self->best, score);
}

/* The rows must stay while the focus moves to one of them, or while they are unmapped. */
static gboolean
list_when_idle (gpointer self)
{
  if (gtk_widget_get_mapped (self))
    list (self);
  return G_SOURCE_REMOVE;
}

static void
on_name_saved (MeiroScoreList *self)
{
  g_idle_add_full (G_PRIORITY_DEFAULT, list_when_idle, g_object_ref (self), g_object_unref);
}

static void
on_name_activated (MeiroScoreList *self)
{
  g_signal_emit (self, done_signal, 0);
}

/* It waits for a frame, in which the new rows get their place. */
static gboolean
scroll_into_view (GtkWidget *self, GdkFrameClock *clock, gpointer data)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (self, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;

  if (gtk_widget_get_height (gtk_widget_get_first_child (GTK_WIDGET (MEIRO_SCORE_LIST (self)->rows))) == 0)
    return G_SOURCE_CONTINUE;
  if (gtk_widget_compute_bounds (self, gtk_viewport_get_child (GTK_VIEWPORT (viewport)), &bounds))
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)), bounds.origin.y,
                               bounds.origin.y + fmin (bounds.size.height, REVEALED_HEIGHT)
                                   + REVEALED_MARGIN);
  return G_SOURCE_REMOVE;
}

void
meiro_score_list_show_kept (MeiroScoreList *self, const MeiroKeptScore *kept, GSettings *preferences)
{
  if (!g_str_equal (self->table, kept->table))
    return;

  g_autofree char *text =
      g_strdup_printf (kept->place == 0 ? _ ("New high score: %d!") : _ ("You scored %d."), kept->score);
  GtkWidget *verdict = meiro_styled_label_new (text, "title-4");

  clear_verdict (self);
  gtk_widget_add_css_class (verdict, "accent");
  gtk_box_append (self->verdict, verdict);
  self->new_path = g_strdup (kept->path);
  if (kept->path != NULL)
    {
      GtkWidget *entry = meiro_name_entry_new (kept->path, preferences);

      g_signal_connect_object (entry, "saved", G_CALLBACK (on_name_saved), self, G_CONNECT_SWAPPED);
      g_signal_connect_object (entry, "activate", G_CALLBACK (on_name_activated), self, G_CONNECT_SWAPPED);
      gtk_box_append (self->verdict, entry);
    }
  list (self);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_into_view, NULL, NULL);
}

/* A name may have been given while it was hidden. */
static void
meiro_score_list_map (GtkWidget *widget)
{
  if (MEIRO_SCORE_LIST (widget)->new_path != NULL)
    list (MEIRO_SCORE_LIST (widget));
  GTK_WIDGET_CLASS (meiro_score_list_parent_class)->map (widget);
}

static void
meiro_score_list_finalize (GObject *object)
{
  MeiroScoreList *self = MEIRO_SCORE_LIST (object);

  g_free (self->table);
  g_free (self->best_path);
  g_free (self->new_path);
  G_OBJECT_CLASS (meiro_score_list_parent_class)->finalize (object);
}

static void
meiro_score_list_class_init (MeiroScoreListClass *class)
{
  G_OBJECT_CLASS (class)->finalize = meiro_score_list_finalize;
  GTK_WIDGET_CLASS (class)->map = meiro_score_list_map;
  done_signal =
      g_signal_new ("done", MEIRO_TYPE_SCORE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
meiro_score_list_init (MeiroScoreList *self)
{
  GtkWidget *heading = meiro_styled_label_new (_ ("High Scores"), "heading");

  self->verdict = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  self->rows = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  gtk_label_set_xalign (GTK_LABEL (heading), 0);
  gtk_widget_set_css_classes (GTK_WIDGET (self->rows), (const char *[]){ "scores", "numeric", NULL });
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->verdict));
  gtk_box_append (GTK_BOX (self), heading);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->rows));
}
