#include "core/sound/sound-bank.h"

#include "core/sound/catalogue.h"

#include <gio/gio.h>

typedef struct
{
  const MeiroSound *sound;
  MeiroSample *sample;
  char *stamp;
  gboolean is_checked;
  gboolean is_loading;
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
  GCancellable *cancellable;

  MeiroBadSoundFunc report;
  gpointer report_data;
  MeiroSoundLoadedFunc loaded;
  gpointer loaded_data;
};

/* All that a loading thread touches. */
typedef struct
{
  const MeiroSound *sound;
  int index;
  char *stamp;
  MeiroSample *sample; /* NULL when nothing has changed. */
  GError *complaint;
} Load;

static void
load_free (gpointer data)
{
  Load *load = data;

  g_free (load->stamp);
  g_clear_pointer (&load->sample, meiro_sample_free);
  g_clear_error (&load->complaint);
  g_free (load);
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
  bank->cancellable = g_cancellable_new ();
  bank->retired = g_array_new (FALSE, FALSE, sizeof (Retired));
  g_array_set_clear_func (bank->retired, retired_clear);
  return bank;
}

void
meiro_sound_bank_free (MeiroSoundBank *bank)
{
  g_cancellable_cancel (bank->cancellable);
  g_object_unref (bank->cancellable);
  for (int i = 0; i < bank->n_slots; i++)
    {
      g_clear_pointer (&bank->slots[i].sample, meiro_sample_free);
      g_free (bank->slots[i].stamp);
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
load_if_changed (Load *load)
{
  g_autofree char *known = load->stamp;

  load->stamp = meiro_sound_stamp (load->sound);
  if (g_strcmp0 (load->stamp, known) != 0)
    load->sample = meiro_sound_load (load->sound, &load->complaint);
}

static void
take_in (MeiroSoundBank *bank, Load *load)
{
  Slot *slot = &bank->slots[load->index];
  Retired old = { slot->sample, meiro_mixer_get_era (bank->mixer) };

  slot->is_loading = FALSE;
  if (load->sample == NULL)
    return;
  if (old.sample != NULL)
    g_array_append_val (bank->retired, old);
  g_free (slot->stamp);
  slot->stamp = g_steal_pointer (&load->stamp);
  slot->sample = g_steal_pointer (&load->sample);
  if (load->complaint != NULL && bank->report != NULL)
    bank->report (load->complaint, bank->report_data);
}

static void
load_in_thread (GTask *task, gpointer source, gpointer load, GCancellable *cancellable)
{
  load_if_changed (load);
  g_task_return_boolean (task, TRUE);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  MeiroSoundBank *bank = data;

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return; /* The bank is gone. */
  take_in (bank, g_task_get_task_data (G_TASK (result)));
  bank->loaded (bank->loaded_data);
}

static void
check (MeiroSoundBank *bank, int index)
{
  Slot *slot = &bank->slots[index];

  if (slot->is_checked || slot->is_loading)
    return;

  Load *load = g_new (Load, 1);

  *load = (Load){ slot->sound, index, g_strdup (slot->stamp) };
  slot->is_checked = slot->is_loading = TRUE;
  if (bank->loaded == NULL)
    {
      load_if_changed (load);
      take_in (bank, load);
      load_free (load);
      return;
    }

  g_autoptr (GTask) task = g_task_new (NULL, bank->cancellable, on_loaded, bank);

  g_task_set_task_data (task, load, load_free);
  g_task_run_in_thread (task, load_in_thread);
}

static int
index_of (const MeiroSoundBank *bank, const char *name)
{
  for (int i = 0; i < bank->n_slots; i++)
    if (g_str_equal (bank->slots[i].sound->name, name))
      return i;
  g_return_val_if_reached (0);
}

const MeiroSample *
meiro_sound_bank_get (MeiroSoundBank *bank, const char *name)
{
  int index = index_of (bank, name);

  check (bank, index);
  return bank->slots[index].sample;
}

gboolean
meiro_sound_bank_is_loading (MeiroSoundBank *bank, const char *name)
{
  return bank->slots[index_of (bank, name)].is_loading;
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

      /* An effect must be at hand when its moment comes. A tune is large, and can come in late. */
      if (bank->slots[i].sound->kind != MEIRO_SOUND_TUNE)
        check (bank, i);
    }
}
