/* The sound device. A separate thread does all access to it, so none of these calls blocks.
 *
 * It emits "message" with a plain-text message when a device is unavailable or a user's sound file is bad,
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
