#version 450
// flags: -E
// count: 6 ^ *right$
// lacks: wrong
#define A 3
#if 1 + 2 * 3 == 7 && (1 + 2) * 3 == 9 && 7 / 2 == 3 && 7 % 4 == 3 && 10 - 3 - 2 == 5
right
#endif
#if 1 << 4 == 16 && 256 >> 2 == 64 && (6 & 3) == 2 && (6 | 3) == 7 && (6 ^ 3) == 5 && (1 | 2 & 4) == 1
right
#endif
#if -1 < 0 && ~0 == -1 && !0 && !!5 == 1 && +2 >= 2 && 2 <= 2 && 3 > 2 && 1 != 2
right
#endif
#if 0x10 == 16 && 010 == 8 && A * A == 9
right
#endif
#if defined A && defined(A) && !defined(B) && B == 0
right
#endif
#if 1 || 1 / 0
right
#endif
#if 0 && 1 / 0
wrong
#endif
