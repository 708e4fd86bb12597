#include "core/sound/sound-bank.h"

#include "core/base/job.h"
#include "core/sound/catalogue.h"

typedef struct
{
  const MeiroSound *sound;
  MeiroSample *sample;
  char *stamp;
  gboolean is_checked;
  GCancellable *loading; /* NULL unless a load is running. */
} Slot;

/* A sample that has been replaced, and that the mixer may still be playing. */
typedef struct
{
  MeiroSample *sample;
  guint era;
} Retired;

struct MeiroSoundBank
{
  MeiroMixer *mixer;
  Slot *slots;
  int n_slots;
  GArray *retired; /* The oldest is first. */

  MeiroBadSoundFunc report;
  gpointer report_data;
  MeiroSoundLoadedFunc loaded;
  gpointer loaded_data;
};

typedef struct
{
  MeiroSoundBank *bank; /* The loading thread touches neither of these two. */
  Slot *slot;
  const MeiroSound *sound;
  char *stamp;
  MeiroSample *sample; /* NULL when nothing has changed. */
  GError *warning;
} Load;

static void
load_clear (gpointer data)
{
  Load *load = data;

  g_free (load->stamp);
  g_clear_pointer (&load->sample, meiro_sample_free);
  g_clear_error (&load->warning);
}

static void
retired_clear (gpointer retired)
{
  meiro_sample_free (((Retired *) retired)->sample);
}

MeiroSoundBank *
meiro_sound_bank_new (MeiroMixer *mixer)
{
  MeiroSoundBank *bank = g_new0 (MeiroSoundBank, 1);

  bank->mixer = mixer;
  bank->n_slots = (int) meiro_sounds ()->len;
  bank->slots = g_new0 (Slot, bank->n_slots);
  for (int i = 0; i < bank->n_slots; i++)
    bank->slots[i].sound = &g_array_index (meiro_sounds (), MeiroSound, i);
  bank->retired = g_array_new (FALSE, FALSE, sizeof (Retired));
  g_array_set_clear_func (bank->retired, retired_clear);
  return bank;
}

void
meiro_sound_bank_free (MeiroSoundBank *bank)
{
  for (int i = 0; i < bank->n_slots; i++)
    {
      g_clear_pointer (&bank->slots[i].sample, meiro_sample_free);
      g_free (bank->slots[i].stamp);
      meiro_job_cancel (&bank->slots[i].loading);
    }
  g_array_unref (bank->retired);
  g_free (bank->slots);
  g_free (bank);
}

void
meiro_sound_bank_report_to (MeiroSoundBank *bank, MeiroBadSoundFunc report, gpointer data)
{
  bank->report = report;
  bank->report_data = data;
}

void
meiro_sound_bank_load_in_background (MeiroSoundBank *bank, MeiroSoundLoadedFunc loaded, gpointer data)
{
  bank->loaded = loaded;
  bank->loaded_data = data;
}

static void
load_if_changed (gpointer data, GCancellable *cancellable)
{
  Load *load = data;
  g_autofree char *known = load->stamp;

  load->stamp = meiro_sound_stamp (load->sound);
  if (g_strcmp0 (load->stamp, known) != 0)
    load->sample = meiro_sound_load (load->sound, &load->warning);
}

static void
store (MeiroSoundBank *bank, Load *load)
{
  Slot *slot = load->slot;
  Retired old = { slot->sample, meiro_mixer_get_era (bank->mixer) };

  if (load->sample == NULL)
    return;
  if (old.sample != NULL)
    g_array_append_val (bank->retired, old);
  g_free (slot->stamp);
  slot->stamp = g_steal_pointer (&load->stamp);
  slot->sample = g_steal_pointer (&load->sample);
  if (load->warning != NULL && bank->report != NULL)
    bank->report (load->warning, bank->report_data);
}

static void
on_loaded (gpointer data)
{
  Load *load = data;

  g_clear_object (&load->slot->loading);
  store (load->bank, load);
  load->bank->loaded (load->bank->loaded_data);
}

static const MeiroJobType load_job = { sizeof (Load), load_if_changed, on_loaded, load_clear };

static void
check (MeiroSoundBank *bank, Slot *slot)
{
  if (slot->is_checked || slot->loading != NULL)
    return;

  Load load = { bank, slot, slot->sound, g_strdup (slot->stamp) };

  slot->is_checked = TRUE;
  if (bank->loaded != NULL)
    {
      meiro_job_start (&load_job, &load, &slot->loading);
      return;
    }
  load_if_changed (&load, NULL);
  store (bank, &load);
  load_clear (&load);
}

static Slot *
find_slot (const MeiroSoundBank *bank, const char *name)
{
  for (int i = 0; i < bank->n_slots; i++)
    if (g_str_equal (bank->slots[i].sound->name, name))
      return &bank->slots[i];
  g_return_val_if_reached (bank->slots);
}

const MeiroSample *
meiro_sound_bank_get (MeiroSoundBank *bank, const char *name)
{
  Slot *slot = find_slot (bank, name);

  check (bank, slot);
  return slot->sample;
}

gboolean
meiro_sound_bank_is_loading (MeiroSoundBank *bank, const char *name)
{
  return find_slot (bank, name)->loading != NULL;
}

void
meiro_sound_bank_refresh (MeiroSoundBank *bank)
{
  while (bank->retired->len > 0
         && meiro_mixer_has_finished_era (bank->mixer, g_array_index (bank->retired, Retired, 0).era))
    g_array_remove_index (bank->retired, 0);

  for (int i = 0; i < bank->n_slots; i++)
    {
      bank->slots[i].is_checked = FALSE;

      /* An effect must be ready when it is needed. A tune is large, and may start late. */
      if (bank->slots[i].sound->kind != MEIRO_SOUND_TUNE)
        check (bank, &bank->slots[i]);
    }
}
