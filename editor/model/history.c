#include "editor/model/history.h"

#include "core/level/settings.h"

/* The difference from the current contents to their neighbour. Undo and redo both apply a step and invert it.
 */
typedef struct
{
  GKeyFile *settings;
  GPtrArray *comments;
  MeiroLevel *whole;       /* When the size or the game changed. */
  GArray *patches;         /* Otherwise. */
  MeiroContents *contents; /* In place of all those, when more than a level changed. */
  guint index;             /* Of the level in hand after the step is applied, */
  guint index_before;      /* and before. */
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
step_new (guint index, const MeiroLevel *from, const MeiroLevel *to)
{
  Step *step = g_new0 (Step, 1);

  step->index = step->index_before = index;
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

  g_clear_pointer (&step->settings, g_key_file_unref);
  g_clear_pointer (&step->contents, meiro_contents_free);
  g_clear_pointer (&step->comments, g_ptr_array_unref);
  g_clear_pointer (&step->whole, meiro_level_free);
  g_clear_pointer (&step->patches, g_array_unref);
  g_free (step);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Step, step_free)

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

/* Discards the redo steps. If the change merges with the last step, it takes that out and returns it. */
static Step *
begin_change (MeiroHistory *history, gconstpointer topic)
{
  gboolean merges = topic != NULL && topic == history->topic;

  g_ptr_array_set_size (history->steps, (int) history->n_done);
  meiro_history_end_topic (history);
  return merges ? g_ptr_array_steal_index (history->steps, --history->n_done) : NULL;
}

static void
add_step (MeiroHistory *history, Step *step, gconstpointer topic)
{
  g_ptr_array_add (history->steps, step);
  history->n_done++;
  history->topic = topic;
}

void
meiro_history_record (MeiroHistory *history, guint index, const MeiroLevel *before, const MeiroLevel *after,
                      gconstpointer topic)
{
  g_autoptr (Step) merged = begin_change (history, topic);
  g_autoptr (MeiroLevel) earlier = merged != NULL ? step_apply (merged, before) : NULL;

  if (earlier == NULL || !meiro_level_equal (earlier, after))
    add_step (history, step_new (index, after, earlier != NULL ? earlier : before), topic);
}

void
meiro_history_record_whole (MeiroHistory *history, const MeiroContents *before, guint index_before,
                            const MeiroContents *after, guint index_after, gconstpointer topic)
{
  g_autoptr (Step) merged = begin_change (history, topic);

  if (merged != NULL && meiro_contents_equal (merged->contents, after))
    return;

  Step step = { .contents = meiro_contents_copy (merged != NULL ? merged->contents : before),
                .index = index_before,
                .index_before = index_after };

  add_step (history, g_memdup2 (&step, sizeof step), topic);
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

static guint
apply_and_invert (MeiroHistory *history, guint number, MeiroContents *contents)
{
  Step *step = history->steps->pdata[number];
  guint index = step->index;

  meiro_history_end_topic (history);
  if (step->contents != NULL)
    {
      MeiroContents other = *step->contents;

      *step->contents = *contents;
      *contents = other;
      step->index = step->index_before;
      step->index_before = index;
      return index;
    }

  const MeiroLevel *current = meiro_contents_get_level (contents, index);
  MeiroLevel *other = step_apply (step, current);

  history->steps->pdata[number] = step_new (index, other, current);
  step_free (step);
  meiro_contents_set_level (contents, index, other);
  return index;
}

guint
meiro_history_undo (MeiroHistory *history, MeiroContents *contents)
{
  return apply_and_invert (history, --history->n_done, contents);
}

guint
meiro_history_redo (MeiroHistory *history, MeiroContents *contents)
{
  return apply_and_invert (history, history->n_done++, contents);
}
