/* When a line crosses from one character to the next, both record which half of their shared border it
 * crossed. The eight half-borders then select the character. The method is from ABA Games' LocatePrint. */
#include "core/draw/text/text-grid.h"

#include "core/draw/text/crossings.h"

#include <math.h>

#define ELLIPSE_SIDES 48

typedef struct
{
  guint8 crossings;
  char character; /* 0 unless text was put here. */
  guint8 colour;
  guint8 is_inverse;
} Slot;

struct MeiroTextGrid
{
  MeiroRect area;
  MeiroPoint per_cell;
  MeiroPoint size;
  Slot *slots;
};

MeiroTextGrid *
meiro_text_grid_new (MeiroRect area, int cell_width, int lines)
{
  MeiroTextGrid *grid = g_new (MeiroTextGrid, 1);
  MeiroPoint per_cell = { 2 * cell_width * lines, lines };

  *grid = (MeiroTextGrid){ area, per_cell, { area.width * per_cell.x, area.height * per_cell.y } };
  grid->slots = g_new0 (Slot, (gsize) grid->size.x * grid->size.y);
  return grid;
}

void
meiro_text_grid_free (MeiroTextGrid *grid)
{
  g_free (grid->slots);
  g_free (grid);
}

MeiroRect
meiro_text_grid_get_area (const MeiroTextGrid *grid)
{
  return grid->area;
}

int
meiro_text_grid_get_lines (const MeiroTextGrid *grid)
{
  return grid->per_cell.y;
}

MeiroPoint
meiro_text_grid_get_size (const MeiroTextGrid *grid)
{
  return grid->size;
}

/* NULL beyond the edges. */
static Slot *
slot_at (const MeiroTextGrid *grid, int x, int y)
{
  return meiro_rect_contains ((MeiroRect){ 0, 0, grid->size.x, grid->size.y }, (MeiroPoint){ x, y })
             ? &grid->slots[y * grid->size.x + x]
             : NULL;
}

MeiroGlyph
meiro_text_grid_get (const MeiroTextGrid *grid, MeiroPoint place)
{
  const Slot *slot = slot_at (grid, place.x, place.y);

  return (MeiroGlyph){ (char) (slot->character != 0 ? slot->character
                                                    : meiro_crossings_to_character (slot->crossings)),
                       slot->colour, slot->is_inverse };
}

static MeiroVector
to_characters (const MeiroTextGrid *grid, MeiroVector place)
{
  return (MeiroVector){ (place.x - grid->area.x) * grid->per_cell.x,
                        (place.y - grid->area.y) * grid->per_cell.y };
}

static void
note_crossing (Slot *slot, guint first_half, double along, MeiroTextColour colour)
{
  if (slot == NULL || slot->character != 0)
    return;
  slot->crossings |= along - floor (along) < 0.5 ? first_half : first_half << 1;
  slot->colour = colour;
}

void
meiro_text_grid_line (MeiroTextGrid *grid, MeiroVector from, MeiroVector to, MeiroTextColour colour)
{
  MeiroVector a = to_characters (grid, from);
  MeiroVector b = to_characters (grid, to);

  for (int x = (int) floor (fmin (a.x, b.x)) + 1; x <= fmax (a.x, b.x); x++)
    {
      double y = a.y + (b.y - a.y) * (x - a.x) / (b.x - a.x);

      note_crossing (slot_at (grid, x - 1, (int) floor (y)), MEIRO_CROSSING_RIGHT_UPPER, y, colour);
      note_crossing (slot_at (grid, x, (int) floor (y)), MEIRO_CROSSING_LEFT_UPPER, y, colour);
    }
  for (int y = (int) floor (fmin (a.y, b.y)) + 1; y <= fmax (a.y, b.y); y++)
    {
      double x = a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);

      note_crossing (slot_at (grid, (int) floor (x), y - 1), MEIRO_CROSSING_BOTTOM_LEFT, x, colour);
      note_crossing (slot_at (grid, (int) floor (x), y), MEIRO_CROSSING_TOP_LEFT, x, colour);
    }
}

static MeiroVector
ellipse_corner (MeiroVector centre, MeiroVector radii, int index)
{
  double angle = 2 * G_PI * (index % ELLIPSE_SIDES) / ELLIPSE_SIDES;

  return (MeiroVector){ centre.x + radii.x * cos (angle), centre.y + radii.y * sin (angle) };
}

void
meiro_text_grid_ellipse (MeiroTextGrid *grid, MeiroVector centre, MeiroVector radii, MeiroTextColour colour)
{
  for (int i = 0; i < ELLIPSE_SIDES; i++)
    meiro_text_grid_line (grid, ellipse_corner (centre, radii, i), ellipse_corner (centre, radii, i + 1),
                          colour);
}

static void
put (MeiroTextGrid *grid, MeiroVector middle, const char *text, Slot style)
{
  MeiroVector place = to_characters (grid, middle);
  int left = (int) floor (place.x + 0.5 - (double) strlen (text) / 2);

  for (int i = 0; text[i] != '\0'; i++)
    {
      Slot *slot = slot_at (grid, left + i, (int) floor (place.y));

      if (slot != NULL && text[i] != ' ')
        *slot = (Slot){ .character = text[i], .colour = style.colour, .is_inverse = style.is_inverse };
    }
}

void
meiro_text_grid_put (MeiroTextGrid *grid, MeiroVector middle, const char *text, MeiroTextColour colour)
{
  put (grid, middle, text, (Slot){ .colour = colour });
}

void
meiro_text_grid_put_inverse (MeiroTextGrid *grid, MeiroVector middle, const char *text,
                             MeiroTextColour colour)
{
  put (grid, middle, text, (Slot){ .colour = colour, .is_inverse = TRUE });
}

MeiroTextColour
meiro_text_colour_near (guint32 colour)
{
  guint red = colour >> 16 & 0xFF;
  guint green = colour >> 8 & 0xFF;
  guint blue = colour & 0xFF;
  guint lit = MAX (red, MAX (green, blue)) * 2 / 3;

  return (red >= lit ? MEIRO_TEXT_COLOUR_RED : 0) | (green >= lit ? MEIRO_TEXT_COLOUR_GREEN : 0)
         | (blue >= lit ? MEIRO_TEXT_COLOUR_BLUE : 0);
}

GBytes *
meiro_text_grid_to_text (const MeiroTextGrid *grid)
{
  GString *text = g_string_new (NULL);

  for (int y = 0; y < grid->size.y; y++)
    {
      for (int x = 0; x < grid->size.x; x++)
        g_string_append_c (text, meiro_text_grid_get (grid, (MeiroPoint){ x, y }).character);
      while (text->len > 0 && text->str[text->len - 1] == ' ')
        g_string_truncate (text, text->len - 1);
      g_string_append_c (text, '\n');
    }
  return g_string_free_to_bytes (text);
}
