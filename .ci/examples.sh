#!/usr/bin/env bash
# Runs the examples of docs/your-own-solver.md, and sources with the faults that students' have.
set -euo pipefail
nqueens=$1
cp -r docs/examples "$2"
cd "$2"

# expect STATUS PHRASE... -- ARGUMENT...: a check ends with that status, and prints each phrase.
expect() {
    local wanted=$1 phrases=() status=0 said
    shift
    while [ "$1" != -- ]; do phrases+=("$1") && shift; done
    shift
    said=$("$nqueens" check --variants bitmask --limit 20s "$@" 2>&1) || status=$?
    for phrase in "${phrases[@]}"; do
        [[ $status = "$wanted" && $said = *"$phrase"* ]] && continue
        printf 'check %s: wanted status %s and "%s", got %s:\n%s\n' "$*" "$wanted" "$phrase" "$status" "$said" >&2
        exit 1
    done
}

files=$(find . -type f -exec cksum {} + | sort)
expect 0 "count right for n = 1..2, 6" "as its argument" -- --n 1,2,6 --source queens.py
expect 0 "first right for n = 1..2, 6" "on standard input" -- --n 1,2,6 --source Queens.java
expect 0 "all right for n = 1..6" "with -O2" -- --n 1..6 --source queens.cpp
expect 0 "first right for n = 1..8" "#define N {n}" -- --n 1..8 --source queens.c
expect 0 "2,057 nodes" "nodes of the backtracking tree, with the root" -- --n 4,8 --source queens.mjs
expect 0 "all right for n = 1..2, 6" "fresh object" -- --n 1,2,6 --source leetcode/solution.py
expect 0 "count right for n = 1..2, 6" "JIT is warmed up" -- --n 1,2,6 --source leetcode/Solution.java
expect 0 "all right for n = 1..6" -- --n 1..6 --source leetcode/solution.cpp
expect 0 "all right for n = 1..6" -- --n 1..6 --source leetcode/solution.c
expect 0 "count right for n = 1..2, 6" -- --n 1,2,6 --source leetcode/solution.mjs
[ "$(find . -type f -exec cksum {} + | sort)" = "$files" ]

sed 's/private int total/private static int total/' leetcode/Solution.java >Static.java
expect 1 "WRONG" "then totalNQueens(6)" -- --n 5 --source Static.java
sed 's/ or row + column in rising//; s/taken.remove/taken.discard/' leetcode/solution.py >diagonal.py
expect 1 "WRONG at n = 2" "solution: board 1:" "(1, 2) attacks (2, 1)" -- --n 1..5 --source diagonal.py
sed '/int main/,$s/return 0/return/; s/int main/void main/' queens.c | tee void.c >void.cpp
expect 0 "All 3 gave right answers" -- --n 4 --source void.c --source void.cpp
sed 's/row == N/row == 8/' queens.c >twice.c
expect 1 "NOT JUDGED" "only at its own size" -- --n 1..6 --source twice.c
expect 0 "first right for n = 8" -- --n 8 --source twice.c
sed 's/ && abs(queens\[r\] - column) != row - r//' queens.c >rooks.c
expect 1 "WRONG at n = 8" -- --n 1..6 --source rooks.c
sed 's/int safe = 1;/int safe = 1/' queens.c >typo.c
expect 1 "DOES NOT COMPILE" "typo.c:" "bitmask  ok" -- --n 4 --source typo.c
sed 's/^    int n = argc.*/    int cases, n = 0; std::cin >> cases >> n;/; s/int main(.*)/int main()/' queens.cpp >cases.cpp
expect 0 "all right for n = 4..5" "1 and then n" -- --n 4,5 --source cases.cpp
sed 's/^    int n = argc.*/    int n = 0; freopen("in.txt", "r", stdin); std::cin >> n;/' queens.cpp >file.cpp
expect 1 "NOT JUDGED" "It opens a file" -- --n 4 --source file.cpp
echo 'int totalNQueens(int n) { return n; } int main() { totalNQueens(8); }' >silent-main.cpp
expect 1 "WRONG at n = 4" -- --n 4 --source silent-main.cpp
echo 'int solveNQueens(int n) { return n > 3; }' >success.c
expect 1 "NOT JUDGED" "return a count from totalNQueens" -- --n 4 --source success.c
cat >row.py <<'END'
N = 8
placed = []
def total_n_queens(row):
    total = row == N
    for column in range(N):
        if all(abs(column - c) not in (0, row - r) for r, c in enumerate(placed)):
            placed.append(column)
            total += total_n_queens(row + 1)
            placed.pop()
    return int(total)
print(total_n_queens(0))
END
expect 0 "count right for n = 4, 8" "N = {n}" -- --n 4 --source row.py

mkdir -p 'two files#/course/week'
cd 'two files#'
sed 's/^export //' ../leetcode/solution.mjs >helper.cjs
echo 'module.exports = { totalNQueens };' >>helper.cjs
echo 'console.log(require("./helper.cjs").totalNQueens(+process.argv[2]));' >required.js
echo 'import helper from "./helper.cjs"; console.log(helper.totalNQueens(+process.argv[2]));' >imported.mjs
sed '1i package course.week;' ../leetcode/Solution.java >course/week/Solution.java
echo 'package course.week; public class Main { public static void main(String[] a) {
    System.out.println(new Solution().totalNQueens(Integer.parseInt(a[0]))); } }' >course/week/Main.java
expect 0 "All 4 agree" -- --n 5 --source required.js --source imported.mjs --source course/week/Main.java
cd ..

"$nqueens" compare --variants hill-climb --n 8,40 --trials 5 --limit 20s --out trials \
    --program "annealing=python3 annealing.py {n} {seed}"
grep -qE '^annealing,40,5,(solved|gave-up),[0-9]+,' trials/trials.csv
sed 's/, file=sys.stderr//' annealing.py >on-output.py
expect 0 "first right for n = 6" "It seeds itself" -- --n 6 --trials 5 --source on-output.py

javac Queens.java
g++ -O2 -o queens queens.cpp
"$nqueens" compare --quick --variants bitmask --n 4..8 --limit 20s --out run \
    --program "py=python3 queens.py {n}" --program "java=java Queens" --program "cpp=./queens {n}" \
    --source js=queens.mjs --source lc=leetcode/Solution.java --source c=queens.c
for row in py,count,8,ok,92 java,first,8,ok,1 cpp,all,8,ok,92 js,count,8,ok,92 lc,count,8,ok,92 c,first,6,ok,1; do
    grep -q "^$row," run/timings.csv
done
grep -q '^js,count,8,,,2057,nodes (own count)' run/work.csv
"$nqueens" report run
# The legend may wrap.
[[ $(grep -v '^<' run/charts/tree-size.svg | tr '\n' ' ') = *'js: nodes (own count)'* ]]
./queens 8 | "$nqueens" verify --complete
