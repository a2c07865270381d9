/** The engine against itself, at 20,000 nodes a move. */
export const SAMPLE_GAME = `
  a5-a6 m14-l13 c2-e4 o16-k12 d3-f5 n13-m12 c4-d5 o15-k11 b2-f6 p14-l10 a3-g7 p16-j10 a1-e7 p13-j9 b4-h6 k12-i10
  a2-g4 p15-h9 a4-i6 m16-g10 d1-j7 o13-i11 b1-h7 o14-c4 c1-k7 n15-f9 d2-j12 m12-g6 i6-m16 l15-n11 b3-f7 n16-l12
  c3-d4 m15-e9 g4-o14 o12-e6 e1-i7 p12-o11 d4-h10 o11-g11 a6-b6 j10-b4 f6-j10 n14-m14 b5-c5 m14-e8 b6-l8 l16-l15
  f7-g8 l15-k14 g8-m12 l13-l7 k7-m13 k14-k13 e2-e3 n11-h11 e3-f4 f9-d7 d5-f9 i10-g8 f4-j8 h9-b5 c5-d5 g11-f10
  j7-k8 l7-j7 d5-h9 f10-d4 h10-i10 k13-g9 f5-f7 k11-j11 i7-k13 i11-g5 j12-n12 l10-k9 g7-i11 g5-f5 e4-f4 h11-h10
  k8-i12 k9-a3 f9-p15 e8-a2 h9-n13 j9-f9 e7-g11 l12-k11 j10-p16 h10-f6 f4-g5 j11-h9 h6-p14 k11-j10 g11-h10 g9-g7
  i12-j13 g10-a4 i10-k12 j10-i9 h10-n14 i9-h8 l8-k9 a4-b3 j8-l10 g8-c2 k9-m15 j7-i6 h7-i8 h9-h7 f7-h9 i6-e8
  g5-h6 f9-b1 h6-i7 e9-e3 i8-j9 f6-b2 i7-o15 h8-d2 h9-i10 h7-d1 j9-l13 g7-c1 i10-k14 g6-e2 j13-n15 e8-a4
  i11-j12 f5-e5 j12-n16 d7-d3 l10-m11 e5-e1 m11-o13 e3-a1 k12-o12 e6-e5 l13-p13 e5-a5 m12-o16 d4-c3`;
