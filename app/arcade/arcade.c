#include "app/arcade/arcade.h"

#include "app/arcade/arcade-game.h"
#include "app/arcade/gallery.h"
#include "app/files/file-filters.h"
#include "app/files/recent.h"
#include "app/play/loading.h"
#include "app/play/play-view.h"
#include "app/play/replay-view.h"
#include "core/base/job.h"
#include "core/formats/io/file.h"
#include "core/formats/native/replay-text.h"
#include "core/level/game-module.h"
#include "core/level/settings.h"
#include "editor/toolkit/compat.h"
#include "editor/toolkit/toast.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

struct _MeiroArcade
{
  AdwBin parent_instance;
  const MeiroServices *services;

  GSimpleActionGroup *actions;
  GtkStack *stack;
  GtkWidget *gallery;
  MeiroPackPage *pack_page; /* This and the view may each be NULL. */
  GtkWidget *view;
  GCancellable *load_job;
  MeiroPlayMode mode; /* Of the latest game, */
  guint first_place;  /* and where in its pack it began. */
  gboolean is_listening;
};

G_DEFINE_FINAL_TYPE (MeiroArcade, meiro_arcade, ADW_TYPE_BIN)

static guint changed_signal;
static guint edit_signal;
static guint tried_signal;

static void
set_load_job (MeiroArcade *self, GCancellable *load_job)
{
  meiro_job_cancel (&self->load_job);
  self->load_job = load_job;
}

static void
on_score_kept (gpointer owner, const MeiroKeptScore *kept)
{
  MeiroArcade *self = owner;

  meiro_gallery_refresh (MEIRO_GALLERY (self->gallery));
  if (self->pack_page != NULL)
    meiro_score_list_show_kept (meiro_pack_page_get_scores (self->pack_page), kept,
                                self->services->preferences);
  if (MEIRO_IS_ARCADE_GAME (self->view))
    meiro_arcade_game_show_score (MEIRO_ARCADE_GAME (self->view), kept);
  if (kept->error == NULL)
    return;

  g_autofree char *message = g_strconcat (_ ("The score could not be kept.\n"), kept->error->message, NULL);

  meiro_widget_toast (self, message);
}

static void
keep_score (MeiroArcade *self)
{
  g_autoptr (GPtrArray) replay =
      MEIRO_IS_ARCADE_GAME (self->view) ? meiro_arcade_game_finish (MEIRO_ARCADE_GAME (self->view)) : NULL;

  if (replay != NULL)
    meiro_keep_score (GTK_WIDGET (self), meiro_pack_page_get_pack (self->pack_page), replay,
                      self->services->preferences, on_score_kept);
}

/* A game that was loading is then of other rules, and its score would go in the wrong table. */
static void
on_page_changed (MeiroArcade *self)
{
  set_load_job (self, NULL);
  meiro_actions_set_enabled (self->actions, "play",
                             self->pack_page != NULL && meiro_pack_page_can_play (self->pack_page));
  g_signal_emit (self, changed_signal, 0);
}

/* Replaces the pack page and the view. Either may be NULL, or the current one. */
static void
set_pages (MeiroArcade *self, MeiroPackPage *pack_page, GtkWidget *view)
{
  GtkWidget *old[] = { self->view, GTK_WIDGET (self->pack_page) };
  GtkWidget *new[] = { view, GTK_WIDGET (pack_page) };

  keep_score (self);
  self->pack_page = pack_page;
  self->view = view;
  for (gsize i = 0; i < G_N_ELEMENTS (new); i++)
    if (new[i] != old[i] && new[i] != NULL)
      gtk_stack_add_child (self->stack, new[i]);
  gtk_stack_set_visible_child (self->stack, view != NULL        ? view
                                            : pack_page != NULL ? GTK_WIDGET (pack_page)
                                                                : self->gallery);
  on_page_changed (self);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  for (gsize i = 0; i < G_N_ELEMENTS (old); i++)
    if (new[i] != old[i] && old[i] != NULL)
      gtk_stack_remove (self->stack, old[i]);
}

static void
go_back (MeiroArcade *self)
{
  gboolean was_trying = MEIRO_IS_PLAY_VIEW (self->view);

  set_pages (self, self->view != NULL ? self->pack_page : NULL, NULL);
  if (was_trying)
    g_signal_emit (self, tried_signal, 0);
}

static void
show_view (MeiroArcade *self, gpointer view)
{
  g_signal_connect_swapped (view, "left", G_CALLBACK (go_back), self);
  set_pages (self, self->pack_page, view);
}

static MeiroPack *
copy_pack_as_played (MeiroArcade *self)
{
  MeiroPack *pack = meiro_pack_copy (meiro_pack_page_get_pack (self->pack_page));

  meiro_win_tally_alternate (meiro_pack_page_get_tally (self->pack_page), pack,
                             self->first_place % pack->levels->len);
  return pack;
}

static void
on_session_ready (gpointer owner, MeiroSession *session)
{
  MeiroArcade *self = owner;
  g_autoptr (MeiroPack) pack = copy_pack_as_played (self);

  /* The new game shows the best score, which the last one may have set. */
  keep_score (self);

  MeiroArcadeGame *game = meiro_arcade_game_new (meiro_match_new_in_pack (session, pack, self->first_place),
                                                 self->mode, self->pack_page, self->services);

  g_signal_connect_swapped (game, "finished", G_CALLBACK (keep_score), self);
  show_view (self, game);
}

static void
play (MeiroArcade *self, MeiroPlayMode mode, gboolean continues, guint place)
{
  if (self->pack_page == NULL || !meiro_pack_page_can_play (self->pack_page)
      || !meiro_pack_page_has_reached (self->pack_page, place))
    return;

  MeiroStartOptions start = meiro_pack_page_get_start (self->pack_page, continues, &place);

  self->mode = mode;
  self->first_place = place;

  g_autoptr (MeiroPack) pack = copy_pack_as_played (self);

  set_load_job (self, meiro_load_session (GTK_WIDGET (self), pack->levels->pdata[place % pack->levels->len],
                                          &start, on_session_ready));
}

/* During a game it starts that again. In a game of two players, that is the board in hand. */
static void
on_play (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MeiroArcade *self = data;

  if (!MEIRO_IS_ARCADE_GAME (self->view))
    {
      play (self, MEIRO_PLAY_PLAIN, FALSE, 0);
      return;
    }

  const MeiroMatch *match =
      meiro_play_view_get_match (meiro_arcade_game_get_view (MEIRO_ARCADE_GAME (self->view)));

  play (self, self->mode, FALSE,
        match->session->rules->two_players != NULL ? match->index : self->first_place);
}

static void
on_practice (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MeiroArcade *self = data;

  if (self->pack_page != NULL)
    play (self, MEIRO_PLAY_PRACTICE, FALSE, meiro_pack_page_get_practice_place (self->pack_page));
}

static void
on_race_best (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  play (self, MEIRO_PLAY_RACE_BEST, FALSE, 0);
}

static void
on_race_solver (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  play (self, MEIRO_PLAY_RACE_SOLVER, FALSE, 0);
}

static void
on_continue (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  play (self, MEIRO_PLAY_PLAIN, TRUE, 0);
}

static void
on_play_level (GSimpleAction *action, GVariant *index, gpointer self)
{
  play (self, MEIRO_PLAY_PLAIN, FALSE, g_variant_get_uint32 (index));
}

static void
on_playback_ready (gpointer self, MeiroPlayback *playback)
{
  show_view (self, meiro_replay_view_new (playback, MEIRO_ARCADE (self)->services));
}

static void
on_watch (GSimpleAction *action, GVariant *path, gpointer self)
{
  set_load_job (self, meiro_load_playback (self, g_variant_get_bytestring (path), NULL, on_playback_ready));
}

static void
show_page_of (MeiroArcade *self, const MeiroPack *pack, gboolean recalls)
{
  MeiroPackPage *page = meiro_pack_page_new (pack, recalls, self->services);

  g_signal_connect_swapped (page, "changed", G_CALLBACK (on_page_changed), self);
  set_pages (self, page, NULL);
}

static void
show_pack_page (MeiroArcade *self, const MeiroPack *pack)
{
  show_page_of (self, pack, TRUE);
}

static void
on_pack_ready (gpointer self, MeiroPack *taken)
{
  g_autoptr (MeiroPack) pack = taken;

  show_pack_page (self, pack);
}

static void
on_fresh (GSimpleAction *action, GVariant *name, gpointer self)
{
  const MeiroGameModule *game = meiro_game_named (g_variant_get_string (name, NULL));

  if (meiro_generates_series (game))
    set_load_job (self, meiro_load_fresh_pack (self, game, on_pack_ready));
}

static void
on_path_chosen (char **paths, gpointer data)
{
  g_autoptr (MeiroArcade) self = data;

  if (paths != NULL && gtk_widget_get_root (data) != NULL)
    meiro_arcade_open (self, paths[0]);
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GListModel) filters = meiro_filters_for_levels (FALSE);
  g_autofree char *folder = meiro_recent_get_folder (MEIRO_ARCADE (self)->services->preferences);

  meiro_compat_choose_to_open (self, _ ("Open a Level, Pack or Replay"), filters, folder, on_path_chosen,
                               g_object_ref (self));
}

static void
on_open_folder (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  meiro_compat_choose_folder (self, _ ("Open a Folder of Levels"), on_path_chosen, g_object_ref (self));
}

static void
on_edit (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MeiroArcade *self = data;

  if (self->pack_page != NULL)
    g_signal_emit (self, edit_signal, 0, meiro_pack_page_get_pack (self->pack_page));
}

static void
on_back (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  go_back (self);
}

static const GActionEntry action_entries[] = {
  { "play", on_play },
  { "continue", on_continue },
  { "play-level", on_play_level, "u" },
  { "practice", on_practice },
  { "race-best", on_race_best },
  { "race-solver", on_race_solver },
  { "watch", on_watch, "ay" },
  { "edit", on_edit },
  { "back", on_back },
  { "open", on_open },
  { "open-folder", on_open_folder },
  { "fresh", on_fresh, "s" },
};

/* A view handles the gamepads itself. With no view, they move the focus and press buttons. */
static void
on_control (MeiroArcade *self, MeiroControl control, guint code, gboolean pressed)
{
  static const GtkDirectionType directions[] = { GTK_DIR_UP, GTK_DIR_LEFT, GTK_DIR_DOWN, GTK_DIR_RIGHT };

  if (!pressed || self->view != NULL || !meiro_widget_takes_gamepad (self))
    return;

  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  GtkWidget *popover = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) : NULL;
  GtkWidget *spin = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_SPIN_BUTTON) : NULL;

  gtk_window_set_focus_visible (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), TRUE);
  if (control == MEIRO_CONTROL_LEAVE && popover != NULL)
    gtk_popover_popdown (GTK_POPOVER (popover));
  else if (spin != NULL && (control == MEIRO_CONTROL_LEFT || control == MEIRO_CONTROL_RIGHT))
    gtk_spin_button_spin (GTK_SPIN_BUTTON (spin),
                          control == MEIRO_CONTROL_LEFT ? GTK_SPIN_STEP_BACKWARD : GTK_SPIN_STEP_FORWARD, 0);
  else if (control <= MEIRO_CONTROL_RIGHT)
    gtk_widget_child_focus (popover ?: GTK_WIDGET (self), directions[control]);
  else if (control == MEIRO_CONTROL_LEAVE)
    go_back (self);
  else if (control <= MEIRO_CONTROL_PAUSE && focus != NULL)
    gtk_widget_activate (focus);
}

static gboolean
on_key_pressed (MeiroArcade *self)
{
  meiro_gamepads_set_in_use (self->services->gamepads, FALSE);
  return GDK_EVENT_PROPAGATE;
}

static gboolean
meiro_arcade_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (gtk_stack_get_visible_child (MEIRO_ARCADE (widget)->stack));
}

/* Listens for gamepads only now, since finding them is slow. This handler is connected before any view's, so
 * a press that closes a view is not handled twice. */
static void
meiro_arcade_map (GtkWidget *widget)
{
  MeiroArcade *self = MEIRO_ARCADE (widget);

  if (!self->is_listening)
    meiro_gamepads_listen (self->services->gamepads, G_CALLBACK (on_control), self);
  self->is_listening = TRUE;
  GTK_WIDGET_CLASS (meiro_arcade_parent_class)->map (widget);
}

static void
meiro_arcade_dispose (GObject *object)
{
  set_load_job (MEIRO_ARCADE (object), NULL);
  g_clear_object (&MEIRO_ARCADE (object)->actions);
  G_OBJECT_CLASS (meiro_arcade_parent_class)->dispose (object);
}

static void
meiro_arcade_class_init (MeiroArcadeClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = meiro_arcade_dispose;
  widget_class->grab_focus = meiro_arcade_grab_focus;
  widget_class->map = meiro_arcade_map;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "arcade.back", NULL);
  changed_signal =
      g_signal_new ("changed", MEIRO_TYPE_ARCADE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  tried_signal =
      g_signal_new ("tried", MEIRO_TYPE_ARCADE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  edit_signal = g_signal_new ("edit", MEIRO_TYPE_ARCADE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                              1, G_TYPE_POINTER);
}

static void
meiro_arcade_init (MeiroArcade *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  self->actions = g_simple_action_group_new ();
  self->stack = g_object_new (GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), action_entries,
                                   G_N_ELEMENTS (action_entries), self);
  meiro_actions_set_enabled (self->actions, "play", FALSE);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->stack));
}

void
meiro_arcade_set_services (MeiroArcade *self, const MeiroServices *services)
{
  g_autoptr (GAction) show_guide = g_settings_create_action (services->preferences, "show-guide");

  g_action_map_add_action (G_ACTION_MAP (self->actions), show_guide);
  self->services = services;
  self->gallery = meiro_gallery_new (services->preferences);
  g_signal_connect_swapped (self->gallery, "chosen", G_CALLBACK (show_pack_page), self);
  gtk_stack_add_child (self->stack, self->gallery);
}

GActionGroup *
meiro_arcade_get_actions (MeiroArcade *self)
{
  return G_ACTION_GROUP (self->actions);
}

GtkWidget *
meiro_arcade_get_view (MeiroArcade *self)
{
  return MEIRO_IS_ARCADE_GAME (self->view)
             ? GTK_WIDGET (meiro_arcade_game_get_view (MEIRO_ARCADE_GAME (self->view)))
             : self->view;
}

const MeiroLevel *
meiro_arcade_get_level (MeiroArcade *self)
{
  GtkWidget *view = meiro_arcade_get_view (self);

  if (MEIRO_IS_PLAY_VIEW (view))
    return meiro_play_view_get_match (MEIRO_PLAY_VIEW (view))->session->level;
  return self->pack_page != NULL ? meiro_pack_page_get_pack (self->pack_page)->levels->pdata[0] : NULL;
}

gboolean
meiro_arcade_is_practising (MeiroArcade *self)
{
  return MEIRO_IS_ARCADE_GAME (self->view) && self->mode == MEIRO_PLAY_PRACTICE;
}

const char *
meiro_arcade_get_title (MeiroArcade *self)
{
  if (self->pack_page != NULL)
    return meiro_pack_page_get_pack (self->pack_page)->title;
  if (self->view == NULL)
    return NULL;
  return MEIRO_IS_PLAY_VIEW (self->view) ? _ ("Remix") : _ ("Replay");
}

void
meiro_arcade_show_gallery (MeiroArcade *self)
{
  set_pages (self, NULL, NULL);
}

void
meiro_arcade_play (MeiroArcade *self, const MeiroPack *pack)
{
  /* Its rules may come from the command line, which no earlier choice overrides. */
  show_page_of (self, pack, FALSE);
  /* A game from the first level would soon replace the place that was kept, so the page offers both. */
  if (!pack->ends || !meiro_pack_page_can_continue (self->pack_page))
    on_play (NULL, NULL, self);
}

static void
on_trial_ready (gpointer self, MeiroSession *session)
{
  MeiroPlayView *view = meiro_play_view_new (meiro_match_new (session), MEIRO_ARCADE (self)->services);

  g_signal_connect_swapped (view, "over", G_CALLBACK (go_back), self);
  g_signal_connect_swapped (view, "won", G_CALLBACK (go_back), self);
  show_view (self, view);
}

void
meiro_arcade_try (MeiroArcade *self, const MeiroLevel *level, int difficulty)
{
  meiro_arcade_show_gallery (self);
  set_load_job (self,
                meiro_load_session (GTK_WIDGET (self), level,
                                    &(MeiroStartOptions){ .difficulty = difficulty, .seed = g_random_int () },
                                    on_trial_ready));
}

void
meiro_arcade_watch (MeiroArcade *self, const char *path, GBytes *bytes)
{
  meiro_arcade_show_gallery (self);
  set_load_job (self, meiro_load_playback (GTK_WIDGET (self), path, bytes, on_playback_ready));
}

void
meiro_arcade_open (MeiroArcade *self, const char *path)
{
  meiro_recent_add (self->services->preferences, path);
  if (meiro_file_has_extension (path, MEIRO_REPLAY_EXTENSION))
    meiro_arcade_watch (self, path, NULL);
  else
    set_load_job (self, meiro_load_pack (GTK_WIDGET (self), path, on_pack_ready));
}
