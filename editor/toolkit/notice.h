/* A persistent bar over the canvas, with a message and buttons that run actions. */
#pragma once

#include <adwaita.h>

#define MEIRO_TYPE_NOTICE (meiro_notice_get_type ())
G_DECLARE_FINAL_TYPE (MeiroNotice, meiro_notice, MEIRO, NOTICE, AdwBin)

/* Shows plain text, and removes any buttons. */
void meiro_notice_show (MeiroNotice *self, const char *text);

/* `action` is a detailed name, such as "editor.fix(2)". */
void meiro_notice_add_button (MeiroNotice *self, const char *label, const char *action);

void meiro_notice_hide (MeiroNotice *self);
