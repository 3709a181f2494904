"""Reads the tables that `run` prints, and those of the article series' programs."""

import re
from collections.abc import Sequence

from harness.core.errors import InputError
from harness.core.figures import Figure
from harness.core.limits import ROWS
from harness.project.csv.numbers import shown
from harness.project.results.items import Found, Names, different_data, is_result, item_of, size_of
from harness.project.results.rows import Block, Line, blocks_of, model_of, split_row, value_columns

_Row = tuple[Line, str, list[str]]


class TableReader:
    def __init__(self, found: Found) -> None:
        self._found = found
        self.printed: list[str] = []
        """The compared numbers as they were spelt."""

    def read(self, text: str) -> None:
        if text.count("\n") > ROWS:
            raise InputError(
                f"{self._found.source}: more than the limit of {ROWS:,} lines; keep only the table"
            )
        readers = {"models": self._models, "items": self._items, "labels": self._labels}
        for block in blocks_of(text):
            readers[block.heading.rows](block)
            if block.heading.choice:
                self._choice(*block.heading.choice)

    def _models(self, block: Block) -> None:
        for line in block.lines:
            name, values = split_row(line.text, lambda name: model_of(name) is not None)
            if (model := model_of(name)) and re.search(r"\d", "".join(values)):
                self._check_count(line, name, values, len(block.heading.columns))
                for column, value in zip(block.heading.columns, values, strict=True):
                    if figure := self._figure(f"{model}.{column}"):
                        self._put_number(line, figure, 0, value)
            elif model or values:
                self._found.pass_over(name)

    def _items(self, block: Block) -> None:
        keys: Sequence[str] = block.heading.columns
        figure = next(filter(None, map(self._found.figure, keys)), None)
        if figure is None:
            self._found.pass_over(*filter(None, keys))
            return
        names = Names(figure.names or ())
        rows = self._item_rows(block, names, size_of(figure))
        if not rows:
            return
        if block.heading.open_ended:
            above = [line.text for line in block.lines if line.number < rows[0][0].number]
            keys = value_columns(above[0] if above else "", figure.key, len(rows[0][2]))
        indices = [index for _, name, _ in rows if (index := names.find(name)) is not None]
        if len(indices) < max(len(rows), size_of(figure)):
            raise different_data(self._place(rows[0][0]), figure, [name for _, name, _ in rows])
        columns = [self._figure(key) if key else None for key in keys]
        for index, (line, name, values) in zip(indices, rows, strict=True):
            self._check_count(line, name, values, len(columns))
            for column, value in zip(columns, values, strict=True):
                if column:
                    self._put_number(line, column, index, value)

    def _item_rows(self, block: Block, names: Names, size: int) -> list[_Row]:
        rows: list[_Row] = []
        for line in block.lines:
            name, values = split_row(line.text, names.__contains__)
            if not re.search(r"\d|nan", "".join(values), re.IGNORECASE):
                continue
            if name not in names and line.after_gap and len(rows) >= size:
                self._found.pass_over(name)
            else:
                rows.append((line, name, values))
        return rows

    def _labels(self, block: Block) -> None:
        prefix = block.heading.columns[0]
        figures = [figure for figure in self._found.figures if figure.key.startswith(prefix)]
        items = [(figure, index) for figure in figures for index in range(size_of(figure))]
        labels = Names([figure.label(index).removeprefix(prefix) for figure, index in items])
        for line in block.lines:
            label, values = split_row(line.text, labels.__contains__)
            if (position := labels.find(label)) is not None:
                self._put(line, *items[position], line.text[len(label) :].strip())
            elif (figure := self._found.figure(label.partition("[")[0])) and "[" in label:
                name = label.partition("[")[2].rpartition("]")[0]
                raise different_data(self._place(line), figure, [name])
            elif values or re.search(r"\t|  ", label):
                self._found.pass_over(re.split(r"\t|  ", label)[0])

    def _choice(self, key: str, among: str, name: str) -> None:
        if (figure := self._figure(key)) and (options := self._figure(among)):
            if (index := Names(options.names or ()).find(name)) is None:
                raise different_data(self._found.source, options, [name])
            self._found.put(self._found.source, figure, 0, float(index))

    def _figure(self, key: str) -> Figure | None:
        if (figure := self._found.figure(key)) is None:
            self._found.pass_over(key)
        return figure

    def _check_count(self, line: Line, name: str, values: list[str], count: int) -> None:
        if len(values) != count:
            raise InputError(
                f"{self._place(line)}: {shown(name)} should have {count} values and has "
                f"{len(values)}; copy the table as it was printed"
            )

    def _put_number(self, line: Line, figure: Figure, index: int, text: str) -> None:
        # Scores and importances are at most 1, so a comma can only be a decimal mark.
        if not is_result(number := text.replace(",", ".")):
            raise InputError(
                f"{self._place(line)}: {shown(text)} is not a plain number; write it as in 0.9333"
            )
        self._put(line, figure, index, number)

    def _put(self, line: Line, figure: Figure, index: int, text: str) -> None:
        item = item_of(self._place(line), text) if text else None
        self._found.put(self._place(line), figure, index, item)
        if isinstance(item, float):
            self.printed.append(text)

    def _place(self, line: Line) -> str:
        return f"{self._found.source}, line {line.number}"
