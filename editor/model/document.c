#include "editor/model/document.h"

#include "core/level/settings.h"
#include "editor/model/history.h"

struct _MeiroDocument
{
  GObject parent_instance;

  MeiroLevel *settled;
  MeiroLevel *preview;
  MeiroLevel *saved;
  MeiroHistory *history;
  guint revision;
};

G_DEFINE_FINAL_TYPE (MeiroDocument, meiro_document, G_TYPE_OBJECT)

static guint changed_signal;

static void
meiro_document_finalize (GObject *object)
{
  MeiroDocument *self = MEIRO_DOCUMENT (object);

  meiro_level_free (self->settled);
  g_clear_pointer (&self->preview, meiro_level_free);
  g_clear_pointer (&self->saved, meiro_level_free);
  meiro_history_free (self->history);
  G_OBJECT_CLASS (meiro_document_parent_class)->finalize (object);
}

static void
meiro_document_class_init (MeiroDocumentClass *class)
{
  G_OBJECT_CLASS (class)->finalize = meiro_document_finalize;
  changed_signal =
      g_signal_new ("changed", MEIRO_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
meiro_document_init (MeiroDocument *self)
{
  self->history = meiro_history_new ();
}

MeiroDocument *
meiro_document_new (const MeiroLevel *level)
{
  MeiroDocument *self = g_object_new (MEIRO_TYPE_DOCUMENT, NULL);

  self->settled = meiro_level_copy (level);
  self->saved = meiro_level_copy (level);
  return self;
}

const MeiroLevel *
meiro_document_get_level (MeiroDocument *self)
{
  return self->preview != NULL ? self->preview : self->settled;
}

const MeiroLevel *
meiro_document_get_committed (MeiroDocument *self)
{
  return self->settled;
}

guint
meiro_document_get_revision (MeiroDocument *self)
{
  return self->revision;
}

void
meiro_document_preview (MeiroDocument *self, MeiroLevel *level)
{
  if (level == NULL && self->preview == NULL)
    return;
  g_clear_pointer (&self->preview, meiro_level_free);
  self->preview = level;
  g_signal_emit (self, changed_signal, 0);
}

static void
settle (MeiroDocument *self, MeiroLevel *level)
{
  g_clear_pointer (&self->preview, meiro_level_free);
  meiro_level_free (self->settled);
  self->settled = level;
  self->revision++;
  g_signal_emit (self, changed_signal, 0);
}

void
meiro_document_amend (MeiroDocument *self, MeiroLevel *level, gconstpointer topic)
{
  if (meiro_level_equal (level, self->settled))
    {
      meiro_level_free (level);
      meiro_document_preview (self, NULL);
      return;
    }
  meiro_history_record (self->history, self->settled, level, topic);
  settle (self, level);
}

void
meiro_document_apply (MeiroDocument *self, MeiroLevel *level)
{
  meiro_document_amend (self, level, NULL);
}

void
meiro_document_end_merge (MeiroDocument *self)
{
  meiro_history_end_topic (self->history);
}

gboolean
meiro_document_can_undo (MeiroDocument *self)
{
  return self->preview != NULL || meiro_history_can_undo (self->history);
}

gboolean
meiro_document_can_redo (MeiroDocument *self)
{
  return meiro_history_can_redo (self->history);
}

void
meiro_document_undo (MeiroDocument *self)
{
  if (self->preview != NULL)
    settle (self, meiro_level_copy (self->settled));
  else if (meiro_history_can_undo (self->history))
    settle (self, meiro_history_undo (self->history, self->settled));
}

void
meiro_document_redo (MeiroDocument *self)
{
  if (meiro_history_can_redo (self->history))
    settle (self, meiro_history_redo (self->history, self->settled));
}

void
meiro_document_set_saved (MeiroDocument *self, const MeiroLevel *level)
{
  g_clear_pointer (&self->saved, meiro_level_free);
  meiro_document_end_merge (self);
  self->saved = level != NULL ? meiro_level_copy (level) : NULL;
  g_signal_emit (self, changed_signal, 0);
}

gboolean
meiro_document_is_modified (MeiroDocument *self)
{
  return self->saved == NULL || !meiro_level_equal (self->saved, meiro_document_get_level (self));
}
