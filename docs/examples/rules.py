"""The rules of Halma for Python, asked of `halma engine`. It needs no library.

Run it as: python3 rules.py halma engine
"""
import random
import subprocess
import sys


class Halma:
    def __init__(self, command, variant="8x8:move-limit=40:equal-turns=on"):
        self.engine = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.send(f"setoption name Variant value {variant}")
        self.query("fen")  # Raises if the variant was refused.

    def send(self, line):
        print(line, file=self.engine.stdin, flush=True)

    def query(self, what):
        """The words of the answer. An error that comes before it is about the line that was sent before."""
        self.send(f"query {what}")
        errors = []
        while not (line := self.engine.stdout.readline()).startswith("response"):
            if not line:
                raise EOFError("the engine has ended")
            errors.append(line.strip())
        if errors:
            raise ValueError(errors[0])
        return line.split()[1:]

    def observe(self):
        self.position = " ".join(self.query("fen"))
        return self.position, self.query("legalmoves")

    def reset(self):
        """Returns the position and its legal moves."""
        self.send("position startpos")
        return self.observe()

    def step(self, move):
        """Returns the same after a move, and the seats' places once the game is over."""
        self.send(f"position fen {self.position} moves {move}")
        position, moves = self.observe()
        return position, moves, None if moves else [int(place) for place in self.query("places")]

    def close(self):
        if self.engine.poll() is None:
            self.engine.communicate("quit\n")


if __name__ == "__main__":
    game = Halma(sys.argv[1:] or ["halma", "engine"])
    position, moves = game.reset()
    while moves:
        position, moves, places = game.step(random.choice(moves))
    print(position, places)
    game.close()
