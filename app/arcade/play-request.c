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

static GVariant *
request_new (const MeiroPack *pack, const char *path, GBytes *replay)
{
  g_autofree char *whole_path = path != NULL ? g_canonicalize_filename (path, NULL) : g_strdup ("");
  GVariantBuilder texts = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_BYTESTRING_ARRAY);

  for (guint i = 0; pack != NULL && i < pack->levels->len; i++)
    g_variant_builder_add_value (&texts, wrap (meiro_text_write (pack->levels->pdata[i])));
  return g_variant_new ("(s^ayaay@ay)", pack != NULL ? pack->title : "", whole_path, &texts,
                        wrap (replay != NULL ? replay : g_bytes_new (NULL, 0)));
}

GVariant *
meiro_play_request_to_browse (void)
{
  return request_new (NULL, NULL, NULL);
}

GVariant *
meiro_play_request_to_play (const MeiroPack *pack, const char *path)
{
  return request_new (pack, path, NULL);
}

GVariant *
meiro_play_request_to_watch (const GPtrArray *replay)
{
  return request_new (NULL, NULL, meiro_replay_write (replay));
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
  const char *title;
  const char *path;
  g_autoptr (GVariant) texts = NULL;
  g_autoptr (GVariant) replay = NULL;
  g_autoptr (GError) error = NULL;

  g_variant_get (request, "(&s^&ay@aay@ay)", &title, &path, &texts, &replay);

  g_autoptr (MeiroPack) pack = meiro_pack_new (title, meiro_levels_new ());
  g_autoptr (GBytes) replay_text = g_variant_get_data_as_bytes (replay);

  if (path[0] != '\0')
    meiro_recent_add (preferences, path);
  if (!read_levels (pack, texts, &error))
    meiro_widget_toast (arcade, error->message);
  else if (pack->levels->len > 0)
    meiro_arcade_play (arcade, pack);
  else if (g_bytes_get_size (replay_text) > 0)
    meiro_arcade_watch (arcade, _ ("Replay"), replay_text);
  else
    meiro_arcade_show_gallery (arcade);
}
