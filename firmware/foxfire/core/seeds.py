"""The machine's random bytes, told in events so that a replay of the log gets them too."""

from hashlib import sha256

from ..native import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

SEED_BYTES = const(16)


class Seeds:
    def __init__(self, first: "bytes | None", event: "Callable[[str], None]") -> None:
        self.next = first or bytes(SEED_BYTES)
        self.is_used = False  # since fresh bytes last came
        self._event = event

    def take(self) -> bytes:
        taken, self.next = self.next, sha256(self.next).digest()[:SEED_BYTES]
        self.is_used = True
        return taken

    def renew(self, fresh: "bytes | None") -> None:
        self.is_used = False
        if fresh:
            self.next = fresh
            self._event("seed " + fresh.hex())
