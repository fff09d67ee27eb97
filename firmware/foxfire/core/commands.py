"""What a console command is. Games and tools bring their own."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeAlias

    from .context import ConsoleContext
    from .jobs import Steps
    from .outbox import Listing, Words

    # Text is what follows `ok`. Steps run as a job, and return such text or Words.
    Reply: TypeAlias = "str | Words | Listing | Steps | None"
    Handler = Callable[[ConsoleContext, str], Reply]


class Command:
    def __init__(
        self,
        usage: str,
        purpose: str,
        run: "Handler | None" = None,
        event: str = "",
        asks_when_bare: bool = False,
    ) -> None:
        self.usage, self.purpose = usage, purpose  # an argument in brackets may be left out
        self.run = run  # a game's are in its package's commands.py
        self.event = event  # the input event that logs it, if it changes anything
        self.asks_when_bare = asks_when_bare  # with no argument it changes nothing

    @property
    def word(self) -> str:
        return self.usage.partition(" ")[0]
