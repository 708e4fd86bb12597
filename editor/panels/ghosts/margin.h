/* A column beside a source view, with some text at each line. */
#pragma once

#include <gtksourceview/gtksource.h>

#define MEIRO_TYPE_MARGIN (meiro_margin_get_type ())
G_DECLARE_FINAL_TYPE (MeiroMargin, meiro_margin, MEIRO, MARGIN, GtkSourceGutterRenderer)

/* Returns Pango markup, including the colour. `line` is the start of the line. */
typedef char *(*MeiroMarginFunc) (const GtkTextIter *line, gboolean is_pointed_at);

MeiroMargin *meiro_margin_add (GtkSourceView *view, GtkTextWindowType side, MeiroMarginFunc mark_up);

/* A view warns if it is disposed of before its margins are removed. */
void meiro_margin_remove (MeiroMargin *self);
