"""Converts a Llama-style model from safetensors to a quantised GGUF file, without torch."""

import json
import math
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

from deskhand.errors import SetupError
from deskhand.llm.quantisation import Quantisation, quantise
from deskhand.system.progress import bytes_bar

_ARCHITECTURES = {"smollm3": gguf.MODEL_ARCH.SMOLLM3, "llama": gguf.MODEL_ARCH.LLAMA}
# llama.cpp splits text by a named rule, which is known here by the first step of the tokenizer's own.
_SPLITTERS = {"Split": "smaug-bpe", "Digits": "smollm"}
_STORED_AS = {"BF16": np.uint16, "F16": np.float16, "F32": np.float32}
_ROWS_AT_ONCE = 64


@dataclass(frozen=True)
class _Tensor:
    name: str
    data: NDArray[Any]
    quantisation: Quantisation
    rotary_heads: int

    @property
    def size(self) -> int:
        return math.prod(gguf.quant_shape_to_byte_shape(self.data.shape, self.quantisation))


def check_convertible(name: str, config: dict[str, Any]) -> None:
    if config.get("model_type") not in _ARCHITECTURES or config.get("rope_scaling"):
        raise SetupError(
            f"{name} has no GGUF file, and Deskhand converts only the SmolLM2 and SmolLM3 families. "
            "Pass --model a GGUF file or a hub repository that has one, or serve the model and use --base-url."
        )


def convert(files: dict[str, Path], target: Path) -> None:
    """Writes `target` from a repository's `files`. An interrupted conversion goes on from its last whole tensor."""
    config = _json(files["config.json"])
    architecture = _ARCHITECTURES[config["model_type"]]
    tensors = _tensors(files, config, architecture)
    header = _header(files, config, architecture, tensors, target.with_suffix(".header"))
    partial = target.with_suffix(".part")
    with partial.open("a+b") as out:
        out.seek(0)
        if out.read(len(header)) != header:
            out.truncate(0)
            out.write(header)
        written = out.seek(0, os.SEEK_END)
        end = len(header)
        with bytes_bar("Converting the model to 4 bits", sum(tensor.size for tensor in tensors)) as advance:
            for tensor in tensors:
                start, end = end, _aligned(end + tensor.size)
                if end > written:
                    out.truncate(start)
                    out.writelines([*_quantised(tensor), bytes(end - start - tensor.size)])
                    out.flush()
                advance(tensor.size)
        os.fsync(out.fileno())
    partial.replace(target)


def _tensors(files: dict[str, Path], config: dict[str, Any], architecture: gguf.MODEL_ARCH) -> list[_Tensor]:
    names = gguf.get_tensor_name_map(architecture, config["num_hidden_layers"])
    rotary = {"attn_q": config["num_attention_heads"], "attn_k": config["num_key_value_heads"]}
    tensors = []
    for path in (files[name] for name in sorted(files) if name.endswith(".safetensors")):
        for stored_name, stored in gguf.utility.SafetensorsLocal(path).tensors.items():
            name = names.get_name(stored_name, try_suffixes=(".weight",))
            if name is None or stored.dtype not in _STORED_AS:
                raise SetupError(f"Cannot convert the tensor {stored_name} ({stored.dtype}). Use a GGUF file.")
            data = stored.mmap_bytes().view(_STORED_AS[stored.dtype]).reshape(stored.shape)
            kind = name.split(".")[-2]
            if data.ndim == 1:
                quantisation = Quantisation.F32
            elif kind == "attn_v" or data.shape[1] % gguf.QK_K:
                # Rounding hurts attention's values most, and they are small. Q4_K needs rows of whole blocks.
                quantisation = Quantisation.Q8_0
            else:
                quantisation = Quantisation.Q4_K
            tensors.append(_Tensor(name, data, quantisation, rotary.get(kind, 0)))
    return tensors


def _quantised(tensor: _Tensor) -> list[bytes]:
    data = tensor.data
    if tensor.rotary_heads:
        # llama.cpp rotates neighbouring pairs of a head's rows; transformers pairs its first half with its second.
        data = data.reshape(tensor.rotary_heads, 2, -1, data.shape[1]).swapaxes(1, 2).reshape(data.shape)
    pieces = []
    for start in range(0, len(data), _ROWS_AT_ONCE):
        rows = np.asarray(data[start : start + _ROWS_AT_ONCE])
        floats = (rows.astype(np.uint32) << 16).view(np.float32) if rows.dtype == np.uint16 else rows.astype(np.float32)
        pieces.append(quantise(floats, tensor.quantisation))
    return pieces


def _header(
    files: dict[str, Path], config: dict[str, Any], architecture: gguf.MODEL_ARCH, tensors: list[_Tensor], scratch: Path
) -> bytes:
    writer = gguf.GGUFWriter(scratch, gguf.MODEL_ARCH_NAMES[architecture])
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q4_K_S)
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    writer.add_vocab_size(config["vocab_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    _add_tokenizer(writer, files, config)
    for tensor in tensors:
        writer.add_tensor_info(tensor.name, tensor.data.shape, np.dtype(np.float32), tensor.size, tensor.quantisation)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_ti_data_to_file()
    writer.close()
    header = scratch.read_bytes()
    scratch.unlink()
    return header.ljust(_aligned(len(header)), b"\0")


def _add_tokenizer(writer: gguf.GGUFWriter, files: dict[str, Path], config: dict[str, Any]) -> None:
    tokenizer = _json(files["tokenizer.json"])
    steps = (tokenizer.get("pre_tokenizer") or {}).get("pretokenizers") or [{}]
    if steps[0].get("type") not in _SPLITTERS:
        raise SetupError("Cannot convert this model's tokenizer. Pass --model a GGUF file.")
    tokens = {index: (text, gguf.TokenType.NORMAL) for text, index in tokenizer["model"]["vocab"].items()}
    for added in tokenizer["added_tokens"]:
        kind = gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED
        tokens[added["id"]] = (added["content"], kind)
    listed = [tokens.get(index, (f"[PAD{index}]", gguf.TokenType.UNUSED)) for index in range(config["vocab_size"])]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(_SPLITTERS[steps[0]["type"]])
    writer.add_token_list([text for text, _ in listed])
    writer.add_token_types([kind for _, kind in listed])
    writer.add_token_merges([m if isinstance(m, str) else " ".join(m) for m in tokenizer["model"]["merges"]])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    if "chat_template.jinja" in files:
        writer.add_chat_template(files["chat_template.jinja"].read_text("utf-8"))
    else:
        writer.add_chat_template(_json(files["tokenizer_config.json"]).get("chat_template", "chatml"))


def _aligned(size: int) -> int:
    return gguf.GGUFWriter.ggml_pad(size, gguf.GGUF_DEFAULT_ALIGNMENT)


def _json(path: Path) -> dict[str, Any]:
    loaded: dict[str, Any] = json.loads(path.read_bytes())
    return loaded
