/* Guesses which of another program's characters, tiles or colours is which cell of a maze. */
#pragma once

#include "core/formats/legend/import.h"

extern const MeiroLegendGuesser maze_guesser;
