/* Fuse in the text look, with two characters to a cell. */
#include "core/games/fuse/art/scene.h"
#include "core/games/fuse/rules/state.h"

static const struct
{
  const char *text;
  MeiroTextColour colour;
} marks[FUSE_N_CELLS] = {
  [FUSE_DEBRIS] = { "%%", MEIRO_TEXT_COLOUR_GREEN }, [FUSE_ROCK] = { "[]", MEIRO_TEXT_COLOUR_WHITE },
  [FUSE_BOMB] = { "()", MEIRO_TEXT_COLOUR_MAGENTA }, [FUSE_FLOOR] = { ". ", MEIRO_TEXT_COLOUR_BLUE },
  [FUSE_EMBER] = { "++", MEIRO_TEXT_COLOUR_RED },    [FUSE_MOON] = { "((", MEIRO_TEXT_COLOUR_YELLOW },
  [FUSE_BONUS] = { "$$", MEIRO_TEXT_COLOUR_CYAN },   [FUSE_PLAYER] = { "/\\", MEIRO_TEXT_COLOUR_WHITE },
};

static const char *const rockets[] = {
  [MEIRO_UP] = "/\\", [MEIRO_LEFT] = "<=", [MEIRO_DOWN] = "\\/", [MEIRO_RIGHT] = "=>"
};

static void
put (MeiroTextGrid *grid, MeiroPoint cell, const char *text, MeiroTextColour colour)
{
  meiro_text_grid_put (grid, meiro_draw_centre (cell), text, colour);
}

static void
paint_text_board (MeiroTextGrid *grid, const MeiroLevel *board, MeiroRect area, int tide)
{
  for (MeiroPoint cell = { 0, area.y }; cell.y < area.y + area.height; cell.y++)
    for (cell.x = area.x; cell.x < area.x + area.width; cell.x++)
      {
        MeiroCell kind = meiro_level_get (board, cell);

        if (cell.y >= tide)
          put (grid, cell, "~~", cell.y == tide ? MEIRO_TEXT_COLOUR_CYAN : MEIRO_TEXT_COLOUR_BLUE);
        else if (cell.y == 0 && kind == FUSE_FLOOR)
          put (grid, cell, "==", cell.x % 2 ? MEIRO_TEXT_COLOUR_WHITE : MEIRO_TEXT_COLOUR_RED);
        else
          put (grid, cell, marks[kind].text, marks[kind].colour);
      }
}

static void
paint_text_fires (MeiroTextGrid *grid, const MeiroScene *scene, MeiroRect area)
{
  const FuseSetup *setup = scene->session->setup;
  g_autoptr (GArray) endangered = fuse_list_endangered (scene->session);

  for (guint i = 0; i < endangered->len; i++)
    put (grid, meiro_points_get (endangered, i), "!!", MEIRO_TEXT_COLOUR_MAGENTA);
  for (MeiroPoint cell = { 0, area.y }; cell.y < area.y + area.height; cell.y++)
    for (cell.x = area.x; cell.x < area.x + area.width; cell.x++)
      {
        FuseTile tile = fuse_tile_at (setup, scene->session->state, cell);
        gboolean is_fresh = 2 * tile.age < setup->rules.burn_turns;

        if (tile.kind == FUSE_FIRE)
          put (grid, cell, is_fresh ? "WW" : "ww",
               is_fresh ? MEIRO_TEXT_COLOUR_YELLOW : MEIRO_TEXT_COLOUR_RED);
        else if (tile.kind == FUSE_LIT_BOMB)
          put (grid, cell, (char[]){ '@', (char) ('0' + setup->rules.bomb_turns - tile.age), '\0' },
               MEIRO_TEXT_COLOUR_RED);
        else if (tile.kind == FUSE_BLAST)
          {
            double radius = setup->rules.blast_reach + tile.age;

            meiro_text_grid_ellipse (grid, meiro_draw_centre (cell), (MeiroVector){ radius, radius },
                                     MEIRO_TEXT_COLOUR_YELLOW);
            put (grid, cell, "##", MEIRO_TEXT_COLOUR_YELLOW);
          }
      }
}

static void
paint_text_rocket (MeiroTextGrid *grid, const FuseSetup *setup, const FuseState *state)
{
  g_autofree char *countdown = g_strdup_printf ("[%d]", state->rise_in);

  for (int age = 1; age < setup->rules.tail; age++)
    put (grid, state->trail[age], "oo", MEIRO_TEXT_COLOUR_RED);
  put (grid, state->trail[setup->rules.tail], "**", MEIRO_TEXT_COLOUR_YELLOW);
  put (grid, state->trail[0], rockets[state->heading], MEIRO_TEXT_COLOUR_WHITE);
  put (grid, (MeiroPoint){ CLAMP (state->trail[0].x, 1, setup->width - 2), state->tide }, countdown,
       state->rise_in == 1 ? MEIRO_TEXT_COLOUR_RED : MEIRO_TEXT_COLOUR_WHITE);
  if (state->mishap != FUSE_MISHAP_NONE)
    put (grid, state->mishap_cell, "><", MEIRO_TEXT_COLOUR_RED);
}

void
fuse_paint_text (MeiroTextGrid *grid, const MeiroLevel *board, const MeiroScene *scene)
{
  MeiroRect area = meiro_rect_intersect (meiro_text_grid_get_area (grid), meiro_level_bounds (board));
  const FuseState *state = scene != NULL ? scene->session->state : NULL;

  paint_text_board (grid, board, area, state != NULL ? state->tide : fuse_first_tide (board));
  if (state == NULL)
    return;
  paint_text_fires (grid, scene, area);
  paint_text_rocket (grid, scene->session->setup, state);
}
