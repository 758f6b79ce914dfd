import json
from datetime import datetime

import pytest

from deskhand.benchmarks.recognizers import Case, judge, read_cases, run_grammar
from deskhand.errors import SetupError

NOW = datetime(2027, 3, 10)


@pytest.mark.parametrize(
    ("group", "phrase", "value", "outcome"),
    [
        ("days", "4/5", {"date": "2027-04-05"}, "right"),
        ("days", "Friday", {"date": "2027-03-19"}, "silently_wrong"),
        ("days", "Friday 20 March", {"date": "2027-03-20"}, "refused"),
        ("days", "half term", {"date": "2027-05-31"}, "refused"),
        ("ranges", "next week", {"startDate": "2027-03-15", "endDate": "2027-03-22"}, "right"),
        ("ranges", "12-15 June", {"startDate": "2027-06-12", "endDate": "2027-06-16"}, "silently_wrong"),
        ("ranges", "12 June", {"startDate": "2027-06-12", "endDate": "2027-06-16"}, "silently_wrong"),
        ("times", "seven", {"time": "19:00:00"}, "right"),
        ("times", "7am", {"time": "19:00:00"}, "silently_wrong"),
        ("times", "tomorrow at 7pm", {"dateTime": "2027-03-12 19:00:00"}, "silently_wrong"),
    ],
)
def test_outcomes(group, phrase, value, outcome):
    assert judge(Case(group, phrase, NOW, value)) == outcome


def test_each_coming_case_is_scored_in_one_half(tmp_path):
    def spec(phrase, day):
        results = [{"Text": phrase, "Value": {"FutureResolution": {"date": day}}}]
        return {"Context": {"ReferenceDateTime": NOW.isoformat()}, "Results": results}

    for name in ("Holiday", "DatePeriod", "Time", "TimePeriod", "DateTime"):
        (tmp_path / f"English_{name}Parser.json").write_text("[]")
    specs = [spec(f"June {day}", f"2027-06-{day}") for day in range(10, 30)] + [spec("yesterday", "2027-03-09")]
    (tmp_path / "English_DateParser.json").write_text(json.dumps(specs))
    halves = [run_grammar(tmp_path, split).to_dict() for split in ("dev", "test")]
    assert sum(half["cases"] for half in halves) == 20
    assert [half["all"]["right"] for half in halves] == [100, 100]


def test_missing_cases_name_their_source(tmp_path):
    with pytest.raises(SetupError, match="Recognizers-Text"):
        list(read_cases(tmp_path))
