"""Turns a style for each hole into the bytes for the LED chain, within the current cap."""

from ..native import const, micropython, ptr8
from ..rules.holes import CELLS, HOLES, parse_holes
from . import styles, wiring

_FRAME_SHIFT = const(5)  # rhythms move on every 32 ms
_GAINS = (0, 40, 72, 128, 190, 256)  # in 256ths, for each brightness
_DIMMED_GAIN = const(24)
# A faint backlight of about 70 mA, since power banks switch off under a light load.
_BACKLIGHT = const(8)
_CHANNELS = 3 * len(HOLES)
_SPARE_MILLIAMPS = wiring.MAX_MILLIAMPS - len(HOLES) * wiring.IDLE_MILLIAMPS
_BUDGET = _SPARE_MILLIAMPS * 255 // wiring.CHANNEL_MILLIAMPS  # the most that a frame may sum to
_DARK = bytes(CELLS)


@micropython.viper
def _demand(canvas: ptr8, palette: ptr8) -> int:
    """The sum of a frame at full brightness, with every rhythm at its peak."""
    total = 0
    for cell in range(49):
        at = canvas[cell] * 4
        total += palette[at] + palette[at + 1] + palette[at + 2]
    return total


@micropython.viper
def _compose(frame: ptr8, styles_in_order: ptr8, palette: ptr8, levels: ptr8) -> int:
    """`levels` has one for each rhythm, then the backlight. Returns non-zero on any change."""
    changed = 0
    backlight = levels[5]
    for led in range(37):
        at = styles_in_order[led] * 4
        level = levels[palette[at + 3]]
        red = ((palette[at] * level + 128) >> 8) + backlight
        green = ((palette[at + 1] * level + 128) >> 8) + backlight
        blue = ((palette[at + 2] * level + 128) >> 8) + backlight
        out = led * 3
        changed |= (frame[out] ^ green) | (frame[out + 1] ^ red) | (frame[out + 2] ^ blue)
        frame[out] = green
        frame[out + 1] = red
        frame[out + 2] = blue
    return changed


@micropython.viper
def _gather(ordered: ptr8, canvas: ptr8, chain: ptr8) -> int:
    changed = 0
    for led in range(37):
        style = canvas[chain[led]]
        changed |= ordered[led] ^ style
        ordered[led] = style
    return changed


def _swell(phase: int, period: int, least: int) -> int:
    """From 256 down to `least` and back, over a period."""
    half = period >> 1
    height = abs(phase % period - half) * 256 // half
    return least + (height * height * (256 - least) >> 16)


class Lights:
    def __init__(self) -> None:
        self.canvas = bytearray(CELLS)  # a style for each cell
        self.frame = bytearray(_CHANNELS)  # green, red and blue for each LED along the chain
        self.chain = b""  # the hole of each LED
        self.dimmed = False
        self._ordered = bytearray(len(HOLES))
        self._levels = bytearray(6)
        self._most_gain = self._room = self._gain = 0
        self._painted = self._unsent = True
        self._changed_at = self._beat = 0

    def configure(self, brightness: int, backlight: bool, chain: bytes) -> None:
        level = self._levels[5] = _BACKLIGHT if backlight else 0
        self._most_gain = min(255 - level, _GAINS[brightness])
        self._room = _BUDGET - _CHANNELS * level - _CHANNELS // 2 - 1  # less the rounding
        self.chain = chain or parse_holes(wiring.LED_CHAIN)

    def fresh_canvas(self) -> bytearray:
        self.canvas[:] = _DARK
        self._painted = True
        return self.canvas

    def render(self, now: int) -> bool:
        """Returns whether `frame` has changed."""
        beat = now >> _FRAME_SHIFT
        if self._painted:
            self._painted = False
            if _gather(self._ordered, self.canvas, self.chain):
                self._changed_at = beat  # so that a blink begins lit
            self._set_gain()
        elif beat == self._beat:
            return False
        self._beat = beat
        self._set_levels(beat, (beat - self._changed_at) & 0xFFFFF)
        changed = _compose(self.frame, self._ordered, styles.PALETTE, self._levels) or self._unsent
        self._unsent = False
        return bool(changed)

    def _set_levels(self, beat: int, phase: int) -> None:
        gain, levels = self._gain, self._levels
        levels[styles.STEADY] = gain
        levels[styles.BREATHE] = gain * _swell(beat, 128, 80) >> 8
        levels[styles.PULSE] = gain * _swell(phase, 24, 50) >> 8
        levels[styles.BLINK] = gain if phase % 32 < 20 else gain >> 4
        levels[styles.FLASH] = gain if phase % 8 < 4 else 0

    def _set_gain(self) -> None:
        # Use the current at every rhythm's peak. Otherwise steady lights would dim at each blink.
        most = _DIMMED_GAIN if self.dimmed else self._most_gain
        affordable = self._room * 256 // (_demand(self.canvas, styles.PALETTE) or 1)
        self._gain = most if most < affordable else affordable
