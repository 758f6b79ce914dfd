"""The days and the words that an address may name."""

from datetime import date
from typing import Annotated

from pydantic import AfterValidator, Field

from deskhand.language.text import one_line

# Within these, a day's neighbours and its seconds since 1970 can be worked out on any system.
FIRST_DAY, LAST_DAY = date(1971, 1, 1), date(2999, 12, 31)

Day = Annotated[date, Field(ge=FIRST_DAY, le=LAST_DAY)]
Sought = Annotated[str, Field(max_length=200), AfterValidator(one_line)]
