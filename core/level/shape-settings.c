#include "core/level/shape-settings.h"

#include "core/base/error.h"
#include "core/base/string-utils.h"
#include "core/level/findings.h"
#include "core/level/settings.h"

#include <glib/gi18n.h>
#include <math.h>

#define GROUP_PREFIX "Shape "

static const char *const keys[] = { "centre", "angle", "spin", "scale", "outline", NULL };

static gboolean
owns (const MeiroLevelType *type, const char *group)
{
  return type->has_shapes && g_str_has_prefix (group, GROUP_PREFIX);
}

gboolean
meiro_shapes_check_room (const MeiroLevel *level, guint count, GError **error)
{
  if (count > 0 && !level->type->has_shapes)
    /* Translators: what a game's level is called. */
    return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("A %s cannot hold shapes."), _ (level->type->noun));
  return count <= MEIRO_MAX_SHAPES
         || meiro_fail (error, MEIRO_ERROR_TOO_LARGE, _ ("A level holds %d shapes at most."),
                        MEIRO_MAX_SHAPES);
}

/* Consumes one number of units. A huge one is clamped here, and rejected later by the limits. */
static gboolean
take_steps (const char **text, int *steps)
{
  char *end;
  double units = g_ascii_strtod (*text, &end);

  if (end == *text || isnan (units))
    return FALSE;
  *steps = (int) lround (CLAMP (units, -1e6, 1e6) * MEIRO_OUTLINE_STEPS);
  *text = end + strspn (end, " \t");
  return TRUE;
}

static gboolean
take_corner (const char **text, MeiroPoint *corner)
{
  return take_steps (text, &corner->x) && *(*text)++ == ',' && take_steps (text, &corner->y);
}

static gboolean
parse_outline (MeiroShape *shape, const char *text, GError **error)
{
  guint n_corners = 0;

  do
    {
      GArray *loop = meiro_points_new ();

      g_ptr_array_add (shape->loops, loop);
      for (text += strspn (text, " \t"); *text != '\0' && *text != ';';)
        {
          const char *start = text;
          MeiroPoint corner;

          if (!take_corner (&text, &corner))
            {
              g_autofree char *excerpt = meiro_string_excerpt (start);

              return meiro_fail (error, MEIRO_ERROR_INVALID,
                                 _ ("The outline cannot be read at '%s'. Write each corner as X,Y."),
                                 excerpt);
            }
          meiro_points_add (loop, corner);
          if (++n_corners > MEIRO_MAX_SHAPE_CORNERS)
            return meiro_shape_check_limits (shape, error);
        }
      if (loop->len < 3)
        return meiro_fail (error, MEIRO_ERROR_INVALID,
                           _ ("Each loop of an outline needs three corners or more."));
      text += strspn (text, "; \t");
    }
  while (*text != '\0');
  return TRUE;
}

static gboolean
parse_centre (MeiroShape *shape, const MeiroLevel *level, const char *text, GError **error)
{
  MeiroPoint field = meiro_shape_field_size (level);
  g_autofree char *excerpt = meiro_string_excerpt (text);
  MeiroPoint steps;

  if (!take_corner (&text, &steps) || *text != '\0' || steps.x % MEIRO_OUTLINE_STEPS != 0
      || steps.y % MEIRO_OUTLINE_STEPS != 0
      || !meiro_rect_contains ((MeiroRect){ 0, 0, field.x + 1, field.y + 1 },
                               (MeiroPoint){ steps.x / MEIRO_OUTLINE_STEPS, steps.y / MEIRO_OUTLINE_STEPS }))
    return meiro_fail (error, MEIRO_ERROR_INVALID,
                       _ ("centre cannot be '%s'. Write whole numbers as X,Y, from 0,0 to %d,%d."), excerpt,
                       field.x, field.y);
  shape->centre = (MeiroPoint){ steps.x / MEIRO_OUTLINE_STEPS, steps.y / MEIRO_OUTLINE_STEPS };
  return TRUE;
}

gboolean
meiro_shape_parse_key (MeiroShape *shape, const MeiroLevel *level, const char *key, const char *text,
                       GError **error)
{
  int value;

  if (g_str_equal (key, "centre"))
    return parse_centre (shape, level, text, error);
  if (g_str_equal (key, "spin"))
    return meiro_string_to_int (text, key, -MEIRO_MAX_SPIN, MEIRO_MAX_SPIN, &shape->spin, error);
  if (g_str_equal (key, "angle"))
    {
      if (!meiro_string_to_int (text, key, -360, 360, &value, error))
        return FALSE;
      shape->angle = meiro_shape_wrap_angle (value);
      return TRUE;
    }
  if (g_str_equal (key, "scale"))
    {
      if (!meiro_string_to_int (text, key, MEIRO_MIN_SHAPE_SCALE, MEIRO_MAX_SHAPE_SCALE, &value, error))
        return FALSE;
      shape->growth = value - 100;
      return TRUE;
    }

  g_autofree char *excerpt = meiro_string_excerpt (key);
  g_autofree char *advice = meiro_string_suggest (key, keys);

  return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("'%s' is not a setting of a shape. %s"), excerpt, advice);
}

static MeiroShape *
read_group (const MeiroLevel *level, const char *group, guint n_before, GError **error)
{
  g_autoptr (MeiroShape) shape = meiro_shape_new ();

  if (!meiro_shapes_check_room (level, n_before + 1, error))
    return NULL;
  for (const char *const *key = keys; *key != NULL; key++)
    {
      g_autofree char *value = g_key_file_get_value (level->settings, group, *key, NULL);
      const char *text = value != NULL ? value : "";

      if (g_str_equal (*key, "outline") ? !parse_outline (shape, text, error)
                                        : (text[0] != '\0' || g_str_equal (*key, "centre"))
                                              && !meiro_shape_parse_key (shape, level, *key, text, error))
        return NULL;
    }
  return meiro_shape_check_limits (shape, error) ? g_steal_pointer (&shape) : NULL;
}

/* Also adds each shape's group name to `names`, and any problems to `findings`. Either may be NULL. */
static GPtrArray *
read_groups (const MeiroLevel *level, GPtrArray *names, GPtrArray *findings)
{
  g_auto (GStrv) groups = g_key_file_get_groups (level->settings, NULL);
  GPtrArray *shapes = meiro_shapes_new ();

  for (char **group = groups; *group != NULL; group++)
    if (owns (level->type, *group))
      {
        g_autoptr (GError) error = NULL;
        g_autofree char *excerpt = meiro_string_excerpt (*group);
        MeiroShape *shape = read_group (level, *group, shapes->len, &error);

        if (shape != NULL)
          g_ptr_array_add (shapes, shape);
        if (shape != NULL && names != NULL)
          g_ptr_array_add (names, g_strdup (*group));
        if (shape == NULL && findings != NULL)
          meiro_finding_offer_unset (meiro_findings_add (findings, MEIRO_SEVERITY_ERROR, "bad-setting", NULL,
                                                         "[%s] %s", excerpt, error->message),
                                     _ ("Remove"), *group, NULL);
        if (findings != NULL)
          meiro_findings_add_unknown_keys (findings, MEIRO_SEVERITY_WARNING, level, *group, keys);
      }
  return shapes;
}

GPtrArray *
meiro_shapes_read (const MeiroLevel *level)
{
  return read_groups (level, NULL, NULL);
}

static void
check (const MeiroLevel *level, GPtrArray *findings)
{
  g_ptr_array_unref (read_groups (level, NULL, findings));
}

static void
append_units (GString *text, int steps)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append (text,
                   g_ascii_formatd (digits, sizeof digits, "%.9g", (double) steps / MEIRO_OUTLINE_STEPS));
}

static char *
format_outline (const MeiroShape *shape)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < shape->loops->len; i++)
    for (guint j = 0; j < ((const GArray *) shape->loops->pdata[i])->len; j++)
      {
        MeiroPoint corner = meiro_points_get (shape->loops->pdata[i], j);

        g_string_append (text, j > 0 ? " " : i > 0 ? "; " : "");
        append_units (text, corner.x);
        g_string_append_c (text, ',');
        append_units (text, corner.y);
      }
  return g_string_free (text, FALSE);
}

static void
write_group (GKeyFile *settings, const char *group, const MeiroShape *shape)
{
  g_autofree char *centre = g_strdup_printf ("%d,%d", shape->centre.x, shape->centre.y);
  g_autofree char *outline = format_outline (shape);

  g_key_file_set_value (settings, group, "centre", centre);
  g_key_file_set_integer (settings, group, "angle", meiro_shape_wrap_angle (shape->angle));
  g_key_file_set_integer (settings, group, "spin", shape->spin);
  g_key_file_set_integer (settings, group, "scale", meiro_shape_scale (shape));
  g_key_file_set_value (settings, group, "outline", outline);
}

static char *
unused_group (GKeyFile *settings)
{
  for (int number = 1;; number++)
    {
      g_autofree char *group = g_strdup_printf (GROUP_PREFIX "%d", number);

      if (!g_key_file_has_group (settings, group))
        return g_steal_pointer (&group);
    }
}

void
meiro_shapes_store (MeiroLevel *level, const GPtrArray *shapes)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) old = read_groups (level, names, NULL);

  if (meiro_shapes_equal (old, shapes))
    return;

  GKeyFile *settings = meiro_settings_edit (level);

  for (guint i = shapes->len; i < names->len; i++)
    g_key_file_remove_group (settings, names->pdata[i], NULL);
  for (guint i = 0; i < shapes->len; i++)
    {
      if (i >= names->len)
        g_ptr_array_add (names, unused_group (settings));
      if (i >= old->len || !meiro_shape_equal (old->pdata[i], shapes->pdata[i]))
        write_group (settings, names->pdata[i], shapes->pdata[i]);
    }
}

static void
describe (const MeiroLevel *level, GString *text)
{
  g_autoptr (GPtrArray) shapes = meiro_shapes_read (level);

  for (guint i = 0; i < shapes->len; i++)
    {
      MeiroShape *shape = shapes->pdata[i];

      meiro_shape_apply_scale (shape);

      g_autofree char *outline = format_outline (shape);

      g_string_append_printf (text, "shape=%d,%d %d %d %s\n", shape->centre.x, shape->centre.y, shape->angle,
                              shape->spin, outline);
    }
}

const MeiroOwnGroups meiro_shape_groups = { owns, check, describe };
