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

static MeiroDeathSpot
measure (const MeiroReport *report, const MeiroLevel *level, const guint64 *deaths, MeiroRect area)
{
  gsize worst = meiro_level_index (level, (MeiroPoint){ area.x, area.y });
  guint64 sum = 0;

  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      {
        gsize index = meiro_level_index (level, (MeiroPoint){ x, y });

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
      for (int y = area.y; y < area.y + area.height; y++)
        memset (&deaths[meiro_level_index (level, (MeiroPoint){ area.x, y })], 0,
                area.width * sizeof *deaths);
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
