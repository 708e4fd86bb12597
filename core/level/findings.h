/* Level checks, and the problems that they find. */
#pragma once

#include "core/level/level.h"

typedef enum
{
  MEIRO_SEVERITY_ERROR,   /* It cannot be played. */
  MEIRO_SEVERITY_WARNING, /* Probably a mistake. */
  MEIRO_SEVERITY_HINT,    /* A matter of taste. */
} MeiroSeverity;

/* An automatic fix for a finding. */
typedef struct
{
  const char *label;  /* Translated. NULL if there is no fix. */
  GArray *cells;      /* Cells to paint, */
  GByteArray *kinds;  /* and what to paint each with. */
  char *group;        /* The group of a setting to remove, or NULL. */
  char *key;          /* NULL for the whole group. */
  GKeyFile *settings; /* Replaces the level's settings. May be NULL. */
} MeiroFix;

typedef struct
{
  MeiroSeverity severity;
  const char *code;
  char *message; /* Translated. */
  GArray *cells; /* Every cell concerned, in reading order. */
  MeiroFix fix;
} MeiroFinding;

/* An array of MeiroFinding, most severe first. */
GPtrArray *meiro_findings_check (const MeiroLevel *level);

/* The same, without the slower checks that have to play the level. */
GPtrArray *meiro_findings_check_unplayed (const MeiroLevel *level);

/* For a level type's check. `cells` may be NULL. */
MeiroFinding *meiro_findings_add (GPtrArray *findings, MeiroSeverity severity, const char *code,
                                  const GArray *cells, const char *format, ...) G_GNUC_PRINTF (5, 6);

/* Adds a finding for each key of the group that is not in `keys`. */
void meiro_findings_add_unknown_keys (GPtrArray *findings, MeiroSeverity severity, const MeiroLevel *level,
                                      const char *group, const char *const *keys);

/* Adds one cell to a finding's fix. */
void meiro_finding_offer_paint (MeiroFinding *finding, const char *label, MeiroPoint cell, MeiroCell kind);

void meiro_finding_offer_unset (MeiroFinding *finding, const char *label, const char *group, const char *key);

/* The fix gives the level the settings of `fixed`. */
void meiro_finding_offer_settings (MeiroFinding *finding, const char *label, const MeiroLevel *fixed);

/* `level` is the one that was checked. */
void meiro_finding_apply_fix (const MeiroFinding *finding, MeiroLevel *level);

guint meiro_findings_count (const GPtrArray *findings, MeiroSeverity severity);

/* Fails with MEIRO_ERROR_UNPLAYABLE, and a line for each error found. */
gboolean meiro_findings_require_playable (const MeiroLevel *level, GError **error);
