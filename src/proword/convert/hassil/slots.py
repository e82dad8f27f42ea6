"""Rewrites a template so that it fills each slot as HassIL would."""

from __future__ import annotations

from proword.convert.templates import CHOICE, SEQUENCE, Group, Piece, Rule, group, slots_of
from proword.grammar.expressions import Constant


def with_fixed(piece: Piece, fixed: list[Constant]) -> Piece:
    """Sets one slot to these values wherever the words do not fill it."""
    slot = fixed[0].name
    if slot not in slots_of(piece):
        return group(SEQUENCE, [piece, " ", *fixed])
    if without(piece, slot) is None:
        return piece
    if isinstance(piece, Rule):
        return with_fixed(piece.body, fixed)
    assert isinstance(piece, Group)
    if piece.joint == CHOICE:
        return group(CHOICE, (with_fixed(item, fixed) for item in piece.items))
    first = next(item for item in piece.items if slot in slots_of(item))
    return group(piece.joint, (with_fixed(i, fixed) if i is first else i for i in piece.items))


def without(piece: Piece, slot: str) -> Piece | None:
    """The ways to say a piece that leave a slot empty, if it has any."""
    if slot not in slots_of(piece):
        return piece
    if isinstance(piece, Rule):
        return without(piece.body, slot)
    if not isinstance(piece, Group):
        return None
    kept = [rest for item in piece.items if (rest := without(item, slot)) is not None]
    is_possible = bool(kept) if piece.joint == CHOICE else len(kept) == len(piece.items)
    return group(piece.joint, kept) if is_possible else None


def repeated_slots(piece: Piece) -> set[str]:
    if isinstance(piece, Rule):
        return repeated_slots(piece.body)
    repeated: set[str] = set()
    seen: frozenset[str] = frozenset()
    if isinstance(piece, Group) and piece.slots:
        for item in piece.items:
            repeated |= repeated_slots(item)
            if piece.joint != CHOICE:
                repeated |= seen & slots_of(item)
                seen |= slots_of(item)
    return repeated


def in_one_place(piece: Piece, slot: str) -> list[Piece]:
    """A template for each optional place of a slot: `[{room}] lights [in {room}]` gives two.

    A template that must fill the slot, and then may again, is a list, and stays as it is.
    """
    if slot not in repeated_slots(piece):
        return [piece]
    if isinstance(piece, Rule):
        return in_one_place(piece.body, slot)
    assert isinstance(piece, Group)
    if piece.joint == CHOICE:
        return [way for item in piece.items for way in in_one_place(item, slot)]
    places = [index for index, item in enumerate(piece.items) if slot in slots_of(item)]
    emptied = [without(item, slot) for item in piece.items]
    if len(places) > 1 and None in emptied:
        return [piece]
    rest = [item or "" for item in emptied]
    return [
        group(piece.joint, [*rest[:index], way, *rest[index + 1 :]])
        for index in places
        for way in in_one_place(piece.items[index], slot)
    ]
