/* Parses the settings text that both of our formats carry. */
#pragma once

#include "core/formats/io/lines.h"

typedef struct
{
  GKeyFile *settings;         /* Without format, game and size, which are derived from the level. */
  GPtrArray *comments;        /* The settings' comments, or NULL. */
  const MeiroLevelType *type; /* NULL when no game is named. */
  MeiroPoint size;            /* Zero when not given. */
  gboolean has_level_group;
} MeiroHeader;

gboolean meiro_header_parse (MeiroHeader *header, const MeiroLines *lines, GError **error);

/* The same, for settings that a file carries as one string. */
gboolean meiro_header_parse_text (MeiroHeader *header, const MeiroSource *source, const char *settings,
                                  GError **error);

/* "WIDTHxHEIGHT". Zero for anything else, and for NULL. */
MeiroPoint meiro_header_parse_size (const char *text);

/* Sets the title. If the settings already have a different one, `title` is kept as a comment. */
void meiro_header_offer_title (MeiroHeader *header, const char *title);

/* The newest format whose characters are cells in this text. Other programs use those of format 2 for other
 * things. */
int meiro_header_get_cell_format (const MeiroHeader *header, const char *file_name);

/* A blank level with the header's settings. */
MeiroLevel *meiro_header_new_level (const MeiroHeader *header, const MeiroLevelType *type, int width,
                                    int height);

void meiro_header_clear (MeiroHeader *header);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MeiroHeader, meiro_header_clear)

/* Refuses a level whose settings would be too long to be read again. */
gboolean meiro_header_check_length (const MeiroLevel *level, GError **error);

/* Refuses a group whose `format` is later than `ours`. */
gboolean meiro_header_check_format (GKeyFile *settings, const char *group, int ours, GError **error);
