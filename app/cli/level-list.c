#include "app/cli/level-list.h"

#include "core/base/error.h"
#include "core/base/string-utils.h"
#include "core/engine/pack-reading.h"
#include "core/formats/formats.h"
#include "core/formats/image/png-encoder.h"
#include "core/formats/io/file.h"
#include "core/formats/level-detection.h"
#include "core/formats/native/pack-text.h"
#include "core/formats/native/replay-text.h"

#include <glib/gi18n.h>

void
meiro_listed_level_free (MeiroListedLevel *listed)
{
  g_free (listed->path);
  g_free (listed->name);
  g_clear_pointer (&listed->level, meiro_level_free);
  g_clear_pointer (&listed->replay, g_bytes_unref);
  g_clear_error (&listed->error);
  g_free (listed->omissions);
  g_free (listed);
}

static GPtrArray *
list_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) meiro_listed_level_free);
}

static MeiroListedLevel *
add (GPtrArray *list, const char *path, guint index)
{
  MeiroListedLevel *listed = g_new0 (MeiroListedLevel, 1);

  listed->path = g_strdup (path);
  /* Translators: a file's name, and a place in the pack that it holds. */
  listed->name = index > 0 ? g_strdup_printf (_ ("%s, level %u"), path, index) : g_strdup (path);
  listed->index = (int) index;
  listed->position = 1;
  g_ptr_array_add (list, listed);
  return listed;
}

static void
add_levels (GPtrArray *list, const char *path, const GPtrArray *levels, const char *omissions)
{
  for (guint i = 0; i < levels->len; i++)
    {
      MeiroListedLevel *listed = add (list, path, levels->len > 1 ? i + 1 : 0);

      listed->level = meiro_level_copy (levels->pdata[i]);
      listed->omissions = g_strdup (omissions);
    }
}

static gboolean
add_pack (GPtrArray *list, const MeiroSource *source, GError **error)
{
  g_autoptr (MeiroPackFile) pack = meiro_pack_text_read (source, error);

  for (guint i = 0; pack != NULL && i < pack->entries->len; i++)
    {
      const MeiroPackEntry *entry = meiro_pack_file_get (pack, i);
      MeiroListedLevel *listed = add (list, source->name, i + 1);

      listed->position = listed->index;
      listed->is_labelled = TRUE;
      if (entry->level != NULL)
        listed->level = meiro_level_copy (entry->level);
      else
        listed->error = g_error_new (MEIRO_ERROR, entry->damage->code, _ ("Level %u cannot be read: %s"),
                                     i + 1, entry->damage->message);
    }
  return pack != NULL;
}

static gboolean
add_file (GPtrArray *list, const MeiroSource *source, MeiroListing listing, GError **error)
{
  const MeiroFormat *format = meiro_format_of_source (source);

  if (format == meiro_format_of_packs ())
    return add_pack (list, source, error);
  if (listing == MEIRO_LIST_TO_PLAY && format == meiro_format_of_name (MEIRO_REPLAY_EXTENSION))
    {
      add (list, source->name, 0)->replay = g_bytes_ref (source->bytes);
      return TRUE;
    }

  g_autofree char *omissions = NULL;
  MeiroSource noting = *source;

  noting.omissions = &omissions;

  g_autoptr (GPtrArray) levels = meiro_formats_read (&noting, error);

  if (levels != NULL)
    add_levels (list, source->name, levels, omissions);
  return levels != NULL;
}

/* Passes over notes and pictures, as play does. A file that looks like a level must be readable. */
static void
add_folder_entry (GPtrArray *list, const char *path, MeiroSource how, MeiroListing listing)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = meiro_file_read (path, &error);

  how.name = path;
  how.bytes = bytes;
  if (bytes != NULL && (meiro_png_is_picture (bytes) || add_file (list, &how, listing, &error)))
    return;
  if (bytes == NULL || meiro_file_is_meant_as_level (path, error) || meiro_file_holds_level (path, NULL))
    add (list, path, 0)->error = g_steal_pointer (&error);
}

static gboolean
add_folder (GPtrArray *list, const char *path, MeiroSource how, MeiroListing listing, GError **error)
{
  g_autoptr (GPtrArray) paths = meiro_folder_list_levels (path, error);
  g_autofree char *shown = g_filename_display_name (path);

  if (paths == NULL)
    return FALSE;
  for (guint i = 0; i < paths->len; i++)
    add_folder_entry (list, paths->pdata[i], how, listing);
  for (guint i = 0; i < list->len; i++)
    ((MeiroListedLevel *) list->pdata[i])->is_labelled = TRUE;
  return list->len > 0
         || meiro_fail (error, MEIRO_ERROR_INVALID, _ ("%s: The folder holds no levels."), shown);
}

static void
add_game (GPtrArray *list, const MeiroReadOptions *reading, const char *name, MeiroListing listing)
{
  g_autoptr (GPtrArray) levels = meiro_read_options_get_bundled (reading, name);

  if (reading->index == NULL && listing == MEIRO_LIST_TO_PLAY)
    g_ptr_array_set_size (levels, 1);
  add_levels (list, name, levels, NULL);
}

/* A replay that is kept whole is left for its reader to pick from. */
static GPtrArray *
read_operand (const MeiroReadOptions *reading, const char *operand, MeiroListing listing, GError **error)
{
  g_autoptr (GPtrArray) list = list_new ();
  g_autoptr (MeiroLegend) legend = NULL;
  g_auto (MeiroSource) source = { 0 };
  MeiroSource how = { operand };

  if (meiro_game_named (operand) != NULL)
    add_game (list, reading, operand, listing);
  else if (!meiro_read_options_get_how (reading, &how, &legend, error))
    return NULL;
  else if (g_file_test (operand, G_FILE_TEST_IS_DIR))
    add_folder (list, operand, how, listing, error);
  else if (meiro_read_options_open (&source, operand, error))
    {
      how.bytes = source.bytes;
      add_file (list, &how, listing, error);
    }
  return list->len > 0
                 && (((MeiroListedLevel *) list->pdata[0])->replay != NULL
                     || meiro_read_options_pick (reading, operand, list, error))
             ? g_steal_pointer (&list)
             : NULL;
}

GPtrArray *
meiro_level_list_read (const MeiroReadOptions *reading, char **operands, MeiroListing listing)
{
  GPtrArray *list = list_new ();

  for (char **operand = operands; *operand != NULL; operand++)
    {
      GError *error = NULL;
      GPtrArray *more = read_operand (reading, *operand, listing, &error);

      if (more != NULL)
        g_ptr_array_extend_and_steal (list, more);
      else
        add (list, *operand, 0)->error = error;
    }
  for (guint i = 0; i < list->len; i++)
    ((MeiroListedLevel *) list->pdata[i])->is_labelled |= list->len > 1;
  return list;
}

MeiroListedLevel *
meiro_level_list_read_one (const MeiroReadOptions *reading, const char *operand, MeiroListing listing,
                           GError **error)
{
  g_autoptr (GPtrArray) list = read_operand (reading, operand, listing, error);

  if (list == NULL)
    return NULL;
  if (list->len > 1 && meiro_game_named (operand) == NULL)
    {
      g_set_error (error, MEIRO_ERROR, MEIRO_ERROR_INVALID, _ ("It holds %u levels. Pick one with --index."),
                   list->len);
      return meiro_file_fail (operand, error);
    }

  g_autoptr (MeiroListedLevel) listed = g_ptr_array_steal_index (list, 0);

  if (listed->error == NULL)
    return g_steal_pointer (&listed);
  g_propagate_error (error, g_steal_pointer (&listed->error));
  return NULL;
}

gboolean
meiro_level_list_check_output (const GPtrArray *list, const char *option, const char *path, GError **error)
{
  return path == NULL || list->len == 1
         || meiro_fail (
             error, MEIRO_ERROR_INVALID,
             _ ("%s is for one level, and there are %u. Name one file, and pick a level of a pack with --index."),
             option, list->len);
}

JsonBuilder *
meiro_listed_level_begin_json (const MeiroListedLevel *listed)
{
  JsonBuilder *json = meiro_json_begin ();

  if (listed->is_labelled)
    meiro_json_string (json, "file", listed->path);
  if (listed->is_labelled && listed->index > 0)
    meiro_json_int (json, "index", listed->index);
  return json;
}

MeiroExit
meiro_listed_level_report (const MeiroListedLevel *listed, const GError *error, gboolean as_json)
{
  if (as_json && listed->is_labelled)
    {
      g_autoptr (JsonBuilder) json = meiro_listed_level_begin_json (listed);
      g_autofree char *message = meiro_error_describe (error, MEIRO_ADVICE_FOR_COMMANDS);

      meiro_json_string (json, "error", message);
      meiro_terminal_print_json (json);
    }
  return meiro_terminal_report (error);
}

MeiroExit
meiro_level_list_for_each (const GPtrArray *list, gboolean as_json, MeiroListedLevelFunc func, gpointer data)
{
  MeiroExit worst = MEIRO_EXIT_DONE;

  for (guint i = 0; i < list->len; i++)
    {
      const MeiroListedLevel *listed = list->pdata[i];
      g_autofree char *name = meiro_string_printable (listed->name);
      g_autoptr (GError) error = listed->error != NULL ? g_error_copy (listed->error) : NULL;
      MeiroExit status = MEIRO_EXIT_DONE;

      if (error == NULL && listed->is_labelled && !as_json)
        printf ("%s:\n", name);
      if (error == NULL)
        status = func (listed, data, &error);
      if (error != NULL)
        status = meiro_listed_level_report (listed, error, as_json);
      worst = MAX (worst, status);
      /* A level can take a minute, and a pipe would hold back those before it. */
      fflush (stdout);
    }
  return worst;
}
