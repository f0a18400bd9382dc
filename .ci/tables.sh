#!/usr/bin/env bash
# Compiles every LaTeX table of a run into an 11 pt A4 article, and fails if one does not fit.
# Usage: tables.sh NQUEENS RUN LARGE_RUN SCRATCH
set -euo pipefail
nqueens=$1 run=$2 large=$3
mkdir -p "$4"
cd "$4"

"$nqueens" report "$run" --out whole
"$nqueens" report "$run" --out part --variants main --n 4..12 \
    --label 'hash-set=WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW' --label 'bitmask=Θ≤[50%] a_b & {c} #1 \d ~^'
"$nqueens" report "$large" --out large
"$nqueens" counts --n 0..14,32 --format latex >counts.tex

{
    printf '%s\n' '\documentclass[11pt,a4paper]{article}' '\usepackage{booktabs}' '\begin{document}'
    printf '\\input{%s}\\clearpage\n' whole/tables/*.tex part/tables/*.tex large/tables/*.tex counts.tex
    printf '%s\n' '\end{document}'
} >all.tex
pdflatex -interaction=nonstopmode -halt-on-error all.tex >/dev/null || { tail -n 20 all.log; exit 1; }
if grep -B3 -E 'Overfull|Float too large|Missing character' all.log; then
    exit 1
fi
