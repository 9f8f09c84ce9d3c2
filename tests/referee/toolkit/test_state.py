from collections.abc import Mapping
from dataclasses import dataclass

import pytest

from referee.toolkit.state import Copyable


@dataclass(slots=True)
class Inner(Copyable):
    items: list[int]


@dataclass(slots=True)
class Outer(Copyable):
    by_name: dict[str, Inner]
    nested: dict[str, list[set[int]]]
    pair: tuple[Inner, Inner]
    maybe: "Inner | None"
    shared: Mapping[str, int]


@dataclass(slots=True)
class Extended(Inner):
    more: int = 0


def test_a_copy_shares_only_what_is_never_changed():
    def made():
        return Outer({"a": Inner([1])}, {"a": [{1}]}, (Inner([1]), Inner([2])), Inner([1]), {"a": 1})

    original = made()
    twin = original.copy()
    assert twin == original
    assert twin.shared is original.shared
    for inner in (twin.by_name["a"], twin.pair[1], twin.maybe):
        inner.items.append(9)
    twin.nested["a"][0].add(9)
    assert original == made()
    twin.maybe = None
    original.become(twin)
    assert original == twin
    assert original.pair[0] is not twin.pair[0]


def test_a_subclass_copies_its_own_fields_too():
    Inner([]).copy()
    assert Extended([1], 2).copy() == Extended([1], 2)


def test_a_field_that_cannot_be_copied_safely_is_named():
    @dataclass
    class Mixed(Copyable):
        value: list[int] | int

    with pytest.raises(TypeError, match=r"self\.value"):
        Mixed(1).copy()
