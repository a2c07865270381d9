import { parseVariant } from "@halma/core";
import { html, nothing, type TemplateResult } from "lit";
import { appStore } from "../state/app-store.js";
import type { GameSummary } from "../state/games/saved-game.js";
import { reportFault } from "../ui/faults.js";
import { summaryText, titleOf } from "../ui/words.js";

/** Opens a game of the library: one under way for play, and any other for analysis. */
export async function openFromLibrary({ id, underWaySince }: GameSummary, isForAnalysis = false): Promise<void> {
  const open = await appStore.library.open(id).catch(reportFault);
  if (open) appStore.go(underWaySince === undefined || isForAnalysis ? "analyse" : "play", open);
}

export function entryTextView(summary: GameSummary): TemplateResult {
  const { variant, places, moves } = summary;
  const players = summary.title && summary.names.some(Boolean) ? titleOf({ ...summary, title: "" }) : "";
  return html`<b>${titleOf(summary)}</b> ${players ? html`<small>${players}</small> ` : nothing}<small>${summaryText(parseVariant(variant), places, moves)}</small>`;
}
