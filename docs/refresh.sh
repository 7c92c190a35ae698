#!/usr/bin/env bash
# Remakes the files that are built from the program: the ready-made kits, the tests' reference images
# and the README's pictures.
set -euo pipefail
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# This also builds the program.
SHIFTGRID_RENEW_LOOKS=1 cargo test --quiet --test acceptance -- looks:: the_manuals_table
shiftgrid=${CARGO_TARGET_DIR:-target}/debug/shiftgrid

for paper in a4 letter; do
  "$shiftgrid" kit --seed 2026 --paper "$paper" -o "$scratch/classic-$paper.pdf"
done
# Made elsewhere and moved, so that no earlier key is kept beside them.
mv "$scratch"/classic-*.pdf examples
"$shiftgrid" kit examples/bishops-square.toml -o "$scratch/picture.pdf"

page() { pdftoppm -r 50 -gray -png -singlefile -f "$2" -l "$2" "$1" "$scratch/$3"; }
page examples/classic-a4.pdf 1 1
page examples/classic-a4.pdf 2 2
page examples/classic-a4.pdf 4 3
page examples/classic-a4.pdf 5 4
page "$scratch/picture.pdf" 6 5
page examples/classic-a4-key.pdf 1 6
montage "$scratch"/[1-6].png -tile 3x -geometry +8+8 -background '#ddd' -colorspace Gray -depth 4 -strip docs/kit.png

web/build --quick
npm --prefix web run --silent screenshot -- "$scratch/page.png"
convert "$scratch/page.png" +dither -colors 256 -strip docs/page.png
