/** An amount with its noun, for messages in English: "1 game", "2,000 games". */
export const plural = (amount: number, noun: string): string =>
  `${amount.toLocaleString("en")} ${amount === 1 ? noun : `${noun}s`}`;

const MAX_TYPOS = 2;

/** The choice that a word is most likely a misspelling of, if it is close to any. */
export function nearestChoice(word: string, choices: readonly string[]): string | undefined {
  const [nearest] = choices
    .filter((choice) => Math.abs(choice.length - word.length) <= MAX_TYPOS)
    .map((choice) => ({ choice, typos: editDistance(word.toLowerCase(), choice.toLowerCase()) }))
    .filter(({ choice, typos }) => typos <= MAX_TYPOS && typos <= choice.length / 2)
    .sort((a, b) => a.typos - b.typos);
  return nearest?.choice;
}

/** Advice on a mistyped word: the nearest choice if there is one, otherwise all of them. */
export function suggest(word: string, choices: readonly string[]): string {
  const nearest = nearestChoice(word, choices);
  return nearest ? `did you mean ${nearest}?` : `choose from ${choices.join(", ")}`;
}

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, length) => length);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + (a[i] === b[j] ? 0 : 1)));
    }
    row = next;
  }
  return row[b.length];
}
