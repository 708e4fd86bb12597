/* All that the monkey may do. */
#pragma once

#include <glib.h>

typedef struct
{
  const char *name;
  void (*make) (void);
  int weight;
  int longest_run; /* That is sent before the program gets a turn. */
} Move;

/* The last has no name. */
extern const Move moves[];

/* Takes in what was sent. It often goes on before the next frame, as a quick hand on a slow machine does. */
void actions_settle (void);

void actions_tap (const char *chord);
void actions_resize (void);

/* FALSE if none on screen says just that. */
gboolean actions_click_label (const char *text);
