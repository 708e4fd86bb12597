/* What a level's file holds at one moment. Reading and writing happen off the UI thread. */
#pragma once

#include "core/formats/formats.h"
#include "editor/model/files/file-id.h"

#include <gio/gio.h>

typedef struct
{
  MeiroFileId id;
  MeiroLevel *level;         /* NULL when there is an error. Of a set, the first. */
  const MeiroFormat *format; /* NULL when the file is not ours to write. */
  GError *error;
  MeiroSourceGrid *grid; /* With the error, when all that it needs is a legend. */
  char *omissions;       /* What was left out, inferred or put back, or NULL. */
  MeiroFileStyle style;
  gboolean is_restored; /* The level has settings that the file has lost. */
  GPtrArray *set;       /* All its levels, when it has several. */
} MeiroDiskState;

void meiro_disk_state_free (MeiroDiskState *state);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroDiskState, meiro_disk_state_free)

/* It takes the state. The owner is an object, which is held until then. */
typedef void (*MeiroDiskFunc) (GObject *owner, MeiroDiskState *state, gpointer data);

void meiro_disk_read_async (gpointer owner, const char *path, MeiroDiskFunc callback, gpointer data);

/* These two follow a file that has been renamed, and the state then has its new path. */
void meiro_disk_reread_async (gpointer owner, const MeiroFileId *id, MeiroDiskFunc callback, gpointer data);

/* When the mark has a fingerprint, it fails with MEIRO_ERROR_CHANGED and does not replace other bytes. */
void meiro_disk_write_async (gpointer owner, const MeiroFileId *id, const MeiroFormat *format,
                             const MeiroFileStyle *style, const MeiroLevel *level, MeiroDiskFunc callback,
                             gpointer data);
