#!/usr/bin/env bash
# Proves a board's fewest moves with GNU Parallel: for each bound in turn, it searches every share.
# Run it again after a kill, and it goes on from the job logs in FOLDER. docs/large-boards.md has the details.
set -euo pipefail

if [ $# -lt 3 ]; then
  echo "usage: prove.sh FOLDER PARTS BOARD [GOAL]" >&2
  exit 2
fi
folder=$1 parts=$2
read -ra slidewise <<<"${SLIDEWISE:-slidewise}"
SOLVED=100

fail() {
  echo "prove.sh: $2" >&2
  exit "$1"
}
field() { sed -E "s/.*\"$1\":\"?([^\",}]*).*/\1/"; }

[[ $parts =~ ^[1-9][0-9]*$ ]] || fail 2 "PARTS must be a whole number from 1 up"
# This also writes the board and goal with only digits, spaces and slashes, which are safe in a command.
facts=$("${slidewise[@]}" inspect --format json --goal "${4:-standard}" -- "$3") ||
  fail $? "the board is faulty or cannot reach the goal"
[[ $facts != *$'\n'* ]] || fail 2 "give one board"
board=$(field board <<<"$facts") goal=$(field goal <<<"$facts")

job="$parts parts of $board -> $goal"
mkdir -p -- "$folder"
[ -e "$folder/job" ] || echo "$job" >"$folder/job"
[ "$(cat -- "$folder/job")" = "$job" ] || fail 2 "$folder holds the logs of another job"

# Exit status 4, exhausted, is the only success. So a share that was cut short is searched again.
share="result=\$(${slidewise[*]} solve '$board' --goal '$goal' --format moves ${SOLVE_FLAGS:---threads 1} --max-length {1} --part {2}/$parts)
case \$? in 4) exit 0 ;; 0) echo \"\$result\"; exit $SOLVED ;; *) exit 3 ;; esac"

bound=$({ "${slidewise[@]}" solve "$board" --goal "$goal" --max-length 0 --format json || true; } | field lowerBound)
for (( ; ; bound += 2)); do
  log=$folder/$bound.log status=0
  moves=$(seq "$parts" | parallel --joblog "$log" --resume-failed --halt now,fail=1 "${share//$'\n'/; }" ::: "$bound" :::: - 2>"$folder/errors") || status=$?
  if [ "$status" = "$SOLVED" ]; then
    printf '%s\n%s\n' "$bound" "$moves"
    exit 0
  fi
  # The log is the proof, whatever Parallel's own status was.
  exhausted=$(awk -F'\t' 'NR > 1 && $7 == 0 && $8 == 0 { done[$1] } END { for (job in done) count++; print count + 0 }' "$log")
  [ "$exhausted" = "$parts" ] || fail 3 "bound $bound was cut short (see $folder/errors); run it again to go on"
  echo "no solution has $bound moves or fewer" >&2
done
