#include "editor/model/tools/selection.h"

#include "core/formats/native/text.h"
#include "core/level/settings.h"
#include "core/level/shape-settings.h"
#include "editor/model/tools/clipboard-text.h"
#include "editor/model/tools/family.h"
#include "editor/model/tools/reshape.h"

static const MeiroLevel *
level_of (const MeiroSelection *selection)
{
  return meiro_document_get_committed (selection->document);
}

static MeiroRect
visible_area (const MeiroSelection *selection)
{
  return meiro_rect_intersect (selection->area, meiro_level_bounds (level_of (selection)));
}

static gboolean
holds_all (const MeiroSelection *selection)
{
  MeiroRect area = visible_area (selection);

  return area.width == level_of (selection)->width && area.height == level_of (selection)->height;
}

void
meiro_selection_set (MeiroSelection *selection, MeiroRect area)
{
  g_clear_pointer (&selection->piece, meiro_level_free);
  g_clear_pointer (&selection->under, meiro_level_free);
  g_clear_pointer (&selection->origin, meiro_level_free);
  selection->is_carried = FALSE;
  selection->area = meiro_rect_intersect (area, meiro_level_bounds (level_of (selection)));
}

void
meiro_selection_follow_document (MeiroSelection *selection)
{
  if (selection->piece == NULL)
    selection->area = visible_area (selection);
  else if (selection->revision != meiro_document_get_revision (selection->document))
    meiro_selection_set (selection, (MeiroRect){ 0 });
}

/* A single cell in the piece, such as the player, replaces the level's own, as it does when painted. */
static void
remove_singles (MeiroLevel *under, const MeiroLevel *piece)
{
  for (int kind = 0; kind < under->type->n_cells; kind++)
    if (under->type->cells[kind].single && meiro_level_count (piece, kind) > 0)
      meiro_level_replace (under, kind, under->type->blank);
}

static void
lift (MeiroSelection *selection, MeiroMirror mirror)
{
  if (selection->piece != NULL)
    return;
  selection->piece = meiro_reshape_crop (level_of (selection), selection->area);
  selection->under = meiro_level_copy (level_of (selection));
  selection->origin = meiro_level_copy (level_of (selection));
  selection->origin_area = selection->area;
  selection->across = (MeiroPoint){ 1, 0 };
  selection->down = (MeiroPoint){ 0, 1 };
  selection->revision = meiro_document_get_revision (selection->document);
  meiro_reshape_clear (selection->under, selection->area);
  remove_singles (selection->under, selection->piece);
  meiro_mirror_area (mirror, selection->under, selection->area);
}

typedef struct
{
  const MeiroSelection *selection;
  MeiroRect area;
  MeiroMirror mirror;
} Placing;

/* A cell of the piece goes with it, and a cell of its mirror image goes with that. */
static gboolean
move_cell (MeiroPoint *cell, gconstpointer data)
{
  const Placing *placing = data;
  const MeiroSelection *selection = placing->selection;
  MeiroRect area = placing->area;
  MeiroPoint across = selection->across;
  MeiroPoint down = selection->down;

  for (MeiroFlip flip = 0; flip < MEIRO_N_FLIPS; flip++)
    {
      MeiroPoint source = meiro_flip_point (flip, selection->origin, *cell);
      MeiroPoint from = { source.x - selection->origin_area.x, source.y - selection->origin_area.y };

      if (!meiro_mirror_has (placing->mirror, flip) || !meiro_rect_contains (selection->origin_area, source))
        continue;

      MeiroPoint to = {
        area.x + (across.x + down.x < 0 ? area.width - 1 : 0) + from.x * across.x + from.y * down.x,
        area.y + (across.y + down.y < 0 ? area.height - 1 : 0) + from.x * across.y + from.y * down.y
      };

      *cell = meiro_flip_point (flip, selection->origin, to);
      break;
    }
  return TRUE;
}

static MeiroLevel *
compose (const MeiroSelection *selection, MeiroRect area, MeiroMirror mirror)
{
  MeiroLevel *level = meiro_level_copy (selection->under);

  meiro_reshape_stamp (level, selection->piece, (MeiroPoint){ area.x, area.y });
  meiro_mirror_area (mirror, level, area);
  meiro_level_follow_edit (level, selection->origin, move_cell, &(Placing){ selection, area, mirror });
  return level;
}

static void
place (MeiroSelection *selection, MeiroRect area, MeiroMirror mirror)
{
  MeiroLevel *level = compose (selection, area, mirror);

  /* Set beforehand, since the document's listeners ask whether the piece still floats. */
  selection->area = area;
  selection->revision =
      meiro_document_get_revision (selection->document) + !meiro_level_equal (level, level_of (selection));
  meiro_document_apply (selection->document, level);
}

/* One cell always stays inside the level, so that the selection can be dragged back. */
static MeiroRect
moved_area (const MeiroSelection *selection, MeiroPoint offset)
{
  MeiroRect area = selection->area;

  area.x = CLAMP (area.x + offset.x, 1 - area.width, level_of (selection)->width - 1);
  area.y = CLAMP (area.y + offset.y, 1 - area.height, level_of (selection)->height - 1);
  return area;
}

void
meiro_selection_preview_move (MeiroSelection *selection, MeiroPoint offset, MeiroMirror mirror)
{
  if (meiro_rect_is_empty (selection->area))
    return;
  lift (selection, mirror);
  meiro_document_preview (selection->document, compose (selection, moved_area (selection, offset), mirror));
}

void
meiro_selection_move (MeiroSelection *selection, MeiroPoint offset, MeiroMirror mirror)
{
  if (meiro_rect_is_empty (selection->area) || (offset.x == 0 && offset.y == 0))
    {
      meiro_document_preview (selection->document, NULL);
      return;
    }
  lift (selection, mirror);
  place (selection, moved_area (selection, offset), mirror);
}

/* The new piece has the same centre as the old one. */
static void
replace_piece (MeiroSelection *selection, MeiroLevel *piece, MeiroMirror mirror)
{
  MeiroRect old = selection->area;

  meiro_level_free (selection->piece);
  selection->piece = piece;
  selection->area = (MeiroRect){ old.x + (old.width - piece->width) / 2,
                                 old.y + (old.height - piece->height) / 2, piece->width, piece->height };
  if (selection->is_carried)
    meiro_selection_carry_to (selection, selection->carried_to, mirror);
  else
    place (selection, moved_area (selection, (MeiroPoint){ 0, 0 }), mirror);
}

static void
replace_level (MeiroSelection *selection, MeiroLevel *level)
{
  meiro_selection_set (selection, (MeiroRect){ 0 });
  meiro_document_apply (selection->document, level);
}

static gboolean
means_whole_level (const MeiroSelection *selection)
{
  return !selection->is_carried && (meiro_rect_is_empty (selection->area) || holds_all (selection));
}

static MeiroPoint
flip_step (MeiroPoint step, MeiroFlip flip)
{
  return (MeiroPoint){ flip & MEIRO_FLIP_X ? -step.x : step.x, flip & MEIRO_FLIP_Y ? -step.y : step.y };
}

void
meiro_selection_flip (MeiroSelection *selection, MeiroFlip flip, MeiroMirror mirror)
{
  if (means_whole_level (selection))
    {
      replace_level (selection, meiro_reshape_flip (level_of (selection), flip));
      return;
    }
  lift (selection, mirror);
  selection->across = flip_step (selection->across, flip);
  selection->down = flip_step (selection->down, flip);
  replace_piece (selection, meiro_reshape_flip (selection->piece, flip), mirror);
}

void
meiro_selection_turn (MeiroSelection *selection, MeiroMirror mirror)
{
  if (means_whole_level (selection))
    {
      replace_level (selection, meiro_reshape_turn_clockwise (level_of (selection)));
      return;
    }
  lift (selection, mirror);
  selection->across = (MeiroPoint){ -selection->across.y, selection->across.x };
  selection->down = (MeiroPoint){ -selection->down.y, selection->down.x };
  replace_piece (selection, meiro_reshape_turn_clockwise (selection->piece), mirror);
}

void
meiro_selection_erase (MeiroSelection *selection, MeiroMirror mirror)
{
  if (meiro_rect_is_empty (selection->area))
    return;
  lift (selection, mirror);
  meiro_level_follow_edit (selection->under, selection->origin, NULL, NULL);
  replace_level (selection, g_steal_pointer (&selection->under));
}

char *
meiro_selection_copy (const MeiroSelection *selection)
{
  if (means_whole_level (selection))
    {
      g_autoptr (GBytes) text = meiro_text_write (level_of (selection));

      return g_strndup (g_bytes_get_data (text, NULL), g_bytes_get_size (text));
    }

  return meiro_clipboard_text_write (level_of (selection), visible_area (selection));
}

/* Makes a whole level from a piece. A piece with no title or rules takes those of `level`. */
static MeiroLevel *
piece_to_level (const MeiroLevel *level, const MeiroLevel *piece)
{
  if (meiro_clipboard_text_has_settings (piece))
    return meiro_level_copy (piece);

  MeiroLevel *whole = meiro_reshape_crop (level, meiro_level_bounds (piece));
  g_autoptr (MeiroLevel) before = meiro_level_copy (whole);

  meiro_reshape_clear (whole, meiro_level_bounds (whole));
  meiro_reshape_stamp (whole, piece, (MeiroPoint){ 0, 0 });
  meiro_level_follow_edit (whole, before, NULL, NULL);
  return whole;
}

static guint
count_shapes (const MeiroLevel *level)
{
  g_autoptr (GPtrArray) shapes = meiro_shapes_read (level);

  return shapes->len;
}

gboolean
meiro_selection_paste_whole (MeiroSelection *selection, const MeiroLevel *piece)
{
  const MeiroLevel *level = level_of (selection);
  gboolean covers_all = piece->width >= level->width && piece->height >= level->height;

  if (!(covers_all || holds_all (selection)) || !meiro_level_check_size (piece->width, piece->height, NULL))
    return FALSE;
  replace_level (selection, piece_to_level (level, piece));
  return TRUE;
}

gboolean
meiro_selection_carry (MeiroSelection *selection, const MeiroLevel *piece, GError **error)
{
  const MeiroLevel *level = level_of (selection);
  MeiroPoint size = { MAX (level->width, piece->width), MAX (level->height, piece->height) };

  if (!meiro_shapes_check_room (level, count_shapes (level) + count_shapes (piece), error))
    return FALSE;
  meiro_selection_set (selection, (MeiroRect){ 0 });
  selection->piece = meiro_level_copy (piece);
  selection->origin = meiro_reshape_resize (level, size, (MeiroPoint){ 0, 0 });
  selection->origin_area = (MeiroRect){ 0 };
  selection->under = meiro_level_copy (selection->origin);
  selection->revision = meiro_document_get_revision (selection->document);
  selection->is_carried = TRUE;
  meiro_twins_make_room (selection->piece, level);
  remove_singles (selection->under, piece);
  return TRUE;
}

void
meiro_selection_carry_to (MeiroSelection *selection, MeiroPoint at, MeiroMirror mirror)
{
  const MeiroLevel *piece = selection->piece;

  selection->carried_to = at;
  /* A piece that has been turned may no longer fit. */
  selection->area = (MeiroRect){ MAX (MIN (at.x, selection->under->width - piece->width), 0),
                                 MAX (MIN (at.y, selection->under->height - piece->height), 0), piece->width,
                                 piece->height };
  meiro_document_preview (selection->document, compose (selection, selection->area, mirror));
}

void
meiro_selection_drop (MeiroSelection *selection, MeiroMirror mirror)
{
  selection->is_carried = FALSE;
  place (selection, selection->area, mirror);
}
