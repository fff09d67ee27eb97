"""Hunt games with no board round them."""

from foxfire.rules import hunt_game


def played(spec, position=None, moves=""):
    game = hunt_game(spec, position)
    for move in moves.split():
        game.push(move)
    return game
