"""`rulekeeper table`: preview and convert a table file offline, or move one to or from a server."""

import base64
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

from cyclopts import App, Parameter

from rulekeeper.cli.failure import Failure
from rulekeeper.cli.offline import Hyphened, answer, show
from rulekeeper.cli.remote import Remote, TokenFlag
from rulekeeper.core.chat import counted
from rulekeeper.core.model import Json
from rulekeeper.core.parsing import parse
from rulekeeper.core.state import State
from rulekeeper.rules.tables.rows import Layout, range_text
from rulekeeper.rules.tables.storage import Table
from rulekeeper.table_files import exchange
from rulekeeper.table_files.exchange import TableFormat

SUFFIXES = {".json": TableFormat.FOUNDRY, ".md": TableFormat.MARKDOWN, ".csv": TableFormat.CSV}

table = App(name="table", help="Preview, convert, import and export random tables.")

File = Annotated[Hyphened, Parameter(help="A table file, or - for standard input.")]
Url = Annotated[str, Parameter(help="The campaign, such as http://127.0.0.1:8000/v1/campaigns/ID.")]
Format = Annotated[TableFormat | None, Parameter(help="The file's format. Detected if left out.")]
Encoding = Annotated[str | None, Parameter(help="Such as cp1250. Detected if left out.")]
Formula = Annotated[str | None, Parameter(help="The dice, in place of the file's own.")]
TableName = Annotated[str | None, Parameter(help="By default the file's title, or else its name.")]
To = Annotated[
    TableFormat | None,
    Parameter(help="The format to write: any but text. By default it suits the output's name."),
]
Output = Annotated[
    Path | None, Parameter(alias="-o", help="The file to write, in place of standard output.")
]


@table.command
def preview(
    file: File,
    /,
    *,
    format: Format = None,
    encoding: Encoding = None,
    formula: Formula = None,
    json: Annotated[bool, Parameter(negative=(), help="Print the API's result.")] = False,
) -> None:
    """Show the rows that a file would give, offline."""
    result = answer("previewTable", input=_source(file, format, encoding, formula))["result"]
    if json:
        show(result)
        return
    rows = [f"{range_text(row['low'], row['high']):>7}  {_told(row)}" for row in result["rows"]]
    title = f"{result['name'] or 'Table'} ({result['formula']})"
    _write("".join(line.replace("\n", " / ") + "\n" for line in (title, *rows)))
    _warn(result["warnings"])


@table.command
def convert(
    file: File,
    /,
    *,
    to: To = None,
    output: Output = None,
    name: TableName = None,
    format: Format = None,
    encoding: Encoding = None,
    formula: Formula = None,
) -> None:
    """Write a table file in another format, offline."""
    source = parse(exchange.PreviewTableInput, _source(file, format, encoding, formula), "input")
    found = exchange.preview_table(source, State())
    name = _name(name, found.name, file)
    layout = Layout(found.formula, found.rows)
    held = Table.new(State(), name, layout, found.purpose, found.replacement)
    _warn(found.warnings)
    _save(exchange.exported(held, _target(to, output)).wire(), output)


@table.command(name="import")
def import_(
    file: File,
    url: Url,
    /,
    *,
    token: TokenFlag = None,
    name: TableName = None,
    format: Format = None,
    encoding: Encoding = None,
    formula: Formula = None,
) -> None:
    """Save a table file in a campaign, in place of any table of its name. Needs a GM's token."""
    remote, source = Remote(url, token), _source(file, format, encoding, formula)
    title = None if name else answer("previewTable", input=source)["result"]["name"]
    saved = remote.call("importTable", {"table": _name(name, title, file), **source})["result"]
    _write(f"Saved {saved['name']}: {counted(saved['rowCount'], 'row')} on {saved['formula']}.\n")
    _warn(saved["warnings"])


@table.command
def export(
    name: Annotated[str, Parameter(help="The table.")],
    url: Url,
    /,
    *,
    token: TokenFlag = None,
    to: To = None,
    output: Output = None,
) -> None:
    """Write a campaign's table as a file."""
    asked = {"table": name, "format": _target(to, output)}
    _save(Remote(url, token).call("exportTable", asked)["result"], output)


def _source(file: str, format_: str | None, encoding: str | None, formula: str | None) -> Json:
    data = sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes()
    return {
        "contentBase64": base64.b64encode(data).decode(),
        "encoding": encoding,
        "format": format_,
        "formula": formula,
    }


def _name(given: str | None, title: str | None, file: str) -> str:
    name = given or title or (None if file == "-" else Path(file).stem)
    if not name:
        raise Failure("This table has no title: give --name.")
    return parse(exchange.ExportTableInput, {"table": name}).table


def _target(to: TableFormat | None, output: Path | None) -> TableFormat:
    if to := to or SUFFIXES.get(output.suffix.lower() if output else ""):
        return to
    raise Failure("Give --to: foundry, roll20, markdown or csv.")


def _told(row: Json) -> str:
    nested = row["table"] and f"(roll on {row['table']})"
    return " ".join(filter(None, (row["text"], nested, row["splitDay"] and "(split the day)")))


def _save(exported: Json, output: Path | None) -> None:
    if output is None:
        _write(exported["content"])
    else:  # Excel takes a CSV file for UTF-8 only if it starts with a BOM.
        encoding = "utf-8-sig" if exported["format"] == TableFormat.CSV else "utf-8"
        output.write_bytes(exported["content"].encode(encoding))
    _warn(exported["warnings"])


def _write(text: str) -> None:
    sys.stdout.buffer.write(text.encode())
    sys.stdout.flush()


def _warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        print(f"Warning: {warning}", file=sys.stderr)
