"""A model behind any OpenAI-compatible server."""

import json
import logging
import math
import time
from collections import defaultdict
from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import httpx2
import openai

from deskhand.errors import BadAnswer, ModelError
from deskhand.llm.dialect import Dialect
from deskhand.llm.model import Message, Model, Request

log = logging.getLogger(__name__)

_PROBABILITIES: Mapping[str, Any] = {"logprobs": True, "top_logprobs": 20}
_MAX_CHARACTERS_PER_TOKEN = 64


class ServedModel(Model):
    def __init__(self, name: str, base_url: str, api_key: str | None, timeout: float, *, local: bool = False) -> None:
        """`local` marks a server of our own, which no proxy in the environment may stand in front of."""
        self._name = name
        self._timeout = timeout
        self._dialect = Dialect()
        self._client = openai.OpenAI(
            base_url=base_url,
            api_key=api_key or "none",
            timeout=timeout,
            max_retries=0 if local else 1,
            http_client=openai.DefaultHttpxClient(trust_env=not local),
        )

    def stream(self, request: Request) -> Generator[str, None, None]:
        fields: dict[str, Any] = {}
        if request.schema is not None:
            fields["response_format"] = {
                "type": "json_schema",
                "json_schema": {"name": "answer", "schema": request.schema},
            }
        if request.grammar:  # llama.cpp's field, and vLLM's.
            fields |= {"grammar": request.grammar, "structured_outputs": {"grammar": request.grammar}}
        return self.chat(request, fields)

    def chat(self, request: Request, fields: dict[str, Any]) -> Generator[str, None, None]:
        """Streams one completion; `fields` go into the request's body as they are."""
        deadline, max_tokens = time.monotonic() + self._timeout, request.max_tokens
        room = max_tokens * _MAX_CHARACTERS_PER_TOKEN
        if request.tools:
            fields = fields | {"tools": [{"type": "function", "function": tool} for tool in request.tools]}
        if request.on_usage:
            fields = fields | {"stream_options": {"include_usage": True}}
        name = arguments = ""
        with self._failures(), self._open(request.prefix + request.messages, max_tokens, fields) as chunks:
            for chunk in chunks:
                if time.monotonic() > deadline:
                    raise ModelError(f"The model did not finish within {self._timeout:g} s.")
                if request.on_usage and chunk.usage:
                    request.on_usage(chunk.usage.prompt_tokens, chunk.usage.completion_tokens)
                for choice in chunk.choices or ():
                    for call in (choice.delta and choice.delta.tool_calls) or ():
                        if not call.index and call.function:
                            name += call.function.name or ""
                            arguments += call.function.arguments or ""
                    if choice.delta and (text := choice.delta.content):
                        room -= len(text)
                        yield text
                    if choice.finish_reason == "length" or room < len(arguments):
                        raise BadAnswer(f"The model's answer was cut off at {max_tokens} tokens.")
        if name:
            yield f'{{"name": {json.dumps(name, ensure_ascii=False)}, "arguments": {arguments or "{}"}}}'

    def first_token(self, request: Request) -> Mapping[str, float]:
        with self._failures():
            answer = self._open(request.prefix + request.messages, 1, _PROBABILITIES, stream=False).choices[0]
            tokens = answer.logprobs.content if answer.logprobs else None
            if not tokens or not tokens[0].top_logprobs:
                return {answer.message.content or "": 1.0}
            found: defaultdict[str, float] = defaultdict(float)
            for option in tokens[0].top_logprobs:
                found[option.token] += math.exp(option.logprob)
            return found

    @contextmanager
    def _failures(self) -> Iterator[None]:
        try:
            yield
        except (openai.APITimeoutError, httpx2.TimeoutException) as error:
            raise ModelError(f"The model did not answer within {self._timeout:g} s.") from error
        except (openai.APIConnectionError, httpx2.TransportError) as error:
            raise ModelError(f"The model at {self._client.base_url} cannot be reached.") from error
        except openai.OpenAIError as error:
            raise ModelError(f"The model's server refused the request: {str(error)[:300]}") from error
        except (ValueError, AttributeError, TypeError, IndexError) as error:
            raise ModelError("The model's server sent something other than a chat completion.") from error

    def _open(
        self, messages: Sequence[Message], max_tokens: int, fields: Mapping[str, Any], stream: bool = True
    ) -> Any:
        body: list[Any] = [{"role": message.role, "content": message.content} for message in messages]
        dialect = self._dialect  # Other threads may be learning it too.
        while True:
            sent = dialect.body(max_tokens, fields)
            try:
                return self._client.chat.completions.create(
                    model=self._name, messages=body, stream=stream, extra_body=sent
                )
            except (openai.BadRequestError, openai.UnprocessableEntityError, openai.PermissionDeniedError) as error:
                if (learned := dialect.after(str(error), sent)) == dialect:
                    raise
                if self._dialect.constrains and not learned.constrains:
                    log.warning("The model's server takes no such grammar or schema, so answers are not constrained.")
                self._dialect = dialect = learned

    def close(self) -> None:
        self._client.close()
