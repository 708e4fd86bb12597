/* How a game looks. Cairo's unit is a cell's height throughout, across as well as down, so circles stay round
 * and column x begins at x * cell_width. Every MeiroVector is in that unit, and every MeiroRect in cells. */
#pragma once

#include "core/draw/cutscene.h"
#include "core/draw/text/text-grid.h"
#include "core/engine/match.h"
#include "core/level/shape.h"

typedef enum
{
  MEIRO_LOOK_PLAY,
  MEIRO_LOOK_FLASH,   /* Lit up, when the level is cleared. */
  MEIRO_LOOK_EDITING, /* With a grid, and a mark for each cell that play hides. */
} MeiroLook;

/* A cell or a figure affects the picture at most this many cells away. */
#define MEIRO_PAINTER_REACH 2

/* Something shown on a level before play that depends on distant cells, such as an actor at its start. */
typedef struct
{
  MeiroVector place;
  int kind, variant; /* Defined by the painter. */
} MeiroFigure;

/* The one shared kind: what the layer holds under a cell. Its variant is the layer's cell kind. */
#define MEIRO_FIGURE_TOKEN (-1)

static inline GArray *
meiro_figures_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (MeiroFigure));
}

static inline MeiroPoint
meiro_figure_cell (const MeiroFigure *figure, const MeiroLevelType *type)
{
  return (MeiroPoint){ (int) figure->place.x / type->cell_width, (int) figure->place.y };
}

/* Two cells that belong together, however far apart. */
typedef struct
{
  MeiroPoint from, to;
  guint32 colour;
} MeiroLink;

/* Hidden game state that the debug overlay can show. */
typedef enum
{
  MEIRO_DEBUG_TARGETS = 1 << 0,
  MEIRO_DEBUG_PATHS = 1 << 1,
  MEIRO_DEBUG_MODES = 1 << 2,
  MEIRO_DEBUG_TIMERS = 1 << 3,
} MeiroDebugFlags;

/* One moment of a game. */
typedef struct MeiroScene MeiroScene;

struct MeiroScene
{
  const MeiroSession *session;
  gconstpointer previous_state;
  double blend; /* From the previous state to the session's, 0 to 1. */
  MeiroStage stage;
  int stage_ticks;
  double seconds;         /* For decoration, which goes on while the rules stand still. */
  gboolean reduce_motion; /* Nothing may flash. */
  MeiroDebugFlags debug_flags;
  const MeiroPoint *cursor; /* The cell that the player is pointing at, or NULL. */
  const guint8 *hints;      /* From MeiroGameSolver.find_hints, or NULL. */
  const MeiroScene *rival;  /* The same moment of the run that is raced, or NULL. */
};

/* The scene's time in coarse steps, for decoration that is too slow to need repainting every frame. */
double meiro_scene_slow_seconds (const MeiroScene *scene);

struct MeiroPainter
{
  /* Paints the static board, which is cached. It must be correct at least within `area`. */
  void (*paint_board) (cairo_t *cr, const MeiroLevel *level, MeiroRect area, MeiroLook look);
  /* How many cells away the picture changed when a cell stopped being `was`. NULL means the full reach. */
  int (*reach_of_change) (const MeiroLevel *level, MeiroPoint cell, MeiroCell was);
  /* A cell's colour when it is too small for more. */
  guint32 (*distant_colour) (MeiroCell cell, const MeiroColours *colours);

  /* An array of MeiroFigure, and how to paint one round the origin. */
  GArray *(*list_figures) (const MeiroLevel *level);
  void (*paint_figure) (cairo_t *cr, const MeiroFigure *figure);
  /* An array of MeiroLink, for the editor. It may be NULL. */
  GArray *(*list_links) (const MeiroLevel *level);

  /* A palette's picture of a cell, about two units wide, round the origin. */
  void (*paint_swatch) (cairo_t *cr, MeiroCell cell, const MeiroColours *colours);

  /* The same for a tile of a map, where that differs. It is exactly two units wide. It may be NULL. */
  void (*paint_tile) (cairo_t *cr, MeiroCell cell, const MeiroColours *colours);

  /* Round the origin, in a game that has them: one kind of its layer, and a shape turned by some degrees. */
  void (*paint_token) (cairo_t *cr, MeiroCell kind);
  void (*paint_shape) (cairo_t *cr, const MeiroShape *shape, double degrees, guint32 level_colour);

  /* Updates `board`, a copy of the session's level, to match the current state. */
  void (*update_board) (MeiroLevel *board, const MeiroSession *session);
  /* Round the board in play: decoration that depends only on the slow time. It may be NULL. */
  void (*paint_scenery) (cairo_t *cr, const MeiroLevel *level, double seconds);
  /* Over both: all that moves, in sprites. */
  void (*paint_scene) (cairo_t *cr, const MeiroScene *scene);
  /* Under that, in a race: the player of another game, faintly. NULL in a game of two players. */
  void (*paint_rival) (cairo_t *cr, const MeiroScene *scene);
  /* A translated line for a player who seems to have missed the point, or NULL. It may itself be NULL. */
  char *(*advise) (const MeiroSession *session);
  /* Over all that moves, the overlay for the scene's debug flags. The timers are one translated line, in
   * seconds. A game that hides nothing may leave both NULL. */
  void (*paint_debug_overlay) (cairo_t *cr, const MeiroScene *scene);
  char *(*list_timers) (const MeiroSession *session);
  /* For a minimap: a spot of this radius for each actor. It may be NULL. */
  void (*paint_blips) (cairo_t *cr, const MeiroScene *scene, double radius);
  /* Where the player is drawn. */
  MeiroVector (*focus) (const MeiroScene *scene);
  /* For a game that scrolls by its own rule: how many rows to show, and where they end. Else 0 and NULL. */
  int rows_in_view;
  double (*foot_of_view) (const MeiroScene *scene);
  /* Whether the rules are holding play for a READY of their own. It may be NULL. */
  gboolean (*is_getting_ready) (const MeiroScene *scene);

  /* The text look. A cell is `text_lines` lines high, or for 0 is sized to fill a page. With no scene, it
   * shows the level as it starts. */
  int text_lines;
  void (*paint_text) (MeiroTextGrid *grid, const MeiroLevel *board, const MeiroScene *scene);

  /* For the scoreboard, round the origin: a life and the difficulty's emblem. Two-player games have none. */
  void (*paint_life) (cairo_t *cr);
  void (*paint_emblem) (cairo_t *cr, const MeiroSession *session);
  const MeiroCutscene *introduction; /* Opens the attract mode. */
  const MeiroCutscene *const *intermissions;
  int n_intermissions; /* It may be 0. */
};

const MeiroPainter *meiro_painter_for (const MeiroLevelType *type);

/* Paints the background and the board. `scale` is device pixels per cell, and sets the level of detail. */
void meiro_painter_paint_field (cairo_t *cr, const MeiroLevel *level, MeiroLook look, double scale);

/* Does nothing if the game has no scenery. */
void meiro_painter_paint_scenery (cairo_t *cr, const MeiroScene *scene);

/* An image with a pixel for each cell. */
cairo_surface_t *meiro_painter_to_cell_image (const MeiroLevel *level, MeiroRect area);

/* Paints such an image over the cells that it shows. */
void meiro_painter_paint_cell_image (cairo_t *cr, cairo_surface_t *image, const MeiroLevelType *type,
                                     MeiroPoint at, cairo_filter_t filter, double alpha);

/* A palette's picture of a cell. Indices past the last cell are the layer's kinds. */
void meiro_painter_paint_sample (cairo_t *cr, const MeiroLevel *level, int index);

/* Adds a figure for all that the level's layer holds. */
void meiro_painter_list_tokens (const MeiroLevel *level, GArray *figures);

/* One of the level's `n_shapes`, as a sprite. */
void meiro_painter_paint_shape (cairo_t *cr, const MeiroLevel *level, const MeiroShape *shape, double degrees,
                                guint n_shapes);

/* Paints the shapes at their starting angles. The editing look also shows how far each one sweeps. */
void meiro_painter_paint_shapes (cairo_t *cr, const MeiroLevel *level, const GPtrArray *shapes,
                                 MeiroLook look);

/* Paints the figures that are within reach of the clip. */
void meiro_painter_paint_figures (cairo_t *cr, const MeiroLevelType *type, const GArray *figures);

guint32 meiro_painter_level_colour (const MeiroLevel *level);

GArray *meiro_painter_list_no_figures (const MeiroLevel *level);

/* The text look of the cells in `area`. `scene` may be NULL. */
MeiroTextGrid *meiro_painter_paint_text (const MeiroLevel *board, const MeiroScene *scene, MeiroRect area);
