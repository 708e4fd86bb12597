#include "editor/model/files/disk.h"

#include "core/base/error.h"
#include "core/base/job.h"
#include "core/base/string-utils.h"
#include "core/formats/formats.h"
#include "core/formats/image/png-decoder.h"
#include "core/formats/io/file.h"
#include "core/formats/native/pixel-map.h"
#include "core/formats/native/png-settings-cache.h"

#include <glib/gi18n.h>

typedef struct
{
  MeiroDiskState *state;
  GObject *owner;
  MeiroDiskFunc callback;
  gpointer data;
} Job;

void
meiro_disk_state_free (MeiroDiskState *state)
{
  meiro_file_id_clear (&state->id);
  meiro_file_style_clear (&state->style);
  g_clear_pointer (&state->level, meiro_level_free);
  g_clear_error (&state->error);
  g_clear_pointer (&state->grid, meiro_source_grid_unref);
  g_free (state->omissions);
  g_clear_pointer (&state->set, g_ptr_array_unref);
  g_free (state);
}

static void
follow_rename (MeiroFileId *id)
{
  char *path = meiro_file_id_find_moved (id);

  if (path == NULL)
    return;

  g_autoptr (MeiroLevel) remembered = meiro_png_cache_recall (id->path);

  if (remembered != NULL)
    meiro_png_cache_store (path, remembered);
  g_free (id->path);
  id->path = path;
}

static void
read_in_thread (gpointer job, GCancellable *cancellable)
{
  MeiroDiskState *state = ((Job *) job)->state;

  follow_rename (&state->id);

  g_autoptr (GBytes) bytes = meiro_file_read (state->id.path, &state->error);
  MeiroSource source = { state->id.path,         bytes,
                         .uses_cache = TRUE,     .omissions = &state->omissions,
                         .style = &state->style, .is_restored = &state->is_restored };
  g_autoptr (GPtrArray) levels = bytes != NULL ? meiro_formats_read (&source, &state->error) : NULL;

  meiro_file_id_update (&state->id, bytes);
  if (levels != NULL)
    {
      const MeiroFormat *format = meiro_format_of_source (&source);

      state->level = meiro_level_copy (levels->pdata[0]);
      state->set = levels->len > 1 ? g_ptr_array_ref (levels) : NULL;
      state->format = format->write != NULL ? format : NULL;
    }
  else if (g_error_matches (state->error, MEIRO_ERROR, MEIRO_ERROR_FOREIGN))
    state->grid = meiro_formats_read_grid (&source);
  meiro_error_apply_advice (state->error, MEIRO_ADVICE_FOR_WINDOW);
}

static gboolean
check_unchanged (const MeiroFileId *id, GError **error)
{
  return id->fingerprint == NULL || !g_file_test (id->path, G_FILE_TEST_IS_REGULAR)
         || meiro_file_id_matches (id)
         || meiro_fail (error, MEIRO_ERROR_CHANGED, _ ("Another program has changed the file."));
}

static void
record_png (MeiroDiskState *state)
{
  int enlargement = meiro_pixel_map_fit_enlargement (state->level, &state->style);

  meiro_png_cache_store (state->id.path, state->level);
  if (enlargement >= state->style.enlargement)
    return;
  meiro_string_add_line (&state->omissions,
                         _ ("An image has %d pixels a side at most, so a cell now has %d."),
                         MEIRO_MAX_IMAGE_SIDE, enlargement);
  state->style.enlargement = enlargement;
}

static void
write_in_thread (gpointer job, GCancellable *cancellable)
{
  MeiroDiskState *state = ((Job *) job)->state;
  g_autoptr (GBytes) written = NULL;

  follow_rename (&state->id);
  if (check_unchanged (&state->id, &state->error))
    written = meiro_formats_save (state->level, state->format, &state->style, state->id.path, &state->error);
  meiro_file_id_update (&state->id, written);
  if (written == NULL)
    g_clear_pointer (&state->level, meiro_level_free);
  else if (meiro_png_has_signature (written))
    record_png (state);
}

static void
done (gpointer data)
{
  Job *job = data;

  job->callback (job->owner, job->state, job->data);
}

static void
clear (gpointer job)
{
  g_object_unref (((Job *) job)->owner);
}

static const MeiroJobType read_job = { sizeof (Job), read_in_thread, done, clear };
static const MeiroJobType write_job = { sizeof (Job), write_in_thread, done, clear };

static void
run (gpointer owner, MeiroDiskState state, const MeiroJobType *type, MeiroDiskFunc callback, gpointer data)
{
  meiro_job_start (type, &(Job){ g_memdup2 (&state, sizeof state), g_object_ref (owner), callback, data },
                   NULL);
}

void
meiro_disk_read_async (gpointer owner, const char *path, MeiroDiskFunc callback, gpointer data)
{
  meiro_disk_reread_async (owner, &(MeiroFileId){ (char *) path }, callback, data);
}

void
meiro_disk_reread_async (gpointer owner, const MeiroFileId *id, MeiroDiskFunc callback, gpointer data)
{
  run (owner, (MeiroDiskState){ meiro_file_id_copy (id) }, &read_job, callback, data);
}

void
meiro_disk_write_async (gpointer owner, const MeiroFileId *id, const MeiroFormat *format,
                        const MeiroFileStyle *style, const MeiroLevel *level, MeiroDiskFunc callback,
                        gpointer data)
{
  run (owner,
       (MeiroDiskState){ meiro_file_id_copy (id), meiro_level_copy (level), format,
                         .style = meiro_file_style_copy (style) },
       &write_job, callback, data);
}
