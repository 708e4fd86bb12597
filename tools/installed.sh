# shellcheck shell=bash disable=SC2154
# Tries an installed Meiro from outside, as its user would. It needs the private desktop.

window_titled() {
  xdotool search --onlyvisible --name "$1"
}

# expect WHAT COMMAND...: waits until the command succeeds.
expect() {
  wait_for "$@"
  echo "ok: $1"
}

# The canvas's cursor starts on the second cell of the second row.
row_after_keys() {
  local row=$1
  shift
  xdotool key "$@" ctrl+s sleep 0.3
  grep -qxF "$row" level.maze
}

has_sound() {
  timeout 1 parec --device=meiro.monitor --format=s16le --channels=1 --latency-msec=20 |
    od -An -v -td2 -w2 | awk '$1 > 2000 { loud++ } END { exit loud < 1000 }'
  return "${PIPESTATUS[2]}"
}

has_ended() {
  ! kill -0 "$1"
}

# try_installed COMMAND...: the command starts the Meiro to be tried.
try_installed() {
  local program
  mkdir "$HOME/迷路"
  cd "$HOME/迷路" || exit
  printf '#######\n#....P#\n#######\n' >level.maze

  "$@" convert level.maze 庭.png
  expect "the command line converts a file in the caller's folder" grep -qxF '#....P#' <("$@" convert 庭.png -)

  "$@" level.maze &
  program=$!
  servers+=("$program")
  expect 'the window opens' window_titled level.maze
  xdotool windowfocus --sync "$(window_titled level.maze)"
  expect 'it draws and saves' row_after_keys '#o...P#' 3 Return

  printf '#########\n#......P#\n#########\n' >level.maze
  expect 'it reloads a file changed from outside' row_after_keys '#o.....P#' Return

  xdotool key F5
  expect 'it plays with sound' has_sound
  # With its tab closed, the next start shows a bundled maze.
  xdotool key Escape ctrl+w sleep 0.5 key ctrl+q
  expect 'it quits' has_ended "$program"
  wait "$program"

  localedef -i ja_JP -f UTF-8 "$HOME/ja_JP.UTF-8"
  set -- env -u LC_ALL -u LC_MESSAGES -u LANGUAGE LOCPATH="$HOME" LANG=ja_JP.UTF-8 "$@"
  expect 'the command line speaks Japanese' grep -q 'ドット' <("$@" check 庭.png)
  "$@" &
  program=$!
  servers+=("$program")
  expect 'the window speaks Japanese' window_titled '提灯の庭'
  xdotool windowfocus --sync "$(window_titled '提灯の庭')" key ctrl+q
  expect 'it quits again' has_ended "$program"
}

# install_and_try SOURCE: builds and installs it under a fresh prefix, and then removes the source.
install_and_try() {
  local source=$1
  quietly install meson setup --prefix="$source-prefix" -Dtests=false "$source/build" "$source"
  quietly install meson install -C "$source/build"
  rm -rf "$source"
  on_private_desktop try_installed "$source-prefix/bin/meiro"
}

# Both take what is committed, and not the working tree.
try_releases() (
  need "${build_packages[@]}" "${test_packages[@]}" 'git bin:git' 'xz-utils bin:xz'
  folder=$(mktemp -d)
  trap 'rm -rf "$folder"' EXIT

  echo "From a tarball:"
  build_release program
  quietly dist meson dist -C "$builds/release" --no-tests --allow-dirty
  mkdir "$folder/tarball"
  tar -xf "$builds/release/meson-dist/meiro-$("$builds/release/meiro" --version | cut -d' ' -f2).tar.xz" \
    -C "$folder/tarball" --strip-components=1
  install_and_try "$folder/tarball"

  echo "From a clone:"
  git clone --quiet "file://$root" "$folder/clone"
  install_and_try "$folder/clone"
)
