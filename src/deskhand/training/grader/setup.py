"""Makes a recipe's untrained network, with its tokenizer and layout."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import torch
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers
from torch import nn

from deskhand.errors import SetupError
from deskhand.grading.grades import Scheme
from deskhand.grading.layout import CONTEXT_TOKENS, Layout
from deskhand.language.text import HAN
from deskhand.training.grader.layers import has_known_layers
from deskhand.training.grader.networks import BiLstmNetwork, Network, PaperNetwork, WindowNetwork
from deskhand.training.grader.recipes import Recipe

_WINDOW = 128
_PAPER_WIDTH = 512
_BILSTM_WIDTH = 102  # 100 words, between a start and an end marker
_LEARNED_SIZE = 100
_COMMON_WORDS = 50_000  # Kept from a vector file besides those of the training text; such files put them first.
_MARKERS = ("[PAD]", "[UNK]", "[START]", "[END]")


@dataclass(frozen=True)
class Parts:
    network: Network
    tokenizer: Tokenizer
    layout: Layout


def build(recipe: Recipe, scheme: Scheme, texts: Sequence[str]) -> Parts:
    torch.manual_seed(recipe.seed)
    if (recipe.frozen_layers or recipe.last_tokens) and recipe.network != "paper":
        raise SetupError("--frozen-layers and --last-tokens go with the paper's recipes.")
    if recipe.network == "bilstm":
        return _bilstm(recipe, scheme, texts)
    encoder, tokenizer, layout = pretrained(recipe)
    if recipe.keep_words:
        words = Path(recipe.keep_words).read_text("utf-8-sig").split()
        tokenizer, layout = prune(encoder, tokenizer, layout, [*texts, *words])
    if recipe.context_tokens:
        tokenizer.add_special_tokens(list(CONTEXT_TOKENS))
        with torch.random.fork_rng([]):  # The same vectors for any seed, so that runs can share their frozen states.
            torch.default_generator.manual_seed(0)
            encoder.resize_token_embeddings(tokenizer.get_vocab_size(), mean_resizing=False)
    if recipe.network == "windows":
        layout = replace(layout, width=min(layout.width, _WINDOW))
        return Parts(WindowNetwork(scheme, encoder), tokenizer, layout)
    network = PaperNetwork(scheme, encoder)
    if recipe.frozen_layers:
        if not has_known_layers(encoder) or recipe.frozen_layers >= encoder.config.num_hidden_layers:
            raise SetupError("--frozen-layers needs a BERT or RoBERTa encoder that has more layers than that.")
        network.freeze(recipe.frozen_layers)
    if recipe.last_tokens:
        layout = replace(layout, width=min(layout.width, recipe.last_tokens), keeps_ending=True)
    return Parts(network, tokenizer, replace(layout, kind="turns" if scheme.roles else "dialogue"))


def pretrained(recipe: Recipe) -> tuple[Any, Tokenizer, Layout]:
    import transformers

    transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    try:
        config = transformers.AutoConfig.from_pretrained(recipe.encoder)
        config.num_hidden_layers = min(config.num_hidden_layers, recipe.layers or config.num_hidden_layers)
        config.attention_probs_dropout_prob = 0  # It rules out the fused attention kernel, which is a third faster.
        loaded: Any = transformers.AutoTokenizer.from_pretrained(recipe.encoder)
        encoder: Any = transformers.AutoModel.from_pretrained(
            recipe.encoder, config=config, use_safetensors=True, dtype=torch.float32
        )
    except (OSError, ValueError) as error:
        reason = str(error).splitlines()[0]
        raise SetupError(f"--encoder: cannot load '{recipe.encoder}' from safetensors: {reason}") from error
    if loaded.cls_token_id is None or loaded.sep_token_id is None:
        raise SetupError(f"--encoder: '{recipe.encoder}' is not an encoder in the manner of BERT.")
    if getattr(encoder, "pooler", None) is not None:
        encoder.pooler = None
    tokenizer = Tokenizer.from_str(loaded.backend_tokenizer.to_str())
    tokenizer.no_truncation()
    tokenizer.no_padding()
    tokenizer.post_processor = None
    positions = getattr(config, "max_position_embeddings", _PAPER_WIDTH)
    layout = Layout(
        "windows",
        min(_PAPER_WIDTH, positions if positions >= _PAPER_WIDTH else positions - 2),  # RoBERTa counts from 2.
        loaded.cls_token_id,
        loaded.sep_token_id,
        loaded.pad_token_id,
        loaded.unk_token_id,
        between=[loaded.sep_token_id] * max(1, loaded.num_special_tokens_to_add(pair=True) - 2),
        context=recipe.context_tokens,
    )
    return encoder, tokenizer, layout


def prune(encoder: Any, tokenizer: Tokenizer, layout: Layout, texts: list[str]) -> tuple[Tokenizer, Layout]:
    """Keeps the pieces that `texts` need. A multilingual encoder is mostly its vocabulary."""
    saved = json.loads(tokenizer.to_str())
    if saved["model"]["type"] != "Unigram":
        raise SetupError("--keep-words needs an encoder with a unigram vocabulary, such as XLM-RoBERTa's.")
    pieces = saved["model"]["vocab"]
    used = {token for encoding in tokenizer.encode_batch(texts, add_special_tokens=False) for token in encoding.ids}
    # With each letter of those pieces, any other word of their scripts can still be spelled.
    letters = {letter for token in used for letter in pieces[token][0]}
    used |= {token for token, (piece, _) in enumerate(pieces) if piece in letters}
    kept = sorted(used | {added["id"] for added in saved["added_tokens"]})
    renumbered = {old: new for new, old in enumerate(kept)}
    saved["model"] |= {"vocab": [pieces[token] for token in kept], "unk_id": renumbered[saved["model"]["unk_id"]]}
    for added in saved["added_tokens"]:
        added["id"] = renumbered[added["id"]]
    vectors = encoder.get_input_embeddings().weight.detach()[kept]
    encoder.set_input_embeddings(nn.Embedding.from_pretrained(vectors, freeze=False))  # type: ignore[no-untyped-call]
    special = {name: renumbered[getattr(layout, name)] for name in ("start", "end", "padding", "unknown")}
    layout = replace(layout, between=[renumbered[token] for token in layout.between], **special)  # type: ignore[arg-type]
    return Tokenizer.from_str(json.dumps(saved)), layout


def _bilstm(recipe: Recipe, scheme: Scheme, texts: Sequence[str]) -> Parts:
    counts = Counter(word for text in texts for word in re.findall(rf"[{HAN}]|[^\W{HAN}]+|\S", text.lower()))
    if recipe.word_vectors:
        vectors = dict(_read_vectors(Path(recipe.word_vectors), set(counts)))
        words, known = list(vectors), torch.stack(list(vectors.values()))
        table = torch.cat([torch.zeros(2, known.shape[1]), torch.randn(2, known.shape[1]) * known.std(), known])
    else:
        words = [word for word, count in counts.most_common() if count > 1]
        table = torch.randn(len(_MARKERS) + len(words), _LEARNED_SIZE) / 10
    # The fewest known words that spell the text. This also splits Chinese, which has no spaces, into the file's words.
    tokenizer = Tokenizer(models.Unigram([(word, -1.0) for word in (*_MARKERS, *words)], _MARKERS.index("[UNK]")))
    tokenizer.normalizer = normalizers.BertNormalizer(handle_chinese_chars=not recipe.word_vectors, strip_accents=False)
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    embedding = nn.Embedding.from_pretrained(table, freeze=bool(recipe.word_vectors))  # type: ignore[no-untyped-call]
    return Parts(BiLstmNetwork(scheme, embedding), tokenizer, Layout("turns", _BILSTM_WIDTH, 2, 3, 0, 1))


def _read_vectors(path: Path, wanted: set[str]) -> Iterable[tuple[str, torch.Tensor]]:
    """GloVe's or word2vec's text format: a word and its numbers on each line."""
    size = 0
    seen: set[str] = set()
    try:
        with path.open(encoding="utf-8-sig") as lines:
            for line in lines:
                if not size and len(line.split()) <= 2:
                    continue  # word2vec's count and size
                size = size or len(line.split()) - 1
                word = line.split(" ", 1)[0].lower()
                if word not in seen and (word in wanted or len(seen) < _COMMON_WORDS):
                    numbers = line.split()[1:]
                    if len(numbers) == size:  # GloVe has a few "words" with spaces in them.
                        seen.add(word)
                        yield word, torch.tensor([float(number) for number in numbers])
    except ValueError as error:
        raise SetupError(f"--word-vectors: {path} is not a text file of word vectors: {error}.") from error
    if not seen:
        raise SetupError(f"--word-vectors: {path} holds no vectors.")
