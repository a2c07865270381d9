import type { RankedGame } from "./ratings.js";

/** One engine's record against another. With more than two sides, a win is finishing ahead. */
export interface HeadToHead {
  wins: number;
  draws: number;
  losses: number;
}

/** From 0 to 1, with a draw as half. Even when nothing has been played. */
export function scoreOf({ wins, draws, losses }: HeadToHead): number {
  return wins + draws + losses === 0 ? 0.5 : (wins + draws / 2) / (wins + draws + losses);
}

export class Crosstable {
  private readonly records: HeadToHead[][];

  constructor(engineCount: number) {
    const row = (): HeadToHead[] => Array.from({ length: engineCount }, () => ({ wins: 0, draws: 0, losses: 0 }));
    this.records = Array.from({ length: engineCount }, row);
  }

  add({ engines, ranks }: RankedGame): void {
    for (let a = 0; a < engines.length; a++) {
      for (let b = 0; b < engines.length; b++) {
        if (engines[a] === engines[b]) continue;
        const record = this.records[engines[a]][engines[b]];
        if (ranks[a] < ranks[b]) record.wins++;
        else if (ranks[a] > ranks[b]) record.losses++;
        else record.draws++;
      }
    }
  }

  between(engine: number, rival: number): HeadToHead {
    return this.records[engine][rival];
  }

  /** Against all rivals together. */
  of(engine: number): HeadToHead {
    const total = (kind: keyof HeadToHead): number =>
      this.records[engine].reduce((sum, record) => sum + record[kind], 0);
    return { wins: total("wins"), draws: total("draws"), losses: total("losses") };
  }
}

/** Which of LL, LD, WL or DD, WD and WW a pair of games was for the first engine. */
export function pairIndex(pair: readonly RankedGame[]): number {
  return pair.reduce(
    (sum, { engines, ranks }) => sum + 1 + Math.sign(ranks[engines.indexOf(1)] - ranks[engines.indexOf(0)]),
    0,
  );
}
