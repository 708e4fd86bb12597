/* A draft is the level's or the pack's text with one more group, so it can also be opened by hand. */
#include "editor/model/files/draft-file.h"

#include "core/formats/io/file.h"
#include "core/formats/native/header.h"
#include "core/formats/native/pack-text.h"
#include "core/formats/native/text.h"
#include "core/level/settings.h"

#define GROUP "Meiro Draft"
#define DRAFT_FORMAT 1

void
meiro_draft_file_clear (MeiroDraftFile *draft)
{
  g_clear_pointer (&draft->contents, meiro_contents_free);
  meiro_file_id_clear (&draft->id);
  meiro_export_target_clear (&draft->target);
}

static GKeyFile *
edit_settings (MeiroContents *contents)
{
  return contents->pack != NULL ? meiro_pack_file_edit_settings (contents->pack)
                                : meiro_settings_edit (contents->level);
}

GBytes *
meiro_draft_file_write (const MeiroDraftFile *draft)
{
  g_autoptr (MeiroContents) contents = meiro_contents_copy (draft->contents);
  GKeyFile *settings = edit_settings (contents);
  /* A path is arbitrary bytes, which a URI encodes in ASCII. */
  g_autofree char *uri = draft->id.path != NULL ? g_filename_to_uri (draft->id.path, NULL, NULL) : NULL;

  g_key_file_remove_group (settings, GROUP, NULL);
  g_key_file_set_integer (settings, GROUP, "format", DRAFT_FORMAT);
  g_key_file_set_boolean (settings, GROUP, "modified", draft->modified);
  if (uri != NULL)
    g_key_file_set_string (settings, GROUP, "file", uri);
  if (draft->id.fingerprint != NULL)
    g_key_file_set_string (settings, GROUP, "sha256", draft->id.fingerprint);
  if (draft->id.inode != 0)
    g_key_file_set_uint64 (settings, GROUP, "inode", draft->id.inode);
  if (draft->tab != 0)
    g_key_file_set_integer (settings, GROUP, "tab", draft->tab);
  if (draft->in_front)
    g_key_file_set_boolean (settings, GROUP, "front", TRUE);
  if (draft->index != 0)
    g_key_file_set_uint64 (settings, GROUP, "level", draft->index + 1);
  meiro_export_target_write (&draft->target, settings, GROUP);
  return contents->pack != NULL ? meiro_pack_text_write (contents->pack) : meiro_text_write (contents->level);
}

gboolean
meiro_draft_file_read (MeiroDraftFile *draft, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = meiro_file_read (path, error);
  MeiroContents contents = { 0 };

  if (bytes != NULL && meiro_pack_text_recognise (bytes))
    contents.pack = meiro_pack_text_read (&(MeiroSource){ path, bytes }, error);
  else if (bytes != NULL)
    contents.level = meiro_text_read (&(MeiroSource){ path, bytes }, error);
  if (contents.level == NULL && contents.pack == NULL)
    return FALSE;
  draft->contents = g_memdup2 (&contents, sizeof contents);

  GKeyFile *settings = edit_settings (draft->contents);
  g_autofree char *uri = g_key_file_get_string (settings, GROUP, "file", NULL);
  g_autofree char *modified = g_key_file_get_string (settings, GROUP, "modified", NULL);

  if (!meiro_header_check_format (settings, GROUP, DRAFT_FORMAT, error))
    {
      meiro_file_prefix_error (error, path);
      return FALSE;
    }
  /* If in doubt, treat it as unsaved work. */
  draft->modified = g_strcmp0 (modified, "false") != 0;
  draft->id.path = uri != NULL ? g_filename_from_uri (uri, NULL, NULL) : NULL;
  draft->id.fingerprint = g_key_file_get_string (settings, GROUP, "sha256", NULL);
  draft->id.inode = g_key_file_get_uint64 (settings, GROUP, "inode", NULL);
  draft->tab = g_key_file_get_integer (settings, GROUP, "tab", NULL);
  draft->index = MAX (g_key_file_get_integer (settings, GROUP, "level", NULL), 1) - 1;
  draft->in_front = g_key_file_get_boolean (settings, GROUP, "front", NULL);
  draft->target = meiro_export_target_read (settings, GROUP);
  g_key_file_remove_group (settings, GROUP, NULL);
  return TRUE;
}
