/* The sound device. All that touches it happens on a thread of its own, so none of these calls ever waits.
 *
 * It emits "news" with a message in plain text when a device cannot be had or a person's sound file is bad,
 * once for each. It emits "devices-listed" with a GStrv of names in answer to meiro_speaker_list_devices().
 */
#pragma once

#include "core/sound/sound-player.h"

#define MEIRO_TYPE_SPEAKER (meiro_speaker_get_type ())
G_DECLARE_FINAL_TYPE (MeiroSpeaker, meiro_speaker, MEIRO, SPEAKER, GObject)

/* It follows the preferences for mute, the volumes and the device. */
MeiroSpeaker *meiro_speaker_new (GSettings *preferences);

MeiroSoundPlayer *meiro_speaker_get_sound_player (MeiroSpeaker *self);

/* The device is open only while someone holds it, so that an idle editor costs nothing. */
void meiro_speaker_hold (MeiroSpeaker *self);
void meiro_speaker_release (MeiroSpeaker *self);

void meiro_speaker_list_devices (MeiroSpeaker *self);
