/* Plays a document's level in the background, once it has stood unchanged for a moment.
 *
 * Any change drops what was found at once, so an outcome is always of the level as it is. It emits "changed"
 * when an outcome comes or goes, and now and then while the bots play. */
#pragma once

#include "editor/model/document.h"
#include "editor/model/experiment.h"

#define MEIRO_TYPE_LAB (meiro_lab_get_type ())
G_DECLARE_FINAL_TYPE (MeiroLab, meiro_lab, MEIRO, LAB, GObject)

/* It does nothing until something is wanted. */
MeiroLab *meiro_lab_new (MeiroDocument *document);

/* That of the document's level. */
const MeiroGameModule *meiro_lab_get_game (MeiroLab *self);

/* Work that is no longer wanted is called off, but an outcome is kept. */
void meiro_lab_set_wanted (MeiroLab *self, MeiroExperimentKind kind, gboolean wanted);

/* NULL until there is one. */
const MeiroOutcome *meiro_lab_get_outcome (MeiroLab *self, MeiroExperimentKind kind);

/* From 0 to 1, or less than 0 when it is not at work. */
double meiro_lab_get_progress (MeiroLab *self, MeiroExperimentKind kind);
