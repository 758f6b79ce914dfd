"""The packaged grader: one network for English, and one for the rest."""

from pathlib import Path

from deskhand.grading.english.model import EnglishGrader
from deskhand.grading.grades import DIALEVAL, Grade
from deskhand.grading.trained import TrainedGrader
from deskhand.grading.verdicts import explained
from deskhand.transcript import Transcript

ENGLISH = Path(__file__).with_name("english") / "shipped"
BILINGUAL = Path(__file__).with_name("small")


class PackagedGrader:
    scheme = DIALEVAL

    def __init__(self) -> None:
        self._english, self._bilingual = EnglishGrader(ENGLISH), TrainedGrader(BILINGUAL)
        self.identity = self._english.identity + self._bilingual.identity
        self.workers = self._bilingual.workers

    def grade(self, transcript: Transcript) -> Grade:
        if not self._english.reads(transcript):
            return self._bilingual.grade(transcript)
        grade, reading = self._english.read(transcript)
        return explained(grade, transcript, reading)
