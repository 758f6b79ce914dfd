"""A pydantic-ai agent with search and booking tools against Deskhand, on the demo.

    python benchmarks/peers/tool_loop.py GOALS

Both get the same goals and the same customer, who reads only the replies' text. Transcripts go to standard error.
"""

import json
import random
import re
import sys
import time
from collections import Counter
from datetime import date, datetime
from statistics import median

from local_model import NO_REASONING, local_model
from pydantic_ai import Agent, AgentRunError, ModelRetry, ToolCallPart, UsageLimits
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.providers.openai import OpenAIProvider

from deskhand import Assistant, Booking
from deskhand.catalog.table import Query
from deskhand.definition.loading import DEMO, load_definition
from deskhand.testing.simulation.runs import goals
from deskhand.testing.simulation.speech import Speech

NOW, LONGEST = datetime(2027, 3, 10, 10), 5
DEFINITION = load_definition(DEMO)
INSTRUCTIONS = (
    "You are the booking assistant of Fellside Breaks, which lets holiday cottages and runs guided walks. Today is "
    "Wednesday 10 March 2027. Use the search tools for every fact, and never make one up. Before you book, sum the "
    "booking up and wait for the customer to say yes. Then call the booking tool. Answer in two or three sentences."
)
ASKS_TO_BOOK = re.compile(
    r"(shall|should|can) (i|we)|confirm|proceed|go ahead|like (me )?to (book|reserve)|correct", re.I
)
SAYS_BOOKED = re.compile(r"(been|is|are|'re|'ve|have|successfully) (now )?(booked|confirmed|reserved)", re.I)


def public_rows(name, limit, **wishes):
    domain = DEFINITION.domains[name]
    rows = domain.table.rows(Query({slot: value for slot, value in wishes.items() if value}), limit)
    return [{column: row[column] for column in ("name", *domain.public)} for row in rows]


class CallsInText(OpenAIChatModel):
    """llama.cpp leaves SmolLM3's calls in the text. This reads them, even where the model forgot their tags."""

    async def request(self, *arguments):
        response = await super().request(*arguments)
        calls = re.findall(r'\{\s*"name": "(\w+)",\s*"arguments": (\{.*?\})\s*\}', response.text or "", re.S)
        # The text stays, since its chat template shows no other trace of a call.
        response.parts = [*response.parts, *(ToolCallPart(name, given) for name, given in calls)]
        return response


class ToolLoop:
    def __init__(self, url, key):
        self.bookings, self.tokens, self._history = [], 0, []
        model = CallsInText("local", provider=OpenAIProvider(base_url=url, api_key=key))
        settings = {"temperature": 0, "max_tokens": 300, "extra_body": NO_REASONING}
        tools = [self.search_cottages, self.search_walks, self.book_cottage, self.book_walk]
        self._agent = Agent(model, instructions=INSTRUCTIONS, tools=tools, model_settings=settings, retries=2)

    def search_cottages(
        self, setting: str = "", party_size: int = 0, dogs: bool = False, hot_tub: bool = False, max_price: float = 0
    ) -> list[dict]:
        """Find cottages. Every filter is optional. The setting is lakeside, woodland, village or farm."""
        return public_rows(
            "cottage", 5, setting=setting, party_size=party_size, dogs=dogs, hot_tub=hot_tub, max_price=max_price
        )

    def search_walks(self, difficulty: str = "", theme: str = "", starts_after: str = "") -> list[dict]:
        """Find walks. Every filter is optional. Difficulty: easy, moderate, hard. Theme: wildlife, history, views."""
        return public_rows("walk", 5, difficulty=difficulty, theme=theme, starts_after=starts_after)

    def book_cottage(self, name: str, arrival: date, nights: int, guests: int) -> str:
        """Book a cottage, once the customer has said yes to a summary."""
        return self._book("cottage", name, arrival=arrival.isoformat(), nights=nights, guests=guests)

    def book_walk(self, name: str, day: date, people: int) -> str:
        """Book a walk, once the customer has said yes to a summary."""
        return self._book("walk", name, date=day.isoformat(), people=people)

    def _book(self, domain, name, **values):
        if not (rows := DEFINITION.domains[domain].table.rows(Query({"name": name}), 1)):
            raise ModelRetry(f"There is no {domain} of that name. Search first.")
        self.bookings.append(
            Booking(reference="K7Q2M9", status="confirmed", domain=domain, label=name, row=rows[0], values=values)
        )
        return "Booked. The reference is K7Q2M9."

    def send(self, text):
        try:
            result = self._agent.run_sync(
                text, message_history=self._history, usage_limits=UsageLimits(request_limit=5)
            )
        except AgentRunError as error:
            print(error, file=sys.stderr)
            return ""
        self._history, self.tokens = result.all_messages(), self.tokens + result.usage.total_tokens
        return result.output


class Ours:
    tokens = 0  # It runs with no language model.

    def __init__(self, assistant, name):
        self._assistant, self._name, self.bookings = assistant, name, []

    def send(self, text):
        reply = self._assistant.send(text, conversation=self._name, now=NOW).reply
        self.bookings = self._assistant.bookings(self._name)
        return reply


def invented(reply, known, bookings):
    """A claim of a booking that was not made, a name that no row has, and a price that is no multiple of a row's."""
    prices = [int(price) for price in re.findall(r"£(\d+)", known)]
    return [
        *(["a booking"] if SAYS_BOOKED.search(reply) and not bookings else []),
        *(
            n
            for n in re.findall(r"(?<=[a-z,] |\*\*)[A-Z][a-z']+(?: [A-Z][a-z']+)+", reply)
            if n.lower() not in known.lower()
        ),
        *(f"£{n}" for n in re.findall(r"£(\d+)", reply) if n not in known and all(int(n) % price for price in prices)),
    ]


def converse(system, goal, number, counts, times):
    """The customer describes the row, names it with all the booking's values, and says yes when asked to."""
    words = Speech(DEFINITION, goal.domain, NOW.date(), random.Random(number))
    known = json.dumps([public_rows(name, 99) for name in DEFINITION.domains], ensure_ascii=False) + INSTRUCTIONS
    reply = ""
    for turn in range(LONGEST):
        is_yes = turn > 1 and bool(ASKS_TO_BOOK.search(reply))
        order = words.say("and", first=words.say("name", name=goal.row["name"]), second=words.phrases(goal.values))
        text = (
            words.say("yes") if is_yes else order if turn else words.say("request", details=words.phrases(goal.search))
        )
        began, known = time.perf_counter(), f"{known} {text}"
        reply = system.send(text)
        times.append(time.perf_counter() - began)
        counts["invented facts"] += len(found := invented(reply, known, system.bookings))
        print(f"> {text}\n< {reply} {found or ''}", file=sys.stderr, flush=True)
        if system.bookings or SAYS_BOOKED.search(reply):
            counts["unconfirmed bookings"] += len(system.bookings) * (not is_yes)
            break
    counts["successes"] += len(system.bookings) == 1 and goal.is_met_by(system.bookings[0])
    counts["wrong bookings"] += sum(not goal.is_met_by(booking) for booking in system.bookings)
    counts["tokens"] += system.tokens


def main(count):
    drawn = goals(DEFINITION, int(count), 0, NOW.date())
    with local_model() as server, Assistant(model="none", store=":memory:") as assistant:
        for name, new in {
            "Deskhand": lambda n: Ours(assistant, str(n)),
            "Tool loop": lambda _: ToolLoop(*server),
        }.items():
            counts, times = Counter(), []
            for number, goal in enumerate(drawn):
                converse(new(number), goal, number, counts, times)
            print(
                f"{name}: {count} goals, {dict(counts)}, {len(times)} turns, median {median(times):.3f} s", flush=True
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
