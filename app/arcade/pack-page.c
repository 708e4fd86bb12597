#include "app/arcade/pack-page.h"

#include "app/arcade/attract-mode.h"
#include "config.h"
#include "core/engine/progress.h"
#include "core/engine/replay/scores.h"
#include "core/level/game-module.h"
#include "core/level/settings.h"
#include "editor/panels/setting-row.h"
#include "editor/toolkit/compat.h"
#include "editor/toolkit/level-card.h"
#include "editor/toolkit/toast.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

#define NO_PLACE (-1)

struct _MeiroPackPage
{
  AdwBin parent_instance;

  MeiroPack *original;
  MeiroDocument *choices; /* The first level, with the rules that the user has chosen. */
  MeiroPack *pack;
  int best_score;
  MeiroProgress progress; /* It belongs to the original, whatever rules are chosen. */
  gboolean has_own_rules; /* If not, its lives and score are of another table than the game's. */

  MeiroAttractMode *attract;
  GtkLabel *title;
  GtkLabel *summary;
  GtkWidget *levels_scroller;
  GtkListView *levels;
  GtkWidget *continue_button;
  GtkWidget *play_button;
  GtkWidget *edit_button;
  GtkBox *rules;
  GtkLabel *omissions;
  GtkLabel *verdict;
  GtkBox *scores;
};

G_DEFINE_FINAL_TYPE (MeiroPackPage, meiro_pack_page, ADW_TYPE_BIN)

static const MeiroLevel *
first_level (const MeiroPack *pack)
{
  return pack->levels->pdata[0];
}

static GtkWidget *
score_row_new (const MeiroScore *score, int place, gboolean has_levels)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (score->time / G_USEC_PER_SEC);
  g_autofree char *date = g_date_time_format (time, "%F");
  g_autofree char *rank = g_strdup_printf ("%d", place + 1);
  g_autofree char *points = g_strdup_printf ("%d", score->score);
  g_autofree char *detail =
      has_levels ? g_strdup_printf (_ ("Level %d · %s"), score->level, date) : g_strdup (date);
  g_autofree char *name = g_strdup_printf (_ ("Watch the game of %d points"), score->score);
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));
  GtkWidget *row =
      g_object_new (GTK_TYPE_BUTTON, "child", line, "has-frame", FALSE, "tooltip-text", name, NULL);

  gtk_box_append (line, g_object_new (GTK_TYPE_LABEL, "label", rank, "width-chars", 2, "xalign", 1.0F, NULL));
  gtk_box_append (line, meiro_styled_label_new (points, "heading"));
  gtk_box_append (line, meiro_styled_label_new (detail, "caption"));
  gtk_widget_set_hexpand (gtk_widget_get_last_child (GTK_WIDGET (line)), TRUE);
  gtk_label_set_xalign (GTK_LABEL (gtk_widget_get_last_child (GTK_WIDGET (line))), 1);
  gtk_box_append (line, gtk_image_new_from_icon_name ("media-playback-start-symbolic"));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "^ay", score->path);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "arcade.watch");
  meiro_widget_set_label (row, name);
  return row;
}

static void
list_scores (MeiroPackPage *self, int new_place)
{
  g_autofree char *table = meiro_pack_identify (self->pack);
  g_autoptr (GPtrArray) scores = meiro_scores_list (table);

  meiro_widget_remove_children (self->scores);
  for (int place = 0; place < (int) scores->len; place++)
    {
      GtkWidget *row = score_row_new (scores->pdata[place], place,
                                      meiro_game_of (first_level (self->pack))->rules->has_next_level);

      if (place == new_place)
        gtk_widget_add_css_class (row, "new");
      gtk_box_append (self->scores, row);
    }
  if (scores->len == 0)
    gtk_box_append (self->scores, meiro_styled_label_new (_ ("None yet. Be the first!"), "dim-label"));
  self->best_score = scores->len > 0 ? ((MeiroScore *) scores->pdata[0])->score : 0;
}

static void
fill_card (gpointer data, MeiroLevelCard *card)
{
  MeiroPackPage *self = data;
  guint index = meiro_level_card_get_index (card);
  g_autofree char *name = meiro_level_name_at (self->original->levels->pdata[index], index);
  MeiroCardStatus status = { "media-playback-start-symbolic", _ ("Play"), "accent",
                             _ ("Play from this level") };

  if (index < self->progress.n_cleared)
    status =
        (MeiroCardStatus){ "object-select-symbolic", _ ("Cleared"), "success", _ ("Cleared. Play it again") };
  else if (!meiro_pack_page_has_reached (self, index))
    status = (MeiroCardStatus){ "changes-prevent-symbolic", _ ("Not reached"), "dim-label",
                                _ ("Clear the levels before it first") };
  (meiro_pack_page_has_reached (self, index) ? gtk_widget_remove_css_class
                                             : gtk_widget_add_css_class) (GTK_WIDGET (card), "locked");
  meiro_level_card_show (card, self->original->levels->pdata[index], name, &status);
}

static void
on_level_activated (MeiroPackPage *self, guint index)
{
  if (meiro_pack_page_has_reached (self, index))
    gtk_widget_activate_action (GTK_WIDGET (self), "arcade.play-level", "u", index);
  else
    meiro_widget_toast (self, _ ("Clear the levels before it first"));
}

static void
show_progress (MeiroPackPage *self)
{
  gboolean continues = meiro_pack_page_can_continue (self);
  g_autofree char *label = g_strdup_printf (_ ("Continue from Level %u"), self->progress.place + 1);

  g_object_set (self->continue_button, "label", label, "visible", continues, NULL);
  meiro_widget_set_label (self->continue_button, label);
  gtk_button_set_label (GTK_BUTTON (self->play_button), continues ? _ ("Start Again") : _ ("Play"));
  meiro_widget_set_label (self->play_button, gtk_button_get_label (GTK_BUTTON (self->play_button)));
  (continues ? gtk_widget_remove_css_class : gtk_widget_add_css_class) (self->play_button,
                                                                        "suggested-action");
  if (!gtk_widget_get_visible (self->levels_scroller))
    return;
  meiro_card_list_refresh (self->levels, self->original->levels->len);
  meiro_compat_scroll_to (self->levels, self->progress.place);
}

/* The one that Enter presses. */
static GtkWidget *
get_main_button (MeiroPackPage *self)
{
  return meiro_pack_page_can_continue (self) ? self->continue_button : self->play_button;
}

static gboolean
focus_play_button (gpointer button)
{
  if (gtk_widget_get_mapped (button) && !GTK_IS_EDITABLE (gtk_root_get_focus (gtk_widget_get_root (button))))
    gtk_widget_grab_focus (button);
  return G_SOURCE_REMOVE;
}

/* A number, such as a board's width, is one level's own, and would not fit the others of a pack. */
static gboolean
is_offered (const MeiroSetting *rule, const MeiroPack *pack)
{
  return rule->is_offered && (pack->levels->len == 1 || rule->kind != MEIRO_SETTING_NUMBER);
}

/* Applies only the rules that differ from the first level's, so that other levels keep their own. */
static void
apply_choices (MeiroPackPage *self, MeiroLevel *level)
{
  const MeiroLevel *choices = meiro_document_get_committed (self->choices);

  for (const MeiroSetting *rule = level->type->rules; rule < level->type->rules + level->type->n_rules;
       rule++)
    {
      int chosen = meiro_settings_get (choices, rule);

      if (!rule->is_offered || chosen == meiro_settings_get (first_level (self->original), rule))
        continue;

      g_autofree char *text = meiro_setting_format (rule, chosen);

      meiro_settings_set_text (level, rule, text);
    }
}

static void
on_rules_chosen (MeiroPackPage *self)
{
  g_clear_pointer (&self->pack, meiro_pack_free);
  self->pack = meiro_pack_copy (self->original);
  for (guint i = 0; i < self->pack->levels->len; i++)
    apply_choices (self, self->pack->levels->pdata[i]);

  guint n_levels = self->pack->levels->len;
  g_autofree char *summary = n_levels > 1
                                 ? g_strdup_printf (ngettext ("%u level", "%u levels", n_levels), n_levels)
                                 : first_level (self->pack)->type->summarise (first_level (self->pack));
  g_autofree char *author = self->pack->author != NULL && self->pack->author[0] != '\0'
                                ? g_strdup_printf (_ ("by %s"), self->pack->author)
                                : NULL;
  g_autofree char *line = g_strjoin (" · ", summary, author, NULL);

  self->has_own_rules = meiro_level_equal (first_level (self->pack), first_level (self->original));
  gtk_label_set_text (self->summary, line);
  meiro_attract_mode_set_levels (self->attract, self->pack->levels);
  gtk_widget_set_visible (GTK_WIDGET (self->verdict), FALSE);
  list_scores (self, NO_PLACE);
  /* Focus Play so that Enter plays. Deferred, since the drop-down takes the focus back as it closes. */
  g_idle_add_full (G_PRIORITY_DEFAULT, focus_play_button, g_object_ref (get_main_button (self)),
                   g_object_unref);
}

static gboolean
meiro_pack_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (get_main_button (MEIRO_PACK_PAGE (widget)));
}

static void
meiro_pack_page_finalize (GObject *object)
{
  g_object_unref (MEIRO_PACK_PAGE (object)->choices);
  meiro_pack_free (MEIRO_PACK_PAGE (object)->original);
  meiro_pack_free (MEIRO_PACK_PAGE (object)->pack);
  G_OBJECT_CLASS (meiro_pack_page_parent_class)->finalize (object);
}

static void
meiro_pack_page_class_init (MeiroPackPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = meiro_widget_dispose_template;
  G_OBJECT_CLASS (class)->finalize = meiro_pack_page_finalize;
  widget_class->grab_focus = meiro_pack_page_grab_focus;

  g_type_ensure (MEIRO_TYPE_ATTRACT_MODE);
  gtk_widget_class_set_template_from_resource (widget_class, MEIRO_RESOURCES "/ui/pack-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MeiroPackPage, attract);
  gtk_widget_class_bind_template_child (widget_class, MeiroPackPage, title);
  gtk_widget_class_bind_template_child (widget_class, MeiroPackPage, summary);
  gtk_widget_class_bind_template_child (widget_class, MeiroPackPage, levels_scroller);
  gtk_widget_class_bind_template_child (widget_class, MeiroPackPage, levels);
  gtk_widget_class_bind_template_child (widget_class, MeiroPackPage, continue_button);
  gtk_widget_class_bind_template_child (widget_class, MeiroPackPage, play_button);
  gtk_widget_class_bind_template_child (widget_class, MeiroPackPage, edit_button);
  gtk_widget_class_bind_template_child (widget_class, MeiroPackPage, rules);
  gtk_widget_class_bind_template_child (widget_class, MeiroPackPage, omissions);
  gtk_widget_class_bind_template_child (widget_class, MeiroPackPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, MeiroPackPage, scores);
  gtk_widget_class_bind_template_callback (widget_class, on_level_activated);
}

static void
meiro_pack_page_init (MeiroPackPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MeiroPackPage *
meiro_pack_page_new (const MeiroPack *pack, const MeiroServices *services)
{
  MeiroPackPage *self = g_object_new (MEIRO_TYPE_PACK_PAGE, NULL);
  const MeiroLevelType *type = first_level (pack)->type;

  meiro_attract_mode_set_services (self->attract, services);
  self->original = meiro_pack_copy (pack);
  self->choices = meiro_document_new (first_level (pack));
  gtk_label_set_text (self->title, pack->title);
  g_object_set (self->omissions, "label", pack->omissions, "visible", pack->omissions != NULL, NULL);
  if (pack->ends && pack->path != NULL)
    gtk_button_set_label (GTK_BUTTON (self->edit_button), C_ ("verb", "Edit"));
  self->progress = meiro_progress_load (pack);
  gtk_widget_set_visible (self->levels_scroller, meiro_progress_is_kept (pack));
  meiro_card_list_set_up (self->levels, GTK_TYPE_NO_SELECTION, fill_card, self);
  show_progress (self);
  for (int i = 0; i < type->n_rules; i++)
    if (is_offered (&type->rules[i], pack))
      gtk_box_append (self->rules, meiro_setting_row_new (self->choices, &type->rules[i]));
  g_signal_connect_object (self->choices, "changed", G_CALLBACK (on_rules_chosen), self, G_CONNECT_SWAPPED);
  on_rules_chosen (self);
  return self;
}

const MeiroPack *
meiro_pack_page_get_pack (MeiroPackPage *self)
{
  return self->pack;
}

MeiroStartOptions
meiro_pack_page_get_start (MeiroPackPage *self, gboolean continues, guint *index)
{
  gboolean carries_on = continues && self->has_own_rules;

  *index = continues ? self->progress.place : *index;
  return (MeiroStartOptions){
    meiro_level_get_difficulty (self->pack->levels->pdata[*index], (int) *index + 1), g_random_int (),
    carries_on ? self->progress.lives : 0, carries_on ? self->progress.score : 0
  };
}

gboolean
meiro_pack_page_can_continue (MeiroPackPage *self)
{
  return self->progress.place > 0;
}

gboolean
meiro_pack_page_has_reached (MeiroPackPage *self, guint index)
{
  return index <= self->progress.n_cleared && index < self->pack->levels->len;
}

void
meiro_pack_page_follow (MeiroPackPage *self, const MeiroMatch *match)
{
  g_autoptr (GError) error = NULL;

  if (match->stage_ticks > 0 || !meiro_progress_is_kept (self->original)
      || !meiro_progress_follow (&self->progress, match))
    return;
  if (!self->has_own_rules)
    self->progress.lives = self->progress.score = 0;
  show_progress (self);
  if (meiro_progress_save (self->original, &self->progress, &error))
    return;

  g_autofree char *message = g_strconcat (_ ("Your place could not be kept.\n"), error->message, NULL);

  meiro_widget_toast (self, message);
}

int
meiro_pack_page_get_best_score (MeiroPackPage *self)
{
  return self->best_score;
}

void
meiro_pack_page_expect_score (MeiroPackPage *self, int score)
{
  self->best_score = MAX (self->best_score, score);
  gtk_widget_set_visible (GTK_WIDGET (self->verdict), FALSE);
  /* Restart the demo. A bot in mid-game would look like the user's game continuing. */
  meiro_attract_mode_set_levels (self->attract, self->pack->levels);
}

void
meiro_pack_page_show_score (MeiroPackPage *self, const MeiroKeptScore *kept)
{
  g_autofree char *table = meiro_pack_identify (self->pack);
  g_autofree char *verdict =
      g_strdup_printf (kept->place == 0 ? _ ("New high score: %d!") : _ ("You scored %d."), kept->score);

  if (!g_str_equal (table, kept->table))
    return;
  gtk_label_set_text (self->verdict, verdict);
  gtk_widget_set_visible (GTK_WIDGET (self->verdict), TRUE);

  /* The focused row is about to be removed. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->scores)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  list_scores (self, kept->place);
}
