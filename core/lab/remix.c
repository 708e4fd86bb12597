/* A genetic algorithm. Each dial has its own population, so that one strong twist does not crowd out the
 * others. Every generation plays new seeds, so a twist that was only lucky does not survive. */
#include "core/lab/remix.h"

#include "core/lab/parallel.h"

#include <stdatomic.h>

#define POPULATION 10
#define N_SURVIVORS 2
#define N_GENERATIONS 6
#define BREEDING_GAMES 16
#define VALIDATION_GAMES 120
/* The share of the time spent on breeding. The rest is for validation. */
#define BREEDING_SHARE 0.6

/* A twist can show a benefit only if a novice's progress without it is at most this. */
#define HIGHEST_BASELINE 0.45
#define LAST_DIFFICULTY 32

#define AMOUNT_STEP 5
#define COST_STEP 10

typedef struct
{
  const MeiroRemixOptions *remixing;
  const MeiroDial *dials;
  int n_dials;
  MeiroRandom random;
  MeiroTwistTrial trial;
  gint64 start, deadline;

  GArray *ratings; /* The ones being rated. */
  atomic_uint next;
  atomic_int n_games_done;
  int n_games_planned;
} Run;

static gboolean
should_stop (gpointer data)
{
  const Run *run = data;

  return g_get_monotonic_time () >= run->deadline || g_cancellable_is_cancelled (run->remixing->cancellable);
}

static int
random_between (Run *run, int least, int most, int step)
{
  return least + step * meiro_random_below (&run->random, (most - least) / step + 1);
}

/* A random amount that keeps the dial in its range. It is smaller if the trigger repeats every tick. */
static int
random_amount (Run *run, MeiroTwistSpec spec)
{
  const MeiroDial *dial = &run->dials[spec.dial];
  int goal = random_between (run, dial->min, dial->max, AMOUNT_STEP);
  int change = (goal - dial->usual) / (spec.trigger == MEIRO_TRIGGER_TICK ? AMOUNT_STEP : 1);

  if (spec.operation == MEIRO_TWIST_SET)
    return goal;
  return spec.operation == MEIRO_TWIST_ADD ? change : MIN (100 + change, MEIRO_MAX_TWIST_AMOUNT);
}

static MeiroTwistSpec
random_spec (Run *run, int dial)
{
  MeiroTwistSpec spec = { dial };

  spec.operation = meiro_random_below (&run->random, MEIRO_N_OPERATIONS);
  spec.trigger = meiro_random_below (&run->random, MEIRO_N_TRIGGERS);
  spec.amount = random_amount (run, spec);
  spec.cost = random_between (run, 0, spec.trigger == MEIRO_TRIGGER_PRESS ? 100 : MEIRO_MAX_TWIST_COST / 2,
                              COST_STEP);
  return spec;
}

static int
compare_fitness (gconstpointer a, gconstpointer b)
{
  return (meiro_twist_rating_fitness (a) < meiro_twist_rating_fitness (b))
         - (meiro_twist_rating_fitness (a) > meiro_twist_rating_fitness (b));
}

/* The better of two, from a population in order of fitness. */
static MeiroTwistSpec
pick_parent (Run *run, const MeiroTwistRating *population)
{
  int first = meiro_random_below (&run->random, POPULATION);
  int second = meiro_random_below (&run->random, POPULATION);

  return population[MIN (first, second)].spec;
}

/* An amount means something only with its operation, so those two are passed on together. */
static MeiroTwistSpec
breed (Run *run, const MeiroTwistRating *population)
{
  MeiroTwistSpec child = pick_parent (run, population);
  MeiroTwistSpec other = pick_parent (run, population);
  MeiroTwistSpec mutant = random_spec (run, child.dial);

  if (meiro_random_below (&run->random, 2) == 0)
    {
      child.trigger = other.trigger;
      child.cost = other.cost;
    }
  switch (meiro_random_below (&run->random, 5))
    {
    case 0:
      return mutant;
    case 1:
      child.trigger = mutant.trigger;
      break;
    case 2:
      child.amount = random_amount (run, child);
      break;
    default:
      child.cost += random_between (run, -3 * COST_STEP, 3 * COST_STEP, COST_STEP);
    }
  child.cost = CLAMP (child.cost, 0, child.trigger == MEIRO_TRIGGER_PRESS ? 100 : MEIRO_MAX_TWIST_COST);
  return child;
}

static void
work (int job, gpointer data)
{
  Run *run = data;
  const MeiroRemixOptions *remixing = run->remixing;

  for (guint i; (i = run->next++) < run->ratings->len;)
    {
      MeiroTwistRating *rating = &g_array_index (run->ratings, MeiroTwistRating, i);
      MeiroTwistRating result = meiro_twist_trial_rate (&run->trial, rating->spec);

      /* An interrupted trial proves nothing. */
      *rating = should_stop (run) ? (MeiroTwistRating){ rating->spec } : result;
      run->n_games_done += run->trial.n_games;
      if (job == 0 && remixing->on_progress != NULL)
        remixing->on_progress (
            MAX ((double) run->n_games_done / run->n_games_planned,
                 (double) (g_get_monotonic_time () - run->start) / (double) remixing->time_limit),
            remixing->data);
    }
}

static void
rate_all (Run *run, GArray *ratings, int n_games)
{
  run->trial.first_seed = meiro_random_next (&run->random);
  run->trial.n_games = n_games;
  run->ratings = ratings;
  run->next = 0;
  meiro_parallel_run (run->remixing->n_jobs, work, run);
}

static void
add_spec (GArray *ratings, MeiroTwistSpec spec)
{
  g_array_append_vals (ratings, &(MeiroTwistRating){ spec }, 1);
}

static GArray *
ratings_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (MeiroTwistRating));
}

static MeiroTwistRating *
population_of (GArray *ratings, int dial)
{
  return &g_array_index (ratings, MeiroTwistRating, (gsize) dial * POPULATION);
}

/* Breeds and rates a generation. With no parents, it is random. */
static GArray *
next_generation (Run *run, GArray *parents)
{
  GArray *children = ratings_new ();

  for (int dial = 0; dial < run->n_dials; dial++)
    for (int i = 0; i < POPULATION; i++)
      add_spec (children, parents == NULL   ? random_spec (run, dial)
                          : i < N_SURVIVORS ? population_of (parents, dial)[i].spec
                                            : breed (run, population_of (parents, dial)));
  rate_all (run, children, BREEDING_GAMES);
  for (int dial = 0; dial < run->n_dials; dial++)
    qsort (population_of (children, dial), POPULATION, sizeof (MeiroTwistRating), compare_fitness);
  return children;
}

static GArray *
evolve (Run *run)
{
  GArray *last = next_generation (run, NULL);

  for (int generation = 1; generation < N_GENERATIONS && !should_stop (run); generation++)
    {
      GArray *next = next_generation (run, last);

      gboolean is_complete = !should_stop (run);

      g_array_unref (is_complete ? last : next);
      last = is_complete ? next : last;
    }
  return last;
}

/* The fittest of each population, and the fittest that has another trigger. */
static GArray *
pick_finalists (const Run *run, GArray *generation)
{
  GArray *finalists = ratings_new ();

  for (int dial = 0; dial < run->n_dials; dial++)
    {
      const MeiroTwistRating *population = population_of (generation, dial);
      int other = 1;

      while (other < POPULATION && population[other].spec.trigger == population[0].spec.trigger)
        other++;
      g_array_append_vals (finalists, population, 1);
      g_array_append_vals (finalists, population + MIN (other, POPULATION - 1), other < POPULATION);
    }
  g_array_sort (finalists, compare_fitness);
  return finalists;
}

/* A session of the same level, at the first difficulty that leaves a novice room to improve. */
static MeiroSession *
begin_trial (Run *run, const MeiroSession *session)
{
  MeiroStartOptions options = session->options;

  for (;; options.difficulty += 1 + options.difficulty / 3)
    {
      g_autoptr (MeiroSession) trial_session =
          meiro_session_new (session->game, session->level, &options, NULL);

      run->trial = (MeiroTwistTrial){ trial_session, options.seed, 2 * BREEDING_GAMES, should_stop, run };
      if (options.difficulty >= LAST_DIFFICULTY || should_stop (run)
          || meiro_twist_trial_baseline (&run->trial) <= HIGHEST_BASELINE)
        return g_steal_pointer (&trial_session);
    }
}

GArray *
meiro_remix (const MeiroSession *session, const MeiroRemixOptions *remixing)
{
  Run run = { remixing, session->rules->twist_dials->dials, .random = { (guint64) session->options.seed },
              .start = g_get_monotonic_time () };

  while (run.dials[run.n_dials].name != NULL)
    run.n_dials++;
  run.n_games_planned = run.n_dials * (N_GENERATIONS * POPULATION * BREEDING_GAMES + 2 * VALIDATION_GAMES);
  run.deadline = run.start + (gint64) (BREEDING_SHARE * (double) remixing->time_limit);

  G_GNUC_UNUSED g_autoptr (MeiroSession) trial_session = begin_trial (&run, session);
  g_autoptr (GArray) generation = evolve (&run);
  GArray *finalists = pick_finalists (&run, generation);

  run.deadline = run.start + remixing->time_limit;
  rate_all (&run, finalists, VALIDATION_GAMES);
  for (guint i = finalists->len; i > 0; i--)
    if (!meiro_twist_rating_is_fit (&g_array_index (finalists, MeiroTwistRating, i - 1)))
      g_array_remove_index (finalists, i - 1);
  g_array_sort (finalists, compare_fitness);
  return finalists;
}
