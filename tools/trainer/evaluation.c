#include "tools/trainer/evaluation.h"

#include "core/engine/pack.h"
#include "core/games/maze/rules/layout.h"
#include "core/games/maze/script/run.h"

#include <math.h>

#define N_SITUATIONS 64

/* Each script runs several times, so that one with variables has values in them. */
#define N_RUNS 3

/* The first bundled maze. */
static const MazeLayout *
get_layout (void)
{
  static MazeLayout layout;

  if (layout.board.tiles == NULL)
    {
      g_autoptr (GPtrArray) levels = meiro_bundled_levels (meiro_game_named ("maze"));

      maze_layout_init (&layout, levels->pdata[0]);
    }
  return &layout;
}

static MazeActor
random_actor (const MazeBoard *board, MeiroRandom *random)
{
  while (TRUE)
    {
      int index = meiro_random_below (random, board->n_tiles);

      if (maze_board_is_food (board, &board->tiles[index]))
        return maze_actor_at (maze_board_cell (board, index),
                              meiro_random_below (random, MEIRO_N_DIRECTIONS));
    }
}

static MazeSituation
random_situation (MeiroRandom *random)
{
  const MazeLayout *maze = get_layout ();
  MazeSituation situation = { &maze->board, .n_ghosts = MAZE_N_PERSONALITIES, .cast = maze->cast,
                              .home = maze_cell_of (maze->spawns[0].doorstep) };

  situation.player = random_actor (&maze->board, random);
  for (int ghost = 0; ghost < situation.n_ghosts; ghost++)
    situation.ghosts[ghost] = random_actor (&maze->board, random);
  situation.me = meiro_random_below (random, situation.n_ghosts);
  situation.chase = meiro_random_below (random, 4) > 0;
  situation.fright = meiro_random_below (random, 8) == 0;
  situation.food = 1 + meiro_random_below (random, maze->board.n_food);
  situation.elroy = (situation.food <= 20) + (situation.food <= 10);
  situation.seconds = meiro_random_below (random, 90);
  return situation;
}

static MazeAim
run_script (const MazeScript *script, const MazeSituation *situation, MeiroRandom random)
{
  MazeMemory memory = { 0 };

  for (int i = 1; i < N_RUNS; i++)
    maze_script_run (script, situation, &memory, &random);
  return maze_script_run (script, situation, &memory, &random);
}

gboolean
evaluation_is_responsive (const MazeScript *script)
{
  MeiroRandom random = { 1 };

  for (int i = 0; i < N_SITUATIONS; i++)
    {
      MazeSituation here = random_situation (&random), there = here;

      there.player = maze_actor_at (random_actor (here.board, &random).cell, here.player.heading);

      MazeAim first = run_script (script, &here, random), second = run_script (script, &there, random);

      if (first.has_target && second.has_target && !meiro_point_equal (first.target, second.target))
        return TRUE;
    }
  return FALSE;
}

guint
evaluation_fingerprint (const MazeScript *script)
{
  MeiroRandom random = { 1 }, script_random = { 2 };
  MazeMemory memory = { 0 };
  guint hash = 0;

  for (int i = 0; i < 4 * N_SITUATIONS; i++)
    {
      MazeSituation situation = random_situation (&random);
      MazeAim aim = maze_script_run (script, &situation, &memory, &script_random);

      hash = (hash * 31 + aim.target.x) * 31 + aim.target.y;
    }
  return hash;
}

static void
add_known (const Corpus *corpus, const GPtrArray *scripts, GHashTable *texts, GHashTable *outlines)
{
  for (guint i = 0; i < scripts->len; i++)
    {
      g_hash_table_add (texts, maze_vocabulary_decode (&corpus->vocabulary, scripts->pdata[i]));
      g_hash_table_add (outlines, corpus_outline (corpus, scripts->pdata[i]));
    }
}

Scores
evaluation_score (const Corpus *corpus, const GPtrArray *texts)
{
  g_autoptr (GHashTable) known_texts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) known_outlines = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Scores scores = { (int) texts->len };

  add_known (corpus, corpus->taught, known_texts, known_outlines);
  add_known (corpus, corpus->held_out, known_texts, known_outlines);
  for (guint i = 0; i < texts->len; i++)
    {
      g_autoptr (MazeScript) script = maze_script_new (texts->pdata[i], NULL);
      g_autoptr (GByteArray) symbols = maze_vocabulary_encode (&corpus->vocabulary, script, script->n_lines);
      g_autofree char *text = maze_vocabulary_decode (&corpus->vocabulary, symbols);
      g_autofree char *outline = corpus_outline (corpus, symbols);

      scores.n_clean += maze_script_count_dead (script) == 0;
      if (!evaluation_is_responsive (script))
        continue;
      scores.n_responsive++;
      scores.n_new += !g_hash_table_contains (known_texts, text);
      scores.n_original += !g_hash_table_contains (known_outlines, outline);
    }
  return scores;
}

double
evaluation_perplexity (const MazeNetwork *network, const GPtrArray *scripts)
{
  double loss = 0;
  int n_symbols = 0;

  for (guint i = 0; i < scripts->len; i++)
    {
      const GByteArray *script = scripts->pdata[i];
      MazeNetworkState state = { 0 };
      float chances[MAZE_N_SYMBOLS];

      for (int at = 0; at <= (int) script->len; at++, n_symbols++)
        {
          maze_network_step (network, &state, symbol_at (script, at - 1), NULL, &state);
          maze_network_predict (network, state.hidden, 1, chances);
          loss -= logf (chances[symbol_at (script, at)]);
        }
    }
  return exp (loss / n_symbols);
}
