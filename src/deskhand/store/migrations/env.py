"""Alembic's entry point: runs the migrations on the connection that `Store` hands over."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], version_table="deskhand_version")
context.run_migrations()
