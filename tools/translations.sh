# shellcheck shell=bash disable=SC2154
# Keeps the translations in step with the source.

# Every file with text for people, whether or not po/POTFILES knows of it.
files_with_text() (
  cd "$root" || exit
  {
    grep -rlE '\b(_|N_|C_|ngettext) \(|\b(_|N_|C_)\(|translatable="yes"' app core data editor
    ls data/desktop/*.{desktop,metainfo.xml}.in data/*.gschema.xml.in
  } | LC_ALL=C sort
)

extract_messages() (
  cd "$root" || exit
  files_with_text | xgettext --files-from=- --output="$1" --from-code=UTF-8 --add-comments=Translators --add-location=file \
    --keyword=_ --keyword=N_ --keyword=C_:1c,2 --keyword=NC_:1c,2 --package-name=meiro
)

update_translations() {
  local language
  need "${build_packages[@]}"
  mkdir -p "$builds"
  files_with_text >"$root/po/POTFILES"
  extract_messages "$builds/meiro.pot"
  while read -r language; do
    msgmerge --quiet --update --backup=none --no-fuzzy-matching --add-location=file "$root/po/$language.po" "$builds/meiro.pot"
    msgattrib --no-obsolete --output="$root/po/$language.po" "$root/po/$language.po"
  done <"$root/po/LINGUAS"
}

# A message that is missing, empty or fuzzy fails.
check_translations() {
  local language
  mkdir -p "$builds"
  files_with_text | diff "$root/po/POTFILES" - || fail 'po/POTFILES is out of date. Run ./dev translations.'
  extract_messages "$builds/meiro.pot"
  while read -r language; do
    msgfmt --check --output=/dev/null "$root/po/$language.po"
    msgcmp "$root/po/$language.po" "$builds/meiro.pot" ||
      fail "po/$language.po is incomplete. Run ./dev translations, and fill in what is empty."
  done <"$root/po/LINGUAS"
}
