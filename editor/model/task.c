#include "editor/model/task.h"

typedef struct
{
  GObject *owner;
  GTaskThreadFunc work;
  GAsyncReadyCallback callback;
  gpointer data;
} Order;

static void
work_in_thread (GTask *task, gpointer source, gpointer input, GCancellable *cancellable)
{
  const Order *order = g_async_result_get_user_data (G_ASYNC_RESULT (task));

  order->work (task, order->owner, input, cancellable);
}

static void
on_done (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Order *order = data;

  order->callback (order->owner, result, order->data);
  g_clear_object (&order->owner);
}

void
meiro_task_run (gpointer owner, GTaskThreadFunc work, gpointer input, GDestroyNotify free_input,
                GAsyncReadyCallback callback, gpointer data)
{
  Order order = { owner != NULL ? g_object_ref (owner) : NULL, work, callback, data };
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_done, g_memdup2 (&order, sizeof order));

  g_task_set_task_data (task, input, free_input);
  g_task_run_in_thread (task, work_in_thread);
}

void
meiro_task_abandon (GCancellable **cancellable)
{
  g_cancellable_cancel (*cancellable);
  g_clear_object (cancellable);
}
