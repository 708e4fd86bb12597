/* One line of `meiro serve`'s input, checked as far as it can be without a game. */
#pragma once

#include "core/base/geometry.h"

#define MEIRO_MAX_REQUEST_BYTES 65536
#define MEIRO_MAX_STEP_TICKS 1000000

typedef enum
{
  MEIRO_REQUEST_RESET,
  MEIRO_REQUEST_STEP,
  MEIRO_REQUEST_SAVE,
  MEIRO_REQUEST_RESTORE,
  MEIRO_REQUEST_FORGET,
  MEIRO_REQUEST_RECORD,
  MEIRO_REQUEST_LOOK,
} MeiroRequestKind;

/* A member that was not given is NULL or 0, but for the seed, which is then -1. */
typedef struct
{
  MeiroRequestKind kind;
  char *file, *legend, *generate, *action;
  gint64 seed, level, index, ticks, snapshot;
  GStrv overrides; /* Each is KEY=VALUE. */
} MeiroRequest;

MeiroRequest *meiro_request_parse (const char *line, gsize length, GError **error);
void meiro_request_free (MeiroRequest *request);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroRequest, meiro_request_free)
