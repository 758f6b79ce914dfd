"""deskhand grade"""

import hashlib
import io
import logging
import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from deskhand.cli.options import BaseUrl, Column, Customer, DateOrder, ModelName, Timeout, named_columns
from deskhand.errors import SetupError
from deskhand.llm.model import DEFAULT_TIMEOUT

if TYPE_CHECKING:
    from deskhand.grading.grades import Grade
    from deskhand.grading.records import Record
    from deskhand.grading.results import Results

log = logging.getLogger(__name__)


def grade(
    files: Annotated[
        list[Path] | None, typer.Argument(metavar="FILE...", help="Tables, JSON exports or stores.")
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help=".html, .csv, .xlsx, .json, .jsonl or .parquet.", show_default="CSV, printed"
        ),
    ] = None,
    grader: Annotated[
        str | None, typer.Option(metavar="NAME", help="small, llm, or a trained grader's folder.", show_default="small")
    ] = None,
    calibrate: Annotated[
        str | None,
        typer.Option(metavar="COLUMN", help="Also predict this rating, from the conversations that have it."),
    ] = None,
    roles: Annotated[bool, typer.Option(help="Label each turn. The LLM is much faster without.")] = True,
    store: Annotated[str | None, typer.Option(metavar="URL", help="Grade the conversations of this store.")] = None,
    ray: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Grade on this Ray cluster: auto, or a head's host:port.")
    ] = None,
    column: Column = None,
    customer: Customer = None,
    date_order: DateOrder = None,
    skip_tag: Annotated[
        list[str] | None, typer.Option(metavar="TAG", help="Leave out conversations with this tag, such as spam.")
    ] = None,
    model: ModelName = None,
    base_url: BaseUrl = None,
    timeout: Timeout = DEFAULT_TIMEOUT,
) -> None:
    """Score conversations, and label the role of each turn. An interrupted run goes on where it stopped."""
    from deskhand.grading import outputs
    from deskhand.grading.grader import Grader
    from deskhand.grading.readers import Columns, read_conversations
    from deskhand.grading.rows import ARCHIVES
    from deskhand.grading.running import Journal, grade_all, is_failure
    from deskhand.system.folders import cache_folder

    paths = [path.resolve() for path in files or ()]
    if not (paths or store):
        raise SetupError("Name a file to grade, or a store with --store.")
    if out:
        outputs.check_destination(out)
        if out.resolve() in paths:
            raise SetupError(f"--out: {out} is one of the files to grade.")
    columns = Columns(named_columns(column), customer or (), date_order, skip_tag or ())
    if ray:
        from deskhand.grading.cluster import Recipe, grade_on_ray

        if store or calibrate or not out or out.suffix.lower() not in ARCHIVES:
            raise SetupError("--ray needs --out with a .parquet or .jsonl file, and takes no --store or --calibrate.")
        recipe = Recipe(grader, model, base_url, roles, timeout)
        return _conclude(*grade_on_ray(ray, paths, columns, recipe, out), out)
    items = read_conversations(files or (), columns, store)
    name = hashlib.sha256(repr((paths, store)).encode()).hexdigest()[:32]
    with (
        Grader(grader, model=model, base_url=base_url, roles=roles, timeout=timeout) as chosen,
        closing(Journal(cache_folder("grading") / f"{name}.db")) as journal,
        closing(_gather(grade_all(chosen, items, journal), calibrate)) as results,
    ):
        if not results.scored + results.unscored:
            raise SetupError("There is no conversation in the input.")
        if out:
            outputs.write(results, out)
        else:
            if isinstance(sys.stdout, io.TextIOWrapper):
                sys.stdout.reconfigure(encoding="utf-8")
            outputs.write_csv(results, sys.stdout)
        # After a failed judgement, the next run needs to grade only that one.
        if not (results.unscored and any(is_failure(result.grade) for result in results)):
            journal.discard()
    return _conclude(results.scored, results.reasons, out)


def _conclude(scored: int, reasons: Counter[str], out: Path | None) -> None:
    from deskhand.system.progress import console

    console.print(f"{scored:,} graded, {reasons.total():,} unscored." + (f" Wrote {out}" if out else ""))
    for reason, count in reasons.most_common():
        console.print(f"  {count:,} unscored: {reason}")
    if not scored:
        raise typer.Exit(1)


def _gather(graded: Iterable[tuple["Record", "Grade"]], calibrate: str | None) -> "Results":
    from deskhand.grading.calibration import MOST, Calibration
    from deskhand.grading.results import Result, Results
    from deskhand.system.progress import console, count_bar

    results = Results()
    rated: list[tuple[Grade, Sequence[int]]] = []
    with count_bar("Grading") as advance:
        for record, found in graded:
            results.add(Result(record.transcript, found))
            advance(1)
            try:
                if calibrate and not found.unscored and len(rated) < MOST and (votes := record.ratings(calibrate)):
                    rated.append((found, votes))
            except ValueError as error:
                log.warning("--calibrate: conversation %s: %s.", found.id, error)
    if not calibrate:
        return results
    calibration = Calibration(calibrate, rated)
    fit = calibration.agreement()
    console.print(
        f"Calibrated on {fit.count:,} conversations. Cross-validated: Pearson {fit.pearson or 0:.2f}, "
        f"NMD {fit.nmd:.3f} (the best constant has {fit.constant_nmd:.3f})."
    )
    return results.changed(calibration.apply)
