#!/usr/bin/env bash
# Fails if a public item of the latest release has gone or changed.
set -euo pipefail
release=3b57326
version=0.51.0

tools=${XDG_CACHE_HOME:-$HOME/.cache}/nqueens/cargo-semver-checks-$version
# It is quicker to build and run unoptimised than to optimise it first.
[ -x "$tools/bin/cargo-semver-checks" ] ||
    cargo install --quiet --locked cargo-semver-checks --version "$version" --root "$tools" \
        --config profile.release.opt-level=0 --config profile.release.lto=false \
        --config profile.release.debug=false --config profile.release.codegen-units=256

# The list comes from the release, so a library that has gone since is an error too.
packages=()
for library in $(git ls-tree -r --name-only "$release" | sed -n 's,/src/lib\.rs$,,p'); do
    packages+=(--package "$(git show "$release:$library/Cargo.toml" | sed -n '0,/^name = /s/^name = "\(.*\)"/\1/p')")
done
"$tools/bin/cargo-semver-checks" semver-checks --baseline-rev "$release" --release-type minor "${packages[@]}"
