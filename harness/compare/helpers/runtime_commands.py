"""Processes that answer for a runtime. Each reads a function's name and its arguments from a line.

Numbers go both ways as the 16 hex digits of their bits, and an array as those of its numbers in one
word. Texts go as the hex digits of their UTF-8, and a function that orders them answers with their
places.
"""

from typing import Any


def node_command() -> Any:
    program = (
        "const bytes = (hex) => Buffer.from(hex, 'hex');"
        "require('readline').createInterface(process.stdin).on('line', (line) => {"
        "const [name, ...words] = line.split(' '), xs = words.map(bytes);"
        "if (name === 'locale') return console.log("
        "[...xs.keys()].sort((a, b) => `${xs[a]}`.localeCompare(`${xs[b]}`)).join(' '));"
        "for (let at = 0; at < xs[0].length; at += 8)"
        "xs[0].writeDoubleBE(Math[name](...xs.map((x) => x.readDoubleBE(at))), at);"
        "console.log(xs[0].toString('hex')); });"
    )
    return ["node", "-e", program]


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


def php_command() -> Any:
    program = (
        "while ($line = fgets(STDIN)) { $words = explode(' ', rtrim($line, PHP_EOL));"
        "$name = array_shift($words); $xs = array_map('hex2bin', $words);"
        "if ($name === 'sort') { asort($xs); echo implode(' ', array_keys($xs)), PHP_EOL; }"
        "else echo bin2hex(pack('E*', ...array_map($name,"
        "...array_map(fn ($x) => array_values(unpack('E*', $x)), $xs)))), PHP_EOL; }"
    )
    return ["php", "-r", program]


def elixir_command() -> Any:
    program = (
        "for line <- IO.stream(:stdio, :line) do "
        '[name | words] = String.split(String.trim_trailing(line, "\\n"), " "); '
        "xs = Enum.map(words, &Base.decode16!(&1, case: :lower)); "
        'if name in ["text", "integer"] do '
        'keys = if name == "text", do: xs, else: Enum.map(xs, &String.to_integer/1); '
        'keys |> Enum.with_index() |> Map.new() |> Enum.map_join(" ", &elem(&1, 1)) |> IO.puts() '
        "else for(bytes <- xs, do: for(<<x::float <- bytes>>, do: x)) "
        "|> Enum.zip_with(&<<apply(:math, String.to_atom(name), &1)::float>>) "
        "|> Enum.join() |> Base.encode16() |> IO.puts() end end"
    )
    return ["elixir", "-e", program]


def clojure_command() -> Any:
    program = (
        "(doseq [line (line-seq (java.io.BufferedReader. *in*))"
        ' :let [[kind & words] (.split line " " -1)'
        ' text #(String. (.parseHex (java.util.HexFormat/of) %) "UTF-8")'
        ' as ({"text" identity "keyword" keyword "integer" parse-long} kind)]]'
        " (apply println (vals (zipmap (map (comp as text) words) (range)))))"
    )
    return ["clojure", "-e", program]


def r_command() -> Any:
    """It reads R itself, and answers with a shape, the real parts and any imaginary ones."""
    program = (
        "input <- file('stdin', 'r'); nan <- NaN; inf <- Inf;"
        "while (length(line <- readLines(input, 1))) {"
        "v <- tryCatch(eval(str2expression(line)), error = function(e) NA_real_);"
        "cat(if (is.null(dim(v))) length(v)[length(v) != 1] else dim(v), ';',"
        "sprintf('%a', Re(v)), if (is.complex(v)) c(';', sprintf('%a', Im(v))), fill = 1e9) }"
    )
    return ["Rscript", "-e", program]
