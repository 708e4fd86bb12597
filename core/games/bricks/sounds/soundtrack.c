#include "core/sound/soundtrack.h"
#include "core/games/bricks/module.h"
#include "core/games/bricks/rules/state.h"

static const char *
effect (const MeiroSession *session, const MeiroEvent *event)
{
  static const char *const sounds[BRICKS_N_EVENTS] = {
    [BRICKS_EVENT_LAUNCH] = "bricks-paddle",       [BRICKS_EVENT_PADDLE] = "bricks-paddle",
    [BRICKS_EVENT_BOUNCE] = "bricks-bounce",       [BRICKS_EVENT_DENT] = "bricks-dent",
    [BRICKS_EVENT_IRON] = "bricks-dent",           [BRICKS_EVENT_EXPLOSION] = "bricks-explosion",
    [BRICKS_EVENT_SPROUT] = "bricks-sprout",       [BRICKS_EVENT_BONUS_CAUGHT] = "bonus",
    [BRICKS_EVENT_SHOT] = "bricks-shot",           [BRICKS_EVENT_RECALL] = "bricks-recall",
    [BRICKS_EVENT_BALL_LOST] = "bricks-ball-lost", [BRICKS_EVENT_DEATH] = "bricks-death",
    [BRICKS_EVENT_CLEARED] = "level-clear",
  };
  static const char *const bells[] = { "bricks-break-5", "bricks-break-4", "bricks-break-3", "bricks-break-2",
                                       "bricks-break-1" };

  if (event->kind == BRICKS_EVENT_BRICK)
    return bells[event->cell.y % G_N_ELEMENTS (bells)];
  if (event->kind == BRICKS_EVENT_BONUS_CAUGHT && event->actor == BRICKS_BONUS_LIFE)
    return "extra-life";
  if (event->kind == BRICKS_EVENT_BONUS_CAUGHT && bricks_is_harmful (event->actor))
    return "bricks-harm";
  return sounds[event->kind];
}

static const char *
tune (const MeiroSession *session)
{
  const BricksState *state = session->state;

  return state->result == MEIRO_RESULT_UNDECIDED && state->n_balls > 0 ? "bricks-play" : NULL;
}

const MeiroSoundtrack bricks_soundtrack = { "bricks-start", effect, NULL, tune };
