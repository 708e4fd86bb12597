/* A table of high scores, under a line about the last game. It emits "done" when it gives up the focus. */
#pragma once

#include "app/arcade/scorekeeper.h"

#define MEIRO_TYPE_SCORE_LIST (meiro_score_list_get_type ())
G_DECLARE_FINAL_TYPE (MeiroScoreList, meiro_score_list, MEIRO, SCORE_LIST, GtkBox)

void meiro_score_list_set_pack (MeiroScoreList *self, const MeiroPack *pack);

/* 0 and NULL when there is none. */
int meiro_score_list_get_best (MeiroScoreList *self);
const char *meiro_score_list_get_best_path (MeiroScoreList *self);

/* Call it when a game has ended. `note` says why it has no score, or is NULL while that is being saved. */
void meiro_score_list_expect (MeiroScoreList *self, int score, const char *note);

/* Marks the score and asks for a name, if it belongs to this table. */
void meiro_score_list_show_kept (MeiroScoreList *self, const MeiroKeptScore *kept, GSettings *preferences);
