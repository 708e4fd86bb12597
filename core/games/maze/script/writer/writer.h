/* Writes ghost scripts, with a network that has learnt from tools/trainer/corpus.txt. */
#pragma once

#include "core/games/maze/script/writer/network.h"

#define MEIRO_WRITER_TEMPERATURE 0.8F

/* A script that has not ended by then is cut short. */
#define MEIRO_MOST_SYMBOLS 100

typedef struct MeiroWriter MeiroWriter;

/* NULL is for the weights that come with the program. */
MeiroWriter *meiro_writer_new (GBytes *weights);
void meiro_writer_free (MeiroWriter *writer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroWriter, meiro_writer_free)

/* A whole script just as it comes, with nothing drawn again. */
char *meiro_writer_draft (const MeiroWriter *writer, MeiroRandom *random);

/* A whole script that has no dead word. */
char *meiro_writer_invent (const MeiroWriter *writer, MeiroRandom *random);

/* A line to go before line `place`, which may be one past the last. NULL when all that it draws would be dead
 * there, or would take the script over its limits. */
char *meiro_writer_write_line (const MeiroWriter *writer, const MazeScript *script, int place,
                               MeiroRandom *random);
