"""The table page, the browser client and the API reference page."""

from collections.abc import Callable, Mapping
from importlib.util import find_spec
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route
from starlette.staticfiles import StaticFiles

HERE = Path(__file__).parent
MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}
"""Named here, because some systems call a script plain text, and browsers then refuse it."""

_OWN_FILES_ONLY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; img-src 'self'"
)
PAGE_POLICY = f"{_OWN_FILES_ONLY}; require-trusted-types-for 'script'; trusted-types 'none'"
"""The browser itself refuses to read any string as markup."""
REFERENCE_POLICY = f"{_OWN_FILES_ONLY} data:"
"""Swagger UI keeps its icons in its style sheet, and renders our help from Markdown."""


def routes() -> list[BaseRoute]:
    assets = {path.name: path for path in (HERE / "page").iterdir() if path.suffix in MEDIA_TYPES}
    return [
        Route("/", _file(HERE / "index.html")),
        Route("/client.js", _file(HERE / "client.js")),
        Route("/docs", _file(HERE / "reference.html", REFERENCE_POLICY)),
        Route("/page/{name}", _one_of(assets | _swagger_ui())),
    ]


def _swagger_ui() -> dict[str, Path]:
    """Only these two files of swagger-ui-py are used, so its code is never imported."""
    package = find_spec("swagger_ui")
    assert package and package.origin, "swagger-ui-py is not installed"
    folder = Path(package.origin).with_name("static")
    return {name: folder / name for name in ("swagger-ui-bundle.js", "swagger-ui.css")}


def _one_of(files: Mapping[str, Path]) -> Callable[[Request], Response]:
    def endpoint(request: Request) -> Response:
        if (path := files.get(request.path_params["name"])) is None:
            raise HTTPException(404)
        return _file(path)(request)

    return endpoint


def _file(path: Path, policy: str = PAGE_POLICY) -> Callable[[Request], Response]:
    headers = {
        "Content-Type": MEDIA_TYPES[path.suffix],
        "Content-Security-Policy": policy,
        "Cache-Control": "no-cache",
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    }

    def endpoint(request: Request) -> Response:
        response = StaticFiles().file_response(path, path.stat(), request.scope)
        response.headers.update(headers)
        return response

    return endpoint
