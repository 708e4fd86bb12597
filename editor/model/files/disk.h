/* Reads and writes a level's or a pack's file on a worker thread, and reports what the file holds. */
#pragma once

#include "core/formats/formats.h"
#include "editor/model/contents.h"
#include "editor/model/files/file-id.h"

#include <gio/gio.h>

typedef struct
{
  MeiroFileId id;
  MeiroContents *contents;   /* NULL after an error. A folder or a set is a pack. */
  const MeiroFormat *format; /* NULL if Meiro cannot write this format. */
  GError *error;
  MeiroSourceGrid *grid; /* Set with the error, if the file only needs a legend. */
  char *omissions;       /* What was left out, inferred or restored, or NULL. */
  MeiroFileStyle style;
  gboolean is_restored; /* The level has settings that the file has lost. */
  gboolean is_folder;
  const MeiroFormat *return_format; /* For another program's file: the format to export it in. May be NULL. */
} MeiroDiskState;

void meiro_disk_state_free (MeiroDiskState *state);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroDiskState, meiro_disk_state_free)

/* Takes ownership of the state. The owner is a GObject, and is kept alive until this call. */
typedef void (*MeiroDiskFunc) (GObject *owner, MeiroDiskState *state, gpointer data);

void meiro_disk_read_async (gpointer owner, const char *path, MeiroDiskFunc callback, gpointer data);

/* The same for bytes that are in no file. The state's path is `name`. */
void meiro_disk_read_bytes_async (gpointer owner, const char *name, GBytes *bytes, MeiroDiskFunc callback,
                                  gpointer data);

/* Both of these follow a renamed file, and return its new path in the state. */
void meiro_disk_reread_async (gpointer owner, const MeiroFileId *id, MeiroDiskFunc callback, gpointer data);

/* If `id` has a fingerprint that the file no longer matches, fails with MEIRO_ERROR_CHANGED. */
void meiro_disk_write_async (gpointer owner, const MeiroFileId *id, const MeiroFormat *format,
                             const MeiroFileStyle *style, const MeiroContents *contents,
                             MeiroDiskFunc callback, gpointer data);
