// `Math.min` and `Math.max` compile to branches, which in an evaluation are mispredicted half of the time.

export const min = (a: number, b: number): number => (a + ((b - a) & ((b - a) >> 31))) | 0;

export const max = (a: number, b: number): number => (b - ((b - a) & ((b - a) >> 31))) | 0;
