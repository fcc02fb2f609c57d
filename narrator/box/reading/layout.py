"""Lines in reading order, with columns and paragraph breaks."""

from dataclasses import dataclass, replace

import numpy as np

from narrator.box.formulas.openings import section_number
from narrator.box.reading.lines import starts_a_column
from narrator.box.reading.scan import PrintedLine

# Seen at an angle, the gap between two columns leans by up to this much.
_LEANS = sorted(np.linspace(-0.2, 0.2, 21), key=abs)


@dataclass(frozen=True)
class Row:
    """One or more lines side by side, placed as a reader would hold them."""

    text: str
    left: float
    right: float
    y: float
    height: float
    # The longest of its lines.
    line: PrintedLine
    # Whether a paragraph or a column starts with it.
    apart: bool = False

    @property
    def width(self) -> float:
        return self.right - self.left


def in_reading_order(lines: list[PrintedLine]) -> list[Row]:
    """The lines must all be the same way up."""
    rows = _side_by_side(_placed(lines), reach=0.5)
    return [row for column in _columns(rows) for row in _paragraphs(_side_by_side(column, reach=np.inf))]


def _placed(lines: list[PrintedLine]) -> list[Row]:
    """Takes out the fan that lines make in perspective: their slope changes evenly down the page."""
    middle = np.mean([line.box.x for line in lines])
    long = [line.box for line in lines if line.box.length > 5 * line.box.height]
    heights, slopes = [box.y for box in long], np.tan(np.radians([box.angle for box in long]))
    fan = np.zeros(1)
    if len(long) >= 4 and np.ptp(heights) > 4 * long[0].height:
        fan = np.polyfit(heights, slopes, 1, w=[box.length for box in long])
    elif long:
        fan = np.array([np.median(slopes)])
    rows = []
    for line in lines:
        box, sign = line.box, -1 if line.upside_down else 1
        y = box.y - float(np.polyval(fan, box.y) * (box.x - middle))
        x = sign * box.x
        rows.append(Row(line.text, x - box.length / 2, x + box.length / 2, sign * y, box.height, line))
    return rows


def _side_by_side(rows: list[Row], reach: float) -> list[Row]:
    """Joins the pieces of a row that are at most `reach` line heights apart."""
    joined: list[Row] = []
    starts = [(row.left, row.y) for row in rows]
    for row in sorted(rows, key=lambda row: row.left):
        fitting = [
            index
            for index, other in enumerate(joined)
            if abs(other.y - row.y) < 0.4 * max(other.height, row.height)
            and -1.5 * row.height < row.left - other.right <= _reach(other, reach) * row.height
            and not (
                reach < np.inf
                and other.width > 4 * other.height
                and starts_a_column((row.left, row.y), starts, row.height)
            )
        ]
        if not fitting:
            joined.append(row)
            continue
        index = min(fitting, key=lambda index: abs(joined[index].y - row.y))
        first = joined[index]
        main = max(first, row, key=lambda piece: piece.line.box.length)
        joined[index] = replace(main, text=f"{first.text} {row.text}", left=first.left, right=row.right)
    return sorted(joined, key=lambda row: row.y)


def _reach(row: Row, reach: float) -> float:
    """A label or a section number stands further from its text than words do."""
    return max(reach, 2.0) if len(row.text) <= 2 or row.text.replace(".", "").isdigit() else reach


def _columns(rows: list[Row]) -> list[list[Row]]:
    split = _widest_gutter(rows)
    if split is None:
        return [rows] if rows else []
    return [column for part in split for column in _columns(part)]


def _widest_gutter(rows: list[Row]) -> list[list[Row]] | None:
    """The rows above, left of, right of and below the longest gap that has text on both sides."""
    if len(rows) < 2:
        return None
    left, right, y, height = np.array([(row.left, row.right, row.y, row.height) for row in rows]).T
    best, best_size = None, 0
    for lean in _LEANS:
        # Boxes are padded, so neighbouring columns may touch.
        starts, ends = left - lean * y + 0.3 * height, right - lean * y - 0.3 * height
        for gutter in np.unique(starts)[1:] - 0.01:
            crossing = np.flatnonzero((starts < gutter) & (ends > gutter))
            for first, last in zip([0, *crossing + 1], [*crossing, len(rows)], strict=True):
                if last - first <= best_size:
                    continue
                sides = [
                    [rows[i] for i in range(first, last) if (starts[i] > gutter) == side] for side in (0, 1)
                ]
                if _are_columns(*sides):
                    best, best_size = _cut(rows[:first], sides, rows[last:]), last - first
    return best


def _cut(above: list[Row], sides: list[list[Row]], below: list[Row]) -> list[list[Row]]:
    """A short line just above both columns ends the paragraph before them."""
    left, right = sides
    early = [row for row in left if above and row.y < right[0].y - row.height]
    return [above + early, left[len(early) :], right, below]


def _are_columns(left: list[Row], right: list[Row]) -> bool:
    # Two outcomes side by side, however short.
    level = (row for row in left if right and abs(row.y - right[0].y) < 0.5 * row.height)
    if any(row.text[0] + right[0].text[0] in ("ⒶⒷ", "①②") for row in level):
        return True
    # One line is a column only if a section starts with it.
    least = 1 if right and (first := section_number(right[0].text)) and first.rest else 2
    if min(len(left), len(right)) < least:
        return False
    beside = [row for row in left if right[0].y - row.height < row.y < right[-1].y + row.height]
    # Actions with their prices beside them are a table, to be read row by row.
    names = sum(row.text.isupper() or row.text.endswith("..") for row in beside)
    prices = sum(row.text[0].isdigit() and len(row.text) > 5 and row.text[1] == " " for row in right)
    wide = all(max(row.width / row.height for row in side) > 4 for side in (left, right))
    return len(beside) >= least and wide and names < 0.5 * len(beside) and prices < 0.7 * len(right)


def _paragraphs(rows: list[Row]) -> list[Row]:
    steps = np.diff([row.y for row in rows])
    height = float(np.median([row.height for row in rows]))
    usual = min(float(np.quantile(steps, 0.25)), 1.4 * height) if len(steps) else 0
    return [
        replace(row, apart=index == 0 or steps[index - 1] > 1.25 * usual) for index, row in enumerate(rows)
    ]
