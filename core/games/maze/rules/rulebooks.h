/* The rulebooks, as data for the one engine. */
#pragma once

#include <glib.h>

typedef enum
{
  MAZE_BOOK_ARCADE,
  MAZE_BOOK_COURT,
  MAZE_BOOK_PINCER,
  MAZE_N_BOOKS
} MazeBookName;

typedef enum
{
  MAZE_HUNT_ARCADE, /* Each aims at a cell of its own. */
  MAZE_HUNT_COURT,  /* The same, by simpler sums. */
  MAZE_HUNT_TEAM,   /* Together, by shortest paths. */
} MazeHunt;

typedef enum
{
  MAZE_SPEEDS_MASKED, /* The arcade's, by level. */
  MAZE_SPEEDS_TENTHS, /* The same, to the nearest tenth of a pixel a tick, and paid out evenly. */
  MAZE_SPEEDS_FLAT,   /* One pixel a tick, indoors too. */
} MazeSpeeds;

typedef struct
{
  MazeHunt hunt;
  MazeSpeeds speeds;
  gboolean scatters;     /* Otherwise ghosts always chase. */
  gboolean has_elroy;    /* The Chaser speeds up as the food runs out. */
  gboolean plans_ahead;  /* A ghost picks its turn one cell early. Otherwise it picks on the centre. */
  gboolean eyes_steer;   /* Eyes aim straight for home where that works. Otherwise they take a route. */
  gboolean cuts_corners; /* Otherwise the player turns only on a centre. */
  gboolean pauses_to_eat;
  gboolean heeds_no_up;
  gboolean slows_in_tunnels;
  gboolean turns_back;        /* Unless the level says otherwise. */
  gboolean flees;             /* Otherwise a frightened ghost turns at random. */
  gboolean leaves_by_bobbing; /* Otherwise ghosts leave home as food is eaten. */
  int touch_pixels;  /* How near a ghost must come. 0 for sharing a cell, which lets them pass through. */
  int fright_ticks;  /* 0 for the arcade's, by level. */
  int warning_ticks; /* Fright ends in this much blinking, */
  int blink_ticks;   /* in halves of this length. */
} MazeBook;

extern const MazeBook maze_books[MAZE_N_BOOKS];
