#include "app/cli/level-list.h"
#include "app/cli/level-output.h"
#include "app/cli/option-values.h"
#include "app/cli/terminal.h"
#include "core/formats/image/svg-shape.h"
#include "core/level/shape-settings.h"

#include <glib/gi18n.h>

static gboolean
add_shape (MeiroLevel *level, const char *option, GError **error)
{
  g_autoptr (GPtrArray) shapes = meiro_shapes_read (level);
  MeiroPoint field = meiro_shape_field_size (level);
  MeiroShape placement = { .centre = { field.x / 2, field.y / 2 } };

  if (!meiro_shapes_check_room (level, shapes->len + 1, error))
    return FALSE;

  g_autofree char *path = meiro_option_read_shape (option, level, &placement, error);
  g_autoptr (MeiroShape) drawing = path != NULL ? meiro_svg_shape_read (path, error) : NULL;

  if (drawing == NULL)
    return FALSE;
  placement.loops = drawing->loops;
  if (!meiro_shape_check_limits (&placement, error))
    return FALSE;
  g_ptr_array_add (shapes, meiro_shape_copy (&placement));
  meiro_shapes_store (level, shapes);
  return TRUE;
}

MeiroExit
meiro_cli_convert (char **arguments)
{
  g_autoptr (GError) error = NULL;
  g_auto (MeiroReadOptions) reading;
  g_autofree char *out_legend = NULL;
  g_autofree char *format = NULL;
  g_auto (GStrv) shapes = NULL;
  const GOptionEntry options[] = {
    { "format", 0, 0, G_OPTION_ARG_FILENAME, &format,
      N_ ("Write this format, whatever OUT is called: an extension, array, c-array or data"), N_ ("NAME") },
    { "out-legend", 0, 0, G_OPTION_ARG_FILENAME, &out_legend,
      N_ ("Write the cells as these colours, characters or tile names"), N_ ("KEY=CELL,...") },
    { "shape", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &shapes,
      N_ ("Place an SVG drawing on a brick level. The keys are centre, angle, spin and scale"),
      N_ ("'FILE KEY=VALUE...'") },
    G_OPTION_ENTRY_NULL
  };
  MeiroUsage usage = {
    N_ ("IN OUT"),
    N_ ("Save a level in the format of OUT's extension: .png, .maze, .txt, .csv, .lay, .dat, .tmx, .tmj or .json. An OUT of \"-\" prints its text."),
    2,
    2,
    { options, reading.options }
  };

  meiro_read_options_init (&reading);

  g_auto (GStrv) paths = meiro_terminal_parse (&usage, arguments, &error);
  g_autoptr (MeiroListedLevel) listed =
      paths != NULL ? meiro_level_list_read_one (&reading, paths[0], MEIRO_LIST_EVERY_LEVEL, &error) : NULL;

  if (listed == NULL)
    return meiro_terminal_report (error);

  for (char **shape = shapes; shape != NULL && *shape != NULL && error == NULL; shape++)
    add_shape (listed->level, *shape, &error);
  if (error != NULL || !meiro_level_output_check_source (listed->path, paths[1], &error)
      || !meiro_level_output_save (listed->level, listed->path, paths[1],
                                   &(MeiroOutputOptions){ format, out_legend }, &error))
    return meiro_terminal_report (error);
  meiro_read_options_report_losses (listed->path, listed->omissions);
  return MEIRO_EXIT_DONE;
}
