#!/bin/sh
# Runs writeset for a coding agent, from the user's own settings. `writeset install` rewrites it. # writeset format 1
#
#   writeset-user.sh hook AGENT
#
# This runs wherever the agent does. So it is silent outside a project, and it runs only the copy of writeset that is
# recorded beside it, never one that a repository holds.

record=${0%/*}/writeset-command
name=$2

# A clone may hold a bare repository, with settings that Git would obey.
ask_git() { git -c safe.bareRepository=explicit "$@" 2>/dev/null; }

is_in_project() {
  CDPATH='' cd -P -- "$1" 2>/dev/null && top=$(ask_git rev-parse --show-toplevel) || return 1
  folder=$PWD
  until [ -f "$folder/.concorde/specs.json" ]; do
    if [ -z "$folder" ] || [ "$folder" -ef "$top" ]; then
      # The project may lie in another folder, or its registry may have been deleted.
      for settings in .claude .codex .gemini .cursor .github/copilot; do
        [ ! -f "$top/$settings/writeset.sh" ] || return 0
      done
      [ -f "$(ask_git rev-parse --git-common-dir)/writeset-command" ] ||
        { ask_git config --local writeset.root || ask_git rev-parse -q --verify HEAD:.concorde/specs.json; } >/dev/null
      return
    fi
    folder=${folder%/*}
  done
}

# Reads the payload to its end, so that the client's write does not fail, and exits with $1 if it is an edit's.
drain() {
  status=$2
  while IFS= read -r line || [ -n "$line" ]; do
    case $line in *'"'[Pp]'reToolUse"'* | *'"BeforeTool"'*) status=$1 ;; esac
  done
  exit "$status"
}

bundle='' node=''
if [ -f "$record" ]; then
  while read -r key path; do
    case $key in
      node) [ -n "$node" ] || [ ! -x "$path" ] || node=$path ;;
      bundle) [ -n "$bundle" ] || [ ! -f "$path" ] || bundle=$path ;;
    esac
  done <"$record"
fi

# The agent may have left the project, and Cursor runs the user's hooks in its own folder.
started=${CURSOR_PROJECT_DIR:-${CLAUDE_PROJECT_DIR-}}
is_in_project . || { [ -n "$started" ] && ! [ "$started" -ef . ] && is_in_project "$started"; } || drain 0 0

[ -z "$node" ] || [ -z "$bundle" ] || exec "$node" "$bundle" hook "$name" --user
printf 'writeset: nothing was checked. Stop, and tell the user: %s\n' \
  "Node or the command was not found. Run \"writeset install --agent $name --user\" in a terminal." >&2
# For an agent, 2 refuses the edit. At the end of a turn it would send the agent back for ever.
drain 2 1
