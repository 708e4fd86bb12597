#include "core/engine/input.h"

#include "core/base/error.h"
#include "core/base/string-utils.h"
#include "core/level/level.h"

#include <glib/gi18n.h>

/* In the order of their bits. */
static const char *const button_names[] = { "up", "left", "down", "right", "action", "none", NULL };
#define N_BUTTONS 5
#define MAX_PARTS 16

GArray *
meiro_track_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (MeiroInputChange));
}

static gboolean
parse_button (const char *name, MeiroAim aim, MeiroInput *input, GError **error)
{
  for (int i = 0; button_names[i] != NULL; i++)
    if (g_ascii_strcasecmp (name, button_names[i]) == 0)
      {
        if (i < N_BUTTONS)
          input->buttons |= 1 << i;
        return TRUE;
      }

  g_autofree char *excerpt = meiro_string_excerpt (name);
  g_autofree char *advice = meiro_string_suggest (name, button_names);

  return meiro_fail (error, MEIRO_ERROR_INVALID,
                     aim == MEIRO_AIM_POINTER ? _ ("'%s' is not a button, or a pointer's x=N. %s")
                                              : _ ("'%s' is not an input. %s"),
                     excerpt, advice);
}

static gboolean
parse_cell (const char *text, MeiroInput *input, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", 2);
  MeiroPoint cell;

  if (g_strv_length (parts) < 2)
    {
      g_autofree char *excerpt = meiro_string_excerpt (text);

      return meiro_fail (error, MEIRO_ERROR_INVALID,
                         _ ("'%s' is not a cell of the form COLUMN,ROW, such as 1,2."), excerpt);
    }
  if (!meiro_string_to_int (parts[0], _ ("A column"), 0, MEIRO_MAX_SIDE - 1, &cell.x, error)
      || !meiro_string_to_int (parts[1], _ ("A row"), 0, MEIRO_MAX_SIDE - 1, &cell.y, error))
    return FALSE;
  *input = meiro_input_at (cell);
  return TRUE;
}

static gboolean
parse_part (const char *text, MeiroAim aim, MeiroInput *input, GError **error)
{
  gint64 x;

  if (aim == MEIRO_AIM_CELL && g_ascii_strcasecmp (text, "none") != 0)
    return parse_cell (text, input, error);
  if (g_ascii_strncasecmp (text, "x=", 2) != 0)
    return parse_button (text, aim, input, error);
  if (aim != MEIRO_AIM_POINTER)
    return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("This game has no pointer, so it takes no x=N."));
  if (!meiro_string_to_number (text + 2, "x", 0, G_MAXINT16, &x, error))
    return FALSE;
  input->aim = MEIRO_AIM_POINTER;
  input->x = (gint16) x;
  return TRUE;
}

gboolean
meiro_input_parse (const char *text, MeiroAim aim, MeiroInput *input, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, "+", MAX_PARTS);

  *input = MEIRO_NO_INPUT;
  /* Empty text splits into no parts, and is no input. */
  if (parts[0] == NULL)
    return parse_part (text, aim, input, error);
  for (char **part = parts; *part != NULL; part++)
    if (!parse_part (*part, aim, input, error))
      return FALSE;
  return TRUE;
}

static gboolean
parse_change (const char *word, MeiroAim aim, MeiroInputChange *change, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (word, ":", 2);
  gint64 tick;

  if (parts[1] == NULL || parts[1][0] == '\0')
    {
      g_autofree char *excerpt = meiro_string_excerpt (word);

      return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("'%s' is not of the form TICK:INPUT, such as 40:up."),
                         excerpt);
    }
  if (!meiro_string_to_number (parts[0], _ ("A tick"), 1, G_MAXINT, &tick, error))
    return FALSE;
  change->tick = (int) tick;
  return meiro_input_parse (parts[1], aim, &change->input, error);
}

GArray *
meiro_track_parse (const char *text, MeiroAim aim, GError **error)
{
  g_autoptr (GArray) track = meiro_track_new ();
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  int previous_tick = 0;
  char *taken;

  for (text = valid; (taken = meiro_string_take_word (&text)) != NULL;)
    {
      g_autofree char *word = taken;
      MeiroInputChange change;

      if (!parse_change (word, aim, &change, error))
        return NULL;
      if (change.tick <= previous_tick)
        {
          g_set_error (error, MEIRO_ERROR, MEIRO_ERROR_INVALID,
                       _ ("The ticks of the inputs must rise, but %d follows %d."), change.tick,
                       previous_tick);
          return NULL;
        }
      /* Keep repeats: naming a cell twice is two attempts. */
      if (aim == MEIRO_AIM_CELL)
        g_array_append_val (track, change);
      else
        meiro_track_append (track, change.tick, change.input);
      previous_tick = change.tick;
    }
  return g_steal_pointer (&track);
}

void
meiro_input_append (GString *text, MeiroInput input)
{
  gsize start = text->len;

  if (input.aim == MEIRO_AIM_POINTER)
    g_string_append_printf (text, "x=%d", input.x);
  if (input.aim == MEIRO_AIM_CELL)
    g_string_append_printf (text, "%d,%d", input.x, input.y);
  for (int button = 0; button < N_BUTTONS; button++)
    if (input.buttons & 1 << button)
      g_string_append (g_string_append (text, text->len > start ? "+" : ""), button_names[button]);
  if (text->len == start)
    g_string_append (text, "none");
}

char *
meiro_track_to_text (const GArray *track)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < track->len; i++)
    {
      const MeiroInputChange *change = &g_array_index (track, MeiroInputChange, i);

      g_string_append_printf (text, "%s%d:", i > 0 ? " " : "", change->tick);
      meiro_input_append (text, change->input);
    }
  return g_string_free (text, FALSE);
}

MeiroInput
meiro_track_get (const GArray *track, int tick)
{
  guint low = 0;
  guint high = track->len;

  while (low < high)
    {
      guint middle = (low + high) / 2;

      if (g_array_index (track, MeiroInputChange, middle).tick <= tick)
        low = middle + 1;
      else
        high = middle;
    }
  return low > 0 ? g_array_index (track, MeiroInputChange, low - 1).input : MEIRO_NO_INPUT;
}

void
meiro_track_cut (GArray *track, int tick)
{
  while (track->len > 0 && g_array_index (track, MeiroInputChange, track->len - 1).tick > tick)
    g_array_set_size (track, track->len - 1);
}

void
meiro_track_append (GArray *track, int tick, MeiroInput input)
{
  MeiroInputChange change = { tick, input };
  MeiroInput last =
      track->len > 0 ? g_array_index (track, MeiroInputChange, track->len - 1).input : MEIRO_NO_INPUT;

  if (!meiro_input_equal (last, input))
    g_array_append_val (track, change);
}
