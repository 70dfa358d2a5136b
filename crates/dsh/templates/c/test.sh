#!/bin/sh
# Builds the plugin, and calls it through the real host: the one that DSH_BIN names, or on PATH.
set -eu
dsh=${DSH_BIN:-dsh}
plugin=$(dirname "$0")
DSH_HOME=$(mktemp -d)
export DSH_HOME
trap 'rm -rf "$DSH_HOME"' EXIT
unset DSH_PROFILE

# A setting goes after --plugin, as --set KEY=VALUE.
# expect TEXT TOOL [KEY=VALUE...]: the call's outcome must contain TEXT.
expect() {
    text=$1
    shift
    outcome=$("$dsh" --json --plugin "$plugin" tool call "$@" 2>&1) || true
    case $outcome in
    *"$text"*) echo "ok: $*" ;;
    *) printf 'FAILED: %s\nexpected %s in:\n%s\n' "$*" "$text" "$outcome" && exit 1 ;;
    esac
}

"$dsh" plugin build "$plugin"
expect '"greeting": "Hello, Ada!"' greet name=Ada
expect 'name: required' greet
