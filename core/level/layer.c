#include "core/level/layer.h"

#include "core/base/string-utils.h"
#include "core/level/findings.h"
#include "core/level/settings.h"

#include <glib/gi18n.h>

#define SPACE " \t"
#define FIRST_KIND 1

static gboolean
owns (const MeiroLevelType *type, const char *group)
{
  return g_str_equal (group, type->layer->group);
}

static gboolean
parse_cell (const char *word, gsize length, MeiroPoint *cell)
{
  char *end;

  if (!g_ascii_isdigit (word[0]))
    return FALSE;

  guint64 x = g_ascii_strtoull (word, &end, 10);

  if (end[0] != ',' || !g_ascii_isdigit (end[1]))
    return FALSE;

  guint64 y = g_ascii_strtoull (end + 1, &end, 10);

  *cell = (MeiroPoint){ (int) MIN (x, MEIRO_MAX_SIDE), (int) MIN (y, MEIRO_MAX_SIDE) };
  return end == word + length;
}

/* Returns the first word that is not a free cell, or NULL. */
static char *
read_kind (const MeiroLevel *level, const char *group, MeiroCell kind, MeiroLevel *layer)
{
  g_autofree char *text = g_key_file_get_value (level->settings, group, layer->type->cells[kind].name, NULL);
  char *bad_word = NULL;
  gsize length;

  for (const char *word = text != NULL ? text : ""; *(word += strspn (word, SPACE)) != '\0'; word += length)
    {
      MeiroPoint cell;

      length = strcspn (word, SPACE);
      if (parse_cell (word, length, &cell)
          && (meiro_level_has (layer, cell, layer->type->blank) || meiro_level_has (layer, cell, kind)))
        meiro_level_set (layer, cell, kind);
      else if (bad_word == NULL)
        bad_word = g_strndup (word, length);
    }
  return bad_word;
}

MeiroLevel *
meiro_layer_read_other (const MeiroLevel *level, const MeiroLayer *other)
{
  MeiroLevel *layer = meiro_level_new (other->type, level->width, level->height);

  for (int kind = FIRST_KIND; kind < layer->type->n_cells; kind++)
    g_free (read_kind (level, other->group, kind, layer));
  return layer;
}

MeiroLevel *
meiro_layer_read (const MeiroLevel *level)
{
  return level->type->layer != NULL ? meiro_layer_read_other (level, level->type->layer) : NULL;
}

static char *
format_kind (const MeiroLevel *layer, MeiroCell kind)
{
  g_autoptr (GArray) cells = meiro_level_find (layer, kind);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < cells->len; i++)
    g_string_append_printf (text, "%s%d,%d", i > 0 ? " " : "", meiro_points_get (cells, i).x,
                            meiro_points_get (cells, i).y);
  return g_string_free (text, FALSE);
}

static void
write_kind (GKeyFile *settings, const char *group, const MeiroLevel *layer, MeiroCell kind)
{
  g_autofree char *text = format_kind (layer, kind);

  if (text[0] != '\0')
    g_key_file_set_value (settings, group, layer->type->cells[kind].name, text);
  else
    meiro_settings_prune (settings, group, layer->type->cells[kind].name);
}

void
meiro_layer_store_other (MeiroLevel *level, const MeiroLayer *other, const MeiroLevel *layer)
{
  g_autoptr (MeiroLevel) old = meiro_layer_read_other (level, other);
  gboolean has_changed[G_MAXUINT8 + 1] = { 0 };
  GKeyFile *settings = NULL;

  for (gsize i = 0; i < meiro_level_area (level); i++)
    if (old->cells[i] != layer->cells[i])
      has_changed[old->cells[i]] = has_changed[layer->cells[i]] = TRUE;
  for (int kind = FIRST_KIND; kind < layer->type->n_cells; kind++)
    if (has_changed[kind])
      {
        settings = settings != NULL ? settings : meiro_settings_edit (level);
        write_kind (settings, other->group, layer, kind);
      }
}

void
meiro_layer_store (MeiroLevel *level, const MeiroLevel *layer)
{
  meiro_layer_store_other (level, level->type->layer, layer);
}

void
meiro_layer_drop_strays (MeiroLevel *layer, const MeiroLevel *level)
{
  for (gsize i = 0; i < meiro_level_area (level); i++)
    if (!level->type->layer->fits_under (level->cells[i]))
      layer->cells[i] = layer->type->blank;
}

static void
check_names (const MeiroLevel *level, GPtrArray *findings)
{
  const MeiroLayer *layer = level->type->layer;
  g_autofree const char **names = g_new0 (const char *, layer->type->n_cells);

  for (int kind = FIRST_KIND; kind < layer->type->n_cells; kind++)
    names[kind - FIRST_KIND] = layer->type->cells[kind].name;
  meiro_findings_add_unknown_keys (findings, MEIRO_SEVERITY_ERROR, level, layer->group, names);
}

static void
check (const MeiroLevel *level, GPtrArray *findings)
{
  const char *group = level->type->layer->group;
  g_autoptr (MeiroLevel) layer = meiro_level_new (level->type->layer->type, level->width, level->height);

  check_names (level, findings);
  for (int kind = FIRST_KIND; kind < layer->type->n_cells; kind++)
    {
      g_autofree char *bad_word = read_kind (level, group, kind, layer);

      if (bad_word == NULL)
        continue;

      g_autofree char *excerpt = meiro_string_excerpt (bad_word);
      g_autoptr (MeiroLevel) fixed = meiro_level_copy (level);

      write_kind (meiro_settings_edit (fixed), group, layer, kind);
      meiro_finding_offer_settings (
          meiro_findings_add (
              findings, MEIRO_SEVERITY_ERROR, "bad-setting", NULL,
              _ ("[%s] %s cannot be at '%s'. Write each cell as COLUMN,ROW, from 0,0 to %d,%d, and only once."),
              group, layer->type->cells[kind].name, excerpt, level->width - 1, level->height - 1),
          _ ("Remove"), fixed);
    }
}

static void
describe (const MeiroLevel *level, GString *text)
{
  g_autoptr (MeiroLevel) layer = meiro_layer_read (level);

  for (int kind = FIRST_KIND; kind < layer->type->n_cells; kind++)
    {
      g_autofree char *cells = format_kind (layer, kind);

      if (cells[0] != '\0')
        g_string_append_printf (text, "%s=%s\n", layer->type->cells[kind].name, cells);
    }
}

const MeiroOwnGroups meiro_layer_groups = { owns, check, describe };
