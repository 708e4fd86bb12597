/* The attract mode's cutscene: a small stage played by the real rules, with three lessons beside it. */
#include "core/draw/easing.h"
#include "core/draw/festival/festival.h"
#include "core/games/fuse/art/board.h"
#include "core/games/fuse/art/scene.h"
#include "core/games/fuse/art/sprites.h"
#include "core/games/fuse/module.h"

#include <glib/gi18n.h>

#define FIRST_TURN_SECONDS 1.6
#define TURN_SECONDS 0.5
#define STAGE_SCALE 1.35
#define WORDS_X 16.6
#define WORDS_ROOM 14.6

static const char *const rows[] = {
  ".........", //
  ".........", //
  ".......#.", //
  "...xxxx..", //
  ".........", //
  ".......#.", //
  "xxxxx....", //
  ".........", //
  "..xx..#..", //
  ".........", //
  ".P.......", //
  ".........", //
  ".........", //
};

/* `ways` is in the order of MeiroDirection, and `moves` has a letter for each turn. */
static const char ways[] = "ULDR";
static const char moves[] = "UUURRRRUUULLLUUUU";

static const struct
{
  double cue;
  FuseCell emblem;
  const char *rule, *reason;
} lessons[] = {
  { 1.0, FUSE_PLAYER, N_ ("Each move is one turn"), N_ ("Your burning fuse follows behind") },
  { 3.2, FUSE_DEBRIS, N_ ("Light all the debris"), N_ ("Run along it, and it burns sooner") },
  { 6.4, FUSE_MOON, N_ ("Beat the rising tide"), N_ ("Leave nothing unlit, and reach the top") },
};

static void
paint_words (cairo_t *cr, const char *text, double y, double size, guint32 colour, double alpha)
{
  meiro_cutscene_write (cr, text, (MeiroVector){ WORDS_X, y },
                        (MeiroTextStyle){ size, WORDS_ROOM, 0, colour }, alpha);
}

static void
paint_lessons (cairo_t *cr, double now, gboolean reduce_motion)
{
  paint_words (cr, _ ("Fuse"), 3, 3, MEIRO_LAMPLIGHT, 1);
  meiro_draw_line (cr, WORDS_X, 5, WORDS_X + 13 - 0.4 * now, 5);
  meiro_draw_stroke (cr, FUSE_CREAM, 1, 0.16);
  meiro_draw_push_transform (cr, (MeiroVector){ WORDS_X + 13 - 0.4 * now, 5 }, 1);
  fuse_paint_sparkle (cr, 0.8, reduce_motion ? 0 : now);
  cairo_restore (cr);

  for (int i = 0; i < (int) G_N_ELEMENTS (lessons) && now > lessons[i].cue + 0.05; i++)
    {
      double shown = meiro_easing_smooth (now, lessons[i].cue, lessons[i].cue + 0.8);
      double y = 7.4 + 2.9 * i;

      meiro_draw_push_transform (cr, (MeiroVector){ WORDS_X - 1.3, y + 0.5 }, 1.5 * shown);
      fuse_paint_cell (cr, lessons[i].emblem, 0, 0);
      cairo_restore (cr);
      paint_words (cr, _ (lessons[i].rule), y, 1, MEIRO_WHITE, shown);
      paint_words (cr, _ (lessons[i].reason), y + 1.15, 0.72, FUSE_CREAM, 0.75 * shown);
    }
}

static MeiroSession *
new_session (void)
{
  g_autoptr (MeiroLevel) level =
      meiro_level_new (&fuse_level_type, (int) strlen (rows[0]), G_N_ELEMENTS (rows));

  for (FuseCell kind = 0; kind < FUSE_N_CELLS; kind++)
    for (MeiroPoint cell = { 0, 0 }; cell.y < level->height; cell.y++)
      for (cell.x = 0; cell.x < level->width; cell.x++)
        if (rows[cell.y][cell.x] == fuse_level_type.cells[kind].glyphs[0])
          meiro_level_set (level, cell, kind);
  return meiro_session_new (&fuse_game, level, &MEIRO_DEFAULT_START (level), NULL);
}

static void
paint_stage (cairo_t *cr, double now, gboolean reduce_motion)
{
  g_autoptr (MeiroSession) session = new_session ();
  g_autoptr (MeiroLevel) board = meiro_level_copy (session->level);
  g_autofree void *before = g_memdup2 (session->state, session->state_size);
  double turns = (now - FIRST_TURN_SECONDS) / TURN_SECONDS;
  int n_played = 0;

  for (; n_played < turns && moves[n_played] != '\0'; n_played++)
    {
      memcpy (before, session->state, session->state_size);
      meiro_session_step (session, meiro_input_toward (strchr (ways, moves[n_played]) - ways), NULL);
    }

  gboolean is_cleared = meiro_session_status (session).result == MEIRO_RESULT_CLEARED && turns > n_played;

  fuse_update_board (board, session);
  if (meiro_sprite_begin_clipped (cr, "lesson's board %d", n_played))
    {
      fuse_paint_board (cr, board, meiro_level_bounds (board), MEIRO_LOOK_PLAY);
      meiro_sprite_end (cr);
    }
  fuse_paint_banks (cr, board, reduce_motion ? 0 : now);
  fuse_paint_scene (cr, &(MeiroScene){ session, before, meiro_easing_ramp (turns - n_played, -1, -0.3),
                                       is_cleared ? MEIRO_STAGE_CLEARED : MEIRO_STAGE_PLAYING,
                                       (int) ((turns - n_played) * TURN_SECONDS / meiro_ticks_to_seconds (1)),
                                       now, reduce_motion });
}

static void
paint (cairo_t *cr, double now, gboolean reduce_motion)
{
  festival_paint_dusk (cr, 0x2A3478);
  festival_paint_hills (cr, 7);
  paint_lessons (cr, now, reduce_motion);
  meiro_draw_push_transform (cr, (MeiroVector){ 1.4, 1.2 }, STAGE_SCALE);
  meiro_sprite_clip (cr, -0.13, 0, (double) strlen (rows[0]) + 0.26, G_N_ELEMENTS (rows));
  paint_stage (cr, now, reduce_motion);
  cairo_restore (cr);
}

const MeiroCutscene fuse_introduction = { "fuse-play", 13.4, paint };
