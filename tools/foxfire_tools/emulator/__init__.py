"""A real Pico image on an emulated RP2040, wired to a peg board.

`Pico` boots the image in rp2040py, with the files that `foxfire install` copies on its flash.
Around the chip it models the diode matrix and the buttons, the rise time of their lines, the LED
chain and a computer on the USB cable. docs/development.md has an example, and the limits.

To                            use
let emulated time pass        `run_for`, `run_until`, `after`
work the board                `switches`, or `player.Player` for whole moves with contact bounce
see and hear it               `lit`, `frames`, `chip.buzzer_hz()`
fit a display                 `display=oled.Oled()`
use the console, or the REPL  `command`, `expect`, `received`, `execute`
copy a UF2 to it              `drag`, which writes its blocks straight to the flash
cause a fault                 `cut_power`, `switches.spoil_diode`, `usb.set_reading(False)`,
                              `usb.suspend()` and `resume()`, `usb.echoes`, `uptime_ms=`
use internal names on it      `installed.firmware_files(code)`, or `installed.at_repl`
look at the flash             `files()`, `flash_commands`
slow the flash                `flash_delays=True`: the data sheet's typical 45 ms for an erase, and
                              0.4 ms to program
connect mpremote or pyserial  `port.SerialPort`, on Linux

A word or halfword at an unaligned address is a hard fault on the chip, and raises `UnalignedAccess`
here. An LED pulse must suit both the old and the new WS2812B's data sheet. For a Pico W's flash,
tests give the plain image that build's name and filesystem.

With fast_lane.c, an idle board is emulated at twice real time, and a busy one at about real time.
"""

from foxfire_tools.emulator.chip import UnalignedAccess
from foxfire_tools.emulator.pico import BoardError, Pico
from foxfire_tools.emulator.strip import Frame

__all__ = ["BoardError", "Frame", "Pico", "UnalignedAccess"]
