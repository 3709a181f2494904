"""Asking Node for its `Math` and its order of texts. A patch may carry this."""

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
