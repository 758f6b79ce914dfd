"""Judges each turn beside its neighbours, and then the conversation from those judgements."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from deskhand.grading.english.inputs import MEASURES, RECALL
from deskhand.grading.english.labels import MARKS, OUTCOMES
from deskhand.grading.grades import GRADES, SCORE_NAMES
from deskhand.training.grader.english.encoder import SIZE, VIEWS, unit
from deskhand.training.grader.english.targets import ROLES

_OWN, _MATCH, _NEAR, _MEMORY, _HINT, _STORY = 48, 4, 64, 32, 8, 32
_LIKENESSES = 11
_JUDGED = 1 + len(MARKS)
_MOOD_SCALE, _MOOD_WEIGHTS = 0.1, (0, 0.7, 0)
_HIDDEN = 0.5
# Each is a weight in S, and the usual value, at which it adds nothing.
_WARMTH, _USUAL_WARMTH = 5.5, 0.6
_FIT, _USUAL_FIT = 1.0, 0.3
_SENSE, _USUAL_SENSE = 2.5, 0.6
_BEST_MOMENTS = 3
_FAIR, _LONG = 0.2, 4  # The S, and the number of a customer's turns, at which their warmth counts by half.
_SPREAD = 0.7  # Of the grades that raters give one conversation. It is assumed, since no open set shows it.


class Judgement(NamedTuple):
    """Logits, but for `scores`, which are mean grades. The first three are for each turn."""

    soundness: Tensor
    marks: Tensor
    roles: Tensor
    scores: Tensor
    outcome: Tensor


class _TwoWays(nn.Module):
    """A GRU in each direction over padded conversations, which is several times faster than over packed ones."""

    def __init__(self, inputs: int, size: int) -> None:
        super().__init__()
        self.onward, self.backward = (nn.GRU(inputs, size, batch_first=True) for _ in range(2))

    def forward(self, x: Tensor, present: Tensor) -> Tensor:
        order = (present.sum(1, keepdim=True) - present.cumsum(1)).long()

        def reverse(states: Tensor) -> Tensor:
            return states.gather(1, order.expand(-1, -1, states.shape[2]))

        return torch.cat([self.onward(x)[0], reverse(self.backward(reverse(x))[0])], -1)


class ConversationNetwork(nn.Module):
    """The scores and the outcome see little but the turns' judgements, so that they cannot be learned from a topic."""

    centre: Tensor

    def __init__(self, centre: Tensor) -> None:
        super().__init__()
        self.register_buffer("centre", centre)
        self.own = nn.Linear(VIEWS * SIZE, 2 * (_OWN + _JUDGED))
        self.match = nn.Linear(SIZE, _MATCH)
        size = _OWN + _MATCH + _LIKENESSES + MEASURES
        self.near = nn.Linear(3 * size, _NEAR)
        self.memory = _TwoWays(_NEAR, _MEMORY)
        self.turn = nn.Linear(size + _NEAR + 2 * _MEMORY, 2 * (_JUDGED + _HINT) + len(ROLES))
        told = 2 * (_JUDGED + _HINT) + 2
        self.story = _TwoWays(told, _STORY)
        self.whole = nn.Linear(4 * _STORY + 2 * told, len(SCORE_NAMES) + len(OUTCOMES))
        self.average = nn.Parameter(torch.tensor([1.0, 3.0, 3.0]))
        self.dropout = nn.Dropout(0.2)

    def forward(self, vectors: Tensor, measures: Tensor) -> Judgement:
        """Both are padded with zeros, to (conversations, turns, ...)."""
        side = measures[..., :1]
        desk, customer, present = side.clamp(min=0), (-side).clamp(min=0), side.abs()
        views = unit(vectors - self.centre) * present[..., None]
        as_desk, as_customer = self.own(views.flatten(2) * 6).chunk(2, -1)
        own, direct = (as_desk * desk + as_customer * customer).split([_OWN, _JUDGED], -1)
        # Stock phrases are easily learned by heart, and say nothing of another desk. So wording alone never makes a
        # reply unsound or missed (the first two judgements), and half of the conversations are taught without it.
        direct = torch.cat([direct[..., :2] * customer, direct[..., 2:]], -1)
        if self.training:
            own = own * (1 - (torch.rand(len(own), 1, 1) < _HIDDEN) * desk)
        match = self.match(views[:, :, 1] * _shift(views[:, :, 1], 1) * 60)
        likeness = _likeness(unit(vectors[:, :, 0]), side)
        turns = torch.cat([self.dropout(functional.gelu(own)), match, likeness, measures], -1) * present
        near = self.dropout(functional.gelu(self.near(torch.cat([_shift(turns, 1), turns, _shift(turns, -1)], -1))))
        read = self.turn(torch.cat([turns, near, self.dropout(self.memory(near, present))], -1))
        of_desk, of_customer, roles = read.split([_JUDGED + _HINT, _JUDGED + _HINT, len(ROLES)], -1)
        judged, hint = (of_desk * desk + of_customer * customer).split([_JUDGED, _HINT], -1)
        # A mood is read from the turn alone, and counts toward S in one fixed way.
        contextual = torch.cat([desk, present.expand(-1, -1, len(MARKS))], -1)
        judged = judged * contextual + direct
        chances = judged.detach().sigmoid()
        told = torch.cat([chances * contextual * 2, self.dropout(hint.tanh())], -1)
        told = torch.cat([told * desk, told * customer, desk, customer], -1)
        story = self.story(told, present) * present
        last = (story * measures[..., 3:4]).sum(1)
        count = present.sum(1)
        most = told.amax(1).relu()  # Never below 0, as when there is padding.
        whole = self.whole(torch.cat([last, story.sum(1) / count, told.sum(1) / count, most], -1))
        scores, outcome = whole.split([len(SCORE_NAMES), len(OUTCOMES)], -1)
        soundness = ((chances[..., :1] - 0.6) * desk).sum(1) / (desk.sum(1) + 0.5)
        mood = ((chances[..., :1] - 0.55) * customer).sum(1) / (customer.sum(1) + 1)
        scores = scores + soundness * self.average + (mood / _MOOD_SCALE).tanh() * torch.tensor(_MOOD_WEIGHTS)
        return Judgement(judged[..., 0], judged[..., 1:], roles, scores, outcome)


class Panel(nn.Module):
    """The mean of several networks, which errs less than each, on one conversation and with the grader's outputs."""

    OUTPUTS = ("quality", "roles", "marks", "outcome")

    def __init__(self, members: Sequence[ConversationNetwork]) -> None:
        super().__init__()
        self.members = nn.ModuleList(members)

    def judge(self, vectors: Tensor, measures: Tensor) -> Judgement:
        each = [member(vectors, measures) for member in self.members]
        mean = Judgement(*(torch.stack(parts).mean(0) for parts in zip(*each, strict=True)))
        is_s = torch.tensor([float(name == "S") for name in SCORE_NAMES])
        return mean._replace(scores=mean.scores * (1 - is_s) + _satisfaction(mean, vectors, measures[..., 0]) * is_s)

    def forward(self, vectors: Tensor, measures: Tensor) -> tuple[Tensor, ...]:
        _, marks, roles, scores, outcome = (part[0] for part in self.judge(vectors[None], measures[None]))
        gaps = (scores[:, None] - torch.tensor([float(grade) for grade in GRADES])) / _SPREAD
        return -gaps.square() / 2, roles, marks.sigmoid(), outcome.softmax(-1)


def _satisfaction(said: Judgement, vectors: Tensor, side: Tensor) -> Tensor:
    """S, with the customer's warmth and, in mere chat, how far the replies are sound and keep to the subject.

    These are added after training, which would unlearn them: they were chosen on bots and raters that were left out.
    """
    customer, chances = (-side).clamp(min=0), said.soundness.sigmoid()
    meanings, replies = unit(vectors[:, :, 0]), side.clamp(min=0) * _shift(customer[..., None], 1)[..., 0]
    each = _FIT * ((meanings * _shift(meanings, 1)).sum(-1) - _USUAL_FIT) + _SENSE * (chances - _USUAL_SENSE)
    sense = (each * replies).sum(1, keepdim=True) / (replies.sum(1, keepdim=True) + 1)
    chat = said.outcome.softmax(-1)[:, OUTCOMES.index("unclear"), None]
    # Undivided, half of a failing bot's chats would fall off the scale, and tie there.
    judged = (said.scores[:, [*SCORE_NAMES].index("S"), None] + sense * chat) / (1 + chat)
    return _warmed(judged, chances, customer)


def _warmed(judged: Tensor, moods: Tensor, customer: Tensor) -> Tensor:
    """Where a long conversation has no real fault, the customer's best moments say more than its judgement does."""
    best = functional.pad(moods * customer, (0, _BEST_MOMENTS), value=0.5).topk(_BEST_MOMENTS).values
    spoken = customer.sum(1, keepdim=True).square()
    share = spoken / (spoken + _LONG**2) * (4 * (judged - _FAIR)).sigmoid()
    return judged * (1 - share / 2) + share * _WARMTH * (best.mean(1, keepdim=True) - _USUAL_WARMTH)


def _shift(x: Tensor, by: int) -> Tensor:
    """Each turn gets what the turn `by` places before it has, or zeros."""
    return functional.pad(x, (0, 0, by, 0))[:, :-by] if by > 0 else functional.pad(x, (0, 0, 0, -by))[:, -by:]


def _likeness(meanings: Tensor, side: Tensor) -> Tensor:
    """How close each turn is in meaning to those just before it, and to each side's turns around it."""
    numbers = torch.arange(side.shape[1])
    distance = numbers[:, None] - numbers
    cosines = meanings @ meanings.transpose(1, 2)
    same = side * side.transpose(1, 2)
    recent, others = (distance > 0) & (distance <= RECALL), (distance != 0) & (distance.abs() <= RECALL)
    found = [(cosines * (distance == back)).sum(-1) for back in (1, 2, 3)]
    for chosen in (same > 0, same < 0):
        closest = (cosines * (chosen & recent)).amax(-1)
        found += [
            closest,
            (closest - 0.6).relu() * 2,
            (cosines * (chosen & others)).sum(-1) / ((chosen & others).sum(-1) + 0.5),
        ]
    found += [found[0].clamp(max=0.25) * 2, (cosines * ((same < 0) & (distance < 0) & others)).amax(-1)]
    return torch.stack(found, -1) * 3
