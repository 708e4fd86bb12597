# shellcheck shell=bash disable=SC2154
# Checks that the compiler and its optimiser make no difference to a game.

# Each build records bots in every rulebook, and every build must play all of those to the same result.
compare_builds() {
  local compiler level name book folder game replay names=() replays=$builds/replays
  need "${build_packages[@]}" 'clang bin:clang'
  rm -rf "$replays"
  mkdir -p "$replays"
  for compiler in gcc clang; do
    for level in 0 2; do
      name=$compiler-O$level
      names+=("$name")
      CC=$compiler configure "$name" -Doptimization="$level" -Dtests=false
      build "$name" meiro
      for book in arcade court pincer; do
        for index in 1 7; do
          "$builds/$name/meiro" run maze --index "$index" --set book="$book" --bot expert --seed "${#names[@]}" \
            --record "$replays/$name-$book-$index.replay" >/dev/null
        done
      done
      for book in festival classic; do
        for index in 1 12; do
          "$builds/$name/meiro" run bricks --index "$index" --set book="$book" --bot expert --seed "${#names[@]}" \
            --record "$replays/$name-$book-$index.replay" >/dev/null
        done
      done
      for folder in "$root"/core/games/*/; do
        game=$(basename "$folder")
        "$builds/$name/meiro" run "$game" --level 8 --bot good --seed "${#names[@]}" --record "$replays/$name-$game.replay" >/dev/null
      done
    done
  done

  for replay in "$replays"/*.replay "$root"/tests/stored/*.replay; do
    for name in "${names[@]}"; do
      "$builds/$name/meiro" run "$replay" --trace states | cksum
    done | uniq >"$replays/sums"
    [ "$(wc -l <"$replays/sums")" -eq 1 ] || fail "The builds disagree on $replay."
  done
  echo "${names[*]} agree on every tick of every replay."
}
