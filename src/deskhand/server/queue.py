"""Takes messages from every channel, and has each answered once, in its conversation's order."""

import asyncio
import logging
import re
import traceback
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime
from typing import TypeVar
from weakref import WeakValueDictionary

from deskhand.dialogue.pipeline import OnText
from deskhand.dialogue.replies import MAX_MESSAGE
from deskhand.dialogue.turns import FinishedTurn, TurnRunner
from deskhand.errors import StoreError
from deskhand.llm.model import Model
from deskhand.server import metrics
from deskhand.server.refusals import Busy
from deskhand.server.settings import Settings
from deskhand.store.inbox import Answered, Claim, Inbox, Letter
from deskhand.store.ledger import Overtaken
from deskhand.store.store import Saved, Store

log = logging.getLogger(__name__)

MOST_AT_ONCE = 256  # messages being worked on, in one worker
POSTED = "chatwoot"  # The channel whose replies go through the outbox.
_FIRST_PAUSE, _LONGEST_PAUSE = 0.01, 0.25
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")

Result = TypeVar("Result")


class ConversationQueue:
    """`needed` is the language model, where no message can be read without it."""

    def __init__(
        self, settings: Settings, store: Store, runner_for: Callable[[Saved], TurnRunner], needed: Model | None = None
    ) -> None:
        self._settings, self._runner_for, self._needed = settings, runner_for, needed
        self.inbox = Inbox(store)
        self._threads = ThreadPoolExecutor(MOST_AT_ONCE)
        self._working, self._most = 0, min(settings.queue, MOST_AT_ONCE) if needed else MOST_AT_ONCE
        self._waiting: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def answer(self, name: str, channel: str, letter: Letter, on_text: OnText | None = None) -> Answered:
        """A message that has to wait for its turn holds no thread, so it holds up no other conversation."""
        own, pause = letter.message_id, _FIRST_PAUSE
        self._admit()
        if answered := await self.run(lambda: self._follow(name, self._put(name, channel, letter), own, on_text)):
            return answered
        async with self._waiting.setdefault(name, asyncio.Lock()):
            while not (answered := await self.run(lambda: self._resume(name, own, on_text))):
                await asyncio.sleep(pause)
                pause = min(2 * pause, _LONGEST_PAUSE)
        return answered

    async def stream(self, name: str, channel: str, letter: Letter) -> AsyncIterator[str | Answered]:
        """The reply in pieces, and then the answer. A refusal before the first piece is raised from this call."""
        loop, pieces = asyncio.get_running_loop(), asyncio.Queue[str | None]()
        task = asyncio.create_task(
            self.answer(name, channel, letter, lambda text: loop.call_soon_threadsafe(pieces.put_nowait, text))
        )
        task.add_done_callback(lambda _: pieces.put_nowait(None))

        async def rest(piece: str | None) -> AsyncIterator[str | Answered]:
            sent = ""
            while piece is not None:
                yield piece
                sent, piece = sent + piece, await pieces.get()
            yield task.result().answer["reply"].removeprefix(sent)
            yield task.result()

        if (first := await pieces.get()) is None:
            task.result()
        return rest(first)

    async def accept(self, name: str, channel: str, letter: Letter) -> None:
        """Returns once the message is stored. It is answered afterwards."""
        self._admit()
        if isinstance(step := await self.run(lambda: self._put(name, channel, letter)), Claim):
            self._threads.submit(self._follow, name, step, None, None).add_done_callback(_report)

    async def run(self, work: Callable[[], Result]) -> Result:
        self._working += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, work)
        finally:
            self._working -= 1

    def sweep(self) -> None:
        """Answers the messages that a worker accepted and left, or that nobody waits for."""
        for name in self.inbox.abandoned():
            self._threads.submit(self._resume, name, None, None).add_done_callback(_report)

    def close(self) -> None:
        self._threads.shutdown()

    def _admit(self) -> None:
        if self._working >= self._most:
            raise Busy("The server has as many messages as it can work on. Try again shortly.")

    def _put(self, name: str, channel: str, letter: Letter) -> Answered | Claim | None:
        if self._needed and letter.kind == "customer" and not self._needed.available:
            if answered := self.inbox.answer_to(name, letter.message_id):
                return answered
            raise Busy("The language model's queue is full. Try again shortly.")
        # One character past the limit is kept, so that the reply says why the message was not read.
        return self.inbox.put(name, channel, replace(letter, text=_UNSTORABLE.sub(" ", letter.text[: MAX_MESSAGE + 1])))

    def _resume(self, name: str, own: str | None, on_text: OnText | None) -> Answered | None:
        return self._follow(name, self.inbox.advance(name, own), own, on_text)

    def _follow(
        self, name: str, step: Answered | Claim | None, own: str | None, on_text: OnText | None
    ) -> Answered | None:
        """Answers the conversation's messages, up to the one with the id `own`, unless another worker is at it."""
        while isinstance(step, Claim):
            is_own = step.letter.message_id == own
            try:
                answered = self._settle(step, on_text if is_own else None)
                if is_own:
                    return answered
            except Overtaken:
                on_text = None
            finally:
                self.inbox.drop(step)
            step = self.inbox.advance(name, own)
        return step

    def _settle(self, claim: Claim, on_text: OnText | None) -> Answered:
        saved, letter, finished = claim.saved, claim.letter, self._work(claim, on_text)
        turn, deliveries = finished.turn, list[str | None]()
        if saved.channel == POSTED and letter.kind == "customer" and turn.reply:
            deliveries = [turn.reply, None] if turn.handoff else [turn.reply]
        answered = self.inbox.finish(claim, finished.entry, deliveries)
        metrics.count_turn(saved.channel, turn)
        if self._settings.log_messages:
            log.info("%r said %r, and was told %r", saved.name, letter.text, turn.reply)
        return answered

    def _work(self, claim: Claim, on_text: OnText | None) -> FinishedTurn:
        saved, letter, runner = claim.saved, claim.letter, self._runner_for(claim.saved)
        now = self._settings.moment(datetime.fromtimestamp(letter.sent, UTC))
        if letter.kind != "customer":
            return runner.speak_for_staff(saved, letter.text if letter.kind == "staff" else None, now)
        if saved.channel == POSTED and not letter.text:  # That channel stores an empty message only if it has files.
            return runner.pass_attachment(saved, now)
        try:
            return runner.answer(saved, letter.text, now, on_text, claim.is_early)
        except StoreError:
            raise
        except Exception as error:  # Or this message would block its conversation for ever.
            # The error's own text may quote the customer.
            what = repr(error) if self._settings.log_messages else type(error).__name__
            log.error("A turn failed with %s:\n%s", what, "".join(traceback.format_tb(error.__traceback__)))
            return runner.apologise(saved, letter.text, now)


def _report(future: Future[Answered | None]) -> None:
    if error := future.exception():
        log.warning("A stored message is left for later: %s", error)
