/* Paints a game of Fuse in progress. */
#pragma once

#include "core/draw/painter.h"

void fuse_paint_scene (cairo_t *cr, const MeiroScene *scene);
void fuse_paint_rival (cairo_t *cr, const MeiroScene *scene);
char *fuse_advise (const MeiroSession *session);
void fuse_paint_blips (cairo_t *cr, const MeiroScene *scene, double radius);
MeiroVector fuse_scene_focus (const MeiroScene *scene);

/* banks.c */
void fuse_paint_banks (cairo_t *cr, const MeiroLevel *level, double seconds);

/* debug-overlay.c */
void fuse_paint_debug_overlay (cairo_t *cr, const MeiroScene *scene);
char *fuse_list_timers (const MeiroSession *session);

/* fires.c */
void fuse_paint_fires (cairo_t *cr, const MeiroScene *scene);
/* The fuel cells that the tide will soon reach before any fire does. */
GArray *fuse_list_endangered (const MeiroSession *session);

/* introduction.c */
extern const MeiroCutscene fuse_introduction;

/* text-look.c */
void fuse_paint_text (MeiroTextGrid *grid, const MeiroLevel *board, const MeiroScene *scene);
