/* Lets cairo write a file into memory. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* A cairo_write_func_t whose `file` is a GByteArray. */
static inline cairo_status_t
meiro_cairo_stream_append (void *file, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (file, data, length);
  return CAIRO_STATUS_SUCCESS;
}
