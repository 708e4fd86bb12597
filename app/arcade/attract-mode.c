#include "app/arcade/attract-mode.h"

#include "app/play/loading.h"
#include "core/base/job.h"
#include "core/engine/bot.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

/* A minute. */
#define LONGEST_GAME_TICKS 3636

struct _MeiroAttractMode
{
  AdwBin parent_instance;
  MeiroSpeaker *speaker;

  MeiroScreen *screen;
  GPtrArray *levels;
  guint n_rounds;
  GCancellable *preparing;
  MeiroMatch *match;
  MeiroBot *bot;
};

G_DEFINE_FINAL_TYPE (MeiroAttractMode, meiro_attract_mode, ADW_TYPE_BIN)

static const MeiroCutscene *
introduction_of (MeiroAttractMode *self)
{
  return meiro_painter_for (((MeiroLevel *) self->levels->pdata[0])->type)->introduction;
}

static void
end_round (MeiroAttractMode *self)
{
  meiro_job_cancel (&self->preparing);
  g_clear_pointer (&self->bot, meiro_bot_free);
  g_clear_pointer (&self->match, meiro_match_free);
}

static void
on_prepared (gpointer owner, MeiroSession *session)
{
  MeiroAttractMode *self = owner;

  self->match = meiro_match_new (session);
  self->bot = meiro_bot_new (session->game, session->setup, MEIRO_GRADE_EXPERT, session->options.seed);
  meiro_screen_set_match (self->screen, self->match);
}

/* In a game of two players the introduction shows the usual board, which would belie any other. */
static void
begin_round (MeiroAttractMode *self)
{
  const MeiroLevel *level = self->levels->pdata[self->n_rounds++ % self->levels->len];
  const MeiroTwoPlayers *two_players = meiro_game_of (level)->rules->two_players;
  gboolean is_usual =
      meiro_point_equal ((MeiroPoint){ level->width, level->height }, level->type->usual_size);

  meiro_screen_set_match (self->screen, NULL);
  meiro_screen_set_cutscene (self->screen, two_players == NULL || is_usual ? introduction_of (self) : NULL);
  end_round (self);
  self->preparing = meiro_load_session (GTK_WIDGET (self), level,
                                        &(MeiroStartOptions){ 1, g_random_int (), .lives = 1 }, on_prepared);
}

static gboolean
has_ended (const MeiroMatch *match)
{
  if (match->stage == MEIRO_STAGE_PLAYING)
    return match->stage_ticks > LONGEST_GAME_TICKS;
  return match->stage != MEIRO_STAGE_READY && match->stage_ticks + 1 >= MEIRO_CLEARED_TICKS;
}

/* The introduction's tune keeps playing, and the bot's game is silent. */
static void
on_tick (MeiroAttractMode *self)
{
  MeiroEvents events;

  meiro_sound_player_play_tune (meiro_speaker_get_sound_player (self->speaker), introduction_of (self)->tune);
  if (self->match == NULL)
    return;
  if (has_ended (self->match))
    begin_round (self);
  else
    meiro_match_step (self->match,
                      meiro_match_awaits_bot (self->match)
                          ? meiro_bot_decide (self->bot, self->match->session->state)
                          : MEIRO_NO_INPUT,
                      &events);
}

/* Stops while the window is inactive, to save power and stay quiet. */
static void
follow_window (MeiroAttractMode *self)
{
  meiro_screen_set_running (self->screen, self->levels != NULL && meiro_widget_is_in_use (self));
}

static void
meiro_attract_mode_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (meiro_attract_mode_parent_class)->map (widget);
  g_signal_connect_swapped (gtk_widget_get_root (widget), "notify::is-active", G_CALLBACK (follow_window),
                            widget);
  follow_window (MEIRO_ATTRACT_MODE (widget));
}

static void
meiro_attract_mode_unmap (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_data (gtk_widget_get_root (widget), widget);
  GTK_WIDGET_CLASS (meiro_attract_mode_parent_class)->unmap (widget);
}

static void
meiro_attract_mode_dispose (GObject *object)
{
  end_round (MEIRO_ATTRACT_MODE (object));
  g_clear_pointer (&MEIRO_ATTRACT_MODE (object)->levels, g_ptr_array_unref);
  G_OBJECT_CLASS (meiro_attract_mode_parent_class)->dispose (object);
}

static void
meiro_attract_mode_class_init (MeiroAttractModeClass *class)
{
  G_OBJECT_CLASS (class)->dispose = meiro_attract_mode_dispose;
  GTK_WIDGET_CLASS (class)->map = meiro_attract_mode_map;
  GTK_WIDGET_CLASS (class)->unmap = meiro_attract_mode_unmap;
}

static void
meiro_attract_mode_init (MeiroAttractMode *self)
{
}

void
meiro_attract_mode_set_services (MeiroAttractMode *self, const MeiroServices *services)
{
  self->speaker = services->speaker;
  self->screen = meiro_screen_new (services->preferences, services->speaker);
  meiro_screen_let_blank (self->screen);
  meiro_widget_set_label (self->screen, _ ("Demonstration"));
  meiro_screen_edit_captions (self->screen)->footer = _ ("Press Enter to play");
  g_signal_connect_swapped (self->screen, "tick", G_CALLBACK (on_tick), self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->screen));
}

void
meiro_attract_mode_set_levels (MeiroAttractMode *self, GPtrArray *levels)
{
  g_ptr_array_ref (levels);
  g_clear_pointer (&self->levels, g_ptr_array_unref);
  self->levels = levels;
  self->n_rounds = 0;
  begin_round (self);
  follow_window (self);
}

const MeiroMatch *
meiro_attract_mode_get_match (MeiroAttractMode *self)
{
  return self->match;
}
