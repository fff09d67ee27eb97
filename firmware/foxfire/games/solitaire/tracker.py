"""Works out from the pegs which jumps were made, whatever the order in which they were moved.

After each change it weighs a few hypotheses, and shows the cheapest:

- the game as it is recorded;
- that, and a chain of jumps from a hole that has opened to one that has been filled;
- a chain whose victims still stand, and then one by another peg;
- the game without the end of its last move, and perhaps another chain in its place.

The peg that makes a chain never stands where a victim does, since it moves two holes at a time.
"""

from ...board.clock import TICKS_MASK
from ...native import const
from ...rules.holes import BIT, WIDTH, holes_in, mask_of
from ...rules.solitaire import changed_by

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ...rules.solitaire import Solitaire

# The costs. A jump is witnessed if a peg left its start and next came to rest at its end.
_UNEXPLAINED = const(20)  # for each hole that is not as the hypothesis has it
_UNDONE = const(2)  # for each recorded jump that it takes back
_GUESSED = const(1)  # for each jump that was not witnessed
_GUESSED_STANDING = const(3)  # more, while its victim stands
_WITNESSED_STANDING = const(-1)  # so that a peg that has hopped round a loop has made a move

_LATE_LIFT_MS = const(1000)  # A peg that stood for longer before any lift is a stray.
_MOST_MISSING = const(1)  # pegs that may be off the board while a chain is read
_KEPT = const(3)  # chains under way, on which another may follow
_MOST_SWEPT = const(17)  # With more pegs off, no loop has been jumped.


class JumpHypothesis:
    def __init__(self, undone: int, paths: "tuple[bytes, ...]", pegs: int, standing: int) -> None:
        self.undone = undone  # how many of the recorded jumps it takes back
        self.paths = paths  # of the chains that follow
        self.pegs = pegs  # after them
        self.standing = standing  # their victims that are yet to be taken off


class JumpTracker:
    def __init__(self, game: "Solitaire") -> None:
        self._game, self._holes = game, mask_of(game.holes)
        self.restart(0, 0)

    def restart(self, settled: int, watched: int) -> None:
        """Forget all that the pegs have done."""
        self._settled, self.watched, self._now = settled, watched, 0
        self.dropped = 0  # the holes that a peg has come to since the last jump, or by it
        self._forget()

    def _forget(self) -> None:
        self.shown = JumpHypothesis(0, (), self._game.pegs, 0)
        self._closing: "int | None" = -1
        self._under_way: "list[JumpHypothesis]" = []
        self._changed_at: "dict[int, int]" = {}
        self._lifted: "list[int]" = []  # since the last drop
        self._witnessed: "set[bytes]" = set()

    def differing(self, pegs: int) -> int:
        return (pegs ^ self._settled) & self.watched

    @property
    def closing(self) -> int:
        """The hole where the lifted peg would close a loop whose victims are off, or else -1.

        It is found only when it is needed, since in a sweep many pegs fall between two paints.
        """
        if self._closing is None:
            self._closing = self._closing_hole()
        return self._closing

    def is_unseen(self) -> bool:
        """Whether the chain on show ends in an ignored hole, and so has to be confirmed."""
        paths = self.shown.paths
        return bool(paths) and not self.watched & BIT[paths[-1][-1]]

    def see(self, hole: int, filled: bool) -> None:
        """A hole has changed, and nothing is to be made of it."""
        self._settled = self._settled | BIT[hole] if filled else self._settled & ~BIT[hole]

    def read(self, hole: int, filled: bool, now: int) -> None:
        """A hole has changed. Bring `shown` up to date."""
        shown = self.shown
        was_asked = filled == bool(shown.pegs & BIT[hole]) and not (filled and hole == self.closing)
        was_victim = shown.standing & BIT[hole]
        self._note(hole, filled, now)
        if was_victim or not was_asked:
            self._weigh(was_asked)
        if not self.shown.paths and not self.differing(self._game.pegs):
            self._forget()
        self._closing = None

    def on_recorded(self, rest: "tuple[bytes, ...]") -> None:
        """The chains on show have been recorded, except those in `rest`."""
        shown = self.shown
        self.dropped = self.dropped & self._settled & ~shown.pegs | BIT[shown.paths[-1][-1]]
        if rest:
            standing = shown.standing & mask_of(_victims(rest[0]))
            self.shown = JumpHypothesis(0, rest, shown.pegs, standing)
            self._under_way = [self.shown]
        else:
            changed_at = self._changed_at if self.differing(self._game.pegs) else {}
            self._forget()
            self._changed_at = changed_at

    def _note(self, hole: int, filled: bool, now: int) -> None:
        self.see(hole, filled)
        self._now = self._changed_at[hole] = now
        if filled:
            self.dropped |= BIT[hole]
            self._witnessed.update([bytes((start, hole)) for start in self._lifted])
            self._lifted = []
        else:
            self._lifted.append(hole)
        for each in self._under_way:
            each.standing &= self._settled

    def _age(self, hole: int) -> int:
        at = self._changed_at.get(hole)
        return TICKS_MASK if at is None else (self._now - at) & TICKS_MASK

    # Choosing

    def _weigh(self, was_asked: bool) -> None:
        """A peg that does what the lights ask can at most complete a chain."""
        recorded = JumpHypothesis(0, (), self._game.pegs, 0)
        found = list(self._successors(recorded)) + list(self._revisions())
        for each in self._under_way:
            found += self._successors(each)
        if was_asked:
            found = [self.shown] + [each for each in found if self._is_complete(each)]
        else:
            found = [recorded] + self._under_way + found
        # Of two ways round a loop, the one whose victims came off in order is the likelier.
        ranks = sorted(
            [(self._cost(each), self._disorder(each), at) for at, each in enumerate(found)]
        )
        self.shown, self._under_way, limit = found[ranks[0][2]], [], self._cost(recorded)
        for cost, _, at in ranks:
            each, kept = found[at], [kept.paths for kept in self._under_way]
            is_likely = each is self.shown or (cost <= limit and len(kept) < _KEPT)
            if is_likely and len(each.paths) == 1 and not each.undone and each.paths not in kept:
                self._under_way.append(each)

    def _wrong(self, hypothesis: JumpHypothesis) -> int:
        return self.differing(hypothesis.pegs | hypothesis.standing)

    def _is_complete(self, hypothesis: JumpHypothesis) -> bool:
        return bool(hypothesis.paths) and not self.differing(hypothesis.pegs)

    def _cost(self, hypothesis: JumpHypothesis) -> int:
        cost = _UNEXPLAINED * len(holes_in(self._wrong(hypothesis))) + _UNDONE * hypothesis.undone
        for path in hypothesis.paths:
            for at, victim in enumerate(_victims(path)):
                stands = bool(hypothesis.standing & BIT[victim])
                if path[at : at + 2] in self._witnessed:
                    cost += _WITNESSED_STANDING * stands
                else:
                    cost += _GUESSED + _GUESSED_STANDING * stands
        return cost

    def _disorder(self, hypothesis: JumpHypothesis) -> int:
        ages = [self._age(victim) for path in hypothesis.paths for victim in _victims(path)]
        return sum([ages[at - 1] < ages[at] for at in range(1, len(ages))])

    # Finding hypotheses

    def _revisions(self) -> "Iterator[JumpHypothesis]":
        """The record changes only for pegs that show the whole of the change."""
        moves, pegs = self._game.moves, self._game.pegs
        differing = self.differing(pegs)
        strays = differing & ~pegs
        for undone in range(1, len(moves) + 1 if differing else 0):
            jump = moves[-undone]
            if undone > 1 and jump.path[1] != moves[1 - undone].path[0]:
                break
            pegs ^= changed_by(jump)
            before = JumpHypothesis(undone, (), pegs, 0)
            if not self.differing(pegs):
                yield before
            for each in self._successors(before):
                if not self._wrong(each) & ~strays and self.watched & BIT[each.paths[0][-1]]:
                    yield each

    def _successors(self, before: JumpHypothesis) -> "Iterator[JumpHypothesis]":
        pegs, settled, ignored = before.pegs, self._settled & self.watched, ~self.watched
        ends = (settled & self.dropped & ~(pegs | before.standing)) | (ignored & ~pegs)
        missing = pegs & ~settled
        # A peg that is back in its hole has made a loop only if something shows it.
        loops = pegs & self.dropped & settled if missing or self._witnessed else 0
        kinds = [_kind(hole) for hole in holes_in((ends | loops) & self._holes)]
        last = before.paths[-1][-1] if before.paths else -1
        for start in holes_in(missing | loops) if kinds else ():
            if start == last or _kind(start) not in kinds:
                continue
            landings = BIT[start] if loops & BIT[start] else ends
            for path, after in self._chains(start, pegs, missing if before.undone else pegs):
                if landings & BIT[path[-1]] and self._is_in_time(start, path[-1]):
                    standing = before.standing | (mask_of(_victims(path)) & settled)
                    each = JumpHypothesis(before.undone, before.paths + (path,), after, standing)
                    if self._has_evidence(each, last):
                        yield each

    def _chains(self, start: int, pegs: int, victims: int) -> "list[tuple[bytes, int]]":
        """Every chain from there that takes none but these victims, with the pegs after it."""
        joined = self._game.joined
        chains = [(bytes((start,)), pegs)]
        for path, pegs in chains:  # which grows meanwhile
            hole = path[-1]
            for over in joined[hole]:
                to = 2 * over - hole
                if to in list(joined[over]) and pegs & victims & BIT[over] and not pegs & BIT[to]:
                    chains.append((path + bytes((to,)), pegs ^ BIT[hole] ^ BIT[over] ^ BIT[to]))
        return chains[1:]

    def _is_in_time(self, start: int, end: int) -> bool:
        is_seen = self.watched & BIT[end]
        return not is_seen or self._age(end) - _LATE_LIFT_MS <= self._age(start)

    def _has_evidence(self, hypothesis: JumpHypothesis, earlier_landing: int) -> bool:
        """Whether there is evidence enough for its last chain."""
        path, wrong = hypothesis.paths[-1], self._wrong(hypothesis)
        missing = wrong & ~self._settled
        if not self.watched & BIT[path[-1]]:
            return not (wrong or hypothesis.standing)
        if earlier_landing >= 0 and wrong & BIT[earlier_landing]:
            return False
        # A loop leaves its peg where it was, so a jump in one must be witnessed or else complete.
        for at, victim in enumerate(_victims(path)):
            is_in_loop = any(bytes((hole,)) in path[at + 1 :] for hole in path[: at + 1])
            is_guessed = is_in_loop and path[at : at + 2] not in self._witnessed
            if is_guessed and hypothesis.standing & BIT[victim]:
                return False
        return len(holes_in(missing)) <= _MOST_MISSING

    def _closing_hole(self) -> int:
        pegs = self.shown.pegs
        missing = pegs & self.differing(pegs)
        holes = holes_in(missing)
        for start in holes if 4 < len(holes) <= _MOST_SWEPT else ():
            for path, after in self._chains(start, pegs, pegs & (missing | ~self.watched)):
                if path[-1] == start and len(holes_in(after & missing)) <= 1 + _MOST_MISSING:
                    return start
        return -1


def _victims(path: bytes) -> "list[int]":
    return [(path[at - 1] + path[at]) // 2 for at in range(1, len(path))]


def _kind(hole: int) -> int:
    """A peg only ever reaches holes of its own kind."""
    return hole // WIDTH % 2 * 2 + hole % WIDTH % 2
