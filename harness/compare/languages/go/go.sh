#!/bin/sh
# Stands in for `go` in a watched run. `go run` would link anew for every graft.
PATH=${PATH#*:}
case "$1 $2 $3" in
  "run -"* | *.go\ *.go) ;;
  "run "*)
    [ -x "$HARNESS_BUILT/port" ] || go build ${HARNESS_EDIT:+"-gcflags=-e -N -l"} -o "$HARNESS_BUILT/port" "$2" || exit
    shift 2
    exec "$HARNESS_BUILT/port" "$@"
esac
exec go "$@"
