#include "core/level/comments.h"

#include "core/level/setting.h"

typedef struct
{
  char *group, *key; /* The setting below the comment. */
  char *line;
} Comment;

static void
comment_free (gpointer data)
{
  Comment *comment = data;

  g_free (comment->group);
  g_free (comment->key);
  g_free (comment->line);
  g_free (comment);
}

static void
insert (GPtrArray **comments, int index, const char *group, const char *key, const char *line)
{
  Comment comment = { g_strdup (group), g_strdup (key), g_strdup (line) };

  if (*comments == NULL)
    *comments = g_ptr_array_new_with_free_func (comment_free);
  g_ptr_array_insert (*comments, index, g_memdup2 (&comment, sizeof comment));
}

static void
add_lines (GPtrArray **comments, char *const *first, char *const *end, const char *group, const char *key)
{
  /* [Level] is written first, and a comment above it would be read as a row of the grid. */
  if (group == NULL || (g_str_equal (group, MEIRO_GROUP_LEVEL) && g_str_equal (key, MEIRO_ABOVE_GROUP)))
    {
      group = MEIRO_GROUP_LEVEL;
      key = "format";
    }
  for (; first < end; first++)
    if (**first != '\0')
      insert (comments, -1, group, key, *first);
}

GPtrArray *
meiro_comments_read (char *const *lines, guint n_lines)
{
  GPtrArray *comments = NULL;
  g_autofree char *group = NULL;
  char *const *unplaced = lines;

  for (char *const *line = lines; line < lines + n_lines; line++)
    {
      const char *text = *line + strspn (*line, " \t\f");

      if (text[0] == '\0' || text[0] == '#')
        continue;
      if (text[0] == '[')
        {
          /* A blank line separates the comments that end one group from those above the next. */
          char *const *touching = line;

          while (touching > unplaced && touching[-1][0] != '\0')
            touching--;
          add_lines (&comments, unplaced, touching, group, MEIRO_END_OF_GROUP);
          g_free (group);
          group = g_strndup (text + 1, strcspn (text + 1, "]"));
          add_lines (&comments, touching, line, group, MEIRO_ABOVE_GROUP);
        }
      else
        {
          g_autofree char *key = g_strchomp (g_strndup (text, strcspn (text, "=")));

          add_lines (&comments, unplaced, line, group, key);
        }
      unplaced = line + 1;
    }
  add_lines (&comments, unplaced, lines + n_lines, group, MEIRO_END_OF_GROUP);
  return comments;
}

void
meiro_comments_prepend (GPtrArray **comments, const char *group, const char *key, const char *text)
{
  g_autofree char *line = g_strconcat (text[0] == '#' ? "" : "# ", text, NULL);

  insert (comments, 0, group, key, line);
}

GPtrArray *
meiro_comments_list_pending (GPtrArray *comments)
{
  GPtrArray *pending = g_ptr_array_new ();

  if (comments != NULL)
    g_ptr_array_extend (pending, comments, NULL, NULL);
  return pending;
}

void
meiro_comments_write (GPtrArray *pending, const char *group, const char *key, GString *text)
{
  int n_left = 0;

  for (guint i = 0; i < pending->len; i++)
    {
      Comment *comment = pending->pdata[i];

      if ((key == NULL || g_str_equal (comment->key, key))
          && (group == NULL || g_str_equal (comment->group, group)))
        g_string_append_printf (text, "%s\n", comment->line);
      else
        pending->pdata[n_left++] = comment;
    }
  g_ptr_array_set_size (pending, n_left);
}
