import { isIP } from "node:net";
import { hostname, networkInterfaces } from "node:os";

const urlOf = (text: string): URL | undefined => (URL.canParse(text) ? new URL(text) : undefined);

export const isLoopback = (host: string): boolean => /^(localhost|127(\.\d+){3}|\[?::1\]?)$/.test(host);

export const hostnameOf = (host: string | undefined): string => urlOf(`http://${host}`)?.hostname ?? "";

/** Which pages may open a connection. */
export class Origins {
  private readonly ownNames: readonly string[];

  /** `others` are the origins of proxies in front of the server. */
  constructor(
    listening: string,
    private readonly others: readonly string[],
  ) {
    const machine = hostname().toLowerCase();
    this.ownNames = ["localhost", listening.toLowerCase(), machine, `${machine.split(".")[0]}.local`];
  }

  /** `host` is the request's header. A name that is not known could be a stranger's, pointed at this machine. */
  allows(origin: string, host: string | undefined): boolean {
    const url = urlOf(origin);
    if (!url) return false;
    const isOwnName = isIP(url.hostname.replace(/[[\]]/g, "")) !== 0 || this.ownNames.includes(url.hostname);
    return this.others.includes(url.origin) || (isOwnName && url.host === host?.toLowerCase());
  }
}

/** Where other machines find a server that listens on `host`. */
export function networkAddresses(host: string, port: number): string[] {
  const isEverywhere = host === "0.0.0.0" || host === "::";
  const own = Object.values(networkInterfaces()).flatMap(
    (list) => list?.filter(({ family, internal }) => family === "IPv4" && !internal) ?? [],
  );
  return (isEverywhere ? own.map(({ address }) => address) : [host])
    .filter((name) => !isLoopback(name))
    .map((name) => addressOf(name, port));
}

export const addressOf = (host: string, port: number): string =>
  `http://${host.includes(":") ? `[${host}]` : host}:${port}/`;
