#include "tests/support/editing.h"

MeiroToolState *
test_tool_state (const char *text)
{
  g_autoptr (MeiroLevel) level = test_level (text);
  g_autoptr (MeiroDocument) document = meiro_document_new (level);

  return meiro_tool_state_new (document);
}

const MeiroLevel *
test_level_of (MeiroToolState *tools)
{
  return meiro_document_get_level (meiro_tool_state_get_document (tools));
}

static void
keep_result (GObject *object, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **) slot = g_object_ref (result);
}

static void
keep_state (GObject *owner, MeiroDiskState *state, gpointer slot)
{
  *(MeiroDiskState **) slot = state;
}

MeiroFileLink *
test_link_open (const char *path)
{
  g_autoptr (GObject) owner = g_object_new (G_TYPE_OBJECT, NULL);
  g_autoptr (MeiroDiskState) state = NULL;

  meiro_disk_read_async (owner, path, keep_state, &state);
  test_wait_until (state != NULL);

  g_autoptr (MeiroDocument) document = meiro_document_new_for_contents (state->contents);
  MeiroFileLink *link = meiro_file_link_new (document);

  meiro_file_link_adopt (link, state);
  return link;
}

gboolean
test_link_save (MeiroFileLink *link, const char *path, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  meiro_file_link_save_async (link, path,
                              path != NULL ? meiro_contents_find_format (
                                  meiro_document_get_contents (meiro_file_link_get_document (link)), path)
                                           : NULL,
                              keep_result, &result);
  test_wait_until (result != NULL);
  return meiro_file_link_save_finish (result, error);
}

const MeiroLevel *
test_link_level (MeiroFileLink *link)
{
  return meiro_document_get_level (meiro_file_link_get_document (link));
}

gboolean
test_link_is_modified (MeiroFileLink *link)
{
  return meiro_document_is_modified (meiro_file_link_get_document (link));
}

void
test_link_paint (MeiroFileLink *link, MeiroPoint cell, MeiroCell kind)
{
  MeiroLevel *level = meiro_level_copy (test_link_level (link));

  meiro_level_set (level, cell, kind);
  meiro_document_apply (meiro_file_link_get_document (link), level);
}

void
test_drag (MeiroToolState *tools, const MeiroPoint *cells, int n_cells)
{
  meiro_tool_state_move_to (tools, cells[0], FALSE);
  meiro_tool_state_press (tools, MEIRO_PRESS_TOOL);
  for (int i = 1; i < n_cells; i++)
    meiro_tool_state_move_to (tools, cells[i], FALSE);
  meiro_tool_state_release (tools);
}
