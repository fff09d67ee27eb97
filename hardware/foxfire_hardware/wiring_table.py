"""The firmware's table of pins and LED order."""

from .spec import SCL, SDA, Board


def source(board: Board) -> str:
    pins, leds = board.pins, board.leds
    chain = "".join(f'    "{run} "\n' for run in map(" ".join, leds.runs))
    display = () if SDA in pins.used or SCL in pins.used else (SDA, SCL)
    return f'''"""Generated from hardware/board.toml by `tools/hardware build`. Do not edit."""

ROW_PINS = {pins.rows}
COLUMN_PINS = {pins.columns}
BUTTON_PINS = {pins.menu, pins.undo, pins.hint}  # menu, undo, hint
LED_PIN = {pins.leds}
BUZZER_PIN = {pins.buzzer}
DISPLAY_PINS: "tuple[int, ...]" = {display}  # SDA and SCL, if they are free
MAX_MILLIAMPS = {leds.max_milliamps}
CHANNEL_MILLIAMPS = {leds.channel_milliamps}
IDLE_MILLIAMPS = {leds.idle_milliamps}
LED_CHAIN = (
{chain})
'''
