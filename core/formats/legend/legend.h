/* Which of another program's colours, characters or tiles stands for which cell: "KEY=CELL,...". */
#pragma once

#include "core/level/level.h"

/* In place of a cell's name: the key is decoration, and what lies under it counts. */
#define MEIRO_SKIP_NAME "skip"

typedef struct
{
  GPtrArray *keys;   /* In the order given. */
  GPtrArray *cells;  /* The name of a cell for each. */
  const char *rest;  /* The cell of "*", or NULL. */
  gboolean guesses;  /* Whether to guess the keys that it does not name. */
  GPtrArray *doubts; /* In a guess: those of `keys` that it has little evidence for. */
} MeiroLegend;

MeiroLegend *meiro_legend_new (void);
void meiro_legend_free (MeiroLegend *legend);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroLegend, meiro_legend_free)

/* `cell` is not copied. */
void meiro_legend_add (MeiroLegend *legend, const char *key, const char *cell);

/* Marks the key that was added last. */
void meiro_legend_doubt (MeiroLegend *legend);
gboolean meiro_legend_doubts (const MeiroLegend *legend, const char *key);

MeiroLegend *meiro_legend_parse (const char *text, GError **error);
char *meiro_legend_to_text (const MeiroLegend *legend);

/* The type of the first game that has every cell in the legend, or else the default. `legend` may be NULL. */
const MeiroLevelType *meiro_legend_find_type (const MeiroLegend *legend);

/* The first key for a cell, or NULL. */
const char *meiro_legend_key_for (const MeiroLegend *legend, const char *cell);

/* RRGGBB, with or without a '#', or "transparent". */
gboolean meiro_legend_parse_colour (const char *key, guint32 *colour);
gboolean meiro_legend_require_colour (const char *key, guint32 *colour, GError **error);
char *meiro_legend_format_colour (guint32 colour);
