"""Builds the packaged sentence encoder: python training-data/build_embedder.py OUT"""

import hashlib
import json
import random
import sys
from pathlib import Path

import numpy as np
import torch
import yaml
from tokenizers import Tokenizer
from transformers import AutoModel

from deskhand.training.export import write_onnx

BASE = "sentence-transformers/all-MiniLM-L6-v2"
CASED = "google-bert/bert-base-cased"
MOST_TOKENS = 128
RARE = 12_000  # The pieces are in order of frequency.
TOPICS = Path(__file__).with_name("answers.yaml")
STEPS, ENTRIES, ANSWERED, UNANSWERED = 140, 40, 56, 12
SHARPNESS, NO_ANSWER = 20, 0.4
KEPT = 0.4  # The share of the original weights in the end, for the subjects that no topic touches.
OPENINGS = ("hi ", "hiya, ", "Hello, quick question: ", "sorry, ", "also ", "just wondering ", "oh and ", "ok. ")
ENDINGS = ("?", "?", "?", " please", "? thanks", " pls", "??", " at all?")


class TokenVectors(torch.nn.Module):
    """One text at a time, so there is no padding to mask."""

    def __init__(self, encoder):
        super().__init__()
        self.encoder = encoder

    def forward(self, ids):
        hidden = self.encoder.embeddings(input_ids=ids, token_type_ids=torch.zeros_like(ids))
        return self.encoder.encoder(hidden).last_hidden_state


def entry_text(topic, others, rng):
    """A heading, an answer or both. An answer may go on to another matter, as real ones do."""
    heading = rng.choice(topic["headings"] if rng.random() < 0.8 else topic["questions"])
    answer = rng.choice(topic["answers"])
    if rng.random() < 0.15:
        answer += " " + rng.choice(rng.choice(others)["answers"])
    return rng.choices([heading, f"{heading} {answer}", answer], [3, 6, 1])[0]


def question_text(topic, rng):
    text = rng.choice(topic["questions"] if rng.random() < 0.9 else topic["headings"]).rstrip("?")
    if rng.random() < 0.15:
        slip = rng.randrange(len(text))
        text = text[:slip] + text[slip + 1 :]
    return rng.choice(OPENINGS) * (rng.random() < 0.2) + text + rng.choice(ENDINGS) * (rng.random() < 0.5)


def embed(encoder, tokenizer, texts):
    """Texts of like length go together, so that little is spent on padding."""
    ids = [torch.tensor(encoding.ids) for encoding in tokenizer.encode_batch(texts)]
    order = torch.tensor([len(some) for some in ids]).argsort()
    sums = []
    for part in order.chunk(4):
        padded = torch.nn.utils.rnn.pad_sequence([ids[position] for position in part], batch_first=True)
        with torch.autocast("cpu", torch.bfloat16):
            hidden = encoder(padded, attention_mask=padded > 0).last_hidden_state
        sums.append((hidden.float() * (padded > 0)[..., None]).sum(1))
    return torch.nn.functional.normalize(torch.cat(sums))[order.argsort()]


def fine_tune(encoder, tokenizer):
    """Each step is a small FAQ. A question must be nearest to its entry, or else under `NO_ANSWER` for all."""
    topics, rng = yaml.safe_load(TOPICS.read_text("utf-8")), random.Random(0)
    optimizer = torch.optim.AdamW(encoder.encoder.parameters(), 1e-4, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: min((step + 1) / 10, 1 - step / STEPS))
    encoder.embeddings.requires_grad_(False)
    before = [weight.detach().clone() for weight in encoder.parameters()]
    for _ in range(STEPS):
        drawn = sorted(topics, key=lambda topic: rng.expovariate(len(topic["questions"])))
        inside, outside = drawn[:ENTRIES], drawn[ENTRIES:]
        asked = [number % ENTRIES for number in range(ANSWERED)]
        texts = [entry_text(topic, outside[UNANSWERED:], rng) for topic in inside]
        texts += [question_text(topic, rng) for topic in (*(inside[number] for number in asked), *outside[:UNANSWERED])]
        vectors = embed(encoder, tokenizer, texts)
        cosines = torch.nn.functional.pad(vectors[ENTRIES:] @ vectors[:ENTRIES].T, (0, 1), value=NO_ANSWER)
        right = torch.tensor(asked + [ENTRIES] * UNANSWERED)
        torch.nn.functional.cross_entropy(SHARPNESS * cosines, right).backward()
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
    for weight, original in zip(encoder.parameters(), before, strict=True):
        weight.data.lerp_(original, KEPT)


def prune(encoder, tokenizer):
    """Drops other scripts, spare pieces, and the rarer numbers and proper names, which can still be spelled."""
    cased = Tokenizer.from_pretrained(CASED).get_vocab()

    def needed(piece, rank):
        if piece.startswith("[unused") or not (piece.isascii() or piece.removeprefix("##") in "£€¥°’‘“”–—…½²"):
            return False
        return rank < RARE or not (piece.isdigit() or (piece.capitalize() in cased and piece not in cased))

    saved = json.loads(tokenizer.to_str())
    kept = sorted((rank, piece) for piece, rank in saved["model"]["vocab"].items() if needed(piece, rank))
    ids = saved["model"]["vocab"] = {piece: new for new, (_, piece) in enumerate(kept)}
    for added in saved["added_tokens"]:
        added["id"] = ids[added["content"]]
    for name, special in saved["post_processor"]["special_tokens"].items():
        special["ids"] = [ids[name]]
    tables = encoder.embeddings
    words = tables.word_embeddings.weight.detach()[[rank for rank, _ in kept]]
    tables.word_embeddings = torch.nn.Embedding.from_pretrained(words)
    tables.position_embeddings = torch.nn.Embedding.from_pretrained(tables.position_embeddings.weight[:MOST_TOKENS])
    return Tokenizer.from_str(json.dumps(saved))


def main(out):
    encoder = AutoModel.from_pretrained(BASE, attn_implementation="eager")
    tokenizer = Tokenizer.from_pretrained(BASE)
    tokenizer.no_padding()
    tokenizer.enable_truncation(MOST_TOKENS)
    tokenizer = prune(encoder, tokenizer)
    fine_tune(encoder, tokenizer)
    out.mkdir(parents=True, exist_ok=True)
    sample = {"ids": np.array([tokenizer.encode("Where can I park?").ids])}
    write_onnx(TokenVectors(encoder).eval(), sample, ["vectors"], {"ids": {1: "width"}}, out)
    tokenizer.save(str(out / "tokenizer.json"), pretty=False)
    digest = hashlib.sha256((out / "model.onnx").read_bytes()).hexdigest()
    (out / "embedder.json").write_text(json.dumps({"digest": digest}) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
