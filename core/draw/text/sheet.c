/* Where a line crosses from one character to the next, both note which half of their shared border it went
 * through. The eight halves round a character then choose it. The method is that of ABA Games' LocatePrint.
 */
#include "core/draw/text/sheet.h"

#include "core/draw/text/crossings.h"

#include <math.h>

#define ELLIPSE_SIDES 48

typedef struct
{
  guint8 crossings;
  char character; /* 0 unless text was put here. */
  guint8 colour;
} Slot;

struct MeiroSheet
{
  MeiroRect area;
  MeiroPoint per_cell;
  MeiroPoint size;
  Slot *slots;
};

MeiroSheet *
meiro_sheet_new (MeiroRect area, int cell_width, int lines)
{
  MeiroSheet *sheet = g_new (MeiroSheet, 1);
  MeiroPoint per_cell = { 2 * cell_width * lines, lines };

  *sheet = (MeiroSheet){ area, per_cell, { area.width * per_cell.x, area.height * per_cell.y } };
  sheet->slots = g_new0 (Slot, (gsize) sheet->size.x * sheet->size.y);
  return sheet;
}

void
meiro_sheet_free (MeiroSheet *sheet)
{
  g_free (sheet->slots);
  g_free (sheet);
}

MeiroRect
meiro_sheet_get_area (const MeiroSheet *sheet)
{
  return sheet->area;
}

int
meiro_sheet_get_lines (const MeiroSheet *sheet)
{
  return sheet->per_cell.y;
}

MeiroPoint
meiro_sheet_get_size (const MeiroSheet *sheet)
{
  return sheet->size;
}

/* NULL beyond the edges. */
static Slot *
slot_at (const MeiroSheet *sheet, int x, int y)
{
  return meiro_rect_contains ((MeiroRect){ 0, 0, sheet->size.x, sheet->size.y }, (MeiroPoint){ x, y })
             ? &sheet->slots[y * sheet->size.x + x]
             : NULL;
}

MeiroGlyph
meiro_sheet_get (const MeiroSheet *sheet, MeiroPoint place)
{
  const Slot *slot = slot_at (sheet, place.x, place.y);

  return (MeiroGlyph){ (char) (slot->character != 0 ? slot->character
                                                    : meiro_crossings_to_character (slot->crossings)),
                       slot->colour };
}

static MeiroVector
to_characters (const MeiroSheet *sheet, MeiroVector place)
{
  return (MeiroVector){ (place.x - sheet->area.x) * sheet->per_cell.x,
                        (place.y - sheet->area.y) * sheet->per_cell.y };
}

static void
note_crossing (Slot *slot, guint first_half, double along, MeiroPhosphor colour)
{
  if (slot == NULL || slot->character != 0)
    return;
  slot->crossings |= along - floor (along) < 0.5 ? first_half : first_half << 1;
  slot->colour = colour;
}

void
meiro_sheet_line (MeiroSheet *sheet, MeiroVector from, MeiroVector to, MeiroPhosphor colour)
{
  MeiroVector a = to_characters (sheet, from);
  MeiroVector b = to_characters (sheet, to);

  for (int x = (int) floor (fmin (a.x, b.x)) + 1; x <= fmax (a.x, b.x); x++)
    {
      double y = a.y + (b.y - a.y) * (x - a.x) / (b.x - a.x);

      note_crossing (slot_at (sheet, x - 1, (int) floor (y)), MEIRO_CROSSING_RIGHT_UPPER, y, colour);
      note_crossing (slot_at (sheet, x, (int) floor (y)), MEIRO_CROSSING_LEFT_UPPER, y, colour);
    }
  for (int y = (int) floor (fmin (a.y, b.y)) + 1; y <= fmax (a.y, b.y); y++)
    {
      double x = a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);

      note_crossing (slot_at (sheet, (int) floor (x), y - 1), MEIRO_CROSSING_BOTTOM_LEFT, x, colour);
      note_crossing (slot_at (sheet, (int) floor (x), y), MEIRO_CROSSING_TOP_LEFT, x, colour);
    }
}

static MeiroVector
ellipse_corner (MeiroVector centre, MeiroVector radii, int index)
{
  double angle = 2 * G_PI * (index % ELLIPSE_SIDES) / ELLIPSE_SIDES;

  return (MeiroVector){ centre.x + radii.x * cos (angle), centre.y + radii.y * sin (angle) };
}

void
meiro_sheet_ellipse (MeiroSheet *sheet, MeiroVector centre, MeiroVector radii, MeiroPhosphor colour)
{
  for (int i = 0; i < ELLIPSE_SIDES; i++)
    meiro_sheet_line (sheet, ellipse_corner (centre, radii, i), ellipse_corner (centre, radii, i + 1),
                      colour);
}

void
meiro_sheet_put (MeiroSheet *sheet, MeiroVector middle, const char *text, MeiroPhosphor colour)
{
  MeiroVector place = to_characters (sheet, middle);
  int left = (int) floor (place.x + 0.5 - (double) strlen (text) / 2);

  for (int i = 0; text[i] != '\0'; i++)
    {
      Slot *slot = slot_at (sheet, left + i, (int) floor (place.y));

      if (slot != NULL && text[i] != ' ')
        *slot = (Slot){ .character = text[i], .colour = colour };
    }
}

MeiroPhosphor
meiro_phosphor_near (guint32 colour)
{
  guint red = colour >> 16 & 0xFF;
  guint green = colour >> 8 & 0xFF;
  guint blue = colour & 0xFF;
  guint lit = MAX (red, MAX (green, blue)) * 2 / 3;

  return (red >= lit ? MEIRO_PHOSPHOR_RED : 0) | (green >= lit ? MEIRO_PHOSPHOR_GREEN : 0)
         | (blue >= lit ? MEIRO_PHOSPHOR_BLUE : 0);
}

GBytes *
meiro_sheet_to_text (const MeiroSheet *sheet)
{
  GString *text = g_string_new (NULL);

  for (int y = 0; y < sheet->size.y; y++)
    {
      for (int x = 0; x < sheet->size.x; x++)
        g_string_append_c (text, meiro_sheet_get (sheet, (MeiroPoint){ x, y }).character);
      while (text->len > 0 && text->str[text->len - 1] == ' ')
        g_string_truncate (text, text->len - 1);
      g_string_append_c (text, '\n');
    }
  return g_string_free_to_bytes (text);
}
