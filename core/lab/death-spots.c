#include "core/lab/death-spots.h"

#include <glib/gi18n.h>

#define RADIUS 2

static MeiroRect
surround (const MeiroLevel *level, gsize index)
{
  MeiroPoint cell = meiro_level_point (level, index);

  return meiro_rect_intersect (meiro_rect_grow ((MeiroRect){ cell.x, cell.y, 1, 1 }, RADIUS),
                               meiro_level_bounds (level));
}

static gsize
index_in (const MeiroLevel *level, MeiroRect area, int nth)
{
  return meiro_level_index (level, (MeiroPoint){ area.x + nth % area.width, area.y + nth / area.width });
}

static MeiroDeathSpot
measure (const MeiroReport *report, const MeiroLevel *level, const guint64 *deaths, MeiroRect area)
{
  gsize worst = index_in (level, area, 0);
  guint64 sum = 0;

  for (int i = 0; i < area.width * area.height; i++)
    {
      gsize index = index_in (level, area, i);

      sum += deaths[index];
      worst = deaths[index] > deaths[worst] ? index : worst;
    }
  return (MeiroDeathSpot){ meiro_level_point (level, worst), sum, report->deaths[worst] };
}

int
meiro_death_spots_find (const MeiroReport *report, const MeiroLevel *level,
                        MeiroDeathSpot spots[MEIRO_MAX_DEATH_SPOTS])
{
  g_autofree guint64 *deaths =
      g_memdup2 (report->heat[MEIRO_HEAT_DEATHS], meiro_level_area (level) * sizeof *deaths);

  for (int n_spots = 0; n_spots < MEIRO_MAX_DEATH_SPOTS; n_spots++)
    {
      MeiroDeathSpot worst = { 0 };
      MeiroRect area = { 0 };

      for (gsize i = 0; i < meiro_level_area (level); i++)
        {
          MeiroDeathSpot spot = deaths[i] > 0 ? measure (report, level, deaths, surround (level, i)) : worst;

          if (spot.n_deaths <= worst.n_deaths)
            continue;
          worst = spot;
          area = surround (level, i);
        }
      if (worst.n_deaths == 0)
        return n_spots;
      spots[n_spots] = worst;
      for (int i = 0; i < area.width * area.height; i++)
        deaths[index_in (level, area, i)] = 0;
    }
  return MEIRO_MAX_DEATH_SPOTS;
}

char *
meiro_death_spot_name (const MeiroDeathSpot *spot, const MeiroLevel *level)
{
  static const char *const parts[3][3] = {
    { N_ ("Top left"), N_ ("Top"), N_ ("Top right") },
    { N_ ("Left"), N_ ("Middle"), N_ ("Right") },
    { N_ ("Bottom left"), N_ ("Bottom"), N_ ("Bottom right") },
  };
  MeiroPoint cell = spot->cell;

  return g_strdup_printf (
      "%s (%d, %d)", _ (parts[(6 * cell.y + 3) / (2 * level->height)][(6 * cell.x + 3) / (2 * level->width)]),
      cell.x, cell.y);
}
