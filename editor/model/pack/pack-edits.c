#include "editor/model/pack/pack-edits.h"

#include "core/base/error.h"

#include <glib/gi18n.h>

static MeiroPackFile *
copy_pack (MeiroDocument *document)
{
  return meiro_pack_file_copy (meiro_document_get_pack (document));
}

gboolean
meiro_pack_edit_insert (MeiroDocument *document, guint index, const MeiroPackFile *more, GError **error)
{
  g_autoptr (MeiroPackFile) pack = copy_pack (document);

  index = MIN (index, pack->entries->len);
  if (!meiro_pack_file_insert (pack, index, more, error))
    return FALSE;
  meiro_document_replace (document, MEIRO_CONTENTS_OF_PACK (pack), index, NULL);
  return TRUE;
}

gboolean
meiro_pack_edit_duplicate (MeiroDocument *document, GError **error)
{
  const MeiroPackFile *pack = meiro_document_get_pack (document);
  guint index = meiro_document_get_index (document);
  g_autoptr (MeiroPackFile) twin = meiro_pack_file_new (pack->type);

  g_ptr_array_add (twin->entries, meiro_pack_entry_ref (meiro_pack_file_get (pack, index)));
  return meiro_pack_edit_insert (document, index + 1, twin, error);
}

gboolean
meiro_pack_edit_delete (MeiroDocument *document, GError **error)
{
  g_autoptr (MeiroPackFile) pack = copy_pack (document);
  guint index = meiro_document_get_index (document);

  g_ptr_array_remove_index (pack->entries, index);
  for (guint i = 0; i < pack->entries->len; i++)
    if (meiro_pack_file_get (pack, i)->level != NULL)
      {
        meiro_document_replace (document, MEIRO_CONTENTS_OF_PACK (pack), index, NULL);
        return TRUE;
      }
  return meiro_fail (error, MEIRO_ERROR_INVALID,
                     _ ("A pack needs a level. Add another before you delete this one."));
}

void
meiro_pack_edit_move (MeiroDocument *document, guint from, guint to)
{
  g_autoptr (MeiroPackFile) pack = copy_pack (document);

  if (MAX (from, to) >= pack->entries->len)
    return;
  g_ptr_array_insert (pack->entries, (int) to, g_ptr_array_steal_index (pack->entries, from));
  meiro_document_replace (document, MEIRO_CONTENTS_OF_PACK (pack), to, NULL);
}

static int
compare_places (gconstpointer first, gconstpointer second, gpointer keys)
{
  double a = ((const double *) keys)[*(const guint *) first];
  double b = ((const double *) keys)[*(const guint *) second];

  return (a > b) - (a < b);
}

void
meiro_pack_edit_sort (MeiroDocument *document, const double *keys)
{
  const MeiroPackFile *old = meiro_document_get_pack (document);
  g_autoptr (MeiroPackFile) pack = copy_pack (document);
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (guint));
  guint index = 0;

  for (guint place = 0; place < old->entries->len; place++)
    g_array_append_val (places, place);
  g_array_sort_with_data (places, compare_places, (gpointer) keys);
  for (guint i = 0; i < places->len; i++)
    {
      pack->entries->pdata[i] = old->entries->pdata[g_array_index (places, guint, i)];
      index = g_array_index (places, guint, i) == meiro_document_get_index (document) ? i : index;
    }
  meiro_document_replace (document, MEIRO_CONTENTS_OF_PACK (pack), index, NULL);
}

void
meiro_pack_edit_set_text (MeiroDocument *document, MeiroPackKey key, const char *text)
{
  g_autoptr (MeiroPackFile) pack = copy_pack (document);

  meiro_pack_file_set_text (pack, key, text);
  meiro_document_replace (document, MEIRO_CONTENTS_OF_PACK (pack), meiro_document_get_index (document),
                          &meiro_pack_keys[key]);
}
