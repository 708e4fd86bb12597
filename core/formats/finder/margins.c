#include "core/formats/finder/margins.h"

#include "core/level/level.h"

typedef struct
{
  char **text;
  guint length;
} Lines;

static GRegex *
compile (const char *pattern)
{
  return g_regex_new (pattern, G_REGEX_OPTIMIZE, 0, NULL);
}

static void
keep_first_group (char **line, const GRegex *regex)
{
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match (regex, *line, 0, &match))
    return;

  char *kept = g_match_info_fetch (match, 1);

  g_free (*line);
  *line = kept;
}

/* Applies it only to several matching lines in a row, and only if the first of them also fits `first`. */
static void
strip_runs (Lines lines, const char *pattern, const char *first)
{
  g_autoptr (GRegex) regex = compile (pattern);

  for (guint start = 0, end; start < lines.length; start = MAX (end, start + 1))
    {
      for (end = start; end < lines.length && g_regex_match (regex, lines.text[end], 0, NULL);)
        end++;
      if (end - start >= MEIRO_MIN_SIDE
          && (first == NULL || g_regex_match_simple (first, lines.text[start], 0, 0)))
        for (guint i = start; i < end; i++)
          keep_first_group (&lines.text[i], regex);
    }
}

static void
strip_block_comments (Lines lines)
{
  g_autoptr (GRegex) opening = compile ("^\\s*+/\\*(?!.*\\*/)");
  g_autoptr (GRegex) starred = compile ("^\\s++\\*(?: |$)(.*?)(?: \\*)?$");
  gboolean is_open = FALSE;

  for (char **line = lines.text; line < lines.text + lines.length; line++)
    if (is_open ? strstr (*line, "*/") != NULL : g_regex_match (opening, *line, 0, NULL))
      {
        is_open = !is_open;
        **line = '\0';
      }
    else if (is_open)
      keep_first_group (line, starred);
}

/* A Markdown table becomes one of tabs. Its heading may be the level's first row. */
static void
convert_bar_tables (Lines lines)
{
  g_autoptr (GRegex) rule = compile ("^ *+\\|(?: *+:?-++:? *+\\|){3,}+ *$");
  g_autoptr (GRegex) inside = compile ("^ *+\\|(.*)\\| *$");

  for (guint i = 1; i < lines.length; i++)
    {
      if (!g_regex_match (rule, lines.text[i], 0, NULL)
          || !g_regex_match (inside, lines.text[i - 1], 0, NULL))
        continue;
      g_free (lines.text[i]);
      lines.text[i] = g_strdup (lines.text[i - 1]);
      lines.text[i - 1][0] = '\0';
      for (; i < lines.length && g_regex_match (inside, lines.text[i], 0, NULL); i++)
        {
          keep_first_group (&lines.text[i], inside);
          g_strdelimit (lines.text[i], "|", '\t');
        }
    }
}

static gboolean
is_run_of (const char *line, const char *characters)
{
  return strlen (line) >= MEIRO_MIN_SIDE && strchr (characters, line[0]) != NULL
         && line[strspn (line, (char[]){ line[0], '\0' })] == '\0';
}

/* Dashes that lie against a row of other walls underline a title, or part two levels. */
static void
clear_rules (Lines lines)
{
  static const char walls[] = "#X%W1+*";

  for (guint i = 0; i + 1 < lines.length; i++)
    if (is_run_of (lines.text[i], "-=") && is_run_of (lines.text[i + 1], walls))
      lines.text[i][0] = '\0';
    else if (is_run_of (lines.text[i], walls) && is_run_of (lines.text[i + 1], "-="))
      lines.text[i + 1][0] = '\0';
}

GStrv
meiro_margins_strip (char *const *text, guint n_lines)
{
  g_autoptr (GRegex) noted =
      compile ("^(.*?\\S)(?:\\s++(?://|<-++|←)\\s*+|\\s\\s++(?:#|;|--) )\\pL.*[\\pL\\d.!?)]$");
  Lines lines = { g_new0 (char *, n_lines + 1), n_lines };

  for (guint i = 0; i < n_lines; i++)
    {
      lines.text[i] = g_strdup (text[i]);
      keep_first_group (&lines.text[i], noted);
    }
  strip_block_comments (lines);
  convert_bar_tables (lines);
  /* BASIC and assemblers, MATLAB, and rows as binary numbers. */
  strip_runs (lines, "^\\s*+(?:\\d++\\s++)?\\.?[A-Za-z.]{2,6}+\\s++((?:[$\\w-]++, *+){2}.*)$", NULL);
  strip_runs (lines, "^((?:\\s*+[\\w.-]++,){2}[^;]*+);\\s*$", NULL);
  strip_runs (lines, "^\\s*+(?:\\.?[A-Za-z]{2,4}+\\s++)?(?:0b|B|%)([01]{5,}+),?\\s*$", NULL);
  /* A mark or a number before rows that have no other spaces between their cells. */
  strip_runs (lines, "^\\s*+(?://|--|[#;>]) (.+)$", "^\\s*+\\S++ +([^\\s\\w]|[XW1])\\1\\1");
  strip_runs (lines, "^\\s*+\\d{1,3}+[:.)]? (.+)$", "^\\s*+[01][:.)]? +\\S{5,}+$");
  clear_rules (lines);
  return lines.text;
}
