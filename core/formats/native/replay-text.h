/* The layout of a replay file: levels in our text format, each with a [Replay] group, separated by "===". */
#pragma once

#include "core/formats/source.h"

#define MEIRO_GROUP_REPLAY "Replay"
#define MEIRO_REPLAY_EXTENSION ".replay"
#define MEIRO_REPLAY_FORMAT 1

/* Whether a line of the text begins a [Replay] group. */
gboolean meiro_replay_text_has_group (GBytes *bytes);

/* The levels, each still with its [Replay] group. An unknown key there is an error. */
GPtrArray *meiro_replay_text_read (const MeiroSource *source, GError **error);

/* The levels alone. */
GPtrArray *meiro_replay_text_read_levels (const MeiroSource *source, GError **error);

GBytes *meiro_replay_text_write (const GPtrArray *levels);
