# shellcheck shell=bash disable=SC2154
# Runs the targets in tests/fuzz under libFuzzer. Each keeps its corpus, log and findings in .build/fuzzing/NAME.

# fuzz_one FUZZER NAME SECONDS: starts again after each finding, until the time is up.
fuzz_one() (
  local fuzzer=$1 name=$2 end=$((SECONDS + $3)) findings
  mkdir -p "$builds/fuzzing/$name"
  cd "$builds/fuzzing/$name" || exit
  rm -rf findings log
  mkdir findings
  while [ "$SECONDS" -lt "$end" ]; do
    MEIRO_FUZZ=$name MEIRO_SOURCE=$root G_SLICE=always-malloc LC_ALL=C.UTF-8 ASAN_OPTIONS=malloc_context_size=8 \
      UBSAN_OPTIONS=halt_on_error=1:print_stacktrace=1 LSAN_OPTIONS=suppressions=$root/tests/leaks.supp \
      "$fuzzer" corpus -dict="$root/tests/fuzz/words.dict" -max_len=8192 -timeout=30 -print_final_stats=1 \
      -max_total_time=$((end - SECONDS)) -artifact_prefix=findings/ >>log 2>&1 </dev/null || true
  done
  findings=$(find "$PWD/findings" -type f ! -name 'slow-unit-*')
  awk -v name="$name" '/^stat::number_of_executed_units/ { n += $2 } END { print name ": " n + 0 " runs"; exit n == 0 }' log ||
    fail "It did not start. See $PWD/log."
  [ -z "$findings" ] || fail "$findings"$'\n'"See $PWD/log. Once each is mended, keep it as tests/fuzz/seeds/$name--WHAT."
)

fuzz() {
  local seconds=600 status=0 fuzzer=$builds/fuzz/tests/fuzz/fuzzer name names
  if [[ ${1:-} =~ ^[0-9]+$ ]]; then
    seconds=$1
    shift
  fi
  need "${build_packages[@]}" "${fuzz_packages[@]}"
  # Tracing each comparison would take most of the time.
  CC=clang configure fuzz -Dfuzz=true -Db_sanitize=address,undefined -Db_lundef=false -Doptimization=1 \
    -Dc_args='-fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp'
  build fuzz tests/fuzz/fuzzer
  mapfile -t names < <("$fuzzer")
  for name in "$@"; do
    [[ " ${names[*]} " == *" $name "* ]] || fail "There is no target '$name'. There are: ${names[*]}"
  done
  [ $# -gt 0 ] || set -- "${names[@]}"
  for name in "$@"; do
    fuzz_one "$fuzzer" "$name" "$seconds" || status=1
  done
  return "$status"
}
