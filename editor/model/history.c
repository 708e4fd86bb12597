#include "editor/model/history.h"

#include "core/level/settings.h"

/* The difference from the current level to its neighbour. Undo and redo both apply a step and invert it. */
typedef struct
{
  GKeyFile *settings;
  GPtrArray *comments;
  MeiroLevel *whole; /* When the size or the game changed. */
  GArray *patches;   /* Otherwise. */
} Step;

typedef struct
{
  guint32 index : 24;
  guint32 cell : 8;
} Patch;

struct MeiroHistory
{
  GPtrArray *steps;
  guint n_done;
  gconstpointer topic; /* The last step's topic, while edits can still merge into it. */
};

static Step *
step_new (const MeiroLevel *from, const MeiroLevel *to)
{
  Step *step = g_new0 (Step, 1);

  step->settings = g_key_file_ref (to->settings);
  step->comments = to->comments != NULL ? g_ptr_array_ref (to->comments) : NULL;
  if (from->type != to->type || from->width != to->width || from->height != to->height)
    {
      step->whole = meiro_level_copy (to);
      return step;
    }
  step->patches = g_array_new (FALSE, FALSE, sizeof (Patch));
  for (gsize i = 0; i < meiro_level_area (to); i++)
    if (from->cells[i] != to->cells[i])
      g_array_append_vals (step->patches, &(Patch){ i, to->cells[i] }, 1);
  return step;
}

static void
step_free (gpointer data)
{
  Step *step = data;

  g_key_file_unref (step->settings);
  g_clear_pointer (&step->comments, g_ptr_array_unref);
  g_clear_pointer (&step->whole, meiro_level_free);
  g_clear_pointer (&step->patches, g_array_unref);
  g_free (step);
}

static MeiroLevel *
step_apply (const Step *step, const MeiroLevel *from)
{
  MeiroLevel *to = meiro_level_copy (step->whole != NULL ? step->whole : from);

  meiro_settings_share (to, step->settings, step->comments);
  for (guint i = 0; step->patches != NULL && i < step->patches->len; i++)
    {
      Patch patch = g_array_index (step->patches, Patch, i);

      to->cells[patch.index] = patch.cell;
    }
  return to;
}

MeiroHistory *
meiro_history_new (void)
{
  MeiroHistory *history = g_new0 (MeiroHistory, 1);

  history->steps = g_ptr_array_new_with_free_func (step_free);
  return history;
}

void
meiro_history_free (MeiroHistory *history)
{
  g_ptr_array_unref (history->steps);
  g_free (history);
}

void
meiro_history_record (MeiroHistory *history, const MeiroLevel *before, const MeiroLevel *after,
                      gconstpointer topic)
{
  g_autoptr (MeiroLevel) earlier =
      topic != NULL && topic == history->topic ? meiro_history_undo (history, before) : NULL;

  g_ptr_array_set_size (history->steps, (int) history->n_done);
  if (earlier != NULL && meiro_level_equal (earlier, after))
    return;
  g_ptr_array_add (history->steps, step_new (after, earlier != NULL ? earlier : before));
  history->n_done++;
  history->topic = topic;
}

void
meiro_history_end_topic (MeiroHistory *history)
{
  history->topic = NULL;
}

gboolean
meiro_history_can_undo (const MeiroHistory *history)
{
  return history->n_done > 0;
}

gboolean
meiro_history_can_redo (const MeiroHistory *history)
{
  return history->n_done < history->steps->len;
}

static MeiroLevel *
apply_and_invert (MeiroHistory *history, guint index, const MeiroLevel *current)
{
  MeiroLevel *other = step_apply (history->steps->pdata[index], current);

  step_free (history->steps->pdata[index]);
  history->steps->pdata[index] = step_new (other, current);
  meiro_history_end_topic (history);
  return other;
}

MeiroLevel *
meiro_history_undo (MeiroHistory *history, const MeiroLevel *current)
{
  return apply_and_invert (history, --history->n_done, current);
}

MeiroLevel *
meiro_history_redo (MeiroHistory *history, const MeiroLevel *current)
{
  return apply_and_invert (history, history->n_done++, current);
}
