"""Conversations, their turns and their bookings."""

import sqlalchemy as sql
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    def moments(*names: str) -> list[sql.Column[object]]:
        return [sql.Column(name, sql.DateTime(timezone=True), nullable=False) for name in names]

    op.create_table(
        "conversations",
        sql.Column("id", sql.Integer, primary_key=True),
        sql.Column("assistant", sql.String(200), nullable=False),
        sql.Column("name", sql.String(200), nullable=False),
        sql.Column("secret", sql.String(32), nullable=False),
        sql.Column("turn_count", sql.Integer, nullable=False),
        sql.Column("state", sql.JSON, nullable=False),
        *moments("created_at", "updated_at"),
        sql.UniqueConstraint("assistant", "name", name="uq_conversations_name"),
    )
    op.create_table(
        "turns",
        sql.Column(
            "conversation_id",
            sql.Integer,
            sql.ForeignKey("conversations.id", name="fk_turns_conversation"),
            primary_key=True,
        ),
        sql.Column("number", sql.Integer, primary_key=True),
        sql.Column("message", sql.Text, nullable=False),
        sql.Column("answer", sql.JSON, nullable=False),
        *moments("created_at"),
    )
    op.create_table(
        "bookings",
        sql.Column("id", sql.Integer, primary_key=True),
        sql.Column(
            "conversation_id",
            sql.Integer,
            sql.ForeignKey("conversations.id", name="fk_bookings_conversation"),
            nullable=False,
        ),
        sql.Column("reference", sql.String(64), nullable=False),
        sql.Column("status", sql.String(16), nullable=False),
        sql.Column("domain", sql.Text, nullable=False),
        sql.Column("label", sql.Text),
        sql.Column("source_row", sql.JSON, nullable=False),
        sql.Column("slot_values", sql.JSON, nullable=False),
        *moments("created_at", "updated_at"),
        sql.Index("ix_bookings_conversation", "conversation_id"),
        sql.Index("ix_bookings_reference", "reference"),
    )
