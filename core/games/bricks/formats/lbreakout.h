/* The level sets of LBreakout2 and LBreakoutHD. */
#pragma once

#include "core/formats/source.h"

gboolean meiro_lbreakout_recognise (GBytes *bytes);
GPtrArray *meiro_lbreakout_read (const MeiroSource *source, GError **error);
