"""The procedures that read and write table files."""

from rulekeeper.core.procedure import query, translated
from rulekeeper.rules import tables
from rulekeeper.table_files import exchange

_FILE = {"content": "d6 Harbour\n1-4 Fog on the quay\n5-6 Rats"}

PROCEDURES = (
    query(exchange.preview_table, example=_FILE, heavy=True),
    translated(exchange.import_table, into=tables.SAVE, example={"table": "Harbour", **_FILE}),
    query(exchange.export_table, example={"table": "weather", "format": "CSV"}, heavy=True),
)
