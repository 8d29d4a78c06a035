"""Structured logs: a JSON object a line, on standard error."""

import asyncio
import logging
import sys
from contextvars import ContextVar
from datetime import UTC, datetime

import orjson

from rulekeeper.core.model import Json

REQUEST_ID: ContextVar[str | None] = ContextVar("request_id", default=None)
FLUSH_SECONDS = 0.1


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "at": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname,
            "message": record.getMessage(),
            "requestId": REQUEST_ID.get(),
        }
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return orjson.dumps(line, option=orjson.OPT_UTC_Z).decode()


CONFIG: Json = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"json": {"()": f"{__name__}.JsonFormatter"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
}


class AccessLog:
    """A line for each request. Lines are written in batches, which `logging` cannot do cheaply."""

    def __init__(self) -> None:
        self._lines: list[Json] = []

    def add(self, line: Json) -> None:
        if not self._lines:
            asyncio.get_running_loop().call_later(FLUSH_SECONDS, self.flush)
        self._lines.append(line)

    def flush(self) -> None:
        lines, self._lines = self._lines, []
        options = orjson.OPT_UTC_Z | orjson.OPT_APPEND_NEWLINE
        # A pipe keeps workers' writes apart only up to 4 KB, which holds 16 lines.
        for start in range(0, len(lines), 16):
            batch = (orjson.dumps(line, option=options) for line in lines[start : start + 16])
            sys.stderr.buffer.write(b"".join(batch))
            sys.stderr.buffer.flush()
