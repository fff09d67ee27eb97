"""Keeping every game: the volumes, making room, study, and bringing a game back."""

import random

import pytest

from foxfire.store import Store, archive, volumes
from foxfire.store.lines import Record
from foxfire.store.memory import MemoryFolder
from host.rig import foxfire
from support import SAMPLES, files_in
from support.hands import Board

FOUR_MOVES = "c2 b2xd2 d4 f6-f5"


def holding(count):
    """A board with so many finished games, and a new one in play."""
    store = Store(MemoryFolder())
    for _ in range(count):
        store.begin_game(["game bagh-chal", "move c2", "resign tigers", "result goats resignation"])
        store.finish()
    store.begin_game(["game bagh-chal"])
    store.finish()
    return Board(store=Store(store.folder))


def numbers(board):
    return [int(game.split(":")[0]) for game in board.ask("games").split()]


def restarted(board):
    board.settle()
    return Board(store=Store(MemoryFolder(board.flash().files)), scan=board.scan)


def typed(board, lines):
    for line in lines.split(","):
        board.ask(line)
    return board


def bring_back(board):
    return board.choose("Bring back the last").do("hold menu, wait 4000")


def replays(log, tmp_path):
    (tmp_path / "log").write_text("\n".join([*log, ""]))
    result = foxfire("replay", tmp_path / "log")
    assert (result.exit_code, result.stderr) == (0, "")
    return result.stdout


class TestKeeping:
    def test_finished_and_abandoned_games_all_stay(self):
        board = Board()
        for ending in ["resign"] * 90 + ["game"] * 80:
            typed(board, "new bagh-chal,move c2," + ending)
        assert board.ask("games").split() == (
            [f"{number}:bagh-chal:goats:1" for number in range(1, 91)]
            + [f"{number}:bagh-chal:none:1" for number in range(91, 171)]
        )
        assert board.ask("games 80").endswith("move c2; resign tigers; result goats resignation")
        assert len(board.flash().files) < 12

    def test_any_entries_come_back_as_they_were_packed(self):
        rng = random.Random(1)
        odd = ["move a1-b2", "move deck", "move 11b", "move a b", "move ", "undo", "move a-b-c"]
        odd += [
            "move 12",
            "move !!",
            "move a1-g7",
            "move g7-a1",
            "move z9-a1",
            "move 7m",
            "move A-",
        ]
        odd += ["move " + "d4x" * 5 + "d6", "move " + "d4x" * 30, "tigers=player:1:A b", "move x-y"]
        for _ in range(200):
            kinds = rng.sample(odd, rng.randint(1, 4))
            entries = rng.choices(kinds, k=rng.randrange(200))
            assert list(Record(volumes.pack(entries))) == entries

    def test_the_second_format_opens_whole(self):
        board = Board(store=Store(MemoryFolder(files_in(SAMPLES / "flash-2"))))
        lines = (SAMPLES / "flash-2.txt").read_text().splitlines()
        assert [board.ask("games")] + [board.ask(f"games {n}") for n in numbers(board)] == lines
        assert not board.flash_trouble()

    def test_a_board_full_of_the_first_format_is_packed_little_by_little(self):
        files = files_in(SAMPLES / "release-2/flash")
        text = files["games/1/1.bagh-chal.tigers.8"]
        files |= {f"games/{n % 4}/{n}.bagh-chal.tigers.8": text for n in range(5, 62)}
        board = Board(store=Store(MemoryFolder(files)))
        before = {number: board.ask(f"games {number}") for number in numbers(board)}
        for _ in range(62):
            typed(board, "new bagh-chal,move c2")
        assert {number: board.ask(f"games {number}") for number in range(1, 62)} == before
        assert len([name for name in board.flash().files if name.startswith("games/")]) == 2

    def test_a_long_list_has_lines_for_people_about_the_latest_only(self):
        note, first, *_, reply = holding(200).command("games")
        assert "`foxfire games` lists them all" in note
        assert (first.split()[0], len(reply.split())) == ("80", 201)

    def test_damage_to_a_volume_costs_one_game_and_is_told(self):
        board = holding(8)
        files = board.flash().files
        files["archive/0.0"] = files["archive/0.0"].replace(b"resign", b"resigm", 1)
        files["archive/0"] = files["archive/0"].replace(b"3.bagh", b"3.bagg")
        assert board.ask("games 1") == "game bagh-chal; move c2; damaged"
        assert numbers(board) == [1, 2, 4, 5, 6, 7, 8]
        assert "not whole" in board.flash_trouble()
        assert board.ask("games 4").endswith("result goats resignation")
        text = files["archive/0.0"]
        board.ask("delete 1-8")
        assert numbers(board) == []
        assert files["archive/0.0"] == text
        assert b"3.bagg" in files["archive/0"]

    def test_a_game_whose_number_is_taken_by_another_is_kept_aside(self):
        """As after some games under an earlier release, which cannot see the volumes."""
        files = holding(8).flash().files
        other = typed(Board(), "new three-tigers,move b2-b3,new bagh-chal").flash().files
        name = "games/1/1.three-tigers.none.1"
        board = Board(store=Store(MemoryFolder(files | {name: other[name]})))
        typed(board, "move c2,new bagh-chal")
        assert other[name] in board.flash().files.values()
        assert board.ask("games 1").startswith("game bagh-chal")


class TestDeleting:
    def test_only_the_named_games_go_and_their_room_is_freed(self):
        board = typed(holding(170), "move d4")
        size = sum(map(len, board.flash().files.values()))
        board.ask("delete 2-100 150 170-999")
        assert numbers(board) == [1, *range(101, 150), *range(151, 170), 171]
        assert sum(map(len, board.flash().files.values())) < size * 0.45
        assert not any("damaged" in board.ask(f"games {number}") for number in numbers(board))
        assert board.ask("game") == "d4"

    def test_numbers_are_not_used_again(self):
        board = typed(holding(5), "delete 1-5,new three-tigers,move b2-b3")
        assert numbers(board) == [6]

    @pytest.mark.parametrize("rest", ["", "all", "0", "3-1", "1-", "1 2 x", "1-2-3", "-2"])
    def test_a_mistake_deletes_nothing(self, rest):
        board = holding(5)
        assert board.command("delete " + rest)[-1].startswith("error ")
        assert numbers(board) == [1, 2, 3, 4, 5]

    def test_the_menu_asks_first(self, tmp_path):
        board = holding(100)
        log = board.command("state")
        board.choose("Make room").do("hold menu")
        assert "Old games: 100." in board.status()
        assert "You will lose the 79 oldest games for ever." in board.do("hold menu").status()
        assert "Old games: 100." in board.do("tap hint").status()
        assert "Old games: 21." in board.do("hold menu, hold menu").status()
        board.do("hold menu, hold undo")
        log += board.take_lines() + board.command("move c2") + board.command("delete 99")
        assert numbers(board) == [*range(80, 99), 100, 101]
        assert replays(log, tmp_path).endswith("game c2\n")

    @pytest.mark.parametrize("oldest", [0, 1, 80])
    def test_its_words_fit_the_display(self, oldest):
        board = holding(1).choose("Make room").do("hold menu")
        board.activity.show({"games": 1500, "oldest": oldest, "percent": 100})
        assert not board.screen().is_cut_off()
        assert not board.do("hold menu").screen().is_cut_off()

    def test_the_menu_offers_nothing_on_a_new_board(self):
        board = Board().begin("bagh-chal", moves="c2").choose("Make room")
        assert "no old games" in board.do("hold menu, hold menu, hold menu").status()
        assert numbers(board) == [1]


class TestAFullFlash:
    @pytest.fixture
    def board(self):
        board = holding(3)
        board.flash().seems_full = True
        return board

    def test_it_is_told_and_no_game_is_left_for_another(self, board):
        assert any("trouble the board is full" in line for line in board.command("new bagh-chal"))
        board = typed(board, "new three-tigers,move b2-b3")
        for spec in "bagh-chal", "fox-in-the-forest":
            assert "use Make room" in board.command("new " + spec)[-1]
        assert "use Make room" in board.choose("Start again").do("hold menu").status()
        assert board.ask("game") == "b2-b3"

    def test_room_that_was_made_behind_its_back_is_found(self, board):
        again = restarted(typed(board, "new bagh-chal,move c2"))
        assert again.app.store.is_full
        assert again.ask("new bagh-chal") == "bagh-chal"

    def test_pegs_set_up_for_another_game_are_refused_too(self, board):
        opening = board.begin("bagh-chal").game.position
        typed(board, "move c2,move b2xd2,resign").match_pegs().match_pegs(opening)
        board.do("drop d4")
        assert board.ask("result") == "tigers"
        off = Board(store=Store(board.flash()), scan=board.do("lift d4").scan)
        assert off.ask("result") == "tigers"

    def test_a_log_replays_the_refusal(self, board, tmp_path):
        log = board.command("state") + board.command("new bagh-chal") + board.command("move c2")
        log += board.choose("Start again").do("hold menu, hold undo").take_lines()
        log += board.command("move b2xd2")
        assert replays(log, tmp_path).endswith("game c2 b2xd2\n")


class TestStudy:
    @pytest.fixture
    def board(self):
        return typed(Board().begin("bagh-chal", moves=FOUR_MOVES), "resign")

    def test_one_undo_reopens_the_game(self, board):
        assert typed(board, "undo,move e5,new bagh-chal").ask("games") == "1:bagh-chal:none:5"

    @pytest.mark.parametrize("between", ["game", "lesson 1,lesson stop", "move e5,undo", ""])
    def test_a_second_files_it_as_it_ended(self, board, between):
        ended = list(board.game.record())
        board.ask("undo")
        board = typed(board, between) if between else restarted(board)
        board = typed(restarted(typed(board, "undo")), "undo,new bagh-chal")
        assert board.ask("games") == "1:bagh-chal:tigers:4 2:bagh-chal:none:2"
        assert list(bring_back(bring_back(board)).game.record()) == ended

    def test_the_copy_has_every_entry(self, board):
        entries = typed(board, "undo").ask("games 1")
        assert typed(board, "undo").ask("games 2") == entries + "; copy; undo"
        assert not restarted(board).game.counts

    def test_an_undo_of_two_moves_against_the_board_counts_once(self):
        board = Board().begin("bagh-chal captures=1", moves="d4 f6-f5 c2 b2xd2")
        assert typed(board, "set opponent=hunters,undo").ask("games") == "1:bagh-chal:none:2"
        typed(board, "undo,move e5")
        assert board.ask("games").split()[0] == "1:bagh-chal:tigers:4"
        assert board.ask("games 1").endswith("move c2; move b2xd2; result tigers captures")

    @pytest.mark.parametrize("spec", ["fox-in-the-forest play=table", "english-solitaire"])
    def test_the_other_kinds_of_game(self, spec):
        board = typed(Board(), "new " + spec)
        for _ in range(4):
            board.ask("move " + board.ask("moves").split()[0])
        ended = typed(board, "resign").ask("games")
        assert typed(board, "undo,undo,undo").ask("games").split()[0] == ended
        assert board.ask("games").endswith(":none:2")

    def test_a_log_has_both_games(self, tmp_path):
        board = Board()
        lines = ["state", "new bagh-chal", *["move " + move for move in FOUR_MOVES.split()]]
        lines += ["resign", "undo", "undo", "undo", "state"]
        replays([sent for line in lines for sent in board.command(line)], tmp_path)
        rows = foxfire("games", "--from", tmp_path / "log").stdout.splitlines()[1:]
        assert [row.split()[2:] for row in rows] == [["4", "tigers", "won"], ["2", "unfinished"]]


class TestComingBack:
    @pytest.mark.parametrize("kind", ["lesson", "puzzle"])
    def test_a_finished_game_outlasts_practice_with_the_pegs_at_the_opening(self, kind):
        board = Board().begin("bagh-chal")
        opening = board.game.position
        typed(board, f"move c2,move b2xd2,resign,{kind} 1").match_pegs(opening)
        typed(board, f"{kind} stop").wait(5000)
        assert (board.ask("result"), board.ask("game")) == ("tigers", "c2 b2xd2")

    def test_bringing_back_makes_no_copy(self):
        board = typed(holding(9), "new english-solitaire,move d2xd4")
        games = board.ask("games").split()
        for turn in range(10):
            last = bring_back(board).ask("games").split()
            assert sorted(last) == sorted(games)
            assert last[-1] == games[-1 if turn % 2 else -2]

    def test_the_last_is_the_one_that_was_left_last(self):
        board = typed(holding(5), "move d4")
        typed(bring_back(board), "undo,move b2xd2,new three-tigers,new bagh-chal")
        assert bring_back(restarted(board)).ask("games").split()[-1] == "5:bagh-chal:none:2"


def test_packing_that_runs_out_of_memory_loses_nothing_and_is_done_later(monkeypatch):
    def pack_half(entries):
        yield next(volumes.pack(entries))
        raise MemoryError

    board = holding(4)
    with monkeypatch.context() as patch:
        patch.setattr(archive, "pack", pack_half)
        typed(board, "move c2, new bagh-chal, move d4, new bagh-chal")
    records = [board.ask(f"games {number}") for number in range(1, 7)]
    assert numbers(board) == [1, 2, 3, 4, 5, 6] and not board.flash_trouble()
    assert not volumes.find(board.app.store, 4)
    typed(board, "move e5, new bagh-chal")
    assert volumes.find(board.app.store, 4)
    assert [board.ask(f"games {number}") for number in range(1, 7)] == records
