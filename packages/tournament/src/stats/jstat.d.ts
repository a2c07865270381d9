// The part of jStat that is used. It has no typings of its own.
declare module "jstat" {
  const jStat: {
    readonly normal: { cdf(x: number, mean: number, deviation: number): number };
    readonly studentt: { inv(probability: number, degreesOfFreedom: number): number };
    readonly chisquare: { cdf(x: number, degreesOfFreedom: number): number };
    /** The regularised incomplete beta function. */
    ibeta(x: number, a: number, b: number): number;
  };
  export default jStat;
}
