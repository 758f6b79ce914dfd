"""Builds the packaged sentence encoder: python training-data/build_embedder.py OUT"""

import hashlib
import json
import random
import sys
from pathlib import Path

import numpy as np
import torch
import yaml
from faq_files import FAQS, read_faqs
from tokenizers import Tokenizer
from transformers import AutoModel

from deskhand.catalog.answers.encoders import Description, Encoder
from deskhand.system.onnx_folders import open_folder
from deskhand.training.export import write_onnx

BASE = "sentence-transformers/all-MiniLM-L6-v2"
CASED = "google-bert/bert-base-cased"
MOST_TOKENS = 128
RARE = 12_000  # The pieces are in order of frequency.
TOPICS = Path(__file__).with_name("answers.yaml")
STEPS, ENTRIES, ANSWERED, UNANSWERED = 360, 30, 66, 10
SHARPNESS, NO_ANSWER = 16, 0.4
ROW = 80  # Tokens.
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


def topic_faq(topics, rng):
    """A FAQ of unrelated topics. An answer may go on to another matter, as real ones do."""
    drawn = sorted(topics, key=lambda topic: rng.expovariate(len(topic["questions"])))
    inside, outside, rest = drawn[:ENTRIES], drawn[ENTRIES:][:UNANSWERED], drawn[ENTRIES:][UNANSWERED:]
    entries = []
    for topic in inside:
        answers = [rng.choice(one["answers"]) for one in (topic, rng.choice(rest))[: 1 + (rng.random() < 0.15)]]
        entries.append((rng.choice(topic["headings" if rng.random() < 0.85 else "questions"]), " ".join(answers)))
    questions = [(text, number) for number, topic in enumerate(inside) for text in topic["questions"]]
    return entries, rng.sample(questions, ANSWERED) + [(rng.choice(topic["questions"]), -1) for topic in outside]


def as_typed(question, rng):
    text = question.rstrip("?")
    if rng.random() < 0.12:
        slip = rng.randrange(len(text))
        text = text[:slip] + text[slip + 1 :]
    return rng.choice(OPENINGS) * (rng.random() < 0.12) + text + rng.choice(ENDINGS) * (rng.random() < 0.45)


def embed(encoder, tokenizer, texts):
    """The texts are packed into rows, where each sees only itself, so that little is spent on padding."""
    rows = []
    encodings = [encoding.ids[:ROW] for encoding in tokenizer.encode_batch(texts)]
    for owner, ids in sorted(enumerate(encodings), key=lambda pair: -len(pair[1])):
        if (row := next((row for row in rows if len(row) + len(ids) <= ROW), None)) is None:
            rows.append(row := [])
        row += [(token, place, owner) for place, token in enumerate(ids)]
    ids, places, owners = torch.tensor([row + [(0, 0, len(texts))] * (ROW - len(row)) for row in rows]).unbind(-1)
    hidden = encoder.embeddings(input_ids=ids, position_ids=places, token_type_ids=torch.zeros_like(ids))
    apart = -1e4 * (owners[:, None, :, None] != owners[:, None, None, :])
    hidden = encoder.encoder(hidden, attention_mask=apart).last_hidden_state
    sums = torch.zeros(len(texts) + 1, hidden.shape[-1]).index_add(0, owners.flatten(), hidden.flatten(0, 1))
    return torch.nn.functional.normalize(sums[:-1])


def faq_loss(encoder, tokenizer, entries, questions, rng):
    """A question must be nearest to its entry and that entry's questions, and under `NO_ANSWER` for the rest."""
    texts = [heading for heading, _ in entries] + [f"{heading} {answer}" for heading, answer in entries]
    texts += [as_typed(text, rng) for text, _ in questions]
    headings, wholes, asked = embed(encoder, tokenizer, texts).split([len(entries), len(entries), len(questions)])
    right = torch.tensor([number for _, number in questions])
    own = right[:, None] == torch.arange(len(entries))
    logits = SHARPNESS * (asked @ torch.lerp(wholes, headings, 0.25).T - NO_ANSWER)
    pad, cross_entropy = torch.nn.functional.pad, torch.nn.functional.cross_entropy
    choice = cross_entropy(pad(logits, (0, 1)), right % (len(entries) + 1))
    silence = pad(logits.masked_fill(own, -1e4), (0, 1)).logsumexp(1).mean()
    itself = torch.eye(len(right), dtype=torch.bool)
    fellows = (right[:, None] == right) & (right >= 0) & ~itself
    among = (SHARPNESS * asked @ asked.T).masked_fill(itself, -1e4).log_softmax(1)
    likeness = -among.masked_fill(~fellows, -1e4).logsumexp(1)[fellows.any(1)].mean()
    return choice + 0.3 * silence + 0.25 * likeness


def fine_tune(encoder, tokenizer):
    """Two steps in three are one business's FAQ, where the trade's own words tell nothing. The third is of topics."""
    topics, faqs, rng = yaml.safe_load(TOPICS.read_text("utf-8")), read_faqs(FAQS), random.Random(0)
    optimizer = torch.optim.AdamW(encoder.encoder.parameters(), 1.2e-4, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: min((step + 1) / 15, 1 - step / STEPS))
    encoder.embeddings.requires_grad_(False)
    waiting = []
    for step in range(STEPS):
        waiting = waiting or rng.sample(faqs, len(faqs))
        faq_loss(encoder, tokenizer, *(waiting.pop() if step % 3 else topic_faq(topics, rng)), rng).backward()
        torch.nn.utils.clip_grad_norm_(encoder.encoder.parameters(), 1)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()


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


def load_base():
    encoder = AutoModel.from_pretrained(BASE, attn_implementation="eager")
    tokenizer = Tokenizer.from_pretrained(BASE)
    tokenizer.no_padding()
    tokenizer.enable_truncation(MOST_TOKENS)
    return encoder, prune(encoder, tokenizer)


def write(encoder, tokenizer, out):
    out.mkdir(parents=True, exist_ok=True)
    sample = {"ids": np.array([tokenizer.encode("Where can I park?").ids])}
    write_onnx(TokenVectors(encoder).eval(), sample, ["vectors"], {"ids": {1: "width"}}, out)
    tokenizer.save(str(out / "tokenizer.json"), pretty=False)
    digest = hashlib.sha256((out / "model.onnx").read_bytes()).hexdigest()
    (out / "embedder.json").write_text(json.dumps({"digest": digest}) + "\n")


def write_topics(out):
    """With the network as it was written, since that is what reads the questions."""
    description, tokenizer, session = open_folder(out, "embedder", Description, newest=1)
    vector = Encoder(tokenizer, session, description.digest).vector
    wordings = (topic["questions"] + topic["headings"][:2] for topic in yaml.safe_load(TOPICS.read_text("utf-8")))
    means = np.array([np.mean([vector(text) for text in texts], axis=0) for texts in wordings])
    np.save(out / "topics.npy", (means / np.linalg.norm(means, axis=1, keepdims=True)).astype(np.float16))


def main(out):
    encoder, tokenizer = load_base()
    before = [weight.detach().clone() for weight in encoder.parameters()]
    fine_tune(encoder, tokenizer)
    for weight, original in zip(encoder.parameters(), before, strict=True):
        weight.data.lerp_(original, KEPT)
    write(encoder, tokenizer, out)
    write_topics(out)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
