"""The diary: bookings that hold time and outlive their conversations. Also the questions that went unanswered."""

from typing import Any

import sqlalchemy as sql
from alembic import op

revision = "0005"
down_revision = "0004"

_MOMENT = sql.DateTime(timezone=True)
_SPAN = {"resource": sql.Text, "starts": sql.BigInteger, "ends": sql.BigInteger, "units": sql.Integer}


def upgrade() -> None:
    op.add_column("conversations", sql.Column("orders_settled", sql.Integer, nullable=False, server_default="0"))
    talk = sql.table("conversations", sql.column("id"), sql.column("state", sql.JSON), sql.column("orders_settled"))
    settled = talk.c.state["orders_settled"].as_integer()
    op.execute(talk.update().where(settled > 0).values(orders_settled=settled))
    op.add_column("turns", sql.Column("unanswered", sql.JSON(none_as_null=True)))
    op.add_column("turns", sql.Column("missed", sql.Boolean))
    op.create_index("ix_turns_missed", "turns", ["missed", "created_at"])
    op.add_column("turns", sql.Column("reading", sql.JSON(none_as_null=True)))
    op.add_column("inbox", sql.Column("in_reply_to", sql.String(64)))
    _extend_bookings()
    _detach_trials()
    op.create_table(
        "spans",
        _owner("spans", "booking", primary_key=True),
        sql.Column("week", sql.Integer, primary_key=True),
        *_required(assistant=sql.String(200), **_SPAN),
        sql.Index("ix_spans_window", "assistant", "week", "resource", "starts", "ends", "units", "booking_id"),
    )
    op.create_table(
        "holds",
        sql.Column("key", sql.String(32), primary_key=True),
        _owner("holds", "conversation"),
        _owner("holds", "booking"),
        *_required(assistant=sql.String(200), digest=sql.String(64), reference=sql.String(64), booking=sql.JSON),
        *_required(has_action=sql.Boolean, expires=sql.Double),
        *_optional(**_SPAN),
    )
    op.create_table(
        "blocks",
        sql.Column("id", sql.Integer, primary_key=True),
        *_required(assistant=sql.String(200), starts=sql.BigInteger, ends=sql.BigInteger),
        *_required(reason=sql.Text, who=sql.Text),
        *_optional(resource=sql.Text),
        sql.Index("ix_blocks_ends", "assistant", "ends"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "events",
        sql.Column("id", sql.Integer, primary_key=True),
        _owner("events", "booking", nullable=False),
        _owner("events", "conversation"),
        *_required(kind=sql.String(16), created_at=_MOMENT),
        *_optional(who=sql.Text, starts=sql.BigInteger, resource=sql.Text),
        sql.Index("ix_events_booking", "booking_id"),
        sql.Index("ix_events_conversation", "conversation_id"),
    )
    op.create_table(
        "diaries",
        sql.Column("assistant", sql.String(200), primary_key=True),
        *_required(digest=sql.String(64), names=sql.JSON),
    )
    op.create_table(
        "guesses",
        sql.Column("assistant", sql.String(200), primary_key=True),
        sql.Column("reference", sql.String(64), primary_key=True),
        sql.Column("digest", sql.String(64), primary_key=True),
        *_required(made=sql.BigInteger),
    )
    op.create_table(
        "calendars",
        sql.Column("digest", sql.String(64), primary_key=True),
        *_required(content=sql.LargeBinary, fetched=sql.BigInteger),
    )
    op.create_table(
        "notices",
        sql.Column("id", sql.Integer, primary_key=True),
        _owner("notices", "conversation"),
        _owner("notices", "booking"),
        *_required(assistant=sql.String(200), kind=sql.String(16), to_staff=sql.Boolean),
        *_required(not_before=sql.BigInteger, attempts=sql.Integer, due=sql.Double),
        *_optional(reference=sql.String(64)),
        sql.Index("ix_notices_waiting", "assistant", "not_before"),
        sql.Index("ix_notices_booking", "booking_id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "sign_outs", sql.Column("session", sql.String(32), primary_key=True), *_required(expires=sql.Double)
    )
    op.create_table("erased_ids", sql.Column("id", sql.Integer, primary_key=True, autoincrement=False))


def _extend_bookings() -> None:
    for column in _optional(
        assistant=sql.String(200),
        **dict.fromkeys(("options", "customer"), sql.JSON),
        **dict.fromkeys(("note", "total", "resource", "timezone", "search"), sql.Text),
        **dict.fromkeys(("starts", "ends", "free_from"), sql.BigInteger),
        units=sql.Integer,
        whole_days=sql.Boolean,
        flag=sql.String(16),
        order_key=sql.String(32),
    ):
        op.add_column("bookings", column)
    op.execute("UPDATE bookings SET assistant = (SELECT assistant FROM conversations WHERE id = conversation_id)")
    with op.batch_alter_table("bookings", table_kwargs={"sqlite_autoincrement": True}) as table:
        table.alter_column("assistant", existing_type=sql.String(200), nullable=False)
        table.alter_column("conversation_id", existing_type=sql.Integer, nullable=True)
    op.create_index("ix_bookings_ends", "bookings", ["assistant", "free_from"])
    op.create_index("ix_bookings_order", "bookings", ["order_key"])
    op.create_index("ix_bookings_flag", "bookings", ["assistant", "flag"])


def _detach_trials() -> None:
    """Their key changes, which SQLite cannot alter in place."""
    op.execute(
        "CREATE TABLE old_trials AS SELECT name, assistant, conversation_id, created_at, model, task, answers"
        " FROM trials JOIN conversations ON conversations.id = conversation_id"
    )
    op.drop_table("trials")
    op.create_table(
        "trials",
        sql.Column("name", sql.String(200), primary_key=True),
        *_required(assistant=sql.String(200)),
        _owner("trials", "conversation"),
        *_required(created_at=_MOMENT, model=sql.Text, task=sql.JSON),
        *_optional(answers=sql.JSON(none_as_null=True)),
        sql.Index("ix_trials_conversation", "conversation_id"),
    )
    op.execute("INSERT INTO trials SELECT * FROM old_trials")
    op.drop_table("old_trials")


def _owner(table: str, owner: str, **options: Any) -> sql.Column[Any]:
    return sql.Column(f"{owner}_id", sql.Integer, sql.ForeignKey(f"{owner}s.id", name=f"fk_{table}_{owner}"), **options)


def _required(**kinds: Any) -> list[sql.Column[Any]]:
    return [sql.Column(name, kind, nullable=False) for name, kind in kinds.items()]


def _optional(**kinds: Any) -> list[sql.Column[Any]]:
    return [sql.Column(name, kind) for name, kind in kinds.items()]
