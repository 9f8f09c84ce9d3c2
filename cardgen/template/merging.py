"""Laying one mapping of a template over another, as `extends`, `like` and styles do."""

from referee.cards.problems import Place
from referee.cards.yamlfile import Map


class Merged(Map):
    """A mapping put together from several files, each key remembering its own."""

    __slots__ = ("places",)

    def __init__(self, *layers: Map) -> None:
        super().__init__(None, layers[-1].file, layers[-1].line)
        self.places = {key: layer.place(key) for layer in layers for key in layer}
        for layer in layers:
            self.update(layer)

    def place(self, key: str | None = None) -> Place:
        return self.places.get(key or "") or super().place(key)


def merged(base: Map, changes: Map) -> Map:
    """Mappings merge key by key, and anything else replaces. A gradient is one value."""
    result = Merged(base, changes)
    for key, value in changes.items():
        if isinstance(value, Map) and isinstance(base.get(key), Map) and not {"linear", "radial"} & value.keys():
            result[key] = merged(base[key], value)
    for one, other in (("box", "center"), ("center", "box")):
        if isinstance(changes.get(one), list) and other not in changes and isinstance(base.get(other), list):
            del result[other]
    return result
