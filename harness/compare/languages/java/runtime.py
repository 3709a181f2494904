"""Asking the JVM for its `Math` and `StrictMath`. A patch may carry this."""

from typing import Any


def jvm_command() -> Any:
    program = (
        "import java.io.*; import java.util.*;"
        "class Ask { public static void main(String[] a) throws Exception {"
        "var in = new BufferedReader(new InputStreamReader(System.in)); var hex = HexFormat.of();"
        "for (String line; (line = in.readLine()) != null;) {"
        'var words = line.split(" "); var name = words[0].split("\\\\.");'
        "var xs = new Object[words.length - 1]; var out = new StringBuilder();"
        "var types = new Class<?>[xs.length]; Arrays.fill(types, double.class);"
        'var f = Class.forName("java.lang." + name[0]).getMethod(name[1], types);'
        "for (int at = 0; at < words[1].length(); at += 16) { for (int i = 0; i < xs.length; i++)"
        "xs[i] = Double.longBitsToDouble(HexFormat.fromHexDigitsToLong(words[i + 1], at, at + 16));"
        "out.append(hex.toHexDigits(Double.doubleToLongBits((double) f.invoke(null, xs)))); }"
        "System.out.print(out.append((char) 10)); } } }"
    )
    launch = 'd=$(mktemp -d); printf %s "$0" >"$d/Ask.java"; java "$d/Ask.java"; rm -r "$d"'
    return ["sh", "-c", launch, program]
