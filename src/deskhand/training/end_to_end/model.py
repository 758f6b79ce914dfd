"""A language model with LoRA weights, which continues a sequence of pieces."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import peft
import torch
import transformers

from deskhand.errors import SetupError
from deskhand.training.devices import best_device
from deskhand.training.end_to_end.recipes import FormName
from deskhand.training.end_to_end.rules import Rule

ADAPTER = "adapter_model.safetensors"
RECIPE = "recipe.json"
_LONGEST_CONTEXT = 768  # tokens
_MOST_WRITTEN = 200


def load_base(name: str) -> tuple[Any, Any]:
    """The model on the best device, and its tokenizer."""
    transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    device, bf16 = best_device()
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(name)
        model: Any = transformers.AutoModelForCausalLM.from_pretrained(
            name, use_safetensors=True, dtype=torch.bfloat16 if bf16 else torch.float32
        )
    except (OSError, ValueError) as error:
        raise SetupError(f"--model: cannot load '{name}' from safetensors: {str(error).splitlines()[0]}") from error
    return model.to(device), tokenizer


def encode(tokenizer: Any, pieces: Sequence[str]) -> list[list[int]]:
    """Each piece by itself, so that its tokens are the same in training as when the model pauses after it."""
    context, *rest = (tokenizer.encode(piece, add_special_tokens=False) for piece in pieces)
    opening = [] if tokenizer.bos_token_id is None else [tokenizer.bos_token_id]
    return [opening + context[-_LONGEST_CONTEXT:], *rest]


class SequenceModel:
    def __init__(self, folder: Path) -> None:
        if not (folder / ADAPTER).is_file():
            raise SetupError(f"{folder} is not a folder from `deskhand train end-to-end`: it lacks {ADAPTER}.")
        base, self._tokenizer = load_base(peft.LoraConfig.from_pretrained(str(folder)).base_model_name_or_path or "")
        self._model = peft.PeftModel.from_pretrained(base, folder).merge_and_unload().eval()
        # The first release knew one form, and saved no recipe.
        recipe = folder / RECIPE
        self.form: FormName = json.loads(recipe.read_bytes())["form"] if recipe.exists() else "simpletod"
        self._read: list[int] = []
        self._cache = transformers.DynamicCache()

    @torch.inference_mode()
    def write(self, pieces: Sequence[str], rule: Rule) -> tuple[str, int, int]:
        """Greedy, within the rule. What the last call read is not read again."""
        prompt = [token for piece in encode(self._tokenizer, pieces) for token in piece]
        pairs = enumerate(zip(self._read, prompt[:-1], strict=False))
        shared = next((at for at, (old, new) in pairs if old != new), min(len(self._read), len(prompt) - 1))
        if shared < len(self._read):
            self._cache.crop(shared - len(self._read))
        tokens, text = list(prompt), ""
        while rule.stop not in text and len(tokens) < len(prompt) + _MOST_WRITTEN:
            unread = torch.tensor([tokens[shared:]], device=self._model.device)
            logits = self._model(unread, cache=self._cache, use_cache=True, logits_to_keep=1).logits
            self._read, shared = list(tokens), len(tokens)
            if not (chosen := self._likeliest(logits[0, -1], tokens[len(prompt) :], rule)):
                break
            token, text = chosen
            tokens.append(token)
        return "".join(text.partition(rule.stop)[:2]), len(prompt), len(tokens) - len(prompt)

    def _likeliest(self, logits: torch.Tensor, written: list[int], rule: Rule) -> tuple[int, str] | None:
        """The best token that the rule allows, and the text with it."""
        for tried in (1, len(logits)):  # The best is nearly always allowed, and sorting the rest takes long.
            for token in logits.topk(tried).indices.tolist():
                if rule.allows(text := self._tokenizer.decode([*written, token])):
                    return token, text
        return None
