#!/bin/sh
# Stands in for `go` in a watched run. `go run` would link anew for every graft.
PATH=${PATH#*:}
case "$1 $2 $3" in
  "run -"* | *.go\ *.go) ;;
  "run "*)
    [ -x "$HARNESS_BUILT/go" ] || go build ${HARNESS_EDIT:+"-gcflags=-e -N -l"} -o "$HARNESS_BUILT/go" "$2" || exit
    shift 2
    exec "$HARNESS_BUILT/go" "$@"
esac
exec go "$@"
