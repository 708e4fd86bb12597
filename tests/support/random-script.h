#pragma once

#include "core/base/random.h"

/* Words in any order, with line breaks, indents, extreme numbers and a little rubbish. `words` are those of
 * the language. */
static inline char *
test_random_script (MeiroRandom *random, GStrv words, int n_tokens)
{
  static const char *const common[] = { "\n", "\n",   "\n ",   "\n  ", "\n\t", "aim", "aim",
                                        "if", "else", "while", "a=",   "a",    "b=",  "b" };
  static const char *const odd[] = {
    "0",
    "1",
    "-1",
    "7",
    "2147483647",
    "-2147483648",
    "99999999999999999999",
    "ghost16.next",
    "ghost5",
    "狐",
    "#",
    "\\n",
    "\r",
    "[Rules]",
    "===",
    "```",
  };
  GString *text = g_string_new (NULL);
  int n_words = (int) g_strv_length (words);

  for (int i = 0; i < n_tokens; i++)
    {
      int sort = meiro_random_below (random, 6);
      const char *token = sort < 2   ? common[meiro_random_below (random, G_N_ELEMENTS (common))]
                          : sort < 3 ? odd[meiro_random_below (random, G_N_ELEMENTS (odd))]
                                     : words[meiro_random_below (random, n_words)];

      g_string_append (text, token);
      g_string_append (text, token[0] == '\n' ? "" : " ");
    }
  return g_string_free (text, FALSE);
}
