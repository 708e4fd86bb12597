#include "editor/model/document.h"

#include "core/level/settings.h"
#include "editor/model/history.h"

struct _MeiroDocument
{
  GObject parent_instance;

  MeiroContents *contents;
  guint index;
  MeiroLevel *blank; /* Stands in while the level in hand is damaged. */
  MeiroLevel *preview;
  MeiroContents *saved;
  MeiroHistory *history;
  guint revision;
};

G_DEFINE_FINAL_TYPE (MeiroDocument, meiro_document, G_TYPE_OBJECT)

static guint changed_signal;

static void
meiro_document_finalize (GObject *object)
{
  MeiroDocument *self = MEIRO_DOCUMENT (object);

  meiro_contents_free (self->contents);
  g_clear_pointer (&self->blank, meiro_level_free);
  g_clear_pointer (&self->preview, meiro_level_free);
  g_clear_pointer (&self->saved, meiro_contents_free);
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

/* Call it after any change of the contents, with the level to have in hand. */
static void
settle (MeiroDocument *self, guint index)
{
  self->index = MIN (index, meiro_contents_count (self->contents) - 1);
  g_clear_pointer (&self->preview, meiro_level_free);
  g_clear_pointer (&self->blank, meiro_level_free);
  if (meiro_contents_get_level (self->contents, self->index) == NULL)
    self->blank = meiro_level_new (self->contents->pack->type, MEIRO_MIN_SIDE, MEIRO_MIN_SIDE);
  self->revision++;
  g_signal_emit (self, changed_signal, 0);
}

MeiroDocument *
meiro_document_new (const MeiroLevel *level)
{
  return meiro_document_new_for_contents (MEIRO_CONTENTS_OF_LEVEL (level));
}

MeiroDocument *
meiro_document_new_for_contents (const MeiroContents *contents)
{
  MeiroDocument *self = g_object_new (MEIRO_TYPE_DOCUMENT, NULL);

  self->contents = meiro_contents_copy (contents);
  self->saved = meiro_contents_copy (contents);
  settle (self, 0);
  return self;
}

const MeiroContents *
meiro_document_get_contents (MeiroDocument *self)
{
  return self->contents;
}

MeiroContents *
meiro_document_copy_shown (MeiroDocument *self)
{
  MeiroContents *shown = meiro_contents_copy (self->contents);

  if (self->preview != NULL)
    meiro_contents_set_level (shown, self->index, meiro_level_copy (self->preview));
  return shown;
}

const MeiroPackFile *
meiro_document_get_pack (MeiroDocument *self)
{
  return self->contents->pack;
}

guint
meiro_document_get_index (MeiroDocument *self)
{
  return self->index;
}

void
meiro_document_choose (MeiroDocument *self, guint index)
{
  if (MIN (index, meiro_contents_count (self->contents) - 1) == self->index)
    return;
  meiro_document_end_merge (self);
  settle (self, index);
}

gboolean
meiro_document_is_damaged (MeiroDocument *self)
{
  return self->blank != NULL;
}

MeiroLevel *
meiro_document_copy_as_played (MeiroDocument *self)
{
  return meiro_level_copy_at (meiro_document_get_committed (self), (int) self->index + 1);
}

const MeiroLevel *
meiro_document_get_level (MeiroDocument *self)
{
  return self->preview != NULL ? self->preview : meiro_document_get_committed (self);
}

const MeiroLevel *
meiro_document_get_committed (MeiroDocument *self)
{
  return self->blank != NULL ? self->blank : meiro_contents_get_level (self->contents, self->index);
}

guint
meiro_document_get_revision (MeiroDocument *self)
{
  return self->revision;
}

void
meiro_document_preview (MeiroDocument *self, MeiroLevel *level)
{
  if (self->blank != NULL)
    g_clear_pointer (&level, meiro_level_free);
  if (level == NULL && self->preview == NULL)
    return;
  g_clear_pointer (&self->preview, meiro_level_free);
  self->preview = level;
  g_signal_emit (self, changed_signal, 0);
}

/* A level of another game, as a paste of a whole one may bring, has no place in a pack. */
void
meiro_document_amend (MeiroDocument *self, MeiroLevel *level, gconstpointer topic)
{
  const MeiroLevel *committed = meiro_document_get_committed (self);

  if (self->blank != NULL || (self->contents->pack != NULL && level->type != committed->type)
      || meiro_level_equal (level, committed))
    {
      meiro_level_free (level);
      meiro_document_preview (self, NULL);
      return;
    }
  meiro_history_record (self->history, self->index, committed, level, topic);
  meiro_contents_set_level (self->contents, self->index, level);
  settle (self, self->index);
}

void
meiro_document_replace (MeiroDocument *self, const MeiroContents *contents, guint index, gconstpointer topic)
{
  if (contents->pack == NULL && self->contents->pack == NULL)
    meiro_document_amend (self, meiro_level_copy (contents->level), topic);
  else if (meiro_contents_equal (contents, self->contents))
    meiro_document_choose (self, index);
  else
    {
      meiro_history_record_whole (self->history, self->contents, self->index, contents, index, topic);
      meiro_contents_free (self->contents);
      self->contents = meiro_contents_copy (contents);
      settle (self, index);
    }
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
    settle (self, self->index);
  else if (meiro_history_can_undo (self->history))
    settle (self, meiro_history_undo (self->history, self->contents));
}

void
meiro_document_redo (MeiroDocument *self)
{
  if (meiro_history_can_redo (self->history))
    settle (self, meiro_history_redo (self->history, self->contents));
}

void
meiro_document_set_saved (MeiroDocument *self, const MeiroContents *contents)
{
  g_clear_pointer (&self->saved, meiro_contents_free);
  meiro_document_end_merge (self);
  self->saved = meiro_contents_copy (contents);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
meiro_document_shows (MeiroDocument *self, const MeiroContents *contents)
{
  if (contents == NULL || self->preview == NULL)
    return contents != NULL && meiro_contents_equal (contents, self->contents);

  /* This is asked at every step of a stroke, and the level alone nearly always tells. */
  const MeiroLevel *level =
      self->index < meiro_contents_count (contents) ? meiro_contents_get_level (contents, self->index) : NULL;
  g_autoptr (MeiroContents) shown =
      level != NULL && meiro_level_equal (level, self->preview) ? meiro_document_copy_shown (self) : NULL;

  return shown != NULL && meiro_contents_equal (contents, shown);
}

gboolean
meiro_document_is_modified (MeiroDocument *self)
{
  return !meiro_document_shows (self, self->saved);
}
