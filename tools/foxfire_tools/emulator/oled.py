"""An OLED module on the I2C bus, which knows only the bytes that arrive there."""

import random
from collections.abc import Generator
from typing import Any

from rp2040py.peripherals import i2c

from foxfire.board import wiring
from foxfire_tools.emulator.reading import read_lines

BYTE_NS = 9 * 2500  # at 400 kHz, with its acknowledgement
FUNCTION_I2C = 3
COLUMNS, ROWS = 128, 64
# How many bytes follow a command. Each controller passes over the others' own commands.
_SHARED = dict.fromkeys((0x81, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)
_SOLOMON = _SHARED | {0x20: 1, 0x21: 2, 0x22: 2}
_PARAMETERS = {
    "SSD1306": _SOLOMON | {0x8D: 1},
    "SSD1309": _SOLOMON | {0xFD: 1},
    "SH1106": _SHARED | {0xAD: 1},
}
_PASSED_OVER = 0x20, 0x2E, 0x8B, 0x8D, 0xAD, 0xE3, 0xFD
_START_LINE, _ALL_LIT, _INVERSE = 0x40, 0xA4, 0xA6
# What each setting must be for the memory to show as it is, and whether the panel has power.
_PLAIN = {0x20: 2, 0xA8: 63, 0xD3: 0, 0xDA: 0x12, _START_LINE: 0, _ALL_LIT: 0, _INVERSE: 0}
_POWERED = {0x8D: 0x14, 0xAD: 0x8B, 0xFD: 0x12}


class Oled:
    """A module that has had no reset: all its settings are wrong until it is told them.

    Only page addressing is modelled. It answers nothing until `wakes_ms` after the Pico's start.
    With no address it stands for an empty bus, which refuses every transfer.
    """

    def __init__(
        self, controller: str = "SH1106", address: int | None = 0x3C, wakes_ms: int = 0
    ) -> None:
        self.controller, self.address, self._wakes_ms = controller, address, wakes_ms
        self.holds_bus = False
        self.dots_taken = 0  # in bytes
        self._width = 132 if controller == "SH1106" else COLUMNS
        self._parameters = _PARAMETERS[controller]
        self.plug(True)

    def plug(self, is_in: bool) -> None:
        """It forgets everything, and its memory comes up as noise."""
        self._is_in, self._is_on = is_in, False
        self._settings: dict[int, int] = {}
        self._columns_run_back = self._rows_run_back = False
        self._memory = [bytearray(random.Random(row).randbytes(self._width)) for row in range(8)]
        self._row = self._column = 0

    @property
    def faces_far(self) -> bool:
        """With the module's pins at the top, the near player needs both directions reversed."""
        if self._columns_run_back != self._rows_run_back:
            raise AssertionError("the picture is mirrored")
        return not self._rows_run_back

    def columns(self) -> list[bytes]:
        """As the player whom it faces sees it: for each band of eight rows, a byte a column."""
        if not self._is_on or self._wrong(_POWERED):
            return [bytes(COLUMNS)] * 8
        if wrong := self._wrong(_PLAIN):
            raise AssertionError(f"the display has not been set up with {wrong}")
        hidden = (self._width - COLUMNS) // 2
        return [bytes(row[hidden : hidden + COLUMNS]) for row in self._memory]

    def text(self) -> list[str]:
        """The lines as read from the dots, as the console's `screen` gives them."""
        margin = 0 if self.controller == "SH1106" else 2
        return read_lines([band[margin:] + band[:margin] for band in self.columns()])

    def _wrong(self, wanted: dict[int, int]) -> list[str]:
        own = [*self._parameters, _START_LINE, _ALL_LIT, _INVERSE]
        return [f"{c:#x}" for c in own if c in wanted and self._settings.get(c) != wanted[c]]

    def attach(self, mcu: Any) -> None:
        bus = mcu.i2c[0]

        def start(is_repeated: bool) -> None:
            if not self.holds_bus:
                bus.complete_start()

        def connect(address: int, mode: int) -> None:
            mcu.clock.tick(BYTE_NS)
            is_wired = all(mcu.gpio[n].function_select == FUNCTION_I2C for n in wiring.DISPLAY_PINS)
            self._listener = self._listen()
            next(self._listener)
            is_awake = self._is_in and mcu.clock.nanos >= self._wakes_ms * 1e6
            bus.complete_connect(is_awake and is_wired and address == self.address)

        def write(byte: int) -> None:
            mcu.clock.tick(BYTE_NS)
            self._listener.send(byte)
            bus.complete_write(self._is_in)

        def write_register(offset: int, value: int) -> None:
            # rp2040py leaves out two things that the SDK waits for: the reset that comes before
            # this register is set, and word of an empty queue once a transfer is refused.
            if offset == i2c.IC_CON and not bus.enable & i2c.ENABLE:
                bus.reset()
            write_as_usual(offset, value)
            if bus.abort_source:
                bus.int_raw |= i2c.R_TX_EMPTY

        write_as_usual, bus.write_uint32 = bus.write_uint32, write_register
        bus.on_start, bus.on_connect, bus.on_write_byte = start, connect, write

    def _listen(self) -> Generator[None, int, None]:
        """A control byte says what follows: commands or dots, and one byte or all the rest."""
        command: list[int] = []
        while True:
            control = yield
            while True:
                byte = yield
                if control & 0x40:
                    self._store(byte)
                else:
                    command.append(byte)
                if command and len(command) > self._parameters.get(command[0], 0):
                    self._obey(*command)
                    command = []
                if control & 0x80:
                    break

    def _store(self, dots: int) -> None:
        self.dots_taken += 1
        if self.controller != "SH1106":
            self._column %= self._width
        if self._column < self._width:
            self._memory[self._row][self._column] = dots
        self._column += 1

    def _obey(self, command: int, *parameters: int) -> None:
        if command < 0x10:
            self._column = self._column & 0xF0 | command
        elif command < 0x20:
            self._column = self._column & 0x0F | (command & 0x0F) << 4
        elif 0xB0 <= command <= 0xB7:
            self._row = command & 7
        elif command in (0xAE, 0xAF):
            self._is_on = command == 0xAF
        elif command in (0xA0, 0xA1):
            self._columns_run_back = command == 0xA1
        elif command in (0xC0, 0xC8):
            self._rows_run_back = command == 0xC8
        elif parameters:
            self._settings[command] = parameters[0]
        elif 0x40 <= command < 0x80:
            self._settings[_START_LINE] = command & 0x3F
        elif command & ~1 in (_ALL_LIT, _INVERSE):
            self._settings[command & ~1] = command & 1
        elif command not in _PASSED_OVER:
            raise NotImplementedError(f"the display's command {command:#04x}")
