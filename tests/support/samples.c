#include "tests/support/samples.h"

#define BLACK_WALLS "000000=wall,*=dot,"

/* The first that fits serves. */
static const struct
{
  const char *prefix, *legend;
} legends[] = {
  { "ascii/jalau", "F=bonus" },
  { "ascii/sobotat", "c=ghost,m=ghost,y=ghost,r=ghost" },
  { "ascii/lylant", "_=floor,@=player,&=ghost,%=ghost,$=floor" },
  { "ascii/pacmancode", ".=dot,+=dot,p=pellet,P=pellet,n=floor,-=floor,|=floor,X=void,\\==door,*=wall" },
  { "png-maps/satwik", BLACK_WALLS "0026FF=player,FF0000=ghost" },
  { "png-maps/dan",
    BLACK_WALLS "0000FF=player,00FF00=pellet,FF0000=ghost,00FFFF=ghost,FFFF00=ghost,FF00FF=ghost" },
  { "png-maps/euiyeon", "000A7C=wall,FFD800=player,FF0000=ghost,00FFFF=ghost,*=dot" },
  { "png-maps/pacoopman", "0000FF=wall,00FF00=dot,FFFFFF=pellet,FFFF00=player,FF0000=ghost,000000=floor" },
  { "png-maps/", BLACK_WALLS "0000FF=player,FF0000=ghost" },
  { "tiled/real/gashko",
    "Point=dot,BigPoint=pellet,Pacman=player,Blinky=ghost,Pinky=ghost,Inky=ghost,Clyde=ghost" },
  { "tiled/real/libgdx", "Gate=door,Pill=dot,big=pellet,*=floor" },
  { "tiled/real/phaser", "7=dot,14=floor,*=wall" },
  { "tiled/real/sktiled", "*=wall" },
  { "", NULL },
};

static char *
path_of (const char *name)
{
  g_autofree char *relative = g_build_filename ("samples", name, NULL);

  return test_shared_path (relative);
}

MeiroLevel *
test_sample (const char *name, const char *legend, gboolean as_lines)
{
  g_autofree char *path = path_of (name);

  return test_import_file (path, legend, as_lines);
}

int
test_for_each_sample (TestSampleFunc visit)
{
  g_autofree char *table_path = path_of ("truth.json");

  if (table_path == NULL)
    return 0;

  g_autofree char *text = test_read (table_path);
  g_autoptr (JsonNode) table = json_from_string (text, NULL);
  JsonObject *mazes = json_object_get_object_member (json_node_get_object (table), "mazes");
  g_autoptr (GList) names = json_object_get_members (mazes);

  for (const GList *name = names; name != NULL; name = name->next)
    {
      JsonObject *truth = json_object_get_object_member (mazes, name->data);
      int row = 0;

      if (json_object_has_member (truth, "expect"))
        continue;
      while (!g_str_has_prefix (name->data, legends[row].prefix))
        row++;

      g_autoptr (MeiroLevel) level = test_sample (name->data, legends[row].legend, FALSE);

      visit (name->data, level, truth);
    }
  return (int) g_list_length (names);
}
