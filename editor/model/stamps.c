/* Each is a file of our text, with the name as its title. The file's own name is a digest, since a name may
 * hold anything. */
#include "editor/model/stamps.h"

#include "core/formats/io/file.h"
#include "core/formats/io/folder.h"
#include "core/formats/native/text.h"
#include "core/level/settings.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

static const MeiroSetting *const title = &meiro_common_settings[MEIRO_TITLE];

static char *
get_folder (const MeiroLevelType *type)
{
  return g_build_filename (g_get_user_data_dir (), "meiro", "stamps", type->name, NULL);
}

static char *
get_path (const char *name, const MeiroLevelType *type)
{
  g_autofree char *folder = get_folder (type);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA1, name, -1);

  return g_strdup_printf ("%s/%s.maze", folder, digest);
}

static void
free_stamp (gpointer data)
{
  MeiroStamp *stamp = data;

  g_free (stamp->name);
  g_free (stamp->path);
  meiro_level_free (stamp->piece);
  g_free (stamp);
}

/* It has a `label` if it comes with the game, and otherwise a `path`. */
static void
add_stamp (GPtrArray *stamps, const MeiroLevelType *type, GBytes *text, const char *label, const char *path)
{
  g_autoptr (MeiroLevel) piece =
      meiro_text_read_piece (&(MeiroSource){ ".maze", text, .assumed_type = type }, NULL);

  if (piece == NULL || piece->type != type)
    return;

  g_autofree char *own_title = meiro_settings_get_text (piece, title);
  char *name = label != NULL          ? g_strdup (_ (label))
               : own_title[0] != '\0' ? g_strdup (own_title)
                                      : g_filename_display_basename (path);

  g_ptr_array_add (stamps, g_memdup2 (&(MeiroStamp){ name, g_steal_pointer (&piece), g_strdup (path) },
                                      sizeof (MeiroStamp)));
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate ((*(MeiroStamp *const *) a)->name, (*(MeiroStamp *const *) b)->name);
}

GPtrArray *
meiro_stamps_list (const MeiroLevelType *type)
{
  GPtrArray *stamps = g_ptr_array_new_with_free_func (free_stamp);
  g_autofree char *folder = get_folder (type);
  g_auto (GStrv) names = meiro_folder_list (folder, NULL);

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (folder, *name, NULL);
      g_autoptr (GBytes) text =
          meiro_file_has_extension (path, ".maze") ? meiro_file_read (path, NULL) : NULL;

      if (text != NULL)
        add_stamp (stamps, type, text, NULL, path);
    }
  g_ptr_array_sort (stamps, compare_names);
  for (const MeiroStampText *bundled = type->stamps; bundled != NULL && bundled->label != NULL; bundled++)
    {
      g_autoptr (GBytes) text = g_bytes_new_static (bundled->rows, strlen (bundled->rows));

      add_stamp (stamps, type, text, bundled->label, NULL);
    }
  return stamps;
}

gboolean
meiro_stamp_save (const char *name, const MeiroLevel *piece, GError **error)
{
  g_autoptr (MeiroLevel) named = meiro_level_copy (piece);
  g_autofree char *folder = get_folder (piece->type);

  meiro_settings_set_text (named, title, name);

  g_autofree char *stored_name = meiro_settings_get_text (named, title);
  g_autofree char *path = get_path (stored_name, piece->type);
  g_autoptr (GBytes) text = meiro_text_write (named);

  g_mkdir_with_parents (folder, 0700);
  return meiro_file_write (path, text, error);
}

gboolean
meiro_stamp_delete (const MeiroStamp *stamp, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (stamp->path);

  return g_file_delete (file, NULL, error);
}
