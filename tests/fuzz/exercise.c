#include "tests/fuzz/exercise.h"

#include "core/base/error.h"
#include "core/draw/painter.h"
#include "core/draw/picture.h"
#include "core/engine/bot.h"
#include "core/engine/pack.h"
#include "core/formats/formats.h"
#include "core/level/findings.h"
#include "core/level/game-module.h"
#include "core/level/settings.h"
#include "tests/support/support.h"

#define RARITY 12 /* One level in so many takes each slow step. */
#define TICKS 400
#define PICTURE_SIDE 32
#define MAX_CELLS_PLAYED 4096

static gboolean takes_every_step;

void
fuzz_take_every_step (void)
{
  takes_every_step = TRUE;
}

void
fuzz_assert_refusal (const GError *error)
{
  g_assert_nonnull (error);
  g_assert_cmpstr (error->message, !=, "");
  g_assert_true (g_utf8_validate (error->message, -1, NULL));
  for (const char *at = error->message; *at != '\0'; at++)
    if (g_ascii_iscntrl (*at) && *at != '\n')
      g_error ("A control character is in: %s", g_strescape (error->message, NULL));
}

static void
export_as (const MeiroLevel *level, const MeiroFormat *format)
{
  g_autoptr (GError) error = NULL;
  g_auto (MeiroExport) export = { 0 };

  if (!meiro_formats_export (&export, level, format, NULL, &error))
    {
      g_assert_null (format->write);
      fuzz_assert_refusal (error);
      return;
    }

  g_autofree char *name = g_strconcat ("saved", format->extension, NULL);
  g_autoptr (GPtrArray) levels = meiro_formats_read (&(MeiroSource){ name, export.bytes }, &error);
  gboolean is_whole = format->write != NULL || export.companion != NULL;

  if (is_whole)
    g_assert_no_error (error);
  if (is_whole && export.losses->len == 0)
    test_assert_same_level (levels->pdata[0], level);
}

static void
save_as_picture (const MeiroLevel *level, guint choice)
{
  export_as (level, meiro_format_of_name (".png"));
}

static void
export_for_another (const MeiroLevel *level, guint choice)
{
  static const char *const extensions[] = { ".txt", ".lay", ".dat", ".tmx", ".tmj" };

  export_as (level, meiro_format_of_name (extensions[choice % G_N_ELEMENTS (extensions)]));
}

static void
draw (const MeiroLevel *level, guint choice)
{
  g_autoptr (MeiroPack) pack = meiro_pack_new_of_one (level, "");

  cairo_surface_destroy (meiro_picture_cover (pack->levels, (MeiroPoint){ PICTURE_SIDE, PICTURE_SIDE }, 1));
  g_free (meiro_pack_identify (pack));
  g_free (level->type->summarise (level));
}

static void
paint_text (const MeiroSession *session)
{
  g_autoptr (MeiroLevel) board = meiro_level_copy (session->level);

  meiro_painter_for (board->type)->update_board (board, session);
  meiro_text_grid_free (meiro_painter_paint_text (
      board, &(MeiroScene){ session, session->state, 1, MEIRO_STAGE_PLAYING }, meiro_level_bounds (board)));
}

void
fuzz_play (MeiroSession *session, const GArray *track)
{
  meiro_session_play (session, track, TICKS, NULL, NULL);
  test_assert_replays (session);
}

static void
play (const MeiroLevel *level, guint choice)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MeiroSession) session =
      meiro_session_new (meiro_game_of (level), level, &MEIRO_DEFAULT_START (level), &error);

  if (session == NULL)
    {
      fuzz_assert_refusal (error);
      return;
    }
  meiro_bot_play (session, MEIRO_GRADE_RANDOM, TICKS, NULL, NULL);
  paint_text (session);
  test_assert_replays (session);
}

static void
mend (const MeiroLevel *level, const GPtrArray *findings, guint choice)
{
  const MeiroFinding *finding = findings->pdata[choice % findings->len];
  g_autoptr (MeiroLevel) mended = meiro_level_copy (level);

  g_assert_true (g_utf8_validate (finding->message, -1, NULL));
  if (finding->fix.label != NULL)
    meiro_finding_apply_fix (finding, mended);
}

void
fuzz_exercise (const MeiroLevel *level)
{
  static void (*const steps[]) (const MeiroLevel *level, guint choice) = { save_as_picture,
                                                                           export_for_another, play, draw };
  g_autoptr (GPtrArray) findings = meiro_findings_check (level);
  g_autoptr (GBytes) text = meiro_format_of_name (".maze")->write (level, NULL);
  MeiroRandom random = { g_bytes_hash (text) };
  gsize chosen = meiro_random_below (&random, RARITY);

  export_as (level, meiro_format_of_name (".maze"));
  if (findings->len > 0)
    mend (level, findings, meiro_random_next (&random));
  for (gsize i = 0; i < G_N_ELEMENTS (steps) && meiro_level_area (level) <= MAX_CELLS_PLAYED; i++)
    if (takes_every_step || i == chosen)
      steps[i](level, random.state >> 32);
}
