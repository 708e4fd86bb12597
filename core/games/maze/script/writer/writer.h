/* Writes ghost scripts, with a network trained on tools/trainer/corpus.txt. */
#pragma once

#include "core/games/maze/script/writer/network.h"

#define MAZE_WRITER_TEMPERATURE 0.8F

/* A script that has not ended by then is cut short. */
#define MAZE_MAX_SYMBOLS 100

typedef struct MazeWriter MazeWriter;

/* Pass NULL for the built-in weights. */
MazeWriter *maze_writer_new (GBytes *weights);
void maze_writer_free (MazeWriter *writer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeWriter, maze_writer_free)

/* One raw sample of a whole script, with no checks or retries. */
char *maze_writer_sample (const MazeWriter *writer, MeiroRandom *random);

/* A whole script that has no dead word. */
char *maze_writer_write_script (const MazeWriter *writer, MeiroRandom *random);

/* A line to insert before line `place`, which may be one past the last. NULL if every attempt would be dead
 * there, or would take the script over its limits. */
char *maze_writer_write_line (const MazeWriter *writer, const MazeScript *script, int place,
                              MeiroRandom *random);
