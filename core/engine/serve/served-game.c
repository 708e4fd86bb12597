#include "core/engine/serve/served-game.h"

#include "core/base/error.h"
#include "core/base/json.h"
#include "core/engine/replay/replay.h"
#include "core/formats/io/file.h"

#include <glib/gi18n.h>

#define STANDING_TICKS 16
/* The slowest player takes under 300 ticks for a cell. This only ends a step that a twist would make endless.
 */
#define LONGEST_STEP_TICKS 2000
#define LAST_TICK 2000000000

/* One block: the state follows the inputs. */
typedef struct
{
  gint64 number;
  gsize size;
  gboolean is_recorded;
  guint n_inputs;
  MeiroInputChange inputs[];
} Snapshot;

struct MeiroServedGame
{
  MeiroSession *session;
  gboolean is_recorded;
  int reward;    /* Of the last step, */
  GArray *eaten; /* and the cells of its food. */
  GHashTable *snapshots;
  gsize snapshots_size;
};

MeiroServedGame *
meiro_served_game_new (MeiroSession *session)
{
  MeiroServedGame game = { session, TRUE, .eaten = meiro_points_new (),
                           .snapshots = g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, g_free) };

  return g_memdup2 (&game, sizeof game);
}

void
meiro_served_game_free (MeiroServedGame *game)
{
  meiro_session_free (game->session);
  g_array_unref (game->eaten);
  g_hash_table_unref (game->snapshots);
  g_free (game);
}

const MeiroSession *
meiro_served_game_get_session (const MeiroServedGame *game)
{
  return game->session;
}

static void
run_tick (MeiroServedGame *game, MeiroInput input)
{
  MeiroEvents events;

  meiro_session_step (game->session, input, &events);
  for (const MeiroEvent *event = events.items; event < events.items + events.length; event++)
    if (game->session->rules->events[event->kind].is_food && game->session->rules->cell_steps != NULL)
      meiro_points_add (game->eaten, event->cell);
}

static MeiroPoint
locate (const MeiroSession *session)
{
  return session->rules->locate_player (session->setup, session->state).cell;
}

/* A slow player may be still for longer between two pixels, and is not standing if its way is open. */
static void
step_to_next_cell (MeiroServedGame *game, MeiroInput input)
{
  const MeiroSession *session = game->session;
  const MeiroCellSteps *steps = session->rules->cell_steps;
  MeiroPoint from = locate (session);
  MeiroPoint place = steps->locate_exactly (session->state);
  int n_deaths = meiro_session_status (session).deaths;
  gboolean has_ended = FALSE;

  for (int n_ticks = 0, n_still = 0;
       meiro_session_is_running (session, G_MAXINT) && (!has_ended || steps->is_paused (session->state));)
    {
      run_tick (game, input);

      MeiroPoint cell = locate (session);

      has_ended |= meiro_session_status (session).deaths > n_deaths
                   || (!meiro_point_equal (cell, from) && meiro_level_contains (session->level, cell)
                       && !steps->has_item_to_take (session->setup, session->state));
      if (steps->is_paused (session->state))
        continue;
      n_still = meiro_point_equal (place, steps->locate_exactly (session->state)) ? n_still + 1 : 0;
      place = steps->locate_exactly (session->state);
      has_ended |= ++n_ticks == LONGEST_STEP_TICKS
                   || (n_still >= STANDING_TICKS
                       && !(steps->find_ways (session->setup, session->state) & input.buttons));
    }
}

static gboolean
read_action (const MeiroSession *session, const char *action, MeiroInput *input, GError **error)
{
  if (!meiro_input_parse (action, session->rules->aim, input, error))
    return FALSE;
  if (meiro_session_status (session).tick > LAST_TICK)
    return meiro_fail (error, MEIRO_ERROR_TOO_LARGE, _ ("The game has passed the limit of %d ticks."),
                       LAST_TICK);
  if (input->aim == MEIRO_AIM_CELL && meiro_session_is_running (session, G_MAXINT)
      && !session->rules->turns->accepts (session->setup, session->state, *input))
    return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("The cell %d,%d is taken, or off the board."), input->x,
                       input->y);
  return TRUE;
}

gboolean
meiro_served_game_step (MeiroServedGame *game, const char *action, int n_ticks, GError **error)
{
  MeiroSession *session = game->session;
  MeiroStatus before = meiro_session_status (session);
  MeiroInput input;

  if (!read_action (session, action, &input, error))
    return FALSE;
  g_array_set_size (game->eaten, 0);
  if (n_ticks == 0 && session->rules->cell_steps != NULL)
    step_to_next_cell (game, input);
  else
    while (meiro_session_is_running (session, before.tick + MAX (n_ticks, 1)))
      run_tick (game, input);
  game->reward = meiro_session_status (session).score - before.score;
  game->is_recorded &= session->track->len <= MEIRO_MAX_RECORDED_INPUTS;
  if (!game->is_recorded)
    g_array_set_size (session->track, 0);
  return TRUE;
}

gboolean
meiro_served_game_save (MeiroServedGame *game, gint64 number, GError **error)
{
  const MeiroSession *session = game->session;
  gsize inputs_size = session->track->len * sizeof (MeiroInputChange);
  gsize size = sizeof (Snapshot) + inputs_size + session->state_size;

  if (g_hash_table_size (game->snapshots) == MEIRO_MAX_SNAPSHOTS
      || game->snapshots_size + size > (gsize) MEIRO_MAX_SNAPSHOT_MIB * MEIRO_MEBIBYTE)
    return meiro_fail (
        error, MEIRO_ERROR_TOO_LARGE,
        _ ("The limit is %d snapshots, or %d MiB of them. Forget those that you no longer need."),
        MEIRO_MAX_SNAPSHOTS, MEIRO_MAX_SNAPSHOT_MIB);

  Snapshot *snapshot = g_malloc (size);

  *snapshot = (Snapshot){ number, size, game->is_recorded, session->track->len };
  if (inputs_size > 0)
    memcpy (snapshot->inputs, session->track->data, inputs_size);
  memcpy (snapshot->inputs + snapshot->n_inputs, session->state, session->state_size);
  g_hash_table_insert (game->snapshots, &snapshot->number, snapshot);
  game->snapshots_size += size;
  return TRUE;
}

static const Snapshot *
find_snapshot (const MeiroServedGame *game, gint64 number, GError **error)
{
  const Snapshot *snapshot = g_hash_table_lookup (game->snapshots, &number);

  if (snapshot == NULL)
    g_set_error (error, MEIRO_ERROR, MEIRO_ERROR_INVALID, _ ("This game has no snapshot %lld."),
                 (long long) number);
  return snapshot;
}

gboolean
meiro_served_game_restore (MeiroServedGame *game, gint64 number, GError **error)
{
  const Snapshot *snapshot = find_snapshot (game, number, error);
  MeiroSession *session = game->session;

  if (snapshot == NULL)
    return FALSE;
  g_array_append_vals (g_array_set_size (session->track, 0), snapshot->inputs, snapshot->n_inputs);
  memcpy (session->state, snapshot->inputs + snapshot->n_inputs, session->state_size);
  game->is_recorded = snapshot->is_recorded;
  game->reward = 0;
  g_array_set_size (game->eaten, 0);
  return TRUE;
}

gboolean
meiro_served_game_forget (MeiroServedGame *game, gint64 number, GError **error)
{
  const Snapshot *snapshot = find_snapshot (game, number, error);

  if (snapshot == NULL)
    return FALSE;
  game->snapshots_size -= snapshot->size;
  return g_hash_table_remove (game->snapshots, &number);
}

GPtrArray *
meiro_served_game_record (const MeiroServedGame *game, GError **error)
{
  if (!game->is_recorded)
    {
      g_set_error (error, MEIRO_ERROR, MEIRO_ERROR_TOO_LARGE,
                   _ ("The game has passed the limit of %d changes of input, so it was not recorded."),
                   MEIRO_MAX_RECORDED_INPUTS);
      return NULL;
    }

  GPtrArray *replay = meiro_replay_new ();

  meiro_replay_add (replay, game->session);
  return replay;
}

static int
list_legal (const MeiroSession *session, MeiroInput inputs[MEIRO_MAX_LEGAL_INPUTS])
{
  const MeiroGameRules *rules = session->rules;
  int n_inputs = 0;

  if (!meiro_session_is_running (session, G_MAXINT))
    return 0;
  if (rules->cell_steps == NULL)
    return rules->legal_inputs (session->setup, session->state, inputs);

  guint ways = rules->cell_steps->find_ways (session->setup, session->state);

  for (MeiroDirection way = 0; way < MEIRO_N_DIRECTIONS; way++)
    if (ways & meiro_direction_bit (way))
      inputs[n_inputs++] = meiro_input_toward (way);
  return n_inputs;
}

/* The members of the game's state line, without those that every state has. */
static void
append_own_members (const MeiroSession *session, GString *json)
{
  static const char *const common[] = { "tick", "score", "lives", "food_left" };
  g_autoptr (JsonBuilder) builder = meiro_json_begin ();

  session->rules->describe (session->setup, session->state, builder);

  g_autoptr (JsonNode) root = json_builder_get_root (json_builder_end_object (builder));

  for (gsize i = 0; i < G_N_ELEMENTS (common); i++)
    json_object_remove_member (json_node_get_object (root), common[i]);

  g_autofree char *text = meiro_json_to_line (root);

  g_string_append_len (g_string_append_c (json, ','), text + 1, (gssize) strlen (text) - 2);
}

void
meiro_served_game_append_state (const MeiroServedGame *game, GString *json)
{
  const MeiroSession *session = game->session;
  MeiroStatus status = meiro_session_status (session);
  MeiroInput legal[MEIRO_MAX_LEGAL_INPUTS];
  int n_legal = list_legal (session, legal);

  meiro_json_append_int (json, "{\"tick\":", status.tick);
  meiro_json_append_int (json, ",\"score\":", status.score);
  meiro_json_append_int (json, ",\"reward\":", game->reward);
  meiro_json_append_int (json, ",\"lives\":", status.lives);
  meiro_json_append_int (json, ",\"food_left\":", status.food_left);
  if (status.result == MEIRO_RESULT_UNDECIDED)
    g_string_append (json, ",\"result\":null");
  else
    g_string_append_printf (json, ",\"result\":\"%s\"", meiro_result_name (status.result));
  g_string_append (json, ",\"legal\":[");
  for (int i = 0; i < n_legal; i++)
    {
      meiro_input_append (g_string_append (json, i > 0 ? ",\"" : "\""), legal[i]);
      g_string_append_c (json, '"');
    }
  g_string_append_c (json, ']');
  if (session->rules->cell_steps == NULL)
    {
      append_own_members (session, json);
      return;
    }
  g_string_append (json, ",\"eaten\":[");
  for (guint i = 0; i < game->eaten->len; i++)
    meiro_json_append_cell (json, i > 0 ? "," : "", meiro_points_get (game->eaten, i));
  session->rules->cell_steps->append_actors (session->setup, session->state, g_string_append_c (json, ']'));
}
