// The engines of a study whose variants have networks of their own, or are played at several strengths.
import type { Variant } from "@halma/core";
import { fail } from "@halma/core/errors";
import { type EngineLimits, type EngineSpec, formatEngine, parseEngine, resolveEngines, takes } from "./engine-spec.js";
import { DEFAULT_STUDY, type PlayedStudy } from "./study.js";

export const MAX_STRENGTHS = 8;

export interface EngineChoices {
  readonly engines?: readonly string[];
  /** For engines that name no limit. */
  readonly limits?: EngineLimits;
  readonly strengths?: readonly number[];
  /** The file of the network that is to play a variant. */
  readonly netOf?: (variant: Variant) => string | undefined;
}

const isLimited = (limits: EngineLimits): boolean => Object.values(limits).some((limit) => limit !== undefined);

function atStrengths([text = "search", ...others]: readonly string[], strengths: readonly number[]): EngineSpec[] {
  if (others.length > 0) fail("bad-usage", "--strengths has one engine in all seats; give --engine at most once");
  return strengths.map((nodes) => {
    const engine = parseEngine(text, { nodes });
    if (!takes(engine.kind, "nodes")) fail("bad-usage", `${engine.kind} counts no nodes, so it has no --strengths`);
    if (engine.limits.nodes !== nodes)
      fail("bad-usage", "--strengths sets the engine's limit, so it may have no other");
    return { ...engine, name: `${engine.name}-${nodes}` };
  });
}

function withNet(engine: EngineSpec, net: string | undefined): EngineSpec {
  if (net === undefined || !takes(engine.kind, "net")) return engine;
  if (engine.net !== undefined) fail("bad-usage", "give a network by --net or by the engine's net=, not both");
  return { ...engine, net };
}

export function planEngines(
  variants: readonly Variant[],
  { engines, limits = {}, strengths, netOf }: EngineChoices,
): Pick<PlayedStudy, "engines" | "strengths" | "enginesByVariant"> {
  if (strengths && isLimited(limits)) fail("bad-usage", "--strengths sets the engine's limit, so give no other");
  const texts = engines ?? [isLimited(limits) ? "search" : `search,nodes=${DEFAULT_STUDY.nodes}`];
  if (!strengths && !netOf) return { engines: resolveEngines(texts, limits) };
  const given = strengths ? atStrengths(engines ?? [], strengths) : texts.map((text) => parseEngine(text, limits));
  if (netOf && !given.some(({ kind }) => takes(kind, "net")))
    fail("bad-usage", `--net is for an engine that searches, and not for ${given[0].kind}`);
  const nets = [...new Set(variants.map((variant) => netOf?.(variant)))];
  return {
    engines: resolveEngines(nets.flatMap((net) => given.map((engine) => formatEngine(withNet(engine, net))))),
    ...(strengths && { strengths }),
    enginesByVariant: variants.map((variant) =>
      given.map((_, index) => nets.indexOf(netOf?.(variant)) * given.length + index),
    ),
  };
}
