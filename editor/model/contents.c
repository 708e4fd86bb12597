#include "editor/model/contents.h"

#include "core/level/settings.h"

MeiroContents *
meiro_contents_copy (const MeiroContents *contents)
{
  if (contents == NULL)
    return NULL;

  MeiroContents *copy = g_new0 (MeiroContents, 1);

  if (contents->pack != NULL)
    copy->pack = meiro_pack_file_copy (contents->pack);
  else
    copy->level = meiro_level_copy (contents->level);
  return copy;
}

void
meiro_contents_free (MeiroContents *contents)
{
  g_clear_pointer (&contents->level, meiro_level_free);
  g_clear_pointer (&contents->pack, meiro_pack_file_free);
  g_free (contents);
}

gboolean
meiro_contents_equal (const MeiroContents *a, const MeiroContents *b)
{
  if (a->pack != NULL)
    return b->pack != NULL && meiro_pack_file_equal (a->pack, b->pack);
  return b->pack == NULL && meiro_level_equal (a->level, b->level);
}

const MeiroFormat *
meiro_contents_find_format (const MeiroContents *contents, const char *path)
{
  if (contents->pack == NULL)
    return meiro_format_for_saving (path, NULL);
  return meiro_format_of_name (path) == meiro_format_of_packs () ? meiro_format_of_packs () : NULL;
}

MeiroPackFile *
meiro_contents_to_pack (const MeiroContents *contents)
{
  return contents->pack != NULL ? meiro_pack_file_copy (contents->pack)
                                : meiro_pack_file_new_of_one (contents->level);
}

guint
meiro_contents_count (const MeiroContents *contents)
{
  return contents->pack != NULL ? contents->pack->entries->len : 1;
}

const MeiroLevel *
meiro_contents_get_level (const MeiroContents *contents, guint index)
{
  return contents->pack != NULL ? meiro_pack_file_get (contents->pack, index)->level : contents->level;
}

void
meiro_contents_set_level (MeiroContents *contents, guint index, MeiroLevel *level)
{
  if (contents->pack == NULL)
    {
      meiro_level_free (contents->level);
      contents->level = level;
      return;
    }
  meiro_pack_entry_unref (contents->pack->entries->pdata[index]);
  contents->pack->entries->pdata[index] = meiro_pack_entry_new (level);
  meiro_level_free (level);
}
