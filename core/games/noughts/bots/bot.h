/* The graded bots of Noughts. A mind is freed with g_free(). */
#pragma once

#include "core/engine/game-rules.h"

gpointer noughts_bot_new (gconstpointer setup, MeiroGrade grade);
MeiroInput noughts_bot_decide (gpointer data, gconstpointer state, MeiroRandom *random);
