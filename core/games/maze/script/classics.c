#include "core/games/maze/script/classics.h"

const char *const maze_classic_scripts[] = {
  [MAZE_CHASER] = "if or chase elroy aim player\n"
                  "else aim corner",

  [MAZE_AMBUSHER] = "a= player.heading\n"
                    "if = a up a= + up left\n"
                    "if chase aim + player * 4 a\n"
                    "else aim corner",

  [MAZE_FLANKER] = "a= player.heading\n"
                   "if = a up a= + up left\n"
                   "b= - * 2 + player * 2 a chaser.next\n"
                   "if and = x size 28 > x b 59\n"
                   "  b= - b cell 256 0\n"
                   "if chase aim b\n"
                   "else aim corner",

  [MAZE_WANDERER] = "a= distance me.next player\n"
                    "if and chase > a 7 aim player\n"
                    "else aim corner",
};
