"""What the operator chooses."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Settings:
    """`path`, `method` and `options` are the arguments of `Parser.load`."""

    path: str
    method: str | None = None
    options: dict[str, Any] = field(default_factory=dict)
    host: str = "127.0.0.1"
    port: int = 5006
    token: str | None = field(default=None, repr=False)
    workers: int = 1
    queue: int = 256
    timeout: int = 30
    reload: bool = True
    log_messages: bool = False
