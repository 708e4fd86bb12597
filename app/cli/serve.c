/* `meiro serve`: a request on each line of standard input, and its answer on a line of standard output. */
#include "app/cli/option-values.h"
#include "app/cli/play-options.h"
#include "core/base/error.h"
#include "core/draw/painter.h"
#include "core/engine/replay/replay-file.h"
#include "core/engine/serve/request.h"
#include "core/engine/serve/served-game.h"
#include "core/formats/native/replay-text.h"
#include "core/formats/native/text.h"
#include "core/lab/generator.h"

#include <glib/gi18n.h>

/* A program sends the same few lines over and over, and parsing one takes longer than a step. */
#define N_KEPT_REQUESTS 256

typedef struct
{
  MeiroServedGame *game;
  gint64 n_snapshots; /* Numbers are never reused, so a stale one is an error. */
  GHashTable *requests;
  GString *answer;
} Server;

static char *
spell_option (gint64 number, gboolean is_given)
{
  return is_given ? g_strdup_printf ("%" G_GINT64_FORMAT, number) : NULL;
}

static MeiroListedLevel *
generate (const MeiroRequest *request, GError **error)
{
  MeiroGenerateRequest wanted = { meiro_game_default (), .seed = request->seed >= 0 ? request->seed : 1 };

  if (!meiro_option_read_size (request->generate, "\"generate\"", wanted.game->generator->smallest_side,
                               &wanted.size, error))
    return NULL;

  MeiroListedLevel listed = { g_strdup (""), g_strdup (request->generate), .position = 1,
                              .level = meiro_generate (&wanted, NULL) };

  return g_memdup2 (&listed, sizeof listed);
}

/* Reading a pipe would take the requests that follow, or wait for ever. */
static gboolean
check_file (const char *path, GError **error)
{
  return (!g_str_equal (path, "-")
          && (!g_file_test (path, G_FILE_TEST_EXISTS)
              || g_file_test (path, G_FILE_TEST_IS_REGULAR | G_FILE_TEST_IS_DIR)))
         || meiro_fail (error, MEIRO_ERROR_INVALID,
                        _ ("\"file\" must be an ordinary file, and no pipe or device."));
}

static MeiroSession *
begin_session (const MeiroRequest *request, GError **error)
{
  g_auto (MeiroReadOptions) reading = { spell_option (request->index, request->index > 0),
                                        g_strdup (request->legend) };
  g_auto (MeiroPlayOptions) playing = { .overrides = g_strdupv (request->overrides),
                                        .difficulty = spell_option (request->level, request->level > 0),
                                        .seed = spell_option (request->seed, request->seed >= 0) };

  if (request->generate == NULL)
    return check_file (request->file, error)
               ? meiro_play_options_read_session (&playing, &reading, request->file, error)
               : NULL;

  g_autoptr (MeiroListedLevel) listed = generate (request, error);

  return listed != NULL ? meiro_play_options_get_session (&playing, &reading, listed, error) : NULL;
}

static void
add_rows (JsonBuilder *json, const MeiroLevel *level)
{
  g_autoptr (GString) text = meiro_text_write_grid (level);
  g_auto (GStrv) rows = g_strsplit (text->str, "\n", -1);

  json_builder_begin_array (json_builder_set_member_name (json, "rows"));
  for (int y = 0; y < level->height; y++)
    json_builder_add_string_value (json, rows[y]);
  json_builder_end_array (json);
}

static void
add_legend (JsonBuilder *json, const MeiroLevelType *type)
{
  json_builder_begin_object (json_builder_set_member_name (json, "legend"));
  for (const MeiroCellKind *kind = type->cells; kind < type->cells + type->n_cells; kind++)
    for (const char *glyph = kind->glyphs; *glyph != '\0'; glyph++)
      meiro_json_string (json, (char[]){ *glyph, '\0' }, kind->name);
  json_builder_end_object (json);
}

static void
append_object (GString *answer, JsonBuilder *json)
{
  g_autofree char *text = meiro_json_finish (json);

  /* It may go on from the members of a state. */
  g_string_append (g_string_append_c (answer, answer->len > 0 ? ',' : '{'), text + 1);
}

static gboolean
reset (Server *server, const MeiroRequest *request, GError **error)
{
  MeiroSession *session = begin_session (request, error);

  if (session == NULL)
    return FALSE;

  g_autoptr (JsonBuilder) json = meiro_json_begin ();

  g_clear_pointer (&server->game, meiro_served_game_free);
  server->game = meiro_served_game_new (session);
  meiro_served_game_append_state (server->game, server->answer);
  add_rows (json, session->level);
  meiro_json_string (json, "game", session->level->type->name);
  add_legend (json, session->level->type);
  append_object (server->answer, json);
  return TRUE;
}

static void
look (Server *server)
{
  const MeiroSession *session = meiro_served_game_get_session (server->game);
  g_autoptr (MeiroLevel) board = meiro_level_copy (session->level);
  g_autoptr (JsonBuilder) json = meiro_json_begin ();

  if (session->rules->two_players != NULL)
    session->rules->two_players->copy_marks (session->state, board);
  else
    session->game->painter->update_board (board, session);
  add_rows (json, board);
  append_object (server->answer, json);
}

static gboolean
record (Server *server, const char *path, GError **error)
{
  g_autoptr (GPtrArray) replay = meiro_terminal_check_name (path, "\"file\"", MEIRO_REPLAY_EXTENSION, error)
                                     ? meiro_served_game_record (server->game, error)
                                     : NULL;
  g_autoptr (JsonBuilder) json = meiro_json_begin ();

  if (replay == NULL || !meiro_replay_save (replay, path, error))
    return FALSE;
  meiro_json_string (json, "file", path);
  append_object (server->answer, json);
  return TRUE;
}

static gboolean
answer_state (Server *server)
{
  meiro_served_game_append_state (server->game, server->answer);
  g_string_append_c (server->answer, '}');
  return TRUE;
}

static gboolean
answer_snapshot (Server *server, gint64 number)
{
  g_string_printf (server->answer, "{\"snapshot\":%" G_GINT64_FORMAT "}", number);
  return TRUE;
}

static gboolean
handle (Server *server, const MeiroRequest *request, GError **error)
{
  if (server->game == NULL && request->kind != MEIRO_REQUEST_RESET)
    return meiro_fail (error, MEIRO_ERROR_INVALID, _ ("There is no game yet. Send \"reset\" first."));
  switch (request->kind)
    {
    case MEIRO_REQUEST_RESET:
      return reset (server, request, error);
    case MEIRO_REQUEST_STEP:
      return meiro_served_game_step (server->game, request->action, (int) request->ticks, error)
             && answer_state (server);
    case MEIRO_REQUEST_SAVE:
      return meiro_served_game_save (server->game, server->n_snapshots + 1, error)
             && answer_snapshot (server, ++server->n_snapshots);
    case MEIRO_REQUEST_RESTORE:
      return meiro_served_game_restore (server->game, request->snapshot, error) && answer_state (server);
    case MEIRO_REQUEST_FORGET:
      return meiro_served_game_forget (server->game, request->snapshot, error)
             && answer_snapshot (server, request->snapshot);
    case MEIRO_REQUEST_RECORD:
      return record (server, request->file, error);
    default:
      look (server);
      return TRUE;
    }
}

/* The request is the server's. */
static const MeiroRequest *
parse (Server *server, const GString *line, GError **error)
{
  MeiroRequest *request =
      strlen (line->str) == line->len ? g_hash_table_lookup (server->requests, line->str) : NULL;

  if (request != NULL)
    return request;
  if (g_hash_table_size (server->requests) == N_KEPT_REQUESTS)
    g_hash_table_remove_all (server->requests);
  request = meiro_request_parse (line->str, line->len, error);
  if (request != NULL)
    g_hash_table_insert (server->requests, g_strdup (line->str), request);
  return request;
}

/* The commands' messages name options, which here are members. */
static void
answer_error (Server *server, const GError *error)
{
  g_autoptr (GRegex) option = g_regex_new ("--(index|legend|set)\\b", 0, 0, NULL);
  g_autofree char *described = meiro_error_describe (error, MEIRO_ADVICE_FOR_COMMANDS);
  g_autofree char *valid = g_utf8_make_valid (described, -1);
  g_autofree char *message = g_regex_replace (option, valid, -1, 0, "\"\\1\"", 0, NULL);
  g_autoptr (JsonBuilder) json = meiro_json_begin ();

  meiro_json_string (json, "error", message);
  append_object (server->answer, json);
}

/* It stops just past the limit, so that a huge line is refused before it ends. Returns the last character. */
static int
read_line (GString *line)
{
  int character = '\0';

  g_string_truncate (line, 0);
  while (line->len <= MEIRO_MAX_REQUEST_BYTES && (character = getchar_unlocked ()) != EOF
         && character != '\n')
    g_string_append_c (line, (char) character);
  return character;
}

static void
serve (Server *server)
{
  g_autoptr (GString) line = g_string_new (NULL);

  for (int last = '\n'; last != EOF && ((last = read_line (line)) != EOF || line->len > 0);)
    {
      g_autoptr (GError) error = NULL;
      const MeiroRequest *request = parse (server, line, &error);

      g_string_truncate (server->answer, 0);
      if (request == NULL || !handle (server, request, &error))
        answer_error (server, error);
      if (puts (server->answer->str) == EOF || fflush (stdout) != 0)
        return;
      while (last != '\n' && last != EOF)
        last = getchar_unlocked ();
    }
}

MeiroExit
meiro_cli_serve (char **arguments)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) operands = meiro_terminal_parse (
      &(MeiroUsage){
          NULL,
          N_ ("Play by JSON lines, for a program of your own. Start with {\"op\": \"reset\", \"file\": \"maze\"}, and go on with {\"op\": \"step\", \"action\": \"left\"}.") },
      arguments, &error);

  if (operands == NULL)
    return meiro_terminal_report (error);

  g_autoptr (GHashTable) requests =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) meiro_request_free);
  g_autoptr (GString) answer = g_string_new (NULL);
  Server server = { .requests = requests, .answer = answer };

  serve (&server);
  g_clear_pointer (&server.game, meiro_served_game_free);
  return MEIRO_EXIT_DONE;
}
