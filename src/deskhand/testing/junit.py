"""Test results as JUnit XML, which CI services show."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

_NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Case(NamedTuple):
    name: str
    seconds: float
    fault: str | None
    transcript: str


def write_junit(path: Path, suite: str, cases: Sequence[Case]) -> None:
    failed, seconds = sum(bool(case.fault) for case in cases), sum(case.seconds for case in cases)
    totals = {"tests": str(len(cases)), "failures": str(failed), "errors": "0", "time": f"{seconds:.3f}"}
    root = Element("testsuites", totals)
    parent = SubElement(root, "testsuite", totals, name=_legal(suite))
    for case in cases:
        own = SubElement(
            parent, "testcase", classname=_legal(suite), name=_legal(case.name), time=f"{case.seconds:.3f}"
        )
        if case.fault:
            SubElement(own, "failure", message=_legal(case.fault)).text = _legal(case.transcript)
    indent(root)
    ElementTree(root).write(path, "utf-8", xml_declaration=True)


def _legal(text: str) -> str:
    return _NOT_XML.sub("\ufffd", text)
