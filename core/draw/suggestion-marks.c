#include "core/draw/suggestion-marks.h"

#include "core/draw/painter.h"

#include <math.h>

/* A label is one cell high on a level of this side, and grows with a larger one. */
#define LABEL_SIDE 26.0
#define LABEL_WIDTH 3.6

static const guint32 colours[MEIRO_MAX_SUGGESTIONS] = { 0x7FF0C0, 0xFFD479, 0xFF9EE0 };

typedef struct
{
  MeiroVector corner;
  double height;
} Label;

char *
meiro_suggestion_format_effect (const MeiroSuggestions *suggestions, int index)
{
  double change = suggestions->items[index].rating.value - suggestions->before.value;

  return g_strdup_printf ("%s%.*f", change < 0 ? "−" : "+", fabs (change) < 0.095 ? 2 : 1, fabs (change));
}

static gboolean
covers (Label label, MeiroVector place)
{
  return place.x >= label.corner.x && place.x <= label.corner.x + LABEL_WIDTH * label.height
         && place.y >= label.corner.y && place.y <= label.corner.y + label.height;
}

static gboolean
hides (Label label, MeiroVector corner, double width, double height)
{
  return corner.x < label.corner.x + LABEL_WIDTH * label.height && corner.x + width > label.corner.x
         && corner.y < label.corner.y + label.height && corner.y + height > label.corner.y;
}

/* Of the suggested cells, and the labels already placed. */
static int
count_hidden (const MeiroSuggestions *suggestions, const Label *placed, int n_placed, Label label)
{
  int count = 0;

  for (int i = 0; i < n_placed; i++)
    count +=
        MEIRO_MAX_EDITED_CELLS * hides (label, placed[i].corner, LABEL_WIDTH * label.height, label.height);
  for (const MeiroSuggestion *item = suggestions->items; item < suggestions->items + suggestions->length;
       item++)
    for (int i = 0; i < item->edit.n_cells; i++)
      count += hides (label, (MeiroVector){ item->edit.cells[i].x, item->edit.cells[i].y }, 1, 1);
  return count;
}

/* Each goes above or below one of its cells, where it hides least. */
static void
place_labels (const MeiroLevel *level, const MeiroSuggestions *suggestions, Label *labels)
{
  double height = fmax (MAX (level->width, level->height) / LABEL_SIDE, 0.6);
  double width = LABEL_WIDTH * height;

  for (int index = 0; index < suggestions->length; index++)
    {
      const MeiroEdit *edit = &suggestions->items[index].edit;
      int least = G_MAXINT;

      for (int i = 0; i < 2 * edit->n_cells; i++)
        {
          MeiroPoint cell = edit->cells[edit->n_cells - 1 - i / 2];
          double top = i % 2 == 0 ? cell.y - height - 0.15 : cell.y + 1.15;
          Label label = { { fmax (fmin (cell.x + 0.5 - width / 2, level->width - width), 0),
                            fmax (fmin (top, level->height - height), 0) },
                          height };
          int hidden = count_hidden (suggestions, labels, index, label);

          labels[index] = hidden < least ? label : labels[index];
          least = MIN (least, hidden);
        }
    }
}

static void
paint_cell (cairo_t *cr, const MeiroLevel *level, MeiroPoint cell, MeiroCell kind, guint32 colour)
{
  meiro_draw_rounded_box (cr, cell.x, cell.y, 1, 1, 0.18);
  meiro_draw_fill (cr, meiro_colour_mix (MEIRO_NIGHT, colour, 0.15), 1);
  meiro_draw_push_transform (cr, (MeiroVector){ cell.x + 0.5, cell.y + 0.5 }, 0.58);
  meiro_painter_paint_sample (cr, level, kind);
  cairo_restore (cr);
  meiro_draw_rounded_box (cr, cell.x, cell.y, 1, 1, 0.18);
  meiro_draw_stroke (cr, colour, 1, 0.12);
}

void
meiro_suggestion_marks_paint (cairo_t *cr, const MeiroLevel *level, const MeiroSuggestions *suggestions)
{
  Label labels[MEIRO_MAX_SUGGESTIONS] = { 0 };

  place_labels (level, suggestions, labels);
  for (int index = 0; index < suggestions->length; index++)
    for (int i = 0; i < suggestions->items[index].edit.n_cells; i++)
      paint_cell (cr, level, suggestions->items[index].edit.cells[i], suggestions->items[index].edit.kinds[i],
                  colours[index]);
  for (int index = 0; index < suggestions->length; index++)
    {
      Label label = labels[index];
      g_autofree char *effect = meiro_suggestion_format_effect (suggestions, index);
      g_autofree char *text = g_strdup_printf ("%c  %s", 'A' + index, effect);

      meiro_draw_rounded_box (cr, label.corner.x, label.corner.y, LABEL_WIDTH * label.height, label.height,
                              label.height / 2);
      meiro_draw_fill (cr, colours[index], 1);
      meiro_draw_set (cr, MEIRO_NIGHT, 1);
      meiro_draw_text (cr, text, label.corner.x + LABEL_WIDTH * label.height / 2,
                       label.corner.y + label.height / 2, 0.72 * label.height, 0.5);
      cairo_new_path (cr);
    }
}

int
meiro_suggestion_marks_find (const MeiroLevel *level, const MeiroSuggestions *suggestions, MeiroVector place)
{
  Label labels[MEIRO_MAX_SUGGESTIONS] = { 0 };
  MeiroPoint cell = { (int) floor (place.x), (int) floor (place.y) };

  place_labels (level, suggestions, labels);
  for (int index = suggestions->length - 1; index >= 0; index--)
    if (covers (labels[index], place))
      return index;
  for (int index = 0; index < suggestions->length; index++)
    for (int i = 0; i < suggestions->items[index].edit.n_cells; i++)
      if (meiro_point_equal (suggestions->items[index].edit.cells[i], cell))
        return index;
  return -1;
}
