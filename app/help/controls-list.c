#include "app/help/controls-list.h"

#include "core/draw/guide.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

struct _MeiroControlsList
{
  GtkBox parent_instance;
  const MeiroServices *services;

  const MeiroGameModule *game;
  gboolean rewinds;
};

G_DEFINE_FINAL_TYPE (MeiroControlsList, meiro_controls_list, GTK_TYPE_BOX)

static void
add_row (MeiroControlsList *self, const char *purpose, const char *const *names)
{
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));

  gtk_box_append (row, meiro_wrapping_label_new (purpose));
  gtk_box_append (row, meiro_key_caps_new (names));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (row));
}

/* On a gamepad all the directions have one name. */
static void
add_controls (MeiroControlsList *self, const char *purpose, const MeiroControl *controls, int n_controls)
{
  g_auto (GStrv) names = g_new0 (char *, n_controls + 1);

  for (int i = 0; i < (meiro_gamepads_are_in_use (self->services->gamepads) ? 1 : n_controls); i++)
    names[i] =
        meiro_gamepads_name_control (self->services->gamepads, self->services->preferences, controls[i]);
  add_row (self, purpose, (const char *const *) names);
}

static void
fill (MeiroControlsList *self)
{
  static const MeiroControl ways[] = { MEIRO_CONTROL_LEFT, MEIRO_CONTROL_RIGHT, MEIRO_CONTROL_UP,
                                       MEIRO_CONTROL_DOWN };
  const MeiroGuide *guide = self->game->guide;
  const MeiroGameRules *rules = self->game->rules;

  meiro_widget_remove_children (GTK_BOX (self));
  add_controls (self, _ (guide->steering), ways, rules->aim == MEIRO_AIM_POINTER ? 2 : MEIRO_N_DIRECTIONS);
  if (guide->action != NULL)
    add_controls (self, _ (guide->action), &(MeiroControl){ MEIRO_CONTROL_ACTION }, 1);
  if (guide->pointer != NULL && !meiro_gamepads_are_in_use (self->services->gamepads))
    add_row (self, _ (guide->pointer), (const char *[]){ _ ("Mouse"), NULL });
  if (rules->is_puzzle || self->rewinds)
    add_controls (self, rules->is_puzzle ? _ ("Undo a turn") : _ ("Hold to rewind"),
                  &(MeiroControl){ MEIRO_CONTROL_REWIND }, 1);
  if (rules->turns == NULL)
    add_controls (self, _ ("Pause"), &(MeiroControl){ MEIRO_CONTROL_PAUSE }, 1);
  add_controls (self, _ ("Leave"), &(MeiroControl){ MEIRO_CONTROL_LEAVE }, 1);
}

static void
on_preference_changed (MeiroControlsList *self, const char *key)
{
  if (g_str_has_prefix (key, "keys-"))
    fill (self);
}

static void
meiro_controls_list_class_init (MeiroControlsListClass *class)
{
}

static void
meiro_controls_list_init (MeiroControlsList *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "controls");
}

GtkWidget *
meiro_controls_list_new (const MeiroGameModule *game, const MeiroServices *services, gboolean rewinds)
{
  MeiroControlsList *self =
      g_object_new (MEIRO_TYPE_CONTROLS_LIST, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3, NULL);

  self->services = services;
  self->game = game;
  self->rewinds = rewinds;
  g_signal_connect_object (services->gamepads, "use-changed", G_CALLBACK (fill), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (services->preferences, "changed", G_CALLBACK (on_preference_changed), self,
                           G_CONNECT_SWAPPED);
  fill (self);
  return GTK_WIDGET (self);
}
