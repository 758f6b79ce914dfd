"""The staff's sign-in, and the guard of every other page of the desk."""

import re
from typing import Annotated
from urllib.parse import urlencode, urlsplit

from fastapi import APIRouter, Depends, Form, HTTPException, Request, Response
from fastapi.responses import RedirectResponse

from deskhand.language.text import one_line
from deskhand.server.access import COOKIE, SHIFT, Session, same
from deskhand.server.pages import page
from deskhand.server.site import Here, Site
from deskhand.store.overview import Overview
from deskhand.store.sessions import end_session, has_ended

router = APIRouter(prefix="/desk", include_in_schema=False)

_OWN_PAGE = re.compile(r"/desk(/[\w%.-]+)*(\?[\w%&=+.~*-]*)?", re.ASCII)
_LONGEST_NAME = 60


async def _fields(request: Request) -> dict[str, str]:
    return {name: value for name, value in (await request.form()).items() if isinstance(value, str)}


Fields = Annotated[dict[str, str], Depends(_fields)]


def _guard(site: Here, request: Request, fields: Fields) -> Session:
    """A form must also carry the sign-in's token, which another site's page cannot know."""
    if not (session := site.access.session(request)) or has_ended(site.store.database, session.token):
        came = urlsplit(str(request.url) if request.method == "GET" else request.headers.get("referer", ""))
        then = f"{came.path}?{came.query}" if came.query else came.path
        raise HTTPException(303, headers={"Location": "/desk/sign-in" + (then and f"?{urlencode({'then': then})}")})
    if request.method == "POST" and not same(fields.get("token"), session.token):
        raise HTTPException(403, "This form is out of date. Go back, reload the page, and try again.")
    request.state.session = session
    return session


SignedIn = Annotated[Session, Depends(_guard)]


def staff_router() -> APIRouter:
    return APIRouter(prefix="/desk", include_in_schema=False, dependencies=[Depends(_guard)])


def desk_page(site: Site, request: Request, template: str, status: int = 200, **values: object) -> Response:
    shared = {"session": request.state.session, "waiting": Overview(site.store).waiting()}
    return page(request, f"desk/{template}.html", status, False, **shared, **values)


@router.get("/sign-in")
async def form(request: Request, then: str = "") -> Response:
    return page(request, "desk/sign_in.html", then=then, name="", wrong=False)


@router.post("/sign-in")
async def sign_in(
    site: Here,
    request: Request,
    password: Annotated[str, Form()] = "",
    name: Annotated[str, Form()] = "",
    then: Annotated[str, Form()] = "",
) -> Response:
    name = one_line(name)[:_LONGEST_NAME]
    if not (cookie := site.access.sign_in(request, password, name)):
        return page(request, "desk/sign_in.html", 401, then=then, name=name, wrong=True)
    response = RedirectResponse(then if _OWN_PAGE.fullmatch(then) else "/desk", 303)
    response.set_cookie(COOKIE, cookie, SHIFT, path="/desk", httponly=True, secure=request.url.scheme == "https")
    return response


@router.post("/sign-out")
def sign_out(site: Here, session: SignedIn) -> Response:
    end_session(site.store.database, session.token, SHIFT)
    response = RedirectResponse("/desk/sign-in", 303)
    response.delete_cookie(COOKIE, path="/desk")
    return response


@router.get("/pulse", dependencies=[Depends(_guard)])
def pulse(site: Here, request: Request) -> Response:
    """The frame alone, for a page that only needs to know who is waiting."""
    return desk_page(site, request, "layout")
