#include "editor/panels/ghosts/script-buffer.h"

#include <adwaita.h>

struct _MeiroScriptBuffer
{
  GtkSourceBuffer parent_instance;

  MazeScript *script;
  GtkTextTag *tags[MEIRO_N_TINTS];
};

G_DEFINE_FINAL_TYPE (MeiroScriptBuffer, meiro_script_buffer, GTK_SOURCE_TYPE_BUFFER)

static guint refused_signal;

const char *
meiro_tint_get_colour (MeiroTint tint)
{
  static const char *const light_and_dark[MEIRO_N_TINTS][2] = {
    [MEIRO_TINT_PLAIN] = { "#2E2E33", "#E8E8EE" },    [MEIRO_TINT_COMMAND] = { "#A8480A", "#FFD479" },
    [MEIRO_TINT_OPERATOR] = { "#1A5FB4", "#8CC0FF" }, [MEIRO_TINT_NUMBER] = { "#14764E", "#6FDDB0" },
    [MEIRO_TINT_DEAD] = { "#96969C", "#7C7C84" },     [MEIRO_TINT_UNKNOWN] = { "#C01C28", "#FF7B73" },
  };

  return light_and_dark[tint][adw_style_manager_get_dark (adw_style_manager_get_default ())];
}

static void
follow_style (MeiroScriptBuffer *self)
{
  for (MeiroTint tint = 0; tint < MEIRO_N_TINTS; tint++)
    g_object_set (self->tags[tint], "foreground", meiro_tint_get_colour (tint), NULL);
}

static GtkTextIter
iter_at_byte (MeiroScriptBuffer *self, int byte)
{
  GtkTextIter iter;

  gtk_text_buffer_get_iter_at_offset (GTK_TEXT_BUFFER (self), &iter,
                                      (int) g_utf8_strlen (self->script->text, byte));
  return iter;
}

static int
byte_at_iter (MeiroScriptBuffer *self, const GtkTextIter *iter)
{
  return (int) (g_utf8_offset_to_pointer (self->script->text, gtk_text_iter_get_offset (iter))
                - self->script->text);
}

static MeiroTint
tint_of (const MazeToken *token)
{
  if (token->word == MAZE_WORD_UNKNOWN)
    return MEIRO_TINT_UNKNOWN;
  if (token->is_dead)
    return MEIRO_TINT_DEAD;
  if (maze_word_is_command (token->word))
    return MEIRO_TINT_COMMAND;
  if (token->word == MAZE_WORD_NUMBER)
    return MEIRO_TINT_NUMBER;
  return maze_words[token->word].n_operands > 0 ? MEIRO_TINT_OPERATOR : MEIRO_TINT_PLAIN;
}

static void
tint_bytes (MeiroScriptBuffer *self, MeiroTint tint, int start, int end)
{
  GtkTextIter from = iter_at_byte (self, start), to = iter_at_byte (self, end);

  gtk_text_buffer_apply_tag (GTK_TEXT_BUFFER (self), self->tags[tint], &from, &to);
}

static void
recompile (MeiroScriptBuffer *self)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (GTK_TEXT_BUFFER (self), &start, &end);

  g_autofree char *text = gtk_text_iter_get_slice (&start, &end);

  g_clear_pointer (&self->script, maze_script_free);
  self->script = maze_script_new (text, NULL);
  gtk_text_buffer_remove_all_tags (GTK_TEXT_BUFFER (self), &start, &end);
  for (const MazeToken *token = self->script->tokens + 1;
       token < self->script->tokens + self->script->n_tokens; token++)
    tint_bytes (self, tint_of (token), token->start, token->start + token->length);
  for (int i = 0; i < self->script->n_lines; i++)
    tint_bytes (self, MEIRO_TINT_DEAD, self->script->lines[i].comment, self->script->lines[i].end);
}

/* Tests the text appended at the end, since the size does not depend on where it is inserted. */
static void
on_insert_text (MeiroScriptBuffer *self, GtkTextIter *place, const char *text, int length)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *whole = g_strdup_printf ("%s%.*s", self->script->text, length, text);
  g_autoptr (MazeScript) script = maze_script_new (whole, &error);

  if (script != NULL)
    return;
  g_signal_stop_emission_by_name (self, "insert-text");
  g_signal_emit (self, refused_signal, 0, error->message);
}

static void
meiro_script_buffer_finalize (GObject *object)
{
  maze_script_free (MEIRO_SCRIPT_BUFFER (object)->script);
  G_OBJECT_CLASS (meiro_script_buffer_parent_class)->finalize (object);
}

static void
meiro_script_buffer_class_init (MeiroScriptBufferClass *class)
{
  G_OBJECT_CLASS (class)->finalize = meiro_script_buffer_finalize;
  refused_signal = g_signal_new ("refused", MEIRO_TYPE_SCRIPT_BUFFER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
meiro_script_buffer_init (MeiroScriptBuffer *self)
{
}

MeiroScriptBuffer *
meiro_script_buffer_new (void)
{
  /* Undo is the document's. With no scheme, the view takes the theme's colours. */
  MeiroScriptBuffer *self = g_object_new (MEIRO_TYPE_SCRIPT_BUFFER, "enable-undo", FALSE,
                                          "highlight-matching-brackets", FALSE, NULL);

  gtk_source_buffer_set_style_scheme (GTK_SOURCE_BUFFER (self), NULL);
  for (MeiroTint tint = 0; tint < MEIRO_N_TINTS; tint++)
    self->tags[tint] = gtk_text_buffer_create_tag (GTK_TEXT_BUFFER (self), NULL, NULL);
  g_object_set (self->tags[MEIRO_TINT_COMMAND], "weight", PANGO_WEIGHT_BOLD, NULL);
  g_object_set (self->tags[MEIRO_TINT_DEAD], "style", PANGO_STYLE_ITALIC, NULL);
  g_object_set (self->tags[MEIRO_TINT_UNKNOWN], "underline", PANGO_UNDERLINE_ERROR, NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark", G_CALLBACK (follow_style), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "insert-text", G_CALLBACK (on_insert_text), NULL);
  g_signal_connect (self, "changed", G_CALLBACK (recompile), NULL);
  follow_style (self);
  recompile (self);
  return self;
}

const MazeScript *
meiro_script_buffer_get_script (MeiroScriptBuffer *self)
{
  return self->script;
}

/* GtkTextBuffer breaks lines at more characters than a script does, so its line numbers cannot be used. */
int
meiro_script_buffer_find_line (MeiroScriptBuffer *self, const GtkTextIter *place)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self);
  GtkTextIter cursor;
  int line = 0;

  gtk_text_buffer_get_iter_at_mark (buffer, &cursor, gtk_text_buffer_get_insert (buffer));
  for (int byte = byte_at_iter (self, place != NULL ? place : &cursor); self->script->lines[line].end < byte;)
    line++;
  return line;
}

char *
meiro_script_buffer_explain_line (MeiroScriptBuffer *self, int line)
{
  for (int i = self->script->lines[line].first_token; i < self->script->lines[line].end_token; i++)
    if (self->script->tokens[i].word == MAZE_WORD_UNKNOWN)
      {
        g_autofree char *spelling = maze_script_token_text (self->script, i);

        return maze_word_explain_unknown (spelling);
      }
  return NULL;
}

void
meiro_script_buffer_splice (MeiroScriptBuffer *self, int start, int end, const char *text)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self);
  GtkTextIter from = iter_at_byte (self, start), to = iter_at_byte (self, end);

  gtk_text_buffer_begin_user_action (buffer);
  gtk_text_buffer_delete (buffer, &from, &to);
  gtk_text_buffer_place_cursor (buffer, &from);
  gtk_text_buffer_insert (buffer, &from, text, -1);
  gtk_text_buffer_end_user_action (buffer);
}

void
meiro_script_buffer_set_text (MeiroScriptBuffer *self, const char *text)
{
  const char *old = self->script->text;
  int start = 0, old_end = (int) strlen (old), new_end = (int) strlen (text);

  /* Match only ASCII, so that no UTF-8 character is split. */
  while (old[start] == text[start] && old[start] != '\0' && !(old[start] & 0x80))
    start++;
  while (MIN (old_end, new_end) > start && old[old_end - 1] == text[new_end - 1]
         && !(old[old_end - 1] & 0x80))
    {
      old_end--;
      new_end--;
    }

  g_autofree char *middle = g_strndup (text + start, new_end - start);

  meiro_script_buffer_splice (self, start, old_end, middle);
}

void
meiro_script_buffer_delete_line (MeiroScriptBuffer *self, int line)
{
  const MazeLine *span = &self->script->lines[line];
  gboolean is_last = line == self->script->n_lines - 1;

  meiro_script_buffer_splice (self, span->start - (is_last && line > 0), span->end + !is_last, "");
}
