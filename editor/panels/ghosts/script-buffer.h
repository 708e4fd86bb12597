/* A text buffer that holds a script, keeps it compiled, and highlights its syntax.
 *
 * It rejects an insertion that would exceed the limits, and emits "refused" with the reason. */
#pragma once

#include "core/games/maze/script/script.h"

#include <gtksourceview/gtksource.h>

#define MEIRO_TYPE_SCRIPT_BUFFER (meiro_script_buffer_get_type ())
G_DECLARE_FINAL_TYPE (MeiroScriptBuffer, meiro_script_buffer, MEIRO, SCRIPT_BUFFER, GtkSourceBuffer)

typedef enum
{
  MEIRO_TINT_PLAIN,
  MEIRO_TINT_COMMAND,
  MEIRO_TINT_OPERATOR,
  MEIRO_TINT_NUMBER,
  MEIRO_TINT_DEAD,
  MEIRO_TINT_UNKNOWN,
  MEIRO_N_TINTS
} MeiroTint;

/* As "#RRGGBB", for the current light or dark style. */
const char *meiro_tint_get_colour (MeiroTint tint);

MeiroScriptBuffer *meiro_script_buffer_new (void);

const MazeScript *meiro_script_buffer_get_script (MeiroScriptBuffer *self);

/* The script's line number at `place`, or at the cursor if that is NULL. */
int meiro_script_buffer_find_line (MeiroScriptBuffer *self, const GtkTextIter *place);

/* Explains the first unknown word in the line. NULL when there is none. */
char *meiro_script_buffer_explain_line (MeiroScriptBuffer *self, int line);

/* These leave the cursor after the change. The first two count in bytes, and change no more than they must.
 */
void meiro_script_buffer_splice (MeiroScriptBuffer *self, int start, int end, const char *text);
void meiro_script_buffer_set_text (MeiroScriptBuffer *self, const char *text);
void meiro_script_buffer_delete_line (MeiroScriptBuffer *self, int line);
