"""How many games the board reads right, with untidy hands, poor switches and mishaps."""

from collections.abc import Iterator

from foxfire_tools.bench import _tracker_time
from foxfire_tools.hands import HEEDLESS, MIXED, ROWS

_FIRST_SEED = 10_000_000  # tests and debugging keep to seeds below this


def run(quick: bool) -> Iterator[tuple[str, float, str]]:
    lasting = [habit for habit in MIXED if habit not in ("bounce", "brush")]
    for name, habits in ("tidy", []), ("untidy", lasting):
        times = _tracker_time.milliseconds(habits, 1 if quick else 12)
        yield f"tracker_{name}_pegs", len(times), "pegs"
        for word, share in ("median", 0.5), ("p99", 0.99), ("worst", 1):
            yield f"tracker_{name}_{word}_ms", times[round(share * (len(times) - 1))], "ms"
    seeds = range(20) if quick else range(_FIRST_SEED, _FIRST_SEED + 2000)
    for name, verdict_of in ROWS.items():
        verdicts, row = list(map(verdict_of, seeds)), "hands_" + name.replace("-", "_")
        yield f"{row}_percent", 100 * sum(each.is_right for each in verdicts) / len(seeds), "%"
        yield f"{row}_invented", sum(bool(each.invented) for each in verdicts), "games"
        if name in HEEDLESS:
            yield f"{row}_excused", sum(each.is_excused for each in verdicts), "games"
