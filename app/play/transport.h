/* The playback bar under a game: pause, single steps, a slider and the speed.
 *
 * It emits "control" as the gamepads do, "seek" with a tick, and "speed-changed" with a speed. */
#pragma once

#include "app/play/input/controls.h"
#include "core/engine/game-rules.h"

#define MEIRO_TYPE_TRANSPORT (meiro_transport_get_type ())
G_DECLARE_FINAL_TYPE (MeiroTransport, meiro_transport, MEIRO, TRANSPORT, GtkBox)

MeiroTransport *meiro_transport_new (void);

double meiro_transport_get_speed (MeiroTransport *self);
void meiro_transport_set_speed (MeiroTransport *self, double speed);

/* Appends to the row of buttons. */
void meiro_transport_add_button (MeiroTransport *self, GtkWidget *button);

/* `first`, `now` and `last` are ticks. */
void meiro_transport_show (MeiroTransport *self, const MeiroGameModule *game, int first, int now, int last,
                           gboolean paused);
