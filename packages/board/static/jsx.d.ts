// The element in React's JSX: import type {} from "halma/board/jsx";
import type { HalmaBoard, HalmaBoardEventMap } from "halma/board";
import type { DetailedHTMLProps, HTMLAttributes } from "react";

type Settings =
  | "variant"
  | "position"
  | "game"
  | "src"
  | "ply"
  | "puzzle"
  | "diagram"
  | "autoplay"
  | "loop"
  | "drawLots"
  | "players"
  | "orientation"
  | "pieces"
  | "readonly"
  | "controls"
  | "analysis"
  | "coordinates"
  | "arrows"
  | "marks"
  | "workerUrl";

type Listeners = { [Name in keyof HalmaBoardEventMap as `on${Name}`]?: (event: HalmaBoardEventMap[Name]) => void };

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "halma-board": DetailedHTMLProps<HTMLAttributes<HalmaBoard>, HalmaBoard> &
        Partial<Pick<HalmaBoard, Settings>> &
        Listeners;
    }
  }
}
