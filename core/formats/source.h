/* The bytes that a format reads, with what it must know about them. */
#pragma once

#include "core/formats/legend/legend.h"
#include "core/level/game-module.h"

/* What a file has beside its level, which a save writes again. */
typedef struct
{
  int enlargement; /* Pixels per cell, or 0. */
  GArray *texts;   /* A PNG's text chunks, or NULL. */
} MeiroFileStyle;

static inline void
meiro_file_style_clear (MeiroFileStyle *style)
{
  g_clear_pointer (&style->texts, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MeiroFileStyle, meiro_file_style_clear)

static inline MeiroFileStyle
meiro_file_style_copy (const MeiroFileStyle *style)
{
  return (MeiroFileStyle){ style->enlargement, style->texts != NULL ? g_array_ref (style->texts) : NULL };
}

typedef struct
{
  const char *name; /* A path, or whatever errors should call it. */
  GBytes *bytes;
  const MeiroLegend *legend; /* NULL when none is given. */
  gboolean as_lines;         /* Whether an image is a line map. */
  /* Whether to use and update png-settings-cache.h. The window does, and the command line does not. */
  gboolean uses_cache;

  /* Each may be NULL. */
  char **omissions; /* Gets a line for each thing that was left out, inferred or put back. */
  MeiroFileStyle *style;
  gboolean *is_restored;              /* Set when the level has settings that the file has lost. */
  const MeiroLevelType *assumed_type; /* For a file that names no game. NULL is the default game's. */
  MeiroPoint n_cells;                 /* Of a picture, across and down. Zero leaves it to be found. */
  gboolean completes;                 /* Whether to add what a level lacks to be played. */
} MeiroSource;

static inline const MeiroLevelType *
meiro_source_assumed_type (const MeiroSource *source)
{
  return source->assumed_type != NULL ? source->assumed_type : meiro_game_default ()->level_type;
}
