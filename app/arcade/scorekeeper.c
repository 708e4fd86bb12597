#include "app/arcade/scorekeeper.h"

#include "core/engine/scores.h"
#include "editor/model/task.h"

typedef struct
{
  GPtrArray *replay;
  MeiroScoreKeptFunc callback;
  MeiroKeptScore kept;
} Errand;

/* A game's place depends on those before it. */
static GMutex writing;

static void
keep_in_thread (GTask *task, gpointer owner, gpointer data, GCancellable *cancellable)
{
  Errand *errand = data;

  g_mutex_lock (&writing);
  meiro_scores_add (errand->kept.table, errand->replay, &errand->kept.place, &errand->kept.error);
  g_mutex_unlock (&writing);
  g_task_return_boolean (task, TRUE);
}

static void
on_kept (GObject *owner, GAsyncResult *result, gpointer data)
{
  g_autofree Errand *errand = data;

  if (gtk_widget_get_root (GTK_WIDGET (owner)) != NULL)
    errand->callback (owner, &errand->kept);
  g_ptr_array_unref (errand->replay);
  g_free (errand->kept.table);
  g_clear_error (&errand->kept.error);
}

void
meiro_keep_score (GtkWidget *owner, const MeiroPack *pack, GPtrArray *replay, MeiroScoreKeptFunc callback)
{
  const MeiroLeg *last = replay->pdata[replay->len - 1];
  Errand *errand = g_new (Errand, 1);

  *errand = (Errand){ g_ptr_array_ref (replay), callback, { meiro_pack_identify (pack), last->score } };
  meiro_task_run_to_end (owner, keep_in_thread, errand, on_kept);
}
