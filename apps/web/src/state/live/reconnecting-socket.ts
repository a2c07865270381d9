import { HEARTBEAT_MILLISECONDS, type Reply, type Request } from "@halma/room";
import { askHosting, CONNECT_MILLISECONDS, openSocket } from "./hosting.js";

const SILENCE_MILLISECONDS = 3 * HEARTBEAT_MILLISECONDS;
const RETRY_MILLISECONDS = 500;

export interface Listener {
  /** The first message of each new connection. */
  firstRequest(): Request;
  receive(reply: Reply): void;
  onDrop(): void;
  /** The host has never had rooms, so no more is tried. */
  onNoRooms(): void;
}

/** A connection to the server that makes itself anew whenever it closes or falls silent, until it is ended. */
export class ReconnectingSocket {
  private socket: WebSocket | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private hasOpened = false;

  constructor(private readonly listener: Listener) {
    this.connect();
  }

  send(request: Request): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(request));
  }

  end(): void {
    clearTimeout(this.timer);
    if (this.socket) Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = this.timer = undefined;
  }

  reconnect(): void {
    this.end();
    this.awaitServer();
    this.listener.onDrop();
  }

  /**
   * Browsers hold back a socket for longer after each that has failed, Firefox for up to a minute, so the server is
   * looked for by plain requests. The wait varies, so that it is not met by everyone at once.
   */
  private awaitServer(): void {
    const look = async (): Promise<void> => {
      const hosting = await askHosting();
      if (this.timer !== timer) return;
      if (hosting?.hasRooms) this.connect();
      else if (hosting && !this.hasOpened) this.listener.onNoRooms();
      else this.awaitServer();
    };
    const timer = setTimeout(look, RETRY_MILLISECONDS * (0.5 + Math.random()));
    this.timer = timer;
  }

  private connect(): void {
    const socket = openSocket();
    this.socket = socket;
    socket.onclose = () => this.reconnect();
    socket.onopen = () => {
      this.hasOpened = true;
      this.reconnectAfter(SILENCE_MILLISECONDS);
      this.send(this.listener.firstRequest());
    };
    socket.onmessage = ({ data }) => {
      this.reconnectAfter(SILENCE_MILLISECONDS);
      this.listener.receive(JSON.parse(data));
    };
    this.reconnectAfter(CONNECT_MILLISECONDS);
  }

  private reconnectAfter(milliseconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.reconnect(), milliseconds);
  }
}
