"""The one loop. It allocates nothing while the board is idle.

If its timer stops, as MicroPython 1.24's can, it goes on without sleeping. Ctrl-C is read between
its turns, so that it never stops a move or a save half way. It therefore cannot interrupt a hang.
"""

import os
from time import ticks_ms

import machine
import micropython

from ..app import App
from ..board.clock import TICKS_MASK
from ..board.sound import READY
from ..core.handover import Restart, read_note
from ..native import const
from ..store import Store
from .display import Display
from .files import PicoFolder
from .garbage import Collector
from .matrix import Matrix
from .outputs import Buzzer, Strip
from .platform import PicoPlatform
from .usb import Usb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .watchdog import Watchdog

_SCANS_PER_SECOND = const(1100)  # so that over 1,000 are left when frames have taken their time
_SCANS_PER_IDLE_TURN = const(5)  # A changed switch gets its turn at once; the rest can wait.
_LONG_TICK_MS = const(7)  # longer than a lift's
_HEALTHY_SECONDS = const(10)
_CHECKUP_SECONDS = const(60)  # A checkup that stays so long in one program has been abandoned.

_TIMER_REGISTERS = 0x400B0000 if "RP2350" in os.uname().machine else 0x40054000

if TYPE_CHECKING:

    def _sleep_if_woken_soon(registers: int) -> None: ...

else:
    # ruff: disable[F821, ANN001, ANN202]
    @micropython.asm_thumb
    def _sleep_if_woken_soon(r0):
        # Some SDKs may leave the Timer's alarm in the past or unarmed, and then the loop runs
        # without sleep. machine.idle() wakes twice for each interrupt, and is slower than a scan.
        data(2, 0xBF40, 0xBF20)  # SEV, WFE: only an interrupt from here on ends the next WFE.
        ldr(r1, [r0, 0x1C])  # ALARM3
        ldr(r2, [r0, 0x28])  # TIMERAWL
        sub(r1, r1, r2)
        sub(r1, 1)
        mov(r2, 10)
        lsr(r1, r2)  # zero if it is due in 1 to 1,024 microseconds
        bne(awake)
        ldr(r1, [r0, 0x20])  # ARMED
        mov(r2, 8)
        tst(r1, r2)
        beq(awake)
        data(2, 0xBF20)  # WFE
        label(awake)
        mov(r0, 0)  # It is returned, and a large number would be allocated.

    # ruff: enable[F821, ANN001, ANN202]


class Loop:
    def __init__(self, watchdog: "Watchdog") -> None:
        self._watchdog = watchdog
        self._matrix = Matrix()
        self._strip = Strip()
        self._buzzer = Buzzer()
        self._platform = PicoPlatform(self._matrix, watchdog.feed, watchdog.checkup)
        folder = PicoFolder("/checkup.tmp" if watchdog.checkup else "/saved")
        self._app = app = App(self._platform, Store(folder))
        self._usb = Usb(app.console, app.outbox)
        self._timer = machine.Timer(-1)
        self._display = Display(app)

    def run(self, restarted_at: "int | None", resume: bool) -> None:
        """Returns after Ctrl-C, with everything saved. See `read_note` for `restarted_at`."""
        # From here Ctrl-C is read as a byte, so that it cannot stop a move or a save half way.
        micropython.kbd_intr(-1)
        try:
            self._start(restarted_at, resume)
            self._turn_for_ever()
        except Restart:
            self._restart()
        except KeyboardInterrupt:
            self._app.store.finish()
            self._switch_off()
        except Exception:
            self._switch_off()
            raise

    def _start(self, restarted_at: "int | None", resume: bool) -> None:
        app, matrix, milliseconds = self._app, self._matrix, self._platform.milliseconds
        note = read_note(app.store, restarted_at)
        if self._watchdog.has_crashed:  # perhaps because of what the note asked for
            note = {}
        if not resume:
            app.store.refuse("game", "the board crashed at every start")
        matrix.read()
        app.start(milliseconds(), matrix.scan, note)
        if not resume:  # or the new game might search, and crash, in the same way
            app.settings.change("opponent", "none")
            app.settings.change("coach", "off")
        if "time" in note:
            has_tune = bool(app.sound.hertz)  # Catching up with the clock skips past it.
            app.tick(milliseconds(), app.switches.scan)
            app.sound.play(READY, even_if_muted=has_tune)
        else:
            app.announce()
        if app.stage.show():
            self._strip.send(app.lights.frame)
        if "time" in note:  # Whoever asked for the change is answered before anything is saved.
            app.console.finish_reply()
            self._usb.drain(self._watchdog.feed)

    def _restart(self) -> None:
        """The LEDs and the display keep what they show, and a soft reset keeps the port open."""
        app = self._app
        self._timer.deinit()
        self._buzzer.sound(0)
        app.stage.show()
        self._strip.send(app.lights.frame)
        self._display.catch_up()
        app.outbox.write("  ")  # makes MicroPython's `MPY: soft reboot` a line for people
        is_heard = self._usb.drain(self._watchdog.feed)
        self._watchdog.expect_restart()
        (machine.soft_reset if is_heard else machine.reset)()

    def _switch_off(self) -> None:
        self._timer.deinit()
        self._buzzer.sound(0)
        self._strip.fill(red=0)
        self._display.switch_off()

    def _turn_for_ever(self) -> None:
        app, buzzer, platform, matrix = self._app, self._buzzer, self._platform, self._matrix
        # Bound once, since looking a method up costs more than many of them take to run.
        tick, show, work, sound = app.tick, app.stage.show, app.work, app.sound
        read, feed = matrix.read, self._watchdog.feed
        milliseconds: "Callable[[], int]" = ticks_ms  # type: ignore[assignment]
        exchange, collector = self._usb.exchange, Collector(app)
        collect, prepare = collector.step, collector.prepare
        store, write_display = app.store, self._display.step
        # Its interrupt ends each sleep. The callback is a built-in that does nothing, and quickly.
        self._timer.init(freq=_SCANS_PER_SECOND, callback=bool)  # type: ignore[arg-type]
        seconds = scans = 0
        second_began = milliseconds()
        busy, gives_way = True, False
        while True:
            for _ in range(_SCANS_PER_IDLE_TURN):
                if not busy:
                    _sleep_if_woken_soon(_TIMER_REGISTERS)
                scans += 1
                if read() or busy:
                    break
            began = milliseconds()
            feed()
            tick(began, matrix.scan)
            if show():
                self._strip.send(app.lights.frame)
            if sound.hertz != buzzer.hertz:
                buzzer.sound(sound.hertz)
            # A move takes long enough by itself, so the pegs get another look before it is saved.
            gives_way = not gives_way and (milliseconds() - began) & TICKS_MASK > _LONG_TICK_MS
            busy = exchange() | (
                collect()
                or gives_way
                or (not store.pending and write_display())
                or work()
                or prepare()
            )

            took = (milliseconds() - began) & TICKS_MASK
            if took > platform.longest_turn_ms:
                platform.longest_turn_ms = took
            if (began - second_began) & TICKS_MASK >= 1000:
                platform.scans_per_second, scans, second_began = scans, 0, began
                seconds += 1
                if seconds == _HEALTHY_SECONDS:
                    self._watchdog.forgive()
                if seconds == _CHECKUP_SECONDS and platform.checkup:
                    self._watchdog.stop()
                    machine.reset()
