"""A pytest plugin that finds the slow tests by what they use. The quick tier is `-m "not slow"`."""

import pytest

# A language model, training, a server's process, PostgreSQL, a browser, a cluster, and the public data sets.
SLOW_FIXTURES = {"small_model", "trained", "server", "start", "postgres", "browser", "cluster", "hub", "data_root"}


@pytest.hookimpl(tryfirst=True)  # Before -m chooses.
def pytest_collection_modifyitems(items):
    for item in items:
        parameters = item.callspec.params if hasattr(item, "callspec") else {}
        fixtures = set(item.fixturenames) - parameters.keys()
        if fixtures & SLOW_FIXTURES or parameters.get("location") == "postgresql":
            item.add_marker(pytest.mark.slow)


def pytest_ignore_collect(collection_path, config):
    """The quick tier does not import a module that is slow throughout: torch alone takes seconds."""
    if config.getoption("markexpr") == "not slow" and collection_path.match("test_*.py"):
        return "pytestmark = pytest.mark.slow" in collection_path.read_text("utf-8").splitlines() or None
    return None
