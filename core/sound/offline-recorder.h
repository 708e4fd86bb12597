/* Records a game's sound with no device, a tick at a time, through the same mixer as the window. */
#pragma once

#include "core/engine/session.h"
#include "core/sound/sound-bank.h"

/* An hour, since the whole recording is held in memory. */
#define MEIRO_MAX_RECORDED_TICKS 218182

typedef struct MeiroOfflineRecorder MeiroOfflineRecorder;

/* It uses the user's replacement sounds too, and the default volumes. */
MeiroOfflineRecorder *meiro_offline_recorder_new (MeiroBadSoundFunc report, gpointer data);
void meiro_offline_recorder_free (MeiroOfflineRecorder *recorder);

/* Call after each tick. It records for as long as the window would show the tick. After the level's last tick
 * it also records until the sounds have ended. */
void meiro_offline_recorder_record (MeiroOfflineRecorder *recorder, const MeiroSession *session,
                                    const MeiroEvents *events);

/* As a 16-bit WAV file. Nothing more can be recorded. */
GBytes *meiro_offline_recorder_finish (MeiroOfflineRecorder *recorder);
