/* What each of the editor's commands does, and when it is enabled. */
#pragma once

#include "editor/editor.h"

/* What a command works on, and its integer parameter. */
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
  gboolean (*is_enabled) (const MeiroCommandContext *context); /* NULL means always. */
  gboolean cancels_gesture; /* Otherwise a gesture in progress is finished first. */
  gboolean keeps_carrying;  /* A piece that is being pasted is not put down first. */
} MeiroCommand;

/* Terminated by an entry with a NULL name. */
extern const MeiroCommand meiro_editor_commands[];
