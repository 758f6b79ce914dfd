"""A Chatwoot message's `content_attributes`."""

from typing import Any

from pydantic import BaseModel, Field

from deskhand.language.markup import without_quotes


class EmailPart(BaseModel):
    quoted: str | None = Field(default=None, description="Despite its name, the reply without what it quotes.")


class Email(BaseModel):
    text_content: EmailPart | None = Field(default=None, description="The plain part.")
    html_content: EmailPart | None = Field(default=None, description="The HTML part, as text.")
    auto_reply: bool | None = Field(default=None, description="Whether a mail program sent it by itself.")


class ContentAttributes(BaseModel):
    email: Email | None = Field(default=None, description="Only an e-mail has this.")
    deleted: bool | None = Field(default=None, description="Whether the message was deleted.")
    automation_rule_id: int | None = Field(default=None, description="The rule that sent the message.")
    submitted_values: list[dict[str, Any]] | dict[str, Any] | None = Field(
        default=None, description="The answer to its buttons, form or survey."
    )

    @property
    def is_automatic(self) -> bool:
        return bool(self.automation_rule_id or (self.email and self.email.auto_reply))

    @property
    def answer(self) -> str:
        """The button that the customer chose, or what they put in a form. It is kept on the message that asked."""
        values = self.submitted_values if isinstance(self.submitted_values, list) else []
        return ", ".join(str(text) for one in values if (text := one.get("title") or one.get("value")))

    @property
    def rating(self) -> str:
        survey = self.submitted_values.get("csat_survey_response") if isinstance(self.submitted_values, dict) else None
        return str(survey.get("rating") or "") if isinstance(survey, dict) else ""

    def own_words(self, content: str) -> str:
        if not self.email:
            return content
        parts = self.email.text_content, self.email.html_content
        return next((part.quoted for part in parts if part and part.quoted), None) or without_quotes(content)
