# shellcheck shell=bash disable=SC2154
# The desktop that the Flatpak's users have: Wayland, a recent GTK and its GPU renderers. It is a Debian 13 root, in
# which Meiro is built and then run under sway.

wayland_root=$builds/debian-13
wayland_benchmarks=(play brush start)

# The archive that this system's own release comes from, since a mirror may be all that can be reached.
debian_13_source() {
  local archive=http://deb.debian.org/debian/
  if grep -qx ID=debian /etc/os-release; then
    archive=$(apt_sources deb '' | awk -v release="$(codename)" '$3 == release { print $2; exit }')
  fi
  echo "deb $archive trixie main"
}

# It is made again when the list of packages has changed.
make_wayland_root() {
  local packages=("${build_packages[@]%% *}" "${wayland_packages[@]}")
  [ "$(cat "$wayland_root.packages" 2>/dev/null)" != "${packages[*]}" ] || return 0
  need "${root_tools[@]}"
  echo "Making a Debian 13 root, which takes a few minutes..." >&2
  rm -rf "$wayland_root" "$builds/wayland"
  mkdir -p "$wayland_root"
  quietly debian-13 mmdebstrap --variant=apt --include="${packages[*]}" --dpkgopt='path-exclude=/usr/share/doc/*' \
    trixie "$wayland_root.tar" "$(debian_13_source)"
  tar -xf "$wayland_root.tar" -C "$wayland_root" --no-same-owner --exclude='./dev/*'
  rm "$wayland_root.tar"
  echo "${packages[*]}" >"$wayland_root.packages"
}

# in_wayland_root ARGS: runs ./dev there, with no network.
in_wayland_root() {
  local shared
  shared=$(realpath -m "$root/../shared")
  make_wayland_root
  need 'bubblewrap bin:bwrap'
  bwrap --bind "$wayland_root" / --dev /dev --proc /proc --tmpfs /tmp --bind "$root" "$root" \
    --ro-bind-try "$shared" "$shared" --unshare-net --unshare-pid --die-with-parent \
    --setenv PATH /usr/bin --setenv MEIRO_IN_WAYLAND_ROOT 1 "$root/dev" "$@"
}

is_in_wayland_root() {
  [ -n "${MEIRO_IN_WAYLAND_ROOT:-}" ]
}

# The screenshots are left in .build/wayland/screenshots.
test_wayland() {
  is_in_wayland_root || { in_wayland_root test-wayland "$@"; return; }
  configure wayland --buildtype=release
  run_tests wayland --suite=wayland wayland "$@"
}

bench_wayland() {
  is_in_wayland_root || { in_wayland_root bench "$@"; return; }
  [ $# -gt 0 ] || set -- "${wayland_benchmarks[@]}"
  configure wayland --buildtype=release
  build wayland program tests/bench/{empty-window,frame-floor} "${@/#/tests/bench/bench-}"
  on_private_desktop meson test -C "$builds/wayland" --no-rebuild --benchmark --verbose --suite wayland "$@"
}

# Starts sway with no screen, for on_private_desktop. A test sets the scale with swaymsg.
start_wayland_display() {
  printf '%s\n' 'output HEADLESS-1 resolution 1920x1200' 'default_border none' 'xwayland disable' >"$scratch/sway.conf"
  export SWAYSOCK=$scratch/sway WAYLAND_DISPLAY=wayland-1 GDK_BACKEND=wayland GSK_RENDERER=${GSK_RENDERER:-ngl}
  WLR_BACKENDS=headless WLR_RENDERER=pixman WLR_LIBINPUT_NO_DEVICES=1 WAYLAND_DISPLAY='' \
    sway -c "$scratch/sway.conf" >/dev/null 2>&1 &
  servers+=($!)
  wait_for 'sway starts' swaymsg -t get_outputs
  # With no keyboard plugged in, no window would have the focus.
  wtype -s 100000000 &
  servers+=($!)
}
