#include "core/formats/export-reduction.h"

#include "core/base/error.h"
#include "core/games/maze/formats/ghost-numbers.h"
#include "core/level/findings.h"
#include "core/level/layer.h"
#include "core/level/settings.h"
#include "core/level/shape-settings.h"

#include <glib/gi18n.h>

#define GHOSTS_OF_A_HOME 4

/* Each is followed further until the legend has one. */
static const struct
{
  const char *cell, *stand_in;
} stand_ins[] = {
  { "no-up-dot", "dot" }, { "pellet", "dot" }, { "no-up", "floor" }, { "tunnel", "floor" },
  { "bonus", "floor" },   { "home", "floor" }, { "door", "floor" },  { "player", "floor" },
  { "ghost", "floor" },   { "dot", "floor" },  { "floor", "dot" },   { "void", "wall" },
};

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

static void
note_dropped (MeiroExport *export, const char *things, guint count)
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
    note_dropped (export, _ (level->type->layer->label),
                  meiro_level_area (layer) - meiro_level_count (layer, layer->type->blank));
  note_dropped (export, _ ("Shapes"), shapes->len);
  note_dropped (export, _ ("Comments"), level->comments != NULL ? level->comments->len : 0);
  meiro_settings_share (level, level->settings, NULL);
  if (meiro_settings_exist (level))
    meiro_export_note (export, _ ("The title, rules and other settings are dropped."));
  meiro_settings_share (level, none, NULL);
}

MeiroLevel *
meiro_export_take_ghost_numbers (MeiroExport *export)
{
  MeiroLevel *level = export->level;
  MeiroLevel *numbers = meiro_layer_read_other (level, &maze_ghost_numbers);
  g_autoptr (MeiroLevel) none = meiro_level_new (numbers->type, level->width, level->height);
  int ghost = meiro_cell_named (level->type, "ghost");
  guint n_stray = 0;

  meiro_layer_store_other (level, &maze_ghost_numbers, none);
  for (gsize i = 0; i < meiro_level_area (level); i++)
    if (numbers->cells[i] != 0 && level->cells[i] != ghost)
      {
        numbers->cells[i] = 0;
        n_stray++;
      }
  note_dropped (export, _ ("Numbers of ghosts that have moved or gone"), n_stray);
  return numbers;
}

/* A home's ghosts are not cells, so they would be lost with it. */
static void
turn_ghosts_out (MeiroExport *export, const char *const *keys)
{
  int home = meiro_cell_named (export->level->type, "home");
  int ghost = meiro_cell_named (export->level->type, "ghost");

  if (home == MEIRO_NO_CELL || ghost == MEIRO_NO_CELL || keys[home] != NULL || keys[ghost] == NULL)
    return;

  g_autoptr (GArray) cells = meiro_level_find (export->level, home);
  guint n_ghosts = MIN (cells->len, GHOSTS_OF_A_HOME);

  for (guint i = 0; i < n_ghosts; i++)
    meiro_level_set (export->level, meiro_points_get (cells, (cells->len - n_ghosts) / 2 + i), ghost);
  meiro_export_note_change (export, home, ghost, n_ghosts);
}

static int
find_stand_in (const MeiroLevelType *type, int cell, const char *const *keys)
{
  for (gsize i = 0; i < G_N_ELEMENTS (stand_ins) && cell != MEIRO_NO_CELL && keys[cell] == NULL; i++)
    if (g_str_equal (type->cells[cell].name, stand_ins[i].cell))
      cell = meiro_cell_named (type, stand_ins[i].stand_in);
  return cell != MEIRO_NO_CELL && keys[cell] != NULL ? cell : MEIRO_NO_CELL;
}

/* Only a character has a case, and a colour may have a '#'. */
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

/* Only we take two player cells for the seam between them. */
static void
close_seam (MeiroExport *export, const char *const *keys)
{
  const MeiroLevelType *type = export->level->type;
  g_autoptr (GArray) players = meiro_level_find (export->level, type->player);
  gboolean is_ours = TRUE;

  for (int cell = 0; cell < type->n_cells; cell++)
    is_ours &= keys[cell] == NULL || is_our_key (&type->cells[cell], keys[cell]);
  if (!is_ours && players->len == 2 && keys[type->player] != NULL
      && meiro_point_distance_squared (meiro_points_get (players, 0), meiro_points_get (players, 1)) == 1)
    meiro_export_keep_at_most (export, type->cells[type->player].name, 1);
}

/* Dots may stand in for floor, but not where nobody could eat them. */
static void
wall_up_hollows (MeiroExport *export, const char *const *keys)
{
  MeiroLevel *level = export->level;
  int wall = meiro_cell_named (level->type, "wall");
  int dot = meiro_cell_named (level->type, "dot");

  if (wall == MEIRO_NO_CELL || dot == MEIRO_NO_CELL || keys[wall] == NULL || keys[level->type->blank] != NULL)
    return;

  g_autoptr (MeiroLevel) trial = meiro_level_copy (level);
  g_autoptr (MeiroLevel) before = meiro_level_copy (level);

  for (int cell = 0; cell < level->type->n_cells; cell++)
    if (cell != level->type->player && find_stand_in (level->type, cell, keys) == dot)
      meiro_level_replace (trial, cell, dot);

  g_autoptr (GPtrArray) findings = meiro_findings_check_unplayed (trial);

  for (guint i = 0; i < findings->len; i++)
    {
      const MeiroFinding *finding = findings->pdata[i];

      for (guint j = 0; g_str_equal (finding->code, "unreachable-food") && j < finding->cells->len; j++)
        {
          MeiroCell *cell = &level->cells[meiro_level_index (level, meiro_points_get (finding->cells, j))];

          if (keys[*cell] == NULL)
            *cell = wall;
        }
    }
  meiro_export_note_changes (export, before);
}

gboolean
meiro_export_reduce (MeiroExport *export, const MeiroLegend *legend, const char *rest_key, const char **keys,
                     GError **error)
{
  const MeiroLevelType *type = export->level->type;

  for (int cell = 0; cell < type->n_cells; cell++)
    {
      keys[cell] = meiro_legend_key_for (legend, type->cells[cell].name);
      if (keys[cell] == NULL && g_strcmp0 (legend->rest, type->cells[cell].name) == 0)
        keys[cell] = rest_key;
    }
  turn_ghosts_out (export, keys);
  close_seam (export, keys);
  wall_up_hollows (export, keys);
  for (int cell = 0; cell < type->n_cells; cell++)
    {
      int count = keys[cell] == NULL ? meiro_level_count (export->level, cell) : 0;
      int stand_in = find_stand_in (type, cell, keys);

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

gboolean
meiro_export_reduce_to (MeiroExport *export, const char *legend_text, char *characters, GError **error)
{
  const MeiroLevelType *types[] = { export->level->type, NULL };
  g_autoptr (MeiroLegend) legend = meiro_legend_parse (legend_text, types, NULL);
  const char *keys[G_MAXUINT8 + 1] = { 0 };

  if (legend == NULL)
    return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("This format holds only mazes."));
  meiro_export_drop_settings (export);
  if (!meiro_export_reduce (export, legend, NULL, keys, error))
    return FALSE;
  for (int cell = 0; cell < types[0]->n_cells; cell++)
    if (keys[cell] != NULL)
      characters[cell] = keys[cell][0];
  meiro_export_keep_at_most (export, "player", 1);
  return TRUE;
}

void
meiro_export_keep_at_most (MeiroExport *export, const char *cell, guint most)
{
  MeiroLevel *level = export->level;
  MeiroCell kind = meiro_cell_named (level->type, cell);
  g_autoptr (GArray) cells = meiro_level_find (level, kind);

  for (guint i = most; i < cells->len; i++)
    meiro_level_set (level, meiro_points_get (cells, i), level->type->blank);
  if (cells->len > most)
    meiro_export_note_change (export, kind, level->type->blank, cells->len - most);
}
