#include "app/play/rewinder.h"

#define SPEED 2
#define REPEAT_DELAY_TICKS 24

static void
go_back (MeiroRewinder *rewinder, int n_ticks)
{
  MeiroMatch *match = meiro_play_view_get_match (rewinder->view);
  int now = meiro_session_status (match->session).tick;

  if (now == meiro_timeline_get_first (match->timeline))
    return;
  if (match->session->rules->turns != NULL)
    meiro_match_undo (match);
  else
    meiro_match_seek (match, now - n_ticks);
  gtk_widget_queue_draw (GTK_WIDGET (meiro_play_view_get_screen (rewinder->view)));
  rewinder->on_rewound (rewinder->owner);
}

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  MeiroRewinder *rewinder = data;
  const MeiroTurns *turns = meiro_play_view_get_match (rewinder->view)->session->rules->turns;
  int n_ticks = meiro_pacer_advance (&rewinder->pacer, gdk_frame_clock_get_frame_time (clock),
                                     turns != NULL ? 1 : SPEED);

  rewinder->delay -= n_ticks;
  if (turns == NULL || rewinder->delay <= 0)
    {
      rewinder->delay = turns != NULL ? turns->shown_ticks : 0;
      go_back (rewinder, n_ticks);
    }
  return G_SOURCE_CONTINUE;
}

void
meiro_rewinder_set_held (MeiroRewinder *rewinder, gboolean is_held)
{
  if (is_held == (rewinder->callback != 0))
    return;

  MeiroScreen *screen = meiro_play_view_get_screen (rewinder->view);

  if (is_held)
    {
      rewinder->pacer = (MeiroPacer){ 0 };
      rewinder->delay = REPEAT_DELAY_TICKS;
      rewinder->callback = gtk_widget_add_tick_callback (rewinder->clock, on_frame, rewinder, NULL);
      if (meiro_play_view_get_match (rewinder->view)->session->rules->turns != NULL)
        go_back (rewinder, 1);
    }
  else
    {
      gtk_widget_remove_tick_callback (rewinder->clock, rewinder->callback);
      rewinder->callback = 0;
    }
  meiro_screen_edit_captions (screen)->footer = is_held ? "◀◀" : NULL;
  meiro_screen_set_running (screen, !is_held && !meiro_play_view_is_paused (rewinder->view));
}
