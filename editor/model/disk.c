#include "editor/model/disk.h"

#include "core/base/error-advice.h"
#include "core/base/error.h"
#include "core/formats/file.h"
#include "core/registry/registry.h"
#include "editor/model/task.h"

#include <glib/gi18n.h>

void
meiro_disk_state_free (MeiroDiskState *state)
{
  g_free (state->path);
  g_free (state->fingerprint);
  g_clear_pointer (&state->level, meiro_level_free);
  g_clear_error (&state->error);
  g_clear_pointer (&state->chart, meiro_chart_unref);
  g_free (state->omissions);
  g_clear_pointer (&state->set, g_ptr_array_unref);
  g_free (state);
}

/* Times and sizes can stay the same across a change, so the bytes themselves are compared. */
static char *
fingerprint_of (GBytes *bytes)
{
  return bytes != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes) : NULL;
}

static void
read_in_thread (GTask *task, gpointer owner, gpointer data, GCancellable *cancellable)
{
  MeiroDiskState *state = data;
  g_autoptr (GBytes) bytes = meiro_file_read (state->path, &state->error);
  MeiroSource source = { state->path, bytes, meiro_level_types, .omissions = &state->omissions };
  g_autoptr (GPtrArray) levels = bytes != NULL ? meiro_formats_read (&source, &state->error) : NULL;

  state->fingerprint = fingerprint_of (bytes);
  if (levels != NULL)
    {
      const MeiroFormat *format = meiro_format_of_source (&source);

      state->level = meiro_level_copy (levels->pdata[0]);
      state->set = levels->len > 1 ? g_ptr_array_ref (levels) : NULL;
      state->format = format->write != NULL ? format : NULL;
    }
  else if (g_error_matches (state->error, MEIRO_ERROR, MEIRO_ERROR_FOREIGN))
    state->chart = meiro_formats_chart (&source);
  meiro_advice_suit_window (state->error);
  g_task_return_pointer (task, state, (GDestroyNotify) meiro_disk_state_free);
}

static gboolean
check_unchanged (const char *path, const char *expected, GError **error)
{
  g_autoptr (GBytes) bytes = meiro_file_read (path, NULL);
  g_autofree char *found = fingerprint_of (bytes);

  if (g_strcmp0 (found, expected) == 0 || !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return TRUE;
  return meiro_fail (error, MEIRO_ERROR_CHANGED, _ ("Another program has changed the file."));
}

static void
write_in_thread (GTask *task, gpointer owner, gpointer data, GCancellable *cancellable)
{
  MeiroDiskState *state = data;
  g_autofree char *expected = g_steal_pointer (&state->fingerprint);
  g_autoptr (GBytes) written = NULL;

  if (expected == NULL || check_unchanged (state->path, expected, &state->error))
    written = meiro_formats_save (state->level, state->format, state->path, &state->error);
  state->fingerprint = fingerprint_of (written);
  if (written == NULL)
    g_clear_pointer (&state->level, meiro_level_free);
  g_task_return_pointer (task, state, (GDestroyNotify) meiro_disk_state_free);
}

static void
run (gpointer owner, MeiroDiskState state, GTaskThreadFunc work, GAsyncReadyCallback callback, gpointer data)
{
  meiro_task_run (owner, work, g_memdup2 (&state, sizeof state), NULL, callback, data);
}

void
meiro_disk_read_async (gpointer owner, const char *path, GAsyncReadyCallback callback, gpointer data)
{
  run (owner, (MeiroDiskState){ .path = g_strdup (path) }, read_in_thread, callback, data);
}

void
meiro_disk_write_async (gpointer owner, const char *path, const MeiroFormat *format, const MeiroLevel *level,
                        const char *expected, GAsyncReadyCallback callback, gpointer data)
{
  run (owner, (MeiroDiskState){ g_strdup (path), g_strdup (expected), meiro_level_copy (level), format },
       write_in_thread, callback, data);
}

MeiroDiskState *
meiro_disk_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
