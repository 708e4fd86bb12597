#include "core/base/job.h"

/* Two threads see it, so it never changes. */
typedef struct
{
  GObject *owner;
  GTaskThreadFunc work;
  GAsyncReadyCallback callback;
  gpointer data;
  GApplication *held; /* Or NULL. */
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
  if (order->owner != NULL)
    g_object_unref (order->owner);
  if (order->held != NULL)
    g_application_release (order->held);
}

static void
run (Order order, gpointer input, GDestroyNotify free_input)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_done, g_memdup2 (&order, sizeof order));

  if (order.owner != NULL)
    g_object_ref (order.owner);
  g_task_set_task_data (task, input, free_input);
  g_task_run_in_thread (task, work_in_thread);
}

void
meiro_job_run (gpointer owner, GTaskThreadFunc work, gpointer input, GDestroyNotify free_input,
               GAsyncReadyCallback callback, gpointer data)
{
  run ((Order){ owner, work, callback, data }, input, free_input);
}

void
meiro_job_run_to_end (gpointer owner, GTaskThreadFunc work, gpointer data, GAsyncReadyCallback callback)
{
  g_application_hold (g_application_get_default ());
  run ((Order){ owner, work, callback, data, g_application_get_default () }, data, NULL);
}

void
meiro_job_abandon (GCancellable **cancellable)
{
  g_cancellable_cancel (*cancellable);
  g_clear_object (cancellable);
}
