import "halma/board";
import type {} from "halma/board/jsx";
import { StrictMode, useState } from "react";
import { createRoot } from "react-dom/client";

function App() {
  const [log, setLog] = useState("");
  const note = (text: string) => setLog((old) => `${old}${text};`);
  return (
    <>
      <halma-board
        variant="8x8"
        players="human,engine:2"
        coordinates
        arrows={["b1-d3"]}
        onhalma-move={({ detail }) => note(`${detail.seat} ${detail.source}`)}
        onhalma-error={({ detail }) => note(detail.code)}
      />
      <p id="log">{log}</p>
    </>
  );
}

// The tag's name is enough for TypeScript to know the element.
document.createElement("halma-board").legalMoves satisfies string[];

createRoot(document.querySelector("#app") as Element).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
