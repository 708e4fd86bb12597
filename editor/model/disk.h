/* What a level's file holds at one moment. Reading and writing happen off the UI thread. */
#pragma once

#include "core/formats/formats.h"

#include <gio/gio.h>

typedef struct
{
  char *path;
  char *fingerprint;         /* Of its bytes. NULL when they could not be read. */
  MeiroLevel *level;         /* NULL when there is an error. Of a set, the first. */
  const MeiroFormat *format; /* NULL when the file is not ours to write. */
  GError *error;
  MeiroChart *chart; /* With the error, when all that it needs is a legend. */
  char *omissions;   /* What the file holds and the level lacks, or NULL. */
  GPtrArray *set;    /* All its levels, when it has several. */
} MeiroDiskState;

void meiro_disk_state_free (MeiroDiskState *state);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroDiskState, meiro_disk_state_free)

void meiro_disk_read_async (gpointer owner, const char *path, GAsyncReadyCallback callback, gpointer data);

/* With an `expected` fingerprint, it fails with MEIRO_ERROR_CHANGED and does not replace other bytes. */
void meiro_disk_write_async (gpointer owner, const char *path, const MeiroFormat *format,
                             const MeiroLevel *level, const char *expected, GAsyncReadyCallback callback,
                             gpointer data);

/* For both. */
MeiroDiskState *meiro_disk_finish (GAsyncResult *result);
