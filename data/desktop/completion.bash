# shellcheck shell=bash
# Bash completion for meiro. The options come from the program's own help, so they cannot fall behind it.

_meiro() {
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} command=${COMP_WORDS[1]} words=

  case $previous in
    --trace) words='events states' ;;
    --set)
      words='book= lives= ghosts= player-speed= ghost-speed= fright-ticks= pellets= turn-back= clock= draws='
      compopt -o nospace 2>/dev/null
      ;;
    *)
      if [ "$COMP_CWORD" -eq 1 ]; then
        words="$("$1" --help | sed -n 's/^  meiro \([a-z-]\+\) .*/\1/p') --help"
      elif [[ $current == -* ]]; then
        words=$("$1" "$command" --help 2>/dev/null | grep -oE '^ +(-., )?--[a-z-]+' | grep -oE -- '--.*')
      elif [ "$command" = run ]; then
        words=maze
      fi
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")

  # Files fit wherever an option or one of its few values does not.
  if [[ $current != -* && $previous != --trace && $previous != --set ]]; then
    compopt -o filenames 2>/dev/null
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$current")
  fi
}

complete -F _meiro meiro
