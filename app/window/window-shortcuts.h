/* The keys of the window's commands. The editor's are in editor/toolkit/editor-shortcuts.c. */
#pragma once

static const struct
{
  const char *action;
  const char *accelerator;
} meiro_window_shortcuts[] = {
  { "win.new", "<Control>n" },
  { "win.new-from-seed", "<Control><Shift>n" },
  { "win.open", "<Control>o" },
  { "page.save", "<Control>s" },
  { "page.save-as", "<Control><Shift>s" },
  { "page.export", "<Control>e" },
  { "page.export-again", "F7" },
  { "page.copy-array", "<Control><Shift>c" },
  { "win.close-tab", "<Control>w" },
  { "window.close", "<Control>q" },
  { "page.play", "F5" },
  { "page.play-from-pointer", "<Shift>F5" },
  { "arcade.play", "F5" },
  { "arcade.show-guide", "F9" },
  { "win.help", "F1" },
  { "win.full-screen", "F11" },
  { "app.mute", "<Control>m" },
  { "win.preferences", "<Control>comma" },
  { "win.shortcuts", "<Control>question" },
};
