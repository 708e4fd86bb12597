/* A sound in memory: one channel of floats at the mixer's rate. */
#pragma once

#include <glib.h>

#define MEIRO_SAMPLE_RATE 48000

typedef struct
{
  float *frames;
  gsize n_frames;
} MeiroSample;

/* From any file that libsndfile reads, if it has one channel at our rate. */
MeiroSample *meiro_sample_decode (GBytes *bytes, GError **error);
void meiro_sample_free (MeiroSample *sample);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MeiroSample, meiro_sample_free)
