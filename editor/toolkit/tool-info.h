/* The icons, labels and keys of the tools and mirror modes. */
#pragma once

#include "editor/model/tools/tool-state.h"

typedef struct
{
  const char *icon;
  const char *label; /* Untranslated, as is the purpose. */
  const char *purpose;
  const char *key;
} MeiroToolInfo;

extern const MeiroToolInfo meiro_tool_info[MEIRO_N_TOOLS];
extern const MeiroToolInfo meiro_mirror_info[MEIRO_N_MIRRORS];

/* For the status bar. */
char *meiro_tools_describe (MeiroToolState *tools);

/* The digit that chooses a cell, or 0. */
static inline char
meiro_cell_key (int cell)
{
  return "1234567890"[MIN (cell, 10)];
}
