#include "editor/model/pack/pack-lab.h"

#include "core/base/job.h"
#include "core/engine/bot.h"
#include "core/lab/parallel.h"
#include "core/lab/rating.h"
#include "core/level/findings.h"
#include "editor/model/experiment.h"
#include "editor/model/pack/pack-edits.h"

#define DEBOUNCE_MILLISECONDS 350

/* Checks are quick, so one job does many. */
#define MAX_TASKS 64

/* A level at a difficulty level, and what is known of it. */
typedef struct
{
  MeiroPackEntry *entry;
  guint hash; /* Of its text. */
  int difficulty;
  MeiroLevelResults results;
} Record;

typedef struct
{
  MeiroPackLab *lab;
  MeiroKnowledge aim;
  Record records[MAX_TASKS]; /* Copies. */
  int n_records;
} Job;

struct _MeiroPackLab
{
  GObject parent_instance;

  MeiroDocument *document;
  MeiroPackFile *pack; /* As `current` describes it. */
  GHashTable *records; /* A set, which owns them. */
  GPtrArray *current;  /* The record of each level. */
  GPtrArray *ordering; /* The same, as if each came first. NULL unless it is ordering. */
  gboolean running;
  guint debounce_source;
  GCancellable *job;
  Record *busy; /* The first record of that job. */
  guint n_tasks_done;
};

G_DEFINE_FINAL_TYPE (MeiroPackLab, meiro_pack_lab, G_TYPE_OBJECT)

static guint changed_signal;

static guint
hash_record (gconstpointer data)
{
  const Record *record = data;

  return record->hash + record->difficulty;
}

static gboolean
records_equal (gconstpointer first, gconstpointer second)
{
  const Record *a = first;
  const Record *b = second;

  return a->difficulty == b->difficulty && g_bytes_equal (a->entry->text, b->entry->text);
}

static void
free_record (gpointer record)
{
  meiro_pack_entry_unref (((Record *) record)->entry);
  g_free (record);
}

static Record *
find_record (MeiroPackLab *self, const MeiroPackEntry *entry, int position)
{
  const MeiroLevel *level = entry->level;
  Record wanted = { (MeiroPackEntry *) entry, g_bytes_hash (entry->text),
                    level != NULL && level->type->has_difficulty
                        ? meiro_level_get_difficulty (level, position)
                        : 1 };
  Record *record = g_hash_table_lookup (self->records, &wanted);

  if (record != NULL)
    return record;
  record = g_memdup2 (&wanted, sizeof wanted);
  meiro_pack_entry_ref (entry);
  if (level == NULL)
    record->results = (MeiroLevelResults){ MEIRO_KNOWS_ALL, .n_errors = 1 };
  g_hash_table_add (self->records, record);
  return record;
}

static void
examine (Record *record, MeiroKnowledge aim, GCancellable *cancellable)
{
  const MeiroLevel *level = record->entry->level;
  const MeiroGameModule *game = meiro_game_of (level);
  MeiroLevelResults *results = &record->results;
  g_autoptr (GPtrArray) findings = aim == MEIRO_KNOWS_ERRORS ? meiro_findings_check_unplayed (level) : NULL;
  g_autoptr (MeiroSession) session =
      findings == NULL ? meiro_session_prepare (
          game, level, &(MeiroStartOptions){ record->difficulty, .seed = 1 }, cancellable, NULL)
                       : NULL;

  if (findings != NULL)
    results->n_errors = meiro_findings_count (findings, MEIRO_SEVERITY_ERROR);
  else if (session != NULL && aim == MEIRO_KNOWS_SOLUTION)
    results->is_solved = meiro_solve (
        session,
        &(MeiroSolveOptions){ MEIRO_GOAL_CLEAR, MEIRO_SOLVER_SECONDS * G_TIME_SPAN_SECOND, 1, cancellable });
  else if (session != NULL)
    {
      g_autoptr (MeiroReport) report = meiro_batch_run (
          &(MeiroBatch){ MEIRO_GRADED_BOTS, MEIRO_LAB_GAMES, meiro_parallel_usual_jobs (), cancellable },
          session);

      results->rating = report != NULL ? meiro_report_rate (report).value : 0;
    }
  results->knows = results->n_errors > 0 || (aim == MEIRO_KNOWS_SOLUTION && !game->bots->rate_levels)
                       ? MEIRO_KNOWS_ALL
                       : aim;
}

static void
work (gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  for (int i = 0; i < job->n_records && !g_cancellable_is_cancelled (cancellable); i++)
    examine (&job->records[i], job->aim, cancellable);
}

static void start_job (gpointer data);

static void
done (gpointer data)
{
  Job *job = data;
  MeiroPackLab *self = job->lab;

  g_clear_object (&self->job);
  self->n_tasks_done += job->n_records;
  for (int i = 0; i < job->n_records; i++)
    {
      Record *record = g_hash_table_lookup (self->records, &job->records[i]);

      if (record != NULL)
        record->results = job->records[i].results;
    }
  if (self->debounce_source == 0)
    start_job (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
clear (gpointer data)
{
  Job *job = data;

  for (int i = 0; i < job->n_records; i++)
    meiro_pack_entry_unref (job->records[i].entry);
}

/* From the level in hand on, and round again. Returns the first record that it took, or NULL. */
static Record *
fill_job (Job *job, const GPtrArray *records, guint first)
{
  Record *taken = NULL;

  for (job->aim = MEIRO_KNOWS_ERRORS; job->aim <= MEIRO_KNOWS_ALL; job->aim++)
    {
      for (guint i = 0; i < records->len && job->n_records < (job->aim == MEIRO_KNOWS_ERRORS ? MAX_TASKS : 1);
           i++)
        {
          Record *record = records->pdata[(first + i) % records->len];

          if (record->results.knows >= job->aim)
            continue;
          taken = taken != NULL ? taken : record;
          job->records[job->n_records++] = *record;
          meiro_pack_entry_ref (record->entry);
        }
      if (taken != NULL)
        break;
    }
  return taken;
}

/* A level that has no rating, because of an error, goes last. */
static void
finish_ordering (MeiroPackLab *self)
{
  g_autoptr (GPtrArray) records = g_steal_pointer (&self->ordering);
  g_autofree double *keys = g_new (double, records->len);

  for (guint i = 0; i < records->len; i++)
    {
      double rating = ((Record *) records->pdata[i])->results.rating;

      keys[i] = rating > 0 ? rating : G_MAXDOUBLE;
    }
  meiro_pack_edit_sort (self->document, keys);
  g_signal_emit (self, changed_signal, 0);
}

static void
start_job (gpointer data)
{
  static const MeiroJobType type = { sizeof (Job), work, done, clear, .is_low_priority = TRUE };
  MeiroPackLab *self = data;
  guint first = meiro_document_get_index (self->document);
  Job job = { self };

  self->debounce_source = 0;
  if (!self->running || self->job != NULL)
    return;
  if (self->ordering != NULL && (self->busy = fill_job (&job, self->ordering, first)) == NULL)
    finish_ordering (self);
  if (job.n_records > 0 || (self->busy = fill_job (&job, self->current, first)) != NULL)
    meiro_job_start (&type, &job, &self->job);
}

static void
start_soon (MeiroPackLab *self)
{
  g_clear_handle_id (&self->debounce_source, g_source_remove);
  self->debounce_source = g_timeout_add_once (DEBOUNCE_MILLISECONDS, start_job, self);
}

/* Each stroke makes a record. One that has not come as far as the solver is not worth its memory. */
static void
forget_if_unused (MeiroPackLab *self, Record *record)
{
  if (g_ptr_array_find (self->current, record, NULL))
    return;
  if (record == self->busy)
    meiro_job_cancel (&self->job);
  if (record->results.knows < MEIRO_KNOWS_SOLUTION)
    g_hash_table_remove (self->records, record);
}

static gboolean
has_same_levels (const MeiroPackFile *a, const MeiroPackFile *b)
{
  return a->entries->len == b->entries->len
         && memcmp (a->entries->pdata, b->entries->pdata, a->entries->len * sizeof (gpointer)) == 0;
}

static void
follow_document (MeiroPackLab *self)
{
  const MeiroPackFile *pack = meiro_document_get_pack (self->document);

  if (pack == NULL || (self->pack != NULL && has_same_levels (pack, self->pack)))
    return;

  g_autoptr (MeiroPackFile) old_pack = g_steal_pointer (&self->pack);
  g_autoptr (GPtrArray) old = g_steal_pointer (&self->current);
  g_autoptr (GHashTable) replaced = g_hash_table_new (NULL, NULL);

  self->pack = meiro_pack_file_copy (pack);
  self->current = g_ptr_array_new ();
  g_clear_pointer (&self->ordering, g_ptr_array_unref);
  for (guint i = 0; i < pack->entries->len; i++)
    g_ptr_array_add (self->current, i < old->len && old_pack->entries->pdata[i] == pack->entries->pdata[i]
                                        ? old->pdata[i]
                                        : find_record (self, pack->entries->pdata[i], (int) i + 1));
  for (guint i = 0; i < old->len; i++)
    if ((i >= self->current->len || old->pdata[i] != self->current->pdata[i])
        && g_hash_table_add (replaced, old->pdata[i]))
      forget_if_unused (self, old->pdata[i]);
  start_soon (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
meiro_pack_lab_finalize (GObject *object)
{
  MeiroPackLab *self = MEIRO_PACK_LAB (object);

  meiro_job_cancel (&self->job);
  g_clear_handle_id (&self->debounce_source, g_source_remove);
  g_clear_pointer (&self->ordering, g_ptr_array_unref);
  g_ptr_array_unref (self->current);
  g_hash_table_unref (self->records);
  meiro_pack_file_free (self->pack);
  g_object_unref (self->document);
  G_OBJECT_CLASS (meiro_pack_lab_parent_class)->finalize (object);
}

static void
meiro_pack_lab_class_init (MeiroPackLabClass *class)
{
  G_OBJECT_CLASS (class)->finalize = meiro_pack_lab_finalize;
  changed_signal =
      g_signal_new ("changed", MEIRO_TYPE_PACK_LAB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
meiro_pack_lab_init (MeiroPackLab *self)
{
  self->records = g_hash_table_new_full (hash_record, records_equal, free_record, NULL);
  self->current = g_ptr_array_new ();
}

MeiroPackLab *
meiro_pack_lab_new (MeiroDocument *document)
{
  MeiroPackLab *self = g_object_new (MEIRO_TYPE_PACK_LAB, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (follow_document), self, G_CONNECT_SWAPPED);
  follow_document (self);
  return self;
}

void
meiro_pack_lab_set_running (MeiroPackLab *self, gboolean running)
{
  self->running = running;
  if (running)
    start_soon (self);
  else
    meiro_job_cancel (&self->job);
}

MeiroDocument *
meiro_pack_lab_get_document (MeiroPackLab *self)
{
  return self->document;
}

MeiroLevelResults
meiro_pack_lab_get_results (MeiroPackLab *self, guint index)
{
  return index < self->current->len ? ((Record *) self->current->pdata[index])->results
                                    : (MeiroLevelResults){ 0 };
}

guint
meiro_pack_lab_count_work (MeiroPackLab *self)
{
  return self->n_tasks_done;
}

gboolean
meiro_pack_lab_rates (MeiroPackLab *self)
{
  return meiro_game_of_type (self->pack->type)->bots->rate_levels;
}

void
meiro_pack_lab_set_ordering (MeiroPackLab *self, gboolean ordering)
{
  g_clear_pointer (&self->ordering, g_ptr_array_unref);
  if (ordering)
    self->ordering = g_ptr_array_new ();
  for (guint i = 0; ordering && i < self->pack->entries->len; i++)
    g_ptr_array_add (self->ordering, find_record (self, self->pack->entries->pdata[i], 1));
  start_soon (self);
  g_signal_emit (self, changed_signal, 0);
}

double
meiro_pack_lab_get_ordering_progress (MeiroPackLab *self)
{
  guint n_rated = 0;

  for (guint i = 0; self->ordering != NULL && i < self->ordering->len; i++)
    n_rated += ((Record *) self->ordering->pdata[i])->results.knows == MEIRO_KNOWS_ALL;
  return self->ordering != NULL ? (double) n_rated / self->ordering->len : -1;
}
