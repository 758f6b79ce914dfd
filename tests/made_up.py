"""Helpdesk conversations whose labels follow their words, so that a tiny model can learn them."""

import random

WORDS = {
    "en": (("my phone is dead", "the app will not open"), "it is fixed now", "please wait", "great thanks", "awful"),
    "zh": (("手机坏了", "软件打不开"), "已经修好了", "请等待", "太好了谢谢", "太差了"),
}


def dialogues(language, count, seed=0):
    problems, fix, wait, thanks, complaint = WORDS[language]
    generator = random.Random(seed)
    for number in range(count):
        good = number % 2
        texts = generator.choice(problems), fix if good else wait, thanks if good else complaint
        nugget = ["CNUG0", "HNUG*", "CNUG*"] if good else ["CNUG0", "HNaN", "CNaN"]
        yield {
            "id": f"{language}{number}",
            "turns": [{"sender": ("customer", "helpdesk")[at % 2], "utterances": [t]} for at, t in enumerate(texts)],
            "annotations": [{"nugget": nugget, "quality": dict.fromkeys("ASE", g if good else -g)} for g in (1, 2, 2)],
        }


def turns(language, good):
    return [(turn["sender"], *turn["utterances"]) for turn in list(dialogues(language, 2))[good]["turns"]]
