"""One deployment while its options are drawn."""

from dataclasses import dataclass, field
from random import Random
from typing import Any, TypeVar

from .cases import Json

T = TypeVar("T")


@dataclass
class Draw:
    """One deployment as it is drawn. `release` is what the probe's `describe` gave."""

    random: Random
    release: Json
    device: str
    model: Json
    args: Json = field(default_factory=dict)
    env: dict[str, str] = field(default_factory=dict)

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def pick(self, *values: T) -> T:
        return self.random.choice(values)

    def maybe(self, share: float, path: str, *values: Any) -> bool:
        """Sets the option to one of the values. One that the release lacks is tried a tenth as often."""
        if not self.chance(
            share if path.startswith(("env.", "additional_config.")) or path in self.release["options"] else share / 10
        ):
            return False
        *owners, name = path.split(".")
        owner: Json = self.env if owners == ["env"] else self.args
        for step in [] if owners == ["env"] else owners:
            owner = owner.setdefault(step, {})
        owner[name] = self.pick(*values)
        return True

    @property
    def generates(self) -> bool:
        return "kind" not in self.model and "runner" not in self.args
