"""Renders the templates. Everything that goes into one is escaped."""

from datetime import UTC, datetime
from pathlib import Path

import jinja2
from babel.dates import format_timedelta
from fastapi import Request, Response
from fastapi.responses import HTMLResponse

from deskhand.bookings.reasons import spoken, written_day
from deskhand.server.desk import wording

STATIC = Path(__file__).with_name("static")

_templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.filters["ago"] = lambda moment: format_timedelta(moment - datetime.now(UTC), add_direction=True, locale="en")
_templates.filters |= {"day": written_day, "spoken": spoken}
_templates.globals |= {"wording": wording}
_POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; object-src 'none'"


def page(
    request: Request, template: str, status: int = 200, embeddable: bool = False, **values: object
) -> HTMLResponse:
    # Addresses that begin with `root` are relative, so they hold under whatever path a proxy serves the page at.
    root = "../" * (request.scope["raw_path"].count(b"/") - 1) or "./"
    text = _templates.get_template(template).render(site=request.app.state.site, request=request, root=root, **values)
    policy = _POLICY if embeddable else f"{_POLICY}; frame-ancestors 'none'"
    headers = {"Content-Security-Policy": policy, "Referrer-Policy": "same-origin", "Cache-Control": "no-store"}
    return HTMLResponse(text.encode(errors="replace"), status, headers)


def download(name: str, content: str | bytes, kind: str = "application/octet-stream") -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "no-store"}
    body = content.encode(errors="replace") if isinstance(content, str) else content
    return Response(body, headers=headers, media_type=kind)
