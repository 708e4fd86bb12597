#include "app/window/new-packs.h"

#include "editor/toolkit/toast.h"

#include <glib/gi18n.h>

static void
add_pack (MeiroTabs *tabs, MeiroPackFile *pack)
{
  g_autofree char *author = g_settings_get_string (meiro_tabs_get_preferences (tabs), "author");

  meiro_pack_file_set_text (pack, MEIRO_PACK_AUTHOR, author);
  meiro_tabs_add (tabs, MEIRO_CONTENTS_OF_PACK (pack), NULL);
}

void
meiro_tabs_start_pack (MeiroTabs *tabs, const MeiroLevel *level)
{
  g_autoptr (MeiroPackFile) pack = meiro_pack_file_new_of_one (level);

  add_pack (tabs, pack);
}

void
meiro_tabs_gather_pack (MeiroTabs *tabs)
{
  AdwTabView *view = meiro_tabs_get_view (tabs);
  MeiroPage *front = meiro_tabs_get_front (tabs);

  if (front == NULL)
    return;

  g_autoptr (MeiroPackFile) pack =
      meiro_pack_file_new (meiro_document_get_level (meiro_page_get_document (front))->type);

  for (int i = 0; i < adw_tab_view_get_n_pages (view); i++)
    {
      MeiroPage *page = MEIRO_PAGE (adw_tab_page_get_child (adw_tab_view_get_nth_page (view, i)));
      g_autoptr (MeiroPackFile) more =
          meiro_contents_to_pack (meiro_document_get_contents (meiro_page_get_document (page)));
      g_autofree char *name = meiro_page_get_name (page);
      g_autoptr (GError) error = NULL;

      if (meiro_pack_file_insert (pack, pack->entries->len, more, &error))
        continue;

      g_autofree char *message = g_strdup_printf (_ ("%s is passed over: %s"), name, error->message);

      meiro_widget_toast (tabs, message);
    }
  if (pack->entries->len > 0)
    add_pack (tabs, pack);
}
