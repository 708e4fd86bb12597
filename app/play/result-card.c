#include "app/play/result-card.h"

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

static GtkWidget *
card_new (const char *title, const char *author, const char *words, int score)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (MEIRO_RESOURCES "/ui/result-card.ui");
  g_autofree char *credit = is_set (author) ? g_strdup_printf (_ ("by %s"), author) : NULL;
  g_autofree char *points = score > 0 ? g_strdup_printf (_ ("Score: %d"), score) : NULL;
  GObject *card = gtk_builder_get_object (builder, "card");

  show_text (builder, "title", title);
  show_text (builder, "author", credit);
  show_text (builder, "words", words);
  show_text (builder, "score", points);
  g_object_set (gtk_builder_get_object (builder, "words_scroller"), "visible", is_set (words), NULL);
  g_object_set_data (card, "score", gtk_builder_get_object (builder, "score"));
  return g_object_ref (GTK_WIDGET (card));
}

GtkWidget *
meiro_result_card_new_ending (const MeiroPack *pack, int score)
{
  return card_new (pack->title, pack->author,
                   is_set (pack->ending) ? pack->ending : _ ("Thank you for playing!"), score);
}

GtkWidget *
meiro_result_card_new (const char *title, int score)
{
  return card_new (title, NULL, NULL, score);
}

void
meiro_result_card_insert (GtkWidget *card, GtkWidget *widget)
{
  gtk_box_insert_child_after (GTK_BOX (card), widget, g_object_get_data (G_OBJECT (card), "score"));
}
