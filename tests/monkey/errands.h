/* Moves of several steps, to places that chance alone would hardly ever reach. */
#pragma once

void errands_remix (void);
void errands_read_toasts (void);
void errands_visit_arcade (void);
void errands_close_every_tab (void);

/* The file chooser that these bring up is answered before the next move. */
void errands_place_shape (void);
void errands_export (void);
