"""The tables as they are now. A change here needs a new migration in `migrations/versions`."""

from typing import Any

import sqlalchemy as sql

REVISION = "0006"

metadata = sql.MetaData()


def _conversation(table: str, is_key: bool = False, outlives: bool = False) -> sql.Column[int]:
    owner = sql.ForeignKey("conversations.id", name=f"fk_{table}_conversation")
    return sql.Column("conversation_id", owner, nullable=outlives, primary_key=is_key)


def _booking(table: str, is_key: bool = False, nullable: bool = False) -> sql.Column[int]:
    owner = sql.ForeignKey("bookings.id", name=f"fk_{table}_booking")
    return sql.Column("booking_id", owner, nullable=nullable, primary_key=is_key)


def _span(nullable: bool) -> list[sql.Column[Any]]:
    kinds: dict[str, Any] = {"resource": sql.Text, "starts": sql.BigInteger, "ends": sql.BigInteger}
    return [sql.Column(name, kind, nullable=nullable) for name, kind in (kinds | {"units": sql.Integer}).items()]


conversations = sql.Table(
    "conversations",
    metadata,
    sql.Column("id", sql.Integer, primary_key=True),
    sql.Column("assistant", sql.String(200), nullable=False),
    sql.Column("name", sql.String(200), nullable=False),
    # Random, so that idempotency keys and references cannot be guessed and differ between stores.
    sql.Column("secret", sql.String(32), nullable=False),
    sql.Column("turn_count", sql.Integer, nullable=False),
    sql.Column("state", sql.JSON, nullable=False),
    sql.Column("created_at", sql.DateTime(timezone=True), nullable=False),
    sql.Column("updated_at", sql.DateTime(timezone=True), nullable=False),
    sql.Column("channel", sql.String(16)),
    # The lease of the worker that is answering, and its end in seconds since 1970.
    sql.Column("holder", sql.String(32)),
    sql.Column("held_until", sql.Double),
    sql.Column("handoff", sql.Boolean),
    sql.Column("waiting_since", sql.DateTime(timezone=True)),  # for a member of staff
    sql.Column("grade_due", sql.DateTime(timezone=True)),
    # Part of each idempotency key, so that the same order made twice has two.
    sql.Column("orders_settled", sql.Integer, nullable=False, server_default="0"),
    sql.UniqueConstraint("assistant", "name", name="uq_conversations_name"),
    sql.Index("ix_conversations_updated", "assistant", "updated_at"),
    sql.Index("ix_conversations_handoff", "assistant", "handoff", "waiting_since"),
    sql.Index("ix_conversations_due", "assistant", "grade_due"),
)

turns = sql.Table(
    "turns",
    metadata,
    _conversation("turns", is_key=True),
    sql.Column("number", sql.Integer, primary_key=True),
    sql.Column("message", sql.Text, nullable=False),
    sql.Column("answer", sql.JSON, nullable=False),
    sql.Column("resolved", sql.JSON(none_as_null=True)),
    sql.Column("created_at", sql.DateTime(timezone=True), nullable=False),
    sql.Column("message_id", sql.String(200)),
    sql.Column("kind", sql.String(16), nullable=False, server_default="customer"),
    sql.Column("unanswered", sql.JSON(none_as_null=True)),  # The questions that nothing had an answer to.
    sql.Column("missed", sql.Boolean),  # The message was not understood. Null on a turn with neither.
    sql.Column("reading", sql.JSON(none_as_null=True)),
    sql.Index("uq_turns_message", "conversation_id", "message_id", unique=True),
    sql.Index("ix_turns_missed", "missed", "created_at"),
)

# The diary's times are seconds since 1970, which compare alike on every database and in every zone.
bookings = sql.Table(
    "bookings",
    metadata,
    sql.Column("id", sql.Integer, primary_key=True),
    sql.Column("assistant", sql.String(200), nullable=False),
    _conversation("bookings", outlives=True),
    sql.Column("reference", sql.String(64), nullable=False),
    sql.Column("status", sql.String(16), nullable=False),
    sql.Column("domain", sql.Text, nullable=False),
    sql.Column("label", sql.Text),
    sql.Column("source_row", sql.JSON, nullable=False),
    sql.Column("slot_values", sql.JSON, nullable=False),
    *(sql.Column(name, sql.JSON) for name in ("details", "options", "customer")),
    *(sql.Column(name, sql.Text) for name in ("note", "total", "resource", "timezone")),
    sql.Column("search", sql.Text),  # The customer's details, in the form in which staff look for them.
    *(sql.Column(name, sql.BigInteger) for name in ("starts", "ends", "free_from")),
    sql.Column("units", sql.Integer),
    sql.Column("whole_days", sql.Boolean),
    sql.Column("flag", sql.String(16)),
    sql.Column("order_key", sql.String(32)),
    sql.Column("created_at", sql.DateTime(timezone=True), nullable=False),
    sql.Column("updated_at", sql.DateTime(timezone=True), nullable=False),
    sql.Index("ix_bookings_conversation", "conversation_id"),
    sql.Index("ix_bookings_reference", "reference"),
    sql.Index("ix_bookings_ends", "assistant", "free_from"),
    sql.Index("ix_bookings_order", "order_key"),
    sql.Index("ix_bookings_flag", "assistant", "flag"),
    sqlite_autoincrement=True,
)

# What each booking in force takes, once for each week that it touches. A window is then one range of the index,
# however long the bookings are and however many lie before or after it.
spans = sql.Table(
    "spans",
    metadata,
    _booking("spans", is_key=True),
    sql.Column("week", sql.Integer, primary_key=True),
    sql.Column("assistant", sql.String(200), nullable=False),
    *_span(nullable=False),
    sql.Index("ix_spans_window", "assistant", "week", "resource", "starts", "ends", "units", "booking_id"),
)

# Orders under way. One with no action lapses at `expires`. One with an action then waits for staff, since it may
# have been done.
holds = sql.Table(
    "holds",
    metadata,
    sql.Column("key", sql.String(32), primary_key=True),
    sql.Column("assistant", sql.String(200), nullable=False),
    _conversation("holds", outlives=True),
    _booking("holds", nullable=True),
    sql.Column("digest", sql.String(64), nullable=False),
    sql.Column("reference", sql.String(64), nullable=False),
    sql.Column("booking", sql.JSON, nullable=False),
    *_span(nullable=True),
    sql.Column("has_action", sql.Boolean, nullable=False),
    sql.Column("expires", sql.Double, nullable=False),
)

# Time that staff keep free. With no resource, it is everyone's.
blocks = sql.Table(
    "blocks",
    metadata,
    sql.Column("id", sql.Integer, primary_key=True),
    sql.Column("assistant", sql.String(200), nullable=False),
    sql.Column("resource", sql.Text),
    *(sql.Column(name, sql.BigInteger, nullable=False) for name in ("starts", "ends")),
    *(sql.Column(name, sql.Text, nullable=False) for name in ("reason", "who")),
    sql.Index("ix_blocks_ends", "assistant", "ends"),
    sqlite_autoincrement=True,
)

# Who did what to a booking. A conversation may change any booking that it has an event of.
events = sql.Table(
    "events",
    metadata,
    sql.Column("id", sql.Integer, primary_key=True),
    _booking("events"),
    _conversation("events", outlives=True),
    sql.Column("kind", sql.String(16), nullable=False),
    sql.Column("who", sql.Text),
    sql.Column("starts", sql.BigInteger),
    sql.Column("resource", sql.Text),
    sql.Column("created_at", sql.DateTime(timezone=True), nullable=False),
    sql.Index("ix_events_booking", "booking_id"),
    sql.Index("ix_events_conversation", "conversation_id"),
)

# Whoever changes an assistant's diary first locks its row here. `names` are the rows and resources that it last had.
diaries = sql.Table(
    "diaries",
    metadata,
    sql.Column("assistant", sql.String(200), primary_key=True),
    sql.Column("digest", sql.String(64), nullable=False),
    sql.Column("names", sql.JSON, nullable=False),
)

# The assistant that was last started from each folder, under a digest of its path. It shows that a name was changed.
folders = sql.Table(
    "folders",
    metadata,
    sql.Column("digest", sql.String(64), primary_key=True),
    sql.Column("assistant", sql.String(200), nullable=False),
)

# Digests of the wrong details that were tried with a reference.
guesses = sql.Table(
    "guesses",
    metadata,
    sql.Column("assistant", sql.String(200), primary_key=True),
    sql.Column("reference", sql.String(64), primary_key=True),
    sql.Column("digest", sql.String(64), primary_key=True),
    sql.Column("made", sql.BigInteger, nullable=False),
)

# The last good copy of each `busy` calendar, under a digest of its address, which is a secret.
calendars = sql.Table(
    "calendars",
    metadata,
    sql.Column("digest", sql.String(64), primary_key=True),
    sql.Column("content", sql.LargeBinary, nullable=False),
    sql.Column("fetched", sql.BigInteger, nullable=False),
)

# The outbox of mail. `not_before` is by the assistant's clock, and `due` by the machine's.
notices = sql.Table(
    "notices",
    metadata,
    sql.Column("id", sql.Integer, primary_key=True),
    sql.Column("assistant", sql.String(200), nullable=False),
    _conversation("notices", outlives=True),
    _booking("notices", nullable=True),
    sql.Column("kind", sql.String(16), nullable=False),
    sql.Column("to_staff", sql.Boolean, nullable=False),
    sql.Column("reference", sql.String(64)),
    sql.Column("not_before", sql.BigInteger, nullable=False),
    sql.Column("attempts", sql.Integer, nullable=False),
    sql.Column("due", sql.Double, nullable=False),
    sql.Index("ix_notices_waiting", "assistant", "not_before"),
    sql.Index("ix_notices_booking", "booking_id"),
    sqlite_autoincrement=True,
)

# The highest id of an erased conversation, which SQLite would otherwise give to the next one.
erased_ids = sql.Table("erased_ids", metadata, sql.Column("id", sql.Integer, primary_key=True, autoincrement=False))

# Messages that were accepted and have no answer yet.
inbox = sql.Table(
    "inbox",
    metadata,
    sql.Column("id", sql.BigInteger().with_variant(sql.Integer, "sqlite"), primary_key=True),
    _conversation("inbox"),
    sql.Column("message_id", sql.String(200), nullable=False),
    sql.Column("kind", sql.String(16), nullable=False),
    sql.Column("text", sql.Text, nullable=False),
    sql.Column("sent", sql.Double, nullable=False),
    sql.Column("in_reply_to", sql.String(64)),
    sql.Index("ix_inbox_conversation", "conversation_id"),
)

# Replies that a channel's own server has yet to accept. One with no text is a handoff.
outbox = sql.Table(
    "outbox",
    metadata,
    sql.Column("id", sql.BigInteger().with_variant(sql.Integer, "sqlite"), primary_key=True),
    _conversation("outbox"),
    sql.Column("text", sql.Text),
    sql.Column("attempts", sql.Integer, nullable=False),
    sql.Column("due", sql.Double, nullable=False),
    sql.Index("ix_outbox_conversation", "conversation_id"),
)

# Digests of a conversation's text up to each reply, for clients that send their history in place of an id.
histories = sql.Table(
    "histories",
    metadata,
    sql.Column("digest", sql.String(64), primary_key=True),
    _conversation("histories", is_key=True),
    sql.Column("following", sql.String(64)),
    sql.Column("booked", sql.Boolean, nullable=False),
    sql.Index("ix_histories_conversation", "conversation_id"),
)

# Each is 0 or 1, so that it can be summed.
FLAGS = ("booked", "handed_off")

# `grade` is the grader's own. The other columns have the store's facts and the staff's corrections in them.
grades = sql.Table(
    "grades",
    metadata,
    _conversation("grades", is_key=True),
    sql.Column("assistant", sql.String(200), nullable=False),
    sql.Column("day", sql.Date, nullable=False),
    sql.Column("overall", sql.Double),
    *(sql.Column(name, sql.SmallInteger, nullable=False) for name in FLAGS),
    sql.Column("grade", sql.JSON, nullable=False),
    sql.Column("outcome", sql.String(16)),
    sql.Index("ix_grades_worst", "assistant", "overall", "day"),
    sql.Index("ix_grades_days", "assistant", "day", "overall", *FLAGS),
)

# The kinds of finding that each graded conversation has, so that they can be counted and listed.
findings = sql.Table(
    "findings",
    metadata,
    _conversation("findings", is_key=True),
    sql.Column("kind", sql.String(32), primary_key=True),
    sql.Column("assistant", sql.String(200), nullable=False),
    sql.Column("day", sql.Date, nullable=False),
    sql.Index("ix_findings_days", "assistant", "day", "kind"),
)

corrections = sql.Table(
    "corrections",
    metadata,
    _conversation("corrections", is_key=True),
    sql.Column("kind", sql.String(16), primary_key=True),
    sql.Column("target", sql.String(200), primary_key=True),
    sql.Column("value", sql.JSON, nullable=False),
)

# A trial holds nothing that its participant wrote, and stays in the results when its conversation expires.
trials = sql.Table(
    "trials",
    metadata,
    sql.Column("name", sql.String(200), primary_key=True),
    sql.Column("assistant", sql.String(200), nullable=False),
    _conversation("trials", outlives=True),
    sql.Column("created_at", sql.DateTime(timezone=True), nullable=False),
    sql.Column("model", sql.Text, nullable=False),
    sql.Column("task", sql.JSON, nullable=False),
    sql.Column("answers", sql.JSON(none_as_null=True)),
    sql.Index("ix_trials_conversation", "conversation_id"),
)

# Staff sessions that were ended before their cookies ran out.
sign_outs = sql.Table(
    "sign_outs",
    metadata,
    sql.Column("session", sql.String(32), primary_key=True),
    sql.Column("expires", sql.Double, nullable=False),
)

signing_keys = sql.Table(
    "signing_keys",
    metadata,
    sql.Column("id", sql.Integer, primary_key=True),
    sql.Column("key", sql.String(64), nullable=False),
)
