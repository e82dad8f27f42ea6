"""The append-only log of transmissions, in SQLite or PostgreSQL."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

import sqlalchemy as sql
from sqlalchemy.engine import Connection, Engine
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from actions.contact.picture import Effect
from proword.errors import ProwordError

SCHEMA_VERSION = 1
LOCK_WAIT_SECONDS = 30

_URL_REMEDY = "Write it as sqlite:///contacts.db or postgresql://user@host/database."

_METADATA = sql.MetaData()
_SCHEMA = sql.Table(
    "contact_schema",
    _METADATA,
    sql.Column("id", sql.Integer, primary_key=True, autoincrement=False),
    sql.Column("version", sql.Integer, nullable=False),
)
_LOG = sql.Table(
    "contact_transmissions",
    _METADATA,
    sql.Column("number", sql.Integer, primary_key=True, autoincrement=False),
    sql.Column("conversation", sql.Text, nullable=False),
    sql.Column("message_id", sql.Text, nullable=False),
    sql.Column("callsign", sql.Text),
    sql.Column("received", sql.Text, nullable=False),
    sql.Column("text", sql.Text, nullable=False),
    sql.Column("parse", sql.JSON, nullable=False),
    sql.Column("reply", sql.Text, nullable=False),
    sql.Column("effects", sql.JSON, nullable=False),
    sql.Column("dialogue", sql.JSON, nullable=False),
    sql.UniqueConstraint("conversation", "message_id"),
    sql.Index("contact_transmissions_by_conversation", "conversation", "number"),
)


class LogError(ProwordError):
    """A database that cannot be opened, read or written."""


@dataclass(frozen=True)
class Entry:
    """One transmission: what was heard, what it changed, the reply, and the dialogue after it."""

    number: int
    conversation: str
    message_id: str
    callsign: str | None
    received: str
    text: str
    parse: dict[str, Any]
    reply: str
    effects: list[Effect]
    dialogue: dict[str, Any]


class Page:
    """The log within one transaction."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def effects_after(self, number: int) -> Iterator[tuple[int, list[Effect]]]:
        query = sql.select(_LOG.c.number, _LOG.c.effects).where(_LOG.c.number > number)
        yield from self._connection.execute(query.order_by(_LOG.c.number))

    def newest(self, limit: int, **equal: str | None) -> list[Entry]:
        """The newest entries whose columns have the given values, oldest first."""
        query = sql.select(*(_LOG.c[field.name] for field in fields(Entry))).filter_by(**equal)
        rows = self._connection.execute(query.order_by(_LOG.c.number.desc()).limit(limit))
        return [Entry(*row) for row in rows][::-1]

    def latest(self, **equal: str | None) -> Entry | None:
        return next(iter(self.newest(1, **equal)), None)

    def append(self, entry: Entry) -> None:
        self._connection.execute(_LOG.insert(), vars(entry))


class Log:
    def __init__(self, url: str, create: bool = True) -> None:
        self._engine = _engine(url, create)
        self._name = self._engine.url.set(query={}).render_as_string(hide_password=True)
        with self._explained():
            if create:
                self._create()
            with self._engine.connect() as connection:
                is_ours = sql.inspect(connection).has_table(_SCHEMA.name)
                version = connection.scalar(sql.select(_SCHEMA.c.version)) if is_ours else None
        if version is None:
            raise LogError(f"{self._name} holds no contact log.", "Check the database's URL.")
        if version != SCHEMA_VERSION:
            raise LogError(
                f"{self._name} has schema version {version}, and this Proword reads "
                f"version {SCHEMA_VERSION}.",
                "Upgrade Proword.",
            )

    @contextmanager
    def reading(self) -> Iterator[Page]:
        with self._explained(), self._engine.connect() as connection:
            yield Page(connection)

    @contextmanager
    def writing(self) -> Iterator[Page]:
        """A transaction that holds every other writer back, and commits as it ends."""
        with self._explained(), self._engine.begin() as connection:
            # Writing this row takes SQLite's write lock, or PostgreSQL's lock on the row.
            connection.execute(_SCHEMA.update().values(version=_SCHEMA.c.version))
            yield Page(connection)

    def _create(self) -> None:
        for attempts_left in reversed(range(5)):
            try:
                with self._engine.begin() as connection:
                    if self._engine.name == "sqlite":
                        connection.exec_driver_sql("PRAGMA journal_mode = WAL")
                    _METADATA.create_all(connection)
                    if connection.scalar(sql.select(_SCHEMA.c.version)) is None:
                        connection.execute(_SCHEMA.insert(), {"id": 1, "version": SCHEMA_VERSION})
                return
            except DBAPIError:
                # Servers that start together race to create each table, and the loser fails.
                if not attempts_left:
                    raise

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except SQLAlchemyError as error:
            cause = str(getattr(error, "orig", error)).strip().partition("\n")[0]
            raise LogError(
                f"Cannot use the database {self._name}: {cause}.",
                "Check that it is there, running and writable.",
            ) from None


def _engine(url: str, create: bool) -> Engine:
    try:
        address = sql.engine.make_url(url.replace("postgres://", "postgresql://", 1))
        if address.get_backend_name() != "sqlite":
            return sql.create_engine(address, future=True, pool_pre_ping=True)
    except (SQLAlchemyError, ValueError, ImportError) as error:
        # The URL may hold a password, so it is not repeated.
        cause = f": {error}" if isinstance(error, ImportError) else ""
        raise LogError(f"Cannot use the database's URL{cause}.", _URL_REMEDY) from None
    if address.database in (None, "", ":memory:"):
        raise LogError("A log in memory would lose every report.", _URL_REMEDY)
    if not create and not Path(address.database).exists():
        raise LogError(f"There is no log at {address.database}.", "Check the database's URL.")
    engine = sql.create_engine(
        address,
        future=True,
        poolclass=sql.pool.QueuePool,
        connect_args={"timeout": LOCK_WAIT_SECONDS, "check_same_thread": False},
    )
    sql.event.listen(engine, "connect", lambda file, _: file.execute("PRAGMA synchronous = FULL"))
    return engine
