#include "core/engine/input.h"

#include "core/base/error.h"
#include "core/base/words.h"

#include <glib/gi18n.h>

/* In the order of their bits. */
static const char *const button_names[] = { "up", "left", "down", "right", "action", "none", NULL };
#define N_BUTTONS 5

GArray *
meiro_track_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (MeiroInputChange));
}

static gboolean
parse_button (const char *name, MeiroInput *input, GError **error)
{
  for (int i = 0; button_names[i] != NULL; i++)
    if (g_ascii_strcasecmp (name, button_names[i]) == 0)
      {
        if (i < N_BUTTONS)
          input->buttons |= 1 << i;
        return TRUE;
      }

  g_autofree char *excerpt = meiro_words_excerpt (name);
  g_autofree char *advice = meiro_words_suggest (name, button_names);

  return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("'%s' is not an input. %s"), excerpt, advice);
}

static gboolean
parse_change (const char *word, MeiroInputChange *change, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (word, ":", 2);
  gint64 tick;

  if (parts[1] == NULL || parts[1][0] == '\0')
    {
      g_autofree char *excerpt = meiro_words_excerpt (word);

      return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("'%s' is not of the form TICK:INPUT, such as 40:up."),
                         excerpt);
    }
  if (!meiro_words_to_number (parts[0], _ ("A tick"), 1, G_MAXINT, &tick, error))
    return FALSE;

  g_auto (GStrv) buttons = g_strsplit (parts[1], "+", -1);

  *change = (MeiroInputChange){ .tick = (int) tick };
  for (char **button = buttons; *button != NULL; button++)
    if (!parse_button (*button, &change->input, error))
      return FALSE;
  return TRUE;
}

GArray *
meiro_track_parse (const char *text, GError **error)
{
  g_autoptr (GArray) track = meiro_track_new ();
  g_auto (GStrv) words = g_strsplit_set (text, " \t\r\n", -1);
  int previous_tick = 0;

  for (char **word = words; *word != NULL; word++)
    {
      MeiroInputChange change;

      if (**word == '\0')
        continue;
      if (!parse_change (*word, &change, error))
        return NULL;
      if (change.tick <= previous_tick)
        {
          g_set_error (error, MEIRO_ERROR, MEIRO_ERROR_INVALID,
                       _ ("The ticks of the inputs must rise, but %d follows %d."), change.tick,
                       previous_tick);
          return NULL;
        }
      meiro_track_append (track, change.tick, change.input);
      previous_tick = change.tick;
    }
  return g_steal_pointer (&track);
}

char *
meiro_track_to_text (const GArray *track)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < track->len; i++)
    {
      const MeiroInputChange *change = &g_array_index (track, MeiroInputChange, i);
      const char *joint = "";

      g_string_append_printf (text, "%s%d:%s", i > 0 ? " " : "", change->tick,
                              change->input.buttons == 0 ? "none" : "");
      for (int button = 0; button < N_BUTTONS; button++)
        if (change->input.buttons & 1 << button)
          {
            g_string_append_printf (text, "%s%s", joint, button_names[button]);
            joint = "+";
          }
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

  if (last.buttons != input.buttons)
    g_array_append_val (track, change);
}
