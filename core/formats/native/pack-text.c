/* The file is cut into parts as bytes, so that a level that is not even UTF-8 spoils no other. */
#include "core/formats/native/pack-text.h"

#include "core/base/error.h"
#include "core/base/string-utils.h"
#include "core/formats/io/file.h"
#include "core/formats/native/header.h"
#include "core/formats/native/text.h"
#include "core/level/comments.h"

#include <glib/gi18n.h>

#define SEPARATOR "==="
#define HEADING "[" MEIRO_GROUP_PACK "]"
#define NARROW_SIZE "size=3x"
#define MAX_NAMED 5

/* Some whole lines of the file. */
typedef struct
{
  GBytes *bytes;
  guint n_lines_before;
} Part;

static void
part_clear (gpointer part)
{
  g_bytes_unref (((Part *) part)->bytes);
}

/* Steps through a text's lines. */
typedef struct
{
  const char *line, *next, *end;
  gsize length; /* Without the white space at its end. */
} Cursor;

static Cursor
cursor_for (GBytes *bytes)
{
  gsize size;
  const char *text = meiro_lines_skip_mark (bytes, &size);

  return (Cursor){ text, text, text + size };
}

static gboolean
advance (Cursor *cursor)
{
  const char *at = cursor->line = cursor->next;

  while (at < cursor->end && *at != '\n' && *at != '\r')
    at++;
  cursor->next = MIN (at + (cursor->end - at > 1 && at[0] == '\r' && at[1] == '\n' ? 2 : 1), cursor->end);
  while (at > cursor->line && g_ascii_isspace (at[-1]))
    at--;
  cursor->length = at - cursor->line;
  return cursor->line < cursor->end;
}

static gboolean
begins_with (const Cursor *cursor, const char *start)
{
  return cursor->length >= strlen (start) && memcmp (cursor->line, start, strlen (start)) == 0;
}

static gboolean
is_line (const Cursor *cursor, const char *line)
{
  return cursor->length == strlen (line) && begins_with (cursor, line);
}

gboolean
meiro_pack_text_recognise (GBytes *bytes)
{
  Cursor cursor = cursor_for (bytes);

  while (advance (&cursor) && !begins_with (&cursor, "[") && !is_line (&cursor, SEPARATOR))
    continue;
  return is_line (&cursor, HEADING);
}

/* In a level three cells wide, a row can look like the separator. Such a level says its size, which tells how
 * many lines after this separator are its rows. 0 for any other level. */
static int
count_narrow_rows (Cursor cursor)
{
  int n_rows = 0;

  while (advance (&cursor) && !begins_with (&cursor, "[") && cursor.length <= strlen (SEPARATOR)
         && n_rows <= MEIRO_MAX_SIDE)
    n_rows++;
  if (!begins_with (&cursor, "["))
    return 0;

  g_autofree char *size = g_strdup_printf (NARROW_SIZE "%d", n_rows);

  while (advance (&cursor) && !is_line (&cursor, SEPARATOR))
    if (is_line (&cursor, size))
      return n_rows;
  return 0;
}

/* Leaves out parts that are blank, or only the fence of a chat message. It stops once there are too many. */
static GArray *
cut_into_parts (GBytes *bytes)
{
  GArray *parts = g_array_new (FALSE, FALSE, sizeof (Part));
  Cursor cursor = cursor_for (bytes);
  const char *start = cursor.line;
  guint first_line = 0;
  gboolean is_filled = FALSE;
  gboolean has_more = TRUE;
  int n_rows = 0;

  g_array_set_clear_func (parts, part_clear);
  for (guint n_lines = 1; has_more && parts->len <= MEIRO_MAX_PACK_LEVELS + 1; n_lines++)
    {
      has_more = advance (&cursor);
      if (has_more && (n_rows-- > 0 || !is_line (&cursor, SEPARATOR)))
        {
          is_filled |= cursor.length > 0 && !begins_with (&cursor, "```");
          continue;
        }
      if (is_filled)
        g_array_append_vals (parts, &(Part){ g_bytes_new (start, cursor.line - start), first_line }, 1);
      start = cursor.next;
      first_line = n_lines;
      is_filled = FALSE;
      n_rows = count_narrow_rows (cursor);
    }
  return parts;
}

/* A level may have been typed straight under the group. Its rows would pass for comments, and it would never
 * be played. So a line of wall, over a row of its length that has a dot, begins a part. */
static void
cut_off_first_level (GArray *parts)
{
  Part *settings = &g_array_index (parts, Part, 0);
  Cursor cursor = cursor_for (settings->bytes);
  const char *start = cursor.line;
  gboolean is_in_group = FALSE;

  for (guint n_lines = settings->n_lines_before; advance (&cursor); n_lines++)
    {
      Cursor second = cursor;

      is_in_group |= is_line (&cursor, HEADING);
      if (!is_in_group || !begins_with (&cursor, "###") || !advance (&second)
          || second.length != cursor.length || memchr (second.line, '.', second.length) == NULL
          || memchr (second.line, '=', second.length) != NULL)
        continue;

      G_GNUC_UNUSED g_autoptr (GBytes) whole = settings->bytes;

      settings->bytes = g_bytes_new (start, cursor.line - start);
      g_array_insert_vals (parts, 1, &(Part){ g_bytes_new (cursor.line, cursor.end - cursor.line), n_lines },
                           1);
      return;
    }
}

/* A line above the group is a comment, or else a heading, which becomes the title as a level's does. */
static gboolean
read_settings (MeiroPackFile *pack, const Part *part, const char *name, GError **error)
{
  g_auto (GStrv) text = meiro_lines_split_part (name, part->bytes, part->n_lines_before, error);
  g_auto (MeiroHeader) header = { 0 };

  if (text == NULL)
    return FALSE;

  MeiroLines lines = { name, text, 0, g_strv_length (text), part->n_lines_before };

  meiro_text_remove_fences (&lines);
  meiro_lines_trim (&lines);

  const char *heading = strchr ("[#", text[lines.first][0]) == NULL ? text[lines.first++] : NULL;

  if (!meiro_header_parse (&header, &lines, error))
    return FALSE;
  if (!meiro_header_check_format (header.settings, MEIRO_GROUP_PACK, MEIRO_PACK_FORMAT, error))
    {
      meiro_file_prefix_error (error, name);
      return FALSE;
    }
  g_key_file_unref (pack->settings);
  pack->settings = g_steal_pointer (&header.settings);
  pack->comments = g_steal_pointer (&header.comments);

  g_autofree char *title = meiro_pack_file_get_text (pack, MEIRO_PACK_TITLE);

  if (heading != NULL && title[0] == '\0')
    meiro_pack_file_set_text (pack, MEIRO_PACK_TITLE, heading);
  else if (heading != NULL && !g_str_equal (heading, title))
    meiro_comments_prepend (&pack->comments, MEIRO_GROUP_PACK, meiro_pack_keys[MEIRO_PACK_TITLE], heading);
  return TRUE;
}

static MeiroPackEntry *
new_damaged (const Part *part, const GError *damage)
{
  GString *text =
      g_string_new_len (g_bytes_get_data (part->bytes, NULL), (gssize) g_bytes_get_size (part->bytes));

  /* The next separator needs a line of its own. */
  if (text->str[text->len - 1] != '\n' && text->str[text->len - 1] != '\r')
    g_string_append_c (text, '\n');

  g_autoptr (GBytes) bytes = g_string_free_to_bytes (text);

  return meiro_pack_entry_new_damaged (bytes, damage);
}

/* With a `type`, a level that names no game is of that one, and a level of another is damaged. */
static MeiroPackEntry *
read_entry (const Part *part, const char *name, const MeiroLevelType *type)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) text = meiro_lines_split_part (name, part->bytes, part->n_lines_before, &error);
  MeiroLines lines = { name, text, 0, text != NULL ? g_strv_length (text) : 0, part->n_lines_before };
  g_autoptr (MeiroLevel) level = text != NULL ? meiro_text_read_lines (&lines, type, &error) : NULL;

  if (level != NULL && (type == NULL || level->type == type))
    return meiro_pack_entry_new (level);
  if (level != NULL)
    meiro_lines_fail (&lines, 0, &error, MEIRO_ERROR_INVALID,
                      _ ("This level is for another game than the rest."));

  /* Advice about legends and names of files does not fit a part of a file. */
  g_autoptr (GError) damage = g_error_new_literal (
      MEIRO_ERROR, error->code == MEIRO_ERROR_FOREIGN ? MEIRO_ERROR_INVALID : error->code, error->message);

  return new_damaged (part, damage);
}

static const MeiroLevelType *
type_of (const MeiroPackEntry *entry)
{
  return entry->level != NULL ? entry->level->type : NULL;
}

/* NULL if no level can be read. */
static const MeiroLevelType *
find_commonest_type (const GPtrArray *entries)
{
  g_autoptr (GPtrArray) types = g_ptr_array_new ();

  for (guint i = 0; i < entries->len; i++)
    g_ptr_array_add (types, (gpointer) type_of (entries->pdata[i]));
  return meiro_level_type_find_commonest (types);
}

/* Short rows are padded, so a small file can describe many cells. */
static gboolean
count_cells (const MeiroPackEntry *entry, gsize *n_cells, GError **error)
{
  *n_cells += entry->level != NULL ? meiro_level_area (entry->level) : 0;
  return meiro_file_check_unpacked_levels (*n_cells, error);
}

static gboolean
read_entries (MeiroPackFile *pack, const GArray *parts, const char *name, GError **error)
{
  gsize n_cells = 0;

  if (parts->len == 0)
    return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("The pack has no levels. Each follows a line '%s'."),
                       SEPARATOR);
  if (parts->len > MEIRO_MAX_PACK_LEVELS)
    return meiro_fail (error, MEIRO_ERROR_TOO_LARGE, _ ("The pack has more than the limit of %d levels."),
                       MEIRO_MAX_PACK_LEVELS);
  for (guint i = 0; i < parts->len; i++)
    {
      g_ptr_array_add (pack->entries, read_entry (&g_array_index (parts, Part, i), name, NULL));
      if (!count_cells (pack->entries->pdata[i], &n_cells, error))
        return FALSE;
    }
  pack->type = find_commonest_type (pack->entries);
  for (guint i = 0; pack->type != NULL && i < parts->len; i++)
    if (type_of (pack->entries->pdata[i]) != pack->type)
      {
        meiro_pack_entry_unref (pack->entries->pdata[i]);
        pack->entries->pdata[i] = read_entry (&g_array_index (parts, Part, i), name, pack->type);
        if (!count_cells (pack->entries->pdata[i], &n_cells, error))
          return FALSE;
      }
  return TRUE;
}

static void
name_damaged (const MeiroPackFile *pack, char **omissions)
{
  guint n_damaged = 0;

  for (guint i = 0; i < pack->entries->len; i++)
    {
      const GError *damage = meiro_pack_file_get (pack, i)->damage;

      if (damage != NULL && n_damaged++ < MAX_NAMED)
        {
          g_autofree char *cause = g_strndup (damage->message, strcspn (damage->message, "\n"));

          meiro_string_add_line (omissions, _ ("Level %u cannot be read: %s"), i + 1, cause);
        }
    }
  if (n_damaged > MAX_NAMED)
    meiro_string_add_line (omissions, _ ("Other levels that cannot be read: %u."), n_damaged - MAX_NAMED);
}

MeiroPackFile *
meiro_pack_text_read (const MeiroSource *source, GError **error)
{
  g_autoptr (GArray) parts = cut_into_parts (source->bytes);
  g_autoptr (MeiroPackFile) pack = meiro_pack_file_new (NULL);

  if (parts->len > 0 && meiro_pack_text_recognise (g_array_index (parts, Part, 0).bytes))
    {
      cut_off_first_level (parts);
      if (!read_settings (pack, &g_array_index (parts, Part, 0), source->name, error))
        return NULL;
      g_array_remove_index (parts, 0);
    }
  if (!read_entries (pack, parts, source->name, error))
    return meiro_file_fail (source->name, error);
  if (pack->type == NULL)
    {
      g_propagate_error (error, g_error_copy (meiro_pack_file_get (pack, 0)->damage));
      return NULL;
    }
  name_damaged (pack, source->omissions);
  return g_steal_pointer (&pack);
}

GPtrArray *
meiro_pack_text_read_levels (const MeiroSource *source, GError **error)
{
  g_autoptr (MeiroPackFile) pack = meiro_pack_text_read (source, error);
  GPtrArray *levels = pack != NULL ? meiro_levels_new () : NULL;

  for (guint i = 0; pack != NULL && i < pack->entries->len; i++)
    if (meiro_pack_file_get (pack, i)->level != NULL)
      g_ptr_array_add (levels, meiro_level_copy (meiro_pack_file_get (pack, i)->level));
  return levels;
}

GBytes *
meiro_pack_text_write (const MeiroPackFile *pack)
{
  g_autofree char *settings = meiro_pack_file_write_settings (pack);
  GString *text = g_string_new (settings);

  for (guint i = 0; i < pack->entries->len; i++)
    {
      GBytes *entry = meiro_pack_file_get (pack, i)->text;

      g_string_append (text, SEPARATOR "\n");
      g_string_append_len (text, g_bytes_get_data (entry, NULL), (gssize) g_bytes_get_size (entry));
    }
  return g_string_free_to_bytes (text);
}

GBytes *
meiro_pack_text_save (const MeiroPackFile *pack, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = meiro_pack_text_write (pack);
  gboolean fits = meiro_file_check_size (g_bytes_get_size (bytes), error);

  for (guint i = 0; fits && i < pack->entries->len; i++)
    fits = meiro_pack_file_get (pack, i)->level == NULL
           || meiro_header_check_length (meiro_pack_file_get (pack, i)->level, error);
  if (!fits)
    return meiro_file_fail (path, error);
  return meiro_file_write (path, bytes, error) ? g_steal_pointer (&bytes) : NULL;
}
