#include "core/games/bricks/editing/checks.h"

#include "core/games/bricks/cells.h"
#include "core/games/bricks/editing/reachability.h"
#include "core/level/findings.h"
#include "core/level/layer.h"

#include <glib/gi18n.h>

static void
offer_erasing (MeiroFinding *finding)
{
  for (guint i = 0; i < finding->cells->len; i++)
    meiro_finding_offer_paint (finding, _ ("Remove"), meiro_points_get (finding->cells, i), BRICKS_EMPTY);
}

static void
check_food (const MeiroLevel *level, GPtrArray *findings)
{
  int room = level->height - BRICKS_PADDLE_ROWS;

  if (level->type->count_goal (level) > 0)
    return;

  MeiroFinding *finding = meiro_findings_add (findings, MEIRO_SEVERITY_ERROR, "no-food", NULL,
                                              _ ("There is nothing to break. Paint some bricks."));

  /* The fix fills the nearest free row above the middle, or else below it. */
  for (int i = 0; i < room && finding->fix.label == NULL; i++)
    for (MeiroPoint cell = { 0, i <= room / 2 ? room / 2 - i : i }; cell.x < level->width; cell.x++)
      if (meiro_level_get (level, cell) == BRICKS_EMPTY)
        meiro_finding_offer_paint (finding, _ ("Add Bricks"), cell, BRICKS_RED);
}

static void
check_paddle_rows (const MeiroLevel *level, GPtrArray *findings)
{
  g_autoptr (GArray) cells = meiro_points_new ();

  for (gsize i = (gsize) (level->height - BRICKS_PADDLE_ROWS) * level->width; i < meiro_level_area (level);
       i++)
    if (level->cells[i] != BRICKS_EMPTY)
      meiro_points_add (cells, meiro_level_point (level, i));
  if (cells->len > 0)
    offer_erasing (meiro_findings_add (
        findings, MEIRO_SEVERITY_ERROR, "blocked-paddle", cells,
        ngettext ("%u brick is in the paddle's way. The lowest three rows must stay empty.",
                  "%u bricks are in the paddle's way. The lowest three rows must stay empty.", cells->len),
        cells->len));
}

static void
check_reach (const MeiroLevel *level, GPtrArray *findings)
{
  g_autofree guint8 *reach = bricks_find_reach (level);
  g_autoptr (GArray) cells = meiro_points_new ();

  for (gsize i = 0; i < meiro_level_area (level); i++)
    if (bricks_is_breakable (level->cells[i]) && reach[i] == 0)
      meiro_points_add (cells, meiro_level_point (level, i));
  if (cells->len > 0)
    offer_erasing (meiro_findings_add (
        findings, MEIRO_SEVERITY_WARNING, "walled-in", cells,
        ngettext ("%u brick is walled in, so the level may never be cleared.",
                  "%u bricks are walled in, so the level may never be cleared.", cells->len),
        cells->len));
}

static void
check_bonuses (const MeiroLevel *level, GPtrArray *findings)
{
  g_autoptr (MeiroLevel) bonuses = meiro_layer_read (level);
  g_autoptr (GArray) cells = meiro_points_new ();

  for (gsize i = 0; i < meiro_level_area (level); i++)
    if (bonuses->cells[i] != BRICKS_NO_BONUS && !bricks_can_hold_bonus (level->cells[i]))
      meiro_points_add (cells, meiro_level_point (level, i));
  if (cells->len == 0)
    return;

  g_autoptr (MeiroLevel) fixed = meiro_level_copy (level);

  meiro_layer_drop_strays (bonuses, level);
  meiro_layer_store (fixed, bonuses);
  meiro_finding_offer_settings (
      meiro_findings_add (findings, MEIRO_SEVERITY_WARNING, "stray-bonus", cells,
                          ngettext ("%u bonus has no brick to fall from.",
                                    "%u bonuses have no brick to fall from.", cells->len),
                          cells->len),
      _ ("Remove"), fixed);
}

void
bricks_check (const MeiroLevel *level, GPtrArray *findings)
{
  check_food (level, findings);
  check_paddle_rows (level, findings);
  bricks_check_shapes (level, findings);
  check_reach (level, findings);
  check_bonuses (level, findings);
}
