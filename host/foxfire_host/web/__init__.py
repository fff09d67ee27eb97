"""The page: a simulated board, a real one, or a recorded game, in the browser.

The page has no rules. A `Source` tells it what to draw, and takes its gestures.

Its controls only type console commands and move pegs. It is plain HTML, CSS and JavaScript in
static/, with no build step. `python -m foxfire_tools.pictures` remakes the README's picture of it.
"""
