# shellcheck shell=bash disable=SC2034,SC2154
# What ./dev needs. Each entry is a Debian package, and then how to tell elsewhere whether it is there:
# a library's pkg-config name after "lib:", a program after "bin:", or nothing.

build_packages=(
  'gcc bin:cc' 'libc6-dev' 'meson bin:meson' 'ninja-build bin:ninja' 'pkgconf bin:pkg-config' 'gettext bin:msgfmt'
  'libgtk-4-dev lib:gtk4' 'libadwaita-1-dev lib:libadwaita-1' 'libjson-glib-dev lib:json-glib-1.0'
  'libpng-dev lib:libpng' 'libsndfile1-dev lib:sndfile' 'portaudio19-dev lib:portaudio-2.0'
  'libgdk-pixbuf-2.0-dev lib:gdk-pixbuf-2.0' 'librsvg2-dev lib:librsvg-2.0' 'libzstd-dev lib:libzstd' 'shared-mime-info'
  'libgtksourceview-5-dev lib:gtksourceview-5' 'libgif-dev'
  'libsamplerate0-dev lib:samplerate' 'libmanette-0.2-dev lib:manette-0.2'
  'libasound2-dev lib:alsa' 'libasound2-plugins' 'adwaita-icon-theme' 'librsvg2-common' 'fonts-cantarell' 'fonts-vlgothic'
  'fonts-dejavu-core'
)
test_packages=(
  'mold bin:mold' 'xvfb bin:Xvfb' 'xdotool bin:xdotool' 'x11-xkb-utils bin:setxkbmap' 'dbus bin:dbus-daemon'
  'pulseaudio bin:pulseaudio' 'pulseaudio-utils bin:parec' 'locales bin:localedef' 'tiled bin:tiled'
  'lbreakout2-data' 'lbreakouthd-data' 'imagemagick bin:convert' 'python3 bin:python3' 'xdg-desktop-portal'
  'libatspi2.0-dev lib:atspi-2' 'at-spi2-core' 'desktop-file-utils bin:desktop-file-validate' 'appstream bin:appstreamcli'
)
lint_packages=(
  'clang-format bin:clang-format' 'clang-tidy-22 bin:clang-tidy-22' 'shellcheck bin:shellcheck'
  'flake8 bin:flake8' 'mypy bin:mypy'
)

coverage_packages=('gcovr bin:gcovr')
bench_packages=('valgrind bin:valgrind')

fuzz_packages=('clang bin:clang' 'libclang-rt-dev' 'llvm bin:llvm-symbolizer')

flatpak_packages=(
  'flatpak bin:flatpak' 'flatpak-builder bin:flatpak-builder' 'binutils bin:readelf' 'elfutils bin:eu-strip'
  'xz-utils bin:xz' 'librsvg2-common' 'python3 bin:python3'
)
root_tools=('mmdebstrap bin:mmdebstrap' 'uidmap' 'debian-archive-keyring')
stand_in_tools=("${root_tools[@]}" 'ostree bin:ostree')

# In the Debian 13 root, beside those of the build.
wayland_packages=(
  sway grim wtype dbus pulseaudio pulseaudio-utils libgl1-mesa-dri libegl-mesa0 libgles2 mesa-vulkan-drivers
  libatspi2.0-dev desktop-file-utils appstream
)

# From conda-forge, whose GTK and libadwaita are the GNOME runtime's versions.
current_packages=(
  gtksourceview libxml2-devel alsa-lib giflib
  gtk4 libadwaita glib json-glib libpng gdk-pixbuf librsvg zstd portaudio libsndfile at-spi2-core zlib expat
)

# From conda-forge too, for the tests of the Python package.
gymnasium_packages=(python gymnasium pip setuptools)

# Where there is no micromamba, the tests that need Gymnasium report a skip.
need_gymnasium() {
  local prefix=$builds/gymnasium
  if [ ! -e "$prefix/ready" ]; then
    command -v micromamba >/dev/null || return 0
    rm -rf "$prefix"
    quietly gymnasium micromamba create -y -p "$prefix" --override-channels -c conda-forge "${gymnasium_packages[@]}"
    touch "$prefix/ready"
  fi
  export MEIRO_GYMNASIUM_PYTHON=$prefix/bin/python
}

install_with_apt() {
  local entry missing=() as_root=()
  for entry in "$@"; do
    [ "$(dpkg-query -W -f '${db:Status-Status}\n' "${entry%% *}" 2>/dev/null | grep -cx installed)" -gt 0 ] ||
      missing+=("${entry%% *}")
  done
  [ ${#missing[@]} -gt 0 ] || return 0

  echo "Installing: ${missing[*]}" >&2
  if [ "$(id -u)" -ne 0 ]; then
    command -v sudo >/dev/null || { echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2; exit 1; }
    as_root=(sudo)
  fi
  # One broken source should not stop the rest from serving.
  "${as_root[@]}" apt-get update -qq >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

name_missing() {
  local entry missing=()
  for entry in "$@"; do
    case $entry in
      *' lib:'*) pkg-config --exists "${entry##*:}" 2>/dev/null || missing+=("the library ${entry##*:}, with its headers") ;;
      *' bin:'*) command -v "${entry##*:}" >/dev/null || missing+=("the program ${entry##*:}") ;;
    esac
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "Install these with your system's package manager, and then try again:" >&2
  printf '  %s\n' "${missing[@]}" >&2
  exit 1
}

need() {
  if command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; then
    install_with_apt "$@"
  else
    name_missing "$@"
  fi
}
