import { once } from "node:events";
import { mkdirSync, rmdirSync, rmSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { clickSquares, expectAccessible } from "../../../packages/board/test/page.js";
import { TestServer } from "../../cli/test/live.js";
import { App, test as withStaticHost } from "./app.js";

const test = withStaticHost.extend<{ server: TestServer; visit: (address: string) => Promise<App> }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async server({}, use) {
    const server = new TestServer();
    await use(await server.start("--max-away", "1"));
    await server.remove();
  },
  /** Each visit is from a browser of its own. */
  async visit({ browser }, use) {
    const apps: App[] = [];
    const errors: Error[] = [];
    await use(async (address) => {
      const app = new App(await browser.newPage(), address);
      app.page.on("pageerror", (error) => errors.push(error));
      apps.push(app);
      await app.open();
      return app;
    });
    for (const { page } of apps) await page.close();
    expect(errors).toEqual([]);
  },
});

async function invite(host: App, choose = async () => {}): Promise<string> {
  await host.press("Play a friend");
  await choose();
  await host.press("Create link");
  await expect(host.page).toHaveURL(/room/);
  return host.page.url();
}

test("a designer's board is played live, and the server plays the passes of a friend who has not come", async ({
  server,
  visit,
}) => {
  const ann = await visit(server.address);
  await ann.open("#/design/8x8:size=9x7:blocked=e4:handicap=0-2");
  await invite(ann);
  expect(await ann.page.evaluate(() => crossOriginIsolated)).toBe(true);
  await ann.type("b1-d3 a1-c3");
  await expect(ann.moves).toHaveText(["b1-d3", /pass/i, "a1-c3", /pass/i]);
});

test("two friends play by a link, take back, resign, have a rematch and analyse, with a watcher @main", async ({
  server,
  visit,
}) => {
  const ann = await visit(server.address);
  const link = await invite(ann, () => ann.page.getByLabel("Your name").fill("<i>Ann"));
  await expect(ann.page.getByLabel("Send this link")).toHaveValue(link);
  await expect(ann.page.getByText("--host 0.0.0.0")).toBeVisible();
  const bob = await visit(link);
  await expect(bob.page.locator(".who")).toHaveText(["Red <i>Ann connected", "Blue You"]);
  await expect(bob.page.locator(".greeting")).toContainText("You play: Blue");
  const cat = await visit(link);
  await expect(cat.page.getByText("You are watching. Watching: 1")).toBeVisible();
  await expect(ann.page).toHaveTitle(/Your turn/);
  await expect(bob.page).toHaveTitle(/Red to move/);

  for (const app of [cat, bob]) await clickSquares(app.page, "d3", "d4");
  await clickSquares(ann.page, "c2", "e4");
  await expect(bob.page).toHaveTitle(/Your turn/);
  await bob.type("n15-l13");
  for (const { moves } of [ann, bob, cat]) await expect(moves).toHaveText(["c2-e4", "n15-l13"]);

  await ann.press("Take back");
  await expect(bob.page.getByText("The moves since then go too. In all: 2")).toBeVisible();
  await bob.press("Decline", "Take back");
  await expect(ann.page.getByText("Blue has said no.")).toBeVisible();
  await ann.press("Accept");
  await expect(cat.moves).toHaveText(["c2-e4"]);
  await bob.press("Resign", "Blue resigns");
  await expect(cat.page.getByRole("heading", { name: "Red wins" })).toBeVisible();
  await cat.press("Review the game", "Moves");
  await expect(cat.page.locator("halma-analyse halma-move-list .move")).toHaveText(["c2-e4", "Blue resigns"]);
  await bob.press("Review the game");
  await ann.press("Rematch");
  await expect(ann.page.getByText("Waiting for: Blue")).toBeVisible();
  await bob.press("Accept", "Back to the room");
  await expect(bob.page).toHaveTitle(/Your turn/);
  await bob.goTo("Library");
  await expect(bob.page.locator(".entry")).toContainText("<i>Ann – Blue");
  await bob.goTo("Learn");
  await expect(ann.page.locator(".who").last()).toHaveText("Blue away");
  await bob.goTo("Play");
  await bob.page.locator(".live-game").click();
  await expect(ann.page.getByText(/is away|been away/)).toHaveCount(0);
  await expect(ann.page.locator(".who").last()).toHaveText("Blue connected");
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("players are back by themselves after a reload and after a killed server, and no move is lost", async ({
    server,
    visit,
  }) => {
    const ann = await visit(server.address);
    const bob = await visit(await invite(ann));
    await ann.type("c2-e4");
    await expect(bob.moves).toHaveCount(1);
    await bob.page.evaluate(() => navigator.serviceWorker.ready);
    await bob.page.reload();
    await expect(bob.page).toHaveTitle(/Your turn/);
    await server.kill();
    await expect(bob.page.getByText("connection is lost")).toBeVisible();
    await bob.type("n15-l13");
    await expect(bob.page.getByText("Your move will be sent")).toBeVisible();
    await expectAccessible(bob.page);
    let failedSockets = 0;
    bob.page.on("websocket", () => failedSockets++);
    for (const _ of [1, 2]) await bob.page.waitForRequest(/live\.json/);
    expect(failedSockets).toBe(0);
    await bob.page.reload();
    await server.start();
    await expect(ann.moves).toHaveText(["c2-e4", "n15-l13"]);
    await expect(ann.page).toHaveTitle(/Your turn/);
  });
});

test("a connection that falls silent is replaced, and its move is played once", async ({ server, visit }) => {
  const ann = await visit(server.address);
  const bob = await visit(await invite(ann));
  let sockets = 0;
  await ann.page.routeWebSocket(/live/, (route) => {
    const isFaulty = ++sockets === 1;
    const upstream = route.connectToServer();
    let isDeaf = false;
    route.onMessage((message) => {
      isDeaf ||= isFaulty && String(message).includes("c2-e4");
      upstream.send(message);
    });
    upstream.onMessage((message) => isDeaf || route.send(message));
  });
  await ann.page.reload();
  await ann.type("c2-e4");
  await expect(bob.page).toHaveTitle(/Your turn/);
  await bob.type("n15-l13");
  await expect(ann.moves).toHaveText(["c2-e4", "n15-l13"]);
  expect(sockets).toBeGreaterThan(1);
});

test("teams, with engines in the seats left over and the creator in another seat", async ({ server, visit }) => {
  const ann = await visit(server.address);
  const link = await invite(ann, async () => {
    await ann.page.getByRole("radio", { name: /^Teams/ }).check();
    for (const name of ["Blue", "Green"])
      await ann.page.getByRole("combobox", { name: new RegExp(`^${name}`) }).selectOption("Engine, level 6");
    await ann.page.getByLabel("You play").selectOption("Yellow");
    await expectAccessible(ann.page);
  });
  await expectAccessible(ann.page);
  const bob = await visit(link);
  await bob.type("b2-d4");
  await expect(ann.page).toHaveTitle(/Your turn/);
  await ann.type("o15-m13");
  await expect(bob.moves).toHaveCount(4);
  await expect(bob.page).toHaveTitle(/Your turn/);
});

test("a game with a clock is claimed from a player who has left, who then cannot hold up the rematch", async ({
  server,
  visit,
}) => {
  const ann = await visit(server.address);
  const link = await invite(
    ann,
    async () => void (await ann.page.getByLabel("Clock").selectOption("10 min + 5 s a move")),
  );
  const bob = await visit(link);
  const clocks = ann.page.locator(".seats [role=timer]");
  await expect(clocks).toHaveText(["10:00", "10:00"]);
  await ann.type("c2-e4");
  await expect(clocks).toHaveText(["10:00", /^9:/]);
  await bob.page.setViewportSize({ width: 360, height: 640 });
  await expect(bob.page.locator(".seats [running]")).toBeInViewport({ ratio: 1 });
  await bob.type("n15-l13");
  await expect(ann.moves).toHaveCount(2);
  await bob.page.close();
  await expect(ann.page.getByText("Blue has been away for too long.")).toBeVisible();
  await expectAccessible(ann.page);
  await ann.press("Claim the game");
  await expect(ann.page.locator(".result")).toContainText(/Red wins\s+Blue was away for too long/);
  await ann.press("Rematch", "Hand over the seat", "Hand over");
  await expect(ann.page.locator(".who").last()).toHaveText("Blue Level 4");
  await expect(ann.page).toHaveTitle(/Your turn/);
  await ann.goTo("Library");
  await expect(ann.page.locator(".entry b")).toHaveText("Red – Blue");
});

test("a freed seat stays free through reloads, until a watcher takes it", async ({ server, visit }) => {
  const ann = await visit(server.address);
  const link = await invite(ann);
  const bob = await visit(link);
  await expect(bob.page.locator(".who").last()).toHaveText("Blue You");
  const cat = await visit(link);
  await expect(cat.page.getByText("You are watching.")).toBeVisible();
  await bob.press("Invite", "Free my seat, for another device or person");
  await expect(ann.page.locator(".who").last()).toHaveText("Blue Free seat");
  for (const { page } of [bob, cat]) {
    await page.reload();
    await expect(page.getByText("You are watching.")).toBeVisible();
  }
  await cat.press("Take the seat");
  await expect(cat.page.locator(".who").last()).toHaveText("Blue You");
});

test("an outage is called one, and a resignation made during it is sent afterwards", async ({ server, visit }) => {
  const ann = await visit(server.address);
  const withClock = async () => void (await ann.page.getByLabel("Clock").selectOption("10 min + 5 s a move"));
  const bob = await visit(await invite(ann, withClock));
  await ann.type("c2-e4");
  await expect(bob.page).toHaveTitle(/Your turn/);
  await server.kill();
  await expect(bob.page.getByText("connection is lost")).toBeVisible();
  // For all that the browser knows, only its own connection is down.
  const clock = bob.page.locator(".seats [role=timer]").last();
  await expect(clock).not.toHaveText(await clock.innerText());
  await bob.press("Resign", "Blue resigns");
  await expect(bob.page.getByText("Your resignation will be sent")).toBeVisible();
  await ann.goTo("Play");
  await ann.press("Play a friend");
  await expect(ann.page.getByText("cannot be reached just now")).toBeVisible();
  await server.start();
  await ann.press("Try again");
  await expect(ann.page.getByLabel("Clock")).toBeVisible();
  await expect(bob.page.getByRole("heading", { name: "Red wins" })).toBeVisible();
});

test("a refusal is shown once, and goes when the move is made", async ({ server, visit }) => {
  const ann = await visit(server.address);
  const link = await invite(ann);
  const file = join(server.data, `${link.split("/").at(-1)}.jsonl`);
  await expect(ann.page).toHaveTitle(/Your turn/);
  rmSync(file);
  mkdirSync(file);
  const refusals = ann.page.getByText("The server could not store that");
  for (const _ of ["once", "again"]) {
    await ann.type("c2-e4");
    await expect(ann.moves).toHaveCount(0);
    await expect(refusals).toHaveCount(1);
  }
  await expect(ann.page.getByText("cannot save moves just now")).toBeVisible();
  rmdirSync(file);
  await expect(ann.page.getByText("cannot save moves just now")).toHaveCount(0);
  await ann.type("c2-e4");
  await expect(refusals).toHaveCount(0);
});

test("a handshake that is slower than the silence limit still connects", async ({ page, server, visit }) => {
  const link = await invite(await visit(server.address));
  const { port } = new URL(server.address);
  await page.clock.install();
  const slowProxy = createServer((near) => {
    near.on("error", () => {});
    near.once("data", async (head) => {
      near.pause();
      if (head.includes("GET /live ")) await page.clock.runFor(3500);
      const far = connect(Number(port), "127.0.0.1").on("error", () => {});
      far.write(head);
      near.pipe(far).pipe(near);
    });
  });
  await once(slowProxy.listen(0, "127.0.0.1").unref(), "listening");
  await page.goto(link.replace(`:${port}`, `:${(slowProxy.address() as AddressInfo).port}`));
  await expect(page).toHaveTitle(/Red to move/, { timeout: 15_000 });
  slowProxy.close();
});

test("a wrong link says so", async ({ server, visit }) => {
  const { page } = await visit(`${server.address}#/room/cut`);
  await expect(page.getByRole("alert")).toContainText("no such room");
});

test("on a static host, the same button offers play by sending links", async ({ app, visit }) => {
  const linkOf = ({ page }: App) => page.getByLabel("send this link").inputValue();
  await app.open();
  await app.press("Play a friend");
  await expect(app.page.getByText("no server for live games")).toBeVisible();
  await app.press("Create link");
  await app.type("c2-e4");
  await expect(app.page.locator("halma-move-entry")).toHaveAttribute("waiting");
  await app.press("Analyse");
  await app.type("m14-l13");
  await app.press("Comment");
  await app.page.keyboard.type("my plan");
  await app.goTo("Play");
  const first = await linkOf(app);
  expect([app.page.url(), await app.exported("Link")]).toEqual([first, first]);
  const friend = await visit(first);
  await expect(friend.page.getByLabel("You play")).toHaveValue("1");
  await friend.press("Analyse");
  await expect(friend.moves).toHaveText(["c2-e4"]);
  await friend.goTo("Play");
  await friend.type("n15-l13");
  await app.page.goto(await linkOf(friend));
  await expect(app.moves).toHaveText(["c2-e4", "n15-l13"]);
  await friend.page.goto(first);
  await expect(friend.page.getByText("an earlier state of this game")).toBeVisible();
  await app.goTo("Library");
  await expect(app.page.locator(".entry")).toHaveText([/Moves: 1/]);
  await app.press("Analyse");
  await expect(app.page.locator(".comment")).toHaveText("my plan");
  await app.goTo("Play");
  await app.press("Resign", "Red resigns", "Rematch");
  await expect(app.page.getByText("Blue is next")).toBeVisible();
});

test("every live game under way is listed, and one that ends elsewhere reaches the library", async ({
  server,
  visit,
}) => {
  const ann = await visit(server.address);
  const first = await invite(ann);
  const bob = await visit(first);
  await ann.type("c2-e4");
  await ann.goTo("Play");
  await invite(ann);
  await ann.goTo("Play");
  await expect(ann.page.locator(".live-game b")).toHaveText(["Free seat", "Blue to move"]);
  await bob.type("n15-l13");
  await expect(bob.page).toHaveTitle(/Red to move/);
  await ann.goTo("Library");
  await expect(ann.page.locator(".live-game b")).toHaveText([/Your turn/, "Free seat"]);
  await ann.pasteAnywhere(first);
  await expect(ann.moves).toHaveCount(2);
  await ann.goTo("Library");
  await bob.press("Resign", "Blue resigns");
  await expect(ann.page.locator(".entry")).toHaveText([/Moves: 2 · Red wins/]);
  await bob.page.getByLabel("Your name").fill("Bob");
  await bob.page.keyboard.press("Enter");
  await bob.page.reload();
  await expect(ann.page.locator(".entry")).toHaveText([/Red – Bob/]);
  await bob.goTo("Library");
  await expect(bob.page.locator(".entry")).toHaveText([/Red – Bob/]);
});

test("friends chat, abort, and agree to a draw, with a clock of their own choosing", async ({ server, visit }) => {
  const ann = await visit(server.address);
  const link = await invite(ann, async () => {
    await ann.page.getByLabel("Clock").selectOption("Another time…");
    await ann.page.getByLabel("Minutes each").fill("x");
    await expect(ann.button("Create link")).toBeDisabled();
    await ann.page.getByLabel("Minutes each").fill("7,5");
  });
  const bob = await visit(link);
  await expect(bob.page.getByRole("timer")).toHaveText(["7:30", "7:30"]);
  await bob.page.getByLabel("Say something").fill("<b>hi");
  await bob.press("Send");
  await expect(ann.page.getByRole("log", { name: "Chat" })).toHaveText("Blue: <b>hi");
  await expect(bob.page.getByLabel("Say something")).toHaveValue("");
  await ann.press("Mute the chat");
  await expect(ann.page.getByText("<b>hi")).toHaveCount(0);

  await bob.press("Abort", "Abort", "Rematch");
  await expect(ann.page.getByRole("heading", { name: "Game aborted" })).toBeVisible();
  await ann.press("Accept");
  await expect(ann.page).toHaveTitle(/Your turn/);
  await ann.type("c2-e4");
  await ann.press("Take back");
  await expect(bob.button("Accept")).toBeVisible();
  await bob.type("n15-l13");
  await expect(ann.page.getByText("The game has gone on, so the offer is off.")).toBeVisible();
  await ann.press("Offer a draw");
  await bob.press("Accept");
  await expect(ann.page.locator(".result")).toContainText(/Draw\s+By agreement/);
  await ann.press("Review the game");
  await ann.goTo("Library");
  await expect(ann.page.locator(".entry")).toHaveText([/Draw/]);
  await ann.goTo("Play");
  await ann.press("Rematch");
  await expect(ann.page).toHaveURL(link);
});

test("a player who was replaced is told, and gets the whole game even after a rematch", async ({ server, visit }) => {
  const ann = await visit(server.address);
  const bob = await visit(await invite(ann));
  await ann.type("c2-e4");
  await bob.type("n15-l13");
  await bob.goTo("Learn");
  await ann.press("Hand over the seat", "Hand over", "Resign", "Red resigns", "Rematch");
  await expect(ann.page).toHaveTitle(/Your turn/);
  await bob.goTo("Library");
  await expect(bob.page.getByText("the others gave your seat to someone else")).toBeVisible();
  await expect(bob.page.locator(".entry")).toHaveText([/Blue wins/]);
});

test("by link, a third player is asked for their colour, and a new name and a crossing resignation arrive", async ({
  app,
  visit,
}) => {
  const linkOf = ({ page }: App) => page.getByLabel("send this link").inputValue();
  await app.open();
  await app.press("Play a friend");
  await app.page.getByRole("radio", { name: /^Three players/ }).check();
  await app.press("Create link");
  await app.type("b2-d4");
  const friend = await visit(await linkOf(app));
  await expect(friend.page.locator("halma-move-entry")).toHaveAttribute("waiting");
  await friend.press("Yellow");
  for (const name of ["Cat", "Kate"]) {
    await friend.page.getByLabel("Your name").fill(name);
    await app.page.goto(await linkOf(friend));
    await expect(app.page.locator(".who").last()).toHaveText(`Yellow ${name}`);
  }
  await app.press("Resign", "Red resigns");
  await friend.press("Resign", "Yellow resigns");
  await app.page.goto(await linkOf(friend));
  await expect(app.page.getByText("Yellow resigned while a move was on its way.")).toBeVisible();
  await expect(app.page.getByRole("heading", { name: "Blue wins" })).toBeVisible();
});
