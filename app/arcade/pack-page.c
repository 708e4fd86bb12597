#include "app/arcade/pack-page.h"

#include "app/arcade/attract-mode.h"
#include "app/arcade/chosen-rules.h"
#include "app/help/controls-list.h"
#include "config.h"
#include "core/engine/progress.h"
#include "core/level/game-module.h"
#include "core/level/settings.h"
#include "editor/panels/setting-row.h"
#include "editor/toolkit/compat.h"
#include "editor/toolkit/level-card.h"
#include "editor/toolkit/toast.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

struct _MeiroPackPage
{
  AdwBin parent_instance;
  GSettings *preferences;

  MeiroPack *original;
  MeiroDocument *choices; /* The first level, with the rules that the user has chosen. */
  MeiroPack *pack;
  MeiroProgress progress;
  MeiroWinTally tally;

  MeiroAttractMode *attract;
  GtkLabel *title;
  GtkLabel *summary;
  GtkWidget *levels_scroller;
  GtkListView *levels;
  GtkWidget *continue_button;
  GtkWidget *play_button;
  GtkWidget *problem;
  GtkWidget *modes;
  GtkWidget *practice_button;
  GtkSpinButton *practice_level;
  GtkWidget *speed_row;
  GtkWidget *practice_speed;
  GtkWidget *race_best_button;
  GtkBox *rules;
  AdwBin *controls;
  GtkWidget *edit_button;
  GtkLabel *omissions;
  MeiroScoreList *scores;
};

G_DEFINE_FINAL_TYPE (MeiroPackPage, meiro_pack_page, ADW_TYPE_BIN)

static guint changed_signal;

static const MeiroLevel *
first_level (const MeiroPack *pack)
{
  return pack->levels->pdata[0];
}

static gboolean
is_reshaped (MeiroPackPage *self)
{
  return meiro_chosen_rules_reshape (self->original, meiro_document_get_committed (self->choices));
}

static guint
count_reached (MeiroPackPage *self)
{
  const MeiroGameRules *rules = meiro_game_of (first_level (self->original))->rules;
  gboolean comes_round = !self->original->ends && rules->has_next_level && !rules->is_puzzle;

  return comes_round ? self->progress.n_cleared + 1
                     : MIN (self->progress.n_cleared + 1, self->original->levels->len);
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
  meiro_widget_set_css_class (card, "locked", !meiro_pack_page_has_reached (self, index));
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
  meiro_widget_set_css_class (self->play_button, "suggested-action", !continues);
  gtk_spin_button_set_range (self->practice_level, 1, count_reached (self));
  if (!gtk_widget_get_visible (self->levels_scroller))
    return;
  meiro_card_list_refresh (self->levels, self->original->levels->len);
  meiro_compat_scroll_to (self->levels, self->progress.place);
}

/* The scores under the chosen rules may show more levels to have been reached. */
static void
follow_scores (MeiroPackPage *self)
{
  guint n_reached = count_reached (self);

  self->progress.n_cleared = MAX (self->progress.n_cleared, meiro_progress_load (self->pack).n_cleared);
  if (count_reached (self) > n_reached)
    show_progress (self);
}

static void
on_practice_opened (MeiroPackPage *self)
{
  follow_scores (self);
  gtk_spin_button_set_value (self->practice_level, count_reached (self));
}

static void
on_race_opened (MeiroPackPage *self)
{
  gboolean has_best = meiro_score_list_get_best_path (self->scores) != NULL;

  gtk_widget_set_visible (self->race_best_button, has_best);
  gtk_widget_grab_focus (has_best ? self->race_best_button
                                  : gtk_widget_get_next_sibling (self->race_best_button));
}

static void
on_mode_chosen (GtkWidget *button)
{
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (button, GTK_TYPE_POPOVER)));
}

static gboolean
on_speed_output (GtkSpinButton *spin)
{
  g_autofree char *text = g_strdup_printf ("%d%%", gtk_spin_button_get_value_as_int (spin));

  gtk_editable_set_text (GTK_EDITABLE (spin), text);
  return TRUE;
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

static void
show_summary (MeiroPackPage *self)
{
  const MeiroLevel *level = first_level (self->pack);
  guint n_levels = self->pack->levels->len;
  g_autofree char *summary = n_levels > 1
                                 ? g_strdup_printf (ngettext ("%u level", "%u levels", n_levels), n_levels)
                             : is_reshaped (self) ? g_strdup_printf ("%d × %d", level->width, level->height)
                                                  : level->type->summarise (level);
  g_autofree char *author = self->pack->author != NULL && self->pack->author[0] != '\0'
                                ? g_strdup_printf (_ ("by %s"), self->pack->author)
                                : NULL;
  g_autofree char *line = g_strjoin (" · ", summary, author, NULL);

  gtk_label_set_text (self->title, self->pack->title);
  gtk_label_set_text (self->summary, line);
}

static void
on_rules_chosen (MeiroPackPage *self)
{
  const MeiroLevel *choices = meiro_document_get_committed (self->choices);
  g_autofree char *problem = meiro_chosen_rules_find_problem (self->original, choices);

  g_clear_pointer (&self->pack, meiro_pack_free);
  self->pack = meiro_chosen_rules_apply (self->original, choices);
  self->tally = (MeiroWinTally){ 0 };
  g_object_set (self->problem, "label", problem, "visible", problem != NULL, NULL);
  self->progress = meiro_progress_load_chosen (self->original, self->pack);
  show_progress (self);
  show_summary (self);
  gtk_widget_set_child_visible (GTK_WIDGET (self->attract), problem == NULL);
  if (problem == NULL)
    meiro_attract_mode_set_levels (self->attract, self->pack->levels);
  meiro_score_list_set_pack (self->scores, self->pack);
  g_signal_emit (self, changed_signal, 0);
  /* Focus Play so that Enter plays. Deferred, since the drop-down takes the focus back as it closes. */
  g_idle_add_full (G_PRIORITY_DEFAULT, focus_play_button, g_object_ref (get_main_button (self)),
                   g_object_unref);
}

static void
on_rule_edited (MeiroPackPage *self, GObject *row)
{
  meiro_chosen_rules_remember (self->preferences, self->original,
                               meiro_document_get_committed (self->choices), g_object_get_data (row, "rule"));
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

  changed_signal =
      g_signal_new ("changed", MEIRO_TYPE_PACK_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (MEIRO_TYPE_ATTRACT_MODE);
  g_type_ensure (MEIRO_TYPE_SCORE_LIST);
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
  gtk_widget_class_bind_template_child (widget_class, MeiroPackPage, problem);
  gtk_widget_class_bind_template_child (widget_class, MeiroPackPage, modes);
  gtk_widget_class_bind_template_child (widget_class, MeiroPackPage, practice_button);
  gtk_widget_class_bind_template_child (widget_class, MeiroPackPage, practice_level);
  gtk_widget_class_bind_template_child (widget_class, MeiroPackPage, speed_row);
  gtk_widget_class_bind_template_child (widget_class, MeiroPackPage, practice_speed);
  gtk_widget_class_bind_template_child (widget_class, MeiroPackPage, race_best_button);
  gtk_widget_class_bind_template_child (widget_class, MeiroPackPage, controls);
  gtk_widget_class_bind_template_child (widget_class, MeiroPackPage, scores);
  gtk_widget_class_bind_template_callback (widget_class, on_level_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_practice_opened);
  gtk_widget_class_bind_template_callback (widget_class, on_race_opened);
  gtk_widget_class_bind_template_callback (widget_class, on_mode_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_speed_output);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_grab_focus);
}

static void
meiro_pack_page_init (MeiroPackPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
add_rules (MeiroPackPage *self)
{
  for (const MeiroSetting *rule = NULL; (rule = meiro_rule_next_offered (rule, self->original)) != NULL;)
    {
      GtkWidget *row = meiro_setting_row_new (self->choices, rule);

      g_object_set_data (G_OBJECT (row), "rule", (gpointer) rule);
      g_signal_connect_swapped (row, "edited", G_CALLBACK (on_rule_edited), self);
      gtk_box_append (self->rules, row);
    }
  g_signal_connect_object (self->choices, "changed", G_CALLBACK (on_rules_chosen), self, G_CONNECT_SWAPPED);
}

/* A puzzle has no speed and can always be undone, so there a practice only chooses the level. */
static void
offer_modes (MeiroPackPage *self, const MeiroGameRules *rules)
{
  gtk_widget_set_visible (self->modes, rules->two_players == NULL);
  gtk_widget_set_visible (self->practice_button, !rules->is_puzzle || self->original->levels->len > 1);
  gtk_widget_set_visible (self->speed_row, rules->turns == NULL);
  g_settings_bind (self->preferences, "practice-speed", self->practice_speed, "value",
                   G_SETTINGS_BIND_DEFAULT);
}

MeiroPackPage *
meiro_pack_page_new (const MeiroPack *pack, gboolean recalls, const MeiroServices *services)
{
  MeiroPackPage *self = g_object_new (MEIRO_TYPE_PACK_PAGE, NULL);
  const MeiroGameModule *game = meiro_game_of (first_level (pack));
  g_autoptr (MeiroLevel) recalled = recalls ? meiro_chosen_rules_recall (services->preferences, pack) : NULL;

  self->preferences = services->preferences;
  self->original = meiro_pack_copy (pack);
  self->choices = meiro_document_new (recalled ?: first_level (pack));
  meiro_attract_mode_set_services (self->attract, services);
  adw_bin_set_child (self->controls, meiro_controls_list_new (game, services, FALSE));
  g_object_set (self->omissions, "label", pack->omissions, "visible", pack->omissions != NULL, NULL);
  if (pack->ends && pack->path != NULL)
    gtk_button_set_label (GTK_BUTTON (self->edit_button), C_ ("verb", "Edit"));
  gtk_widget_set_visible (self->levels_scroller, meiro_progress_is_kept (pack));
  meiro_card_list_set_up (self->levels, GTK_TYPE_NO_SELECTION, fill_card, self);
  offer_modes (self, game->rules);
  add_rules (self);
  on_rules_chosen (self);
  return self;
}

const MeiroPack *
meiro_pack_page_get_pack (MeiroPackPage *self)
{
  return self->pack;
}

MeiroScoreList *
meiro_pack_page_get_scores (MeiroPackPage *self)
{
  return self->scores;
}

MeiroWinTally *
meiro_pack_page_get_tally (MeiroPackPage *self)
{
  return &self->tally;
}

MeiroStartOptions
meiro_pack_page_get_start (MeiroPackPage *self, gboolean continues, guint *place)
{
  *place = continues ? self->progress.place : *place;
  return (MeiroStartOptions){
    meiro_level_get_difficulty (self->pack->levels->pdata[*place % self->pack->levels->len],
                                (int) *place + 1),
    g_random_int (), continues ? self->progress.lives : 0, continues ? self->progress.score : 0
  };
}

gboolean
meiro_pack_page_can_play (MeiroPackPage *self)
{
  return !gtk_widget_get_visible (self->problem);
}

gboolean
meiro_pack_page_can_continue (MeiroPackPage *self)
{
  return self->progress.place > 0;
}

gboolean
meiro_pack_page_has_reached (MeiroPackPage *self, guint place)
{
  return place < count_reached (self);
}

guint
meiro_pack_page_get_practice_place (MeiroPackPage *self)
{
  gtk_spin_button_update (self->practice_level);
  return gtk_spin_button_get_value_as_int (self->practice_level) - 1;
}

static gboolean
save_progress (MeiroPackPage *self, const MeiroMatch *match, MeiroCarry carry, GError **error)
{
  MeiroProgress progress = self->progress;

  if (!meiro_progress_is_kept (self->original) || !meiro_progress_follow (&progress, match))
    return TRUE;
  if (carry == MEIRO_CARRY_PLACE)
    progress.lives = progress.score = 0;
  if (carry == MEIRO_CARRY_NOTHING)
    self->progress.n_cleared = progress.n_cleared;
  else
    self->progress = progress;
  show_progress (self);
  return meiro_progress_save_chosen (self->original, self->pack, &self->progress, error);
}

void
meiro_pack_page_note_stage (MeiroPackPage *self, const MeiroMatch *match, MeiroAchievement achievement,
                            MeiroCarry carry)
{
  g_autoptr (GError) error = NULL;

  if (save_progress (self, match, carry, &error) && !self->original->is_generated && !is_reshaped (self))
    meiro_achievement_save (self->original->levels->pdata[match->index], achievement, &error);
  if (error == NULL)
    return;

  g_autofree char *message = g_strconcat (_ ("Your place could not be kept.\n"), error->message, NULL);

  meiro_widget_toast (self, message);
}

void
meiro_pack_page_expect_score (MeiroPackPage *self, int score, const char *note)
{
  meiro_score_list_expect (self->scores, score, note);
  /* Restart the demo. A bot in mid-game would look like the user's game continuing. */
  meiro_attract_mode_set_levels (self->attract, self->pack->levels);
}
