"""A player for `tostadas match`. It takes a win, avoids a loss, and otherwise builds.

    tostadas match "python3 samples/player.py" mild

To make it yours, change `choose`. Standard output is for moves, so debug on stderr.
"""

import json
import random
import sys
from functools import cache
from itertools import product

Square = tuple[int, int]
Board = dict[Square, str]


@cache
def goals(rules: str) -> set[frozenset[Square]]:
    """Every four squares that win."""
    kind = rules.split(",")[0]
    shapes = [
        [(i * dx, i * dy) for i in range(4)]
        for dx, dy in [(1, 0), (0, 1), (1, 1), (1, -1)]
    ]
    sizes = [1] if kind == "classic" else range(1, 5)
    tilts = range(4) if kind == "tilted" else [0]
    shapes += [
        [(0, 0), (a, b), (a - b, a + b), (-b, a)] for a, b in product(sizes, tilts)
    ]
    squares = set(product(range(5), repeat=2))
    placed = (
        frozenset((x + dx, y + dy) for dx, dy in shape)
        for shape, (x, y) in product(shapes, squares)
    )
    return {goal for goal in placed if goal <= squares}


def after(position: str, move: str) -> Board:
    """The pieces once a move, like `c3` or `c3-d2`, has been played."""
    ranks, turn = position.split()
    board = {
        (x, 4 - y): piece
        for y, rank in enumerate(ranks.split("/"))
        for x, piece in enumerate(rank)
        if piece != "."
    }
    *left, reached = [("abcde".index(s[0]), int(s[1]) - 1) for s in move.split("-")]
    return {s: piece for s, piece in board.items() if s not in left} | {reached: turn}


def worth(board: Board, you: str, rules: str) -> int:
    """Your unblocked goals less the opponent's. Fuller ones count for far more."""
    total = 0
    for goal in goals(rules):
        pieces = [board[square] for square in goal if square in board]
        if set(pieces) == {you}:
            total += [0, 1, 5, 25, 100_000][len(pieces)]
        elif you not in pieces:
            total -= [0, 1, 5, 500, 100_000][len(pieces)]
    return total


def choose(rules: str, position: str, you: str, legal: list[str]) -> str:
    """One of `legal`. Under some rules, the piece that it places is the opponent's."""
    return max(
        legal,
        key=lambda move: worth(after(position, move), you, rules) + 4 * random.random(),
    )


if __name__ == "__main__":
    for line in sys.stdin:
        ask = json.loads(line)
        # Games differ, yet the same --seed gives the same match.
        random.seed(line)
        move = choose(ask["rules"], ask["position"], ask["you"], ask["legal"])
        print(move, flush=True)  # Without the flush, the move would wait in a buffer.
