/* Runs a game backward while the rewind key is held. In a game of turns, a tap undoes one. */
#pragma once

#include "app/play/play-view.h"
#include "core/engine/pacer.h"

/* Set the first four, and zero the rest. */
typedef struct
{
  MeiroPlayView *view;
  GtkWidget *clock;                    /* A widget that stays mapped meanwhile. */
  void (*on_rewound) (gpointer owner); /* After each move back. */
  gpointer owner;

  guint callback;
  MeiroPacer pacer;
  int delay; /* Ticks until the next turn is undone. */
} MeiroRewinder;

/* The owner must end it before it is disposed of. */
void meiro_rewinder_set_held (MeiroRewinder *rewinder, gboolean is_held);
