/* The rulebooks: tables of options for the one rules engine. */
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
  MAZE_HUNT_ARCADE, /* Each ghost aims at its own target cell. */
  MAZE_HUNT_COURT,  /* The same, with simpler targets. */
  MAZE_HUNT_TEAM,   /* Together, by shortest paths. */
} MazeHunt;

typedef enum
{
  MAZE_SPEEDS_MASKED, /* The arcade's, by level. */
  MAZE_SPEEDS_TENTHS, /* The same, to the nearest tenth of a pixel a tick, and evenly spread. */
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
  int touch_pixels;  /* The collision distance. 0 means sharing a cell, which lets actors pass through. */
  int fright_ticks;  /* 0 for the arcade's, by level. */
  int warning_ticks; /* How long ghosts blink at the end of fright. */
  int blink_ticks;   /* How long each colour of the blink lasts. */
} MazeBook;

extern const MazeBook maze_books[MAZE_N_BOOKS];
