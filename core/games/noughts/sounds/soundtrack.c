#include "core/sound/soundtrack.h"
#include "core/games/noughts/module.h"
#include "core/games/noughts/rules/state.h"

static const char *
effect (const MeiroSession *session, const MeiroEvent *event)
{
  const NoughtsSetup *setup = session->setup;

  switch (event->kind)
    {
    case NOUGHTS_EVENT_MARK:
      return event->actor == NOUGHTS_NOUGHT ? "noughts-mark-1" : "noughts-mark-2";
    case NOUGHTS_EVENT_REFUSED:
      return "noughts-refused";
    case NOUGHTS_EVENT_LINE:
      return setup->bots[event->actor] == MEIRO_NOBODY ? "noughts-win" : "noughts-loss";
    default:
      return "noughts-draw";
    }
}

static const char *
tune (const MeiroSession *session)
{
  return meiro_session_status (session).result == MEIRO_RESULT_UNDECIDED ? "noughts-tune" : NULL;
}

const MeiroSoundtrack noughts_soundtrack = { NULL, effect, NULL, tune };
