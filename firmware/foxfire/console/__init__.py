"""The serial console: one command at a time, each with exactly one closing line."""

from ..core.jobs import Job
from ..core.outbox import NEWLINE, Listing, Words, printable
from ..native import const
from ..rules.errors import RulesError
from ..rules.options import pick
from ..rules.players import fold_case
from .commands import input_event, refuse_misuse, run_command
from .feedback import Feedback
from .line import LONGEST_LINE, LineEditor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from ..core.context import ToolContext
    from ..core.program import Reply

_INBOX_ROOM = const(256)
_BYTES_PER_STEP = const(16)
_LF = const(10)
_LONGEST_ERROR = const(240)
_MARKS_HANDED_OVER = const(4)


class Console:
    def __init__(self, context: "ToolContext") -> None:
        self.context, self._outbox = context, context.outbox
        self.echo = True
        self.inbox = b""  # received, and not yet looked at
        self.after_cr = False
        self.is_stopping = False  # Ctrl-C has come, and waits for what was typed before it
        self.owes_reply = False  # to the command that is being carried out just now
        self._editor = LineEditor(self._outbox)
        self._feedback = Feedback(self)
        self._listing: "Listing | None" = None  # a reply that is being sent
        self._running = b""  # the line of a command whose job has not ended

    def is_answering(self) -> bool:
        """Whether received bytes have yet to be read or answered. Half a line does not count."""
        return bool(self.inbox or self._running or self._listing)

    def has_command_waiting(self) -> bool:
        """Whether a whole line can be obeyed without waiting for a job or for the host."""
        is_typed = b"\n" in (self.inbox if self._editor.line else self.inbox.lstrip())
        return is_typed and not self._running and self._outbox.has_room()

    def has_room(self) -> bool:
        """Whether to read more from the port. Left unread, the host waits and nothing is lost."""
        return len(self.inbox) < _INBOX_ROOM

    def receive(self, data: "bytes | bytearray") -> None:
        if not data:
            return
        text = bytes(data[1:] if self.after_cr and data[:1] == b"\n" else data)
        self.after_cr = data[-1:] == b"\r"
        self.inbox += text.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        if self._running and b"\x03" in self.inbox:
            self.context.jobs.interruptions += 1

    def step(self) -> bool:
        """Do a little. Returns whether there was anything to do."""
        if self._running or not (self.inbox or self._listing) or not self._outbox.has_room():
            return False
        if self._listing:
            self._list(self._listing)
        else:
            self._read()
        return True

    # A change of program

    def finish_reply(self) -> None:
        """If a reply of many lines is under way, put the rest of it in the outbox now."""
        while self._listing:
            self._list(self._listing)

    def hand_over(self) -> "list[Any]":
        """What the next program's console needs. A command that is still running is typed again."""
        self.finish_reply()
        self._feedback.listed("MPY: soft reboot")
        self._outbox.write(NEWLINE if self._outbox.typed else "")
        unread = (self._running + b"\n" if self._running else self._editor.line) + self.inbox
        marks = self._feedback.marks[-_MARKS_HANDED_OVER:]
        return [self.echo, self.after_cr, self.is_stopping, self.owes_reply, unread.hex(), marks]

    def take_over(self, handed: "list[Any]") -> None:
        self.echo, self.after_cr, self.is_stopping, self.owes_reply, unread, marks = handed
        self.inbox, self._feedback.marks = bytes.fromhex(unread), marks

    # Commands

    def _read(self) -> None:
        typed, ending, _ = self.inbox[:_BYTES_PER_STEP].partition(b"\n")
        for byte in typed:
            self._editor.type(byte, self.echo)
        self.inbox = self.inbox[len(typed) :]
        line = self._end_line() if ending else None
        if line:
            self._answer(line)

    def _answer(self, line: bytes) -> None:
        try:
            word, rest = _split(line)
            steps = self.context.program.prepare(word, rest)
            self.owes_reply, self._running = not steps, line if steps else b""
            if steps:
                job = Job("command", steps, lambda _: self._answer(line), self.fail)
                self.context.jobs.queue.insert(0, job)
            else:
                self.reply(self.obey(word, rest), line)
        except RulesError as error:
            self.fail(str(error))

    def _end_line(self) -> "bytes | None":
        """The line that has been typed, once it is known to need an answer."""
        line = bytes(self._editor.line)
        is_blank = not line.strip(b" ") and len(line) <= LONGEST_LINE
        is_own = not is_blank and self._feedback.is_own(line, self.inbox[1:])
        if is_own is None:
            return None
        self.inbox = self.inbox[1:]
        self._editor.type(_LF, self.echo)
        if is_blank:
            return None
        self._feedback.ended(line, is_own)
        return None if is_own else line

    def obey(self, word: str, rest: str) -> "Reply":
        """Carry out a typed command, and log it if it changes anything."""
        refuse_misuse(word, rest)
        if word == "echo":
            self.echo = pick(word, rest, ("on", "off")) == "on"
            return None
        event = input_event(word, rest)
        self._outbox.set_cause(event)
        try:
            reply = run_command(self.context, word, rest)
            self._outbox.confirm_cause()
        finally:
            self._outbox.set_cause("")
        if event:
            self.context.stage.touch()
        return reply

    # Replies

    def reply(self, reply: "Reply", line: bytes = b"") -> None:
        self.owes_reply, self._running = False, b""
        if reply is None or isinstance(reply, str):
            self._outbox.line("ok " + reply if reply else "ok")
        elif isinstance(reply, Words):
            self._outbox.stream(_pieces(reply))
        elif isinstance(reply, Listing):
            self._listing = reply
        else:
            self._running = line
            self.context.jobs.queue.append(Job("command", reply, self.reply, self.fail))

    def fail(self, text: str) -> None:
        self.owes_reply, self._running = False, b""
        if len(text) > _LONGEST_ERROR:  # it quotes a long line; keep the cause and the cure
            text = text[: _LONGEST_ERROR // 4] + "..." + text[-_LONGEST_ERROR * 3 // 4 :]
        self._outbox.line("error " + printable(text))

    def _list(self, listing: Listing) -> None:
        for text in listing.lines:
            self._outbox.prose(text)
            self._feedback.listed(text)
            return
        self._listing = None
        self.reply(listing.closing)


def _split(line: bytes) -> "tuple[str, str]":
    """A command's word, and the rest."""
    if len(line) > LONGEST_LINE:
        raise RulesError(f"that line is too long; the limit is {LONGEST_LINE} bytes")
    if min(line) < 32 or max(line) > 126:
        raise RulesError("that line is not plain ASCII text; type help for the commands")
    word, _, rest = fold_case(line.decode()).partition(" ")
    return word, rest


def _pieces(reply: Words) -> "Iterator[str]":
    yield "ok"
    for word in reply.words:
        yield f" {word}"
    yield NEWLINE
