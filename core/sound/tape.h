/* Records a game's sound with no device, a tick at a time, through the same mixer as the window. */
#pragma once

#include "core/engine/session.h"
#include "core/sound/bank.h"

/* An hour, since the whole recording is held in memory. */
#define MEIRO_MAX_TAPE_TICKS 218182

typedef struct MeiroTape MeiroTape;

/* It plays a person's replacements too, at the default volumes. */
MeiroTape *meiro_tape_new (MeiroBadSoundFunc report, gpointer data);
void meiro_tape_free (MeiroTape *tape);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroTape, meiro_tape_free)

/* After each tick, which lasts as long as the window shows it. The one that ends the level also records its
 * last sounds ringing out. */
void meiro_tape_record (MeiroTape *tape, const MeiroSession *session, const MeiroEvents *events);

/* As a 16-bit WAV file. Nothing more can be recorded. */
GBytes *meiro_tape_finish (MeiroTape *tape);
