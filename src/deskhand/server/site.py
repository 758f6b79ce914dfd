"""One worker's parts. None of them holds anything of a conversation."""

from contextlib import ExitStack, closing
from datetime import date, datetime
from functools import cached_property
from typing import Annotated

from fastapi import Depends, Request

from deskhand.bookings.clashes import Clashes
from deskhand.bookings.staff import Staff
from deskhand.definition.loading import load_definition
from deskhand.dialogue.replies import Replies
from deskhand.dialogue.turns import TurnRunner
from deskhand.llm.model import NONE, Model, NoModel
from deskhand.server.access import Access
from deskhand.server.queue import ConversationQueue
from deskhand.server.relay import RelayedModel
from deskhand.server.settings import Settings
from deskhand.server.study.design import study_name
from deskhand.server.study.runner import UnstaffedRunner
from deskhand.store.archive import Archive
from deskhand.store.database import Database
from deskhand.store.inbox import Erased
from deskhand.store.store import Saved, Store, in_utc
from deskhand.store.trials import Trials


class Site:
    def __init__(self, settings: Settings, opened: ExitStack) -> None:
        self.settings, setup = settings, settings.setup
        self.definition = load_definition(settings.folder)
        self.access = Access(settings, self.definition.id)
        database = opened.enter_context(closing(Database(settings.store, migrate=False)))
        self.store = Store(database, self.definition.id, mails=bool(settings.mail))
        self.archive = Archive(self.store)
        self.runner = TurnRunner(setup.build(self.definition, self._model), self.store)
        self.runner.pipeline.prepare()
        self.diary = opened.enter_context(closing(self.runner.diary))
        self.clashes = Clashes(self.diary)
        self.has_diary = any(domain.diary for domain in self.definition.domains.values())
        needed = None if self.runner.pipeline.has_fast_tracker else self._model(setup.model, setup.base_url, False)
        if needed and (setup.tracker_model or setup.tracker_base_url):
            needed = self._model(setup.tracker_model, setup.tracker_base_url, False)
        self.board = opened.enter_context(
            closing(ConversationQueue(settings, self.store, lambda _: self.runner, needed))
        )
        self.study_store = Store(database, study_name(self.definition))
        self.trials = Trials(self.study_store)
        self.study_board = opened.enter_context(closing(ConversationQueue(settings, self.study_store, self._arm_of)))

    def local(self, moment: datetime) -> datetime:
        return self.definition.local(in_utc(moment))

    def moment(self, seconds: int) -> datetime:
        return datetime.fromtimestamp(seconds, self.definition.timezone)

    def staff(self, who: str = "") -> Staff:
        """The diary for one request of a member of staff or a program, with the tables as they now are."""
        return Staff(self.diary, self.now, who)

    @property
    def now(self) -> datetime:
        return self.definition.local(self.settings.moment())

    @property
    def today(self) -> date:
        return self.now.date()

    @property
    def real_today(self) -> date:
        return datetime.now(self.definition.timezone).date()

    @property
    def replies(self) -> Replies:
        return Replies(self.definition, self.today)

    def _model(self, name: str | None, base_url: str | None, _: bool) -> Model:
        return NoModel() if name == NONE else RelayedModel(self.settings.relay, name, base_url)

    @cached_property
    def _arms(self) -> dict[str, TurnRunner]:
        definition, arms = self.definition.without_actions(), self.settings.arms
        return {
            name: UnstaffedRunner(arm.build(definition, self._model), self.study_store) for name, arm in arms.items()
        }

    def _arm_of(self, saved: Saved) -> TurnRunner:
        if not (trial := self.trials.find(saved.name)) or trial.model not in self._arms:
            raise Erased("This task's model is no longer in the study.")
        return self._arms[trial.model]


async def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


Here = Annotated[Site, Depends(_site)]
