/* What the checks find wrong with a level. */
#pragma once

#include "core/level/level.h"

typedef enum
{
  MEIRO_SEVERITY_ERROR,   /* It cannot be played. */
  MEIRO_SEVERITY_WARNING, /* Probably a mistake. */
  MEIRO_SEVERITY_HINT,    /* A matter of taste. */
} MeiroSeverity;

/* The obvious way to mend a finding. */
typedef struct
{
  const char *label;  /* Translated. NULL when there is no such way. */
  GArray *cells;      /* Cells to paint, */
  GByteArray *kinds;  /* and what to paint each with. */
  char *group;        /* A setting to take out, or NULL. */
  char *key;          /* NULL for the whole group. */
  GKeyFile *settings; /* To stand in for the level's, or NULL. */
} MeiroFix;

typedef struct
{
  MeiroSeverity severity;
  const char *code;
  char *message; /* Translated. */
  GArray *cells; /* Every cell concerned, in reading order. */
  MeiroFix fix;
} MeiroFinding;

/* An array of MeiroFinding, the gravest first. */
GPtrArray *meiro_findings_check (const MeiroLevel *level);

/* The same, without the warnings that only playing shows, which take longer. */
GPtrArray *meiro_findings_check_unplayed (const MeiroLevel *level);

/* For a level type's check. `cells` may be NULL. */
MeiroFinding *meiro_findings_add (GPtrArray *findings, MeiroSeverity severity, const char *code,
                                  const GArray *cells, const char *format, ...) G_GNUC_PRINTF (5, 6);

/* Adds one for each key of a group that is not among `keys`. */
void meiro_findings_add_unknown_keys (GPtrArray *findings, MeiroSeverity severity, const MeiroLevel *level,
                                      const char *group, const char *const *keys);

/* Adds one cell to a finding's fix. */
void meiro_finding_offer_paint (MeiroFinding *finding, const char *label, MeiroPoint cell, MeiroCell kind);

void meiro_finding_offer_unset (MeiroFinding *finding, const char *label, const char *group, const char *key);

/* The fix gives the level the settings of `mended`. */
void meiro_finding_offer_settings (MeiroFinding *finding, const char *label, const MeiroLevel *mended);

/* `level` is the one that was checked. */
void meiro_finding_apply_fix (const MeiroFinding *finding, MeiroLevel *level);

guint meiro_findings_count (const GPtrArray *findings, MeiroSeverity severity);

/* Fails with MEIRO_ERROR_UNPLAYABLE, and a line for each error found. */
gboolean meiro_findings_require_playable (const MeiroLevel *level, GError **error);
