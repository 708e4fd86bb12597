#include "app/play/paused-game.h"

#include "core/level/settings.h"

struct MeiroPausedGame
{
  const MeiroMatch *match;
  MeiroScreen *screen;

  guint serial;       /* The match's, when the rest was worked out. */
  MeiroLevel *edited; /* As the canvas last had it. */
  MeiroAlignment alignment;
  /* The game as it would go on in a reshaped level. The match itself waits, since Undo may follow. */
  MeiroSession *preview;
};

MeiroPausedGame *
meiro_paused_game_new (const MeiroMatch *match, MeiroScreen *screen)
{
  return g_memdup2 (&(MeiroPausedGame){ match, screen }, sizeof (MeiroPausedGame));
}

void
meiro_paused_game_free (MeiroPausedGame *game)
{
  g_clear_pointer (&game->edited, meiro_level_free);
  g_clear_pointer (&game->preview, meiro_session_free);
  g_free (game);
}

/* Preparing a level can be slow, so a preview is kept for as long as the level is only painted. */
static void
take_in (MeiroPausedGame *game, const MeiroLevel *level)
{
  const MeiroSession *session = game->match->session;
  gboolean is_same_game = game->edited != NULL && game->serial == game->match->serial;

  if (is_same_game && meiro_level_equal (level, game->edited))
    return;

  MeiroAlignment alignment = meiro_align (session->level, level);
  MeiroOpening opening = session->opening;

  if (!is_same_game || level->width != game->edited->width || level->height != game->edited->height
      || memcmp (&alignment, &game->alignment, sizeof alignment) != 0)
    g_clear_pointer (&game->preview, meiro_session_free);
  opening.has_start = FALSE;
  if (game->preview == NULL && alignment.is_reshaped)
    game->preview = meiro_session_new (session->game, level, &opening, NULL);
  g_clear_pointer (&game->edited, meiro_level_free);
  game->edited = meiro_level_copy (level);
  game->alignment = alignment;
  game->serial = game->match->serial;
}

/* Cells that have not been painted since show as the game has left them. */
static void
dress_board (MeiroLevel *board, gpointer data)
{
  MeiroPausedGame *game = data;
  const MeiroSession *session = game->match->session;
  g_autoptr (MeiroLevel) played = meiro_level_copy (session->level);

  take_in (game, board);
  meiro_painter_for (played->type)->update_board (played, session);
  for (gsize i = 0; i < meiro_level_area (played); i++)
    {
      MeiroPoint was = meiro_level_point (played, i);
      MeiroPoint is = meiro_alignment_follow (&game->alignment, was);

      if (meiro_alignment_keeps (&game->alignment, was)
          && meiro_level_has (board, is, session->level->cells[i]))
        meiro_level_set (board, is, played->cells[i]);
    }
}

/* In a reshaped level that cannot be played, the actors have no place yet. */
static void
paint_actors (cairo_t *cr, const MeiroFraming *framing, gpointer data)
{
  MeiroPausedGame *game = data;
  const MeiroSession *session = game->match->session;
  const MeiroSession *preview = game->preview;

  if (preview != NULL)
    {
      session->game->start (preview->setup, preview->state);
      session->game->carry_over (preview->setup, preview->state, session->setup, session->state,
                                 &game->alignment);
    }
  if (preview != NULL || !game->alignment.is_reshaped)
    meiro_screen_paint_still (game->screen, cr, preview != NULL ? preview : session, framing);
}

MeiroExhibit
meiro_paused_game_exhibit (MeiroPausedGame *game)
{
  return (MeiroExhibit){ dress_board, paint_actors, game };
}
