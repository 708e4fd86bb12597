#include "core/sound/soundtrack.h"
#include "core/games/fuse/module.h"
#include "core/games/fuse/rules/state.h"

static const char *
effect (const MeiroSession *session, const MeiroEvent *event)
{
  static const char *const catches[] = { "fuse-catch-1", "fuse-catch-2", "fuse-catch-3" };
  static const char *const sounds[FUSE_N_EVENTS] = {
    [FUSE_EVENT_MOVED] = "fuse-step",       [FUSE_EVENT_WAITED] = "fuse-step",
    [FUSE_EVENT_BUMPED] = "fuse-bump",      [FUSE_EVENT_BOMB_LIT] = "fuse-hiss",
    [FUSE_EVENT_BLAST] = "fuse-blast",      [FUSE_EVENT_EMBER] = "fuse-hiss",
    [FUSE_EVENT_MOON] = "fuse-moon",        [FUSE_EVENT_BONUS] = "bonus",
    [FUSE_EVENT_EXTRA_LIFE] = "extra-life", [FUSE_EVENT_TIDE] = "fuse-tide",
    [FUSE_EVENT_DEATH] = "fuse-douse",      [FUSE_EVENT_CLEARED] = "fuse-launch",
  };
  const FuseState *state = session->state;

  if (event->kind == FUSE_EVENT_BURN)
    return catches[CLAMP (state->n_lit, 1, (int) G_N_ELEMENTS (catches)) - 1];
  return sounds[event->kind];
}

static const char *
tune (const MeiroSession *session)
{
  const FuseState *state = session->state;

  return state->result == MEIRO_RESULT_UNDECIDED && state->phase == FUSE_PHASE_PLAY ? "fuse-play" : NULL;
}

const MeiroSoundtrack fuse_soundtrack = { NULL, effect, NULL, tune };
