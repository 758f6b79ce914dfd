"""What the tests of the pages do in a browser."""

import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

MARKUP = "<img src=x onerror=alert(1)>"


def say(page, text, expected):
    page.get_by_label("Your message").fill(text)
    page.get_by_label("Your message").press("Enter")
    expect(page.locator("#lines .bubble").last).to_contain_text(expected)


def open_conversation(visit, server, name):
    page = visit(f"{server.url}/desk/latest")
    page.get_by_role("searchbox").fill(name)
    page.get_by_role("button", name="Find").click()
    page.wait_for_url("**q=*")
    page.locator(".rows a").click()
    return page


def downloaded(page, link, folder):
    with page.expect_download() as download:
        page.get_by_role("link", name=link).click()
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def form_token(staff):
    return re.search(r'name="token" value="([^"]+)"', staff.get("/desk/training").text)[1]


def faults_of(page):
    """What axe-core finds serious, and whether the page is wider than its window."""
    found = [one for one in Axe().run(page).response["violations"] if one["impact"] in ("serious", "critical")]
    faults = [f"{page.url}: {one['id']} at {node['html'][:150]}" for one in found for node in one["nodes"][:2]]
    is_wide = page.evaluate("document.documentElement.scrollWidth > innerWidth")
    return faults + [f"{page.url} scrolls sideways"] * is_wide
