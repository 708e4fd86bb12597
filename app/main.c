#include "app/cli/cli.h"
#include "app/window/application.h"
#include "app/window/installation.h"

int
main (int argc, char **argv)
{
  MeiroExit status;

  meiro_installation_set_up_language ();
  if (meiro_cli_run (argv + 1, &status))
    return status;

  g_autoptr (MeiroApplication) application = meiro_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
