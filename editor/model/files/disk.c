#include "editor/model/files/disk.h"

#include "core/base/error.h"
#include "core/base/job.h"
#include "core/base/string-utils.h"
#include "core/engine/pack-reading.h"
#include "core/formats/formats.h"
#include "core/formats/image/png-decoder.h"
#include "core/formats/io/file.h"
#include "core/formats/legend/ascii.h"
#include "core/formats/native/pack-text.h"
#include "core/formats/native/pixel-map.h"
#include "core/formats/native/png-settings-cache.h"

#include <glib/gi18n.h>

typedef struct
{
  MeiroDiskState *state;
  GObject *owner;
  MeiroDiskFunc callback;
  gpointer data;
  GBytes *bytes; /* To read in place of the file, or NULL. */
} Job;

void
meiro_disk_state_free (MeiroDiskState *state)
{
  meiro_file_id_clear (&state->id);
  meiro_file_style_clear (&state->style);
  g_clear_pointer (&state->contents, meiro_contents_free);
  g_clear_error (&state->error);
  g_clear_pointer (&state->grid, meiro_source_grid_unref);
  g_free (state->omissions);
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
read_folder (MeiroDiskState *state)
{
  g_autoptr (MeiroPackFile) pack = meiro_pack_gather (
      state->id.path, (MeiroSource){ .uses_cache = TRUE, .omissions = &state->omissions }, &state->error);
  g_autofree char *name = g_filename_display_basename (state->id.path);

  if (pack == NULL)
    return;
  meiro_pack_file_set_text (pack, MEIRO_PACK_TITLE, name);
  state->contents = meiro_contents_copy (MEIRO_CONTENTS_OF_PACK (pack));
}

static MeiroContents *
read_contents (const MeiroSource *source, const MeiroFormat *format, GError **error)
{
  g_autoptr (GPtrArray) levels =
      format != meiro_format_of_packs () ? meiro_formats_read (source, error) : NULL;

  if (levels != NULL && levels->len == 1)
    return meiro_contents_copy (MEIRO_CONTENTS_OF_LEVEL (levels->pdata[0]));

  g_autoptr (MeiroPackFile) pack = format == meiro_format_of_packs () ? meiro_pack_text_read (source, error)
                                   : levels != NULL ? meiro_pack_file_new_of_levels (levels, error)
                                                    : NULL;

  return pack != NULL ? meiro_contents_copy (MEIRO_CONTENTS_OF_PACK (pack)) : NULL;
}

static void
read_bytes (MeiroDiskState *state, GBytes *bytes, gboolean is_file)
{
  MeiroSource source = { state->id.path,         bytes,
                         .uses_cache = is_file,  .omissions = &state->omissions,
                         .style = &state->style, .is_restored = &state->is_restored };
  const MeiroFormat *format = meiro_format_of_source (&source);

  state->contents = read_contents (&source, format, &state->error);
  if (state->contents != NULL)
    state->format = format->write != NULL || format == meiro_format_of_packs () ? format : NULL;

  g_autoptr (MeiroSourceGrid) grid = g_error_matches (state->error, MEIRO_ERROR, MEIRO_ERROR_FOREIGN)
                                             || (state->contents != NULL && format->read == meiro_ascii_read)
                                         ? meiro_formats_read_grid (&source)
                                         : NULL;

  state->return_format = meiro_format_for_returning (format, grid);
  if (state->contents == NULL)
    state->grid = g_steal_pointer (&grid);
}

static void
read_file (MeiroDiskState *state)
{
  g_autoptr (GBytes) bytes = meiro_file_read (state->id.path, &state->error);

  meiro_file_id_update (&state->id, bytes);
  if (bytes != NULL)
    read_bytes (state, bytes, TRUE);
}

static void
read_bytes_in_thread (gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  if (meiro_file_check_size (g_bytes_get_size (job->bytes), &job->state->error))
    read_bytes (job->state, job->bytes, FALSE);
  meiro_error_apply_advice (job->state->error, MEIRO_ADVICE_FOR_WINDOW);
}

static void
read_in_thread (gpointer job, GCancellable *cancellable)
{
  MeiroDiskState *state = ((Job *) job)->state;

  follow_rename (&state->id);
  state->is_folder = g_file_test (state->id.path, G_FILE_TEST_IS_DIR);
  (state->is_folder ? read_folder : read_file) (state);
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
  int enlargement = meiro_pixel_map_fit_enlargement (state->contents->level, &state->style);

  meiro_png_cache_store (state->id.path, state->contents->level);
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
    written = state->contents->pack != NULL
                  ? meiro_pack_text_save (state->contents->pack, state->id.path, &state->error)
                  : meiro_formats_save (state->contents->level, state->format, &state->style, state->id.path,
                                        &state->error);
  meiro_file_id_update (&state->id, written);
  if (written == NULL)
    g_clear_pointer (&state->contents, meiro_contents_free);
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
  g_clear_pointer (&((Job *) job)->bytes, g_bytes_unref);
}

static const MeiroJobType read_job = { sizeof (Job), read_in_thread, done, clear };
static const MeiroJobType read_bytes_job = { sizeof (Job), read_bytes_in_thread, done, clear };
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
meiro_disk_read_bytes_async (gpointer owner, const char *name, GBytes *bytes, MeiroDiskFunc callback,
                             gpointer data)
{
  MeiroDiskState *state = g_memdup2 (&(MeiroDiskState){ { g_strdup (name) } }, sizeof (MeiroDiskState));

  meiro_job_start (&read_bytes_job,
                   &(Job){ state, g_object_ref (owner), callback, data, g_bytes_ref (bytes) }, NULL);
}

void
meiro_disk_reread_async (gpointer owner, const MeiroFileId *id, MeiroDiskFunc callback, gpointer data)
{
  run (owner, (MeiroDiskState){ meiro_file_id_copy (id) }, &read_job, callback, data);
}

void
meiro_disk_write_async (gpointer owner, const MeiroFileId *id, const MeiroFormat *format,
                        const MeiroFileStyle *style, const MeiroContents *contents, MeiroDiskFunc callback,
                        gpointer data)
{
  run (owner,
       (MeiroDiskState){ meiro_file_id_copy (id), meiro_contents_copy (contents), format,
                         .style = meiro_file_style_copy (style) },
       &write_job, callback, data);
}
