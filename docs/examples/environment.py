"""Halma as a PettingZoo environment, for any variant and any number of players.

It needs `pip install pettingzoo`, and rules.py beside it. Run it as: python3 environment.py halma engine

With S = ranks * files, a square's number is rank * files + file, from 0 at a1.
The action `start * S + end` moves a piece, by whichever way it can get there, and the action `S * S` passes.
The planes are ranks by files: the pieces of each seat, then the goal of each seat, then the open squares.
The seats are in the order of play, from the one that observes. The board is not turned.
At the end the winners get 1. The rewards add up to 0, and are lower for a lower place.
"""
import sys

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from rules import Halma


def coordinates(square):
    return int(square[1:]) - 1, ord(square[0]) - ord("a")


class HalmaEnv(AECEnv):
    metadata = {"name": "halma_v0", "render_modes": ["ansi"], "is_parallelizable": False}

    def __init__(self, variant="8x8:win=full", command=("halma", "engine"), max_rounds=500, render_mode=None):
        """A game that is not over after `max_rounds` is truncated, without rewards."""
        super().__init__()
        self.game = Halma(command, variant)
        self.max_rounds = max_rounds
        self.render_mode = render_mode
        squares = self.game.query("squares")
        self.shape = tuple(np.max([coordinates(square) for square in squares], axis=0) + 1)
        self.open = self.plane(squares)
        self.goals = self.planes("goals")
        self.pass_action = self.open.size**2
        self.possible_agents = [f"player_{seat}" for seat in range(len(self.goals))]
        self.action_spaces = {agent: spaces.Discrete(self.pass_action + 1) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (*self.shape, 2 * len(self.goals) + 1), np.int8),
                action_mask=spaces.Box(0, 1, (self.pass_action + 1,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent):
        return self.observation_spaces[agent]

    def action_space(self, agent):
        return self.action_spaces[agent]

    def plane(self, squares):
        plane = np.zeros(self.shape, np.int8)
        for square in squares:
            plane[coordinates(square)] = 1
        return plane

    def planes(self, query):
        return [self.plane([] if word == "none" else word.split(",")) for word in self.game.query(query)]

    def action_of(self, move):
        """The number of a move such as `a1-c3-e5`."""
        if move == "pass":
            return self.pass_action
        path = move.split("-")
        start, end = (np.ravel_multi_index(coordinates(square), self.shape) for square in (path[0], path[-1]))
        return int(start * self.open.size + end)

    def show(self, position, moves):
        """Takes in the engine's position, and returns its round."""
        self.moves = {self.action_of(move): move for move in moves}
        self.pieces = self.planes("pieces")
        _, turn, round_number = position.split()[:3]
        if moves:
            self.agent_selection = self.possible_agents[ord(turn) - ord("A")]
        return int(round_number)

    def reset(self, seed=None, options=None):
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self.show(*self.game.reset())

    def observe(self, agent):
        seat = self.possible_agents.index(agent)
        planes = [*self.pieces[seat:], *self.pieces[:seat], *self.goals[seat:], *self.goals[:seat], self.open]
        mask = np.zeros(self.pass_action + 1, np.int8)
        if agent == self.agent_selection:
            mask[list(self.moves)] = 1
        return {"observation": np.stack(planes, axis=-1), "action_mask": mask}

    def step(self, action):
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None or int(action) not in self.moves:
            raise ValueError(f"{action} is not a legal action for {agent}; see its action_mask")
        position, moves, places = self.game.step(self.moves[int(action)])
        round_number = self.show(position, moves)
        if places:
            self.rewards = dict(zip(self.agents, rewards_of(places)))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        elif round_number > self.max_rounds:
            self.truncations = dict.fromkeys(self.agents, True)

    def render(self):
        return self.game.position if self.render_mode == "ansi" else None

    def close(self):
        self.game.close()


def rewards_of(places):
    """The seats that each one beat, less those that beat it, scaled so that a win is 1."""
    if len(places) == 1:  # Solitaire, which a limit can lose.
        return [1.0 if places[0] == 1 else -1.0]
    scores = [int(sum(np.sign(other - place) for other in places)) for place in places]
    return [score / max(1, *scores) for score in scores]


if __name__ == "__main__":
    env = HalmaEnv("8x8:move-limit=40:equal-turns=on", sys.argv[1:] or ["halma", "engine"])
    env.reset()
    for name in env.agent_iter():
        observation, reward, terminated, truncated, _ = env.last()
        if terminated or truncated:
            print(name, reward)
            env.step(None)
        else:
            env.step(env.action_space(name).sample(observation["action_mask"]))
    env.close()
