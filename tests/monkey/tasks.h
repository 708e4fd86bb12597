/* Moves of several steps, to places that chance alone would hardly ever reach. */
#pragma once

void tasks_remix (void);
void tasks_read_toasts (void);
void tasks_visit_arcade (void);
void tasks_close_every_tab (void);

/* The file chooser that these bring up is answered before the next move. */
void tasks_place_shape (void);
void tasks_export (void);
