#include "app/play/two-player-bar.h"

#include "core/base/job.h"
#include "core/lab/solver.h"

#include <glib/gi18n.h>

struct _MeiroTwoPlayerBar
{
  GtkBox parent_instance;

  GtkWidget *tally;
  GtkToggleButton *hints_button;
  GBytes *position; /* The game state that the hints are for. */
  guint serial;
  GCancellable *hint_job;
  guint8 *hints;
};

G_DEFINE_FINAL_TYPE (MeiroTwoPlayerBar, meiro_two_player_bar, GTK_TYPE_BOX)

static guint ended_signal;

static void
clear_hints (MeiroTwoPlayerBar *self)
{
  meiro_job_cancel (&self->hint_job);
  g_clear_pointer (&self->position, g_bytes_unref);
  g_clear_pointer (&self->hints, g_free);
}

typedef struct
{
  MeiroTwoPlayerBar *bar;
  MeiroSession *session;
  guint8 *hints;
} Job;

static void
find_hints (gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  job->session->game->solver->find_hints (job->session->setup, job->session->state, job->hints, cancellable);
}

static void
on_found (gpointer job)
{
  ((Job *) job)->bar->hints = g_steal_pointer (&((Job *) job)->hints);
}

static void
job_clear (gpointer job)
{
  meiro_session_free (((Job *) job)->session);
  g_free (((Job *) job)->hints);
}

static const MeiroJobType hints_job = { sizeof (Job), find_hints, on_found, job_clear };

static void
ask_for_hints (MeiroTwoPlayerBar *self, const MeiroSession *session)
{
  MeiroSession *copy = meiro_session_new (session->game, session->level, &session->options, NULL);

  memcpy (copy->state, session->state, session->state_size);
  self->position = g_bytes_new (session->state, session->state_size);
  meiro_job_start (&hints_job, &(Job){ self, copy, g_malloc (meiro_level_area (copy->level)) },
                   &self->hint_job);
}

const guint8 *
meiro_two_player_bar_follow (MeiroTwoPlayerBar *self, const MeiroMatch *match)
{
  const MeiroSession *session = match->session;
  gboolean is_wanted = gtk_toggle_button_get_active (self->hints_button)
                       && match->stage == MEIRO_STAGE_PLAYING && !meiro_match_is_opponents_turn (match);
  g_autoptr (GBytes) position = g_bytes_new_static (session->state, session->state_size);

  if (self->position != NULL
      && (!is_wanted || self->serial != match->serial || !g_bytes_equal (position, self->position)))
    clear_hints (self);
  self->serial = match->serial;
  if (is_wanted && self->position == NULL)
    ask_for_hints (self, session);
  return self->hints;
}

/* Restarts the play-test or the arcade game, whichever this bar is in. */
static void
on_start (GtkWidget *self)
{
  gtk_widget_activate_action (
      self, gtk_widget_get_ancestor (self, ADW_TYPE_TAB_VIEW) != NULL ? "page.play" : "arcade.play", NULL);
}

static void
on_end (MeiroTwoPlayerBar *self)
{
  g_signal_emit (self, ended_signal, 0);
}

static void
meiro_two_player_bar_dispose (GObject *object)
{
  clear_hints (MEIRO_TWO_PLAYER_BAR (object));
  G_OBJECT_CLASS (meiro_two_player_bar_parent_class)->dispose (object);
}

static void
meiro_two_player_bar_class_init (MeiroTwoPlayerBarClass *class)
{
  G_OBJECT_CLASS (class)->dispose = meiro_two_player_bar_dispose;
  ended_signal = g_signal_new ("ended", MEIRO_TYPE_TWO_PLAYER_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static gpointer
add_button (MeiroTwoPlayerBar *self, GType type, const char *label, const char *tooltip)
{
  GtkWidget *button =
      g_object_new (type, "label", label, "tooltip-text", tooltip, "focus-on-click", FALSE, NULL);

  gtk_box_append (GTK_BOX (self), button);
  return button;
}

static void
meiro_two_player_bar_init (MeiroTwoPlayerBar *self)
{
  self->tally = g_object_new (GTK_TYPE_LABEL, "visible", FALSE, "margin-end", 8, NULL);
  gtk_box_append (GTK_BOX (self), self->tally);
  g_signal_connect_swapped (add_button (self, GTK_TYPE_BUTTON, _ ("New Game"), _ ("Start a new game (F5)")),
                            "clicked", G_CALLBACK (on_start), self);
  g_signal_connect_swapped (
      add_button (self, GTK_TYPE_BUTTON, _ ("Leave"), _ ("End the game and go back (Esc)")), "clicked",
      G_CALLBACK (on_end), self);
  self->hints_button = add_button (self, GTK_TYPE_TOGGLE_BUTTON, _ ("Hints"),
                                   _ ("Show what each move leads to, where that can be solved"));
  gtk_widget_add_css_class (GTK_WIDGET (self), "two-player-bar");
}

MeiroTwoPlayerBar *
meiro_two_player_bar_new (GSettings *preferences)
{
  MeiroTwoPlayerBar *self = g_object_new (MEIRO_TYPE_TWO_PLAYER_BAR, "spacing", 8, "halign", GTK_ALIGN_CENTER,
                                          "valign", GTK_ALIGN_END, NULL);

  g_settings_bind (preferences, "show-hints", self->hints_button, "active", G_SETTINGS_BIND_DEFAULT);
  return self;
}

void
meiro_two_player_bar_show_tally (MeiroTwoPlayerBar *self, const char *tally)
{
  g_object_set (self->tally, "label", tally, "visible", TRUE, NULL);
}
