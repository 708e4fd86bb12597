#include "app/play/view/animation.h"

#include "app/play/view/camera.h"
#include "app/play/view/scene-renderer.h"
#include "core/base/error.h"
#include "core/engine/pacer.h"
#include "core/formats/image/gif-encoder.h"
#include "core/formats/io/file.h"

#include <glib/gi18n.h>

/* A GIF counts in hundredths of a second, and viewers slow down frames of less than two. */
#define FRAME_CENTISECONDS 4
#define FRAME_MICROSECONDS (FRAME_CENTISECONDS * G_TIME_SPAN_SECOND / 100)
#define FRAMES_PER_SECOND (100 / FRAME_CENTISECONDS)

/* The last move of a game of turns stays in view for a second. */
#define LAST_TURN_TICKS 60

#define USUAL_BOARD_WIDTH 640
#define USUAL_BOARD_HEIGHT 480
#define LARGEST_USUAL_SCALE 48
#define NARROWEST_PICTURE 340
#define MAX_SIDE 4096

/* The clip as it plays. */
typedef struct
{
  const MeiroClip *clip;
  guint segment;
  int segment_start; /* The clip's tick at which it begins. */
  MeiroMatch *match;
  MeiroSceneRenderer *renderer;
  int n_ticks_shown;

} Player;

static void
player_clear (Player *player)
{
  g_clear_pointer (&player->match, meiro_match_free);
  meiro_scene_renderer_free (player->renderer);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Player, player_clear)

void
meiro_clip_clear (MeiroClip *clip)
{
  g_clear_pointer (&clip->replay, g_ptr_array_unref);
  g_clear_pointer (&clip->first_state, g_bytes_unref);
}

static const MeiroSegment *
segment_of (const Player *player)
{
  return player->clip->replay->pdata[player->segment];
}

/* Opens the segment in which the game goes on after that tick. */
static gboolean
seek (Player *player, int tick, GError **error)
{
  const MeiroClip *clip = player->clip;

  for (;
       player->segment + 1 < clip->replay->len && player->segment_start + segment_of (player)->ticks <= tick;
       player->segment++)
    player->segment_start += segment_of (player)->ticks;

  const MeiroSegment *segment = segment_of (player);
  MeiroSession *session = meiro_segment_begin (segment, meiro_game_of (segment->level), error);

  if (session == NULL)
    return FALSE;
  if (clip->first_state != NULL)
    memcpy (session->state, g_bytes_get_data (clip->first_state, NULL), session->state_size);
  g_clear_pointer (&player->match, meiro_match_free);
  player->match = meiro_match_new (session);
  meiro_timeline_load (player->match->timeline, segment->track,
                       MIN (segment->ticks, clip->to - player->segment_start));
  meiro_match_seek (player->match, tick - player->segment_start);
  meiro_scene_renderer_reset (player->renderer);
  return TRUE;
}

static gboolean
has_shown_segment (const Player *player)
{
  const MeiroMatch *match = player->match;

  return !meiro_session_is_running (match->session, meiro_timeline_get_last (match->timeline))
         && (match->session->rules->turns == NULL || match->turn_age >= LAST_TURN_TICKS);
}

static gboolean
has_next_segment (const Player *player)
{
  return player->segment + 1 < player->clip->replay->len
         && player->segment_start + segment_of (player)->ticks < player->clip->to;
}

static gboolean
has_ended (const Player *player)
{
  return has_shown_segment (player) && !has_next_segment (player);
}

static gboolean
step (Player *player, GError **error)
{
  MeiroEvents events;

  if (has_shown_segment (player) && has_next_segment (player)
      && !seek (player, player->segment_start + segment_of (player)->ticks, error))
    return FALSE;
  meiro_match_repeat (player->match, &events);
  player->n_ticks_shown++;
  return TRUE;
}

/* In cells: all of a level, or the rows in view of one that scrolls upward. */
static MeiroPoint
measure_view (const MeiroLevel *level)
{
  int rows = meiro_painter_for (level->type)->rows_in_view;

  return (MeiroPoint){ meiro_level_display_width (level),
                       rows > 0 ? MIN (rows, level->height) : level->height };
}

/* The arrows of a wrap reach most of a cell beyond each side. */
static MeiroPoint
choose_size (const MeiroLevel *level, int scale)
{
  MeiroPoint view = measure_view (level);
  int fitting = MIN (USUAL_BOARD_WIDTH / view.x, USUAL_BOARD_HEIGHT / view.y);

  if (scale == 0 && fitting < MEIRO_SMALLEST_PLAYING_SCALE)
    return (MeiroPoint){ USUAL_BOARD_WIDTH, USUAL_BOARD_HEIGHT };
  scale = scale > 0 ? scale : MIN (fitting, LARGEST_USUAL_SCALE);
  return (MeiroPoint){ MAX (view.x * scale + MAX (2 * MEIRO_VIEWPORT_SIDE, 2 * scale), NARROWEST_PICTURE),
                       view.y * scale + 2 * MEIRO_VIEWPORT_BAR };
}

static MeiroViewport
place_level (const MeiroScene *scene, MeiroPoint size, int scale)
{
  const MeiroLevel *level = scene->session->level;
  MeiroPoint board = { meiro_level_display_width (level) * scale, level->height * scale };

  if (scale > 0 && board.x <= size.x && board.y + 2 * MEIRO_VIEWPORT_BAR <= size.y)
    return (MeiroViewport){ scale,
                            { (size.x - board.x) / 2.0, (size.y - board.y) / 2.0 },
                            level->type->cell_width };
  return meiro_camera_place (scene, meiro_viewport_fit (level, size, 1), size, 1);
}

static void
paint_frame (Player *player, double blend, MeiroCompositor *compositor, cairo_surface_t *image)
{
  const MeiroMatch *match = player->match;
  MeiroPoint size = meiro_image_get_size (image);
  MeiroScene scene = {
    match->session, match->previous_state, meiro_match_blend (match, blend),
    match->stage,   match->stage_ticks,    .seconds = meiro_ticks_to_seconds (player->n_ticks_shown)
  };

  meiro_scene_renderer_paint (player->renderer, meiro_compositor_begin (compositor, size, 1), &scene,
                              &(MeiroFraming){ place_level (&scene, size, player->clip->scale), size },
                              &(MeiroCaptions){ 0 });
  meiro_patches_paint (meiro_compositor_end (compositor), image);
}

/* Returns what it has so far, even after an error. */
static GBytes *
encode (Player *player, MeiroPoint size, GCancellable *cancellable, GError **error)
{
  g_autoptr (MeiroCompositor) compositor = meiro_compositor_new ();
  g_autoptr (cairo_surface_t) image = meiro_image_new (size);
  MeiroGifEncoder *encoder = meiro_gif_encoder_new (size);
  MeiroPacer pacer = { .last_frame = FRAME_MICROSECONDS };
  gboolean goes_on = TRUE;

  for (int n_frames = 1; goes_on; n_frames++)
    {

      paint_frame (player, has_ended (player) ? 1 : meiro_pacer_blend (&pacer), compositor, image);
      meiro_gif_encoder_add (encoder, image, FRAME_CENTISECONDS);
      goes_on = !has_ended (player) && n_frames < player->clip->max_seconds * FRAMES_PER_SECOND
                && !g_cancellable_set_error_if_cancelled (cancellable, error);
      for (int due = meiro_pacer_advance (&pacer, (n_frames + 1) * FRAME_MICROSECONDS, 1); goes_on && due > 0;
           due--)
        goes_on = step (player, error);
    }
  return meiro_gif_encoder_finish (encoder);
}

gboolean
meiro_clip_save (const MeiroClip *clip, const char *path, GCancellable *cancellable, GError **error)
{
  g_auto (Player) player = { clip, .renderer = meiro_scene_renderer_new (FALSE) };
  g_autoptr (GError) failure = NULL;

  if (!seek (&player, clip->from, error))
    return FALSE;

  MeiroPoint size = choose_size (player.match->session->level, clip->scale);

  if (MAX (size.x, size.y) > MAX_SIDE)
    return meiro_fail (
        error, MEIRO_ERROR_TOO_LARGE,
        _ ("The picture would be %d × %d pixels, but the limit is %d a side. Choose a smaller scale."),
        size.x, size.y, MAX_SIDE);

  g_autoptr (GBytes) bytes = encode (&player, size, cancellable, &failure);

  if (failure == NULL)
    return meiro_file_write (path, bytes, error);
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}
