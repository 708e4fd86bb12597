#include "core/games/fuse/rules/setup.h"

#include "core/base/error.h"

#include <glib/gi18n.h>

FuseSetup *
fuse_setup_new (const MeiroLevel *level, const MeiroStartOptions *options, GError **error)
{
  FuseSetup setup = { fuse_rules_for (level), level->width, level->height, .start = options->start,
                      .score = options->score };
  g_autoptr (MeiroLevel) stage = meiro_level_copy (level);

  if (!options->has_start)
    fuse_find_start (level, &setup.start);
  if (!meiro_rect_contains ((MeiroRect){ 0, 0, level->width, level->height - 1 }, setup.start)
      || meiro_level_has (level, setup.start, FUSE_ROCK))
    {
      g_set_error_literal (error, MEIRO_ERROR, MEIRO_ERROR_UNPLAYABLE,
                           _ ("The rocket cannot start there. Choose open ground above the water."));
      return NULL;
    }
  setup.tide = MIN (level->height - 1, setup.start.y + setup.rules.lead);
  setup.lives = options->lives > 0 ? options->lives : setup.rules.lives;

  /* With a chosen start, everything below it counts as done. */
  int first_bare_row = options->has_start ? setup.start.y + 1 : setup.tide;

  meiro_level_replace (stage, FUSE_PLAYER, FUSE_FLOOR);
  meiro_level_set (stage, setup.start, FUSE_FLOOR);
  for (gsize i = (gsize) first_bare_row * level->width; i < meiro_level_area (level); i++)
    if (stage->cells[i] != FUSE_ROCK)
      stage->cells[i] = FUSE_FLOOR;

  setup.n_fuel = meiro_level_count (stage, FUSE_DEBRIS) + meiro_level_count (stage, FUSE_BOMB);
  setup.n_bonuses = meiro_level_count (stage, FUSE_BONUS);
  if (setup.n_fuel == 0)
    {
      g_set_error_literal (error, MEIRO_ERROR, MEIRO_ERROR_UNPLAYABLE,
                           _ ("There is nothing to burn above that start. Choose one further down."));
      return NULL;
    }
  setup.cells = g_memdup2 (stage->cells, meiro_level_area (stage));
  return g_memdup2 (&setup, sizeof setup);
}

void
fuse_setup_free (FuseSetup *setup)
{
  g_free (setup->cells);
  g_free (setup);
}

void
fuse_reset_stage (const FuseSetup *setup, FuseState *state)
{
  state->mishap = FUSE_MISHAP_NONE;
  state->mishap_cell = (MeiroPoint){ 0, 0 };
  state->tide = state->hot_row = setup->tide;
  state->rise_in = setup->rules.rise_turns;
  state->fuel_left = setup->n_fuel;
  state->bonuses_left = setup->n_bonuses;
  state->heading = MEIRO_UP;
  for (int age = 0; age <= setup->rules.tail; age++)
    state->trail[age] = setup->start;
  for (int i = 0; i < setup->width * setup->height; i++)
    state->tiles[i] = (FuseTile){ setup->cells[i] };
}

void
fuse_start (const FuseSetup *setup, FuseState *state)
{
  memset (state, 0, fuse_state_size (setup));
  state->lives = setup->lives;
  state->score = setup->score;
  fuse_reset_stage (setup, state);
}

/* A cell that was not repainted keeps its state. Fuel that is painted under water is dropped. */
static void
carry_tiles (const FuseSetup *setup, FuseState *state, const FuseSetup *old_setup, const FuseState *old_state,
             const MeiroAlignment *alignment)
{
  for (MeiroPoint old = { 0, 0 }; old.y < old_setup->height; old.y++)
    for (old.x = 0; old.x < old_setup->width; old.x++)
      {
        MeiroPoint cell = meiro_alignment_follow (alignment, old);

        if (meiro_alignment_keeps (alignment, old)
            && setup->cells[fuse_index (setup, cell)] == old_setup->cells[fuse_index (old_setup, old)])
          state->tiles[fuse_index (setup, cell)] = fuse_tile_at (old_setup, old_state, old);
      }

  state->fuel_left = state->bonuses_left = state->hot_row = 0;
  for (int i = 0; i < setup->width * setup->height; i++)
    {
      FuseTile *tile = &state->tiles[i];

      if (i >= state->tide * setup->width && (fuse_is_fuel (tile->kind) || tile->kind >= FUSE_FIRE))
        *tile = (FuseTile){ FUSE_FLOOR };
      state->fuel_left += fuse_is_fuel (tile->kind);
      state->bonuses_left += tile->kind == FUSE_BONUS;
    }
}

/* If the rocket's cell is gone or blocked, the stage restarts with no loss of life. */
void
fuse_carry_over (const FuseSetup *setup, FuseState *state, const FuseSetup *old_setup,
                 const FuseState *old_state, const MeiroAlignment *alignment)
{
  MeiroPoint rocket = meiro_alignment_follow (alignment, old_state->trail[0]);
  int tide = meiro_alignment_follow (alignment, (MeiroPoint){ 0, old_state->tide }).y;

  *state = *old_state;
  memset (state->trail, 0, sizeof state->trail);
  state->tide = MIN (tide, setup->height - 1);
  state->mishap_cell = meiro_alignment_follow (alignment, old_state->mishap_cell);
  for (int age = 0; age <= setup->rules.tail; age++)
    state->trail[age] =
        meiro_alignment_follow (alignment, old_state->trail[MIN (age, old_setup->rules.tail)]);

  if (meiro_alignment_keeps (alignment, old_state->trail[0]) && rocket.y < setup->height - 1)
    {
      carry_tiles (setup, state, old_setup, old_state, alignment);

      MeiroCell ground = fuse_tile_at (setup, state, rocket).kind;

      if (ground == FUSE_FLOOR || fuse_is_item (ground))
        return;
    }
  fuse_reset_stage (setup, state);
}
