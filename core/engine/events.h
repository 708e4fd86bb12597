/* What happened in one tick. Rules report; the listener decides how it looks and sounds. */
#pragma once

#include "core/base/geometry.h"

#define MEIRO_NOBODY (-1)

typedef struct
{
  const char *name;     /* In JSON. */
  const char *label;    /* For people; untranslated. */
  gboolean is_frequent; /* So much so that it would drown the others in a log. */
  gboolean is_food;     /* Its cell held some of what must be cleared. */
  gboolean is_death;
} MeiroEventKind;

typedef struct
{
  int kind; /* An index into the game's kinds of event. */
  gboolean has_cell;
  MeiroPoint cell;
  int actor; /* Which ghost, or MEIRO_NOBODY. */
  int points;
} MeiroEvent;

typedef struct
{
  int length;
  MeiroEvent items[128];
} MeiroEvents;

/* `events` is NULL when nobody listens. */
static inline void
meiro_events_add (MeiroEvents *events, MeiroEvent event)
{
  if (G_UNLIKELY (events != NULL) && events->length < (int) G_N_ELEMENTS (events->items))
    events->items[events->length++] = event;
}
