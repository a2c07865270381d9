"""A bot of the CSCI 561 kind. It reads input.txt, makes the move that gains most, and writes output.txt."""

with open("input.txt") as file:
    _, colour, _seconds, *rows = file.read().split()
size = len(rows)
own = colour[0]
start, end = (0, size - 1) if own == "B" else (size - 1, 0)
squares = [(x, y) for y in range(size) for x in range(size)]
DIRECTIONS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


def at(x, y):
    return rows[y][x] if 0 <= x < size and 0 <= y < size else None


def in_camp(square, corner):
    """The course's camps of 19 squares."""
    x, y = abs(square[0] - corner), abs(square[1] - corner)
    return x + y <= 5 and max(x, y) <= 4


def paths_from(first):
    for dx, dy in DIRECTIONS:
        if at(first[0] + dx, first[1] + dy) == ".":
            yield "E", [first, (first[0] + dx, first[1] + dy)]
    chains, seen = [[first]], {first}
    for chain in chains:
        x, y = chain[-1]
        for dx, dy in DIRECTIONS:
            over, landing = (x + dx, y + dy), (x + 2 * dx, y + 2 * dy)
            if over != first and at(*over) in ("B", "W") and at(*landing) == "." and landing not in seen:
                seen.add(landing)
                chains.append(chain + [landing])
                yield "J", chains[-1]


def priority(first, last):
    """The course's rule: leave home if you can, or else move outwards in it. Below 0 a move is not allowed."""
    if in_camp(first, end) and not in_camp(last, end):
        return -1
    if not in_camp(first, start):
        return -1 if in_camp(last, start) else 0
    if not in_camp(last, start):
        return 2
    return 1 if all(abs(after - start) >= abs(before - start) for before, after in zip(first, last)) else -1


# Head for the deepest square of the goal that still lacks one of our pieces.
missing = [square for square in squares if in_camp(square, end) and at(*square) != own]
target = min(missing, key=lambda square: abs(square[0] - end) + abs(square[1] - end))


def cost(square):
    depth = abs(square[0] - end) + abs(square[1] - end)
    to_target = (square[0] - target[0]) ** 2 + (square[1] - target[1]) ** 2
    return 20 * depth + to_target


def worth(move):
    first, last = move[1][0], move[1][-1]
    return priority(first, last), cost(first) - cost(last)


kind, path = max((move for square in squares if at(*square) == own for move in paths_from(square)), key=worth)
with open("output.txt", "w") as file:
    for (x, y), (next_x, next_y) in zip(path, path[1:]):
        print(f"{kind} {x},{y} {next_x},{next_y}", file=file)
