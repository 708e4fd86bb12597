/* All reading and writing of the user's files. */
#pragma once

#include <glib.h>

#define MEIRO_MEBIBYTE ((gsize) 1024 * 1024)
#define MEIRO_MAX_FILE_MIB 16
#define MEIRO_MAX_UNPACKED_MIB 64
#define MEIRO_MAX_UNPACKED (MEIRO_MAX_UNPACKED_MIB * MEIRO_MEBIBYTE)

gboolean meiro_file_check_size (gsize size, GError **error);

/* For all the cells of a file that holds several levels. */
gboolean meiro_file_check_unpacked_levels (gsize n_cells, GError **error);

/* "-" is standard input. The error names the file. */
GBytes *meiro_file_read (const char *path, GError **error);

/* Atomic and durable. It keeps the file's permissions and follows a symbolic link. */
gboolean meiro_file_write (const char *path, GBytes *bytes, GError **error);

/* Unlike realpath(), this also follows a link whose target does not exist yet. */
char *meiro_file_follow_links (const char *path);

/* Whether both exist and are one file, by whatever names and links. */
gboolean meiro_file_is_same (const char *path, const char *other_path);

/* Ignores case. `extension` includes its dot. */
gboolean meiro_file_has_extension (const char *path, const char *extension);

/* Puts "PATH: " before the error's message. */
void meiro_file_prefix_error (GError **error, const char *path);

/* The same, but returns NULL, so that a reader can fail in one statement. */
gpointer meiro_file_fail (const char *path, GError **error);
