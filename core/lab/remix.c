/* Each dial has a population of its own, so that one strong idea does not crowd out the others. Every
 * generation plays new seeds, which a lucky gene does not survive. */
#include "core/lab/remix.h"

#include "core/lab/jobs.h"

#include <stdatomic.h>

#define POPULATION 10
#define N_SURVIVORS 2
#define N_GENERATIONS 6
#define BREEDING_GAMES 16
#define PROVING_GAMES 120
/* Of the time. The rest is kept for proving. */
#define BREEDING_SHARE 0.6

/* A twist can show its worth only where a novice gets no further than this without it. */
#define HIGHEST_BASELINE 0.45
#define LAST_DIFFICULTY 32

#define AMOUNT_STEP 5
#define COST_STEP 10

typedef struct
{
  const MeiroRemixing *remixing;
  const MeiroDial *dials;
  int n_dials;
  MeiroRandom random;
  MeiroTrial trial;
  gint64 start, deadline;

  GArray *verdicts; /* That are being judged. */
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
draw_between (Run *run, int least, int most, int step)
{
  return least + step * meiro_random_below (&run->random, (most - least) / step + 1);
}

/* One that takes the dial somewhere in its range, in small steps where the trigger repeats it. */
static int
draw_amount (Run *run, MeiroGene gene)
{
  const MeiroDial *dial = &run->dials[gene.dial];
  int goal = draw_between (run, dial->min, dial->max, AMOUNT_STEP);
  int change = (goal - dial->usual) / (gene.trigger == MEIRO_TRIGGER_TICK ? AMOUNT_STEP : 1);

  if (gene.operation == MEIRO_TWIST_SET)
    return goal;
  return gene.operation == MEIRO_TWIST_ADD ? change : MIN (100 + change, MEIRO_MOST_TWIST_AMOUNT);
}

static MeiroGene
draw_gene (Run *run, int dial)
{
  MeiroGene gene = { dial };

  gene.operation = meiro_random_below (&run->random, MEIRO_N_OPERATIONS);
  gene.trigger = meiro_random_below (&run->random, MEIRO_N_TRIGGERS);
  gene.amount = draw_amount (run, gene);
  gene.cost =
      draw_between (run, 0, gene.trigger == MEIRO_TRIGGER_PRESS ? 100 : MEIRO_MOST_TWIST_COST / 2, COST_STEP);
  return gene;
}

static int
compare_fitness (gconstpointer a, gconstpointer b)
{
  return (meiro_verdict_fitness (a) < meiro_verdict_fitness (b))
         - (meiro_verdict_fitness (a) > meiro_verdict_fitness (b));
}

/* The better of two, from a population in order of fitness. */
static MeiroGene
pick_parent (Run *run, const MeiroVerdict *population)
{
  int first = meiro_random_below (&run->random, POPULATION);
  int second = meiro_random_below (&run->random, POPULATION);

  return population[MIN (first, second)].gene;
}

/* An amount means something only with its operation, so those two are passed on together. */
static MeiroGene
breed (Run *run, const MeiroVerdict *population)
{
  MeiroGene child = pick_parent (run, population);
  MeiroGene other = pick_parent (run, population);
  MeiroGene stranger = draw_gene (run, child.dial);

  if (meiro_random_below (&run->random, 2) == 0)
    {
      child.trigger = other.trigger;
      child.cost = other.cost;
    }
  switch (meiro_random_below (&run->random, 5))
    {
    case 0:
      return stranger;
    case 1:
      child.trigger = stranger.trigger;
      break;
    case 2:
      child.amount = draw_amount (run, child);
      break;
    default:
      child.cost += draw_between (run, -3 * COST_STEP, 3 * COST_STEP, COST_STEP);
    }
  child.cost = CLAMP (child.cost, 0, child.trigger == MEIRO_TRIGGER_PRESS ? 100 : MEIRO_MOST_TWIST_COST);
  return child;
}

static void
work (int job, gpointer data)
{
  Run *run = data;
  const MeiroRemixing *remixing = run->remixing;

  for (guint i; (i = run->next++) < run->verdicts->len;)
    {
      MeiroVerdict *verdict = &g_array_index (run->verdicts, MeiroVerdict, i);
      MeiroVerdict judged = meiro_trial_judge (&run->trial, verdict->gene);

      /* One that was cut short has shown nothing. */
      *verdict = should_stop (run) ? (MeiroVerdict){ verdict->gene } : judged;
      run->n_games_done += run->trial.n_games;
      if (job == 0 && remixing->on_progress != NULL)
        remixing->on_progress (
            MAX ((double) run->n_games_done / run->n_games_planned,
                 (double) (g_get_monotonic_time () - run->start) / (double) remixing->patience),
            remixing->data);
    }
}

static void
judge_all (Run *run, GArray *verdicts, int n_games)
{
  run->trial.first_seed = meiro_random_next (&run->random);
  run->trial.n_games = n_games;
  run->verdicts = verdicts;
  run->next = 0;
  meiro_jobs_run (run->remixing->n_jobs, work, run);
}

static void
add_gene (GArray *verdicts, MeiroGene gene)
{
  g_array_append_vals (verdicts, &(MeiroVerdict){ gene }, 1);
}

static GArray *
verdicts_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (MeiroVerdict));
}

static MeiroVerdict *
population_of (GArray *verdicts, int dial)
{
  return &g_array_index (verdicts, MeiroVerdict, (gsize) dial * POPULATION);
}

/* With no parents, it is drawn at random. */
static GArray *
raise_generation (Run *run, GArray *parents)
{
  GArray *children = verdicts_new ();

  for (int dial = 0; dial < run->n_dials; dial++)
    for (int i = 0; i < POPULATION; i++)
      add_gene (children, parents == NULL   ? draw_gene (run, dial)
                          : i < N_SURVIVORS ? population_of (parents, dial)[i].gene
                                            : breed (run, population_of (parents, dial)));
  judge_all (run, children, BREEDING_GAMES);
  for (int dial = 0; dial < run->n_dials; dial++)
    qsort (population_of (children, dial), POPULATION, sizeof (MeiroVerdict), compare_fitness);
  return children;
}

static GArray *
evolve (Run *run)
{
  GArray *last = raise_generation (run, NULL);

  for (int generation = 1; generation < N_GENERATIONS && !should_stop (run); generation++)
    {
      GArray *next = raise_generation (run, last);

      gboolean is_whole = !should_stop (run);

      g_array_unref (is_whole ? last : next);
      last = is_whole ? next : last;
    }
  return last;
}

/* The fittest of each population, and the fittest that has another trigger. */
static GArray *
pick_finalists (const Run *run, GArray *generation)
{
  GArray *finalists = verdicts_new ();

  for (int dial = 0; dial < run->n_dials; dial++)
    {
      const MeiroVerdict *population = population_of (generation, dial);
      int other = 1;

      while (other < POPULATION && population[other].gene.trigger == population[0].gene.trigger)
        other++;
      g_array_append_vals (finalists, population, 1);
      g_array_append_vals (finalists, population + MIN (other, POPULATION - 1), other < POPULATION);
    }
  g_array_sort (finalists, compare_fitness);
  return finalists;
}

/* The same level, at the first difficulty that leaves room to do better. */
static MeiroSession *
open_arena (Run *run, const MeiroSession *session)
{
  MeiroOpening opening = session->opening;

  for (;; opening.difficulty += 1 + opening.difficulty / 3)
    {
      g_autoptr (MeiroSession) arena = meiro_session_new (session->game, session->level, &opening, NULL);

      run->trial = (MeiroTrial){ arena, opening.seed, 2 * BREEDING_GAMES, should_stop, run };
      if (opening.difficulty >= LAST_DIFFICULTY || should_stop (run)
          || meiro_trial_baseline (&run->trial) <= HIGHEST_BASELINE)
        return g_steal_pointer (&arena);
    }
}

GArray *
meiro_remix (const MeiroSession *session, const MeiroRemixing *remixing)
{
  Run run = { remixing, session->game->twisting->dials, .random = { (guint64) session->opening.seed },
              .start = g_get_monotonic_time () };

  while (run.dials[run.n_dials].name != NULL)
    run.n_dials++;
  run.n_games_planned = run.n_dials * (N_GENERATIONS * POPULATION * BREEDING_GAMES + 2 * PROVING_GAMES);
  run.deadline = run.start + (gint64) (BREEDING_SHARE * (double) remixing->patience);

  G_GNUC_UNUSED g_autoptr (MeiroSession) arena = open_arena (&run, session);
  g_autoptr (GArray) generation = evolve (&run);
  GArray *finalists = pick_finalists (&run, generation);

  run.deadline = run.start + remixing->patience;
  judge_all (&run, finalists, PROVING_GAMES);
  for (guint i = finalists->len; i > 0; i--)
    if (!meiro_verdict_is_fit (&g_array_index (finalists, MeiroVerdict, i - 1)))
      g_array_remove_index (finalists, i - 1);
  g_array_sort (finalists, compare_fitness);
  return finalists;
}
