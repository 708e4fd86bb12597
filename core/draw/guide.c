#include "core/draw/guide.h"

#include "core/level/paint.h"

#include <glib/gi18n.h>

const char *
meiro_piece_get_name (const MeiroPiece *piece, const MeiroLevelType *type)
{
  return _ (piece->name != NULL ? piece->name : meiro_paint_kind (type, piece->index)->label);
}

const char *
meiro_piece_get_purpose (const MeiroPiece *piece, const MeiroLevelType *type)
{
  return _ (piece->purpose != NULL ? piece->purpose : meiro_paint_kind (type, piece->index)->purpose);
}

void
meiro_piece_paint (const MeiroPiece *piece, cairo_t *cr, const MeiroLevel *level)
{
  if (piece->paint != NULL)
    piece->paint (cr, piece->index);
  else
    meiro_painter_paint_sample (cr, level, piece->index);
}

gboolean
meiro_piece_is_shown (const MeiroPiece *piece, const MeiroSession *session)
{
  if (piece->is_shown != NULL)
    return piece->is_shown (session, piece->index);
  for (int cell = piece->index; piece->paint == NULL && cell <= piece->index + piece->n_alike; cell++)
    if (meiro_level_uses (session->level, cell))
      return TRUE;
  return piece->paint != NULL;
}
