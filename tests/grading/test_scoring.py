"""The measures, the scorer, the baselines and the significance test."""

import json
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deskhand.grading import measures
from deskhand.grading.sharpening import Sharpening, fit_sharpening
from deskhand.grading.significance import tukey_hsd

MEASURES = measures.QUALITY | measures.NUGGET
GOLD = [
    {
        "id": "a",
        "turns": [{"sender": "customer", "utterances": ["It broke"]}, {"sender": "helpdesk", "utterances": ["Fixed"]}],
        "annotations": [
            {"nugget": ["CNUG0", "HNUG*"], "quality": {"A": 2, "S": "1", "E": 2}},
            {"nugget": ["CNUG0", "HNUG"], "quality": {"A": 1, "S": 1, "E": 2}},
        ],
    }
]
RUN = {"id": "a", "quality": {"A": {"2": 5}}, "nugget": [{"CNUG0": 1}, {"HNaN": 1}]}


@pytest.fixture
def score(tmp_path, command):
    def scoring(gold, *runs, options=()):
        paths = [tmp_path / f"{number}.json" for number in range(len(runs) + 1)]
        for path, content in zip(paths, (gold, *runs), strict=True):
            path.write_text(json.dumps(content))
        return command("score", "quality", *paths, "--json", *options)

    return scoring


@pytest.fixture
def vectors(data_root):
    return json.loads((data_root / "quality" / "metric_vectors.json").read_bytes())


def flat(tree, path=()):
    return (
        {k: v for name, part in tree.items() for k, v in flat(part, (*path, name)).items()}
        if isinstance(tree, dict)
        else {path: tree}
    )


def test_pairs_match_the_organisers_scorer(vectors):
    assert len(vectors["pairs"]) == 206
    for pair in vectors["pairs"]:
        for name, measure in MEASURES.items():
            assert measure(pair["pred"], pair["truth"]) == pytest.approx(pair[name], abs=1e-9, rel=0)


def test_runs_match_the_organisers_scorer(vectors, score):
    whole = vectors["end_to_end"]
    for case in whole["expected"]:
        name, alpha = case["submission"], ["--alpha", case["alpha"]]
        results = [score(whole["ground_truth"], whole["submissions"][name], options=alpha)]
        results += [] if name == "main" else [score(whole["ground_truth"], options=["--baseline", name, *alpha])]
        for result in results:
            assert flat(json.loads(result.out)) == pytest.approx(flat(case["mean"]), abs=1e-9, rel=0)


def test_a_run_worked_by_hand(score):
    assert flat(json.loads(score(GOLD, [RUN]).out)) == pytest.approx(
        {
            ("quality", "nmd", "A"): 0.5 / 4,
            ("quality", "rsnod", "A"): 0.25,
            ("nugget", "jsd"): 0.5,
            ("nugget", "rnss"): math.sqrt(0.75) / 2,
        }
    )


def test_rsnod_jumps_at_zero():
    assert measures.rsnod([0.5, 0.5, 1e-12, 1e-12, 1e-12], [0, 1, 0, 0, 0]) == pytest.approx(0.3708, abs=1e-4)


@given(*[st.lists(st.floats(0, 1e300), min_size=5, max_size=5).filter(any)] * 2)
def test_measures_are_bounded_symmetric_distances(p, q):
    for measure in MEASURES.values():
        assert 0 <= measure(p, q) <= 1 + 1e-12
        assert measure(p, q) == pytest.approx(measure(q, p))
        assert measure(p, p) == 0


@pytest.mark.parametrize(
    ("run", "message"),
    [
        ([], "is empty"),
        ([RUN, RUN], "twice"),
        ([RUN | {"id": "b"}], "lacks 1 of 1"),
        ([RUN | {"quality": {"A": {"3": 1}}}], "'3' is not one of"),
        ([RUN | {"quality": {"A": {"2": 0}}}], "add up to 0"),
        ([RUN | {"quality": {"A": {"2": -1}}}], "quality.A.2"),
        ([RUN | {"nugget": [{"HNUG": 1}, {"HNUG": 1}]}], "'HNUG' is not one of"),
        ([RUN | {"nugget": [{"CNUG": 1}]}], "2 turns and 1"),
    ],
)
def test_a_bad_run_is_refused(score, run, message):
    result = score(GOLD, run)
    assert result.status == 2
    assert message in result.err


def test_an_illegal_vote_is_refused(score):
    assert "'HNUG0' is not one of" in score(json.loads(json.dumps(GOLD).replace("HNUG*", "HNUG0")), [RUN]).err


def test_one_speaker_is_the_whole_nugget_score(score):
    gold = [{"id": "a", "turns": GOLD[0]["turns"][:1], "annotations": [{"nugget": ["CNUG"]}]}]
    result = json.loads(score(gold, [{"id": "a", "nugget": [{"CNaN": 1}]}]).out)
    assert result == {"quality": None, "nugget": {"jsd": 1, "rnss": 1}}


def test_baselines_are_compared(score, tmp_path):
    gold = [GOLD[0] | {"id": str(number)} for number in range(12)]
    options = ["--baseline", "uniform", "--baseline", "mean", "--train", tmp_path / "0.json"]
    result = json.loads(score(gold, options=options).out)
    assert set(flat(result["runs"]["mean"]).values()) == {0}
    assert {(pair["better"], pair["p"] < 0.01) for pair in result["differences"]} == {("mean", True)}


def test_two_runs_get_the_exact_paired_test():
    (pair,) = tukey_hsd({"low": [0.1, 0.2, 0.3, 0.4], "high": [0.2, 0.3, 0.4, 0.5]})
    assert (pair.better, pair.p) == ("low", pytest.approx(2 / 2**4, abs=0.02))
    assert pair.effect_size == pytest.approx(0.1 / math.sqrt(0.05 / 3))


def test_sharpening_is_fitted_only_where_raters_are_narrower():
    predicted = {"S": {"1": 0.01, "2": 0.04, "3": 0.6, "4": 0.34, "5": 0.01}}
    narrow = {"S": {"1": 0, "2": 0, "3": 2 / 3, "4": 1 / 3, "5": 0}}
    assert fit_sharpening([(predicted, narrow)]).apply(predicted)["S"] == pytest.approx(narrow["S"], abs=0.02)
    assert fit_sharpening([(predicted, narrow)]).apply(predicted)["S"]["2"] == 0
    assert fit_sharpening([(predicted, predicted)]) == fit_sharpening([({}, {})]) == Sharpening()


@pytest.mark.parametrize("grades", [2, 5, 11, 100])
def test_sharpening_keeps_an_even_distribution(grades):
    even = {str(grade): 1 / grades for grade in range(grades)}
    assert Sharpening(1.5, 0.1).apply({"S": even})["S"] == pytest.approx(even, abs=1e-4)
