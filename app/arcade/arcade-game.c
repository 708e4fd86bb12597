#include "app/arcade/arcade-game.h"

#include "app/arcade/name-entry.h"
#include "app/arcade/race.h"
#include "app/help/guide-panel.h"
#include "app/play/result-card.h"
#include "app/play/rewinder.h"
#include "core/engine/achievements.h"
#include "editor/toolkit/toast.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

#define SCORE_SAVE_INTERVAL (3 * G_TIME_SPAN_SECOND)

struct _MeiroArcadeGame
{
  GtkBox parent_instance;
  const MeiroServices *services;

  MeiroPackPage *page;
  MeiroPlayView *view;
  MeiroMatch *match; /* The view's. */
  MeiroGuidePanel *guide;
  GtkWidget *card;       /* While it waits for its score. */
  GtkWidget *name_entry; /* On the card, or NULL. */
  MeiroRewinder rewinder;
  MeiroRace *race; /* Or NULL. */

  char *over_hint;
  gboolean is_practice, is_finished;
  guint undone_serial; /* Of the last level in which a turn was undone, or 0. */
  guint noted_serial;  /* The level and the stage that were last noted. */
  MeiroStage noted_stage;
  int saved_score; /* The last saved score, and when it was saved. */
  gint64 saved_time;
};

G_DEFINE_FINAL_TYPE (MeiroArcadeGame, meiro_arcade_game, GTK_TYPE_BOX)

static guint finished_signal;
static guint left_signal;

/* NULL if it does score. */
static const char *
explain_no_score (MeiroArcadeGame *self)
{
  if (self->is_practice)
    return _ ("Practice sets no score.");
  if (self->undone_serial != 0)
    return _ ("A game with undo counts as cleared, but sets no high score.");
  return meiro_level_is_between_people (self->match->session->level) ? "" : NULL;
}

static void
show_tally (MeiroArcadeGame *self)
{
  MeiroWinTally *tally = meiro_pack_page_get_tally (self->page);
  MeiroResult result = meiro_session_status (self->match->session).result;

  tally->counts[result] += result != MEIRO_RESULT_UNDECIDED;

  const MeiroLevel *level = self->match->session->level;
  g_autofree char *text = meiro_win_tally_describe (tally, self->match->session);
  g_autofree char *summary = level->type->summarise (level);

  meiro_guide_panel_set_note (self->guide, summary);
  meiro_play_view_show_tally (self->view, text);
}

static void
note_stage (MeiroArcadeGame *self)
{
  const MeiroMatch *match = self->match;

  if (match->serial == self->noted_serial && match->stage == self->noted_stage)
    return;
  self->noted_serial = match->serial;
  self->noted_stage = match->stage;
  if (match->session->rules->two_players != NULL)
    show_tally (self);
  if (!self->is_practice)
    meiro_pack_page_note_stage (self->page, match,
                                meiro_achievement_of (match->session, self->undone_serial == match->serial),
                                self->race != NULL         ? MEIRO_CARRY_NOTHING
                                : self->undone_serial != 0 ? MEIRO_CARRY_PLACE
                                                           : MEIRO_CARRY_SCORE);
}

static void
save_unfinished_score (MeiroArcadeGame *self)
{
  int score = meiro_session_status (self->match->session).score;

  if (score == self->saved_score || g_get_monotonic_time () - self->saved_time < SCORE_SAVE_INTERVAL
      || self->is_finished || explain_no_score (self) != NULL)
    return;

  g_autoptr (GPtrArray) replay = meiro_match_record (self->match);

  self->saved_score = score;
  self->saved_time = g_get_monotonic_time ();
  meiro_keep_unfinished_score (GTK_WIDGET (self->page), meiro_pack_page_get_pack (self->page), replay,
                               self->services->preferences);
}

static void
follow (MeiroArcadeGame *self)
{
  note_stage (self);
  save_unfinished_score (self);
  meiro_guide_panel_follow (self->guide, self->match);
  if (self->race != NULL)
    {
      const char *note = meiro_race_follow (self->race, self->match);

      meiro_guide_panel_set_note (self->guide, explain_no_score (self) ?: note);
    }
}

static void
on_rewound (gpointer owner)
{
  MeiroArcadeGame *self = owner;

  gboolean was_scored = explain_no_score (self) == NULL;

  self->undone_serial = self->match->serial;
  if (was_scored)
    meiro_drop_unfinished_score (GTK_WIDGET (self->page));
  if (was_scored && !gtk_widget_get_visible (GTK_WIDGET (self->guide)))
    meiro_widget_toast (self, explain_no_score (self));
  meiro_guide_panel_set_note (self->guide, explain_no_score (self));
  follow (self);
}

static void
on_control (MeiroArcadeGame *self, MeiroControl control, guint code, gboolean pressed)
{
  if (control == MEIRO_CONTROL_REWIND && (self->is_practice || self->match->session->rules->is_puzzle))
    meiro_rewinder_set_held (&self->rewinder, pressed);
}

static void
leave (MeiroArcadeGame *self)
{
  g_signal_emit (self, left_signal, 0);
}

static void
finish_with_card (MeiroArcadeGame *self, GtkWidget *card)
{
  GtkBox *buttons =
      g_object_new (GTK_TYPE_BOX, "spacing", 8, "homogeneous", TRUE, "halign", GTK_ALIGN_CENTER, NULL);

  gtk_box_append (
      buttons, g_object_new (GTK_TYPE_BUTTON, "label", _ ("Play Again"), "action-name", "arcade.play", NULL));
  gtk_box_append (buttons,
                  g_object_new (GTK_TYPE_BUTTON, "label", _ ("Leave"), "action-name", "arcade.back", NULL));
  meiro_result_card_insert (card, GTK_WIDGET (buttons));
  self->card = explain_no_score (self) == NULL ? card : NULL;
  g_signal_emit (self, finished_signal, 0);
}

/* A practice can still be rewound, and a game of two players has its own bar. */
static void
on_over (MeiroArcadeGame *self)
{
  if (!self->is_practice && self->match->session->rules->two_players == NULL)
    finish_with_card (self, meiro_play_view_show_result (self->view));
}

static void
on_won (MeiroArcadeGame *self)
{
  const MeiroPack *pack = meiro_pack_page_get_pack (self->page);

  if (pack->ends)
    finish_with_card (self, meiro_play_view_show_ending (self->view, pack));
  else if (self->match->session->rules->two_players == NULL)
    finish_with_card (self, meiro_play_view_show_result (self->view));
  else
    leave (self);
}

GPtrArray *
meiro_arcade_game_finish (MeiroArcadeGame *self)
{
  /* The page reads the name as it comes back. */
  if (self->name_entry != NULL)
    meiro_name_entry_save (MEIRO_NAME_ENTRY (self->name_entry));
  if (self->is_finished)
    return NULL;
  self->is_finished = TRUE;
  meiro_pack_page_expect_score (self->page, meiro_session_status (self->match->session).score,
                                explain_no_score (self));
  return explain_no_score (self) == NULL ? meiro_match_record (self->match) : NULL;
}

void
meiro_arcade_game_show_score (MeiroArcadeGame *self, const MeiroKeptScore *kept)
{
  GtkWidget *card = g_steal_pointer (&self->card);

  if (card == NULL || kept->path == NULL)
    return;

  g_autofree char *place = g_strdup_printf (_ ("Number %d in the high scores"), kept->place + 1);
  GtkWidget *entry = meiro_name_entry_new (kept->path, self->services->preferences);

  g_signal_connect_swapped (entry, "activate", G_CALLBACK (leave), self);
  meiro_result_card_insert (card, entry);
  meiro_result_card_insert (
      card, meiro_styled_label_new (kept->place == 0 ? _ ("A new high score!") : place, "verdict"));
  gtk_widget_grab_focus (entry);
  g_set_weak_pointer (&self->name_entry, entry);
}

MeiroPlayView *
meiro_arcade_game_get_view (MeiroArcadeGame *self)
{
  return self->view;
}

static gboolean
meiro_arcade_game_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MEIRO_ARCADE_GAME (widget)->view));
}

static void
meiro_arcade_game_dispose (GObject *object)
{
  MeiroArcadeGame *self = MEIRO_ARCADE_GAME (object);

  if (self->view != NULL)
    g_signal_handlers_disconnect_by_data (self->view, self);
  self->view = NULL;
  meiro_rewinder_set_held (&self->rewinder, FALSE);
  g_clear_pointer (&self->race, meiro_race_free);
  g_clear_weak_pointer (&self->name_entry);
  g_clear_object (&self->page);
  G_OBJECT_CLASS (meiro_arcade_game_parent_class)->dispose (object);
}

static void
meiro_arcade_game_finalize (GObject *object)
{
  g_free (MEIRO_ARCADE_GAME (object)->over_hint);
  G_OBJECT_CLASS (meiro_arcade_game_parent_class)->finalize (object);
}

static void
meiro_arcade_game_class_init (MeiroArcadeGameClass *class)
{
  G_OBJECT_CLASS (class)->dispose = meiro_arcade_game_dispose;
  G_OBJECT_CLASS (class)->finalize = meiro_arcade_game_finalize;
  GTK_WIDGET_CLASS (class)->grab_focus = meiro_arcade_game_grab_focus;
  finished_signal = g_signal_new ("finished", MEIRO_TYPE_ARCADE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
  left_signal =
      g_signal_new ("left", MEIRO_TYPE_ARCADE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
meiro_arcade_game_init (MeiroArcadeGame *self)
{
}

static void
set_mode (MeiroArcadeGame *self, MeiroPlayMode mode)
{
  MeiroScreen *screen = meiro_play_view_get_screen (self->view);
  MeiroScoreList *scores = meiro_pack_page_get_scores (self->page);

  if (mode == MEIRO_PLAY_RACE_BEST || mode == MEIRO_PLAY_RACE_SOLVER)
    self->race = meiro_race_new (
        screen, mode == MEIRO_PLAY_RACE_BEST ? meiro_score_list_get_best_path (scores) : NULL);
  if (mode != MEIRO_PLAY_PRACTICE)
    {
      meiro_screen_edit_captions (screen)->best_score = meiro_score_list_get_best (scores);
      return;
    }
  meiro_guide_panel_set_note (self->guide, explain_no_score (self));

  g_autofree char *key = meiro_gamepads_name_control (self->services->gamepads, self->services->preferences,
                                                      MEIRO_CONTROL_REWIND);

  /* Translators: %s is a key or a button. */
  self->over_hint = g_strdup_printf (_ ("%s to rewind · F5 to play again"), key);
  meiro_screen_edit_captions (screen)->over_hint = self->over_hint;
  if (self->match->session->rules->turns == NULL)
    meiro_screen_set_speed (screen,
                            g_settings_get_int (self->services->preferences, "practice-speed") / 100.0);
}

MeiroArcadeGame *
meiro_arcade_game_new (MeiroMatch *match, MeiroPlayMode mode, MeiroPackPage *page,
                       const MeiroServices *services)
{
  MeiroArcadeGame *self = g_object_new (MEIRO_TYPE_ARCADE_GAME, NULL);

  self->services = services;
  self->page = g_object_ref (page);
  self->match = match;
  self->is_practice = mode == MEIRO_PLAY_PRACTICE;
  self->saved_score = match->session->options.score;
  self->view = meiro_play_view_new (match, services);
  self->guide = meiro_guide_panel_new (match->session->game, services, self->is_practice);
  self->rewinder = (MeiroRewinder){ self->view, GTK_WIDGET (self), on_rewound, self };
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->view));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->guide));
  g_signal_connect_swapped (self->view, "stepped", G_CALLBACK (follow), self);
  g_signal_connect_swapped (self->view, "control", G_CALLBACK (on_control), self);
  g_signal_connect_swapped (self->view, "over", G_CALLBACK (on_over), self);
  g_signal_connect_swapped (self->view, "won", G_CALLBACK (on_won), self);
  g_signal_connect_swapped (self->view, "left", G_CALLBACK (leave), self);
  set_mode (self, mode);
  follow (self);
  return self;
}
