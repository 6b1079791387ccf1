/* The expressions and the simple statements of the shaders. Each rule is one way to write a symbol:
 *
 *   U V A R M   a value of the type uint, uvec4, uint[4], Record or mat2
 *   u v a r m   a place of that type that is part of another
 *   B           a bool
 *   F           a float, which is a whole number below 256
 *   X           an index from 0 to 3
 *   K           a literal
 *   S           a statement
 *   C           a statement for a compute shader
 *   T           the same, for uniform control flow
 *   G           the same again, with subgroups
 *   P           a statement for a fragment shader
 *   D           the same, for uniform control flow
 *
 * A rule's text may have these marks:
 *
 *   $U   the symbol U
 *   @U   a variable of the type U, or such a part of one, that may be written
 *   &U   the same, to be read
 *   ~U   the same, to be used as the place that this rule stands for is
 *   $1   the text of the rule's first mark again, and $2 that of its second
 *
 * A symbol's first rule is the one that ends the recursion. */
#include "flow.h"

const Rule flow_rules[] = {
    {'K', "1u"},
    {'K', "0u"},
    {'K', "2u"},
    {'K', "3u"},
    {'K', "8u"},
    {'K', "31u"},
    {'K', "255u"},
    {'K', "0x9E3779B9u"},
    {'K', "0x80000000u"},
    {'K', "0xFFFFFFFFu"},

    {'X', "0"},
    {'X', "1"},
    {'X', "2"},
    {'X', "3"},
    {'X', "$U & 3u"},
    {'X', "&U & 3u"},

    {'u', "~V.x"},
    {'u', "~V.w"},
    {'u', "~V[$X]"},
    {'u', "~A[$X]"},
    {'u', "~R.n"},
    {'v', "~R.v"},
    {'v', "~V.wzyx"},
    {'a', "~R.a"},

    /* Plain values */
    {'U', "&U"},
    {'U', "&U"},
    {'U', "&U"},
    {'U', "$K"},
    {'U', "$V.y"},
    {'U', "$V[$X]"},
    {'U', "$A[$X]"},
    {'U', "$R.n"},
    {'U', "uint($F)"},
    {'U', "uint($B)"},
    {'U', "($B ? $U : $U)"},
    {'U', "($B ? $K : $K)"},

    /* Arithmetic */
    {'U', "($U + $U)"},
    {'U', "($U - $U)"},
    {'U', "($U * $U)"},
    {'U', "($U ^ $U)"},
    {'U', "($U | $U)"},
    {'U', "($U & $K)"},
    {'U', "(~ $U)"},
    {'U', "(- $U)"},
    {'U', "($U / ($U | 1u))"},
    {'U', "($U >> ($U & 31u))"},
    {'U', "min($U, $U)"},
    {'U', "uint(max(int($U), int($U)))"},

    /* What an optimiser's algebra looks for */
    {'U', "($U + $K + $K)"},
    {'U', "($K - ($U - $K))"},
    {'U', "(($U + $K) * $K)"},
    {'U', "($U * $K * $K)"},
    {'U', "($U + $U - $1)"},
    {'U', "($U - $U + $2)"},
    {'U', "($U ^ $U ^ $1)"},
    {'U', "(($U | $K) & $K)"},
    {'U', "($U / max($K, 1u))"},
    {'U', "($U % max($K, 1u))"},
    {'U', "($U * 8u / 8u)"},
    {'U', "($U / 4u / 0x40000000u)"},
    {'U', "($U << ($K & 31u) >> ($K & 31u))"},
    {'U', "($U >> ($K & 31u) >> ($K & 31u))"},
    {'U', "($U << ($K & 31u) << ($K & 31u))"},
    {'U', "uint(int($U) >> ($K & 31u) >> ($K & 31u))"},
    {'U', "uint(int($U) / 4)"},
    {'U', "uint(int16_t($U))"},
    {'U', "uint(uint8_t($U))"},

    /* Side effects */
    {'U', "(@U++)"},
    {'U', "(@U += $U)"},

    {'B', "(&U < &U)"},
    {'B', "($U < $U)"},
    {'B', "($U >= $K)"},
    {'B', "($K > $U)"},
    {'B', "(int($U) <= int($U))"},
    {'B', "($U == $K)"},
    {'B', "(($U & 1u) != 0u)"},
    {'B', "(($U & 3u) == ($U & 3u))"},
    {'B', "bool($U & 2u)"},
    {'B', "($F < $F)"},
    {'B', "($V == $V)"},
    {'B', "any(lessThan($V, $V))"},
    {'B', "(!$B)"},
    {'B', "($B && $B)"},
    {'B', "($B || $B)"},
    {'B', "($B ^^ $B)"},
    {'B', "($B ? $B : false)"},
    {'B', "($B ? true : $B)"},
    {'B', "($B == false)"},
    {'B', "is_on"},
    {'B', "true"},
    {'B', "false"},

    {'F', "float(&U & 255u)"},
    {'F', "float($U & 255u)"},
    {'F', "&M[$X & 1][$X & 1]"},
    {'F', "$M[1].x"},
    {'F', "abs($F - $F)"},

    {'V', "&V"},
    {'V', "&V"},
    {'V', "$R.v"},
    {'V', "$V.yzwx"},
    {'V', "$V.xxzy"},
    {'V', "uvec4($U)"},
    {'V', "uvec4($U, $K, $U, $1)"},
    {'V', "uvec4($V.zw, $V.xy)"},
    {'V', "uvec4(&V.x, $1.y, $U, $1.w)"},
    {'V', "uvec4($U, $V.xyz)"},
    {'V', "($V + $V)"},
    {'V', "($V * $U)"},
    {'V', "($V ^ uvec4($K, $K, 0u, $K))"},
    {'V', "($B ? $V : $V)"},
    {'V', "mix($V, $V, bvec4($B, true, false, $B))"},

    {'A', "&A"},
    {'A', "&A"},
    {'A', "$R.a"},
    {'A', "uint[4]($U, $U, $K, $1)"},
    {'A', "uint[4](&A[0], $1[1], $1[3], $1[2])"},
    {'A', "($B ? $A : $A)"},

    {'R', "&R"},
    {'R', "&R"},
    {'R', "Record($V, $A, $U)"},
    {'R', "Record(&R.v, $1.a, $U)"},
    {'R', "($B ? $R : $R)"},

    {'M', "&M"},
    {'M', "mat2($F, $F, $F, $1)"},
    {'M', "mat2($M[1], $M[0].yx)"},
    {'M', "transpose($M)"},

    {'S', "@U = $U;"},
    {'S', "@U += $U;"},
    {'S', "@U = @U * 3u + $U;"},
    {'S', "@U = $K;"},
    {'S', "@V = $V;"},
    {'S', "@V.zx = $V.xy;"},
    {'S', "@V.ywx += $V.zzw;"},
    {'S', "@A = $A;"},
    {'S', "@R = $R;"},
    {'S', "@M = $M;"},
    {'S', "@M[$X & 1][$X & 1] = $F;"},
    {'S', "@M[$X & 1].yx = vec2($F, $F);"},
    {'S', "note($U);"},
    {'S', "note(&U); @U = $U; note($1);"},
    {'S', "@U = $U; @U = $U; note($1);"},
    {'S', "{ uint old = @U; $1 = @U; $2 = old; }"},
    {'S', "{ uint whole = uaddCarry($U, $U, @U); note(whole); }"},
    {'S', "{ uint divisor = $U & 3u; @U = divisor != 0u ? 77u / divisor : $U; }"},
    {'S', "if ($B) @U = $U;"},
    {'S', "if ($B) @U = $U; else $2 = $U;"},
    {'S', "if ($B) { @U++; if ($1) note($U); }"},
    {'S', "{ bool test = $B; if (test) @U = $U; if (!test) note($U); note(uint(test)); }"},
    {'S', "{ uint late; bool test = $B; if (test) late = $U; @U += $U; if (test) note(late); }"},
    {'S', "{ uvec4 half_set; half_set.w = $U; if ($B) half_set.y = $U; else half_set.y = $U; @V = half_set.ywwy; }"},
    {'S', "{ uint last; for (uint k = 0u; k < 3u; k++) { if (k > 0u) note(last); last = $U; } }"},
    {'S', "{ uint fill[4]; [[unroll]] for (int k = 0; k < 4; k++) fill[k] = $U + k; @A = fill; }"},
    {'S', "[[unroll]] for (int k = 3; k > 0; k--) @A[k] += @V[k - 1];"},
    {'S', "for (uint a = $U, b = $U, k = 0u; k < 3u; k++) { uint old = a; a = b; b = old; note(a); }"},

    {'C', "note(atomicAdd(state.records[id].n, $U));"},
    {'C', "note(atomicExchange(cells[id].a[$X], $U));"},
    {'C', "atomicAdd(state.sums[$X], $U);"},

    {'T', "barrier(); { uint other = cells[(id + $K) % 16u].n; barrier(); @U += other; }"},
    {'T', "cells[id].n = $U; barrier(); note(cells[id ^ 9u].n); barrier();"},
    {'T', "barrier(); note(cells[3].n); barrier(); cells[id].n += $U; barrier(); note(cells[3].n); barrier();"},
    {'T', "atomicAdd(total, $U); barrier(); note(total); barrier();"},

    {'G', "note(subgroupAdd($U));"},
    {'G', "{ uint sum = subgroupExclusiveAdd($U); @U = sum; }"},
    {'G', "{ uvec4 other = subgroupShuffleXor($V, 1u); @V = other; }"},
    {'G', "{ uint term = $U; note(subgroupXor(term)); if ($B) note(subgroupXor(term)); }"},
    {'G', "{ uint term = $U, sum = 0u; if ($B) sum = subgroupAdd(term); note(sum); }"},
    {'G', "{ uint votes = subgroupBallot($B).x; if ($B) note(votes); }"},

    {'P', "state.marks[id] = digest + $U;"},
    {'P', "atomicAdd(state.sums[$X], $U);"},
    {'P', "if (id == ($U & 15u)) DISCARD;"},
    {'P', "if ($B && id == ($K & 15u)) { state.marks[id] = digest; DISCARD; state.marks[id] = 0u; }"},
    {'P', "{ state.marks[id] = $U; if (id % 8u == $U % 8u && $B) DISCARD; state.marks[id] = digest; }"},
    {'P', "for (uint k = 0u; k < 2u; k++) if (id + k == ($U & 31u)) DISCARD; else atomicAdd(state.sums[k], $U);"},

    {'D', "note(uint(int(dFdxFine($F))));"},
    {'D', "{ uint slope = uint(int(dFdyFine($F))); @U += slope; }"},
    {'D', "{ uvec4 slopes = uvec4(fwidthFine(vec4($V & 255u))); @V = slopes; }"},
    {'D', "{ float slope = dFdxCoarse($F); if ($B) note(uint(int(slope))); }"},
    {'D', "{ float x = $F, before = dFdy(x); if (id == ($U & 15u)) demote; note(uint(int(before + dFdx(x)))); }"},
    {'D', "{ float x = $F; if ($B) x = $F; float slope = dFdx(x); @U = $B ? uint(int(slope)) : $U; }"},
    {'D', "{ float x = $F; for (int k = 0; k < 2; k++) x = abs(dFdyFine(x)) + $F; note(uint(x)); }"},
    {'D', "if (quad == (first.z + $K & 7u)) discard;"},
};

const int flow_rule_count = sizeof flow_rules / sizeof *flow_rules;
