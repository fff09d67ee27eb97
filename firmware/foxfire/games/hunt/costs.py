"""What the tracker charges a hypothesis for each odd thing in it."""

from ...native import const

# For each hole. A move that accounts for the hole pays this back; putting the peg back does not.
MISSING = const(10)  # a peg is off the board
CLEARED = const(4)  # the same, in a finished game
STRAY = const(20)  # a peg stands where none should
OWED = const(6)  # a move needs this hole to change; paid back when it does
LINGERING = const(4)  # it stays wrong while another peg lands; twice this if unconfirmed

# For each move.
TAKEBACK = const(5)
CORRECTION = const(9)
UNCAPTURE = const(16)  # a correction of a capture; but a chain goes on for nothing
HUFF = const(5)
STALE = const(28)  # another peg was chosen while its own lay off; paid back if that one returns
LATE = const(20)  # for each lift that it needs, and that was not seen before it landed
CROSSED = const(40)  # it needs such a lift, although another peg was in the air
IGNORED = const(8)  # it began in an ignored hole
OVERLAPPED = const(4)  # it leaves another peg off the board,
EARLY = const(10)  # which was off before it began,
JOGGED = const(4)  # or which is not the next player's
MUDDLED = const(28)  # it leaves a peg off the board, while the lights are being ignored
CLUTTER = const(24)  # it leaves a stray standing, unless that has long been flashing
OVERDUE = const(8)  # for each victim that an earlier move still owes
SWAPPED = const(30)  # its reply landed just before it
WAITED = const(19)  # its reply was made out of turn, and has stood flashing
FALLEN = const(6)  # its peg was swept off, not lifted; it costs this much more than no move
ANSWER = const(-28)  # the board asked for it

# Between hypotheses.
OBEYED = const(18)  # the least by which one trails, if it is upset by what the lights asked for
FRESH = const(-20)  # the opening has been set up again
CLOSE = const(8)  # one that trails by more is forgotten, if the lights are ignored
HOPELESS = const(28)  # one that trails by more is forgotten
