#include "app/application.h"
#include "app/cli/cli.h"
#include "app/installation.h"

int
main (int argc, char **argv)
{
  MeiroExit status;

  meiro_installation_set_up_language ();
  if (meiro_cli_run (argv + 1, &status))
    return status;
  return meiro_application_run (argc, argv);
}
