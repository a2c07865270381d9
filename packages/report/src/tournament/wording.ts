import type { TournamentSummary } from "@halma/tournament";
import { countForfeits, type Standing } from "@halma/tournament/results";
import { percent, placeNamesOf, type Rows, whole } from "../numbers.js";

/** Whole points, or as many decimals as it takes for the margin not to read as zero. */
function eloFormat(margin: number): (elo: number) => string {
  const decimals = margin >= 5 ? 0 : Math.max(1, Math.ceil(-Math.log10(margin)));
  return (elo) => {
    const size = Math.abs(elo).toFixed(decimals);
    return Number(size) === 0 ? size : `${elo < 0 ? "-" : "+"}${size}`;
  };
}

function withMargin(elo: number, high: number): string {
  const format = eloFormat(high - elo);
  return `${format(elo)} ± ${format(high - elo).slice(1)}`;
}

/** Certainty is never claimed. */
function likelihood(los: number): string {
  return los > 0.999 ? ">99.9%" : los < 0.001 ? "<0.1%" : percent(los);
}

export function headlineOf({
  variant,
  schedule,
  games,
  plannedGames,
  distinctGames,
  unfinished,
  sprt,
}: TournamentSummary): string {
  const played = games < plannedGames && !sprt ? `${whole(games)} of ${whole(plannedGames)}` : whole(games);
  return `${variant}, ${schedule.replace("-", " ").replace("sampled", "sampled pairings")}: ${played} games, ${whole(distinctGames)} distinct, ${whole(unfinished)} unfinished`;
}

/** Ratings that are closer than this differ only by the rounding of their fit. */
const SAME_ELO = 0.001;

/** Engines with the same rating share a rank, and one that has not played has none. */
export function rankOf({ elo, games }: Standing, standings: readonly Standing[]): number | null {
  return games > 0 ? 1 + standings.filter((other) => other.games > 0 && other.elo > elo + SAME_ELO).length : null;
}

export function scoreNoteOf({ standings, unfinished }: TournamentSummary): string {
  const share = placeNamesOf(standings[0]).length > 0 ? "rivals beaten in each game" : "games won";
  const note = `Score is the share of ${share}, with a tie as half.`;
  if (unfinished === 0) return note;
  return `${note} In an unfinished game, whoever has less far to go counts as ahead.`;
}

export function standingsOf({ standings, forfeits, unfinished }: TournamentSummary): Rows {
  const places = placeNamesOf(standings[0]);
  const header = [
    "#",
    "Engine",
    "Elo",
    "95% interval",
    "Score",
    "Games",
    unfinished > 0 ? "Finished wins" : "Wins",
    ...places,
  ];
  const rows = standings.map((standing) => {
    const { name, elo, eloLow, eloHigh, score, games, wins } = standing;
    const format = eloFormat(eloHigh - elo);
    const seats = Math.max(
      1,
      standing.places.reduce((sum, count) => sum + count),
    );
    const spread = places.map((_, place) => percent(standing.places[place] / seats));
    const interval = `${format(eloLow)} to ${format(eloHigh)}`;
    const rank = String(rankOf(standing, standings) ?? "-");
    const figures = games > 0 ? [format(elo), interval, percent(score)] : ["-", "-", "-"];
    const row = [rank, name, ...figures, whole(games), whole(wins), ...spread];
    return forfeits > 0 ? [...row, whole(countForfeits(standing))] : row;
  });
  return [forfeits > 0 ? [...header, "Forfeits"] : header, ...rows];
}

/** Each row's score against each column, with the likelihood that the row is the stronger. */
export function crosstableOf({ standings, crosstable }: TournamentSummary): Rows {
  const names = standings.map(({ name }) => name);
  const meetings = new Map(crosstable.map((entry) => [`${entry.name},${entry.rival}`, entry]));
  const cell = (name: string, rival: string): string => {
    const met = meetings.get(`${name},${rival}`);
    return met && met.wins + met.draws + met.losses > 0 ? `${percent(met.score)} (${likelihood(met.los)})` : "-";
  };
  return [["Score (LOS) of", ...names], ...names.map((name) => [name, ...names.map((rival) => cell(name, rival))])];
}

/** What the figures amount to, a sentence each. */
export function verdictsOf({ games, crosstable, standings, match, sprt }: TournamentSummary): string[] {
  if (games === 0) return ["No game has been played yet."];
  const [{ name, rival, elo, eloLow, eloHigh, los }] = crosstable;
  const figures = `${withMargin(elo, eloHigh)} Elo, likelihood of superiority ${likelihood(los)}`;
  const next = standings.length > 2 ? ", its nearest rival" : "";
  const verdicts = [
    eloLow > 0
      ? `${name} is stronger than ${rival}${next}: ${figures}.`
      : `These games cannot tell ${name} from ${rival}${next}: ${figures}.`,
  ];
  if (match) {
    const normalized = withMargin(match.normalizedElo, match.normalizedEloHigh);
    verdicts.push(
      `Pairs for ${match.name} (LL, LD, WL or DD, WD, WW): ${match.pairs.join(", ")}; normalized Elo ${normalized}.`,
    );
  }
  if (match && sprt) {
    const outcome = {
      H1: `H1 accepted: ${match.name}'s lead is ${sprt.elo1} or more rather than ${sprt.elo0} or less`,
      H0: `H0 accepted: ${match.name}'s lead is ${sprt.elo0} or less rather than ${sprt.elo1} or more`,
      open: "No verdict yet: it needs more games",
    }[sprt.verdict ?? "open"];
    const ratio = `LLR ${sprt.llr.toFixed(2)} (${sprt.lower.toFixed(2)}, ${sprt.upper.toFixed(2)})`;
    verdicts.push(`SPRT [${sprt.elo0}, ${sprt.elo1}], ${sprt.model} Elo: ${ratio}. ${outcome}.`);
  }
  return verdicts;
}
