#include "app/play/ending.h"

#include "config.h"

#include <glib/gi18n.h>

static gboolean
is_set (const char *text)
{
  return text != NULL && text[0] != '\0';
}

static void
show_text (GtkBuilder *builder, const char *id, const char *text)
{
  g_object_set (gtk_builder_get_object (builder, id), "label", text, "visible", is_set (text), NULL);
}

GtkWidget *
meiro_ending_new (const MeiroPack *pack, int score)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (MEIRO_RESOURCES "/ui/ending.ui");
  g_autofree char *author = is_set (pack->author) ? g_strdup_printf (_ ("by %s"), pack->author) : NULL;
  g_autofree char *points = g_strdup_printf (_ ("Score: %d"), score);

  show_text (builder, "title", pack->title);
  show_text (builder, "author", author);
  show_text (builder, "words", is_set (pack->ending) ? pack->ending : _ ("Thank you for playing!"));
  show_text (builder, "score", points);
  return g_object_ref (GTK_WIDGET (gtk_builder_get_object (builder, "ending")));
}
