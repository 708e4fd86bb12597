#include "app/cli/cli.h"
#include "app/cli/terminal.h"
#include "app/window/application.h"
#include "app/window/installation.h"

int
main (int argc, char **argv)
{
  MeiroExit status;
  GVariant *request = NULL;
  g_autoptr (GError) error = NULL;

  meiro_installation_set_up_language ();
  if (meiro_cli_run (argv + 1, &status, &request))
    return status;

  g_autoptr (MeiroApplication) application = meiro_application_new ();

  if (request == NULL)
    return g_application_run (G_APPLICATION (application), argc, argv);
  if (!g_application_register (G_APPLICATION (application), NULL, &error))
    return meiro_terminal_report (error);
  g_action_group_activate_action (G_ACTION_GROUP (application), "play", request);
  return g_application_run (G_APPLICATION (application), 0, NULL);
}
