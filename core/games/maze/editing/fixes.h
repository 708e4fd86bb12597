/* The automatic fixes for findings. Each function offers nothing if its fix would not help. */
#pragma once

#include "core/games/maze/rules/layout.h"
#include "core/level/findings.h"

typedef struct
{
  const MeiroLevel *level;
  const MazeLayout *layout;
  GPtrArray *findings;
} MazeInspection;

void maze_offer_player (const MazeInspection *inspection, MeiroFinding *finding);
void maze_offer_one_player (MeiroFinding *finding);
void maze_offer_food (const MazeInspection *inspection, MeiroFinding *finding);
void maze_offer_removal (const MazeInspection *inspection, MeiroFinding *finding);
void maze_offer_doors (const MazeInspection *inspection, MeiroFinding *finding);
void maze_offer_ghosts (const MazeInspection *inspection, MeiroFinding *finding);
void maze_offer_fewer_ghosts (const MazeInspection *inspection, MeiroFinding *finding);
void maze_offer_exits (const MazeInspection *inspection, MeiroFinding *finding);
void maze_offer_pairs (const MazeInspection *inspection, MeiroFinding *finding);
void maze_offer_key (const MazeInspection *inspection, MeiroFinding *finding);
void maze_offer_way_back (const MazeInspection *inspection, MeiroFinding *finding);
