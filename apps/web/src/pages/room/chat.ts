import { type ChatLine, MAX_CHAT_TEXT } from "@halma/room";
import { msg } from "@lit/localize";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, query } from "lit/decorators.js";
import { MessageSquare, MessageSquareOff, SendHorizontal } from "lucide";
import type { LiveGame } from "../../state/live/live-game.js";
import { StoredValue } from "../../state/stored-value.js";
import { button } from "../../ui/controls.js";
import { notify } from "../../ui/notices.js";
import { pawn } from "../../ui/pictures.js";
import { View } from "../../ui/view.js";
import { colourOf } from "../../ui/words.js";

const stored = new StoredValue("chat", { isMuted: false });

const lineView = ({ seat, name, text }: ChatLine): TemplateResult =>
  html`${pawn(seat)}<b><bdi>${name || colourOf(seat)}</bdi>:</b> <bdi>${text}</bdi>`;

/** What the players of a room say to each other. */
@customElement("halma-chat")
export class Chat extends View {
  @property({ attribute: false }) live!: LiveGame;
  @property({ attribute: false }) lines: readonly ChatLine[] = [];
  @query("input") private input!: HTMLInputElement;
  @query(".said") private log!: HTMLElement | null;
  /** It stays in the field until the server has taken it, so that a refusal loses nothing. */
  private sent: string | undefined;

  protected override render(): TemplateResult {
    const { isMuted } = stored.value;
    const toggle = (): void => {
      stored.set({ isMuted: !isMuted });
      this.requestUpdate();
    };
    const talk = html`<div class="said" role="log" tabindex="0" aria-label=${msg("Chat")}>${this.lines.map((line) => html`<p>${lineView(line)}</p>`)}</div>
      <div class="saying">
        <input type="text" autocomplete="off" enterkeyhint="send" maxlength=${MAX_CHAT_TEXT} aria-label=${msg("Say something")} placeholder=${msg("Say something")}
          @keydown=${({ key, isComposing }: KeyboardEvent) => key === "Enter" && !isComposing && this.say()} />
        ${button(msg("Send"), () => this.say(), { icon: SendHorizontal, look: "bare" })}
      </div>`;
    return html`<section class="panel">
      <div class="panel-head">
        <h2>${msg("Chat")}</h2>
        ${button(msg("Mute the chat"), toggle, { icon: isMuted ? MessageSquareOff : MessageSquare, look: "bare", isPressed: isMuted })}
      </div>
      ${isMuted ? nothing : talk}
    </section>`;
  }

  protected override updated(changes: PropertyValues<this>): void {
    const { log } = this;
    const last = this.lines.at(-1);
    if (!log || !last || !changes.has("lines")) return;
    log.scrollTop = log.scrollHeight;
    // A new connection brings the same lines as other objects.
    const before = changes.get("lines");
    if (!before || JSON.stringify(before) === JSON.stringify(this.lines)) return;
    if (last.seat === this.live.seat) {
      if (this.input.value === this.sent) this.input.value = "";
    } else if (this.input.getBoundingClientRect().bottom > innerHeight) {
      notify({ text: () => lineView(last), key: "chat" });
    }
  }

  private say(): void {
    this.sent = this.input.value;
    if (this.sent.trim() !== "") this.live.ask({ type: "say", text: this.sent });
  }
}
