#include "editor/model/checker.h"

#include "core/base/job.h"
#include "core/level/settings.h"

/* The pause between checks. Findings that changed on every frame would be unreadable and slow to lay out. */
#define COOLDOWN_MILLISECONDS 250

struct _MeiroChecker
{
  GObject parent_instance;

  MeiroDocument *document;
  GPtrArray *findings;
  MeiroLevel *checked; /* The level that the findings describe. */
  gboolean busy;
  guint cooldown_source;
  gboolean superseded; /* A synchronous check has outdated the one in progress. */
};

G_DEFINE_FINAL_TYPE (MeiroChecker, meiro_checker, G_TYPE_OBJECT)

static guint changed_signal;

static void
meiro_checker_finalize (GObject *object)
{
  MeiroChecker *self = MEIRO_CHECKER (object);

  g_clear_handle_id (&self->cooldown_source, g_source_remove);
  g_object_unref (self->document);
  g_ptr_array_unref (self->findings);
  g_clear_pointer (&self->checked, meiro_level_free);
  G_OBJECT_CLASS (meiro_checker_parent_class)->finalize (object);
}

static void
meiro_checker_class_init (MeiroCheckerClass *class)
{
  G_OBJECT_CLASS (class)->finalize = meiro_checker_finalize;
  changed_signal =
      g_signal_new ("changed", MEIRO_TYPE_CHECKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
meiro_checker_init (MeiroChecker *self)
{
  self->findings = g_ptr_array_new ();
}

static gboolean
is_current (MeiroChecker *self)
{
  return self->checked != NULL
         && meiro_level_equal (self->checked, meiro_document_get_level (self->document));
}

static void
publish (MeiroChecker *self, const MeiroLevel *level, GPtrArray *findings)
{
  g_ptr_array_unref (self->findings);
  g_clear_pointer (&self->checked, meiro_level_free);
  self->findings = g_ptr_array_ref (findings);
  self->checked = meiro_level_copy (level);
  g_signal_emit (self, changed_signal, 0);
}

typedef struct
{
  MeiroChecker *checker;
  MeiroLevel *level;
  GPtrArray *findings;
} Check;

static void
check_in_thread (gpointer data, GCancellable *cancellable)
{
  Check *check = data;

  check->findings = meiro_findings_check (check->level);
}

static void start_check (MeiroChecker *self);

static void
end_cooldown (gpointer data)
{
  MeiroChecker *self = data;

  self->cooldown_source = 0;
  self->busy = FALSE;
  start_check (self);
}

static void
on_checked (gpointer data)
{
  Check *check = data;
  MeiroChecker *self = check->checker;

  self->cooldown_source = g_timeout_add_once (COOLDOWN_MILLISECONDS, end_cooldown, self);
  if (!self->superseded)
    publish (self, check->level, check->findings);
}

static void
check_clear (gpointer data)
{
  Check *check = data;

  g_ptr_array_unref (check->findings);
  meiro_level_free (check->level);
  g_object_unref (check->checker);
}

static const MeiroJobType check_job = { sizeof (Check), check_in_thread, on_checked, check_clear };

/* One check runs at a time, so a quick stroke on a large level skips the intermediate states. */
static void
start_check (MeiroChecker *self)
{
  if (self->busy || is_current (self))
    return;

  self->busy = TRUE;
  self->superseded = FALSE;
  meiro_job_start (
      &check_job,
      &(Check){ g_object_ref (self), meiro_level_copy (meiro_document_get_level (self->document)) }, NULL);
}

MeiroChecker *
meiro_checker_new (MeiroDocument *document)
{
  MeiroChecker *self = g_object_new (MEIRO_TYPE_CHECKER, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (start_check), self, G_CONNECT_SWAPPED);
  start_check (self);
  return self;
}

const GPtrArray *
meiro_checker_get_findings (MeiroChecker *self)
{
  return self->findings;
}

void
meiro_checker_check_now (MeiroChecker *self)
{
  if (is_current (self))
    return;

  const MeiroLevel *level = meiro_document_get_level (self->document);
  g_autoptr (GPtrArray) findings = meiro_findings_check (level);

  self->superseded = TRUE;
  publish (self, level, findings);
}

void
meiro_checker_fix (MeiroChecker *self, guint index)
{
  g_autoptr (GPtrArray) shown = g_ptr_array_ref (self->findings);

  if (index >= shown->len)
    return;

  const MeiroFinding *wanted = shown->pdata[index];

  meiro_checker_check_now (self);
  for (guint i = 0; i < self->findings->len; i++)
    {
      const MeiroFinding *finding = self->findings->pdata[i];

      if (g_str_equal (finding->code, wanted->code) && g_strcmp0 (finding->fix.key, wanted->fix.key) == 0
          && g_strcmp0 (finding->fix.group, wanted->fix.group) == 0)
        {
          MeiroLevel *fixed = meiro_level_copy (self->checked);

          meiro_finding_apply_fix (finding, fixed);
          meiro_document_apply (self->document, fixed);
          return;
        }
    }
}
