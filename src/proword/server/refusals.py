"""How the server says no, and how it reports a failure without quoting a message."""

from __future__ import annotations

import traceback
from http import HTTPStatus

from proword.errors import ProwordError


class Refusal(ProwordError):
    """A request that gets no result."""

    def __init__(self, status: HTTPStatus, cause: str, remedy: str = "") -> None:
        super().__init__(cause, remedy)
        self.status = status


def status_of(error: ProwordError) -> HTTPStatus:
    return error.status if isinstance(error, Refusal) else HTTPStatus.BAD_REQUEST


def describe_failure(error: BaseException, may_quote: bool) -> str:
    """The traceback. An exception's own text may hold a message's words, so it is left out."""
    if may_quote:
        return "".join(traceback.format_exception(error)).rstrip()
    return "".join(traceback.format_tb(error.__traceback__)) + type(error).__name__
