/* Keeps a document's findings up to date on a worker thread. It emits "changed" when there are new ones. */
#pragma once

#include "core/level/findings.h"
#include "editor/model/document.h"

#define MEIRO_TYPE_CHECKER (meiro_checker_get_type ())
G_DECLARE_FINAL_TYPE (MeiroChecker, meiro_checker, MEIRO, CHECKER, GObject)

MeiroChecker *meiro_checker_new (MeiroDocument *document);

/* The findings may lag slightly behind the document. */
const GPtrArray *meiro_checker_get_findings (MeiroChecker *self);

/* Brings the findings up to date synchronously. */
void meiro_checker_check_now (MeiroChecker *self);

/* Applies a finding's fix as one undo step. It checks again first, in case the finding is stale. */
void meiro_checker_fix (MeiroChecker *self, guint index);
