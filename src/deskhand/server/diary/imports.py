"""The page on which staff bring in the bookings that they already have."""

import shutil
import tempfile
from pathlib import Path
from typing import Annotated

from fastapi import Form, Request, Response, UploadFile

from deskhand.bookings.clashes import Clashes
from deskhand.bookings.imports import import_bookings
from deskhand.catalog.files import FORMATS
from deskhand.errors import SetupError
from deskhand.server.desk.signing_in import Fields, SignedIn, desk_page, staff_router
from deskhand.server.site import Here

router = staff_router()

_MOST_MEGABYTES = 10
_LIMITS = {"formats": FORMATS, "megabytes": _MOST_MEGABYTES}


@router.get("/import")
def form(site: Here, request: Request) -> Response:
    return desk_page(site, request, "import", 200, result=None, fault="", **_LIMITS)


@router.post("/import", max_body_size=_MOST_MEGABYTES * 2**20)
def upload(
    site: Here,
    request: Request,
    session: SignedIn,
    fields: Fields,
    table: UploadFile,
    domain: Annotated[str, Form()] = "",
) -> Response:
    """Without `commit` it only shows what would happen. The browser keeps the file in between."""
    name, is_preview = table.filename or "", "commit" not in fields
    suffix = next((suffix for suffix in FORMATS if name.lower().endswith(suffix)), None)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"upload{suffix}")
        try:
            if not suffix:
                raise SetupError(f"Choose a file that ends in one of: {', '.join(FORMATS)}.")
            with path.open("wb") as copy:
                shutil.copyfileobj(table.file, copy)
            result = import_bookings(site.staff(session.name), path, domain or None, is_preview)
        except SetupError as error:
            fault = str(error).replace(str(path), path.name).replace(path.name, name)
            return desk_page(site, request, "import", 422, result=None, fault=fault, **_LIMITS)
    shown = {"result": result, "clashes": Clashes(site.diary, result.added if is_preview else ())}
    return desk_page(site, request, "import", 200, fault="", is_preview=is_preview, **shown, **_LIMITS)
