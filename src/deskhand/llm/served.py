"""A model behind any OpenAI-compatible server."""

import time
from collections.abc import Generator, Mapping, Sequence
from typing import Any

import httpx2
import openai

from deskhand.errors import ModelError
from deskhand.llm.model import Message, Model, Request

# Servers differ in how reasoning is turned off, and a strict one refuses a field that it does not know.
_REASONING_OFF: Mapping[str, Any] = {"reasoning_effort": "none", "chat_template_kwargs": {"enable_thinking": False}}
_MAX_CHARACTERS_PER_TOKEN = 64


class ServedModel(Model):
    def __init__(self, name: str, base_url: str, api_key: str | None, timeout: float, *, local: bool = False) -> None:
        """`local` marks a server of our own, which no proxy in the environment may stand in front of."""
        self._name = name
        self._timeout = timeout
        self._optional = dict(_REASONING_OFF)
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
        return self.chat(request.prefix + request.messages, request.max_tokens, fields)

    def chat(self, messages: Sequence[Message], max_tokens: int, fields: dict[str, Any]) -> Generator[str, None, None]:
        """Streams one completion; `fields` go into the request's body as they are."""
        deadline = time.monotonic() + self._timeout
        room = max_tokens * _MAX_CHARACTERS_PER_TOKEN
        try:
            with self._open(messages, max_tokens, fields) as chunks:
                for chunk in chunks:
                    if time.monotonic() > deadline:
                        raise ModelError(f"The model did not finish within {self._timeout:g} s.")
                    for choice in chunk.choices or ():
                        if choice.delta and (text := choice.delta.content):
                            room -= len(text)
                            yield text
                        if choice.finish_reason == "length" or room < 0:
                            raise ModelError(f"The model's answer was cut off at {max_tokens} tokens.")
        except (openai.APITimeoutError, httpx2.TimeoutException) as error:
            raise ModelError(f"The model did not answer within {self._timeout:g} s.") from error
        except (openai.APIConnectionError, httpx2.TransportError) as error:
            raise ModelError(f"The model at {self._client.base_url} cannot be reached.") from error
        except openai.OpenAIError as error:
            raise ModelError(f"The model's server refused the request: {str(error)[:300]}") from error
        except (ValueError, AttributeError, TypeError) as error:
            raise ModelError("The model's server sent something other than a chat completion.") from error

    def _open(self, messages: Sequence[Message], max_tokens: int, fields: dict[str, Any]) -> openai.Stream[Any]:
        body: list[Any] = [{"role": message.role, "content": message.content} for message in messages]
        while True:
            try:
                return self._client.chat.completions.create(
                    model=self._name,
                    messages=body,
                    temperature=0,
                    max_tokens=max_tokens,
                    stream=True,
                    extra_body=self._optional | fields,
                )
            except (openai.BadRequestError, openai.UnprocessableEntityError) as error:
                accepted = {name: value for name, value in self._optional.items() if name not in str(error)}
                if accepted == self._optional:
                    raise
                self._optional = accepted

    def close(self) -> None:
        self._client.close()
