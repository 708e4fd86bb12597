/* The form that the New and Resize dialogs share: a width, a height and a group of toggle buttons. */
#pragma once

#include "core/base/geometry.h"
#include "editor/toolkit/compat.h"

typedef struct
{
  GtkWidget *content;
  GtkSpinButton *sides[2];
  GPtrArray *buttons;
} MeiroSizeForm;

void meiro_size_form_init (MeiroSizeForm *form, MeiroPoint size);
void meiro_size_form_clear (MeiroSizeForm *form);

/* The caller must add the button to `content`. */
GtkWidget *meiro_size_form_add_button (MeiroSizeForm *form, GtkWidget *child, const char *label,
                                       gboolean active);

int meiro_size_form_get_choice (const MeiroSizeForm *form);
MeiroPoint meiro_size_form_get_size (const MeiroSizeForm *form);

/* Shows the dialog. The button labelled `verb` answers "accept". */
void meiro_size_form_ask (MeiroSizeForm *form, GtkWidget *parent, const char *heading, const char *verb,
                          MeiroAnswerFunc callback, gpointer data);
