#include "editor/model/files/file-link.h"

#include "core/base/error.h"
#include "core/formats/io/file.h"

#include <glib/gi18n.h>

/* Programs write in several steps, so the file is read once it has been quiet this long. */
#define QUIET_MILLISECONDS 150

struct _MeiroFileLink
{
  GObject parent_instance;

  MeiroDocument *document;
  MeiroFileId id; /* Matches the last contents that the user has seen. */
  const MeiroFormat *format;
  MeiroFileStyle style;
  MeiroContents *baseline; /* As last read or saved. Any difference is the user's work. */
  MeiroDiskState *conflict;

  GFileMonitor *monitor;
  guint reread_source;
  GQueue saves;  /* GTasks, run one at a time in order. */
  guint n_saves; /* Counts finished saves. A read that overlaps a save is stale. */
};

G_DEFINE_FINAL_TYPE (MeiroFileLink, meiro_file_link, G_TYPE_OBJECT)

static guint changed_signal;
static guint message_signal;
static guint renamed_signal;

static void
meiro_file_link_finalize (GObject *object)
{
  MeiroFileLink *self = MEIRO_FILE_LINK (object);

  g_clear_handle_id (&self->reread_source, g_source_remove);
  g_clear_object (&self->monitor);
  g_clear_pointer (&self->conflict, meiro_disk_state_free);
  g_clear_pointer (&self->baseline, meiro_contents_free);
  g_object_unref (self->document);
  meiro_file_id_clear (&self->id);
  meiro_file_style_clear (&self->style);
  G_OBJECT_CLASS (meiro_file_link_parent_class)->finalize (object);
}

static void
meiro_file_link_class_init (MeiroFileLinkClass *class)
{
  G_OBJECT_CLASS (class)->finalize = meiro_file_link_finalize;
  changed_signal =
      g_signal_new ("changed", MEIRO_TYPE_FILE_LINK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  message_signal = g_signal_new ("message", MEIRO_TYPE_FILE_LINK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
  renamed_signal = g_signal_new ("renamed", MEIRO_TYPE_FILE_LINK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
meiro_file_link_init (MeiroFileLink *self)
{
}

MeiroFileLink *
meiro_file_link_new (MeiroDocument *document)
{
  MeiroFileLink *self = g_object_new (MEIRO_TYPE_FILE_LINK, NULL);

  self->document = g_object_ref (document);
  return self;
}

static void
set_conflict (MeiroFileLink *self, MeiroDiskState *conflict)
{
  g_clear_pointer (&self->conflict, meiro_disk_state_free);
  self->conflict = conflict;
  g_signal_emit (self, changed_signal, 0);
}

static void
set_baseline (MeiroFileLink *self, const MeiroContents *contents)
{
  g_clear_pointer (&self->baseline, meiro_contents_free);
  self->baseline = meiro_contents_copy (contents);
}

static gboolean
has_user_changes (MeiroFileLink *self)
{
  return !meiro_document_shows (self->document, self->baseline);
}

static void
emit_news (MeiroFileLink *self, const char *news)
{
  if (news != NULL)
    g_signal_emit (self, message_signal, 0, news);
}

/* Records `state` as the file's known contents. It may be the conflict itself, which this frees. */
static void
acknowledge (MeiroFileLink *self, const MeiroDiskState *state)
{
  g_free (self->id.fingerprint);
  self->id.fingerprint = g_strdup (state->id.fingerprint);
  self->id.inode = state->id.inode;
  if (state->contents != NULL)
    {
      self->format = state->format;
      meiro_file_style_clear (&self->style);
      self->style = meiro_file_style_copy (&state->style);
    }
  set_baseline (self, state->contents);
  meiro_document_set_saved (self->document, state->is_restored ? NULL : state->contents);
  set_conflict (self, NULL);
}

static void
reload (MeiroFileLink *self, const MeiroDiskState *state)
{
  emit_news (self, state->omissions);
  if (!state->is_restored)
    emit_news (self, _ ("Reloaded, because another program changed the file."));
  meiro_document_replace (self->document, state->contents, meiro_document_get_index (self->document), NULL);
  acknowledge (self, state);
}

static void
apply_disk_state (MeiroFileLink *self, MeiroDiskState *found)
{
  g_autoptr (MeiroDiskState) state = found;
  gboolean is_gone = g_error_matches (state->error, G_FILE_ERROR, G_FILE_ERROR_NOENT);
  gboolean is_known =
      state->id.fingerprint != NULL && g_strcmp0 (state->id.fingerprint, self->id.fingerprint) == 0;

  if (is_gone)
    {
      if (!meiro_document_is_modified (self->document))
        emit_news (self, _ ("The file was moved or deleted. Save to keep this level."));
      meiro_document_set_saved (self->document, NULL);
      set_conflict (self, NULL);
    }
  else if (is_known || meiro_document_shows (self->document, state->contents))
    {
      if (state->is_restored && !meiro_document_is_modified (self->document))
        emit_news (self, state->omissions);
      acknowledge (self, state);
    }
  else if (state->contents != NULL && !has_user_changes (self))
    reload (self, state);
  else
    {
      /* The document may now be the only good copy. */
      meiro_document_set_saved (self->document, state->is_restored ? NULL : state->contents);
      set_conflict (self, g_steal_pointer (&state));
    }
}

static void reread_soon (MeiroFileLink *self);

static void
watch (MeiroFileLink *self, const char *path)
{
  if (g_strcmp0 (path, self->id.path) == 0)
    return;

  g_autofree char *target = meiro_file_follow_links (path);
  g_autoptr (GFile) file = g_file_new_for_path (target);

  g_free (self->id.path);
  self->id.path = g_strdup (path);
  g_clear_object (&self->monitor);
  /* Where a file cannot be watched, a save still notices a change. */
  self->monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_object (self->monitor, "changed", G_CALLBACK (reread_soon), self, G_CONNECT_SWAPPED);
}

static void
follow_rename (MeiroFileLink *self, const char *path)
{
  if (g_str_equal (path, self->id.path))
    return;

  g_autofree char *old_path = g_strdup (self->id.path);
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *news = g_strdup_printf (_ ("The file has moved, and is now %s."), name);

  watch (self, path);
  g_signal_emit (self, renamed_signal, 0, old_path);
  emit_news (self, news);
}

static void
on_reread (GObject *object, MeiroDiskState *taken, gpointer n_saves)
{
  MeiroFileLink *self = MEIRO_FILE_LINK (object);
  g_autoptr (MeiroDiskState) state = taken;

  if (GPOINTER_TO_UINT (n_saves) == self->n_saves && g_queue_is_empty (&self->saves))
    {
      follow_rename (self, state->id.path);
      apply_disk_state (self, g_steal_pointer (&state));
    }
  else
    reread_soon (self);
}

static void
reread (gpointer data)
{
  MeiroFileLink *self = data;

  self->reread_source = 0;
  meiro_disk_reread_async (self, &self->id, on_reread, GUINT_TO_POINTER (self->n_saves));
}

static void
reread_soon (MeiroFileLink *self)
{
  g_clear_handle_id (&self->reread_source, g_source_remove);
  self->reread_source = g_timeout_add_once (QUIET_MILLISECONDS, reread, self);
}

void
meiro_file_link_adopt (MeiroFileLink *self, const MeiroDiskState *state)
{
  watch (self, state->id.path);
  acknowledge (self, state);
}

void
meiro_file_link_resume (MeiroFileLink *self, const MeiroFileId *id)
{
  watch (self, id->path);
  self->id.fingerprint = g_strdup (id->fingerprint);
  self->id.inode = id->inode;
  self->format = meiro_contents_find_format (meiro_document_get_contents (self->document), id->path);
  if (!meiro_document_is_modified (self->document))
    set_baseline (self, meiro_document_get_contents (self->document));
  reread (self);
}

MeiroDocument *
meiro_file_link_get_document (MeiroFileLink *self)
{
  return self->document;
}

const char *
meiro_file_link_get_path (MeiroFileLink *self)
{
  return self->id.path;
}

const MeiroFileId *
meiro_file_link_get_id (MeiroFileLink *self)
{
  return &self->id;
}

const MeiroContents *
meiro_file_link_get_file_contents (MeiroFileLink *self)
{
  if (self->id.path == NULL || !g_file_test (self->id.path, G_FILE_TEST_EXISTS))
    return NULL;
  return self->conflict != NULL ? self->conflict->contents : self->baseline;
}

gboolean
meiro_file_link_is_for (MeiroFileLink *self, const char *path)
{
  return self->id.path != NULL
         && (g_str_equal (self->id.path, path) || meiro_file_is_same (self->id.path, path));
}

gboolean
meiro_file_link_can_save (MeiroFileLink *self)
{
  /* An undo may have brought back a level in place of a pack, or the reverse. */
  return self->format != NULL
         && (self->format == meiro_format_of_packs ()) == (meiro_document_get_pack (self->document) != NULL);
}

/* The destination of a Save As. */
typedef struct
{
  char *path;
  const MeiroFormat *format;
} Target;

static void
target_free (gpointer target)
{
  g_free (((Target *) target)->path);
  g_free (target);
}

static void begin_save (MeiroFileLink *self);

static void
on_written (GObject *object, MeiroDiskState *taken, gpointer data)
{
  MeiroFileLink *self = MEIRO_FILE_LINK (object);
  g_autoptr (MeiroDiskState) state = taken;
  g_autoptr (GTask) task = g_queue_pop_head (&self->saves);

  self->n_saves++;
  if (g_task_get_task_data (task) == NULL)
    follow_rename (self, state->id.path);
  emit_news (self, state->omissions);
  if (state->error == NULL)
    meiro_file_link_adopt (self, state);
  else if (g_error_matches (state->error, MEIRO_ERROR, MEIRO_ERROR_CHANGED))
    reread_soon (self);
  if (!g_queue_is_empty (&self->saves))
    begin_save (self);

  if (state->error == NULL)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, g_steal_pointer (&state->error));
}

static void
begin_save (MeiroFileLink *self)
{
  const Target *chosen = g_task_get_task_data (g_queue_peek_head (&self->saves));
  const MeiroContents *contents = meiro_document_get_contents (self->document);

  /* In choosing the name, the user has already agreed to replace that file. */
  if (chosen != NULL)
    meiro_disk_write_async (self, &(MeiroFileId){ chosen->path }, chosen->format, &self->style, contents,
                            on_written, NULL);
  else
    meiro_disk_write_async (self, &self->id, self->format, &self->style, contents, on_written, NULL);
}

void
meiro_file_link_save_async (MeiroFileLink *self, const char *path, const MeiroFormat *format,
                            GAsyncReadyCallback callback, gpointer data)
{
  g_return_if_fail (path != NULL ? format != NULL : meiro_file_link_can_save (self));

  g_autoptr (GTask) task = g_task_new (self, NULL, callback, data);

  /* With no changes, leave the file alone, so that it keeps its author's formatting or scale. */
  if (path == NULL && g_queue_is_empty (&self->saves) && !meiro_document_is_modified (self->document)
      && g_file_test (self->id.path, G_FILE_TEST_EXISTS))
    {
      g_task_return_boolean (task, TRUE);
      return;
    }
  if (path != NULL)
    g_task_set_task_data (task, g_memdup2 (&(Target){ g_strdup (path), format }, sizeof (Target)),
                          target_free);
  g_queue_push_tail (&self->saves, g_steal_pointer (&task));
  if (self->saves.length == 1)
    begin_save (self);
}

gboolean
meiro_file_link_save_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

const MeiroDiskState *
meiro_file_link_get_conflict (MeiroFileLink *self)
{
  return self->conflict;
}

void
meiro_file_link_take_theirs (MeiroFileLink *self)
{
  if (self->conflict != NULL && self->conflict->contents != NULL)
    reload (self, self->conflict);
}

void
meiro_file_link_keep_mine (MeiroFileLink *self)
{
  if (self->conflict != NULL)
    acknowledge (self, self->conflict);
}
