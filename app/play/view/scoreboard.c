#include "app/play/view/scoreboard.h"

#include "app/play/view/camera.h"
#include "app/play/view/side-scoreboard.h"
#include "core/draw/text/crt-renderer.h"
#include "core/engine/twist-spec.h"
#include "core/engine/win-tally.h"

#include <glib/gi18n.h>

#define BAR MEIRO_VIEWPORT_BAR
#define NARROWEST_BOARD 300.0
#define WIDE_BOARD 440.0
#define MAX_LIVES_DRAWN 6
#define ICON_SCALE 16
#define ENERGY_COLOUR 0x7FE7FF
#define ENERGY_WIDTH 80.0
#define READING_TICKS 180
#define TITLE_INSET 84

/* GAME OVER waits for the last death to play out. */
#define GAME_OVER_TICKS 170
#define FADE_TICKS 20.0

/* The bars sit against the level, and stay in view when it is larger than the widget. */
typedef struct
{
  double left, right;
  double top, bottom; /* The bars' centre lines. */
} Frame;

typedef struct
{
  const char *title; /* NULL for no banner. */
  const char *hint;
  guint32 colour;
  double alpha;
  gboolean covers_play; /* If FALSE, the banner is small and near the player. */
} Banner;

static Frame
frame_of (const MeiroLevel *level, const MeiroViewport *viewport, MeiroPoint size)
{
  double width = MAX (meiro_level_display_width (level) * viewport->scale, NARROWEST_BOARD);
  double left = viewport->origin.x + (meiro_level_display_width (level) * viewport->scale - width) / 2;

  return (Frame){
    MAX (left + 6, 14),
    MIN (left + width - 6, size.x - 14),
    MAX (viewport->origin.y, BAR) - BAR / 2.0,
    MIN (viewport->origin.y + level->height * viewport->scale, size.y - BAR) + BAR / 2.0,
  };
}

static void
paint_number (cairo_t *cr, const char *caption, int number, double x, double y, gboolean from_right)
{
  if (!meiro_sprite_begin (cr, (MeiroVector){ x, y }, "figure %d %d %s", number, from_right, caption))
    return;

  g_autofree char *digits = g_strdup_printf ("%d", number);
  double caption_width = meiro_draw_text_width (cr, caption, 13) + 10;
  double left = from_right ? -caption_width - meiro_draw_text_width (cr, digits, 24) : 0;

  meiro_draw_set (cr, MEIRO_SCOREBOARD_DIM, 1);
  meiro_draw_text (cr, caption, left, 3, 13, 0);
  meiro_draw_set (cr, MEIRO_WHITE, 1);
  meiro_draw_text (cr, digits, left + caption_width, 0, 24, 0);
  meiro_sprite_end (cr);
}

/* A line of text on a dark background, no wider than `room`. */
static void
paint_label (cairo_t *cr, const char *text, MeiroVector middle, double room, guint32 colour)
{
  if (text[0] == '\0' || !meiro_sprite_begin (cr, middle, "label %a %x %s", room, colour, text))
    return;

  double height = meiro_draw_fit_text (cr, text, 15, room);
  double width = meiro_draw_text_width (cr, text, height) + 20;

  meiro_draw_rounded_box (cr, -width / 2, -13, width, 26, 8);
  meiro_draw_fill (cr, MEIRO_NIGHT, 0.9);
  meiro_draw_set (cr, colour, 1);
  meiro_draw_text (cr, text, 0, 0, height, 0.5);
  meiro_sprite_end (cr);
}

/* The energy bar's right edge is at `right`. */
static void
paint_energy (cairo_t *cr, const MeiroSession *session, double right, double y, guint32 colour)
{
  const MeiroTwist *twist = meiro_session_get_twist (session);

  if (twist == NULL)
    return;
  meiro_draw_rounded_box (cr, right - ENERGY_WIDTH - 3, y - 8, ENERGY_WIDTH + 6, 16, 4);
  meiro_draw_stroke (cr, colour, 0.7, 1.5);
  cairo_rectangle (cr, right - ENERGY_WIDTH, y - 5, ENERGY_WIDTH * twist->energy / MEIRO_FULL_ENERGY, 10);
  meiro_draw_fill (cr, twist->is_on ? MEIRO_WHITE : colour, 1);
  meiro_sprite_split (cr);
}

/* A twist is described at the start of a level and during a pause. NULL at other times. */
static const MeiroTwist *
twist_to_describe (const MeiroScene *scene, const MeiroCaptions *captions)
{
  return captions->pause_hint != NULL || meiro_session_status (scene->session).tick < READING_TICKS
             ? meiro_session_get_twist (scene->session)
             : NULL;
}

static void
paint_twist (cairo_t *cr, const MeiroScene *scene, Frame frame, MeiroPoint size,
             const MeiroCaptions *captions)
{
  const MeiroTwist *twist = twist_to_describe (scene, captions);

  if (twist == NULL)
    return;

  g_autofree char *sentence =
      meiro_twist_spec_describe (scene->session->rules->twist_dials->dials, twist->spec);

  paint_label (cr, sentence, (MeiroVector){ size.x / 2.0, frame.top + BAR / 2.0 + 5 }, size.x - 30,
               ENERGY_COLOUR);
}

const char *
meiro_scoreboard_announce (const MeiroSession *session, const MeiroCaptions *captions)
{
  return captions->is_played && session->rules->two_players != NULL
             ? session->rules->two_players->address (session->setup, session->state)
             : meiro_session_announce (session);
}

static void
paint_bars (cairo_t *cr, const MeiroScene *scene, Frame frame, MeiroPoint size, const MeiroCaptions *captions)
{
  const MeiroPainter *painter = meiro_painter_for (scene->session->level->type);
  MeiroStatus status = meiro_session_status (scene->session);
  int n_drawn = status.lives > MAX_LIVES_DRAWN ? 1 : status.lives;

  /* A finish that showed through would seem to be hidden. */
  meiro_sprite_box (cr, 0, 0, size.x, BAR - 6, MEIRO_NIGHT, painter->rows_in_view > 0 ? 1 : 0.85);
  meiro_sprite_box (cr, 0, size.y - BAR + 6, size.x, BAR - 6, MEIRO_NIGHT, 0.85);
  if (meiro_session_announce (scene->session) != NULL)
    {
      gboolean is_over = scene->stage == MEIRO_STAGE_OVER;

      meiro_sprite_text (cr, meiro_scoreboard_announce (scene->session, captions),
                         (MeiroVector){ (frame.left + frame.right) / 2, frame.top }, is_over ? 30 : 22, 0.5,
                         is_over ? MEIRO_LAMPLIGHT : MEIRO_WHITE, 1);
      if (status.score > 0 && frame.right - frame.left > WIDE_BOARD
          && !meiro_level_is_between_people (scene->session->level))
        paint_number (cr, _ ("SCORE"), status.score, frame.left, frame.top, FALSE);
      return;
    }
  paint_number (cr, _ ("SCORE"), status.score, frame.left, frame.top, FALSE);
  paint_number (cr, _ ("LEVEL"), meiro_captions_get_level (captions, scene->session), frame.right, frame.top,
                TRUE);

  if (captions->best_score > 0 && frame.right - frame.left > WIDE_BOARD)
    paint_number (cr, _ ("BEST"), MAX (captions->best_score, status.score),
                  (frame.left + frame.right) / 2 - 40, frame.top, FALSE);

  for (int life = 0; life < n_drawn; life++)
    if (meiro_sprite_begin (cr, (MeiroVector){ frame.left + 14 + life * 32, frame.bottom }, "life %s",
                            scene->session->level->type->name))
      {
        cairo_scale (cr, ICON_SCALE, ICON_SCALE);
        painter->paint_life (cr);
        meiro_sprite_end (cr);
      }
  if (n_drawn < status.lives)
    paint_number (cr, "×", status.lives, frame.left + 36, frame.bottom, FALSE);
  paint_energy (cr, scene->session, frame.right - 40, frame.bottom, ENERGY_COLOUR);
  meiro_draw_push_transform (cr, (MeiroVector){ frame.right - 14, frame.bottom }, ICON_SCALE);
  painter->paint_emblem (cr, scene->session);
  cairo_restore (cr);
}

static void
paint_banner (cairo_t *cr, Banner banner, MeiroVector middle, int room)
{
  if (!meiro_sprite_begin (cr, middle, "banner %a %d %x %s\n%s", banner.alpha, room, banner.colour,
                           banner.title, banner.hint != NULL ? banner.hint : ""))
    return;

  double size = meiro_draw_fit_text (cr, banner.title, banner.covers_play ? 36 : 24, room - 80);
  double hint_height = banner.hint != NULL ? 28 : 0;
  double width = fmax (meiro_draw_text_width (cr, banner.title, size),
                       banner.hint != NULL ? meiro_draw_text_width (cr, banner.hint, 14) : 0)
                 + 1.4 * size;
  double height = 1.7 * size + hint_height;

  meiro_draw_rounded_box (cr, -width / 2, -height / 2, width, height, 0.5 * size);
  meiro_draw_set (cr, MEIRO_NIGHT, 0.92 * banner.alpha);
  cairo_fill_preserve (cr);
  meiro_draw_stroke (cr, banner.colour, 0.7 * banner.alpha, 2);
  meiro_draw_set (cr, banner.colour, banner.alpha);
  meiro_draw_text (cr, banner.title, 0, -hint_height / 2, size, 0.5);
  meiro_draw_set (cr, MEIRO_SCOREBOARD_DIM, banner.alpha);
  if (banner.hint != NULL)
    meiro_draw_text (cr, banner.hint, 0, 0.6 * size, 14, 0.5);
  meiro_sprite_end (cr);
}

/* Near the player, where the user is looking, but never covering the player. */
static MeiroVector
place_ready (const MeiroScene *scene, const MeiroViewport *viewport, Frame frame)
{
  double player_y =
      viewport->origin.y + meiro_painter_for (scene->session->level->type)->focus (scene).y * viewport->scale;
  double distance = viewport->scale + 30;

  return (MeiroVector){ (frame.left + frame.right) / 2,
                        player_y + (player_y - distance < frame.top + BAR ? distance : -distance) };
}

/* A game of turns has no READY, so there the title stays until the first move, or for as long. */
static gboolean
shows_title (const MeiroScene *scene, const MeiroCaptions *captions)
{
  return captions->title != NULL && captions->pause_hint == NULL && scene->stage_ticks < MEIRO_READY_TICKS
         && (scene->stage == MEIRO_STAGE_READY
             || (scene->session->rules->turns != NULL && meiro_session_status (scene->session).tick == 0));
}

/* At the end of the board that is further from READY. */
static MeiroVector
place_title (const MeiroScene *scene, const MeiroViewport *viewport, Frame frame)
{
  MeiroVector ready = place_ready (scene, viewport, frame);

  return (MeiroVector){ ready.x, ready.y > (frame.top + frame.bottom) / 2 ? frame.top + TITLE_INSET
                                                                          : frame.bottom - TITLE_INSET };
}

static void
paint_footer (cairo_t *cr, double x, double y, const char *footer)
{
  if (footer != NULL)
    meiro_sprite_text (cr, footer, (MeiroVector){ x, y }, 15, 0.5, MEIRO_LAMPLIGHT, 0.9);
}

void
meiro_scoreboard_paint_footer (cairo_t *cr, MeiroPoint size, const char *footer)
{
  double scale = fmin ((double) size.x / MEIRO_CUTSCENE_WIDTH, (double) size.y / MEIRO_CUTSCENE_HEIGHT);

  paint_footer (cr, size.x / 2.0,
                fmin ((size.y + MEIRO_CUTSCENE_HEIGHT * scale + BAR) / 2, size.y - 0.75 * scale), footer);
}

static char *
list_timers (const MeiroScene *scene)
{
  const MeiroPainter *painter = meiro_painter_for (scene->session->level->type);

  return (scene->debug_flags & MEIRO_DEBUG_TIMERS) && painter->list_timers != NULL
             ? painter->list_timers (scene->session)
             : NULL;
}

void
meiro_scoreboard_paint_bars (cairo_t *cr, const MeiroScene *scene, const MeiroViewport *viewport,
                             MeiroPoint size, const MeiroCaptions *captions)
{
  Frame frame = frame_of (scene->session->level, viewport, size);
  g_autofree char *timers = list_timers (scene);

  if (meiro_camera_get_bar (scene->session->level, size) > 0)
    {
      paint_bars (cr, scene, frame, size, captions);
      paint_footer (cr, (frame.left + frame.right) / 2, frame.bottom, captions->footer);
    }
  else
    {
      meiro_side_scoreboard_paint (cr, scene, viewport, captions, FALSE);
      paint_label (cr, captions->footer ?: "", (MeiroVector){ size.x / 2.0, size.y - 2.0 * BAR }, size.x - 30,
                   MEIRO_LAMPLIGHT);
    }
  /* Just inside the level's top, where the whole width is free. The player is more often at the bottom. */
  if (timers != NULL)
    paint_label (cr, timers, (MeiroVector){ (frame.left + frame.right) / 2, frame.top + BAR / 2.0 + 6 },
                 size.x - 30, MEIRO_LAMPLIGHT);
}

static Banner
banner_of (const MeiroScene *scene, const MeiroCaptions *captions)
{
  const MeiroPainter *painter = meiro_painter_for (scene->session->level->type);

  if (captions->has_card)
    return (Banner){ NULL };
  if (scene->stage == MEIRO_STAGE_OVER && scene->stage_ticks > GAME_OVER_TICKS
      && meiro_session_announce (scene->session) == NULL)
    return (Banner){ _ ("GAME OVER"), captions->over_hint, 0xFF6B7A,
                     fmin ((scene->stage_ticks - GAME_OVER_TICKS) / FADE_TICKS, 1), TRUE };
  if (captions->pause_hint != NULL)
    return (Banner){ _ ("PAUSED"), captions->pause_hint, MEIRO_LAMPLIGHT, 1, TRUE };
  if (scene->stage == MEIRO_STAGE_CLEARED)
    return (Banner){ _ ("CLEAR!"), NULL, 0x7FF0C0, fmin (scene->stage_ticks / FADE_TICKS, 1) };
  if (scene->stage == MEIRO_STAGE_READY
      || (painter->is_getting_ready != NULL && painter->is_getting_ready (scene)))
    return (Banner){ _ ("READY!"), NULL, MEIRO_LAMPLIGHT, 1 };
  return (Banner){ NULL };
}

static MeiroVector
place_banner (Banner banner, const MeiroScene *scene, const MeiroViewport *viewport, Frame frame)
{
  return banner.covers_play ? (MeiroVector){ (frame.left + frame.right) / 2, (frame.top + frame.bottom) / 2 }
                            : place_ready (scene, viewport, frame);
}

static void
paint_advice (cairo_t *cr, const MeiroScene *scene, const MeiroViewport *viewport, MeiroPoint size)
{
  const MeiroPainter *painter = meiro_painter_for (scene->session->level->type);
  g_autofree char *advice = painter->advise != NULL ? painter->advise (scene->session) : NULL;

  if (advice != NULL)
    paint_label (cr, advice, place_ready (scene, viewport, frame_of (scene->session->level, viewport, size)),
                 size.x - 30, MEIRO_LAMPLIGHT);
}

void
meiro_scoreboard_paint_notices (cairo_t *cr, const MeiroScene *scene, const MeiroViewport *viewport,
                                MeiroPoint size, const MeiroCaptions *captions)
{
  Banner banner = banner_of (scene, captions);

  paint_advice (cr, scene, viewport, size);
  if (banner.covers_play || captions->has_card)
    meiro_sprite_tint (cr, MEIRO_NIGHT, captions->has_card ? 0.55 : 0.55 * banner.alpha);
  paint_twist (cr, scene, frame_of (scene->session->level, viewport, size), size, captions);
  if (shows_title (scene, captions))
    paint_banner (cr, (Banner){ captions->title, captions->place, MEIRO_WHITE, 1 },
                  place_title (scene, viewport, frame_of (scene->session->level, viewport, size)), size.x);
  if (banner.title != NULL)
    paint_banner (cr, banner,
                  place_banner (banner, scene, viewport, frame_of (scene->session->level, viewport, size)),
                  size.x);
}

static void
write_number (cairo_t *cr, const char *caption, int number, double x, double y, double anchor)
{
  g_autofree char *text = g_strdup_printf ("%s %d", caption, number);

  meiro_crt_renderer_write (cr, text, x, y, 18, anchor, MEIRO_TEXT_COLOUR_GREEN);
}

void
meiro_scoreboard_write (cairo_t *cr, const MeiroScene *scene, const MeiroViewport *viewport, MeiroPoint size,
                        const MeiroCaptions *captions)
{
  Frame frame = frame_of (scene->session->level, viewport, size);
  MeiroStatus status = meiro_session_status (scene->session);
  Banner banner = banner_of (scene, captions);
  MeiroVector place = place_banner (banner, scene, viewport, frame);

  if (meiro_session_announce (scene->session) != NULL)
    meiro_crt_renderer_write (cr, meiro_scoreboard_announce (scene->session, captions), place.x, frame.top,
                              22, 0.5, MEIRO_TEXT_COLOUR_GREEN);
  else if (meiro_camera_get_bar (scene->session->level, size) == 0)
    meiro_side_scoreboard_paint (cr, scene, viewport, captions, TRUE);
  else
    {
      write_number (cr, _ ("SCORE"), status.score, frame.left, frame.top, 0);
      write_number (cr, _ ("LEVEL"), meiro_captions_get_level (captions, scene->session), frame.right,
                    frame.top, 1);
      write_number (cr, _ ("LIVES"), status.lives, frame.left, frame.bottom, 0);
      if (captions->footer == NULL)
        write_number (cr, _ ("TO GO"), status.food_left, frame.right, frame.bottom, 1);
    }
  paint_energy (cr, scene->session, place.x + ENERGY_WIDTH / 2, frame.bottom, 0x50FF68);
  paint_twist (cr, scene, frame, size, captions);
  paint_advice (cr, scene, viewport, size);
  if (captions->footer != NULL)
    meiro_crt_renderer_write (cr, captions->footer, frame.right, frame.bottom, 15, 1,
                              MEIRO_TEXT_COLOUR_YELLOW);
  if (shows_title (scene, captions))
    {
      MeiroVector title = place_title (scene, viewport, frame);

      meiro_sprite_box (cr, frame.left, title.y - 18, frame.right - frame.left, 36, 0x050908, 0.92);
      meiro_crt_renderer_write (cr, captions->title, title.x, title.y, 20, 0.5, MEIRO_TEXT_COLOUR_WHITE);
    }
  if (banner.title == NULL)
    return;

  double width = banner.hint != NULL ? frame.right - frame.left : 180;

  meiro_sprite_box (cr, place.x - width / 2, place.y - 22, width, banner.hint != NULL ? 72 : 44, 0x050908,
                    0.92);
  meiro_crt_renderer_write (cr, banner.title, place.x, place.y, 28, 0.5,
                            meiro_text_colour_near (banner.colour));
  if (banner.hint != NULL)
    meiro_crt_renderer_write (cr, banner.hint, place.x, place.y + 32, 14, 0.5, MEIRO_TEXT_COLOUR_WHITE);
}
