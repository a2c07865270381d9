const MOST_TYPOS = 2;

/** The way to mend a mistyped word: the nearest choice if one is near, otherwise all of them. */
export function suggest(word: string, choices: readonly string[]): string {
  const near = choices
    .filter((choice) => Math.abs(choice.length - word.length) <= MOST_TYPOS)
    .map((choice) => ({ choice, typos: editDistance(word.toLowerCase(), choice.toLowerCase()) }))
    .filter(({ choice, typos }) => typos <= MOST_TYPOS && typos <= choice.length / 2)
    .sort((a, b) => a.typos - b.typos)[0];
  return near ? `did you mean ${near.choice}?` : `choose from ${choices.join(", ")}`;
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
