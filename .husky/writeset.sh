#!/bin/sh
# Finds Node and writeset for the hooks beside this file. `writeset install` rewrites it. # writeset format 1
#
#   writeset.sh hook GIT-HOOK HOOK-FILE [ARGUMENT...]    the hook's other commands, then writeset
#   writeset.sh hook AGENT
#
# This runs at every commit, perhaps with a bare PATH, so the usual way through starts no other process.

here=${0%/*}
name=$2
shift 2

give_up() {
  case $name in
    pre-commit | commit-msg | pre-push) printf 'writeset: %s\n' "$1" >&2 && exit 2 ;;
  esac
  # For an agent, 2 refuses the edit. At the end of a turn it would send the agent back for ever.
  printf 'writeset: nothing was checked. Stop, and tell the user: %s\n' "$1" >&2
  while IFS= read -r line || [ -n "$line" ]; do
    case $line in *'"'[Pp]'reToolUse"'* | *'"BeforeTool"'*) exit 2 ;; esac
  done
  exit 1
}

# Sets `resolved` to the path $2, taken from the folder $1.
resolve() {
  case $2 in
    /* | ?:/*) resolved=$2 ;;
    *) resolved=$1/$2 ;;
  esac
}

find_git_directory() {
  common=${GIT_DIR:-.git}
  if [ -f "$common" ]; then
    IFS= read -r line <"$common"
    common=${line#gitdir: }
  fi
  if [ -f "$common/commondir" ]; then
    IFS= read -r line <"$common/commondir"
    resolve "$common" "$line"
    common=$resolved
  fi
  [ -d "$common/objects" ] || common=$(git rev-parse --git-common-dir 2>/dev/null)
  record=$common/writeset-command
}

try_bundle() { [ -n "$bundle" ] || [ ! -f "$1" ] || bundle=$1; }

ASK_YARN='const at = process.argv[1], yarn = require(at);
yarn.resolveRequest("writeset/dist/cli/index.js", require("path").resolve(at)) || process.exit(1)'

run_writeset() {
  bundle='' node=''
  if [ -f "$record" ]; then
    while IFS= read -r line; do
      case $line in
        'node '*) [ -n "$node" ] || [ ! -x "${line#node }" ] || node=${line#node } ;;
        'bundle '*)
          for folder in . "$common/.."; do
            resolve "$folder" "${line#bundle }"
            try_bundle "$resolved"
          done
          ;;
      esac
    done <"$record"
  fi
  # These scripts may be running from the package itself.
  [ ! -f "$here/../schema/writeset.schema.json" ] || try_bundle "$here/../dist/cli/index.js"
  for folder in . "$here/.." "$common/.."; do
    [ -z "$bundle" ] || break
    for modules in "$folder/node_modules" "$folder"/.yarn/unplugged/writeset-*/node_modules; do
      try_bundle "$modules/writeset/dist/cli/index.js"
    done
  done

  [ -n "$node" ] || command -v node >/dev/null ||
    give_up 'Node was not found. Install Node 20 or later, then run "writeset install" in a terminal.'
  [ -z "$bundle" ] || exec "${node:-node}" "$bundle" hook "$name" "$@"
  # Where Yarn's Plug'n'Play has left the package in a zip, only its own loader can read it.
  for loader in "$PWD/.pnp.cjs" "$here/../.pnp.cjs" "$common/../.pnp.cjs"; do
    resolve "$PWD" "$loader"
    [ -f "$loader" ] && bundle=$("${node:-node}" -p "$ASK_YARN" "$resolved" 2>/dev/null) &&
      exec "${node:-node}" --require "$resolved" "$bundle" hook "$name" "$@"
  done
  [ -z "$node" ] || PATH=${node%/*}:$PATH
  command -v writeset >/dev/null ||
    give_up 'the command was not found. Install the package again, then run "writeset install".'
  exec writeset hook "$name" "$@"
}

case $name in
  pre-commit | commit-msg | pre-push) ;;
  *)
    CDPATH='' cd -- "$here" && here=$PWD && cd .. || give_up 'the folder of the hook is gone.'
    # Copilot's copy lies one folder deeper.
    [ "$name" != copilot ] || cd ..
    find_git_directory
    run_writeset
    ;;
esac

file=$1
shift
find_git_directory
[ ! -L "$here" ] || here=$(CDPATH='' cd -P -- "$here" && pwd)
kept=$here-before-writeset

# husky runs its files through `sh -e`, whatever their mode and first line.
is_husky() { [ -f "$here/_/h" ]; }

has_commands() {
  while read -r line || [ -n "$line" ]; do
    case $line in
      '' | '#'* | *'# writeset format '*) ;;
      *) return 0 ;;
    esac
  done <"$file"
  return 1
}

# A hook that could not take our line was moved next door under its own name. It may be a link to a neighbour.
has_kept_hook() { { [ -f "$kept/$name" ] || [ -L "$kept/$name" ]; } && ! [ "$kept/$name" -ef "$here/$name" ]; }

link_to() { ln -s "../${here##*/}/$1" "$kept/$1" 2>/dev/null; }

# In Git for Windows, `ln -s` copies.
can_link() {
  [ -L "$kept/writeset.sh" ] || link_to writeset.sh
  [ -L "$kept/writeset.sh" ] || { rm -f "$kept/writeset.sh" 2>/dev/null && false; }
}

# The kept hook looks for its neighbours beside itself. It gets links, or else copies for as long as it runs.
lend_neighbours() {
  can_link && has_links=yes || has_links=''
  for neighbour in "$here"/* "$here"/.[!.]*; do
    entry=${neighbour##*/}
    [ -e "$neighbour" ] && [ ! -L "$kept/$entry" ] || continue
    if [ -n "$has_links" ]; then
      [ -e "$kept/$entry" ] || link_to "$entry"
      continue
    fi
    # A copy of a hook would pass for one that was kept.
    case $entry in pre-commit | commit-msg | pre-push | writeset.* | .git* | *.legacy | *.sample) continue ;; esac
    [ -e "$kept/$entry" ] && ! [ "$neighbour" -nt "$kept/$entry" ] || cp -RLp "$neighbour" "$kept/"
    lent="$lent/$entry/"
  done
}

# What the hook wrote to a copy goes to the original.
return_neighbours() {
  for neighbour in "$here"/* "$here"/.[!.]*; do
    entry=${neighbour##*/}
    case $lent in *"/$entry/"*) ;; *) continue ;; esac
    (cd "$kept" && find "./$entry" -type f) | (
      while IFS= read -r copy; do
        [ -e "$here/$copy" ] && ! [ "$kept/$copy" -nt "$here/$copy" ] ||
          { mkdir -p "$here/${copy%/*}" && cp -p "$kept/$copy" "$here/$copy"; } || exit
      done
    ) && rm -rf "${kept:?}/$entry"
  done
}

run_kept_hook() {
  lent='' status=0
  lend_neighbours
  if [ -f "$kept/$name" ] && { is_husky || [ -x "$kept/$name" ]; }; then
    with_input run_theirs "$kept/$name" "$@" || status=$?
  fi
  [ -z "$lent" ] || return_neighbours
  return $status
}

# Each reader of a push's refs needs its own copy of them.
refs='' has_read_refs=''
with_input() {
  if [ "$name" != pre-push ]; then
    ("$@")
    return
  fi
  if [ -z "$has_read_refs" ]; then
    has_read_refs=yes
    while IFS= read -r line || [ -n "$line" ]; do refs="$refs$line
"; done
  fi
  printf %s "$refs" | "$@"
}

# The variable makes the hook's file skip our line.
run_theirs() {
  export WRITESET_RUNNING="$name $PWD"
  if is_husky || [ ! -x "$1" ]; then exec sh -e "$@"; fi
  exec "$@"
}

# Theirs go first, since they may stage more files. `writeset doctor` must not set them off.
if [ -z "${WRITESET_PROBE-}" ]; then
  if has_kept_hook; then run_kept_hook "$@" || exit; fi
  if has_commands; then with_input run_theirs "$file" "$@" || exit; fi
fi

# In a folder that several repositories share, only those that ran `writeset install` are checked.
[ ! -f "$here/writeset.repositories" ] || [ -f "$record" ] || exit 0
[ -n "$has_read_refs" ] || run_writeset "$@"
with_input run_writeset "$@"
