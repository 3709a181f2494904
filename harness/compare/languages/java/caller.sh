#!/bin/sh
# Compiles a source file with what it uses, once, and calls a method in it for `harness probe`.
classes=$HARNESS_BUILT/classes
if [ ! -f "$classes/HarnessCaller.class" ]; then
  source=; [ -f "$1" ] && source=$1
  javac -J-XX:TieredStopAtLevel=1 -proc:none -parameters -encoding UTF-8 -d "$classes" \
    -sourcepath "$(dirname -- "$1"):.:src:src/main/java" "${0%/*}/HarnessCaller.java" ${source:+"$source"} >&2 || exit
fi
exec java -XX:-UsePerfData -XX:-OmitStackTraceInFastThrow -cp "$classes${CLASSPATH:+:$CLASSPATH}" HarnessCaller "$classes" "$@"
