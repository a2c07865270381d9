// The parts of the element that the app builds its own boards from.
export type { Shape } from "@halma/notation/diagram";
export { AutoPlay, Task } from "../auto-play.js";
export { targetsOf } from "../input/selection.js";
export { Localizer } from "../words/localizer.js";
export { arrowsOfMove, bestArrows, evaluationBar } from "./analysis.js";
export { BoardView } from "./board-view.js";
export { moveListView } from "./move-list.js";
export { lastMoveOf, type ViewIntents, type ViewState } from "./state.js";
export { viewStyles } from "./styles.js";
