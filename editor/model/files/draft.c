#include "editor/model/files/draft.h"

#include "core/base/error.h"
#include "core/base/job.h"
#include "core/formats/io/file.h"
#include "core/formats/io/folder.h"
#include "editor/model/files/draft-file.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define EXTENSION ".draft"
#define DAMAGED_ENDING ".damaged.maze"

/* Counted from the first change, not the last, so that continuous drawing cannot postpone the write. */
#define DELAY_MILLISECONDS 400
#define RETRY_MILLISECONDS 3000

struct _MeiroDraft
{
  GObject parent_instance;

  MeiroFileLink *link;
  char *path;
  guint write_source;
  gboolean writing;
  gboolean outdated; /* The document changed during the write. */
  gboolean failing;
  int tab;
  gboolean in_front;
  MeiroExportTarget target;

  GMutex mutex; /* Held while the file is written or removed. Guards the fields below. */
  gboolean is_closed;
  int claim; /* The lock file. The system releases the lock if the process dies. */
};

G_DEFINE_FINAL_TYPE (MeiroDraft, meiro_draft, G_TYPE_OBJECT)

static guint failed_signal;

static void
meiro_draft_finalize (GObject *object)
{
  MeiroDraft *self = MEIRO_DRAFT (object);

  g_clear_handle_id (&self->write_source, g_source_remove);
  g_clear_object (&self->link);
  g_free (self->path);
  meiro_export_target_clear (&self->target);
  g_mutex_clear (&self->mutex);
  if (self->claim >= 0)
    {
      /* Closing is not enough, since the speaker's thread or a child may have a copy of the descriptor. */
      flock (self->claim, LOCK_UN);
      close (self->claim);
    }
  G_OBJECT_CLASS (meiro_draft_parent_class)->finalize (object);
}

static void
meiro_draft_class_init (MeiroDraftClass *class)
{
  G_OBJECT_CLASS (class)->finalize = meiro_draft_finalize;
  failed_signal = g_signal_new ("failed", MEIRO_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
meiro_draft_init (MeiroDraft *self)
{
  g_mutex_init (&self->mutex);
  self->claim = -1;
}

static char *
drafts_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "meiro", "drafts", NULL);
}

static char *
claim_path (MeiroDraft *self)
{
  return g_strconcat (self->path, ".lock", NULL);
}

/* Fails only if another Meiro holds the lock. Drafts must still work where locking is not supported. */
static gboolean
claim (MeiroDraft *self)
{
  g_autofree char *path = claim_path (self);

  if (self->claim < 0)
    self->claim = g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  return self->claim < 0 || flock (self->claim, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

static void
write_locked (MeiroDraft *self, GBytes *bytes, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (self->path);

  if (self->is_closed)
    return;
  g_mkdir_with_parents (folder, 0700);
  claim (self);
  if (meiro_file_check_size (g_bytes_get_size (bytes), error))
    meiro_file_write (self->path, bytes, error);
}

typedef struct
{
  MeiroDraft *draft;
  GBytes *bytes;
  GError *error;
} Write;

static void
write_clear (gpointer data)
{
  Write *write = data;

  g_bytes_unref (write->bytes);
  g_clear_error (&write->error);
  g_object_unref (write->draft);
}

static void
write_in_thread (gpointer data, GCancellable *cancellable)
{
  Write *write = data;
  MeiroDraft *self = write->draft;

  g_mutex_lock (&self->mutex);
  write_locked (self, write->bytes, &write->error);
  g_mutex_unlock (&self->mutex);
}

static void write_draft (gpointer data);

static void
write_after (MeiroDraft *self, guint milliseconds)
{
  self->outdated = self->writing;
  if (!self->writing && !self->is_closed && self->write_source == 0)
    self->write_source = g_timeout_add_once (milliseconds, write_draft, self);
}

static void
write_soon (MeiroDraft *self)
{
  write_after (self, DELAY_MILLISECONDS);
}

static void
on_written (gpointer data)
{
  MeiroDraft *self = ((Write *) data)->draft;
  const GError *error = ((Write *) data)->error;
  gboolean was_failing = self->failing;

  self->writing = FALSE;
  self->failing = error != NULL;
  if (self->outdated || self->failing)
    write_after (self, self->outdated ? DELAY_MILLISECONDS : RETRY_MILLISECONDS);
  if (error != NULL && !was_failing)
    {
      g_autofree char *message =
          g_strdup_printf (_ ("No draft is being kept, so save often. %s"), error->message);

      g_signal_emit (self, failed_signal, 0, message);
    }
}

static const MeiroJobType write_job = { sizeof (Write), write_in_thread, on_written, write_clear };

static GBytes *
encode (MeiroDraft *self, const MeiroContents *contents, gboolean modified)
{
  return meiro_draft_file_write (&(MeiroDraftFile){
      (MeiroContents *) contents, modified, *meiro_file_link_get_id (self->link), self->tab, self->in_front,
      meiro_document_get_index (meiro_file_link_get_document (self->link)), self->target });
}

static void
write_draft (gpointer data)
{
  MeiroDraft *self = data;
  MeiroDocument *document = meiro_file_link_get_document (self->link);
  g_autoptr (MeiroContents) shown = meiro_document_copy_shown (document);

  self->write_source = 0;
  self->writing = TRUE;
  meiro_job_start (
      &write_job,
      &(Write){ g_object_ref (self), encode (self, shown, meiro_document_is_modified (document)) }, NULL);
}

static void
follow (MeiroDraft *self, MeiroFileLink *link)
{
  self->link = g_object_ref (link);
  g_signal_connect_object (link, "changed", G_CALLBACK (write_soon), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (meiro_file_link_get_document (link), "changed", G_CALLBACK (write_soon), self,
                           G_CONNECT_SWAPPED);
}

MeiroDraft *
meiro_draft_new (MeiroFileLink *link)
{
  MeiroDraft *self = g_object_new (MEIRO_TYPE_DRAFT, NULL);
  g_autofree char *folder = drafts_folder ();

  /* Names sort by age, so that tabs come back in the order in which they were opened. */
  self->path = g_strdup_printf ("%s/%020" G_GINT64_FORMAT "-%08x" EXTENSION, folder, g_get_real_time (),
                                g_random_int ());
  follow (self, link);
  write_soon (self);
  return self;
}

/* Renames a damaged draft, but not one from a later release or after an I/O error, which may load later. */
static void
report_damaged (MeiroDraft *self, GError *error, MeiroDamagedDraftFunc on_damaged, gpointer data)
{
  g_autofree char *aside =
      g_strdup_printf ("%.*s" DAMAGED_ENDING, (int) (strlen (self->path) - strlen (EXTENSION)), self->path);
  g_autofree char *lock = claim_path (self);
  g_auto (MeiroDraftFile) contents = { 0 };
  g_autoptr (GError) renamed_error = NULL;

  /* Reading it again gives a message with the new name. */
  if (error->domain == MEIRO_ERROR && error->code != MEIRO_ERROR_TOO_NEW && g_rename (self->path, aside) == 0)
    meiro_draft_file_read (&contents, aside, &renamed_error);
  g_unlink (lock);
  error = renamed_error != NULL ? renamed_error : error;
  meiro_error_apply_advice (error, MEIRO_ADVICE_FOR_WINDOW);
  on_damaged (renamed_error != NULL ? aside : self->path, error, data);
}

static MeiroDraft *
recover (const char *path, MeiroDamagedDraftFunc on_damaged, gpointer data)
{
  g_autoptr (MeiroDraft) self = g_object_new (MEIRO_TYPE_DRAFT, NULL);
  g_auto (MeiroDraftFile) file = { 0 };
  g_autoptr (GError) error = NULL;

  self->path = g_strdup (path);
  if (!claim (self))
    return NULL;
  if (!meiro_draft_file_read (&file, path, &error))
    {
      report_damaged (self, error, on_damaged, data);
      return NULL;
    }

  g_autoptr (MeiroDocument) document = meiro_document_new_for_contents (file.contents);
  g_autoptr (MeiroFileLink) link = meiro_file_link_new (document);

  meiro_document_choose (document, file.index);
  if (file.modified)

    meiro_document_set_saved (document, NULL);
  if (file.id.path != NULL)
    meiro_file_link_resume (link, &file.id);
  self->tab = file.tab;
  self->in_front = file.in_front;
  self->target = meiro_export_target_copy (&file.target);
  follow (self, link);
  return g_steal_pointer (&self);
}

/* Tabs opened since the window last closed have the number 0, and sort last. */
static int
compare_tabs (gconstpointer first, gconstpointer second)
{
  guint a = (guint) (*(MeiroDraft *const *) first)->tab - 1;
  guint b = (guint) (*(MeiroDraft *const *) second)->tab - 1;

  return (a > b) - (a < b);
}

GPtrArray *
meiro_draft_recover_all (MeiroDamagedDraftFunc on_damaged, gpointer data)
{
  g_autofree char *folder = drafts_folder ();
  g_auto (GStrv) names = meiro_folder_list (folder, NULL);
  GPtrArray *drafts = g_ptr_array_new_with_free_func (g_object_unref);

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (folder, *name, NULL);
      MeiroDraft *draft = g_str_has_suffix (path, EXTENSION) ? recover (path, on_damaged, data) : NULL;

      if (draft != NULL)
        g_ptr_array_add (drafts, draft);
    }
  g_ptr_array_sort (drafts, compare_tabs);
  return drafts;
}

gboolean
meiro_draft_was_in_front (MeiroDraft *self)
{
  return self->in_front;
}

MeiroFileLink *
meiro_draft_get_link (MeiroDraft *self)
{
  return self->link;
}

const MeiroExportTarget *
meiro_draft_get_export_target (MeiroDraft *self)
{
  return &self->target;
}

void
meiro_draft_set_export_target (MeiroDraft *self, const MeiroExportTarget *target)
{
  meiro_export_target_clear (&self->target);
  self->target = meiro_export_target_copy (target);
  write_soon (self);
}

void
meiro_draft_keep (MeiroDraft *self, gboolean keeps_work, int tab, gboolean in_front)
{
  MeiroDocument *document = meiro_file_link_get_document (self->link);
  gboolean modified = meiro_document_is_modified (document);
  g_autoptr (MeiroContents) contents =
      modified && !keeps_work ? meiro_contents_copy (meiro_file_link_get_file_contents (self->link))
                              : meiro_document_copy_shown (document);

  if (contents == NULL)
    {
      meiro_draft_discard (self);
      return;
    }
  self->tab = tab;
  self->in_front = in_front;

  g_autoptr (GBytes) bytes = encode (self, contents, modified && keeps_work);

  g_clear_handle_id (&self->write_source, g_source_remove);
  g_mutex_lock (&self->mutex);
  write_locked (self, bytes, NULL);
  self->is_closed = TRUE;
  g_mutex_unlock (&self->mutex);
}

void
meiro_draft_discard (MeiroDraft *self)
{
  g_autofree char *lock = claim_path (self);

  g_clear_handle_id (&self->write_source, g_source_remove);
  g_mutex_lock (&self->mutex);
  self->is_closed = TRUE;
  g_unlink (self->path);
  g_unlink (lock);
  g_mutex_unlock (&self->mutex);
}
