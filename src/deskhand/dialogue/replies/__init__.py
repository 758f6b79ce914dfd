"""Puts acts into words through the language's templates. A template never sees a private column."""

from deskhand.dialogue.replies.reply import MAX_MESSAGE, Replies

__all__ = ["MAX_MESSAGE", "Replies"]
