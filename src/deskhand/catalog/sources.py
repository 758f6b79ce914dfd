"""Where a domain's rows come from."""

import os
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from deskhand.catalog.asides import without_asides
from deskhand.catalog.files import TEXT_FORMATS, Sheet, from_rows, read_sheet
from deskhand.catalog.workbooks import SPREADSHEETS
from deskhand.errors import SetupError, suggest

REFRESH_SECONDS = 60


@dataclass(frozen=True)
class FileSource:
    path: Path
    sheet: str | None = None

    def __str__(self) -> str:
        return str(self.path)

    @property
    def typed(self) -> bool:
        return self.path.suffix.lower() not in TEXT_FORMATS

    def version(self) -> object:
        """Changes when the rows may have."""
        try:
            stat = self.path.stat()
        except OSError:
            return None
        return stat.st_mtime_ns, stat.st_size

    def read(self, columns: Sequence[str]) -> Sheet:
        if not self.path.exists() and self.path.parent.is_dir():
            others = [file.name for file in self.path.parent.iterdir()]
            raise SetupError(f"there is no file {self.path}. {suggest(self.path.name, others)}")
        sheet = read_sheet(self.path, columns, self.sheet)
        return without_asides(sheet) if self.path.suffix.lower() in (*TEXT_FORMATS, *SPREADSHEETS) else sheet

    def ends_mid_line(self) -> bool:
        if self.typed:
            return False
        with suppress(OSError), self.path.open("rb") as file:
            file.seek(-1, os.SEEK_END)
            return file.read() not in b"\r\n"
        return False


@dataclass(frozen=True)
class SqlSource:
    url: str
    table: str
    folder: Path
    typed = True

    def __str__(self) -> str:
        return f"table {self.table}"  # Never the URL, which may hold a password.

    def version(self) -> object:
        return time.monotonic() // REFRESH_SECONDS

    def ends_mid_line(self) -> bool:
        return False

    def read(self, columns: Sequence[str]) -> Sheet:
        import sqlalchemy as sql

        try:
            url = sql.make_url(os.path.expandvars(self.url))
            if url.get_backend_name() == "sqlite" and url.database:
                if not (file := self.folder / url.database).is_file():
                    raise SetupError(f"there is no database {file}.")
                url = url.set(database=str(file))
            with sql.create_engine(url, poolclass=sql.NullPool).connect() as connection:
                inspector = sql.inspect(connection)
                schema, _, name = self.table.rpartition(".")
                if not inspector.has_table(name, schema or None):
                    others = inspector.get_table_names() + inspector.get_view_names()
                    raise SetupError(f"the database has no table '{self.table}'. {suggest(name, others)}")
                table = sql.Table(name, sql.MetaData(), schema=schema or None, autoload_with=connection)
                query = sql.select(table).order_by(*table.primary_key)
                rows = connection.execution_options(yield_per=20_000).execute(query)
                return Sheet(from_rows(list(rows.keys()), rows))
        except ImportError as error:
            raise SetupError(f"the database's driver is missing. Install it with: pip install {error.name}") from error
        except (sql.exc.SQLAlchemyError, ValueError) as error:
            raise SetupError(f"cannot read {self}: {str(error).splitlines()[0]}") from error


Source = FileSource | SqlSource
