import "./shell.css";
import "../components/game.css";
import "../pages/analyse/page.js";
import "../pages/editor/page.js";
import "../pages/learn/page.js";
import "../pages/library/page.js";
import "../components/game-panels.css";
import "../components/player-bars.css";
import "../pages/play/page.js";
import "../pages/progress/page.js";
import "../pages/room/page.js";
import { msg } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import {
  BookOpen,
  Ellipsis,
  FlaskConical,
  FolderOpen,
  type IconNode,
  Library,
  Microscope,
  Play,
  Puzzle,
  Settings,
  TrendingUp,
} from "lucide";
import { acceptPastesAndDrops, ImportDialog } from "../components/import-dialog.js";
import { listenToUndoKeys } from "../components/undo.js";
import { type Address, hashOf, type Page } from "../state/address.js";
import { appStore } from "../state/app-store.js";
import { engine } from "../state/engine/pool.js";
import { followAddress, visitedRoom } from "../state/live/visit.js";
import { settings } from "../state/settings.js";
import { ratingStateOf } from "../state/training/rated-games.js";
import { button, icon } from "../ui/controls.js";
import { askToConfirm, showDialog } from "../ui/dialog.js";
import { loadFailures, reportFault } from "../ui/faults.js";
import { dropStrayDoubleTaps } from "../ui/input.js";
import { noticesView } from "../ui/notices.js";
import { pawn } from "../ui/pictures.js";
import { View } from "../ui/view.js";
import { showSettings } from "./settings-dialog.js";

interface PageEntry {
  readonly title: () => string;
  /** Only pages with an icon are in the menu. */
  readonly icon?: IconNode;
  /** A narrow menu has it under "More". */
  readonly isMinor?: boolean;
  readonly view: TemplateResult;
  /** For a page that would slow the start. Its element fills itself in once this has come. */
  readonly load?: () => Promise<unknown>;
}

const PAGES: Readonly<Record<Page, PageEntry>> = {
  play: { title: () => msg("Play"), icon: Play, view: html`<halma-play></halma-play>` },
  puzzles: {
    title: () => msg("Puzzles"),
    icon: Puzzle,
    view: html`<halma-puzzles></halma-puzzles>`,
    load: () => import("../pages/puzzles/page.js"),
  },
  analyse: { title: () => msg("Analysis"), icon: Microscope, view: html`<halma-analyse></halma-analyse>` },
  editor: { title: () => msg("Position editor"), view: html`<halma-editor></halma-editor>` },
  room: { title: () => msg("Live game"), view: html`<halma-room></halma-room>` },
  library: { title: () => msg("Library"), icon: Library, view: html`<halma-library></halma-library>` },
  progress: {
    title: () => msg("Progress"),
    icon: TrendingUp,
    isMinor: true,
    view: html`<halma-progress></halma-progress>`,
  },
  learn: { title: () => msg("Learn"), icon: BookOpen, isMinor: true, view: html`<halma-learn></halma-learn>` },
  lab: {
    title: () => msg("Lab"),
    icon: FlaskConical,
    isMinor: true,
    view: html`<halma-lab></halma-lab>`,
    load: () => import("../pages/lab/page.js"),
  },
  design: {
    title: () => msg("Design a board"),
    view: html`<halma-design></halma-design>`,
    load: () => import("../pages/design/page.js"),
  },
};

function menuItem(page: Page): unknown {
  const entry = PAGES[page];
  const isHere = page === appStore.address.page;
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (isHere) return;
    const { open } = appStore;
    const endsRating = page === "analyse" && !open.places && ratingStateOf(open) === "pending";
    const question = msg("Your game is still under way. If you analyse it now, it will not be rated.");
    if (endsRating) askToConfirm(msg("Analyse"), question, () => appStore.go(page));
    else if (page === "play") appStore.resumePlay();
    else appStore.go(page);
  };
  if (!entry.icon) return nothing;
  return html`<a class=${entry.isMinor ? "minor" : nothing} href=${hashOf({ page, rest: "" })} aria-current=${isHere ? "page" : nothing} @click=${follow}>${icon(entry.icon)}<span>${entry.title()}</span></a>`;
}

function menuView(): TemplateResult {
  const pages = Object.keys(PAGES) as Page[];
  const minorPages = pages.filter((page) => PAGES[page].isMinor);
  const moreView = (close: () => void): TemplateResult =>
    html`<div class="more-pages" @click=${close}>${minorPages.map(menuItem)}</div>`;
  const showMore = (): void => showDialog(() => msg("More"), moreView);
  return html`<nav>${pages.map(menuItem)}
    <button class="more" aria-current=${PAGES[appStore.address.page].isMinor ? "true" : nothing} @click=${showMore}>${icon(Ellipsis)}<span>${msg("More")}</span></button>
  </nav>`;
}

@customElement("halma-app")
export class HalmaApp extends View {
  private shown: Address | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    acceptPastesAndDrops(this.signal);
    listenToUndoKeys(this.signal);
    addEventListener("focusout", () => appStore.endTyping(), { signal: this.signal });
    addEventListener("vite:preloadError", ({ payload }) => loadFailures.add(payload), { signal: this.signal });
    dropStrayDoubleTaps(this.signal);
    // Starting a worker and compiling the search take longer than the first line should.
    if (settings.value.isEngineOn) engine.analyse(appStore.open.game.root.position, { nodes: 5000 }).catch(() => {});
  }

  protected override willUpdate(): void {
    followAddress(appStore.address);
  }

  protected override render(): TemplateResult {
    const { title, view } = PAGES[appStore.address.page];
    const isRoom = appStore.address.page === "room";
    // A room keeps the title itself.
    if (!isRoom) document.title = `${title()} · Halma`;
    return html`<header>
        <span class="brand">${pawn(0)}Halma</span>
        ${menuView()}
        ${button(msg("Import"), () => new ImportDialog().show(), { icon: FolderOpen })}
        ${button(msg("Settings"), showSettings, { icon: Settings, look: "bare" })}
      </header>
      <main><h1 class="unseen" tabindex="-1">${title()}</h1>${keyed(isRoom ? visitedRoom() : appStore.open, view)}${noticesView()}</main>`;
  }

  /** A button that leads to another page takes the focus away with it. */
  protected override updated(): void {
    if (this.shown?.page !== appStore.address.page) PAGES[appStore.address.page].load?.().catch(reportFault);
    const isNewPage = this.shown !== undefined && this.shown !== appStore.address;
    this.shown = appStore.address;
    if (isNewPage && document.activeElement === document.body) this.querySelector("h1")?.focus({ preventScroll: true });
  }
}
