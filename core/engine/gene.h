/* A twist's gene in words: as a level stores it, and as a person reads it. */
#pragma once

#include "core/engine/twist.h"

/* From "DIAL OPERATION AMOUNT TRIGGER COST", such as "ghost-speed multiply 0.25 held 60". */
gboolean meiro_gene_parse (const MeiroDial *dials, const char *text, MeiroGene *gene, GError **error);
char *meiro_gene_to_text (const MeiroDial *dials, MeiroGene gene);

/* One translated sentence. */
char *meiro_gene_describe (const MeiroDial *dials, MeiroGene gene);

/* FALSE when the level has none. */
gboolean meiro_gene_of_level (const MeiroLevel *level, const MeiroDial *dials, MeiroGene *gene);
void meiro_gene_store (MeiroLevel *level, const MeiroDial *dials, MeiroGene gene);
