"""Validates a message to the inn that is marked as those of training-data are."""

import re
from dataclasses import replace

from conftest import DATA, NOW

from deskhand.definition.loading import load_definition
from deskhand.understanding import commands as c
from deskhand.understanding.encoder.signs import BUILT_INS
from deskhand.understanding.proposal import Phrase, Proposal, Target
from deskhand.understanding.reading import Context
from deskhand.understanding.validation.readings import validate

INN = load_definition(DATA / "inn")
SIGNS = {"": "is", "!": "not", ">": "at_least", "<": "at_most", "/": "end", "?": "about", "-": "old", "+": "further"}


def read(marked, moves="", domain="room", held=None, asks=(), implied=None, definition=INN, **context):
    text, phrases = "", []
    for words, sign, name, plain in re.findall(r"\[(.+?)\]\(([!<>/?+-]?)(\w+)\)|([^\[]+)", marked):
        if name:
            target = Target(None if name in BUILT_INS else domain, name)
            phrases.append(Phrase((len(text), len(text) + len(words)), target, SIGNS[sign]))
        text += words or plain
    asked = tuple(Target(domain, name) for name in asks)
    meant = {Target(domain, name): value for name, value in (implied or {}).items()}
    proposal = Proposal(domain, tuple(phrases), meant, frozenset(moves.split()), asked=asked)
    given = Context(INN.local(NOW), domain, values={domain: held or {}})
    return list(validate(definition, text, replace(given, **context), proposal).commands)


def room(slot, value):
    return c.SetDetail("room", slot, value)


def table(slot, value):
    return c.SetDetail("table", slot, value)
