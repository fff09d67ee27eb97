"""The speeds that the checkup measures, and what it measures on the emulator.

These are the only copy of the emulated figures. tests/host/test_checkup.py runs the checkup on the
emulator, and fails if one of them is more than 5% out.
"""

from typing import NamedTuple

from foxfire_host.checkup.findings import Findings

# The emulator leaves out flash cache misses, so a sound chip may run at 60% of its speed.
_LEAST_SHARE = 0.5


class Rate(NamedTuple):
    topic: str
    unit: str
    emulated: int

    def report(self, findings: Findings, measured: float) -> None:
        share = measured / self.emulated
        text = f"{measured:,.0f} {self.unit}, {share:.0%} of the emulator's {self.emulated:,}"
        findings.judge(share >= _LEAST_SHARE, self.topic, text)


SCANS = Rate("scan rate", "scans a second", 1100)
HUNT = Rate("hunt rate", "positions a second", 13400)
CARDS = Rate("card rate", "searches a minute", 36)
