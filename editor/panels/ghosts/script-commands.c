#include "editor/panels/ghosts/script-commands.h"

#include "core/games/maze/rules/cast.h"
#include "core/games/maze/script/classics.h"
#include "core/games/maze/script/writer/writer.h"
#include "editor/toolkit/toast.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkTextView *view;
  MeiroScriptBuffer *buffer;
  MeiroDocument *document;
  MazeWriter *writer;
  MeiroRandom random;
} Context;

static void
context_free (gpointer data)
{
  maze_writer_free (((Context *) data)->writer);
  g_free (data);
}

/* Generates a line. It replaces the cursor's line if that is blank, and otherwise goes after it. */
static void
write_line (Context *context, GVariant *unused)
{
  const MazeScript *script = meiro_script_buffer_get_script (context->buffer);
  int line = meiro_script_buffer_find_line (context->buffer, NULL);
  MazeLine span = script->lines[line];
  gboolean is_blank = span.first_token == span.end_token && span.comment == span.end;
  g_autofree char *written =
      maze_writer_write_line (context->writer, script, line + !is_blank, &context->random);

  if (written == NULL)
    {
      meiro_widget_toast (context->view, _ ("No line was found that would make a difference here."));
      return;
    }

  g_autofree char *text = g_strconcat (is_blank ? "" : "\n", written, NULL);

  meiro_script_buffer_splice (context->buffer, is_blank ? span.start : span.end, span.end, text);
}

static void
delete_line (Context *context, GVariant *unused)
{
  meiro_script_buffer_delete_line (context->buffer, meiro_script_buffer_find_line (context->buffer, NULL));
}

static void
replace_all (Context *context, const char *text)
{
  meiro_script_buffer_splice (context->buffer, 0,
                              (int) strlen (meiro_script_buffer_get_script (context->buffer)->text), text);
}

static void
start_from_classic (Context *context, GVariant *personality)
{
  replace_all (context, maze_classic_scripts[maze_usual_personality (g_variant_get_int32 (personality))]);
}

static void
generate (Context *context, GVariant *unused)
{
  g_autofree char *text = maze_writer_write_script (context->writer, &context->random);

  replace_all (context, text);
}

static void
clear (Context *context, GVariant *unused)
{
  replace_all (context, "");
}

static void
insert_word (Context *context, GVariant *word)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (context->buffer);
  GtkTextIter before;

  gtk_text_buffer_get_iter_at_mark (buffer, &before, gtk_text_buffer_get_insert (buffer));

  gboolean touches =
      gtk_text_iter_backward_char (&before) && !g_unichar_isspace (gtk_text_iter_get_char (&before));
  g_autofree char *text = g_strconcat (touches ? " " : "", g_variant_get_string (word, NULL), " ", NULL);

  gtk_text_buffer_insert_interactive_at_cursor (buffer, text, -1, TRUE);
}

static const struct
{
  const char *name;
  void (*run) (Context *context, GVariant *parameter);
  const char *parameter_type;
} commands[] = {
  { "write", write_line },  { "delete", delete_line }, { "classic", start_from_classic, "i" },
  { "generate", generate }, { "clear", clear },        { "insert", insert_word, "s" },
};

static void
on_activate (GAction *action, GVariant *parameter, Context *context)
{
  meiro_document_end_merge (context->document);
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (commands[i].name, g_action_get_name (action)))
      commands[i].run (context, parameter);
  meiro_document_end_merge (context->document);
  gtk_widget_grab_focus (GTK_WIDGET (context->view));
  gtk_text_view_scroll_mark_onscreen (context->view,
                                      gtk_text_buffer_get_insert (GTK_TEXT_BUFFER (context->buffer)));
}

GSimpleActionGroup *
meiro_script_commands_new (GtkTextView *view, MeiroDocument *document)
{
  GSimpleActionGroup *actions = g_simple_action_group_new ();
  Context *context = g_new (Context, 1);

  *context = (Context){ view,
                        MEIRO_SCRIPT_BUFFER (gtk_text_view_get_buffer (view)),
                        document,
                        maze_writer_new (NULL),
                        { g_random_int () } };
  g_object_set_data_full (G_OBJECT (actions), "context", context, context_free);
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autoptr (GSimpleAction) action =
          g_simple_action_new (commands[i].name, (const GVariantType *) commands[i].parameter_type);

      g_signal_connect (action, "activate", G_CALLBACK (on_activate), context);
      g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (action));
    }
  return actions;
}
