// Boards in the layouts that pages are made of, for every browser.
const board = (style: string, more = ""): string =>
  `<halma-board variant="8x8" style="${style}" ${more}></halma-board>`;

const TEXT = "Some words stand beside the board, and take their share of the room.";

const CONTAINERS: Readonly<Record<string, (one: string) => string>> = {
  cell: (one) => `<table><tr><td>${one}<td>${one}</table>`,
  "cell beside text": (one) => `<table><tr><td>${one}<td>${TEXT}</table>`,
  "grid column": (one) => `<div style="display: grid; grid-template-columns: 1fr 1fr">${one}<div>${one}</div></div>`,
  "flex item": (one) => `<div style="display: flex">${one}${one}</div>`,
  "flex item beside text": (one) => `<div style="display: flex"><div>${one}</div>${TEXT}</div>`,
  "wrapped flex item": (one) => `<div style="display: flex; flex-wrap: wrap">${one}<div>${one}</div></div>`,
  float: (one) => `<div style="float: left">${one}</div>${TEXT}`,
  "inline block": (one) => `<span style="display: inline-block">${one}</span>`,
  figure: (one) =>
    `<figure style="display: table; margin: auto">${one}<figcaption style="display: table-caption; caption-side: bottom">${TEXT}</figcaption></figure>`,
};

export const SIZINGS: Readonly<Record<string, string>> = {
  "no style": board(""),
  "controls and no style": board("", "controls coordinates"),
  "width: 100%": board("width: 100%"),
  "a fixed width": board("width: 140px"),
  "a fixed height": board("height: 260px"),
  "controls and a fixed height": board("height: 360px", "controls"),
};

export const layoutsWith = (one: string): string =>
  Object.entries(CONTAINERS)
    .map(([name, around]) => `<section title="${name}" style="display: flow-root">${around(one)}</section>`)
    .join("");

/** Runs in the page, and names what does not fit. */
export function layoutFaults(): string[] {
  return Array.from(document.querySelectorAll("halma-board")).flatMap((host) => {
    const section = host.closest("section") as HTMLElement;
    const [outer, own] = [section, host].map((element) => element.getBoundingClientRect());
    const [frame, squares, status] = ["frame", "board", "status"].map(
      (part) => host.shadowRoot?.querySelector(`[part=${part}]`)?.getBoundingClientRect() ?? new DOMRect(),
    );
    const isInside = (inner: DOMRect, box: DOMRect): boolean =>
      inner.left > box.left - 1 &&
      inner.right < box.right + 1 &&
      inner.top > box.top - 1 &&
      inner.bottom < box.bottom + 1;
    const isSideBySide = host.hasAttribute("controls") && frame.width > frame.height;
    const faults = {
      "sticks out":
        !isInside(own, outer) || !isInside(frame, own) || !isInside(squares, frame) || !isInside(status, frame),
      "has collapsed": squares.width < 75,
      "is not square": Math.abs(squares.width - squares.height) > 1,
      "leaves its box empty":
        (frame.height < own.height - 2 && frame.width < own.width - 2) ||
        (!isSideBySide && squares.width < 0.5 * frame.width),
      "ignores its size": [host.style.width, host.style.height].some(
        (size, axis) => size.endsWith("px") && Math.abs(Number.parseInt(size, 10) - [own.width, own.height][axis]) > 1,
      ),
    };
    return Object.entries(faults).flatMap(([fault, isSo]) => (isSo ? `${section.title}: ${fault}` : []));
  });
}
