/* Checks that need no play. Only the solver can tell whether there is enough time. */
#include "core/games/fuse/editing/checks.h"

#include "core/games/fuse/cells.h"
#include "core/games/fuse/rules/settings.h"

#include <glib/gi18n.h>

enum
{
  WALKED = 1 << 0,
  BURNT = 1 << 1,
};

typedef struct
{
  const MeiroLevel *level;
  GPtrArray *findings;
  MeiroRect land;
  guint8 *marks;
} Inspection;

static void
offer_to_clear (MeiroFinding *finding, const char *label)
{
  for (guint i = 0; i < finding->cells->len; i++)
    meiro_finding_offer_paint (finding, label, meiro_points_get (finding->cells, i), FUSE_FLOOR);
}

/* Offers to paint `kind` on the floor cell nearest to `wanted`, if there is one. */
static void
offer_on_floor (const Inspection *inspection, MeiroFinding *finding, const char *label, MeiroPoint wanted,
                FuseCell kind)
{
  MeiroPoint best = { -MEIRO_MAX_SIDE * 2, 0 };

  for (MeiroPoint cell = { 0, 0 }; cell.y < inspection->land.height; cell.y++)
    for (cell.x = 0; cell.x < inspection->land.width; cell.x++)
      if (meiro_level_has (inspection->level, cell, FUSE_FLOOR)
          && meiro_point_distance_squared (cell, wanted) < meiro_point_distance_squared (best, wanted))
        best = cell;
  if (best.x >= 0)
    meiro_finding_offer_paint (finding, label, best, kind);
}

/* Returns whether there is exactly one valid start. */
static gboolean
check_player (const Inspection *inspection, MeiroPoint *start)
{
  const MeiroLevel *level = inspection->level;
  g_autoptr (GArray) cells = meiro_level_find (level, FUSE_PLAYER);
  MeiroFinding *finding;

  *start = (MeiroPoint){ level->width / 2, MAX (level->height - 6, 1) };
  if (!fuse_find_start (level, start))
    {
      finding = meiro_findings_add (inspection->findings, MEIRO_SEVERITY_ERROR, "no-player", NULL,
                                    _ ("There is no player. Paint the cell where the player starts."));
      offer_on_floor (inspection, finding, _ ("Add Player"), *start, FUSE_PLAYER);
    }
  else if (cells->len > 1)
    {
      finding = meiro_findings_add (inspection->findings, MEIRO_SEVERITY_ERROR, "many-players", cells,
                                    _ ("The player starts on %u cells. Keep one."), cells->len);
      for (guint i = 0; i + 1 < cells->len; i++)
        meiro_finding_offer_paint (finding, _ ("Keep the Last"), meiro_points_get (cells, i), FUSE_FLOOR);
    }
  else if (!meiro_rect_contains (inspection->land, *start))
    {
      finding = meiro_findings_add (inspection->findings, MEIRO_SEVERITY_ERROR, "player-under-water", cells,
                                    _ ("The bottom row is under water. Start the player higher up."));
      offer_to_clear (finding, _ ("Move Up"));
      offer_on_floor (inspection, finding, _ ("Move Up"), (MeiroPoint){ start->x, MAX (start->y - 5, 1) },
                      FUSE_PLAYER);
    }
  else
    return TRUE;
  return FALSE;
}

static GArray *
cells_where (const Inspection *inspection, gboolean (*is_faulty) (MeiroCell kind, gboolean is_dry, int marks))
{
  GArray *cells = meiro_points_new ();

  for (gsize i = 0; i < meiro_level_area (inspection->level); i++)
    {
      MeiroPoint cell = meiro_level_point (inspection->level, i);

      if (is_faulty (inspection->level->cells[i], cell.y < inspection->land.height, inspection->marks[i]))
        meiro_points_add (cells, cell);
    }
  return cells;
}

static void
mark (const Inspection *inspection, GArray *queue, MeiroPoint cell, int bit)
{
  if (!meiro_rect_contains (inspection->land, cell))
    return;

  guint8 *marks = &inspection->marks[meiro_level_index (inspection->level, cell)];
  MeiroCell kind = meiro_level_get (inspection->level, cell);

  if (!(*marks & bit) && (bit == WALKED ? kind != FUSE_ROCK : fuse_is_fuel (kind)))
    {
      *marks |= bit;
      meiro_points_add (queue, cell);
    }
}

/* The rocket can burn its way through anything but rock. Fire also jumps from bombs and embers. */
static void
mark_reach (const Inspection *inspection, MeiroPoint start)
{
  FuseRules rules = fuse_rules_for (inspection->level);
  g_autoptr (GArray) queue = meiro_points_new ();

  mark (inspection, queue, start, WALKED);
  for (int bit = WALKED; bit <= BURNT; bit++)
    for (guint i = 0; i < queue->len; i++)
      {
        MeiroPoint cell = meiro_points_get (queue, i);
        MeiroCell kind = meiro_level_get (inspection->level, cell);
        int leap = bit == WALKED        ? 0
                   : kind == FUSE_BOMB  ? rules.blast_reach + 1
                   : kind == FUSE_EMBER ? rules.ember_reach
                                        : 0;

        for (MeiroDirection side = 0; side < MEIRO_N_DIRECTIONS; side++)
          mark (inspection, queue, meiro_point_move (cell, side, 1), bit);
        for (int y = cell.y - leap; y <= cell.y + leap; y++)
          for (int x = cell.x - leap; x <= cell.x + leap; x++)
            mark (inspection, queue, (MeiroPoint){ x, y }, bit);
      }
}

static gboolean
is_dry_fuel (MeiroCell kind, gboolean is_dry, int marks)
{
  return is_dry && fuse_is_fuel (kind);
}

static gboolean
is_sunken (MeiroCell kind, gboolean is_dry, int marks)
{
  return !is_dry && (fuse_is_fuel (kind) || fuse_is_item (kind));
}

static gboolean
is_fireproof (MeiroCell kind, gboolean is_dry, int marks)
{
  return is_dry && fuse_is_fuel (kind) && !(marks & BURNT);
}

static gboolean
is_lost_item (MeiroCell kind, gboolean is_dry, int marks)
{
  return is_dry && fuse_is_item (kind) && !(marks & WALKED);
}

static void
report_strays (const Inspection *inspection, gboolean (*is_faulty) (MeiroCell, gboolean, int),
               MeiroSeverity severity, const char *code, const char *message)
{
  g_autoptr (GArray) cells = cells_where (inspection, is_faulty);

  if (cells->len > 0)
    offer_to_clear (meiro_findings_add (inspection->findings, severity, code, cells, "%s", message),
                    _ ("Remove"));
}

/* The fix digs straight up from the highest cell that the rocket can reach. */
static void
check_finish (const Inspection *inspection)
{
  gsize highest = 0;

  while (!(inspection->marks[highest] & WALKED))
    highest++;

  g_autoptr (GArray) rocks = meiro_points_new ();
  MeiroPoint top = meiro_level_point (inspection->level, highest);

  for (MeiroPoint cell = { top.x, 0 }; cell.y < top.y; cell.y++)
    if (meiro_level_has (inspection->level, cell, FUSE_ROCK))
      meiro_points_add (rocks, cell);
  if (rocks->len > 0)
    offer_to_clear (meiro_findings_add (inspection->findings, MEIRO_SEVERITY_ERROR, "unreachable-finish",
                                        rocks, _ ("Rocks bar the way to the top row. Open a gap.")),
                    _ ("Dig"));
}

void
fuse_check (const MeiroLevel *level, GPtrArray *findings)
{
  g_autofree guint8 *marks = g_new0 (guint8, meiro_level_area (level));
  Inspection inspection = { level, findings, { 0, 0, level->width, fuse_first_tide (level) }, marks };
  g_autoptr (GArray) fuel = cells_where (&inspection, is_dry_fuel);
  MeiroPoint start;
  gboolean has_start = check_player (&inspection, &start);

  if (fuel->len == 0)
    offer_on_floor (&inspection,
                    meiro_findings_add (findings, MEIRO_SEVERITY_ERROR, "no-debris", NULL,
                                        _ ("There is nothing to burn. Paint some debris.")),
                    _ ("Add Debris"), (MeiroPoint){ start.x, start.y - 2 }, FUSE_DEBRIS);
  if (!has_start)
    return;

  mark_reach (&inspection, start);
  check_finish (&inspection);
  report_strays (&inspection, is_fireproof, MEIRO_SEVERITY_ERROR, "unreachable-debris",
                 _ ("No fire can reach some of the debris. Open a way to it, or remove it."));
  report_strays (
      &inspection, is_sunken, MEIRO_SEVERITY_WARNING, "under-water",
      _ ("Some things are under water from the start, and take no part. Move them up, or remove them."));
  report_strays (&inspection, is_lost_item, MEIRO_SEVERITY_WARNING, "unreachable-item",
                 _ ("Some items are walled in. Open a way to them, or remove them."));
}
