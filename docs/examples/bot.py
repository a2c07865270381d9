"""A bot in Python: halma tournament --engine "ugi,cmd=python3 bot.py" --engine random

It declares the option LegalMoves, so the runner sends them and it needs no rules of its own.
"""

import random
import sys


def point(square):
    return ord(square[0]) - ord("a"), int(square[1:]) - 1


def ends(move):
    path = move.split("-")
    return point(path[0]), point(path[-1])


def far_corner(variant, moves):
    """The corner to head for, judged from a game's first moves, when the pieces are still near home."""
    preset, *options = variant.split(":")
    size = int(dict(option.split("=") for option in options).get("size", {"8x8": 8, "10x10": 10}.get(preset, 16)))
    starts = [ends(move)[0] for move in moves]
    return [size - 1 if sum(axis) / len(axis) < (size - 1) / 2 else 0 for axis in zip(*starts)]


def choose(moves, corner):
    def cost(square):
        # Squared, so that far pieces count most and none is left behind.
        return (square[0] - corner[0]) ** 2 + (square[1] - corner[1]) ** 2

    def worth(move):
        start, end = ends(move)
        return cost(start) - cost(end) + 8 * random.random()

    return max(moves, key=worth)


variant, moves, corner = "classic", [], None
for line in sys.stdin:
    command, *words = line.split() or [""]
    if command == "ugi":
        print("id name example")
        print("option name Variant type string default classic")
        print("option name LegalMoves type check default true")
        print("option name Seed type spin default 1 min 0 max 2147483647")
        print("ugiok")
    elif command == "isready":
        print("readyok")
    elif command == "setoption" and words[1] == "Variant":
        variant = words[3]
    elif command == "setoption" and words[1] == "Seed":
        random.seed(int(words[3]))
    elif command == "uginewgame":
        corner = None
    elif command == "legalmoves":
        moves = words
    elif command == "go" and moves == ["pass"]:
        print("bestmove pass")
    elif command == "go":
        corner = corner or far_corner(variant, moves)
        print("bestmove", choose(moves, corner))
    elif command == "quit":
        break
    sys.stdout.flush()
