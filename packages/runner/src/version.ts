// Both are filled in by build.mjs.

declare const PACKAGE_VERSION: string;
declare const SOURCE_FINGERPRINT: string;

export const VERSION: string = PACKAGE_VERSION;

/** Differs between any two builds that could play different games. */
export const BUILD: string = `${PACKAGE_VERSION}+${SOURCE_FINGERPRINT}`;
