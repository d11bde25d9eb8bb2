#!/bin/sh
# Lints .github/workflows, action.yml and the workflows in docs/action.md with actionlint.
# Without actionlint on PATH, it installs one from conda-forge into the user's cache folder.
set -eu

top=$(cd "$(dirname "$0")/.." && pwd)
version=1.7.12

if ! actionlint=$(command -v actionlint); then
  prefix=${XDG_CACHE_HOME:-$HOME/.cache}/writeset/actionlint-$version
  actionlint=$prefix/bin/actionlint
  if [ ! -x "$actionlint" ]; then
    if ! command -v micromamba >/dev/null; then
      echo "Neither actionlint nor micromamba is on PATH. Install one of them." >&2
      exit 2
    fi
    micromamba create -y -q -p "$prefix" --override-channels -c conda-forge "actionlint=$version"
  fi
fi

# actionlint checks action.yml, and a step's inputs and outputs against it, only where a workflow uses it as `./`.
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
mkdir -p "$copy/.git" "$copy/.github/workflows" "$copy/dist"
cp "$top/action.yml" "$copy"
cp -R "$top/dist/action" "$copy/dist"
if [ -d "$top/.github" ]; then cp -R "$top/.github" "$copy"; fi
cd "$copy"
awk '
  /^```/ { file = ($0 == "```yaml") ? (".github/workflows/docs-action-line-" NR ".yml") : ""; next }
  file != "" { sub(/OWNER\/writeset@v1/, "./"); print > file }
' "$top/docs/action.md"
"$actionlint"
echo "actionlint: no faults in action.yml or in $(find .github/workflows -type f | wc -l | tr -d ' ') workflows"
