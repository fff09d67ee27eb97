"""Turns what is typed into a command, and what that returns into a reply."""

from ..core.jobs import NO_ROOM, Job
from ..core.outbox import NEWLINE, Listing, Words, printable
from ..native import const
from ..rules.errors import RulesError
from ..rules.options import pick
from .commands import find
from .feedback import Feedback
from .line import LONGEST_LINE, LineEditor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..core.commands import Reply
    from . import Console

_BYTES_PER_STEP = const(16)
_LF = const(10)
_LONGEST_ERROR = const(240)


class Session:
    def __init__(self, console: "Console") -> None:
        self.listing: "Listing | None" = None
        self._console, self._outbox = console, console.context.outbox
        self._editor = LineEditor(self._outbox)
        self._feedback = Feedback(console)

    def is_over(self) -> bool:
        return not (self.listing or self._editor.line)

    def step(self) -> None:
        console = self._console
        if self.listing:
            for text in self.listing.lines:
                self._outbox.prose(text)
                self._feedback.listed(text)
                return
            closing, self.listing = self.listing.closing, None
            self._close(closing)
            return
        typed, ending, _ = console.inbox[:_BYTES_PER_STEP].partition(b"\n")
        for byte in typed:
            self._editor.type(byte, console.echo)
        console.inbox = console.inbox[len(typed) :]
        line = self._end_line() if ending else None
        if line:
            try:
                word, rest = _split(line)
                self._reply(self.obey(word, rest))
            except RulesError as error:
                self._fail(str(error))
            except MemoryError:
                self._fail(NO_ROOM)

    def obey(self, word: str, rest: str) -> "Reply":
        context, outbox = self._console.context, self._outbox
        command, run = find(word, rest, context.stage.table.game.name)
        if not run:  # `echo`
            self._console.echo = pick(word, rest, ("on", "off")) == "on"
            return None
        event = "" if command.asks_when_bare and not rest else command.event
        outbox.set_cause(f"{event} {rest}".rstrip() if event else "")
        try:
            reply = run(context, rest)
            outbox.confirm_cause()
        finally:
            outbox.set_cause("")
        if event:
            context.stage.touch()
        return reply

    def _end_line(self) -> "bytes | None":
        """The line that has been typed, once it is known to need an answer."""
        console, line = self._console, bytes(self._editor.line)
        is_blank = not line.strip(b" ") and len(line) <= LONGEST_LINE
        is_own = not is_blank and self._feedback.is_own(line, console.inbox[1:])
        if is_own is None:
            return None
        console.inbox = console.inbox[1:]
        self._editor.type(_LF, console.echo)
        if is_blank:
            return None
        self._feedback.ended(line, is_own)
        return None if is_own else line

    def _reply(self, reply: "Reply") -> None:
        self._console.running = False
        if reply is None or isinstance(reply, str):
            self._close(reply or "")
        elif isinstance(reply, Words):
            self._outbox.stream(_pieces(reply))
        elif isinstance(reply, Listing):
            self.listing = reply
        else:
            self._console.running = True
            job = Job("command", lambda: reply, self._reply, self._fail)
            self._console.context.jobs.queue.append(job)

    def _close(self, text: str) -> None:
        self._outbox.line("ok " + text if text else "ok")

    def _fail(self, text: str) -> None:
        self._console.running = False
        if len(text) > _LONGEST_ERROR:  # it quotes a long line; keep the cause and the cure
            text = text[: _LONGEST_ERROR // 4] + "..." + text[-_LONGEST_ERROR * 3 // 4 :]
        self._outbox.line("error " + printable(text))


def _split(line: bytes) -> "tuple[str, str]":
    """A command's word, and the rest."""
    if len(line) > LONGEST_LINE:
        raise RulesError(f"that line is too long; the limit is {LONGEST_LINE} bytes")
    if min(line) < 32 or max(line) > 126:
        raise RulesError("that line is not plain ASCII text; type help for the commands")
    word, _, rest = " ".join(line.decode().lower().split()).partition(" ")
    return word, rest


def _pieces(reply: Words) -> "Iterator[str]":
    yield "ok"
    for word in reply.words:
        yield f" {word}"
    yield NEWLINE
