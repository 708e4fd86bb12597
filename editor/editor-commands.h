/* What each of the editor's commands does, and when it can. */
#pragma once

#include "editor/editor.h"

/* What a command works on, and the number that it was given. */
typedef struct
{
  MeiroEditor *editor;
  MeiroToolState *tools;
  MeiroDocument *document;
  MeiroSelection *selection;
  MeiroPen pen;
  int value;
} MeiroCommandContext;

typedef enum
{
  MEIRO_COMMAND_PLAIN,
  MEIRO_COMMAND_WITH_VALUE,
  MEIRO_COMMAND_WITH_STATE
} MeiroCommandForm;

typedef struct
{
  const char *name;
  void (*run) (const MeiroCommandContext *context);
  MeiroCommandForm form;
  gboolean (*is_possible) (const MeiroCommandContext *context); /* NULL for always. */
  gboolean takes_gesture_back; /* Any other command finishes a gesture first. */
} MeiroCommand;

/* It ends in one with no name. */
extern const MeiroCommand meiro_editor_commands[];
