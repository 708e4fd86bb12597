#include "core/registry/pack.h"

#include "core/base/error.h"
#include "core/base/words.h"
#include "core/formats/file.h"
#include "core/formats/formats.h"
#include "core/formats/legs.h"
#include "core/formats/text.h"
#include "core/level/findings.h"
#include "core/level/settings.h"
#include "core/registry/registry.h"

#include <glib/gi18n.h>

#define NAME_DIGITS 20

MeiroPack *
meiro_pack_new (const char *title, GPtrArray *levels)
{
  MeiroPack *pack = g_new (MeiroPack, 1);

  *pack = (MeiroPack){ meiro_words_excerpt (title), levels };
  return pack;
}

MeiroPack *
meiro_pack_new_of_one (const MeiroLevel *level, const char *fallback_title)
{
  g_autofree char *title = meiro_settings_get_text (level, &meiro_common_settings[MEIRO_TITLE]);
  MeiroPack *pack = meiro_pack_new (title[0] != '\0' ? title : fallback_title, meiro_levels_new ());

  g_ptr_array_add (pack->levels, meiro_level_copy (level));
  return pack;
}

MeiroPack *
meiro_pack_new_bundled (const MeiroGame *game)
{
  return meiro_pack_new (_ (game->pack_title), meiro_registry_bundled_levels (game));
}

MeiroPack *
meiro_pack_new_for_path (const char *path, GPtrArray *levels)
{
  g_autoptr (GPtrArray) taken = levels;
  g_autofree char *whole_path = g_canonicalize_filename (path, NULL);
  g_autofree char *name = g_filename_display_basename (whole_path);

  return levels->len == 1 ? meiro_pack_new_of_one (levels->pdata[0], name)
                          : meiro_pack_new (name, g_steal_pointer (&taken));
}

MeiroPack *
meiro_pack_copy (const MeiroPack *pack)
{
  MeiroPack *copy = meiro_pack_new (pack->title, meiro_levels_new ());

  for (guint i = 0; i < pack->levels->len; i++)
    g_ptr_array_add (copy->levels, meiro_level_copy (pack->levels->pdata[i]));
  return copy;
}

void
meiro_pack_free (MeiroPack *pack)
{
  g_free (pack->title);
  g_ptr_array_unref (pack->levels);
  g_free (pack->omissions);
  g_free (pack);
}

static gboolean
is_empty (const MeiroLevel *level)
{
  return level->type->count_goal != NULL && level->type->count_goal (level) == 0;
}

void
meiro_pack_skip_empty (GPtrArray *levels, char **omissions)
{
  g_autoptr (GString) numbers = g_string_new (NULL);
  guint n_empty = 0;

  for (guint i = 0; i < levels->len; i++)
    if (is_empty (levels->pdata[i]))
      g_string_append_printf (numbers, "%s%u", n_empty++ > 0 ? ", " : "", i + 1);
  if (n_empty == 0 || n_empty == levels->len)
    return;
  for (guint i = levels->len; i-- > 0;)
    if (is_empty (levels->pdata[i]))
      g_ptr_array_remove_index (levels, i);
  meiro_words_add_line (omissions,
                        ngettext ("Level %s has nothing to break, and is skipped.",
                                  "Levels %s have nothing to break, and are skipped.", n_empty),
                        numbers->str);
}

gboolean
meiro_pack_require_playable (const GPtrArray *levels, const char *name, GError **error)
{
  for (guint i = 0; i < levels->len; i++)
    if (!meiro_findings_require_playable (levels->pdata[i], error))
      {
        meiro_file_prefix_error (error, name);
        return FALSE;
      }
  return TRUE;
}

/* `how` has all but the name and the bytes. */
static gboolean
add_file (GPtrArray *levels, const char *path, MeiroSource how, GError **error)
{
  g_autoptr (GBytes) bytes = meiro_file_read (path, error);

  how.name = path;
  how.bytes = bytes;

  g_autoptr (GPtrArray) more = bytes != NULL ? meiro_formats_read (&how, error) : NULL;

  if (more == NULL)
    return FALSE;
  meiro_pack_skip_empty (more, how.omissions);
  if (!meiro_pack_require_playable (more, path, error))
    return FALSE;
  g_ptr_array_extend_and_steal (levels, g_steal_pointer (&more));
  return TRUE;
}

/* Notes, replays and hidden files may lie beside the levels. */
static gboolean
is_level_name (const char *name)
{
  return meiro_format_of_name (name) != NULL && name[0] != '.'
         && !meiro_file_has_extension (name, MEIRO_REPLAY_EXTENSION);
}

static gboolean
is_tiled_name (gconstpointer path, gconstpointer unused)
{
  return meiro_file_has_extension (path, ".tmx") || meiro_file_has_extension (path, ".tmj")
         || meiro_file_has_extension (path, ".json");
}

/* Whether a file of this name that is no level is a fault. Beside Tiled's maps, a PNG may be their tiles. */
static gboolean
must_be_level (const char *path, gboolean has_tiled_maps)
{
  static const char *const only_for_levels[] = { ".maze", ".lay", ".world", ".tmx", ".tmj" };

  for (gsize i = 0; i < G_N_ELEMENTS (only_for_levels); i++)
    if (meiro_file_has_extension (path, only_for_levels[i]))
      return TRUE;
  return meiro_file_has_extension (path, ".png") && !has_tiled_maps;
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

static gboolean
add_folder (GPtrArray *levels, const char *path, MeiroSource how, GError **error)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, error);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *shown = g_filename_display_name (path);
  const char *name;

  if (folder == NULL)
    return FALSE;
  while ((name = g_dir_read_name (folder)) != NULL)
    if (is_level_name (name))
      g_ptr_array_add (paths, g_build_filename (path, name, NULL));
  if (paths->len > MEIRO_MAX_PACK_LEVELS)
    return meiro_fail (error, MEIRO_ERROR_TOO_LARGE,
                       _ ("%s: The folder holds %u levels, but the limit for a pack is %d."), shown,
                       paths->len, MEIRO_MAX_PACK_LEVELS);

  gboolean has_tiled_maps = g_ptr_array_find_with_equal_func (paths, NULL, is_tiled_name, NULL);

  g_ptr_array_sort (paths, compare_paths);
  for (guint i = 0; i < paths->len; i++)
    {
      gboolean must_be = must_be_level (paths->pdata[i], has_tiled_maps);

      if (!add_file (levels, paths->pdata[i], how, must_be ? error : NULL) && must_be)
        return FALSE;
    }
  return levels->len > 0
         || meiro_fail (error, MEIRO_ERROR_INVALID, _ ("%s: The folder holds no levels."), shown);
}

MeiroPack *
meiro_pack_read (const char *path, GError **error)
{
  return meiro_pack_read_with_legend (path, NULL, FALSE, error);
}

MeiroPack *
meiro_pack_read_with_legend (const char *path, const MeiroLegend *legend, gboolean as_lines, GError **error)
{
  g_autofree char *omissions = NULL;
  MeiroSource how = {
    .types = meiro_level_types, .legend = legend, .as_lines = as_lines, .omissions = &omissions
  };
  g_autoptr (GPtrArray) levels = meiro_levels_new ();

  if (!(g_file_test (path, G_FILE_TEST_IS_DIR) ? add_folder : add_file) (levels, path, how, error))
    return NULL;

  MeiroPack *pack = meiro_pack_new_for_path (path, g_steal_pointer (&levels));

  pack->omissions = g_steal_pointer (&omissions);
  return pack;
}

/* A rule at its usual value is left out, so that a later release may add rules and still find the scores. */
static void
describe_rules (GString *text, const MeiroLevel *level)
{
  for (int i = 0; i < level->type->n_rules; i++)
    {
      const MeiroSetting *rule = &level->type->rules[i];
      int value = meiro_settings_get (level, rule);
      g_autofree char *spelt = rule->kind == MEIRO_SETTING_LETTERS || rule->kind == MEIRO_SETTING_TEXT
                                   ? meiro_settings_get_text (level, rule)
                               : value != meiro_settings_get_usual (level, rule)
                                   ? meiro_setting_format (rule, value)
                                   : g_strdup ("");

      if (spelt[0] != '\0')
        g_string_append_printf (text, "%s=%s\n", rule->key, spelt);
    }
}

char *
meiro_pack_identify (const MeiroPack *pack)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);

  for (guint i = 0; i < pack->levels->len; i++)
    {
      const MeiroLevel *level = pack->levels->pdata[i];
      g_autoptr (GString) text = meiro_text_write_grid (level);

      describe_rules (text, level);
      for (int j = 0; j < MEIRO_MOST_OWN_GROUPS && level->type->own_groups[j] != NULL; j++)
        level->type->own_groups[j]->describe (level, text);
      g_checksum_update (sum, (const guchar *) text->str, (gssize) text->len + 1);
    }
  return g_strdup_printf ("%s-%.*s", ((MeiroLevel *) pack->levels->pdata[0])->type->name, NAME_DIGITS,
                          g_checksum_get_string (sum));
}
