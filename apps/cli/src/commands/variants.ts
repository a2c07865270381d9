import { PRESET_NAMES, parseVariant } from "@halma/core";
import { type OptionName, piecesEach, VARIANT_OPTIONS } from "@halma/core/rules";
import { type Command, defineCommand } from "../command.js";
import { JSON_FLAG } from "../flags.js";
import { printResult, table } from "../output.js";

const MEANINGS: Readonly<Record<OptionName, string>> = {
  size: "squares along a side; a rectangle is for one or two",
  players: "1 is solitaire; 6 on the star only, and never 5",
  camp: "A's home, from rank 1 up",
  teams: "A and C against B and D",
  first: "who moves first",
  directions: "4 drops both diagonals, 6 drops one",
  jump: "long jumps over a distant piece",
  lock: "keeps pieces in their goal",
  win: "full counts blockers as filling the goal",
  "home-limit": "be out of the home by then",
  "move-limit": "finish by then",
  "equal-turns": "the second player completes the round",
  "play-on": "go on for the other places",
  "home-rule": "stay out of the home once out, or also leave it first",
  blocked: "nothing enters or passes them, or their images",
  handicap: "rounds that each seat waits at the start",
};

export const variantsCommand: Command = defineCommand({
  name: "variants",
  describe: "List the presets and the rule options",
  examples: [["See what --variant takes", "halma variants"]],
  options: { json: JSON_FLAG },
  handler({ json }) {
    const presets = PRESET_NAMES.map((name) => {
      const variant = parseVariant(name);
      const { board, size, players, teams, camp } = variant;
      return { name, board, size, players, teams, camp: camp.join("-"), pieces: piecesEach(variant) };
    });
    const options = VARIANT_OPTIONS.map(({ name, values }) => ({ name, values, meaning: MEANINGS[name] }));
    const presetRows = presets.map(({ name, board, size, players, teams, camp, pieces }) => [
      name,
      board === "star" ? "121 holes" : `${size}×${size}`,
      `${players}${teams ? ", in two teams" : ""}`,
      camp,
      String(pieces),
    ]);
    printResult(json, { presets, options }, () =>
      [
        table([["Preset", "Board", "Players", "Camp", "Pieces each"], ...presetRows], "lllll"),
        table([["Option", "Values", "Meaning"], ...options.map(Object.values)], "lll"),
        "A variant is a preset, then any options: 3p:camp=4-4-3-2:play-on=on",
      ].join("\n\n"),
    );
  },
});
