/* The least that a frame of a maze game can cost in GTK: one still picture and five moving ones, all
 * textures. It prints the main thread's processor time for a frame, in milliseconds. */
#include <adwaita.h>
#include <math.h>
#include <stdio.h>
#include <time.h>

#define SPRITES 5
#define FIRST_FRAME 60
#define N_FRAMES 300

G_DECLARE_FINAL_TYPE (FrameFloor, frame_floor, FRAME, FLOOR, GtkWidget)

struct _FrameFloor
{
  GtkWidget parent;
  GdkTexture *board, *sprite;
};

G_DEFINE_FINAL_TYPE (FrameFloor, frame_floor, GTK_TYPE_WIDGET)

static GdkTexture *
new_texture (int side, guint8 shade)
{
  gsize size = (gsize) side * side * 4;
  g_autoptr (GBytes) bytes = g_bytes_new_take (memset (g_malloc (size), shade, size), size);

  return gdk_memory_texture_new (side, side, GDK_MEMORY_DEFAULT, bytes, (gsize) side * 4);
}

static void
snapshot (GtkWidget *widget, GtkSnapshot *into)
{
  FrameFloor *self = FRAME_FLOOR (widget);
  float side = (float) gtk_widget_get_height (widget);
  float cell = side / 31;
  float reach = side * 0.4F;
  double seconds = (double) g_get_monotonic_time () / 1e6;

  gtk_snapshot_append_texture (into, self->board, &GRAPHENE_RECT_INIT (0, 0, side, side));
  for (int i = 0; i < SPRITES; i++)
    gtk_snapshot_append_texture (into, self->sprite,
                                 &GRAPHENE_RECT_INIT (side / 2 + reach * cos (seconds / 2 + i * 1.3),
                                                      side / 2 + reach * sin (seconds / 2 + i * 1.3),
                                                      2 * cell, 2 * cell));
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  gtk_widget_queue_draw (widget);
  return G_SOURCE_CONTINUE;
}

static void
frame_floor_class_init (FrameFloorClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = snapshot;
}

static void
frame_floor_init (FrameFloor *self)
{
  self->board = new_texture (1024, 0xFF);
  self->sprite = new_texture (64, 0x80);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
}

static double
milliseconds_at_frame (GtkWidget *window, gint64 frame)
{
  struct timespec now;

  while (gdk_frame_clock_get_frame_counter (gtk_widget_get_frame_clock (window)) < frame)
    g_main_context_iteration (NULL, TRUE);
  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

int
main (void)
{
  adw_init ();

  GtkWidget *window = adw_window_new ();

  adw_window_set_content (ADW_WINDOW (window), g_object_new (frame_floor_get_type (), NULL));
  gtk_window_set_default_size (GTK_WINDOW (window), 1920, 1080);
  gtk_window_present (GTK_WINDOW (window));

  double start = milliseconds_at_frame (window, FIRST_FRAME);

  printf ("%f\n", (milliseconds_at_frame (window, FIRST_FRAME + N_FRAMES) - start) / N_FRAMES);
  return 0;
}
