/* A text buffer that holds a script, keeps it compiled, and colours its words.
 *
 * It emits "refused" with the reason, in place of an insertion that would go over the limits. */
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

/* As "#RRGGBB", for the light or the dark style as it now is. */
const char *meiro_tint_get_colour (MeiroTint tint);

MeiroScriptBuffer *meiro_script_buffer_new (void);

const MazeScript *meiro_script_buffer_get_script (MeiroScriptBuffer *self);

/* The script's line at a place, or with NULL at the cursor. */
int meiro_script_buffer_find_line (MeiroScriptBuffer *self, const GtkTextIter *place);

/* Why the first word of the line that is unknown is skipped. NULL when there is none. */
char *meiro_script_buffer_explain_line (MeiroScriptBuffer *self, int line);

/* These leave the cursor after the change. The first two count in bytes, and change no more than they must.
 */
void meiro_script_buffer_splice (MeiroScriptBuffer *self, int start, int end, const char *text);
void meiro_script_buffer_become (MeiroScriptBuffer *self, const char *text);
void meiro_script_buffer_delete_line (MeiroScriptBuffer *self, int line);
