import pytest
from typer.testing import CliRunner

from deskhand import SetupError
from deskhand.cli import app


def run(*args):
    return CliRunner().invoke(app, list(map(str, args)))


def test_check_tells_what_was_understood_and_what_is_at_risk(tmp_path):
    lines = ["Desk,Seats,Price,Gate code", "Nook,2,£10,5521", "Bay,4-6,POA,9034", "Loft,8,£30,1177", "Total,,£40,"]
    (tmp_path / "desks.csv").write_text("\n".join(lines), "utf-8")
    drafted = run("init", tmp_path / "new", "--from", tmp_path / "desks.csv").output
    checked = run("check", tmp_path / "new")
    for told in (
        "desk: 3 rows, named by Desk",
        "Price: money in £ (price); searched as max_price\n      not known, and quoted as written: 'POA'",
        "bounds or ranges: '4-6'",
        "keeps private: Gate code",
        "Skipped a total: 'Total'",
        "CAN DOUBLE-BOOK",
        "To make a column public, add it to `tell`",
    ):
        assert told in checked.output and told in drafted
    assert checked.exit_code == 0 and "5521" not in checked.output

    path = tmp_path / "new/assistant.yaml"
    advice = checked.output.split(" to desk: ")[1].splitlines()[0]
    path.write_text(path.read_text("utf-8").replace("tell: [", "tell: [Gate code, ") + f"    {advice}\n", "utf-8")
    after = run("check", tmp_path / "new").output
    assert "Warning: customers may hear 'Gate code'" in after
    assert "each row takes one booking at a time, for 1 hour" in after and "DOUBLE-BOOK" not in after


def test_the_packaged_examples_cannot_double_book(tmp_path):
    copied = run("init", tmp_path / "clinic", "--example", "appointments")
    assert "keeps private: Room cost" in copied.output
    for result in (copied, run("check")):
        assert result.exit_code == 0 and "diary: " in result.output
        assert "DOUBLE-BOOK" not in result.output and "Warning" not in result.output


def test_an_example_overwrites_nothing(tmp_path):
    (tmp_path / "answers.md").write_text("mine")
    assert isinstance(run("init", tmp_path, "--example", "appointments").exception, SetupError)
    assert [(path.name, path.read_text()) for path in tmp_path.glob("*.*")] == [("answers.md", "mine")]


@pytest.mark.parametrize(
    ("computers", "price", "chosen", "is_warned"),
    [
        ("Etc/UTC", "£20", "Europe/London", False),
        ("Europe/London", "£20", "Europe/London", False),
        ("Asia/Kolkata", "₹20", "Asia/Kolkata", False),
        ("Europe/Paris", "£20", "Europe/Paris", True),
        ("Etc/UTC", "20 USD", "Etc/UTC", True),
    ],
)
def test_init_says_which_time_zone_it_chose(tmp_path, monkeypatch, computers, price, chosen, is_warned):
    monkeypatch.setattr("tzlocal.get_localzone_name", lambda: computers)
    (tmp_path / "cuts.csv").write_text(f"Service,Price\nCut,{price}\nShave,{price}\n", "utf-8")
    drafted = run("init", tmp_path / "new", "--from", tmp_path / "cuts.csv").output
    checked = run("check", tmp_path / "new").output
    assert f"Chose the time zone {chosen}," in drafted and f"Time zone: {chosen}," in checked
    assert ("is not a time zone there" in checked) == is_warned


def test_check_tells_the_hours_as_they_were_understood(tmp_path):
    (tmp_path / "cuts.csv").write_text("Service,Who\nCut,Siân\n", "utf-8")
    diary = "{resource: {column: Who}, hours: 'Mon-Fri 9-1, 2-5; Sat 9-12', closed: '1 Jan, 3/4/2027 to 5/4/2027'}"
    (tmp_path / "assistant.yaml").write_text(
        "name: Cuts\ndate_order: dmy\nresources: {Siân: {days: Tue-Thu, closed: Feb}}\ndomains:\n  cut:\n"
        f"    source: cuts.csv\n    label: Service\n    diary: {diary}\n"
        "    book: {date: {type: date}, time: {type: time}}\n",
        "utf-8",
    )
    told = run("check", tmp_path).output
    assert "open: Mon-Fri 09:00-13:00 and 14:00-17:00, Sat 09:00-12:00; closed on 1 Jan every year, " in told
    assert ", 3 Apr 2027 to 5 Apr 2027\n" in told
    assert "Siân works: Tue-Thu; closed on 1 Feb to the end of Feb every year\n" in told
