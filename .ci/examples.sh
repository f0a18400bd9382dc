#!/usr/bin/env bash
# Runs the three example programs as docs/your-own-solver.md tells readers to.
set -euo pipefail
nqueens=$1
page=$(<docs/your-own-solver.md)
for example in docs/examples/{queens.py,Queens.java,queens.cpp}; do
    if [[ $page != *"$(<"$example")"* ]]; then
        echo "docs/your-own-solver.md no longer shows $example as it is" >&2
        exit 1
    fi
done

cp -r docs/examples "$2"
cd "$2"
javac Queens.java
g++ -O2 -o queens queens.cpp
"$nqueens" compare --quick --variants bitmask --n 4..8 --limit 20s --out run \
    --program "py=python3 queens.py {n}" --program "java=java Queens" --program "cpp=./queens {n}"
for row in py,count,8,ok,92 java,first,8,ok,1 cpp,all,8,ok,92; do
    grep -q "^$row," run/timings.csv
done
./queens 8 | "$nqueens" verify --complete
