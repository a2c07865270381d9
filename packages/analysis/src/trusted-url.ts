interface Policy {
  createScriptURL(url: string): string;
}

declare const trustedTypes: { createPolicy(name: string, rules: Policy): Policy };

/** Gives a function that makes the engine's addresses acceptable to a page that requires Trusted Types. */
export function trustedUrls(policyName: string): (url: string) => string {
  let policy: Policy | undefined;
  return (url) => {
    try {
      policy ??= trustedTypes.createPolicy(policyName, { createScriptURL: String });
      return policy.createScriptURL(url);
    } catch {
      // The browser has no Trusted Types, or the page allows no such policy. A plain text may still do.
      return url;
    }
  };
}
