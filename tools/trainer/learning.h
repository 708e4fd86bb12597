#pragma once

#include "tools/trainer/corpus.h"

MeiroNetwork *learning_begin (MeiroRandom *random);

/* Adds the gradient of one script's cross-entropy. With `random`, units drop out. */
void learning_add_gradient (const MeiroNetwork *network, const GByteArray *script, MeiroRandom *random,
                            MeiroNetwork *gradient);

/* The same weights from the same corpus, on any machine. */
MeiroNetwork *learning_train (const Corpus *corpus);
