/* Finds the pitch and the origin of the cells in a picture. */
#pragma once

#include "core/formats/image/photo.h"

#define MEIRO_MIN_PITCH 5

/* Cell boundaries lie at `origin` and at each `pitch` from it. */
typedef struct
{
  double pitch, origin;
} MeiroAxis;

typedef struct
{
  MeiroAxis across, down;
  double fit; /* From 0 to 1: the share of the evidence that lies on it. */
} MeiroLattice;

typedef struct
{
  MeiroRect drawn;       /* The pixels within any plain margin. */
  MeiroLattice by_edges; /* The coarsest that the edges lie on, or else the one that they fit best. */
  MeiroLattice by_spots; /* With a spot in the middle of a cell. Its fit is 0 if there are too few spots. */
  MeiroRect spotted;     /* The pixels round those spots. */
  int spot_side;
} MeiroSurvey;

MeiroSurvey meiro_lattice_survey (const GdkPixbuf *photo);

/* The cells whose middles lie in an area of pixels, or near enough. */
MeiroPlacement meiro_lattice_place (const MeiroLattice *lattice, MeiroRect pixels);
