"""Outcomes and findings, in place of the flags that came from the turns' roles. What was graded is graded again.

Also the assistant that each folder last held.
"""

import sqlalchemy as sql
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.drop_index("ix_grades_days", "grades")
    with op.batch_alter_table("grades") as table:
        for name in ("offered", "confirmed", "wasted"):
            table.drop_column(name)
        table.add_column(sql.Column("outcome", sql.String(16)))
    op.create_index("ix_grades_days", "grades", ["assistant", "day", "overall", "booked", "handed_off"])
    owner = sql.ForeignKey("conversations.id", name="fk_findings_conversation")
    op.create_table(
        "findings",
        sql.Column("conversation_id", sql.Integer, owner, primary_key=True),
        sql.Column("kind", sql.String(32), primary_key=True),
        sql.Column("assistant", sql.String(200), nullable=False),
        sql.Column("day", sql.Date, nullable=False),
        sql.Index("ix_findings_days", "assistant", "day", "kind"),
    )
    op.execute("UPDATE conversations SET grade_due = updated_at WHERE id IN (SELECT conversation_id FROM grades)")
    op.create_table(
        "folders",
        sql.Column("digest", sql.String(64), primary_key=True),
        sql.Column("assistant", sql.String(200), nullable=False),
    )
