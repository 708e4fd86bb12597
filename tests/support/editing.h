/* Setting up the editor's model. */
#pragma once

#include "editor/model/files/file-link.h"
#include "editor/model/tools/tool-state.h"
#include "tests/support/support.h"

MeiroToolState *test_tool_state (const char *text);
const MeiroLevel *test_level_of (MeiroToolState *tools);

/* One gesture of the chosen tool, through these cells. */
void test_drag (MeiroToolState *tools, const MeiroPoint *cells, int n_cells);

#define TEST_DRAG(tools, ...)                                                                                \
  test_drag (tools, (MeiroPoint[]){ __VA_ARGS__ }, G_N_ELEMENTS (((MeiroPoint[]){ __VA_ARGS__ })))

/* These run the main loop until the disk has answered. */
MeiroFileLink *test_link_open (const char *path);
gboolean test_link_save (MeiroFileLink *link, const char *path, GError **error);

const MeiroLevel *test_link_level (MeiroFileLink *link);
gboolean test_link_is_modified (MeiroFileLink *link);

/* As one edit. */
void test_link_paint (MeiroFileLink *link, MeiroPoint cell, MeiroCell kind);
