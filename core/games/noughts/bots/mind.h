/* The graded bots of Noughts. A mind is freed with g_free(). */
#pragma once

#include "core/engine/game.h"

gpointer noughts_mind_new (gconstpointer setup, MeiroGrade grade);
MeiroInput noughts_mind_decide (gpointer data, gconstpointer state, MeiroRandom *random);
