/* The rules that a person has chosen for a pack. They are held as its first level with those rules. */
#pragma once

#include "core/engine/pack.h"

#include <gio/gio.h>

/* Steps through the rules that the pack's page offers, from NULL to NULL. */
const MeiroSetting *meiro_rule_next_offered (const MeiroSetting *previous, const MeiroPack *pack);

/* A choice is remembered for all of a game's own levels, or for one pack from a file, whose author may have
 * chosen too. */
MeiroLevel *meiro_chosen_rules_recall (GSettings *preferences, const MeiroPack *pack);
void meiro_chosen_rules_remember (GSettings *preferences, const MeiroPack *pack, const MeiroLevel *choices,
                                  const MeiroSetting *rule);

/* Whether a number differs, such as a board's width. It is then another level than the pack's own. */
gboolean meiro_chosen_rules_reshape (const MeiroPack *pack, const MeiroLevel *choices);

/* A copy of the pack, with the rules. */
MeiroPack *meiro_chosen_rules_apply (const MeiroPack *pack, const MeiroLevel *choices);

/* Why the reshaped level is not worth playing, or NULL. */
char *meiro_chosen_rules_find_problem (const MeiroPack *pack, const MeiroLevel *choices);
