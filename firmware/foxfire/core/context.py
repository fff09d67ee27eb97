"""The parts of the board that an activity may use, and no others."""

from ..native import Struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import NoReturn

    from ..board.clock import Clock
    from ..board.lights import Lights
    from ..board.sound import Sound
    from ..board.switches import Switches
    from ..store import Store
    from .jobs import Jobs
    from .outbox import Outbox
    from .platform import Platform
    from .program import Program
    from .seeds import Seeds
    from .settings import Settings
    from .stage import Stage


class Context(Struct):
    """For every activity."""

    clock: "Clock"
    switches: "Switches"
    sound: "Sound"
    settings: "Settings"
    refresh: "Callable[[], None]"  # has the lights painted again
    close: "Callable[[], None]"  # goes back to the game
    is_covered: "Callable[[], bool]"  # whether the menu or the like is in front of the game
    run_command: "Callable[[str], object]"  # as the console would, but with no reply


class ToolContext(Context):
    """For the programs, the console's commands, and tools such as the menu."""

    stage: "Stage"
    lights: "Lights"
    platform: "Platform"
    store: "Store"
    jobs: "Jobs"
    outbox: "Outbox"
    seeds: "Seeds"
    event: "Callable[[str], None]"  # sends one to the console
    report_state: "Callable[[], None]"
    hand_over: "Callable[[str, str], NoReturn]"  # see handover.py

    program: "Program" = None  # type: ignore[assignment]  # until it has been launched
    # The last self-test's sentences, and its fields for programs.
    selftest_report: "tuple[list[str], str] | None" = None
