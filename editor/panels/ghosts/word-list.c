#include "editor/panels/ghosts/word-list.h"

#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

/* A row with no words is a heading. */
static const struct
{
  const char *words;
  const char *meaning;
} rows[] = {
  { NULL, N_ ("Commands") },
  { "aim", N_ ("Sets the target to the cell that follows") },
  { "a= b= c= d=", N_ ("Sets a variable, which lasts until the player is caught") },
  { "if else while", N_ ("Governs the rest of the line, and the indented lines below") },
  { NULL, N_ ("Places") },
  { "player me", N_ ("The player's cell, and this ghost's") },
  { "chaser ambusher flanker wanderer", N_ ("The other ghosts' cells. So are ghost1 to ghost16") },
  { "player.heading me.heading", N_ ("One step the way that it is going. Any ghost has one") },
  { "player.next me.next", N_ ("The cell that it comes to next. Any ghost has one") },
  { "corner home size", N_ ("Where this ghost rests, its doorstep, and the maze's width and height") },
  { "up left down right", N_ ("One step that way") },
  { NULL, N_ ("The Game") },
  { "chase scatter fright", N_ ("1 in that mode, and else 0") },
  { "elroy", N_ ("How far the Chaser has sped up: 0, 1 or 2") },
  { "food time", N_ ("The food left, and the seconds played") },
  { "a b c d", N_ ("The variables, which begin at 0") },
  { NULL, N_ ("Before One Value") },
  { "x y", N_ ("A cell's column, or its row") },
  { "abs sign", N_ ("Without its sign, or only its sign") },
  { "turn", N_ ("A step turned to the right") },
  { "wall not", N_ ("1 where the player cannot stand; 1 for 0") },
  { "random", N_ ("A number below it, by chance") },
  { NULL, N_ ("Before Two Values") },
  { "+ - * / % min max", N_ ("Sums on numbers and cells alike") },
  { "cell distance", N_ ("The cell at a column and a row; how far apart two cells are") },
  { "< > = and or", N_ ("1 when it holds, and else 0") },
};

static void
close_popover (GtkWidget *button)
{
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (button, GTK_TYPE_POPOVER)));
}

static GtkWidget *
word_buttons_new (const char *spellings)
{
  g_auto (GStrv) words = g_strsplit (spellings, " ", -1);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);

  for (char **word = words; *word != NULL; word++)
    {
      GtkWidget *button =
          g_object_new (GTK_TYPE_BUTTON, "label", *word, "valign", GTK_ALIGN_CENTER, "action-target",
                        g_variant_new_string (*word), "action-name", "script.insert", NULL);

      gtk_widget_add_css_class (button, "monospace");
      g_signal_connect (button, "clicked", G_CALLBACK (close_popover), NULL);
      gtk_box_append (GTK_BOX (box), button);
    }
  return box;
}

GtkWidget *
meiro_word_list_new (void)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 12, NULL);

  for (int i = 0; i < (int) G_N_ELEMENTS (rows); i++)
    {
      GtkWidget *label = meiro_wrapping_label_new (_ (rows[i].meaning));
      gboolean is_heading = rows[i].words == NULL;

      gtk_widget_add_css_class (label, is_heading ? "heading" : "caption");
      gtk_grid_attach (grid, label, !is_heading, i, 1, 1);
      if (!is_heading)
        gtk_grid_attach (grid, word_buttons_new (rows[i].words), 0, i, 1, 1);
    }
  gtk_widget_add_css_class (GTK_WIDGET (grid), "word-list");
  return GTK_WIDGET (grid);
}
