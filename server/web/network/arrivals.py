"""Which other devices have got through to this computer, and on which of its networks."""

from collections.abc import Collection

from ..visitor import Visitor
from .addresses import Interface, best_interface, is_local_only

_MOST_REMEMBERED = 256


class Arrivals:
    def __init__(self) -> None:
        self._networks: dict[str, Interface | None] = {}

    def note(self, visitor: Visitor, own: Collection[Interface]) -> None:
        # Through Docker's forwarded port, this computer's own browser has another address.
        names = [visitor.ip, (visitor.root.host or "") if visitor.root else ""]
        if any(map(is_local_only, names)) or any(visitor.ip == str(each.address) for each in own):
            return
        self._networks[visitor.ip] = best_interface(own)
        if len(self._networks) > _MOST_REMEMBERED:
            del self._networks[next(iter(self._networks))]

    def count(self, network: Interface | None) -> int:
        """A firewall that lets one network in may shut out the next."""
        return sum(each == network for each in self._networks.values())
