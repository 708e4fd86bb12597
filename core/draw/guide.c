#include "core/draw/guide.h"

#include <glib/gi18n.h>

static const MeiroCellKind *
kind_of (const MeiroPiece *piece, const MeiroLevelType *type)
{
  return piece->index < type->n_cells ? &type->cells[piece->index]
                                      : &type->layer->type->cells[piece->index - type->n_cells];
}

const char *
meiro_piece_get_name (const MeiroPiece *piece, const MeiroLevelType *type)
{
  return _ (piece->name != NULL ? piece->name : kind_of (piece, type)->label);
}

const char *
meiro_piece_get_purpose (const MeiroPiece *piece, const MeiroLevelType *type)
{
  return _ (piece->purpose != NULL ? piece->purpose : kind_of (piece, type)->purpose);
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
