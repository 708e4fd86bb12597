#include "core/formats/legend/completion.h"

#include "core/formats/formats.h"
#include "core/formats/legend/imported-legend.h"
#include "core/level/findings.h"

#include <glib/gi18n.h>

static const MeiroFinding *
find_fixable (const GPtrArray *findings, const char *code)
{
  for (guint i = 0; i < findings->len; i++)
    {
      const MeiroFinding *finding = findings->pdata[i];

      if (g_str_equal (finding->code, code) && finding->fix.label != NULL)
        return finding;
    }
  return NULL;
}

char *
meiro_complete (MeiroLevel *level)
{
  const MeiroOmission *omissions = meiro_game_of (level)->formats->omissions;
  g_autoptr (MeiroLevel) before = meiro_level_copy (level);
  g_autoptr (GPtrArray) findings = NULL;
  g_autoptr (GString) done = g_string_new (NULL);

  for (const MeiroOmission *omission = omissions; omission != NULL && omission->code != NULL; omission++)
    {
      findings = findings != NULL ? findings : meiro_findings_check_unplayed (level);

      const MeiroFinding *finding = find_fixable (findings, omission->code);

      if (finding == NULL)
        continue;
      meiro_finding_apply_fix (finding, level);
      g_string_append_printf (done, "%s%s", done->len > 0 ? " " : "", _ (omission->note));
      g_clear_pointer (&findings, g_ptr_array_unref);
    }
  if (done->len > 0)
    meiro_imported_legend_keep_keys (level, before);
  return done->len > 0 ? g_strdup (done->str) : NULL;
}
