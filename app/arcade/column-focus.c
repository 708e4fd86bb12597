#include "app/arcade/column-focus.h"

#include <math.h>

/* A nearer row always wins over a nearer column. */
#define ROW_WEIGHT 10000

typedef struct
{
  GtkWidget *area;
  graphene_rect_t from;
  double x;
  gboolean goes_down;
  GtkWidget *best;
  double least;
} Search;

static void
search_under (Search *search, GtkWidget *widget)
{
  graphene_rect_t to;

  if (!GTK_IS_BUTTON (widget) || !gtk_widget_compute_bounds (widget, search->area, &to))
    {
      for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
           child = gtk_widget_get_next_sibling (child))
        search_under (search, child);
      return;
    }

  double gap = search->goes_down ? to.origin.y - search->from.origin.y - search->from.size.height
                                 : search->from.origin.y - to.origin.y - to.size.height;
  double distance = ROW_WEIGHT * round (gap) + fabs (to.origin.x + to.size.width / 2 - search->x);

  if (gap >= 0 && distance < search->least)
    {
      search->least = distance;
      search->best = widget;
    }
}

gboolean
meiro_column_focus_move (MeiroColumnFocus *column, GtkWidget *area, GtkDirectionType direction)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (area));
  Search search = { area, .goes_down = direction == GTK_DIR_DOWN, .least = G_MAXDOUBLE };

  if ((direction != GTK_DIR_UP && direction != GTK_DIR_DOWN) || focus == NULL
      || !gtk_widget_is_ancestor (focus, area) || !gtk_widget_compute_bounds (focus, area, &search.from))
    {
      column->reached = NULL;
      return FALSE;
    }
  search.x = focus == column->reached ? column->x : search.from.origin.x + search.from.size.width / 2;
  search_under (&search, area);
  *column = (MeiroColumnFocus){ search.best, search.x };
  return search.best != NULL && gtk_widget_grab_focus (search.best);
}
