/* Trains the script writer's LSTM. */
#pragma once

#include "tools/trainer/corpus.h"

MazeNetwork *training_begin (MeiroRandom *random);

/* Adds the gradient of one script's cross-entropy. With `random`, units drop out. */
void training_add_gradient (const MazeNetwork *network, const GByteArray *script, MeiroRandom *random,
                            MazeNetwork *gradient);

/* The same weights from the same corpus, on any machine. */
MazeNetwork *training_train (const Corpus *corpus);
