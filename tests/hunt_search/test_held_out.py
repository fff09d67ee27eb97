from foxfire_tools.bench import strength
from foxfire_tools.tuning.held_out import canonical, hold_out

SEEN = "TTGGG/GGGGG/GGG.G/GGGGT/GGGGT g 0\twin"


def test_a_position_is_known_in_all_eight_mirror_images():
    rows, images = SEEN[:29].split("/"), set()
    for _ in range(4):
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
        images |= {"/".join(rows) + " g 0", "/".join(reversed(rows)) + " g 0"}
    assert len(images) == 8 and {canonical(image) for image in images} == {canonical(SEEN)}
    assert hold_out(images, [SEEN]) == []


def test_the_other_side_to_move_is_another_position_and_is_kept_once():
    other = SEEN.replace(" g ", " t ")
    assert hold_out(["# a comment", SEEN, other, other], [SEEN]) == [other]


def test_the_held_out_positions_differ_from_each_other_and_from_those_watched_in_tuning():
    held_out, watched = (
        [position for position, _ in strength.read_solved(path)]
        for path in (strength.HELD_OUT, strength.SOLVED)
    )
    assert len(hold_out(held_out, watched)) == 1000
