/* A bar lasts two seconds, and a line of notes is one bar. */
#include "core/games/maze/sounds/tunes.h"

#define EIGHTH 0.25
#define SIXTEENTH 0.125
#define TWELFTH (2.0 / 12)

/* Quick runs over a bouncing bass. */
void
compose_chase (MeiroSample *sound, int variant)
{
  synth_part (sound, (SynthVoice){ SYNTH_PULSE, 0.19, 1.5 }, SIXTEENTH,
              "G5 . G5 A5 B5 . G5 . E5 G5 E5 D5 B4 . D5 . "
              "E5 . E5 G5 A5 . E5 . B5 A5 G5 E5 A5 - - . "
              "G5 . G5 A5 B5 . D6 . E6 D6 B5 A5 B5 . G5 . "
              "A5 B5 A5 G5 E5 G5 E5 D5 G5 . G4 . B4 D5 E5 .");
  synth_part (sound, (SynthVoice){ SYNTH_TRIANGLE, 0.2, 2 }, EIGHTH,
              "G2 G3 D3 G3 E2 E3 B2 E3 "
              "A2 A3 E3 A3 D3 A3 A2 D3 "
              "G2 G3 D3 G3 E2 E3 B2 E3 "
              "A2 A3 D3 A3 G2 G3 B2 D3");
  synth_rhythm (sound, 0.6, SIXTEENTH, "O.'.x.''O.'.x.'.");
}

/* Short notes in an uneven rhythm, with pauses. */
void
compose_tiptoe (MeiroSample *sound, int variant)
{
  synth_part (sound, (SynthVoice){ SYNTH_SQUARE, 0.2, 3.5 }, TWELFTH,
              "E4 . . B4 . A4 B4 . . . . . "
              "G4 . . D5 . B4 D5 . . . . E5 "
              "G5 . . E5 . . B4 . D5 A4 . . "
              "G4 . A4 E4 . . . . . . . D4");
  synth_part (sound, (SynthVoice){ SYNTH_TRIANGLE, 0.32, 2.5 }, TWELFTH,
              "E2 . . B2 . . E3 . . B2 . . "
              "G2 . . D3 . . G3 . . D3 . . "
              "A2 . . E3 . . G2 . . D3 . . "
              "B2 . . E2 . . . . . B2 . .");
  synth_part (sound, (SynthVoice){ SYNTH_TRIANGLE, 0.1, 4 }, TWELFTH,
              ". . . . . . . . B6 E6 . . "
              ". . . . . . . . D7 G6 . . "
              ". . . . . . . . . . . . "
              ". . . . . . E6 B6 E6 . . .");
  synth_rhythm (sound, 0.4, TWELFTH, "'..x.''..x..");
}

/* A whistle that climbs, a burst on the beat, and sparks. */
static void
add_firework (MeiroSample *sound, double burst, const char *sparks)
{
  synth_note (sound, (SynthVoice){ SYNTH_FLUTE, 0.05, 1 }, burst - 0.75, 0.7, 86, 100);
  synth_note (sound, (SynthVoice){ SYNTH_NOISE, 0.27, 5 }, burst, 0.9, 100, 60);
  synth_tune (sound, (SynthVoice){ SYNTH_TRIANGLE, 0.05, 3 }, burst + SIXTEENTH, SIXTEENTH / 2, sparks);
}

/* A flute over the dancers' drum. */
void
compose_festival (MeiroSample *sound, int variant)
{
  synth_part (sound, (SynthVoice){ SYNTH_FLUTE, 0.14, 0.7 }, SIXTEENTH,
              "A5 - - B5 D6 - B5 D6 E6 - D6 B5 A5 - - . "
              "G5 - - A5 B5 - D6 B5 A5 G5 E5 G5 A5 - - . "
              "D6 - - E6 G6 - E6 D6 E6 - B5 D6 B5 - A5 . "
              "G5 A5 B5 - A5 G5 E5 - D5 - - - . D5 E5 G5");
  synth_part (sound, (SynthVoice){ SYNTH_PULSE, 0.07, 3 }, EIGHTH,
              ". A4 . D5 . A4 D5 A4 . B4 . D5 . A4 E5 A4");
  synth_part (sound, (SynthVoice){ SYNTH_TRIANGLE, 0.15, 1.2 }, EIGHTH,
              "D3 - A2 D3 D3 - A2 . "
              "G2 - D3 G2 A2 - E3 . "
              "B2 - G2 B2 E3 - B2 . "
              "G2 - A2 - D3 - A2 .");
  synth_rhythm (sound, 0.5, SIXTEENTH, "O..xO.x.O.O.x.xx");
  add_firework (sound, 1.5, "A7 E7 . D7 B6 . A6");
  add_firework (sound, 3.5, "G7 . E7 D7 . B6 G6");
  add_firework (sound, 6, "B7 G7 . E7 . D7 B6");
  add_firework (sound, 7, "D7 A7 E7 . B6 . A6 . D6");
}

/* The bass is pitched below the sirens, and the melody between the sirens and the munches. A triangle wave
 * has no second harmonic to clash with them. */
void
compose_play (MeiroSample *sound, int variant)
{
  synth_part (sound, (SynthVoice){ SYNTH_TRIANGLE, 0.055, 2 }, EIGHTH,
              "B4 - . D5 E5 - - . "
              "D5 - B4 - A4 - - . "
              "B4 - . D5 G5 - E5 - "
              "D5 - - - . . . . "
              "E5 - . G5 E5 - D5 - "
              "B4 - D5 - E5 - - . "
              "D5 - . B4 A4 - B4 - "
              "A4 - - - . . . .");
  synth_part (sound, (SynthVoice){ SYNTH_TRIANGLE, 0.055, 1.5 }, EIGHTH,
              "E2 - . E2 B2 - . . "
              "G2 - . G2 A2 - . . "
              "G2 - . G2 B2 - . . "
              "D2 - . D2 A2 - . .");
}
