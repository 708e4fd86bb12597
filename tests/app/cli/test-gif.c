/* Animations from `render`, read back with giflib. */
#include "core/level/colours.h"
#include "tests/support/commands.h"
#include "tests/support/support.h"

#include <gif_lib.h>
#include <stdlib.h>

#define LANE "####################\n#.................P#\n####################\n"
#define FRAME_CENTISECONDS 4

typedef struct
{
  int width, height, centiseconds;
  guint32 *last; /* The picture after the last frame. */
} Animation;

static Animation
load (const char *name)
{
  GifFileType *gif = DGifOpenFileName (test_path (name), NULL);

  g_assert_cmpint (DGifSlurp (gif), ==, GIF_OK);

  Animation animation = { gif->SWidth, gif->SHeight, 0,
                          g_new0 (guint32, (gsize) gif->SWidth * gif->SHeight) };

  for (int i = 0; i < gif->ImageCount; i++)
    {
      const GifImageDesc *area = &gif->SavedImages[i].ImageDesc;
      GraphicsControlBlock control;

      g_assert_cmpint (DGifSavedExtensionToGCB (gif, i, &control), ==, GIF_OK);
      animation.centiseconds += control.DelayTime;
      for (int at = 0; at < area->Width * area->Height; at++)
        {
          int index = gif->SavedImages[i].RasterBits[at];
          GifColorType colour = area->ColorMap->Colors[index];

          if (index != control.TransparentColor)
            animation.last[(area->Top + at / area->Width) * gif->SWidth + area->Left + at % area->Width] =
                colour.Red << 16 | colour.Green << 8 | colour.Blue;
        }
    }
  DGifCloseFile (gif, NULL);
  return animation;
}

static const struct
{
  const char *name;
  const char *call;
  int centiseconds;
} lengths[] = {
  { "a-stretch", "render maze a.gif --scale 3 --bot good --from 100 --to 300", 330 },
  { "thirty-seconds-at-most", "render lane.maze a.gif --scale 2 --inputs 1:right", 3000 },
  { "the-whole-game", "render lane.maze a.gif --scale 2", 149 * 165 / 100 },
  { "two-legs", "render legs.replay a.gif --scale 2", 2 * 149 * 165 / 100 },
};

static void
check_length (gconstpointer data)
{
  const typeof (lengths[0]) *length = data;

  g_assert_cmpint (test_meiro (length->call), ==, 0);

  Animation animation = load ("a.gif");

  g_assert_cmpint (abs (animation.centiseconds - length->centiseconds), <=, 2L * FRAME_CENTISECONDS);
  g_free (animation.last);
}

/* The corridor is left bare, so a faint trail of the lantern's glow would show as many colours. */
static void
test_what_moves_leaves_no_trail (void)
{
  g_assert_cmpint (test_meiro ("render lane.maze a.gif --scale 16"), ==, 0);

  Animation animation = load ("a.gif");
  const guint32 *middle =
      animation.last + (gsize) animation.height / 2 * animation.width + animation.width / 2;

  for (int x = -40; x < 100; x++)
    for (int shift = 0; shift < 24; shift += 8)
      g_assert_cmpint (abs ((int) (middle[x] >> shift & 0xFF) - (MEIRO_USUAL_FIELD >> shift & 0xFF)), <=, 4);
  g_free (animation.last);
}

static const TestCall calls[] = {
  { "every-game", "render noughts a.gif --bot casual --scale 8", 0 },
  { "from-past-the-end", "render lane.maze a.gif --from 500", 2, "", "ends at tick 149" },
  { "to-before-from", "render lane.maze a.gif --from 50 --to 20", 2, "", "--to" },
  { "too-long", "render lane.maze a.gif --inputs 1:right --to 40000", 2, "", "ten minutes" },
  { "too-large", "render maze a.gif --scale 200", 2, "", "limit is 4096" },
  { "tick-is-for-pictures", "render lane.maze a.gif --tick 3", 2, "", "--from" },
  { "from-is-for-gifs", "render lane.maze a.png --from 3", 2, "", "--tick" },
};

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_write ("lane.maze", LANE);
  test_write ("legs.replay", LANE "[Replay]\ninputs=1:left\n===\n" LANE "[Replay]\ninputs=1:left\n");
  test_add_cases ("/gif/length", lengths, check_length);
  test_add_cases ("/gif", calls, test_check_call);
  g_test_add_func ("/gif/what-moves-leaves-no-trail", test_what_moves_leaves_no_trail);
  return test_run ();
}
