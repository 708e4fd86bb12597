/* Keeps a document's findings up to date, off the UI thread. It emits "changed" when there are new ones. */
#pragma once

#include "core/level/findings.h"
#include "editor/model/document.h"

#define MEIRO_TYPE_CHECKER (meiro_checker_get_type ())
G_DECLARE_FINAL_TYPE (MeiroChecker, meiro_checker, MEIRO, CHECKER, GObject)

MeiroChecker *meiro_checker_new (MeiroDocument *document);

/* They may be a moment behind the document. */
const GPtrArray *meiro_checker_get_findings (MeiroChecker *self);

/* Catches up before it returns. */
void meiro_checker_check_now (MeiroChecker *self);

/* One undo step. It checks afresh, so that a finding from a moment ago cannot paint the wrong cells. */
void meiro_checker_fix (MeiroChecker *self, guint index);
