#!/bin/sh
# Stands in for `go` in a watched run. `go run` would link anew for every graft.
PATH=${PATH#*:}
# A text with switches has no logger to need generics, and has many errors to be told of.
[ -z "$HARNESS_EDIT" ] || GOFLAGS=$(printf %s "$GOFLAGS" | sed 's/=-lang=go1.18/=-e/g')
case "$1 $2 $3" in
  "run -"* | *.go\ *.go) ;;
  "run "*)
    [ -x "$HARNESS_BUILT/port" ] || go build ${HARNESS_EDIT:+"-gcflags=-e -N -l"} -o "$HARNESS_BUILT/port" "$2" || exit
    shift 2
    exec "$HARNESS_BUILT/port" "$@"
esac
exec go "$@"
