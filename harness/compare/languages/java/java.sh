#!/bin/sh
# Stands in for `java` in a watched run. `java Port.java` would compile anew for every graft.
PATH=${PATH#*:}
name=$(basename -- "$1" .java)
first=$(grep -Eos -m 1 '^[a-z ]*(class|record|enum|interface) \w+' -- "$1")
if [ "${first##* }" = "$name" ] && [ "$name" != HarnessBatch ] && command -v javac >/dev/null; then
  [ -d "$HARNESS_BUILT/java" ] || javac -J-XX:TieredStopAtLevel=1 -proc:none -d "$HARNESS_BUILT/java" "$1" >&2
  if [ -f "$HARNESS_BUILT/java/$name.class" ]; then
    shift
    exec java -cp "$HARNESS_BUILT/java${CLASSPATH:+:$CLASSPATH}" "$name" "$@"
  fi
fi
exec java "$@"
