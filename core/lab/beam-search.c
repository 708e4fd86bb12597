/* The beam holds some hundreds of game states. In each round, every state tries every legal input until the
 * player reaches another cell, and the game's heuristic picks which results to keep.
 *
 * Keeping only the best would soon leave near-identical states that all die together. So the beam is split
 * evenly among the top tiers, and within a tier every player cell keeps one state before any keeps two. */
#include "core/lab/beam-search.h"

#define SHORTEST_MOVE_TICKS 3
#define USUAL_LONGEST_MOVE_TICKS 12
#define PACING_TICKS 400
#define TIERS_KEPT 3
#define N_NICHES 4096
#define TIE_BITS 20

/* The search gives up after this many rounds with no new best, or once it has stored this many moves. */
#define MAX_STALE_ROUNDS 700
#define MAX_MOVES (6 * 1000 * 1000)

#define NO_MOVE (-1)

typedef struct
{
  gint32 previous;
  MeiroInputChange change;
} Move;

typedef struct
{
  Move move;
  int slot; /* Of its state. */
  int tier;
  gint64 value;
  guint16 niche;
  int rank; /* Lower ranks are kept first. */
} Trial;

typedef struct
{
  const MeiroBeam *beam;
  const MeiroSession *session;
  gpointer heuristic;
  GArray *moves;
  GArray *trials; /* Of this round. */
  GByteArray *states;
  GArray *kept; /* From the previous round. */
  GByteArray *kept_states;
} Search;

static gsize
stride_of (const Search *search)
{
  return (search->session->state_size + sizeof (guint64) - 1) / sizeof (guint64) * sizeof (guint64);
}

static guint64
hash_state (const guint8 *state, gsize stride, guint64 hash)
{
  for (gsize at = 0; at < stride; at += sizeof hash)
    {
      guint64 word;

      memcpy (&word, state + at, sizeof word);
      hash = (hash ^ word ^ hash >> 29) * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);
    }
  return hash;
}

static MeiroStatus
make_listed_move (const MeiroSession *session, gpointer state, MeiroInput input, MeiroPoint *cell)
{
  const MeiroGameModule *game = session->game;
  MeiroStatus status;

  do
    {
      game->rules->step (session->setup, state, input, NULL);
      status = game->rules->status (session->setup, state);
    }
  while (status.result == MEIRO_RESULT_UNDECIDED && status.deaths == 0 && !game->solver->takes_input (state));
  *cell = game->rules->locate_player (session->setup, state).cell;
  return status;
}

/* The ticks that the player takes to cross a cell with the input held, or G_MAXINT if it never does. */
static int
time_crossing (const MeiroSession *session, MeiroInput input)
{
  const MeiroGameModule *game = session->game;
  g_autofree void *state = g_memdup2 (session->state, session->state_size);
  int entered = 0;

  for (int tick = 1; tick <= PACING_TICKS && game->rules->status (session->setup, state).deaths == 0; tick++)
    {
      MeiroPoint from = game->rules->locate_player (session->setup, state).cell;

      game->rules->step (session->setup, state, input, NULL);
      if (meiro_point_equal (from, game->rules->locate_player (session->setup, state).cell))
        continue;
      if (entered > 0)
        return tick - entered;
      entered = tick;
    }
  return G_MAXINT;
}

/* A slow player's moves must still reach another cell, or the heuristic could not tell them apart. */
int
meiro_beam_find_longest_move (const MeiroSession *session)
{
  MeiroInput inputs[MEIRO_MAX_LEGAL_INPUTS];
  gboolean makes_timed_moves = session->rules->turns == NULL && session->game->solver->list_moves == NULL;
  int n_inputs =
      makes_timed_moves ? session->rules->legal_inputs (session->setup, session->state, inputs) : 0;
  int quickest = G_MAXINT;

  for (int i = 0; i < n_inputs; i++)
    {
      int ticks = time_crossing (session, inputs[i]);

      quickest = MIN (quickest, ticks);
    }
  return quickest < G_MAXINT ? MAX (quickest + SHORTEST_MOVE_TICKS, USUAL_LONGEST_MOVE_TICKS)
                             : USUAL_LONGEST_MOVE_TICKS;
}

static MeiroStatus
make_move (const MeiroSession *session, gpointer state, MeiroInput input, int longest, MeiroPoint *cell)
{
  const MeiroGameModule *game = session->game;
  MeiroPoint from = game->rules->locate_player (session->setup, state).cell;

  for (int ticks = 1;; ticks++)
    {
      game->rules->step (session->setup, state, input, NULL);
      if (ticks < SHORTEST_MOVE_TICKS && game->rules->turns == NULL)
        continue;

      MeiroStatus status = game->rules->status (session->setup, state);

      *cell = game->rules->locate_player (session->setup, state).cell;
      if (status.result != MEIRO_RESULT_UNDECIDED || status.deaths > 0 || game->rules->turns != NULL
          || ((ticks >= longest || !meiro_point_equal (*cell, from)) && game->solver->takes_input (state)))
        return status;
    }
}

/* Adds a trial unless the move is hopeless. Returns its last tick if it wins, and else 0. */
static int
try_input (Search *search, const Trial *parent, MeiroInput input)
{
  const MeiroSession *session = search->session;
  gsize stride = stride_of (search);
  Trial trial = { .move = { parent->move.previous, { .input = input } }, .slot = (int) search->trials->len };
  MeiroPoint cell;

  g_byte_array_set_size (search->states, (trial.slot + 1) * stride);

  guint8 *state = memcpy (search->states->data + trial.slot * stride,
                          search->kept_states->data + parent->slot * stride, stride);

  trial.move.change.tick = session->rules->status (session->setup, state).tick + 1;

  MeiroStatus status = session->game->solver->list_moves != NULL
                           ? make_listed_move (session, state, input, &cell)
                           : make_move (session, state, input, search->beam->longest_move, &cell);
  MeiroEvaluation evaluation =
      status.deaths == 0 ? session->game->solver->evaluate (search->heuristic, state) : MEIRO_HOPELESS;

  if (evaluation.tier < 0)
    return 0;
  trial.tier = evaluation.tier;
  trial.value = evaluation.value * (1 << TIE_BITS)
                + (gint64) (hash_state (state, stride, search->beam->salt) >> (64 - TIE_BITS));
  trial.niche = (guint) (cell.y * 67 + cell.x) % N_NICHES;
  g_array_append_val (search->trials, trial);
  return status.result == MEIRO_RESULT_CLEARED ? status.tick : 0;
}

static int
compare_value (gconstpointer first, gconstpointer second)
{
  const Trial *a = first;
  const Trial *b = second;

  if (a->tier != b->tier)
    return b->tier - a->tier;
  return a->rank != b->rank ? a->rank - b->rank : (a->value < b->value) - (a->value > b->value);
}

static int
compare_rank (gconstpointer a, gconstpointer b)
{
  return ((const Trial *) a)->rank - ((const Trial *) b)->rank;
}

/* Cuts the trials down to `width`, with the best of the top tier first. It relies on a stable sort. */
static void
prune (GArray *trials, int width)
{
  Trial *all = (Trial *) trials->data;
  int niche_counts[N_NICHES];
  guint n_kept = 0;

  g_array_sort (trials, compare_value);
  for (guint i = 0; i < trials->len && all[i].tier > all[0].tier - TIERS_KEPT; i++)
    {
      if (n_kept == 0 || all[i].tier != all[n_kept - 1].tier)
        memset (niche_counts, 0, sizeof niche_counts);
      else if (all[i].value == all[n_kept - 1].value)
        continue; /* The same game, reached in two ways. */
      all[i].rank = niche_counts[all[i].niche]++;
      all[n_kept++] = all[i];
    }
  g_array_set_size (trials, n_kept);

  g_array_sort (trials, compare_value);
  for (guint i = 0; i < trials->len; i++)
    all[i].rank = i > 0 && all[i].tier == all[i - 1].tier ? all[i - 1].rank + 1 : 0;
  g_array_sort (trials, compare_rank);
  g_array_set_size (trials, MIN (trials->len, (guint) width));
}

/* Stores each kept trial's move, and points `previous` at it, ready for the trial's children. */
static void
keep_trials (Search *search)
{
  GArray *spent = search->kept;
  GByteArray *spent_states = search->kept_states;

  for (guint i = 0; i < search->trials->len; i++)
    {
      Move *move = &g_array_index (search->trials, Trial, i).move;

      g_array_append_val (search->moves, *move);
      move->previous = (gint32) search->moves->len - 1;
    }
  search->kept = search->trials;
  search->kept_states = search->states;
  search->trials = g_array_set_size (spent, 0);
  search->states = spent_states;
}

static GArray *
trace_back (const Search *search, Move last)
{
  g_autoptr (GArray) backward = meiro_track_new ();
  GArray *track = meiro_track_new ();

  for (g_array_append_val (backward, last.change); last.previous != NO_MOVE;
       g_array_append_val (backward, last.change))
    last = g_array_index (search->moves, Move, last.previous);
  for (guint i = backward->len; i > 0; i--)
    {
      const MeiroInputChange *change = &g_array_index (backward, MeiroInputChange, i - 1);

      meiro_track_append (track, change->tick, change->input);
    }
  return track;
}

/* Returns the last tick if the newest trial wins, or else 0. A stopped round leaves no trials. */
static int
run_round (Search *search)
{
  const MeiroSession *session = search->session;

  for (guint i = 0; i < search->kept->len; i++)
    {
      const Trial *parent = &g_array_index (search->kept, Trial, i);
      MeiroInput inputs[MEIRO_MAX_LEGAL_INPUTS];
      gconstpointer state = search->kept_states->data + parent->slot * stride_of (search);
      int n_inputs = session->game->solver->list_moves != NULL
                         ? session->game->solver->list_moves (search->heuristic, state, inputs)
                         : session->rules->legal_inputs (session->setup, state, inputs);

      for (int j = 0; j < n_inputs; j++)
        {
          if (search->beam->should_stop (search->beam->data))
            {
              g_array_set_size (search->trials, 0);
              return 0;
            }

          int last_tick = try_input (search, parent, inputs[j]);

          if (last_tick > 0)
            return last_tick;
        }
    }
  return 0;
}

static GArray *
run (Search *search, int *last_tick)
{
  Trial best = { .tier = -1 };

  for (int rounds_left = MAX_STALE_ROUNDS; rounds_left > 0 && search->moves->len < MAX_MOVES; rounds_left--)
    {
      *last_tick = run_round (search);
      if (*last_tick > 0)
        return trace_back (search, g_array_index (search->trials, Trial, search->trials->len - 1).move);
      if (search->trials->len == 0)
        return NULL;
      prune (search->trials, search->beam->width);
      if (compare_value (search->trials->data, &best) < 0)
        {
          best = g_array_index (search->trials, Trial, 0);
          rounds_left = MAX_STALE_ROUNDS;
        }
      keep_trials (search);
    }
  return NULL;
}

GArray *
meiro_beam_search (const MeiroBeam *beam, const MeiroSession *session, int *last_tick)
{
  Search search = { beam,
                    session,
                    session->game->solver->new_heuristic (session->setup, beam->goal),
                    g_array_new (FALSE, FALSE, sizeof (Move)),
                    g_array_new (FALSE, FALSE, sizeof (Trial)),
                    g_byte_array_new (),
                    g_array_new (FALSE, FALSE, sizeof (Trial)),
                    g_byte_array_new () };

  g_array_append_vals (search.kept, &(Trial){ .move.previous = NO_MOVE }, 1);
  g_byte_array_set_size (search.kept_states, stride_of (&search));
  memcpy (memset (search.kept_states->data, 0, stride_of (&search)), session->state, session->state_size);

  GArray *track = run (&search, last_tick);

  session->game->solver->free_heuristic (search.heuristic);
  g_array_unref (search.moves);
  g_array_unref (search.trials);
  g_array_unref (search.kept);
  g_byte_array_unref (search.states);
  g_byte_array_unref (search.kept_states);
  return track;
}

static gboolean
is_cancelled (gpointer cancellable)
{
  return g_cancellable_is_cancelled (cancellable);
}

gboolean
meiro_beam_win (MeiroSession *session, int width, GCancellable *cancellable)
{
  MeiroBeam beam = { MEIRO_GOAL_CLEAR, meiro_beam_find_longest_move (session), width, 0, is_cancelled,
                     cancellable };
  int last_tick;
  g_autoptr (GArray) track = meiro_beam_search (&beam, session, &last_tick);

  if (track != NULL)
    meiro_session_play (session, track, last_tick, NULL, NULL);
  return meiro_session_status (session).result == MEIRO_RESULT_CLEARED;
}
