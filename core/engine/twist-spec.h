/* Converts a twist spec to and from the text that a level stores, and describes it for the user. */
#pragma once

#include "core/engine/twist.h"

/* From "DIAL OPERATION AMOUNT TRIGGER COST", such as "ghost-speed multiply 0.25 held 60". */
gboolean meiro_twist_spec_parse (const MeiroDial *dials, const char *text, MeiroTwistSpec *spec,
                                 GError **error);
char *meiro_twist_spec_to_text (const MeiroDial *dials, MeiroTwistSpec spec);

/* The nearest spec that a level may have. */
MeiroTwistSpec meiro_twist_spec_clamp (MeiroTwistSpec spec);

/* One translated sentence. */
char *meiro_twist_spec_describe (const MeiroDial *dials, MeiroTwistSpec spec);

/* FALSE when the level has none. */
gboolean meiro_twist_spec_of_level (const MeiroLevel *level, const MeiroDial *dials, MeiroTwistSpec *spec);
void meiro_twist_spec_store (MeiroLevel *level, const MeiroDial *dials, MeiroTwistSpec spec);
