"""What our components need from the Rasa graph around them."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from rasa.engine.graph import ExecutionContext, SchemaNode
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.exceptions import InvalidConfigException

from proword.errors import ProwordError


def nodes_using(kind: type, context: ExecutionContext) -> list[SchemaNode]:
    return [node for node in context.graph_schema.nodes.values() if issubclass(node.uses, kind)]


def config_of(node: SchemaNode) -> dict[str, Any]:
    return {**node.uses.get_default_config(), **node.config}


def load_node(node: SchemaNode, storage: ModelStorage, context: ExecutionContext) -> Any:
    """A second copy of another trained component: the graph offers no way to reach the first."""
    return node.uses.load(config_of(node), storage, node.resource, context)


@contextmanager
def plain_errors() -> Iterator[None]:
    """Rasa prints its own configuration errors as they are, and any other with a traceback."""
    try:
        yield
    except ProwordError as error:
        raise InvalidConfigException(str(error)) from None
