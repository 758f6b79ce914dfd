"""For those who run the server: its health, its metrics, and the API's manual."""

from collections import defaultdict

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST

from deskhand.server.api import Bearer
from deskhand.server.metrics import exposition
from deskhand.server.pages import page
from deskhand.server.refusals import DOCUMENTED
from deskhand.server.site import Here
from deskhand.store.overview import Overview

router = APIRouter(tags=["Operations"])


@router.get("/health", responses={503: DOCUMENTED[503]})
def health(site: Here) -> dict[str, str]:
    """200 when a message would be answered, and 503 while the store is down or locked. It needs no key."""
    site.store.database.check()
    return {"status": "ok"}


@router.get("/metrics", response_class=Response, responses={200: {"content": {"text/plain": {}}}, **DOCUMENTED})
def metrics(site: Here, request: Request, given: Bearer) -> Response:
    """Prometheus metrics."""
    site.access.admit_operator(request, given)
    return Response(exposition(Overview(site.store).backlog()), media_type=CONTENT_TYPE_LATEST)


@router.get("/docs", include_in_schema=False)
def docs(request: Request) -> Response:
    spec, routes = request.app.openapi(), defaultdict(list)
    for path, operations in spec["paths"].items():
        for method, operation in operations.items():
            routes[operation["tags"][0]].append((method, path, operation))
    return page(request, "docs.html", spec=spec, routes=routes)
