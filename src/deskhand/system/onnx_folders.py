"""Opens the folder of a small trained model: its description, its tokenizer and its ONNX file."""

from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from tokenizers import Tokenizer

from deskhand.errors import SetupError

Described = TypeVar("Described", bound=BaseModel)


class _Version(BaseModel):
    format: int = 1


def model_files(kind: str) -> tuple[str, str, str]:
    return "model.onnx", "tokenizer.json", f"{kind}.json"


def format_of(folder: Path, kind: str) -> int:
    """1 for a folder that does not say, or cannot be read: opening it tells what is wrong."""
    try:
        return _Version.model_validate_json((folder / f"{kind}.json").read_bytes()).format
    except (OSError, ValidationError):
        return 1


def open_folder(folder: Path, kind: str, schema: type[Described], newest: int) -> tuple[Described, Tokenizer, Any]:
    try:
        model, tokenizer, description = ((folder / name).read_bytes() for name in model_files(kind))
        if _Version.model_validate_json(description).format > newest:
            raise SetupError(f"{folder} was trained by a later release. Upgrade Deskhand.")
        described = schema.model_validate_json(description)
    except (OSError, ValidationError) as error:
        raise SetupError(f"{folder} is not a folder from `deskhand train {kind}`: {error}") from error
    try:
        return described, Tokenizer.from_buffer(tokenizer), open_session(model)
    except Exception as error:  # Neither library has a base class for its errors.
        raise SetupError(f"{folder}: the model is damaged: {error}") from error


def open_session(model: bytes) -> Any:
    """It has one thread: requests run side by side instead, which is faster."""
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
