import { refuse } from "@halma/node/failure";

export interface QueueAddress {
  /** For the Redis client alone, since it may hold a password. */
  readonly url: string;
  /** For messages. */
  readonly label: string;
  /** Somebody else's message with the password taken out. */
  conceal(message: string): string;
}

export function parseQueueAddress(text: string): QueueAddress {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  // The text is never repeated, since a mistyped URL still holds its password.
  const form =
    "--queue takes a URL like redis://host:6379 or rediss://:password@host/0, with a password percent-encoded";
  if (!url || !/^rediss?:$/.test(url.protocol) || !url.hostname || !/^(\/\d*)?$/.test(url.pathname) || url.hash)
    refuse(form);
  if (url.search.includes("@")) refuse(form);
  const secrets = [url.password, url.searchParams.get("password") ?? ""].filter(Boolean);
  try {
    if (url.password) secrets.push(decodeURIComponent(url.password));
  } catch {
    refuse(form);
  }
  return {
    // As parsed, since the client would not see TLS in `Rediss://`.
    url: url.href,
    label: `${url.protocol}//${url.host}${url.pathname}`,
    conceal: (message) => secrets.reduce((safe, secret) => safe.replaceAll(secret, "***"), message),
  };
}

/** For messages that repeat what the user typed, wherever a URL may have ended up. */
export function concealPasswords(message: string): string {
  return message.replace(/(rediss?:\/*)\S*(@|…)/gi, "$1***$2");
}
