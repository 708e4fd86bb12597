# shellcheck shell=bash
# Bash completion for meiro. The options come from the program's own help, so they cannot fall behind it.

_meiro() {
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} command=${COMP_WORDS[1]}
  local words='' takes_files=false

  case $previous in
    --trace) words='events states' ;;
    --bot) words='random novice casual good expert' ;;
    --heat) words='deaths traffic last-food' ;;
    --from | --games | --grid | --ignore | --index | --inputs | --jobs | --level | --out-legend | --scale) ;;
    --seconds | --seed | --size | --tick | --ticks | --title | --to) ;;
    --difficulty) words='1 2 3 4 5' ;;
    --legend) words=guess ;;
    --format) words='maze png txt csv array c-array data lay dat tmx tmj' ;;
    # Bash makes a word of its own of the = in KEY=VALUE.
    book) words='arcade court pincer' current= ;;
    bonus-walks | pellets | turn-back) words='true false' current= ;;
    lives | level | ghosts | *-speed | fright-ticks | clock | draws | =) ;;
    --heatmap | --record | --wav) takes_files=true ;;
    --set)
      words='book= lives= ghosts= player-speed= ghost-speed= fright-ticks= pellets= turn-back= bonus-walks= clock= draws= twist= level='
      compopt -o nospace 2>/dev/null
      ;;
    *)
      takes_files=true
      if [ "$COMP_CWORD" -eq 1 ]; then
        words="$("$1" --help | sed -n 's/^  meiro \([a-z-]\+\) .*/\1/p') --help"
      elif [[ $current == -* ]]; then
        words=$("$1" "$command" --help 2>/dev/null | grep -oE '^ +(-., )?--[a-z-]+' | grep -oE -- '--.*')
      elif [[ $command =~ ^(balance|pack|play|playtest|remix|run|solve)$ ]]; then
        words='@GAMES@'
      fi
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")

  if $takes_files && [[ $current != -* ]]; then
    compopt -o filenames 2>/dev/null
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$current")
  fi
}

complete -F _meiro meiro
