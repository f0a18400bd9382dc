#!/usr/bin/env bash
# Follows a student from `cargo xtask new` to a report, and then through a mistake, in the folder $1.
set -euo pipefail
mkdir "$1"
git ls-files -z --cached --others --exclude-standard | xargs -0 cp --parents -t "$1"
cd "$1"
unset CARGO_TARGET_DIR
export CARGO_TERM_QUIET=true
source=crates/solvers/ci-probe/src/lib.rs

cargo xtask new ci-probe
cargo fmt --check
cargo clippy --package nqueens-ci-probe -- -D warnings
cargo test --package nqueens-registry conformance
cargo bench --bench variants -- --test ci-probe | grep count/ci-probe
cargo xtask trace 4 --variant ci-probe | grep '26 squares tried, 8 placements'
cargo xtask compare --quick --n 4..7 >/dev/null
grep '^ci-probe,count,7,ok,40,' reports/latest/timings.csv
grep '^ci-probe,7,552,' reports/latest/brief/tables/factors.csv
# Its bound is the student's own word, so it must not stand among the proven ones.
[[ $(cat reports/latest/brief/tables/main.csv) != *ci-probe* ]]

# Each way to go wrong must be named, while the other variant is still measured.
cp "$source" working.rs
expect_verdict() {
    sed "s/^    let row = queens.len();/& if row == 3 { $1 }/" working.rs >"$source"
    status=0
    cargo xtask compare --quick --variants bitmask,ci-probe --n 6 >verdict.txt 2>&1 || status=$?
    [ "$status" = 1 ]
    grep "ci-probe  $2 at n = 4" verdict.txt
    grep -q '^bitmask,count,6,ok,4,' reports/latest/timings.csv
}
expect_verdict 'loop { println!("thinking"); }' HANGS
expect_verdict 'std::process::abort();' CRASHED
expect_verdict 'return true;' WRONG
if cargo test --package nqueens-registry conformance >/dev/null 2>&1; then
    echo "the conformance tests passed a wrong solver" >&2
    exit 1
fi
