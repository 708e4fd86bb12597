/* The sound device. All that touches it happens on a thread of its own, so none of these calls ever waits.
 *
 * It emits "silent" the first time that no device can be had. */
#pragma once

#include "core/sound/conductor.h"

#define MEIRO_TYPE_SPEAKER (meiro_speaker_get_type ())
G_DECLARE_FINAL_TYPE (MeiroSpeaker, meiro_speaker, MEIRO, SPEAKER, GObject)

MeiroSpeaker *meiro_speaker_new (void);

MeiroConductor *meiro_speaker_get_conductor (MeiroSpeaker *self);

/* The device is open only while someone holds it, so that an idle editor costs nothing. */
void meiro_speaker_hold (MeiroSpeaker *self);
void meiro_speaker_release (MeiroSpeaker *self);

void meiro_speaker_set_muted (MeiroSpeaker *self, gboolean muted);
