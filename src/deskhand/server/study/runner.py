"""The study has no staff, so a participant who is handed off is told so, and goes on with the assistant."""

from dataclasses import replace
from datetime import datetime

from deskhand.dialogue import acts as a
from deskhand.dialogue.pipeline import OnText
from deskhand.dialogue.replies import Replies
from deskhand.dialogue.state import State
from deskhand.dialogue.turns import FinishedTurn, TurnRunner
from deskhand.store.store import Saved


class UnstaffedRunner(TurnRunner):
    def answer(
        self, saved: Saved, text: str, now: datetime, on_text: OnText | None = None, early: bool = False
    ) -> FinishedTurn:
        """The turn keeps its `handoff`, for the results. The state does not."""
        finished = super().answer(saved, text, now, on_text, early)
        if not finished.turn.handoff:
            return finished
        state, replies = State.model_validate(finished.entry.state), Replies(self.definition, now.date())
        state.handoff = False
        state.expect()
        state.reply = self.definition.language.separator.join(
            [replies.render([a.Say("handoff")]), replies.fixed("study_no_staff")]
        )
        turn = replace(finished.turn, reply=state.reply, choices=())
        entry = replace(finished.entry, answer=turn.to_dict(), state=state.model_dump(mode="json"))
        return FinishedTurn(turn, entry, turn.reply)
