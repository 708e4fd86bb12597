#include "app/play/paused-game.h"

#include "app/play/inspector.h"
#include "core/base/job.h"
#include "core/level/game-module.h"
#include "core/level/settings.h"

struct MeiroPausedGame
{
  const MeiroMatch *match;
  MeiroScreen *screen;
  MeiroCanvas *canvas;
  GSettings *preferences;

  guint serial;       /* The match's serial when the fields below were computed. */
  MeiroLevel *edited; /* The level as last drawn on the canvas. */
  MeiroAlignment alignment;
  /* The game as it would continue in the edited level. The match is left alone, since Undo may follow. */
  MeiroSession *preview;
  gboolean is_current;     /* Whether the preview, or else the match, has exactly the canvas's level. */
  GCancellable *preparing; /* The job that prepares that preview. It stays set when done. */
};

MeiroPausedGame *
meiro_paused_game_new (const MeiroMatch *match, MeiroScreen *screen, MeiroCanvas *canvas,
                       GSettings *preferences)
{
  return g_memdup2 (&(MeiroPausedGame){ match, screen, canvas, preferences }, sizeof (MeiroPausedGame));
}

void
meiro_paused_game_free (MeiroPausedGame *game)
{
  meiro_job_cancel (&game->preparing);
  g_clear_pointer (&game->edited, meiro_level_free);
  g_clear_pointer (&game->preview, meiro_session_free);
  g_free (game);
}

static MeiroStartOptions
options_of (const MeiroPausedGame *game)
{
  MeiroStartOptions options = game->match->session->options;

  options.has_start = FALSE;
  return options;
}

typedef struct
{
  MeiroPausedGame *game;
  MeiroLevel *level;
  MeiroStartOptions options;
  MeiroSession *session;
} Job;

static void
job_clear (gpointer job)
{
  meiro_level_free (((Job *) job)->level);
  g_clear_pointer (&((Job *) job)->session, meiro_session_free);
}

static void
prepare_in_thread (gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  job->session =
      meiro_session_prepare (meiro_game_of (job->level), job->level, &job->options, cancellable, NULL);
}

static void
on_prepared (gpointer job)
{
  MeiroSession *session = g_steal_pointer (&((Job *) job)->session);
  MeiroPausedGame *game = ((Job *) job)->game;

  if (session == NULL)
    return;
  g_clear_pointer (&game->preview, meiro_session_free);
  game->preview = session;
  game->is_current = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (game->canvas));
}

/* The debug overlay looks ahead, so it needs a session for the edited level. A job prepares one. */
static void
prepare_for_debug_flags (MeiroPausedGame *game)
{
  static const MeiroJobType type = { sizeof (Job), prepare_in_thread, on_prepared, job_clear };

  if (!game->is_current && game->preparing == NULL
      && meiro_inspector_get_debug_flags (game->preferences) != 0)
    meiro_job_start (&type, &(Job){ game, meiro_level_copy (game->edited), options_of (game) },
                     &game->preparing);
}

/* Preparing a level can be slow, so the preview is reused until the level is reshaped. */
static void
sync_level (MeiroPausedGame *game, const MeiroLevel *level)
{
  const MeiroSession *session = game->match->session;
  gboolean is_same_game = game->edited != NULL && game->serial == game->match->serial;

  if (is_same_game && meiro_level_equal (level, game->edited))
    return;

  MeiroAlignment alignment = meiro_align (session->level, level);
  MeiroStartOptions options = options_of (game);

  meiro_job_cancel (&game->preparing);
  game->is_current = meiro_level_equal (level, session->level);
  if (!is_same_game || game->is_current || level->width != game->edited->width
      || level->height != game->edited->height
      || memcmp (&alignment, &game->alignment, sizeof alignment) != 0)
    g_clear_pointer (&game->preview, meiro_session_free);
  if (game->preview == NULL && alignment.is_reshaped)
    {
      game->preview = meiro_session_new (session->game, level, &options, NULL);
      game->is_current = game->preview != NULL;
    }
  g_clear_pointer (&game->edited, meiro_level_free);
  game->edited = meiro_level_copy (level);
  game->alignment = alignment;
  game->serial = game->match->serial;
}

/* Cells that have not been edited show their state in the game. */
static void
update_board (MeiroLevel *board, gpointer data)
{
  MeiroPausedGame *game = data;
  const MeiroSession *session = game->match->session;
  g_autoptr (MeiroLevel) played = meiro_level_copy (session->level);

  sync_level (game, board);
  prepare_for_debug_flags (game);
  meiro_painter_for (played->type)->update_board (played, session);
  for (gsize i = 0; i < meiro_level_area (played); i++)
    {
      MeiroPoint old_cell = meiro_level_point (played, i);
      MeiroPoint new_cell = meiro_alignment_follow (&game->alignment, old_cell);

      if (meiro_alignment_keeps (&game->alignment, old_cell)
          && meiro_level_has (board, new_cell, session->level->cells[i]))
        meiro_level_set (board, new_cell, played->cells[i]);
    }
}

/* No actors are drawn in a reshaped level that cannot be played. */
static void
paint_actors (cairo_t *cr, const MeiroFraming *framing, gpointer data)
{
  MeiroPausedGame *game = data;
  const MeiroSession *session = game->match->session;
  const MeiroSession *preview = game->preview;

  if (preview != NULL)
    {
      session->rules->start (preview->setup, preview->state);
      session->rules->carry_over (preview->setup, preview->state, session->setup, session->state,
                                  &game->alignment);
    }
  if (preview != NULL || !game->alignment.is_reshaped)
    meiro_screen_paint_still (game->screen, cr, preview != NULL ? preview : session, game->is_current,
                              framing);
}

MeiroGameOverlay
meiro_paused_game_get_overlay (MeiroPausedGame *game)
{
  return (MeiroGameOverlay){ update_board, paint_actors, game };
}
