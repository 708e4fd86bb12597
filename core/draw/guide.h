/* What a game tells a new player: its goal, its controls, and each thing on its screen. All of its text is
 * untranslated. */
#pragma once

#include "core/draw/painter.h"

/* Without `paint`, it is a sample of the palette, and takes any text that it lacks from there. */
typedef struct
{
  int index; /* The sample's, or whatever the two functions make of it. */
  const char *name, *purpose;
  void (*paint) (cairo_t *cr, int index); /* About two units wide, round the origin. */
  /* NULL if it is on screen whenever the level has its cell, or, with `paint`, always. */
  gboolean (*is_shown) (const MeiroSession *session, int index);
  int n_alike;         /* The kinds of cell after its own that it also stands for. */
  const char *heading; /* Of a group that begins with it. */
} MeiroPiece;

struct MeiroGuide
{
  const char *goal;
  const char *steering, *action; /* What those controls do. There may be no action. */
  const char *pointer;           /* What the pointer does, or NULL. */
  const MeiroPiece *pieces;
  int n_pieces;
};

/* These two are translated. */
const char *meiro_piece_get_name (const MeiroPiece *piece, const MeiroLevelType *type);
const char *meiro_piece_get_purpose (const MeiroPiece *piece, const MeiroLevelType *type);

void meiro_piece_paint (const MeiroPiece *piece, cairo_t *cr, const MeiroLevel *level);

gboolean meiro_piece_is_shown (const MeiroPiece *piece, const MeiroSession *session);
