#include "app/play/pane.h"

#include "core/draw/glass.h"
#include "editor/view/film.h"

struct MeiroPane
{
  MeiroGlass *glass;
  GArray *films;
  char *summary; /* Of what the glass shows, with its size. */
  gboolean is_wet;
};

MeiroPane *
meiro_pane_new (void)
{
  return g_memdup2 (&(MeiroPane){ meiro_glass_new (), meiro_films_new () }, sizeof (MeiroPane));
}

void
meiro_pane_free (MeiroPane *pane)
{
  meiro_glass_free (pane->glass);
  g_array_unref (pane->films);
  g_free (pane->summary);
  g_free (pane);
}

cairo_t *
meiro_pane_begin (MeiroPane *pane, const MeiroFraming *framing, const char *summary)
{
  g_autofree char *whole = summary != NULL ? g_strdup_printf ("%d %d %d %s", framing->size.x, framing->size.y,
                                                              framing->scale_factor, summary)
                                           : NULL;

  if (whole != NULL && g_strcmp0 (whole, pane->summary) == 0)
    return NULL;
  meiro_pane_forget (pane);
  pane->summary = g_steal_pointer (&whole);
  pane->is_wet = TRUE;
  return meiro_glass_begin (pane->glass, framing->size, framing->scale_factor);
}

void
meiro_pane_forget (MeiroPane *pane)
{
  g_clear_pointer (&pane->summary, g_free);
}

void
meiro_pane_show (MeiroPane *pane, GtkSnapshot *snapshot)
{
  if (pane->is_wet)
    meiro_glass_finish (pane->glass);
  pane->is_wet = FALSE;
  meiro_films_show_tiles (pane->films, snapshot, meiro_glass_get_tiles (pane->glass));
}
