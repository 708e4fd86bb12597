/* The script language alone, with no game round it. */
#include "core/games/maze/rules/ghosts/steering.h"
#include "core/games/maze/script/classics.h"
#include "core/games/maze/script/run.h"
#include "tests/support/maze-support.h"
#include "tests/support/random-script.h"

#define NOTHING G_MININT

static MazeBoard board;
static MazeRole cast[MAZE_MAX_GHOSTS];

/* I am the Ambusher, and there is no Wanderer. */
static const MazeSituation garden = {
  .board = &board,
  .player = { { 6, 8 }, { 5, 8 }, MEIRO_LEFT },
  .ghosts = { { { 1, 1 }, { 2, 1 }, MEIRO_RIGHT },
              { { 12, 3 }, { 12, 4 }, MEIRO_DOWN },
              { { 1, 6 }, { 1, 5 }, MEIRO_UP } },
  .n_ghosts = 3,
  .me = 1,
  .home = { 7, 2 },
  .chase = TRUE,
  .elroy = 2,
  .food = 33,
  .seconds = 9,
  .cast = cast,
};

static void
cast_as_usual (MazeRole *roles, const MazeBoard *where)
{
  for (int ghost = 0; ghost < MAZE_MAX_GHOSTS; ghost++)
    roles[ghost] = maze_role_get_usual (ghost, (MeiroPoint){ where->width, where->height });
}

static MazeAim
run (const char *text, const MazeSituation *situation)
{
  g_autoptr (MazeScript) script = maze_script_new (text, NULL);

  return maze_script_run (script, situation, &(MazeMemory){ 0 }, &(MeiroRandom){ 1 });
}

static void
test_meanings (void)
{
  static const struct
  {
    const char *text;
    int x, y;
  } cases[] = {
    { "aim player", 6, 8 },
    { "aim\u00A0player\nif 0\n\u3000aim\u3000me", 6, 8 },
    { "aim + player * 4 player.heading", 2, 8 },
    { "aim player.next", 5, 8 },
    { "aim + me me.heading", 12, 4 },
    { "aim cell chaser.next flanker.next", 2, 5 },
    { "aim ghost3", 1, 6 },
    { "aim + wanderer ghost16.heading", 12, 4 },
    { "aim + + up * 2 left + * 4 down * 8 right", 6, 3 },
    { "aim corner", 2, -4 },
    { "aim - size home", 7, 8 },
    { "aim cell chase scatter", 1, 0 },
    { "aim cell elroy fright", 2, 0 },
    { "aim cell food time", 33, 9 },
    { "aim cell y player x player", 8, 6 },
    { "aim turn cell 1 -5", 5, 1 },
    { "aim min player me", 6, 3 },
    { "aim max player me", 12, 8 },
    { "aim abs - player me", 6, 5 },
    { "aim sign - player me", -1, 1 },
    { "aim cell distance 0 cell 3 -4 distance player me", 5, 7 },
    { "aim cell wall player wall cell 4 4", 0, 1 },
    { "aim cell wall -9999 wall size", 1, 1 },
    { "aim cell < player size < player me", 1, 0 },
    { "aim cell > player 5 > player 6", 1, 0 },
    { "aim cell = player cell 6 8 = player 6", 1, 0 },
    { "aim cell and up left and 1 0", 1, 0 },
    { "aim cell or 0 up not up", 1, 0 },
    { "aim / cell 7 -7 2", 3, -4 },
    { "aim % cell 7 -7 cell -3 3", -2, 2 },

    { "aim cell / 7 0 % 7 0", 0, 0 },
    { "aim - / -2147483648 -1 2147483640", 7, 7 },
    { "aim % -2147483648 -1", 0, 0 },
    { "aim - * 65536 65536 2147483640", 7, 7 },
    { "aim + - -2147483648 1 2147483647", -1, -1 },
    { "aim - abs -99999999999999999999 2147483640", 7, 7 },
    { "aim - distance -2147483648 2147483647 2147483640", 7, 7 },
    { "aim turn -2147483648", 10000, -10000 },
    { "aim random -5", 0, 0 },

    { "aim - 7", 7, 7 },
    { "aim", 0, 0 },
    { "aim +\n3 4", 0, 0 },
    { "a= + 1 aim a", 1, 1 },
    { "please aim at + the player 1!", 6, 8 },
    { "aim 1 2 # aim 3", 1, 1 },
    { "aim 1\r\naim 2\r\n", 2, 2 },
    { "", NOTHING },
    { "player", NOTHING },

    { "if scatter aim 1", NOTHING },
    { "if scatter aim 1 else aim 2", 2, 2 },
    { "if chase aim 1\nelse if chase aim 2\nelse aim 3", 1, 1 },
    { "if scatter aim 1\nelse if chase aim 2\nelse aim 3", 2, 2 },
    { "if scatter aim 1\nelse if scatter aim 2\n\n# Now\nelse aim 3", 3, 3 },
    { "if chase if scatter aim 1\nelse aim 2", NOTHING },
    { "if chase\n  if scatter aim 1\n  else aim 2\nelse aim 3", 2, 2 },
    { "if scatter\n  if scatter\n    aim 1\nelse aim 3", 3, 3 },
    { "aim 5\nif scatter\n  a= 1\noops\n\taim 1", 5, 5 },
    { "if scatter aim 1\na= 1\nelse aim 2", NOTHING },
    { "a= player\nwhile not wall + a left a= + a left\naim a", 1, 8 },
    { "while 1\n  a= + a 1\n  aim a\naim 0", 125, 125 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      MazeAim aim = run (cases[i].text, &garden);

      if (aim.has_target ? aim.target.x != cases[i].x || aim.target.y != cases[i].y : cases[i].x != NOTHING)
        g_test_fail_printf ("'%s' gives %d, %d", cases[i].text, aim.target.x, aim.target.y);
    }
}

static void
test_random_covers_its_range (void)
{
  g_autoptr (MazeScript) script = maze_script_new ("aim random 5", NULL);
  MeiroRandom random = { 1 };
  guint seen = 0;

  for (int i = 0; i < 100; i++)
    seen |= 1U << maze_script_run (script, &garden, &(MazeMemory){ 0 }, &random).target.x;
  g_assert_cmphex (seen, ==, 0x1F);
}

static void
test_readings (void)
{
  static const char *const cases[][2] = {
    { "aim + player * 4 player.heading", "target ← player + 4 × player.heading" },
    { "b= * + 1 2 - 3 - 4", "b ← (1 + 2) × (3 − (4 − 0))" },
    { "  else if and or a b not < a 1 aim home", "else if (a or b) and not (a < 1): target ← home" },
    { "while > distance me player % time 3", "while distance(me, player) > time mod 3:" },
    { "if a aim cell x + me up y me else a= 1", "if a: target ← [(me + up).x, me.y]; else: a ← 1" },
    { "aim player + oops 4 # infix", "target ← player; 4 + 0" },
    { "aim cell - size player * 2 time", "target ← [(size − player).x, 2 × time]" },
    { "# Nothing", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MazeScript) script = maze_script_new (cases[i][0], NULL);
      g_autofree char *reading = maze_script_format_line (script, 0);

      g_assert_cmpstr (reading, ==, cases[i][1]);
    }
}

/* The dead words are in capitals. */
static void
test_dead_words (void)
{
  static const char *const cases[] = {
    "AIM HOME\naim player",
    "aim home\nif chase aim player",
    "AIM HOME\nif chase aim player else aim me",
    "aim player ME",
    "A= ME\nB= A\naim player",
    "A= ME\na= player\naim a",
    "aim a\na= b\nb= player\nC= + C UP",
    "IF < 2 1 AIM ME\nWHILE 0 AIM ME",
    "if 1 aim me\nELSE AIM HOME",
    "if chase aim me\nELSE A= ME",
    "aim me\nELSE AIM HOME",
    "IF CHASE\naim me",
    "aim home\nwhile chase\naim me",
    "while < a 5\n  a= b\n  b= c\n  c= + c 1\n  D= ME",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_ascii_strdown (cases[i], -1);
      g_autoptr (MazeScript) script = maze_script_new (text, NULL);

      for (const MazeToken *token = script->tokens; token < script->tokens + script->n_tokens; token++)
        for (int at = token->start; token->is_dead && at < token->start + token->length; at++)
          text[at] = g_ascii_toupper (text[at]);
      g_assert_cmpstr (text, ==, cases[i]);
    }
}

static MazeActor
random_actor (MeiroRandom *random, int width)
{
  int x = meiro_random_below (random, width + 4) - 2;
  int y = meiro_random_below (random, 35) - 2;

  return maze_actor_at ((MeiroPoint){ x, y }, meiro_random_below (random, MEIRO_N_DIRECTIONS));
}

static MazeSituation
random_situation (MeiroRandom *random, const MazeBoard *where)
{
  MazeSituation situation = garden;

  situation.board = where;
  situation.player = random_actor (random, where->width);
  situation.n_ghosts = 1 + meiro_random_below (random, MAZE_MAX_GHOSTS);
  situation.me = meiro_random_below (random, situation.n_ghosts);
  situation.chase = meiro_random_below (random, 2);
  situation.elroy = meiro_random_below (random, 3);
  for (int ghost = 0; ghost < situation.n_ghosts; ghost++)
    situation.ghosts[ghost] = random_actor (random, where->width);
  return situation;
}

/* On mazes of many widths, since the Flanker wraps only on one. */
static void
test_classics_are_the_rulebook (void)
{
  MeiroRandom random = { 5 };
  int n_wrapped = 0;

  for (int i = 0; i < 20000; i++)
    {
      MazeBoard where = { i % 2 == 0 ? 28 : 20 + i % 60, 31 };
      MazeSituation now = random_situation (&random, &where);
      MazePersonality personality = maze_usual_personality (now.me);
      MazeRole roles[MAZE_MAX_GHOSTS];

      cast_as_usual (roles, &where);
      now.cast = roles;

      MazeTargetInputs sighting = { now.player.cell, now.player.heading, now.ghosts[now.me].next,
                                    now.ghosts[now.me - personality].next,
                                    .own_corner = roles[now.me].corner };
      MeiroPoint expected = now.chase || (personality == MAZE_CHASER && now.elroy > 0)
                                ? maze_chase_target (&where, personality, &sighting)
                                : roles[now.me].corner;
      MazeAim aim = run (maze_classic_scripts[personality], &now);

      g_assert_true (aim.has_target);
      assert_point (aim.target, expected.x, expected.y);
      n_wrapped += expected.x < -150;
    }
  g_assert_cmpint (n_wrapped, >, 0);
}

/* An `else` with no `if` does nothing. */
static MazeScript *
compile_without_dead_commands (const char *text)
{
  MazeScript *script = maze_script_new (text, NULL);

  for (MazeToken *token = script->tokens; token < script->tokens + script->n_tokens; token++)
    if (token->is_dead && maze_word_is_command (token->word))
      *token = (MazeToken){ MAZE_WORD_ELSE, .next = token->next };
  return script;
}

static void
test_any_tokens_run (void)
{
  g_auto (GStrv) words = maze_words_list ();
  MeiroRandom random = { 9 };
  int n_aimed = 0, n_ran_out = 0, n_pruned = 0;

  for (int i = 0; i < 100000; i++)
    {
      g_autofree char *text = test_random_script (&random, words, i % 500 == 0 ? 300 : 1 + i % 30);
      g_autoptr (MazeScript) script = maze_script_new (text, NULL);
      /* Dead code still draws numbers, so it changes which ones live code gets. */
      g_autoptr (MazeScript) pruned =
          i % 4 == 0 && strstr (text, "random") == NULL ? compile_without_dead_commands (text) : NULL;
      g_autofree char *reading = maze_script_format_line (script, i % script->n_lines);
      MazeMemory memory = { 0 }, pruned_memory = { 0 };
      gboolean is_comparable = pruned != NULL;

      g_assert_true (g_utf8_validate (reading, -1, NULL));
      for (int turn = 0; turn < 3; turn++)
        {
          MazeSituation now = random_situation (&random, &board);
          MazeAim aim = maze_script_run (script, &now, &memory, &random);

          g_assert_cmpint (aim.steps, <=, MAZE_SCRIPT_BUDGET);
          g_assert_cmpint (MAX (ABS (aim.target.x), ABS (aim.target.y)), <=, MAZE_FURTHEST_TARGET);
          g_assert_cmpint (meiro_point_distance_squared (
                               (MeiroPoint){ MEIRO_MAX_SIDE + 3, MEIRO_MAX_SIDE + 3 }, aim.target),
                           >=, 0);
          n_aimed += aim.has_target;
          n_ran_out += aim.ran_out;
          is_comparable = is_comparable && !aim.ran_out;
          if (!is_comparable)
            continue;

          MazeAim lean = maze_script_run (pruned, &now, &pruned_memory, &random);

          if (lean.has_target != aim.has_target || !meiro_point_equal (lean.target, aim.target))
            g_error ("The dead code of this has an effect:\n%s", text);
          n_pruned += aim.has_target && lean.steps < aim.steps;
        }
    }
  g_assert_cmpint (MIN (n_aimed, MIN (n_ran_out, n_pruned)), >, 1000);
}

static void
test_the_deepest_scripts_run (void)
{
  static const char *const words[] = { "+ ", "if 1 ", "while 1 ", "a= a ", "else " };

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    {
      g_autoptr (GString) text = g_string_new ("aim 3 a= ");

      while (text->len + strlen (words[i]) <= MAZE_MAX_SCRIPT_BYTES)
        g_string_append (text, words[i]);

      g_autoptr (MazeScript) script = maze_script_new (text->str, NULL);

      g_free (maze_script_format_line (script, 0));
      assert_point (run (text->str, &garden).target, 3, 3);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_autoptr (MeiroLevel) level = test_level (GARDEN);

  maze_board_init (&board, level);
  cast_as_usual (cast, &board);
  g_test_add_func ("/language/meanings", test_meanings);
  g_test_add_func ("/language/random-covers-its-range", test_random_covers_its_range);
  g_test_add_func ("/language/readings", test_readings);
  g_test_add_func ("/language/dead-words", test_dead_words);
  g_test_add_func ("/language/classics-are-the-rulebook", test_classics_are_the_rulebook);
  g_test_add_func ("/language/any-tokens-run", test_any_tokens_run);
  g_test_add_func ("/language/the-deepest-scripts-run", test_the_deepest_scripts_run);
  return test_run ();
}
