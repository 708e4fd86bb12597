#include "app/play/inspector.h"

#include "config.h"
#include "editor/toolkit/compat.h"
#include "editor/toolkit/widgets.h"

#include <glib/gi18n.h>

#define MAX_LINES 200

struct _MeiroInspector
{
  GtkBox parent_instance;

  const MeiroGameModule *game;
  GPtrArray *log_checks;   /* For each kind of event, its Log check button. */
  GPtrArray *break_checks; /* Likewise, its Pause check button. */

  const MeiroJournal *journal;
  const MeiroSession *session;
  int tick;
  GArray *shown; /* The MeiroJournalEntry of each line, the newest first. */
  GtkStringList *lines;

  GtkGrid *debug_flags;
  GtkGrid *filters;
  GtkListView *log;
};

G_DEFINE_FINAL_TYPE (MeiroInspector, meiro_inspector, GTK_TYPE_BOX)

static guint seek_signal;

static gboolean
is_checked (const GPtrArray *buttons, int kind)
{
  return gtk_check_button_get_active (buttons->pdata[kind]);
}

static char *
describe (const MeiroSession *session, const MeiroJournalEntry *entry)
{
  const MeiroGameModule *game = session->game;
  const MeiroEvent *event = &entry->event;
  GString *line = g_string_new (NULL);

  g_string_printf (line, "%.*f  %s", game->rules->turns != NULL ? 0 : 1,
                   meiro_game_measure_time (game, entry->tick), _ (game->rules->events[event->kind].label));
  if (event->actor != MEIRO_NOBODY)
    g_string_append_printf (line, " · %s", game->rules->name_actor (session->setup, event->actor));
  if (event->points > 0)
    g_string_append_printf (line, " · %d", event->points);
  return g_string_free (line, FALSE);
}

/* Whether the lines from `first` on are those that the log already begins with. */
static gboolean
is_shown_from (const GArray *wanted, guint first, const GArray *shown)
{
  return wanted->len - first <= shown->len
         && memcmp (&g_array_index (wanted, MeiroJournalEntry, first), shown->data,
                    (wanted->len - first) * sizeof (MeiroJournalEntry))
                == 0;
}

/* Updates the log incrementally. Lines are added at the top and dropped at the bottom, on few ticks. */
static void
refresh_log (MeiroInspector *self)
{
  g_autoptr (GArray) shown = self->shown;
  g_autoptr (GPtrArray) fresh = g_ptr_array_new_with_free_func (g_free);
  GArray *wanted = self->shown = g_array_new (FALSE, FALSE, sizeof (MeiroJournalEntry));

  for (guint i = self->journal != NULL ? self->journal->entries->len : 0; i > 0 && wanted->len < MAX_LINES;
       i--)
    {
      const MeiroJournalEntry *entry = &g_array_index (self->journal->entries, MeiroJournalEntry, i - 1);

      if (entry->tick <= self->tick && is_checked (self->log_checks, entry->event.kind))
        g_array_append_val (wanted, *entry);
    }
  while (fresh->len < wanted->len && !is_shown_from (wanted, fresh->len, shown))
    g_ptr_array_add (fresh, describe (self->session, &g_array_index (wanted, MeiroJournalEntry, fresh->len)));

  guint n_kept = wanted->len - fresh->len;

  g_ptr_array_add (fresh, NULL);
  gtk_string_list_splice (self->lines, n_kept, shown->len - n_kept, NULL);
  gtk_string_list_splice (self->lines, 0, 0, (const char *const *) fresh->pdata);
  if (fresh->len > 1)
    gtk_widget_activate_action (GTK_WIDGET (self->log), "list.scroll-to-item", "u", 0);
}

static void
on_line_activated (MeiroInspector *self, guint position)
{
  g_signal_emit (self, seek_signal, 0, g_array_index (self->shown, MeiroJournalEntry, position).tick);
}

static GtkWidget *
add_check (MeiroInspector *self, int column, int kind, const char *format)
{
  g_autofree char *name = g_strdup_printf (format, _ (self->game->rules->events[kind].label));
  GtkWidget *check =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "halign", GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);

  meiro_widget_set_label (check, name);
  gtk_grid_attach (self->filters, check, column, kind + 1, 1, 1);
  return check;
}

static void
add_filter (MeiroInspector *self, int kind)
{
  gtk_grid_attach (self->filters,
                   g_object_new (GTK_TYPE_LABEL, "label", _ (self->game->rules->events[kind].label), "xalign",
                                 0.0F, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL),
                   0, kind + 1, 1, 1);
  g_ptr_array_add (self->log_checks, add_check (self, 1, kind, _ ("Log: %s")));
  g_ptr_array_add (self->break_checks, add_check (self, 2, kind, _ ("Pause on: %s")));
  gtk_check_button_set_active (self->log_checks->pdata[kind], !self->game->rules->events[kind].is_frequent);
  g_signal_connect_swapped (self->log_checks->pdata[kind], "toggled", G_CALLBACK (refresh_log), self);
}

static void
meiro_inspector_finalize (GObject *object)
{
  MeiroInspector *self = MEIRO_INSPECTOR (object);

  g_ptr_array_unref (self->log_checks);
  g_ptr_array_unref (self->break_checks);
  g_array_unref (self->shown);
  G_OBJECT_CLASS (meiro_inspector_parent_class)->finalize (object);
}

static void
meiro_inspector_class_init (MeiroInspectorClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = meiro_widget_dispose_template;
  G_OBJECT_CLASS (class)->finalize = meiro_inspector_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, MEIRO_RESOURCES "/ui/inspector.ui");
  gtk_widget_class_bind_template_child (widget_class, MeiroInspector, debug_flags);
  gtk_widget_class_bind_template_child (widget_class, MeiroInspector, filters);
  gtk_widget_class_bind_template_child (widget_class, MeiroInspector, lines);
  gtk_widget_class_bind_template_child (widget_class, MeiroInspector, log);
  gtk_widget_class_bind_template_callback (widget_class, on_line_activated);
  seek_signal = g_signal_new ("seek", MEIRO_TYPE_INSPECTOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_INT);
}

/* In the order of MeiroDebugFlags. */
static const struct
{
  const char *key;
  const char *label;
} debug_flags[] = {
  { "show-targets", N_ ("Targets") },
  { "show-paths", N_ ("Paths") },
  { "show-modes", N_ ("Modes") },
  { "show-timers", N_ ("Timers") },
};

MeiroDebugFlags
meiro_inspector_get_debug_flags (GSettings *preferences)
{
  MeiroDebugFlags chosen = 0;

  for (guint i = 0; i < G_N_ELEMENTS (debug_flags); i++)
    chosen |= g_settings_get_boolean (preferences, debug_flags[i].key) << i;
  return chosen;
}

static void
meiro_inspector_init (MeiroInspector *self)
{
  self->log_checks = g_ptr_array_new ();
  self->break_checks = g_ptr_array_new ();
  self->shown = g_array_new (FALSE, FALSE, sizeof (MeiroJournalEntry));
  gtk_widget_init_template (GTK_WIDGET (self));
  meiro_compat_name_buttons (GTK_WIDGET (self));
}

MeiroInspector *
meiro_inspector_new (const MeiroGameModule *game, GSettings *preferences)
{
  MeiroInspector *self = g_object_new (MEIRO_TYPE_INSPECTOR, NULL);

  self->game = game;
  for (int i = 0; i < (int) G_N_ELEMENTS (debug_flags); i++)
    {
      GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ (debug_flags[i].label),
                                       "focus-on-click", FALSE, NULL);

      meiro_widget_set_label (check, _ (debug_flags[i].label));
      g_settings_bind (preferences, debug_flags[i].key, check, "active", G_SETTINGS_BIND_DEFAULT);
      gtk_grid_attach (self->debug_flags, check, i % 2, i / 2, 1, 1);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->debug_flags), game->painter->paint_debug_overlay != NULL);
  for (int kind = 0; kind < game->rules->n_events; kind++)
    add_filter (self, kind);
  return self;
}

void
meiro_inspector_show (MeiroInspector *self, const MeiroJournal *journal, const MeiroSession *session)
{
  self->journal = journal;
  self->session = session;
  self->tick = journal != NULL ? meiro_session_status (session).tick : 0;
  refresh_log (self);
}

const MeiroEventKind *
meiro_inspector_find_breakpoint (MeiroInspector *self, const MeiroEvents *events)
{
  for (int i = 0; i < events->length; i++)
    if (is_checked (self->break_checks, events->items[i].kind))
      return &self->game->rules->events[events->items[i].kind];
  return NULL;
}
