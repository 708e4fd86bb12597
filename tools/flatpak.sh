# shellcheck shell=bash disable=SC2154
# ./dev flatpak: builds the bundle, on the GNOME runtime or on a stand-in for it.

flatpak_work=$builds/flatpak
manifest=$(echo "$root"/flatpak/*.json)
app_id=$(basename "$manifest" .json)
portaudio_tarball=$flatpak_work/portaudio.tar.gz

# What a build needs of the GNOME SDK. PortAudio is left out, as it is there.
stand_in_packages=(
  g++ meson make pkgconf gettext libgtk-4-dev libadwaita-1-dev libjson-glib-dev libpng-dev libsndfile1-dev
  libgdk-pixbuf-2.0-dev librsvg2-dev libzstd-dev libsamplerate0-dev libmanette-0.2-dev
  libgtksourceview-5-dev libgif-dev
  libasound2-dev libasound2-plugins librsvg2-common adwaita-icon-theme fonts-cantarell fonts-vlgothic
  desktop-file-utils shared-mime-info appstream libxml2-utils locales
)

manifest_value() {
  sed -n "s/^  \"$1\": \"\(.*\)\",\$/\1/p" "$manifest"
}

# This system's own apt sources, one to a line, as the type given.
apt_sources() {
  command -v apt-get >/dev/null || fail "$2"
  # shellcheck disable=SC2016
  apt-get indextargets --format '$(REPO_URI) $(RELEASE) $(COMPONENT)' 'Identifier: Packages' "Codename: $(codename)" |
    sort -u | sed "s/^/$1 /"
}

codename() {
  sed -n 's/^VERSION_CODENAME=//p' /etc/os-release
}

fetch_portaudio() (
  echo "Fetching PortAudio from the distribution's source package..."
  folder=$(mktemp -d)
  trap 'rm -rf "$folder"' EXIT
  cd "$folder" || exit
  mkdir -p lists/partial
  apt_sources deb-src 'Give a PortAudio tarball with --portaudio PATH.' >sources.list
  options=(-qq -o "Dir::Etc::sourcelist=$folder/sources.list" -o Dir::Etc::sourceparts=- -o "Dir::State::lists=$folder/lists"
    -o "Dir::Cache=$folder" -o "APT::Sandbox::User=$(id -un)")
  quietly portaudio apt-get "${options[@]}" update
  quietly portaudio apt-get "${options[@]}" source --download-only portaudio19
  keep_portaudio portaudio19_*.orig.tar.*
)

# Under one name, whichever way the tarball was compressed.
keep_portaudio() (
  folder=$(mktemp -d)
  trap 'rm -rf "$folder"' EXIT
  tar -xf "$1" -C "$folder" || fail "$1 is not a tarball."
  [ -e "$(echo "$folder"/*/include/portaudio.h)" ] || fail "$1 does not hold PortAudio's source."
  (cd "$folder" && tar -czf "$portaudio_tarball" -- *)
)

# It is installed already, or one of the person's own remotes has it.
has_gnome_runtime() {
  local version scope remote refs
  version=$(manifest_value runtime-version)
  refs=("$(manifest_value sdk)//$version" "$(manifest_value runtime)//$version")
  if flatpak info "${refs[0]}" >/dev/null 2>&1 && flatpak info "${refs[1]}" >/dev/null 2>&1; then return 0; fi
  for scope in --user --system; do
    for remote in $(flatpak remotes "$scope" --columns=name 2>/dev/null); do
      if flatpak remote-info "$scope" "$remote" "${refs[0]}" >/dev/null 2>&1; then
        flatpak install "$scope" -y --noninteractive "$remote" "${refs[@]}" && return 0
      fi
    done
  done
  return 1
}

# Makes .build/flatpak/stand-in, a repository that holds it as both an SDK and a runtime.
make_stand_in() (
  need "${stand_in_tools[@]}"
  echo "Making the stand-in, which takes a few minutes..."
  folder=$flatpak_work/making
  rm -rf "$folder"
  mkdir -p "$folder/runtime/files"
  cd "$folder" || exit
  apt_sources deb 'The stand-in can only be made on Debian or Ubuntu. Install the GNOME runtime instead.' >sources.list
  # shellcheck disable=SC2016
  quietly stand-in mmdebstrap --variant=apt --include="${stand_in_packages[*]}" --dpkgopt='path-exclude=/usr/share/doc/*' \
    --customize-hook='chroot "$1" localedef -i ja_JP -f UTF-8 ja_JP.UTF-8' "$(codename)" root.tar sources.list
  tar -xf root.tar -C runtime --no-same-owner --no-same-permissions ./usr ./etc
  rm root.tar
  mv runtime/etc runtime/usr/etc

  # The sandbox brings its own of these, and sound leaves it by PulseAudio.
  (cd runtime/usr/etc && rm -f passwd group shadow gshadow resolv.conf hosts machine-id localtime &&
    cp alsa/conf.d/99-pulseaudio-default.conf{.example,})
  ostree init --repo=repo --mode=bare-user-only
  for name in Sdk Platform; do
    printf '[Runtime]\nname=%s\nruntime=%s\nsdk=%s\n' \
      "$app_id.StandIn.$name" "$app_id.StandIn.Platform/$arch/1" "$app_id.StandIn.Sdk/$arch/1" >runtime/metadata
    quietly stand-in flatpak build-export --runtime --disable-fsync repo runtime 1
  done
  mv repo "$flatpak_work/stand-in"
  rm -rf "$folder"
)

# In an installation of its own, so that the person's is left alone.
use_stand_in() {
  [ -d "$flatpak_work/stand-in" ] || make_stand_in
  export FLATPAK_USER_DIR=$flatpak_work/installation
  install_stand_in
  sed -i -e "s/\"org.gnome.\(Platform\|Sdk\)\"/\"$app_id.StandIn.\1\"/" -e 's/\("runtime-version": \)"[0-9]*"/\1"1"/' "$manifest"
}

# The copy takes PortAudio from a tarball that is kept here, so that a build needs no network.
copy_manifest() {
  [ -e "$portaudio_tarball" ] || fetch_portaudio
  sed -e 's|"path": "|&../../flatpak/|' -e 's|"url": ".*portaudio.*",|"path": "portaudio.tar.gz"|' -e '/"sha256"/d' \
    "$manifest" >"$flatpak_work/manifest.json"
  manifest=$flatpak_work/manifest.json
}

install_stand_in() {
  quietly stand-in flatpak --user remote-add --if-not-exists --no-gpg-verify stand-in "$flatpak_work/stand-in"
  quietly stand-in flatpak --user install -y --noninteractive --or-update stand-in "$app_id".StandIn.{Sdk,Platform}
}

build_bundle() {
  echo "Building the bundle..."
  quietly flatpak flatpak-builder --force-clean --disable-rofiles-fuse --state-dir="$flatpak_work/state" \
    --repo="$flatpak_work/repo" "$flatpak_work/app" "$manifest"
  quietly flatpak flatpak build-bundle "$flatpak_work/repo" "$bundle" "$app_id"
}

check_libraries() {
  local strangers
  strangers=$(readelf --dynamic "$flatpak_work"/app/files/{bin/meiro,lib/libportaudio.so.2} |
    sed -n 's/.*(NEEDED).*\[\(.*\)\]/\1/p' | { grep -vxFf "$root/flatpak/runtime-libraries.txt" || true; })
  [ -z "$strangers" ] || fail "The program needs libraries that the GNOME runtime is not known to have: $strangers"
  echo "ok: it needs no library that the GNOME runtime lacks"
}

# On the private desktop, where HOME is a scratch folder and so the user installation is new.
try_bundle() {
  local runtime=$1 usual_installation=$2
  export FLATPAK_USER_DIR=$HOME/installation
  if [ "$runtime" = stand-in ]; then
    install_stand_in
  elif [ -d "$usual_installation/runtime" ]; then
    mkdir -p "$FLATPAK_USER_DIR"
    ln -s "$usual_installation/runtime" "$FLATPAK_USER_DIR/runtime"
  fi
  quietly flatpak flatpak --user install -y --noninteractive --no-deps --bundle "$bundle"
  # The sandbox has its own ALSA configuration, which is part of what is being tried.
  unset ALSA_CONFIG_PATH
  flatpak run "$app_id" convert maze /tmp/lost.png 2>/dev/null && fail 'A file was written where it would vanish.'
  echo 'ok: it refuses to write where the sandbox would lose the file'
  printf 'def move(game):\n    return "left"\n' >"$HOME/agent.py"
  (cd && PYTHONPATH=$root/bindings/python python3 -B -m meiro score agent.py maze --games 1 --ticks 60 --csv) |
    grep -q '^maze,agent.py,1,0,[1-9].*,0$' || fail 'The Python package could not play through the Flatpak.'
  echo 'ok: the Python package finds it, and scores an agent'
  try_installed flatpak run --env=GSK_RENDERER=cairo "$app_id"
}

make_flatpak() {
  local testing=false runtime=gnome usual_installation=${FLATPAK_USER_DIR:-${XDG_DATA_HOME:-$HOME/.local/share}/flatpak}
  need "${flatpak_packages[@]}"
  mkdir -p "$flatpak_work"
  while [ $# -gt 0 ]; do
    case $1 in
      --test) testing=true ;;
      --portaudio) keep_portaudio "${2:?--portaudio needs the path of a tarball}"; shift ;;
      *) usage >&2; exit 2 ;;
    esac
    shift
  done

  arch=$(flatpak --default-arch)
  bundle=$builds/meiro.flatpak
  copy_manifest
  if has_gnome_runtime; then
    echo "Using the GNOME runtime, version $(manifest_value runtime-version)."
  else
    runtime=stand-in
    echo "The GNOME runtime is not installed, and no remote has it. Using a stand-in made from this system's packages."
    use_stand_in
  fi
  build_bundle

  echo "The bundle is $bundle. To install it:"
  if [ "$runtime" = stand-in ]; then
    echo "  flatpak --user remote-add --no-gpg-verify meiro-stand-in '$flatpak_work/stand-in'"
  fi
  echo "  flatpak --user install '$bundle'"

  if $testing; then
    need "${test_packages[@]}"
    check_libraries
    on_private_desktop try_bundle "$runtime" "$usual_installation"
  fi
}
