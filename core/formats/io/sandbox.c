#include "core/formats/io/sandbox.h"

#include "core/base/error.h"
#include "core/formats/io/folder.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>

/* Within the portal's mount. The files of a folder that was granted whole lie one level deeper. */
#define DOCUMENT_FOLDER "^(/by-app/[^/]+)?/[^/]+$"

gboolean
meiro_sandbox_grants_only_name (const char *path)
{
  g_autofree char *mount = g_build_filename (g_get_user_runtime_dir (), "doc", NULL);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *real_mount = realpath (mount, NULL);
  g_autofree char *real_folder = real_mount != NULL ? realpath (folder, NULL) : NULL;

  return real_folder != NULL && g_str_has_prefix (real_folder, real_mount)
         && g_regex_match_simple (DOCUMENT_FOLDER, real_folder + strlen (real_mount), G_REGEX_RAW, 0);
}

/* The portal does not say which name it has granted, but shows that file once it exists. */
static gboolean
is_beside_granted_file (const char *path)
{
  if (!meiro_sandbox_grants_only_name (path) || g_file_test (path, G_FILE_TEST_EXISTS))
    return FALSE;

  g_autofree char *folder = g_path_get_dirname (path);
  g_auto (GStrv) names = meiro_folder_list (folder, NULL);

  return names[0] != NULL;
}

/* A Flatpak has a / and a /tmp of its own, which look real but are gone when it ends. */
static gboolean
is_in_private_folder (const char *path)
{
  g_autoptr (GKeyFile) sandbox = g_key_file_new ();

  if (!g_key_file_load_from_file (sandbox, "/.flatpak-info", G_KEY_FILE_NONE, NULL))
    return FALSE;

  g_autofree char *granted = g_key_file_get_string (sandbox, "Context", "filesystems", NULL);
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *folder = g_path_get_dirname (absolute);
  GStatBuf root;
  GStatBuf place;

  if (g_str_has_prefix (absolute, g_get_home_dir ()))
    return FALSE;
  if (g_str_has_prefix (absolute, "/tmp/") && (granted == NULL || strstr (granted, "/tmp") == NULL))
    return TRUE;
  return g_stat ("/", &root) == 0 && g_stat (folder, &place) == 0 && root.st_dev == place.st_dev;
}

gboolean
meiro_sandbox_check_lasts (const char *path, GError **error)
{
  if (is_beside_granted_file (path))
    return meiro_fail (
        error, MEIRO_ERROR_INVALID,
        _ ("The sandbox allows only one file in that folder. Choose a name inside your home folder."));
  return !is_in_private_folder (path)
         || meiro_fail (error, MEIRO_ERROR_INVALID,
                        _ ("The Flatpak cannot reach that folder. Choose one inside your home folder."));
}
