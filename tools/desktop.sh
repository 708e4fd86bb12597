# shellcheck shell=bash
# A desktop of the tests' own, so that they never touch the person's screen, speakers or files.

# wait_for WHAT COMMAND...: until the command succeeds. The limit only turns a hang into a failure.
wait_for() {
  local what=$1 deadline=$((SECONDS + 40))
  shift
  until "$@" >/dev/null 2>&1; do
    [ "$SECONDS" -lt "$deadline" ] || fail "Gave up waiting until $what."
    sleep 0.05
  done
}

start_x_display() {
  Xvfb -displayfd 3 -screen 0 1920x1080x24 -nolisten tcp -noreset 3>"$scratch/display" >/dev/null 2>&1 &
  servers+=($!)
  wait_for 'the X server starts' test -s "$scratch/display"
  DISPLAY=:$(cat "$scratch/display")
  export DISPLAY GDK_BACKEND=x11 GSK_RENDERER=cairo
}

# on_private_desktop COMMAND...: runs it with a display, a sound server and a session bus.
on_private_desktop() (
  scratch=$(mktemp -d)
  servers=()
  trap 'kill "${servers[@]}" 2>/dev/null; wait; rm -rf "$scratch"' EXIT

  # Python finds a meson that was installed for one user through the real home.
  export PYTHONUSERBASE=${PYTHONUSERBASE:-$HOME/.local}
  export HOME=$scratch/home XDG_RUNTIME_DIR=$scratch/run
  unset DISPLAY WAYLAND_DISPLAY XAUTHORITY XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME XDG_CACHE_HOME
  mkdir -m 700 "$HOME" "$XDG_RUNTIME_DIR"

  export PULSE_SERVER=unix:$scratch/sound ALSA_CONFIG_PATH=$scratch/alsa.conf
  echo 'pcm.!default { type pulse }' >"$ALSA_CONFIG_PATH"
  # It gets no bus, since it gives up if it finds another sound server on one.
  DBUS_SESSION_BUS_ADDRESS=disabled: pulseaudio -n --daemonize=no --exit-idle-time=-1 --use-pid-file=no --disable-shm=yes \
    -L 'module-null-sink sink_name=meiro rate=48000 channels=2 format=float32le norewinds=1' \
    -L "module-native-protocol-unix socket=$scratch/sound auth-anonymous=1" >/dev/null 2>&1 &
  servers+=($!)

  # A bus that starts no services, so that no portal or indexer joins in.
  cat >"$scratch/bus.conf" <<END
<busconfig>
  <type>session</type>
  <listen>unix:path=$scratch/bus</listen>
  <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
</busconfig>
END

  dbus-daemon --config-file="$scratch/bus.conf" --nofork >/dev/null 2>&1 &
  servers+=($!)

  if is_in_wayland_root; then start_wayland_display; else start_x_display; fi
  wait_for 'the session bus starts' test -S "$scratch/bus"
  wait_for 'the sound server starts' pactl info
  export GSETTINGS_BACKEND=keyfile GTK_A11Y=none MEIRO_PRIVATE_DESKTOP=1 DBUS_SESSION_BUS_ADDRESS=unix:path=$scratch/bus
  "$@"
)
