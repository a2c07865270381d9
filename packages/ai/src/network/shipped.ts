import type { Variant } from "@halma/core";
import { decodeNetwork, learntAs, type Network, type StoredNetwork } from "./network.js";
import SMALL from "./shipped/8x8.json" with { type: "json" };
import MEDIUM from "./shipped/10x10.json" with { type: "json" };
import CLASSIC from "./shipped/classic.json" with { type: "json" };
import CROWD from "./shipped/crowd.json" with { type: "json" };
import STAR from "./shipped/star.json" with { type: "json" };

const SHIPPED: readonly StoredNetwork[] = [CLASSIC, MEDIUM, SMALL, CROWD, STAR];

const decoded = new Map<StoredNetwork, Network>();

/** The network that comes with Halma for a variant. Most odd variants have none. */
export function shippedNetworkFor(variant: Variant): Network | undefined {
  const stored = SHIPPED.find((network) => learntAs(network, variant));
  if (stored && !decoded.has(stored)) decoded.set(stored, decodeNetwork(stored));
  return stored && decoded.get(stored);
}
