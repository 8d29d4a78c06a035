"""The procedures that read and write table files."""

from rulekeeper.core.procedure import query, translated
from rulekeeper.rules import tables
from rulekeeper.table_files import exporting, importing

_FILE = {"content": "d6 Harbour\n1-4 Fog on the quay\n5-6 Rats"}

PROCEDURES = (
    query(importing.preview_table, example=_FILE, heavy=True),
    translated(importing.import_table, into=tables.SAVE, example={"table": "Harbour", **_FILE}),
    translated(importing.import_tables, into=tables.SAVE_SEVERAL, example=_FILE),
    query(exporting.export_table, example={"table": "weather", "format": "CSV"}, heavy=True),
)
