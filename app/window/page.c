#include "app/window/page.h"

#include "app/dialogs/share-dialog.h"
#include "app/files/recent.h"
#include "app/play/play-test.h"
#include "app/play/replay-view.h"
#include "app/window/clipboard.h"
#include "app/window/pack-editor.h"
#include "app/window/saving.h"
#include "core/base/string-utils.h"
#include "core/level/game-module.h"
#include "core/level/settings.h"
#include "editor/toolkit/toast.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

struct _MeiroPage
{
  AdwBin parent_instance;
  const MeiroServices *services;

  MeiroDraft *draft;
  MeiroEditor *editor;
  MeiroPackEditor *pack_editor;
  GSimpleActionGroup *actions;
  char *save_error;

  MeiroPlayTest *play_test; /* NULL when there is none. */
  MeiroStartOptions options;
  guint played_index;        /* Of its level. */
  MeiroInspector *inspector; /* Kept between play-tests, to keep its breakpoints. */
  const MeiroGameModule *inspected;
};

G_DEFINE_FINAL_TYPE (MeiroPage, meiro_page, ADW_TYPE_BIN)

static guint changed_signal;

static void
emit_changed (MeiroPage *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void stop_playing (MeiroPage *self);

static void
on_document_changed (MeiroPage *self)
{
  MeiroDocument *document = meiro_page_get_document (self);
  const MeiroLevelType *type = meiro_document_get_committed (document)->type;
  gboolean is_readable = !meiro_document_is_damaged (document);

  /* A reload or an undo can bring another level or another game, and the play-test cannot then continue. */
  if (self->play_test != NULL
      && (self->inspected->level_type != type || meiro_document_get_index (document) != self->played_index
          || !is_readable))
    {
      stop_playing (self);
      meiro_editor_show_trail (self->editor, NULL);
    }

  meiro_actions_set_enabled (self->actions, "play-from-pointer",
                             is_readable && type->player != MEIRO_NO_CELL);
  for (const char *const *name =
           (const char *const[]){ "play", "export", "export-level", "export-again", "copy-array", NULL };
       *name != NULL; name++)
    meiro_actions_set_enabled (self->actions, *name, is_readable);
  for (const char *const *name = (const char *const[]){ "add-level", "add-files", "share", NULL };
       *name != NULL; name++)
    meiro_actions_set_enabled (self->actions, *name, meiro_document_get_pack (document) != NULL);
  emit_changed (self);
}

static void
update_notice (MeiroPage *self)
{
  MeiroNotice *notice = meiro_editor_get_notice (self->editor);
  const MeiroDiskState *conflict = meiro_file_link_get_conflict (meiro_page_get_link (self));

  if (conflict != NULL && conflict->contents != NULL)
    {
      meiro_notice_show (notice, _ ("Another program changed this file, and you have unsaved work."));
      meiro_notice_add_button (notice, _ ("_Reload"), "page.take-theirs");
      meiro_notice_add_button (notice, _ ("_Keep Mine"), "page.keep-mine");
    }
  else if (conflict != NULL)
    {
      g_autofree char *cause = g_strndup (conflict->error->message, strcspn (conflict->error->message, "\n"));
      g_autofree char *text = g_strdup_printf (_ ("The file has changed, and cannot be read now. %s"), cause);

      meiro_notice_show (notice, text);
      meiro_notice_add_button (notice, _ ("_Keep Mine"), "page.keep-mine");
    }
  else if (self->save_error != NULL)
    {
      meiro_notice_show (notice, self->save_error);
      meiro_notice_add_button (notice, _ ("Save _As…"), "page.save-as");
      meiro_notice_add_button (notice, _ ("_Close"), "page.dismiss");
    }
  else
    meiro_notice_hide (notice);
  emit_changed (self);
}

static void
on_renamed (MeiroFileLink *link, const char *old_path, GSettings *preferences)
{
  meiro_recent_replace (preferences, old_path, meiro_file_link_get_path (link));
}

static void
stop_playing (MeiroPage *self)
{
  g_autoptr (MeiroPlayTest) play_test = g_steal_pointer (&self->play_test);

  if (play_test != NULL)
    {
      meiro_editor_show_trail (self->editor, meiro_play_test_copy_trail (play_test));
      g_object_run_dispose (G_OBJECT (play_test));
    }
  else if (meiro_page_is_playing (self))
    meiro_editor_set_embedded (self->editor, NULL);
  emit_changed (self);
}

static void on_won (MeiroPage *self);

/* Plays a copy of the level. The seed is the solver's, so that a learnt route gives the same result. `status`
 * has the lives and the score that carry on from the level before, and is otherwise all 0. */
static void
play (MeiroPage *self, const MeiroPoint *start, MeiroStatus status)
{
  g_autoptr (GError) error = NULL;

  if (!meiro_editor_confirm_playable (self->editor))
    return;

  const MeiroLevel *level = meiro_document_get_committed (meiro_page_get_document (self));
  guint index = meiro_document_get_index (meiro_page_get_document (self));
  MeiroStartOptions options = MEIRO_DEFAULT_START (level);

  options.difficulty = meiro_level_get_difficulty (level, (int) index + 1);
  options.lives = status.lives;
  options.score = status.score;
  options.has_start = start != NULL;
  options.start = start != NULL ? *start : options.start;

  MeiroSession *session = meiro_session_new (meiro_game_of (level), level, &options, &error);

  if (session == NULL)
    {
      meiro_widget_toast (self, error->message);
      self->options.has_start = FALSE;
      return;
    }

  double speed = self->play_test != NULL
                     ? meiro_transport_get_speed (meiro_play_test_get_transport (self->play_test))
                     : 1;

  stop_playing (self);
  if (self->inspected != session->game)
    g_clear_object (&self->inspector);
  self->inspected = session->game;
  if (self->inspector == NULL)
    self->inspector = g_object_ref_sink (meiro_inspector_new (session->game, self->services->preferences));
  self->options = options;
  self->played_index = index;
  self->play_test = meiro_play_test_new (session, self->editor, self->inspector, self->services);
  meiro_transport_set_speed (meiro_play_test_get_transport (self->play_test), speed);
  g_signal_connect_swapped (self->play_test, "left", G_CALLBACK (stop_playing), self);
  g_signal_connect_swapped (self->play_test, "won", G_CALLBACK (on_won), self);
  emit_changed (self);
}

static void
show_ending (MeiroPlayView *view, const MeiroPackFile *pack)
{
  g_autofree char *title = meiro_pack_file_get_text (pack, MEIRO_PACK_TITLE);
  g_autofree char *author = meiro_pack_file_get_text (pack, MEIRO_PACK_AUTHOR);
  g_autofree char *ending = meiro_pack_file_get_text (pack, MEIRO_PACK_ENDING);

  meiro_play_view_show_ending (view, &(MeiroPack){ title, .author = author, .ending = ending });
}

/* Goes on to the next level of a pack. If that cannot be played, it is left in hand with the reason. */
static void
on_won (MeiroPage *self)
{
  MeiroDocument *document = meiro_page_get_document (self);
  const MeiroPackFile *pack = meiro_document_get_pack (document);
  MeiroPlayView *view = meiro_play_test_get_view (self->play_test);
  MeiroStatus status = meiro_session_status (meiro_play_view_get_match (view)->session);

  if (pack == NULL)
    return;
  if (self->played_index + 1 >= pack->entries->len)
    {
      show_ending (view, pack);
      return;
    }
  meiro_document_choose (document, self->played_index + 1);
  if (!meiro_document_is_damaged (document))
    play (self, NULL, status);
}

/* During a play-test, restarts it from the same place. */
static void
on_play (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MeiroPage *self = data;

  play (self, self->play_test != NULL && self->options.has_start ? &self->options.start : NULL,
        (MeiroStatus){ 0 });
}

static void
on_play_from_pointer (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MeiroPage *self = data;
  MeiroPoint cursor = meiro_tool_state_get_cursor (meiro_editor_get_tool_state (self->editor));

  play (self, &cursor, (MeiroStatus){ 0 });
}

static void
on_watch (MeiroPage *self, const GPtrArray *replay, int first_tick)
{
  const MeiroGameModule *game = meiro_game_of (((MeiroSegment *) replay->pdata[0])->level);
  g_autoptr (GError) error = NULL;
  MeiroPlayback *playback = meiro_playback_new (game, replay, NULL, &error);

  if (playback == NULL)
    {
      meiro_widget_toast (self, error->message);
      return;
    }
  meiro_playback_seek (playback, first_tick);

  MeiroReplayView *view = meiro_replay_view_new (playback, self->services);

  g_signal_connect_swapped (view, "left", G_CALLBACK (stop_playing), self);
  meiro_editor_set_embedded (self->editor, &(MeiroEmbeddedView){ GTK_WIDGET (view) });
  meiro_editor_show_canvas (self->editor, NULL, _ ("Space pauses · Esc leaves"));
  emit_changed (self);
}

static void
on_stop (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  stop_playing (self);
}

static void
on_save (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  meiro_saving_save (self, NULL);
}

static void
on_save_as (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  meiro_saving_save_as (self, NULL);
}

static void
on_add_level (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  meiro_pack_editor_add_level (MEIRO_PAGE (self)->pack_editor);
}

static void
on_add_files (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  meiro_pack_editor_add_files (MEIRO_PAGE (self)->pack_editor);
}

static void
share (GtkWidget *self)
{
  meiro_saving_share (MEIRO_PAGE (self));
}

static void
on_share (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  stop_playing (self);
  meiro_confirm_sharing (self, meiro_pack_editor_get_lab (MEIRO_PAGE (self)->pack_editor), share);
}

static void
on_export (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  meiro_saving_export (self);
}

static void
on_export_level (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  meiro_saving_export_level (self);
}

static void
on_export_again (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  meiro_saving_export_again (self);
}

static void
on_copy_array (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  meiro_clipboard_copy_array (self);
}

static void
on_take_theirs (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  meiro_file_link_take_theirs (meiro_page_get_link (self));
}

static void
on_keep_mine (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  meiro_file_link_keep_mine (meiro_page_get_link (self));
}

static void
on_dismiss (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  meiro_page_set_save_error (self, NULL);
}

static const GActionEntry action_entries[] = {
  { "play", on_play },
  { "play-from-pointer", on_play_from_pointer },
  { "stop", on_stop },
  { "save", on_save },
  { "save-as", on_save_as },
  { "add-level", on_add_level },
  { "add-files", on_add_files },
  { "share", on_share },
  { "export", on_export },
  { "export-level", on_export_level },
  { "export-again", on_export_again },
  { "copy-array", on_copy_array },
  { "take-theirs", on_take_theirs },
  { "keep-mine", on_keep_mine },
  { "dismiss", on_dismiss },
};

static gboolean
meiro_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MEIRO_PAGE (widget)->pack_editor));
}

static void
meiro_page_dispose (GObject *object)
{
  g_clear_object (&MEIRO_PAGE (object)->play_test);
  g_clear_object (&MEIRO_PAGE (object)->inspector);
  G_OBJECT_CLASS (meiro_page_parent_class)->dispose (object);
}

static void
meiro_page_finalize (GObject *object)
{
  MeiroPage *self = MEIRO_PAGE (object);

  g_object_unref (self->draft);
  g_object_unref (self->actions);
  g_free (self->save_error);
  G_OBJECT_CLASS (meiro_page_parent_class)->finalize (object);
}

static void
meiro_page_class_init (MeiroPageClass *class)
{
  G_OBJECT_CLASS (class)->dispose = meiro_page_dispose;
  G_OBJECT_CLASS (class)->finalize = meiro_page_finalize;
  GTK_WIDGET_CLASS (class)->grab_focus = meiro_page_grab_focus;
  changed_signal =
      g_signal_new ("changed", MEIRO_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
meiro_page_init (MeiroPage *self)
{
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), action_entries,
                                   G_N_ELEMENTS (action_entries), self);
}

static void
remember_author (MeiroPage *self)
{
  g_autofree char *author = meiro_settings_get_text (
      meiro_document_get_committed (meiro_page_get_document (self)), &meiro_common_settings[MEIRO_AUTHOR]);

  g_settings_set_string (self->services->preferences, "author", author);
}

MeiroPage *
meiro_page_new (MeiroDraft *draft, const MeiroServices *services)
{
  MeiroPage *self = g_object_new (MEIRO_TYPE_PAGE, NULL);

  self->services = services;
  self->draft = g_object_ref (draft);
  self->editor = meiro_editor_new (meiro_page_get_document (self));
  self->pack_editor = meiro_pack_editor_new (self->editor, services->preferences);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->pack_editor));

  g_signal_connect_object (meiro_page_get_document (self), "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (meiro_page_get_link (self), "changed", G_CALLBACK (update_notice), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (meiro_page_get_link (self), "message", G_CALLBACK (meiro_widget_toast), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (meiro_page_get_link (self), "renamed", G_CALLBACK (on_renamed), services->preferences);
  g_signal_connect_swapped (self->editor, "author-edited", G_CALLBACK (remember_author), self);
  g_signal_connect_swapped (self->editor, "paste-whole", G_CALLBACK (meiro_clipboard_open), self);
  g_signal_connect_swapped (self->editor, "watch", G_CALLBACK (on_watch), self);
  g_signal_connect_object (draft, "failed", G_CALLBACK (meiro_widget_toast), self, G_CONNECT_SWAPPED);
  on_document_changed (self);
  return self;
}

MeiroEditor *
meiro_page_get_editor (MeiroPage *self)
{
  return self->editor;
}

GSettings *
meiro_page_get_preferences (MeiroPage *self)
{
  return self->services->preferences;
}

MeiroDraft *
meiro_page_get_draft (MeiroPage *self)
{
  return self->draft;
}

MeiroFileLink *
meiro_page_get_link (MeiroPage *self)
{
  return meiro_draft_get_link (self->draft);
}

MeiroDocument *
meiro_page_get_document (MeiroPage *self)
{
  return meiro_file_link_get_document (meiro_page_get_link (self));
}

GActionGroup *
meiro_page_get_actions (MeiroPage *self)
{
  return G_ACTION_GROUP (self->actions);
}

char *
meiro_page_get_name (MeiroPage *self)
{
  const char *path = meiro_file_link_get_path (meiro_page_get_link (self));

  if (path != NULL)
    return g_filename_display_basename (path);

  const MeiroContents *contents = meiro_document_get_contents (meiro_page_get_document (self));
  g_autofree char *title =
      contents->pack != NULL ? meiro_pack_file_get_text (contents->pack, MEIRO_PACK_TITLE)
                             : meiro_settings_get_text (contents->level, &meiro_common_settings[MEIRO_TITLE]);

  return title[0] != '\0' ? meiro_string_excerpt (title)
                          : g_strdup (contents->pack != NULL ? _ ("Untitled Pack") : _ ("Untitled"));
}

gboolean
meiro_page_is_playing (MeiroPage *self)
{
  return meiro_editor_get_embedded (self->editor) != NULL;
}

void
meiro_page_set_bare (MeiroPage *self, gboolean bare)
{
  meiro_editor_set_bare (self->editor, bare);
  meiro_pack_editor_update (self->pack_editor, bare);
}

void
meiro_page_set_save_error (MeiroPage *self, const GError *error)
{
  g_free (self->save_error);
  self->save_error = error != NULL ? g_strdup (error->message) : NULL;
  update_notice (self);
}
