#include "core/engine/pack-reading.h"

#include "core/base/error.h"
#include "core/base/string-utils.h"
#include "core/formats/formats.h"
#include "core/formats/image/png-encoder.h"
#include "core/formats/io/file.h"
#include "core/formats/native/pack-text.h"
#include "core/formats/native/replay-text.h"

#include <glib/gi18n.h>

#define MAX_NOTES 8

typedef enum
{
  FOR_PLAY,    /* Only levels that can be played. */
  FOR_EDITING, /* Every level that can be read. */
  FOR_PACKING, /* The same, and it fails on a level that cannot. */
} Purpose;

/* One of a folder's files. */
typedef struct
{
  char *path;
  GPtrArray *levels; /* NULL when it cannot be used. */
  GError *error;
  char *notes;
} Entry;

static void
entry_clear (gpointer data)
{
  Entry *entry = data;

  g_free (entry->path);
  g_clear_pointer (&entry->levels, g_ptr_array_unref);
  g_clear_error (&entry->error);
  g_free (entry->notes);
}

/* `source` is filled in but for its name and bytes. */
static GPtrArray *
read_levels (const char *path, GBytes *bytes, MeiroSource source, Purpose purpose, GError **error)
{
  source.name = path;
  source.bytes = bytes;

  g_autoptr (GPtrArray) levels = bytes != NULL ? meiro_formats_read (&source, error) : NULL;

  if (levels == NULL || purpose != FOR_PLAY)
    return g_steal_pointer (&levels);
  meiro_pack_skip_empty (levels, source.omissions);
  return meiro_pack_require_playable (levels, path, error) ? g_steal_pointer (&levels) : NULL;
}

/* Notes, replays, hidden files and other folders may lie beside the levels. */
static gboolean
may_be_level (const char *path, const char *name)
{
  return meiro_format_of_name (name) != NULL && name[0] != '.'
         && !meiro_file_has_extension (name, MEIRO_REPLAY_EXTENSION)
         && g_file_test (path, G_FILE_TEST_IS_REGULAR);
}

static char *
sort_key_of (gconstpointer path)
{
  g_autofree char *name = g_filename_display_basename (*(char *const *) path);
  g_autofree char *folded = g_utf8_casefold (name, -1);

  return g_utf8_collate_key_for_filename (folded, -1);
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  g_autofree char *a_key = sort_key_of (a);
  g_autofree char *b_key = sort_key_of (b);

  return strcmp (a_key, b_key);
}

GPtrArray *
meiro_folder_list_levels (const char *path, GError **error)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, error);
  const char *name;

  if (folder == NULL)
    return NULL;

  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  while ((name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      if (may_be_level (child, name))
        g_ptr_array_add (paths, g_steal_pointer (&child));
    }
  g_ptr_array_sort (paths, compare_paths);
  return paths;
}

/* Silently skips pictures that Meiro exported, and packs, which may be made of these very levels. FALSE if
 * there are too many levels. */
static gboolean
read_entries (GArray *entries, const GPtrArray *paths, MeiroSource source, Purpose purpose)
{
  guint n_levels = 0;

  for (guint i = 0; i < paths->len && n_levels <= MEIRO_MAX_PACK_LEVELS; i++)
    {
      if (meiro_file_has_extension (paths->pdata[i], MEIRO_PACK_EXTENSION))
        continue;

      Entry entry = { 0 };
      g_autoptr (GBytes) bytes = meiro_file_read (paths->pdata[i], &entry.error);

      if (bytes != NULL && meiro_png_is_picture (bytes))
        continue;
      entry.path = g_strdup (paths->pdata[i]);
      source.omissions = &entry.notes;
      entry.levels = read_levels (entry.path, bytes, source, purpose, &entry.error);
      n_levels += entry.levels != NULL;
      g_array_append_val (entries, entry);
    }
  return n_levels <= MEIRO_MAX_PACK_LEVELS;
}

static const MeiroLevelType *
type_of (const Entry *entry)
{
  return entry->levels != NULL ? ((const MeiroLevel *) entry->levels->pdata[0])->type : NULL;
}

/* NULL if no file can be used. */
static const MeiroLevelType *
find_commonest_type (const GArray *entries)
{
  g_autoptr (GPtrArray) types = g_ptr_array_new ();

  for (guint i = 0; i < entries->len; i++)
    g_ptr_array_add (types, (gpointer) type_of (&g_array_index (entries, Entry, i)));
  return meiro_level_type_find_commonest (types);
}

gboolean
meiro_file_is_meant_as_level (const char *path, const GError *error)
{
  const MeiroFormat *format = meiro_format_of_name (path);

  return (format != NULL && format->is_only_for_levels && meiro_file_has_extension (path, format->extension))
         || g_error_matches (error, MEIRO_ERROR, MEIRO_ERROR_UNPLAYABLE)
         || g_error_matches (error, MEIRO_ERROR, MEIRO_ERROR_TOO_NEW);
}

/* The first line of its error, without the path. */
static char *
copy_cause (const Entry *entry)
{
  g_autofree char *path = meiro_string_printable (entry->path);
  const char *cause = entry->error->message;

  if (g_str_has_prefix (cause, path))
    cause += strlen (path) + strspn (cause + strlen (path), ": ");
  return g_strndup (cause, strcspn (cause, "\n"));
}

/* NULL when there is nothing to say. */
static char *
describe (const Entry *entry, const MeiroLevelType *type)
{
  g_autofree char *base = g_path_get_basename (entry->path);
  g_autofree char *name = meiro_string_printable (base);
  g_autofree char *cause = entry->levels == NULL && meiro_file_is_meant_as_level (entry->path, entry->error)
                               ? copy_cause (entry)
                               : NULL;

  if (type_of (entry) == type)
    return entry->notes != NULL ? g_strdup_printf ("%s: %s", name, entry->notes) : NULL;
  if (entry->levels != NULL)
    return g_strdup_printf (_ ("%s is passed over, since it is for another game."), name);
  if (cause != NULL)
    return g_strdup_printf (_ ("%s is passed over: %s"), name, cause);
  return g_strdup_printf (_ ("%s is passed over, since it is not a level that Meiro can read as it is."),
                          name);
}

static void
note_entries (const GArray *entries, const MeiroLevelType *type, char **omissions)
{
  guint n_notes = 0;

  for (guint i = 0; i < entries->len; i++)
    {
      g_autofree char *note = describe (&g_array_index (entries, Entry, i), type);

      if (note != NULL && n_notes++ < MAX_NOTES)
        meiro_string_add_line (omissions, "%s", note);
    }
  if (n_notes > MAX_NOTES)
    meiro_string_add_line (omissions, _ ("Other files with a fault or a note: %u."), n_notes - MAX_NOTES);
}

/* Fails with the error of the first file that was meant as a level. */
static gboolean
check_none_damaged (const GArray *entries, gboolean counts_pngs, GError **error)
{
  for (guint i = 0; i < entries->len; i++)
    {
      const Entry *entry = &g_array_index (entries, Entry, i);

      if (entry->levels == NULL
          && (meiro_file_is_meant_as_level (entry->path, entry->error)
              || (counts_pngs && meiro_file_has_extension (entry->path, ".png"))))
        {
          g_propagate_error (error, g_error_copy (entry->error));
          return FALSE;
        }
    }
  return TRUE;
}

static GPtrArray *
read_folder (const char *path, MeiroSource source, Purpose purpose, GError **error)
{
  g_autoptr (GPtrArray) paths = meiro_folder_list_levels (path, error);
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_autofree char *shown = g_filename_display_name (path);

  g_array_set_clear_func (entries, entry_clear);
  if (paths == NULL)
    return NULL;
  if (!read_entries (entries, paths, source, purpose))
    {
      g_set_error (error, MEIRO_ERROR, MEIRO_ERROR_TOO_LARGE,
                   _ ("%s: The folder holds too many levels, since the limit for a pack is %d."), shown,
                   MEIRO_MAX_PACK_LEVELS);
      return NULL;
    }
  if (purpose == FOR_PACKING && !check_none_damaged (entries, FALSE, error))
    return NULL;

  const MeiroLevelType *type = find_commonest_type (entries);

  if (type == NULL)
    {
      /* PNGs count, so that the user hears if a legend is needed. */
      if (check_none_damaged (entries, TRUE, error))
        g_set_error (error, MEIRO_ERROR, MEIRO_ERROR_INVALID, _ ("%s: The folder holds no levels."), shown);
      return NULL;
    }

  GPtrArray *levels = meiro_levels_new ();

  note_entries (entries, type, source.omissions);
  for (guint i = 0; i < entries->len; i++)
    if (type_of (&g_array_index (entries, Entry, i)) == type)
      g_ptr_array_extend_and_steal (levels, g_steal_pointer (&g_array_index (entries, Entry, i).levels));
  return levels;
}

/* Sets `file` for a .meiro, and returns the levels of anything else. */
static GPtrArray *
read_path (const char *path, MeiroSource how, Purpose purpose, MeiroPackFile **file, GError **error)
{
  if (how.bytes == NULL && g_file_test (path, G_FILE_TEST_IS_DIR))
    return read_folder (path, how, purpose, error);

  g_autoptr (GBytes) bytes = how.bytes != NULL ? g_bytes_ref (how.bytes) : meiro_file_read (path, error);

  how.name = path;
  how.bytes = bytes;
  if (bytes == NULL || meiro_format_of_source (&how) != meiro_format_of_packs ())
    return read_levels (path, bytes, how, purpose, error);
  *file = meiro_pack_text_read (&how, error);
  return NULL;
}

MeiroPack *
meiro_pack_read (const char *path, GError **error)
{
  return meiro_pack_read_with (path, (MeiroSource){ .uses_cache = TRUE }, error);
}

MeiroPack *
meiro_pack_read_with (const char *path, MeiroSource how, GError **error)
{
  g_autofree char *omissions = NULL;
  g_autoptr (MeiroPackFile) file = NULL;

  how.omissions = &omissions;

  GPtrArray *levels = read_path (path, how, FOR_PLAY, &file, error);
  MeiroPack *pack = file != NULL     ? meiro_pack_new_from_file (file, path, error)
                    : levels != NULL ? meiro_pack_new_for_path (path, levels)
                                     : NULL;

  if (pack == NULL)
    return NULL;
  if (omissions != NULL)
    meiro_string_add_line (&pack->omissions, "%s", omissions);
  pack->path = g_str_equal (path, "-") ? NULL : g_canonicalize_filename (path, NULL);
  return pack;
}

static MeiroPackFile *
gather (const char *path, MeiroSource how, Purpose purpose, GError **error)
{
  MeiroPackFile *file = NULL;
  g_autoptr (GPtrArray) levels = read_path (path, how, purpose, &file, error);

  if (levels == NULL)
    return file;
  file = meiro_pack_file_new_of_levels (levels, error);
  return file != NULL ? file : meiro_file_fail (path, error);
}

MeiroPackFile *
meiro_pack_gather (const char *path, MeiroSource how, GError **error)
{
  return gather (path, how, FOR_EDITING, error);
}

MeiroPackFile *
meiro_pack_gather_whole (const char *path, MeiroSource how, GError **error)
{
  return gather (path, how, FOR_PACKING, error);
}
