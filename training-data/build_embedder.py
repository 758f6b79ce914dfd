"""Builds the packaged sentence encoder: python training-data/build_embedder.py OUT"""

import hashlib
import json
import sys
from pathlib import Path

import numpy as np
import torch
from tokenizers import Tokenizer
from transformers import AutoModel

from deskhand.training.export import write_onnx

BASE = "sentence-transformers/all-MiniLM-L6-v2"
CASED = "google-bert/bert-base-cased"
MOST_TOKENS = 128
RARE = 12_000  # The pieces are in order of frequency.


class TokenVectors(torch.nn.Module):
    """One text at a time, so there is no padding to mask."""

    def __init__(self, encoder):
        super().__init__()
        self.encoder = encoder

    def forward(self, ids):
        hidden = self.encoder.embeddings(input_ids=ids, token_type_ids=torch.zeros_like(ids))
        return self.encoder.encoder(hidden).last_hidden_state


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
    out.mkdir(parents=True, exist_ok=True)
    sample = {"ids": np.array([tokenizer.encode("Where can I park?").ids])}
    write_onnx(TokenVectors(encoder).eval(), sample, ["vectors"], {"ids": {1: "width"}}, out)
    tokenizer.save(str(out / "tokenizer.json"), pretty=False)
    digest = hashlib.sha256((out / "model.onnx").read_bytes()).hexdigest()
    (out / "embedder.json").write_text(json.dumps({"digest": digest}) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
