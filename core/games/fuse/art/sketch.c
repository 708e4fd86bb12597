/* Fuse in the text look, with two characters to a cell. */
#include "core/games/fuse/art/sketch.h"

#include "core/games/fuse/art/fires.h"
#include "core/games/fuse/rules/state.h"

static const struct
{
  const char *text;
  MeiroPhosphor colour;
} marks[FUSE_N_CELLS] = {
  [FUSE_DEBRIS] = { "%%", MEIRO_PHOSPHOR_GREEN }, [FUSE_ROCK] = { "[]", MEIRO_PHOSPHOR_WHITE },
  [FUSE_BOMB] = { "()", MEIRO_PHOSPHOR_MAGENTA }, [FUSE_FLOOR] = { ". ", MEIRO_PHOSPHOR_BLUE },
  [FUSE_EMBER] = { "++", MEIRO_PHOSPHOR_RED },    [FUSE_MOON] = { "((", MEIRO_PHOSPHOR_YELLOW },
  [FUSE_BONUS] = { "$$", MEIRO_PHOSPHOR_CYAN },   [FUSE_PLAYER] = { "/\\", MEIRO_PHOSPHOR_WHITE },
};

static const char *const rockets[] = {
  [MEIRO_UP] = "/\\", [MEIRO_LEFT] = "<=", [MEIRO_DOWN] = "\\/", [MEIRO_RIGHT] = "=>"
};

static void
put (MeiroSheet *sheet, MeiroPoint cell, const char *text, MeiroPhosphor colour)
{
  meiro_sheet_put (sheet, meiro_ink_centre (cell), text, colour);
}

static void
sketch_board (MeiroSheet *sheet, const MeiroLevel *board, MeiroRect area, int tide)
{
  for (MeiroPoint cell = { 0, area.y }; cell.y < area.y + area.height; cell.y++)
    for (cell.x = area.x; cell.x < area.x + area.width; cell.x++)
      {
        MeiroCell kind = meiro_level_get (board, cell);

        if (cell.y >= tide)
          put (sheet, cell, "~~", cell.y == tide ? MEIRO_PHOSPHOR_CYAN : MEIRO_PHOSPHOR_BLUE);
        else if (cell.y == 0 && kind == FUSE_FLOOR)
          put (sheet, cell, "==", cell.x % 2 ? MEIRO_PHOSPHOR_WHITE : MEIRO_PHOSPHOR_RED);
        else
          put (sheet, cell, marks[kind].text, marks[kind].colour);
      }
}

static void
sketch_fires (MeiroSheet *sheet, const MeiroScene *scene, MeiroRect area)
{
  const FuseSetup *setup = scene->session->setup;
  g_autoptr (GArray) endangered = fuse_list_endangered (scene->session);

  for (guint i = 0; i < endangered->len; i++)
    put (sheet, meiro_points_get (endangered, i), "!!", MEIRO_PHOSPHOR_MAGENTA);
  for (MeiroPoint cell = { 0, area.y }; cell.y < area.y + area.height; cell.y++)
    for (cell.x = area.x; cell.x < area.x + area.width; cell.x++)
      {
        FuseTile tile = fuse_tile_at (setup, scene->session->state, cell);
        gboolean is_fresh = 2 * tile.age < setup->rules.burn_turns;

        if (tile.kind == FUSE_FIRE)
          put (sheet, cell, is_fresh ? "WW" : "ww", is_fresh ? MEIRO_PHOSPHOR_YELLOW : MEIRO_PHOSPHOR_RED);
        else if (tile.kind == FUSE_LIT_BOMB)
          put (sheet, cell, (char[]){ '@', (char) ('0' + setup->rules.bomb_turns - tile.age), '\0' },
               MEIRO_PHOSPHOR_RED);
        else if (tile.kind == FUSE_BLAST)
          {
            double radius = setup->rules.blast_reach + tile.age;

            meiro_sheet_ellipse (sheet, meiro_ink_centre (cell), (MeiroVector){ radius, radius },
                                 MEIRO_PHOSPHOR_YELLOW);
            put (sheet, cell, "##", MEIRO_PHOSPHOR_YELLOW);
          }
      }
}

static void
sketch_rocket (MeiroSheet *sheet, const FuseSetup *setup, const FuseState *state)
{
  g_autofree char *countdown = g_strdup_printf ("[%d]", state->rise_in);

  for (int age = 1; age < setup->rules.tail; age++)
    put (sheet, state->trail[age], "oo", MEIRO_PHOSPHOR_RED);
  put (sheet, state->trail[setup->rules.tail], "**", MEIRO_PHOSPHOR_YELLOW);
  put (sheet, state->trail[0], rockets[state->heading], MEIRO_PHOSPHOR_WHITE);
  put (sheet, (MeiroPoint){ CLAMP (state->trail[0].x, 1, setup->width - 2), state->tide }, countdown,
       state->rise_in == 1 ? MEIRO_PHOSPHOR_RED : MEIRO_PHOSPHOR_WHITE);
  if (state->mishap != FUSE_MISHAP_NONE)
    put (sheet, state->culprit, "><", MEIRO_PHOSPHOR_RED);
}

void
fuse_sketch (MeiroSheet *sheet, const MeiroLevel *board, const MeiroScene *scene)
{
  MeiroRect area = meiro_rect_intersect (meiro_sheet_get_area (sheet), meiro_level_bounds (board));
  const FuseState *state = scene != NULL ? scene->session->state : NULL;

  sketch_board (sheet, board, area, state != NULL ? state->tide : fuse_first_tide (board));
  if (state == NULL)
    return;
  sketch_fires (sheet, scene, area);
  sketch_rocket (sheet, scene->session->setup, state);
}
