/* A stretch of a game as an animated GIF, at the game's true speed. It needs no display. */
#pragma once

#include "core/engine/replay/replay.h"

#include <gio/gio.h>

#define MEIRO_GIF_EXTENSION ".gif"
#define MEIRO_MAX_GIF_SECONDS 600

typedef struct
{
  GPtrArray *replay;   /* Each segment has its ticks. */
  int from, to;        /* Ticks, counted across the segments. */
  int max_seconds;     /* It ends early after this long. */
  GBytes *first_state; /* At `from`, for a game that has been edited and cannot be played from its start. Or
                          NULL. */
  int scale;           /* Pixels to a cell's height. With 0 it is chosen, and a large level scrolls. */
} MeiroClip;

void meiro_clip_clear (MeiroClip *clip);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MeiroClip, meiro_clip_clear)

gboolean meiro_clip_save (const MeiroClip *clip, const char *path, GCancellable *cancellable, GError **error);
