#include "core/games/maze/formats/guess/guess.h"

int
maze_guess_find (const MazeGuess *guess, int cell)
{
  maze_guess_for_each_key (guess, key)
    if (guess->cells[key] == cell)
      return key;
  return -1;
}

int
maze_guess_find_regions (const MazeGuess *guess, const gboolean *is_open, int corridor, int *regions)
{
  int area = maze_guess_area (guess);
  int width = guess->bounds.width;
  g_autofree int *queue = g_new (int, area);
  int n_regions = 0;
  int largest = 0;
  int most = -1;

  memset (regions, 0, area * sizeof *regions);
  for (int start = 0; start < area; start++)
    {
      int size = 0;
      int count = 0;

      if (regions[start] != 0 || !is_open[guess->places[start]])
        continue;
      regions[start] = ++n_regions;
      queue[size++] = start;
      for (int i = 0; i < size; i++)
        {
          int at = queue[i];
          int x = at % width;
          int near[] = { at - width, at + width < area ? at + width : -1, x > 0 ? at - 1 : -1,
                         x + 1 < width ? at + 1 : -1 };

          count += guess->places[at] == corridor;
          for (int way = 0; way < MEIRO_N_DIRECTIONS; way++)
            if (near[way] >= 0 && regions[near[way]] == 0 && is_open[guess->places[near[way]]])
              {
                regions[near[way]] = n_regions;
                queue[size++] = near[way];
              }
        }
      largest = count > most ? n_regions : largest;
      most = MAX (most, count);
    }
  return largest;
}
