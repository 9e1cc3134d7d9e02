"""Keeps the table from which Rungs knows what each release's parser takes."""

import json
from collections import defaultdict
from itertools import groupby
from pathlib import Path

from .cases import Json

TABLE = Path(__file__).parents[4] / "packages/formats/src/arguments/parser-table.json"
CONFIG = "compilation_config."

Entry = tuple[str, str]
"""A kind, such as `boolean` or `integer-key`, and a name of that kind."""


def entries_of(release: Json) -> set[Entry]:
    """`release` is what the probe's `describe` gave."""
    return {
        *((arity, flag.removeprefix("--")) for flag, arity in release["flags"].items()),
        *(("short", f"{flag}={name.replace('_', '-')}") for flag, name in release["short_flags"].items()),
        *(
            (f"{kind}-key", path.removeprefix(CONFIG))
            for path, kind in release["keys"].items()
            if path.startswith(CONFIG)
        ),
    }


def with_release(table: Json, minor: int, entries: set[Entry]) -> Json:
    """The table with this minor release added or replaced. Entries are grouped by the run of releases that has them."""
    by_release = {
        listed: {
            (kind, name)
            for span in table["spans"]
            if span["first"] <= listed <= span["last"]
            for kind, names in span["names"].items()
            for name in names.split()
        }
        for listed in table["releases"]
    } | {minor: entries}
    releases = sorted(by_release)
    spans: dict[tuple[int, int], dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for entry in sorted(set().union(*by_release.values())):
        for present, run in groupby(((entry in by_release[each], each) for each in releases), key=lambda pair: pair[0]):
            minors = [each for _, each in run]
            if present:
                spans[minors[0], minors[-1]][entry[0]].append(entry[1])
    rows = [
        {"first": first, "last": last, "names": {kind: " ".join(names) for kind, names in kinds.items()}}
        for (first, last), kinds in sorted(spans.items())
    ]
    return {"releases": releases, "spans": rows}


def to_text(table: Json) -> str:
    rows = ",\n".join(f"    {json.dumps(span)}" for span in table["spans"])
    return f'{{\n  "releases": {json.dumps(table["releases"])},\n  "spans": [\n{rows}\n  ]\n}}\n'
