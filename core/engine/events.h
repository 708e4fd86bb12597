/* What happened in one tick. Rules report; the listener decides how it looks and sounds. */
#pragma once

#include "core/base/geometry.h"

#define MEIRO_NOBODY (-1)

typedef struct
{
  const char *name;     /* In JSON. */
  const char *label;    /* For people; untranslated. */
  gboolean is_frequent; /* So frequent that it would swamp a log. */
  gboolean is_food;     /* Something that must be cleared was removed from its cell. */
  gboolean is_death;
} MeiroEventKind;

typedef struct
{
  int kind; /* An index into the game's kinds of event. */
  gboolean has_cell;
  MeiroPoint cell;
  int actor; /* The actor's index, or MEIRO_NOBODY. */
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
