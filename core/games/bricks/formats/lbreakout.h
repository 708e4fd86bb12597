/* The level sets of LBreakout2 and LBreakoutHD. */
#pragma once

#include "core/formats/source.h"

gboolean bricks_lbreakout_recognise (GBytes *bytes);
GPtrArray *bricks_lbreakout_read (const MeiroSource *source, GError **error);
