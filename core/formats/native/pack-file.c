#include "core/formats/native/pack-file.h"

#include "core/base/error.h"
#include "core/formats/io/file.h"
#include "core/formats/native/text.h"
#include "core/level/comments.h"
#include "core/level/settings.h"

#include <glib/gi18n.h>

const char *const meiro_pack_keys[MEIRO_N_PACK_KEYS] = { "title", "author", "ending" };

MeiroPackEntry *
meiro_pack_entry_new (const MeiroLevel *level)
{
  MeiroPackEntry entry = { meiro_level_copy (level), meiro_text_write (level) };

  return g_atomic_rc_box_dup (sizeof entry, &entry);
}

MeiroPackEntry *
meiro_pack_entry_new_damaged (GBytes *text, const GError *damage)
{
  MeiroPackEntry entry = { NULL, g_bytes_ref (text), g_error_copy (damage) };

  return g_atomic_rc_box_dup (sizeof entry, &entry);
}

MeiroPackEntry *
meiro_pack_entry_ref (const MeiroPackEntry *entry)
{
  return g_atomic_rc_box_acquire ((MeiroPackEntry *) entry);
}

static void
clear_entry (gpointer data)
{
  MeiroPackEntry *entry = data;

  g_clear_pointer (&entry->level, meiro_level_free);
  g_bytes_unref (entry->text);
  g_clear_error (&entry->damage);
}

void
meiro_pack_entry_unref (gpointer entry)
{
  g_atomic_rc_box_release_full (entry, clear_entry);
}

MeiroPackFile *
meiro_pack_file_new (const MeiroLevelType *type)
{
  MeiroPackFile pack = { type, g_ptr_array_new_with_free_func (meiro_pack_entry_unref), g_key_file_new () };

  return g_memdup2 (&pack, sizeof pack);
}

MeiroPackFile *
meiro_pack_file_new_of_one (const MeiroLevel *level)
{
  MeiroPackFile *pack = meiro_pack_file_new (level->type);

  g_ptr_array_add (pack->entries, meiro_pack_entry_new (level));
  return pack;
}

MeiroPackFile *
meiro_pack_file_new_of_levels (const GPtrArray *levels, GError **error)
{
  g_autoptr (MeiroPackFile) pack = meiro_pack_file_new_of_one (levels->pdata[0]);

  for (guint i = 1; i < levels->len; i++)
    {
      g_autoptr (MeiroPackFile) next = meiro_pack_file_new_of_one (levels->pdata[i]);

      if (!meiro_pack_file_insert (pack, i, next, error))
        return NULL;
    }
  return g_steal_pointer (&pack);
}

MeiroPackFile *
meiro_pack_file_copy (const MeiroPackFile *pack)
{
  MeiroPackFile copy = { pack->type, g_ptr_array_new_full (pack->entries->len, meiro_pack_entry_unref),
                         g_key_file_ref (pack->settings),
                         pack->comments != NULL ? g_ptr_array_ref (pack->comments) : NULL };

  for (guint i = 0; i < pack->entries->len; i++)
    g_ptr_array_add (copy.entries, meiro_pack_entry_ref (pack->entries->pdata[i]));
  return g_memdup2 (&copy, sizeof copy);
}

void
meiro_pack_file_free (MeiroPackFile *pack)
{
  g_ptr_array_unref (pack->entries);
  g_key_file_unref (pack->settings);
  g_clear_pointer (&pack->comments, g_ptr_array_unref);
  g_free (pack);
}

gboolean
meiro_pack_file_equal (const MeiroPackFile *a, const MeiroPackFile *b)
{
  if (a->entries->len != b->entries->len)
    return FALSE;
  for (guint i = 0; i < a->entries->len; i++)
    if (a->entries->pdata[i] != b->entries->pdata[i]
        && !g_bytes_equal (meiro_pack_file_get (a, i)->text, meiro_pack_file_get (b, i)->text))
      return FALSE;

  g_autofree char *a_text = meiro_pack_file_write_settings (a);
  g_autofree char *b_text = meiro_pack_file_write_settings (b);

  return g_str_equal (a_text, b_text);
}

/* The settings are read and written as a level's are. */
char *
meiro_pack_file_get_text (const MeiroPackFile *pack, MeiroPackKey key)
{
  return meiro_settings_get_text (&(MeiroLevel){ .settings = pack->settings },
                                  &(MeiroSetting){ MEIRO_GROUP_PACK, meiro_pack_keys[key] });
}

void
meiro_pack_file_set_text (MeiroPackFile *pack, MeiroPackKey key, const char *text)
{
  MeiroLevel holder = { .settings = pack->settings };

  meiro_settings_set_text (&holder, &(MeiroSetting){ MEIRO_GROUP_PACK, meiro_pack_keys[key] }, text);
  pack->settings = holder.settings;
}

GKeyFile *
meiro_pack_file_edit_settings (MeiroPackFile *pack)
{
  pack->settings = meiro_settings_edit (&(MeiroLevel){ .settings = pack->settings });
  return pack->settings;
}

static void
append_key (GString *text, const MeiroPackFile *pack, GPtrArray *comments, const char *group, const char *key)
{
  g_autofree char *value = g_key_file_get_value (pack->settings, group, key, NULL);

  meiro_comments_write (comments, group, key, text);
  g_string_append_printf (text, "%s=%s\n", key, value != NULL ? value : "");
}

static gboolean
is_own_key (const char *group, const char *key)
{
  gboolean is_own = g_str_equal (key, "format");

  for (MeiroPackKey own = 0; own < MEIRO_N_PACK_KEYS; own++)
    is_own |= g_str_equal (key, meiro_pack_keys[own]);
  return is_own && g_str_equal (group, MEIRO_GROUP_PACK);
}

static void
append_group (GString *text, const MeiroPackFile *pack, GPtrArray *comments, const char *group)
{
  g_auto (GStrv) keys = g_key_file_get_keys (pack->settings, group, NULL, NULL);

  meiro_comments_write (comments, group, MEIRO_ABOVE_GROUP, text);
  g_string_append_printf (text, "[%s]\n", group);
  if (g_str_equal (group, MEIRO_GROUP_PACK))
    {
      meiro_comments_write (comments, group, "format", text);
      g_string_append_printf (text, "format=%d\n", MEIRO_PACK_FORMAT);
      for (MeiroPackKey key = 0; key < MEIRO_N_PACK_KEYS; key++)
        append_key (text, pack, comments, group, meiro_pack_keys[key]);
    }
  for (char **key = keys; key != NULL && *key != NULL; key++)
    if (!is_own_key (group, *key))
      append_key (text, pack, comments, group, *key);
  meiro_comments_write (comments, group, NULL, text);
}

char *
meiro_pack_file_write_settings (const MeiroPackFile *pack)
{
  g_autoptr (GPtrArray) comments = meiro_comments_list_pending (pack->comments);
  g_auto (GStrv) groups = g_key_file_get_groups (pack->settings, NULL);
  GString *text = g_string_new (NULL);

  append_group (text, pack, comments, MEIRO_GROUP_PACK);
  for (char **group = groups; *group != NULL; group++)
    if (!g_str_equal (*group, MEIRO_GROUP_PACK))
      append_group (text, pack, comments, *group);
  meiro_comments_write (comments, NULL, NULL, text);
  return g_string_free (text, FALSE);
}

static gsize
measure_levels (const MeiroPackFile *pack)
{
  gsize size = 0;

  for (guint i = 0; i < pack->entries->len; i++)
    size += g_bytes_get_size (meiro_pack_file_get (pack, i)->text);
  return size;
}

gboolean
meiro_pack_file_insert (MeiroPackFile *pack, guint index, const MeiroPackFile *other, GError **error)
{
  if (other->type != pack->type)
    /* Translators: what two games call their levels. */
    return meiro_fail (error, MEIRO_ERROR_INVALID,
                       _ ("A pack holds levels of one game, so a %s cannot join a %s."),
                       _ (other->type->noun), _ (pack->type->noun));
  if (pack->entries->len + other->entries->len > MEIRO_MAX_PACK_LEVELS)
    return meiro_fail (error, MEIRO_ERROR_TOO_LARGE,
                       _ ("The pack would have more than the limit of %d levels."), MEIRO_MAX_PACK_LEVELS);
  if (measure_levels (pack) + measure_levels (other) > MEIRO_MAX_FILE_MIB * MEIRO_MEBIBYTE)
    return meiro_fail (error, MEIRO_ERROR_TOO_LARGE, _ ("The pack would be larger than the limit of %d MiB."),
                       MEIRO_MAX_FILE_MIB);
  for (guint i = 0; i < other->entries->len; i++)
    g_ptr_array_insert (pack->entries, (int) (index + i), meiro_pack_entry_ref (other->entries->pdata[i]));
  return TRUE;
}
