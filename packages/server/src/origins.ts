import { isIP } from "node:net";
import { hostname, networkInterfaces } from "node:os";

const urlOf = (text: string): URL | undefined => (URL.canParse(text) ? new URL(text) : undefined);

export const isLoopback = (host: string): boolean => /^(localhost|127(\.\d+){3}|\[?::1\]?)$/.test(host);

export const hostnameOf = (host: string | undefined): string => urlOf(`http://${host}`)?.hostname ?? "";

/** Whether a page at `origin` may open a connection. `host` is the request's header. */
type OriginCheck = (origin: string, host: string | undefined) => boolean;

/** `others` are the origins of proxies in front of the server. */
export function originCheckFor(listening: string, others: readonly string[]): OriginCheck {
  const machine = hostname().toLowerCase();
  // Any other name could be a stranger's, pointed at this machine.
  const ownNames = ["localhost", listening.toLowerCase(), machine, `${machine.split(".")[0]}.local`];
  return (origin, host) => {
    const url = urlOf(origin);
    if (!url) return false;
    const isOwnName = isIP(url.hostname.replace(/[[\]]/g, "")) !== 0 || ownNames.includes(url.hostname);
    return others.includes(url.origin) || (isOwnName && url.host === host?.toLowerCase());
  };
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
