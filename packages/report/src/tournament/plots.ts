import type { TournamentSummary } from "@halma/tournament";
import * as Plot from "@observablehq/plot";
import { byName, COLOURS, type Figure } from "../figure.js";
import { PLACES, placeNamesOf } from "../numbers.js";

const PLACE_COLOURS = ["#08589e", "#4a9bd0", "#a3cbe3", "#b9b2a6", "#8d8476", "#5f574b"];

const byEngine = ({ standings }: TournamentSummary): Plot.PlotOptions => byName(standings.map(({ name }) => name));

export function ratings(summary: TournamentSummary): Figure {
  const data = summary.standings.filter(({ games }) => games > 0);
  return {
    title: "Ratings",
    caption: "Elo against the average engine, with 95% intervals.",
    options: {
      ...byEngine(summary),
      x: { label: "Elo", grid: true, nice: true, ticks: 3, tickFormat: "d", inset: 8 },
      marks: [
        Plot.ruleX([0], { strokeOpacity: 0.5 }),
        Plot.ruleY(data, { y: "name", x1: "eloLow", x2: "eloHigh", stroke: COLOURS[0], strokeWidth: 3 }),
        Plot.dot(data, { y: "name", x: "elo", fill: COLOURS[0], r: 5 }),
      ],
    },
  };
}

function places(summary: TournamentSummary): Figure {
  const data = summary.standings.flatMap(({ name, places: counts }) =>
    counts.map((count, place) => ({ name, count, colour: PLACE_COLOURS[place] })),
  );
  return {
    title: "Places",
    caption: "In games that ended. Seats still playing when a game ends share the next place.",
    legend: summary.standings[0].places.map((_, place) => [PLACES[place], PLACE_COLOURS[place]]),
    options: {
      ...byEngine(summary),
      x: { label: "Share of seats (%)", percent: true, ticks: 5 },
      marks: [Plot.barX(data, { y: "name", x: "count", fill: "colour", offset: "normalize" })],
    },
  };
}

function trend({ standings, trend: points }: TournamentSummary): Figure {
  const shown = standings.slice(0, COLOURS.length);
  return {
    title: "Score as the run went on",
    caption: "Lines that have levelled out will not move much with more games.",
    legend: shown.map(({ name }, index) => [name, COLOURS[index]]),
    options: {
      x: { label: "Games", ticks: 5 },
      y: { label: "Score (%)", percent: true, grid: true, nice: true },
      marks: [
        Plot.ruleY([0.5], { strokeOpacity: 0.5 }),
        shown.map((_, index) =>
          Plot.line([...points], {
            x: "games",
            y: ({ scores }) => scores[index],
            stroke: COLOURS[index],
            strokeWidth: 2,
          }),
        ),
      ],
    },
  };
}

function evidence({ trend: points }: TournamentSummary, bounds: readonly number[]): Figure {
  return {
    title: "The sequential test",
    caption: "The run stops when the line reaches a dashed bound: the upper accepts H1, the lower H0.",
    options: {
      x: { label: "Games", ticks: 5 },
      y: { label: "Log-likelihood ratio", grid: true, nice: true },
      marks: [
        Plot.ruleY([...bounds], { strokeDasharray: "5 4" }),
        Plot.line([{ games: 0, llr: 0 }, ...points], { x: "games", y: "llr", stroke: COLOURS[0], strokeWidth: 2 }),
      ],
    },
  };
}

function lengths(summary: TournamentSummary): Figure {
  return {
    title: "Length of games",
    caption: "Moves by each player, in games that ended.",
    options: {
      x: { label: "Moves each", ticks: 6, nice: true },
      y: {
        label: "Games",
        grid: true,
        ticks: 5,
        tickFormat: (games: number) => (games % 1 ? "" : games.toLocaleString("en")),
      },
      marks: [
        Plot.rectY([...summary.lengths], {
          x1: ({ rounds }) => rounds - 0.45,
          x2: ({ rounds }) => rounds + 0.45,
          y: "games",
          fill: COLOURS[0],
        }),
        Plot.ruleY([0]),
      ],
    },
  };
}

export function figuresOf(summary: TournamentSummary): Figure[] {
  const { standings, sprt } = summary;
  const hasEndedGames = summary.lengths.length > 0;
  if (summary.games === 0) return [];
  return [
    ratings(summary),
    ...(hasEndedGames && placeNamesOf(standings[0]).length > 0 ? [places(summary)] : []),
    ...(sprt ? [evidence(summary, [sprt.lower, sprt.upper])] : []),
    ...(summary.trend.length > 1 ? [trend(summary)] : []),
    ...(hasEndedGames ? [lengths(summary)] : []),
  ];
}
