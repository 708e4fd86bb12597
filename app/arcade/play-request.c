#include "app/arcade/play-request.h"

#include "app/files/recent.h"
#include "core/engine/replay/replay-file.h"
#include "core/formats/native/text.h"
#include "editor/toolkit/toast.h"

#include <glib/gi18n.h>

static GVariant *
wrap (GBytes *taken)
{
  g_autoptr (GBytes) bytes = taken;

  return g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, bytes, TRUE);
}

static const char *
or_empty (const char *text)
{
  return text != NULL ? text : "";
}

static GVariant *
request_new (const MeiroPack *pack, GBytes *replay)
{
  GVariantBuilder texts = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_BYTESTRING_ARRAY);

  for (guint i = 0; pack->levels != NULL && i < pack->levels->len; i++)
    g_variant_builder_add_value (&texts, wrap (meiro_text_write (pack->levels->pdata[i])));
  return g_variant_new ("(sssb^ayaay@ay)", or_empty (pack->title), or_empty (pack->author),
                        or_empty (pack->ending), pack->ends, or_empty (pack->path), &texts,
                        wrap (replay != NULL ? replay : g_bytes_new (NULL, 0)));
}

GVariant *
meiro_play_request_to_browse (void)
{
  return request_new (&(MeiroPack){ 0 }, NULL);
}

GVariant *
meiro_play_request_to_play (const MeiroPack *pack)
{
  return request_new (pack, NULL);
}

GVariant *
meiro_play_request_to_watch (const GPtrArray *replay)
{
  return request_new (&(MeiroPack){ 0 }, meiro_replay_write (replay));
}

static gboolean
read_levels (MeiroPack *pack, GVariant *texts, GError **error)
{
  for (gsize i = 0; i < g_variant_n_children (texts); i++)
    {
      g_autoptr (GVariant) text = g_variant_get_child_value (texts, i);
      g_autoptr (GBytes) bytes = g_variant_get_data_as_bytes (text);
      MeiroLevel *level = meiro_text_read (&(MeiroSource){ pack->title, bytes }, error);

      if (level == NULL)
        return FALSE;
      g_ptr_array_add (pack->levels, level);
    }
  return meiro_pack_require_playable (pack->levels, pack->title, error);
}

void
meiro_play_request_run (GVariant *request, MeiroArcade *arcade, GSettings *preferences)
{
  MeiroPack sent = { 0 };
  g_autoptr (GVariant) texts = NULL;
  g_autoptr (GVariant) replay = NULL;
  g_autoptr (GError) error = NULL;

  g_variant_get (request, "(&s&s&sb^&ay@aay@ay)", &sent.title, &sent.author, &sent.ending, &sent.ends,
                 &sent.path, &texts, &replay);

  g_autoptr (MeiroPack) pack = meiro_pack_new (sent.title, meiro_levels_new ());
  g_autoptr (GBytes) replay_text = g_variant_get_data_as_bytes (replay);

  pack->ends = sent.ends;
  pack->author = g_strdup (sent.author);
  pack->ending = g_strdup (sent.ending);
  pack->path = sent.path[0] != '\0' ? g_strdup (sent.path) : NULL;
  if (pack->path != NULL)
    meiro_recent_add (preferences, pack->path);
  if (!read_levels (pack, texts, &error))
    meiro_widget_toast (arcade, error->message);
  else if (pack->levels->len > 0)
    meiro_arcade_play (arcade, pack);
  else if (g_bytes_get_size (replay_text) > 0)
    meiro_arcade_watch (arcade, _ ("Replay"), replay_text);
  else
    meiro_arcade_show_gallery (arcade);
}
