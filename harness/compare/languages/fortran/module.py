"""The logger's module. Fortran has no generic code, so it has one function for each type."""

from pathlib import Path

_SHAPES = ("", "(size(value))", "(size(value, 1), size(value, 2))")
_NUMBER = "if (line /= '-' .and. line(1:1) /= '\"') read (line, *) number"
_TYPES = {
    **dict.fromkeys(
        ("integer(4)", "integer(8)", "real(4)", "real(8)"),
        f"number = own; {_NUMBER}; if (number /= real(own, 8)) own = number",
    ),
    "logical": f"number = merge(1, 0, own); {_NUMBER}; own = number /= 0",
    "character(*)": "",
}


def module_from(logger: str) -> str:
    opening, form, closing = Path(logger).read_text().split("!-----\n")
    functions = dict[str, str]()
    for kind, taking in _TYPES.items():
        for rank, shape in enumerate(_SHAPES):
            name, text = f"of_{len(functions)}", form
            for blank, filling in {
                "NAME": name,
                "GIVEN": kind,
                "MADE": kind.replace("*", "len(value)"),
                "RANK": f"({', '.join(':' * rank)})" * bool(rank),
                "SHAPE": shape,
                "TAKING": "" if rank else taking.replace("; ", "\n"),
                "SPENT": "size(value)" if rank else "0",
                "SHOWING": ("shown", "listed", "rows")[rank],
            }.items():
                text = text.replace(blank, filling)
            functions[name] = text
    return opening.replace("EACH", ", &\n".join(functions)) + "".join(functions.values()) + closing
