#include "editor/model/files/disk.h"

#include "core/base/error-advice.h"
#include "core/base/error.h"
#include "core/base/task.h"
#include "core/base/words.h"
#include "core/formats/image/png-decoder.h"
#include "core/formats/io/file.h"
#include "core/formats/native/pixel-map.h"
#include "core/formats/native/png-memory.h"
#include "core/games/registry.h"

#include <glib/gi18n.h>

void
meiro_disk_state_free (MeiroDiskState *state)
{
  meiro_file_mark_clear (&state->mark);
  meiro_file_style_clear (&state->style);
  g_clear_pointer (&state->level, meiro_level_free);
  g_clear_error (&state->error);
  g_clear_pointer (&state->chart, meiro_chart_unref);
  g_free (state->omissions);
  g_clear_pointer (&state->set, g_ptr_array_unref);
  g_free (state);
}

static void
follow_rename (MeiroFileMark *mark)
{
  char *path = meiro_file_mark_find_moved (mark);

  if (path == NULL)
    return;

  g_autoptr (MeiroLevel) remembered = meiro_png_memory_recall (mark->path, meiro_level_types);

  if (remembered != NULL)
    meiro_png_memory_store (path, remembered);
  g_free (mark->path);
  mark->path = path;
}

static void
read_in_thread (GTask *task, gpointer owner, gpointer data, GCancellable *cancellable)
{
  MeiroDiskState *state = data;

  follow_rename (&state->mark);

  g_autoptr (GBytes) bytes = meiro_file_read (state->mark.path, &state->error);
  MeiroSource source = { state->mark.path,
                         bytes,
                         meiro_level_types,
                         .remembers = TRUE,
                         .omissions = &state->omissions,
                         .style = &state->style,
                         .is_restored = &state->is_restored };
  g_autoptr (GPtrArray) levels = bytes != NULL ? meiro_formats_read (&source, &state->error) : NULL;

  meiro_file_mark_update (&state->mark, bytes);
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
check_unchanged (const MeiroFileMark *mark, GError **error)
{
  return mark->fingerprint == NULL || !g_file_test (mark->path, G_FILE_TEST_IS_REGULAR)
         || meiro_file_mark_holds (mark)
         || meiro_fail (error, MEIRO_ERROR_CHANGED, _ ("Another program has changed the file."));
}

static void
record_png (MeiroDiskState *state)
{
  int enlargement = meiro_pixel_map_fit_enlargement (state->level, &state->style);

  meiro_png_memory_store (state->mark.path, state->level);
  if (enlargement >= state->style.enlargement)
    return;
  meiro_words_add_line (&state->omissions, _ ("An image has %d pixels a side at most, so a cell now has %d."),
                        MEIRO_MAX_IMAGE_SIDE, enlargement);
  state->style.enlargement = enlargement;
}

static void
write_in_thread (GTask *task, gpointer owner, gpointer data, GCancellable *cancellable)
{
  MeiroDiskState *state = data;
  g_autoptr (GBytes) written = NULL;

  follow_rename (&state->mark);
  if (check_unchanged (&state->mark, &state->error))
    written =
        meiro_formats_save (state->level, state->format, &state->style, state->mark.path, &state->error);
  meiro_file_mark_update (&state->mark, written);
  if (written == NULL)
    g_clear_pointer (&state->level, meiro_level_free);
  else if (meiro_png_has_signature (written))
    record_png (state);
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
  meiro_disk_reread_async (owner, &(MeiroFileMark){ (char *) path }, callback, data);
}

void
meiro_disk_reread_async (gpointer owner, const MeiroFileMark *mark, GAsyncReadyCallback callback,
                         gpointer data)
{
  run (owner, (MeiroDiskState){ meiro_file_mark_copy (mark) }, read_in_thread, callback, data);
}

void
meiro_disk_write_async (gpointer owner, const MeiroFileMark *mark, const MeiroFormat *format,
                        const MeiroFileStyle *style, const MeiroLevel *level, GAsyncReadyCallback callback,
                        gpointer data)
{
  run (owner,
       (MeiroDiskState){ meiro_file_mark_copy (mark), meiro_level_copy (level), format,
                         .style = meiro_file_style_copy (style) },
       write_in_thread, callback, data);
}

MeiroDiskState *
meiro_disk_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
