#include "core/draw/picture.h"

#include "core/base/error.h"
#include "core/draw/painter.h"
#include "core/formats/image/png-encoder.h"
#include "core/formats/image/raster.h"
#include "core/formats/io/cairo-stream.h"
#include "core/formats/io/file.h"
#include "core/level/game-module.h"
#include "core/level/shape-settings.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>

#define USUAL_SCALE 24
#define USUAL_LONGEST_SIDE 4096

int
meiro_picture_usual_scale (const MeiroLevel *level)
{
  return MIN (USUAL_SCALE, USUAL_LONGEST_SIDE / MAX (meiro_level_display_width (level), level->height));
}

gboolean
meiro_picture_check_name (const char *path, GError **error)
{
  if (meiro_file_has_extension (path, ".png") || meiro_file_has_extension (path, ".svg")
      || meiro_file_has_extension (path, ".pdf") || meiro_file_has_extension (path, ".txt"))
    return TRUE;
  g_set_error_literal (error, MEIRO_ERROR, MEIRO_ERROR_INVALID,
                       _ ("A picture's name must end in .png, .svg, .pdf or .txt."));
  meiro_file_prefix_error (error, path);
  return FALSE;
}

static MeiroScene
still_of (const MeiroSession *session)
{
  return (MeiroScene){ session, session->state, 1, MEIRO_STAGE_PLAYING, .reduce_motion = TRUE };
}

/* A copy of the level, updated to the session's state if there is a session. */
static MeiroLevel *
board_of (const MeiroLevel *level, const MeiroSession *session)
{
  MeiroLevel *board = meiro_level_copy (level);

  if (session != NULL)
    meiro_painter_for (level->type)->update_board (board, session);
  return board;
}

static void
paint (cairo_t *cr, const MeiroLevel *level, const MeiroSession *session, double detail)
{
  const MeiroPainter *painter = meiro_painter_for (level->type);
  g_autoptr (MeiroLevel) board = board_of (level, session);
  meiro_painter_paint_field (cr, board, MEIRO_LOOK_PLAY, detail);
  if (session != NULL)
    {
      MeiroScene still = still_of (session);

      meiro_painter_paint_scenery (cr, &still);
      painter->paint_scene (cr, &still);
    }
  else
    {
      g_autoptr (GArray) figures = painter->list_figures (level);
      g_autoptr (GPtrArray) shapes = meiro_shapes_read (level);

      meiro_painter_paint_shapes (cr, level, shapes, MEIRO_LOOK_PLAY);
      meiro_painter_paint_figures (cr, level->type, figures);
    }
}

static void
paint_surface (cairo_surface_t *surface, const MeiroPicture *picture)
{
  g_autoptr (cairo_t) cr = cairo_create (surface);

  cairo_scale (cr, picture->scale, picture->scale);
  paint (cr, picture->level, picture->session,
         cairo_surface_get_type (surface) == CAIRO_SURFACE_TYPE_IMAGE ? picture->scale
                                                                      : MEIRO_MAX_PICTURE_SCALE);
  meiro_lab_marks_paint (cr, picture->level, &picture->marks);
}

/* Has a bot play a few moves, for a game whose empty board shows little. NULL for other games. */
static MeiroSession *
play_first_moves (const MeiroLevel *level)
{
  const MeiroGameModule *game = meiro_game_of (level);
  MeiroSession *session = game->bots->play_for_thumbnail
                              ? meiro_session_new (game, level, &MEIRO_DEFAULT_START (level), NULL)
                              : NULL;

  if (session != NULL)
    meiro_bot_play (session, MEIRO_GRADE_CASUAL, 2 * level->width, NULL, NULL);
  return session;
}

static cairo_surface_t *
paint_thumbnail (const GPtrArray *levels, MeiroPoint size, double density, gboolean shows_play)
{
  size = (MeiroPoint){ (int) ceil (size.x * density), (int) ceil (size.y * density) };

  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, size.x, size.y);
  int across = levels->len > 1 ? 2 : 1;
  MeiroPoint slot = { (size.x + across - 1) / across, (size.y + across - 1) / across };

  for (int i = 0; i < across * across; i++)
    {
      const MeiroLevel *level = levels->pdata[i % levels->len];
      g_autoptr (MeiroSession) session = shows_play ? play_first_moves (level) : NULL;
      /* A level that scrolls shows its first rows. */
      int rows_in_view = meiro_painter_for (level->type)->rows_in_view;
      int rows = rows_in_view > 0 ? MIN (rows_in_view, level->height) : level->height;
      double scale = fmin (slot.x / (meiro_level_display_width (level) + 2.0), slot.y / (rows + 2.0));
      MeiroPoint corner = { i % across * slot.x, i / across * slot.y };
      g_autoptr (cairo_t) cr = cairo_create (image);

      cairo_rectangle (cr, corner.x, corner.y, slot.x, slot.y);
      cairo_clip (cr);
      cairo_translate (cr, corner.x + (slot.x - meiro_level_display_width (level) * scale) / 2,
                       corner.y + (slot.y + rows * scale) / 2 - level->height * scale);
      cairo_scale (cr, scale, scale);
      /* Outlines look better than blocks here, well below the scale at which they stop being useful. */
      paint (cr, level, session, 2.5 * scale);
    }
  cairo_surface_set_device_scale (image, density, density);
  return image;
}

cairo_surface_t *
meiro_picture_thumbnail (const GPtrArray *levels, MeiroPoint size, double density)
{
  return paint_thumbnail (levels, size, density, FALSE);
}

cairo_surface_t *
meiro_picture_cover (const GPtrArray *levels, MeiroPoint size, double density)
{
  return paint_thumbnail (levels, size, density, TRUE);
}

cairo_surface_t *
meiro_picture_tiles (const MeiroLevelType *type, int side)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, type->n_cells * side, side);
  g_autoptr (MeiroLevel) level = meiro_level_new (type, MEIRO_MIN_SIDE, MEIRO_MIN_SIDE);
  const MeiroPainter *painter = meiro_painter_for (type);
  MeiroColours colours = meiro_level_get_colours (level);

  for (int cell = 0; cell < type->n_cells; cell++)
    {
      g_autoptr (cairo_t) cr = cairo_create (image);

      cairo_rectangle (cr, cell * side, 0, side, side);
      cairo_clip (cr);
      meiro_draw_set (cr, MEIRO_NIGHT, type->cells[cell].colour != MEIRO_TRANSPARENT);
      cairo_paint (cr);
      meiro_draw_push_transform (cr, (MeiroVector){ (cell + 0.5) * side, side / 2.0 }, side / 2.0);
      if (type->cells[cell].colour != MEIRO_TRANSPARENT)
        (painter->paint_tile ?: painter->paint_swatch) (cr, cell, &colours);
    }
  return image;
}

static cairo_surface_t *
create_surface (const char *path, int width, int height, GByteArray *file, GError **error)
{
  if (meiro_file_has_extension (path, ".pdf"))
    return cairo_pdf_surface_create_for_stream (meiro_cairo_stream_append, file, width, height);
  if (meiro_file_has_extension (path, ".svg"))
    {
      cairo_surface_t *surface =
          cairo_svg_surface_create_for_stream (meiro_cairo_stream_append, file, width, height);

      cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
      return surface;
    }

  if (!meiro_picture_check_name (path, error))
    return NULL;
  if (MAX (width, height) > MEIRO_MAX_IMAGE_SIDE)
    g_set_error (
        error, MEIRO_ERROR, MEIRO_ERROR_TOO_LARGE,
        _ ("The picture would be %d × %d pixels, but the limit is %d a side. Choose a smaller scale."), width,
        height, MEIRO_MAX_IMAGE_SIDE);
  else
    return cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  return meiro_file_fail (path, error);
}

static GBytes *
encode_text (const MeiroPicture *picture)
{
  g_autoptr (MeiroLevel) board = board_of (picture->level, picture->session);
  MeiroScene still = picture->session != NULL ? still_of (picture->session) : (MeiroScene){ NULL };
  g_autoptr (MeiroTextGrid) grid =
      meiro_painter_paint_text (board, still.session != NULL ? &still : NULL, meiro_level_bounds (board));

  return meiro_text_grid_to_text (grid);
}

GBytes *
meiro_picture_encode (const MeiroPicture *picture, const char *path, GError **error)
{
  if (meiro_file_has_extension (path, ".txt"))
    return encode_text (picture);

  g_autoptr (GByteArray) file = g_byte_array_new ();
  g_autoptr (cairo_surface_t) surface =
      create_surface (path, meiro_level_display_width (picture->level) * picture->scale,
                      picture->level->height * picture->scale, file, error);

  if (surface == NULL)
    return NULL;
  paint_surface (surface, picture);

  if (cairo_surface_get_type (surface) == CAIRO_SURFACE_TYPE_IMAGE
      && cairo_surface_status (surface) == CAIRO_STATUS_SUCCESS)
    meiro_png_encode (surface, file);
  cairo_surface_finish (surface);
  if (cairo_surface_status (surface) == CAIRO_STATUS_SUCCESS)
    return g_byte_array_free_to_bytes (g_steal_pointer (&file));
  g_set_error (error, MEIRO_ERROR, MEIRO_ERROR_INVALID, _ ("The picture could not be drawn: %s."),
               cairo_status_to_string (cairo_surface_status (surface)));
  return NULL;
}

gboolean
meiro_picture_save (const MeiroPicture *picture, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = meiro_picture_encode (picture, path, error);

  return bytes != NULL && meiro_file_write (path, bytes, error);
}
