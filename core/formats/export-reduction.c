#include "core/formats/export-reduction.h"

#include "core/base/error.h"
#include "core/formats/formats.h"
#include "core/formats/legend/imported-legend.h"
#include "core/level/layer.h"
#include "core/level/settings.h"
#include "core/level/shape-settings.h"

#include <glib/gi18n.h>

void
meiro_export_note_change (MeiroExport *export, MeiroCell from, MeiroCell to, guint count)
{
  const MeiroCellKind *kinds = export->level->type->cells;

  if (count > 0)
    /* Translators: a kind of cell, how many, and another kind. */
    meiro_export_note (export, _ ("%s × %u: written as %s."), _ (kinds[from].label), count,
                       _ (kinds[to].label));
}

void
meiro_export_note_changes (MeiroExport *export, const MeiroLevel *before)
{
  int n_kinds = before->type->n_cells;
  g_autofree guint *counts = g_new0 (guint, (gsize) n_kinds * n_kinds);

  for (gsize i = 0; i < meiro_level_area (before); i++)
    counts[before->cells[i] * n_kinds + export->level->cells[i]]++;
  for (int from = 0; from < n_kinds; from++)
    for (int to = 0; to < n_kinds; to++)
      if (from != to)
        meiro_export_note_change (export, from, to, counts[from * n_kinds + to]);
}

void
meiro_export_note_dropped (MeiroExport *export, const char *things, guint count)
{
  if (count > 0)
    /* Translators: a kind of thing, and how many. */
    meiro_export_note (export, _ ("%s × %u: dropped."), things, count);
}

void
meiro_export_drop_settings (MeiroExport *export)
{
  MeiroLevel *level = export->level;
  g_autoptr (GKeyFile) none = g_key_file_new ();
  g_autoptr (MeiroLevel) layer = meiro_layer_read (level);
  g_autoptr (GPtrArray) shapes = meiro_shapes_read (level);

  if (layer != NULL)
    meiro_export_note_dropped (export, _ (level->type->layer->label),
                               meiro_level_area (layer) - meiro_level_count (layer, layer->type->blank));
  meiro_export_note_dropped (export, _ ("Shapes"), shapes->len);
  meiro_export_note_dropped (export, _ ("Comments"), level->comments != NULL ? level->comments->len : 0);
  meiro_settings_share (level, level->settings, NULL);
  meiro_imported_legend_remove (level);
  if (meiro_settings_exist (level))
    meiro_export_note (export, _ ("The title, rules and other settings are dropped."));
  meiro_settings_share (level, none, NULL);
}

int
meiro_export_find_stand_in (const MeiroLevelType *type, int cell, const char *const *keys)
{
  const char *const *stand_ins = meiro_game_of_type (type)->formats->stand_ins;

  /* Two cells may stand in for each other, so the chain is cut short. */
  for (int i = 0; stand_ins != NULL && i < type->n_cells && keys[cell] == NULL && stand_ins[cell] != NULL;
       i++)
    cell = meiro_cell_named (type, stand_ins[cell]);
  return keys[cell] != NULL ? cell : MEIRO_NO_CELL;
}

/* A single character is case-sensitive. Longer keys are not, and a colour may start with '#'. */
static gboolean
is_same_key (const char *a, const char *b)
{
  if (a == NULL || b == NULL || g_utf8_strlen (a, -1) <= 1)
    return a != NULL && g_strcmp0 (a, b) == 0;
  return g_ascii_strcasecmp (a + (a[0] == '#'), b + (b[0] == '#')) == 0;
}

void
meiro_export_note_shared_keys (MeiroExport *export, const char *const *keys)
{
  const MeiroLevelType *type = export->level->type;

  for (int cell = 0; cell < type->n_cells; cell++)
    {
      int count = keys[cell] != NULL ? meiro_level_count (export->level, cell) : 0;
      /* The key belongs to the cell whose name it is, or else to the first that has it. */
      int owner = count > 0 ? meiro_cell_named (type, keys[cell]) : cell;

      if (count > 0 && (owner == MEIRO_NO_CELL || !is_same_key (keys[owner], keys[cell])))
        for (owner = 0; !is_same_key (keys[owner], keys[cell]);)
          owner++;
      if (owner != cell)
        meiro_export_note_change (export, cell, owner, count);
    }
}

static gboolean
is_our_key (const MeiroCellKind *kind, const char *key)
{
  guint32 colour;

  return meiro_legend_parse_colour (key, &colour) ? colour == kind->colour
                                                  : strstr (kind->glyphs, key) != NULL;
}

void
meiro_export_merge_player_cells (MeiroExport *export, const char *const *keys)
{
  const MeiroLevelType *type = export->level->type;
  g_autoptr (GArray) players = meiro_level_find (export->level, type->player);
  gboolean is_ours = TRUE;

  for (int cell = 0; cell < type->n_cells; cell++)
    is_ours &= keys[cell] == NULL || is_our_key (&type->cells[cell], keys[cell]);
  if (!is_ours && !export->keeps_starts && players->len == 2 && keys[type->player] != NULL
      && meiro_point_distance_squared (meiro_points_get (players, 0), meiro_points_get (players, 1)) == 1)
    meiro_export_keep_at_most (export, type->player, 1);
}

gboolean
meiro_export_reduce (MeiroExport *export, const MeiroLegend *legend, const char *rest_key, const char **keys,
                     GError **error)
{
  const MeiroLevelType *type = export->level->type;
  const MeiroGameFormats *formats = meiro_game_of_type (type)->formats;

  for (int cell = 0; cell < type->n_cells; cell++)
    {
      keys[cell] = meiro_legend_key_for (legend, type->cells[cell].name);
      if (keys[cell] == NULL && g_strcmp0 (legend->rest, type->cells[cell].name) == 0)
        keys[cell] = rest_key;
    }
  if (formats->adapt_export != NULL)
    formats->adapt_export (export, keys);
  else
    meiro_export_merge_player_cells (export, keys);
  for (int cell = 0; cell < type->n_cells; cell++)
    {
      int count = keys[cell] == NULL ? meiro_level_count (export->level, cell) : 0;
      int stand_in = meiro_export_find_stand_in (type, cell, keys);

      if (count == 0)
        continue;
      if (stand_in == MEIRO_NO_CELL)
        return meiro_fail (error, MEIRO_ERROR_INVALID,
                           _ ("The level has '%s' cells, and there is no key to write them with."),
                           type->cells[cell].name);
      meiro_level_replace (export->level, cell, stand_in);
      meiro_export_note_change (export, cell, stand_in, count);
    }
  meiro_export_note_shared_keys (export, keys);
  return TRUE;
}

void
meiro_export_keep_at_most (MeiroExport *export, MeiroCell kind, guint most)
{
  MeiroLevel *level = export->level;
  g_autoptr (GArray) cells = meiro_level_find (level, kind);

  for (guint i = most; i < cells->len; i++)
    meiro_level_set (level, meiro_points_get (cells, i), level->type->blank);
  if (cells->len > most)
    meiro_export_note_change (export, kind, level->type->blank, cells->len - most);
}
