#include "patterns.h"

/* A row says only what it must. */
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

const Pattern patterns[] = {
    /* Arithmetic */
    {"$T + $C", SUM, NUMBER, BASIC, ADDED},
    {"$C - $T", SUM, NUMBER, BASIC, ADDED},
    {"$T - @C11", SUM, NUMBER, BASIC, ADDED},
    {"@T11 - $C", SUM, NUMBER, FLAT, ADDED},
    {"@C11 + $T", SUM, NUMBER, BASIC, ADDED},
    {"$T + #?", SUM, NUMBER, BASIC, ADDED},
    {"$T * $C", PRODUCT, NUMBER, FLAT, MULTIPLIED},
    {"$C * $T", PRODUCT, NUMBER, FLAT, MULTIPLIED},
    {"$T * @C11", PRODUCT, NUMBER, BASIC, MULTIPLIED},
    {"@T11 * $C", PRODUCT, NUMBER, BASIC, MULTIPLIED},
    {"- $T", PREFIX, NUMBER, BASIC},
    {"+ $T", PREFIX, NUMBER, BASIC},
    {"abs($T)", POSTFIX, SIGNED | FLOATING, FLAT},
    {"sign($T)", POSTFIX, SIGNED | FLOATING, FLAT, TAMED},
    {"min($T, $T)", POSTFIX, NUMBER, FLAT},
    {"max($T, @T11)", POSTFIX, NUMBER, FLAT},
    {"clamp($T, #2, #14)", POSTFIX, NUMBER, FLAT, TAMED},

    /* Integers */
    {"$T / (($T & #7) + #1)", PRODUCT, INTEGER, FLAT},
    {"$C / ((@T11 & #7) - #9)", PRODUCT, SIGNED, FLAT},
    {"$C / ($T | #1)", PRODUCT, UNSIGNED, FLAT},
    {"$C % ($T | #1)", PRODUCT, UNSIGNED, FLAT},
    {"($T & #127) % ((@T11 & #15) + #1)", PRODUCT, INTEGER, FLAT},
    {"$T & $C", BIT_AND, INTEGER, FLAT},
    {"$C | $T", BIT_OR, INTEGER, FLAT},
    {"$T ^ $C", BIT_XOR, INTEGER, FLAT},
    {"@C11 ^ $T", BIT_XOR, INTEGER, FLAT},
    {"$T ^ #?", BIT_XOR, INTEGER, FLAT},
    {"~$T", PREFIX, INTEGER, FLAT},
    {"$T << ($O & #w)", SHIFT, INTEGER, FLAT, SAME, INTEGER},
    {"$T >> ($O & #w)", SHIFT, INTEGER, FLAT, SAME, INTEGER},
    {"$T >> (@O11 & #w)", SHIFT, INTEGER, FLAT, SAME, INTEGER},
    {"bitCount($U)", POSTFIX, SIGNED, FLAT, .width = 32},
    {"findLSB($I)", POSTFIX, SIGNED, FLAT, .width = 32},
    /* Lavapipe is one too high for a negative power of two that comes straight from a float. */
    {"findMSB($I ^ 85)", POSTFIX, SIGNED, FLAT, .width = 32},
    {"findMSB($U)", POSTFIX, SIGNED, FLAT, .width = 32},
    {"bitfieldReverse($T)", POSTFIX, INTEGER, FLAT, .width = 32},
    {"bitfieldExtract($T, @I11 & 15, @I11 & 15)", POSTFIX, INTEGER, FLAT, .width = 32},
    {"bitfieldInsert($T, $T, @I11 & 15, @I11 & 15)", POSTFIX, INTEGER, FLAT, .width = 32},
    {"packUint2x32(@U12)", POSTFIX, UNSIGNED, SCALAR, .width = 64},
    {"unpackUint2x32(@L11)", POSTFIX, UNSIGNED, VECTOR, .width = 32, .rows = 2},

    /* Floats. A fraction lives only within a pattern, and bits are taken only from what cannot be zero. */
    /* Lavapipe folds the mod of doubles through a float, so its operand must fit one. */
    {"mod(fract($T / #64) * #64 - #32, #16) - #8", SUM, FLOATING, FLAT, TAMED},
    {"mod($T * $C, $#(16)) - #8", SUM, FLOATING, FLAT, STORED},
    {"floor($T / #4)", POSTFIX, FLOATING, FLAT},
    {"ceil($T / #2)", POSTFIX, FLOATING, FLAT},
    {"trunc($T / $#(4))", POSTFIX, FLOATING, FLAT},
    {"roundEven($T / #2)", POSTFIX, FLOATING, FLAT},
    {"fract($T / #8) * #8", PRODUCT, FLOATING, FLAT, TAMED},
    {"$T / #4 * #4", PRODUCT, FLOATING, BASIC},
    {"step($T, $T)", POSTFIX, FLOATING, FLAT, TAMED},
    {"step(@T11, $T)", POSTFIX, FLOATING, FLAT, TAMED},
    {"mix($T, $T, #1 / #2) * #2", PRODUCT, FLOATING, FLAT, ADDED},
    {"fma($T, $T, $T)", POSTFIX, FLOATING, FLAT, DOTTED},
    {"dot(@T1n, @T1n)", POSTFIX, FLOATING, SCALAR, DOTTED},
    {"cross($T, $T)", POSTFIX, FLOATING, VECTOR, DOTTED, .rows = 3},
    {"floatBitsToUint(abs($F) + 0.5)", POSTFIX, UNSIGNED, FLAT, .width = 32},
    {"float16BitsToInt16(- abs($H) - 1.0hf)", POSTFIX, SIGNED, FLAT, .width = 16},
    {"packFloat2x16(abs(@H12) + 1.0hf)", POSTFIX, UNSIGNED, SCALAR, .width = 32},

    /* Matrices */
    {"@Tnr * @Ccn", PRODUCT, FLOATING, MATRIX, DOTTED},
    {"@Cnr * @T1n", PRODUCT, FLOATING, VECTOR, DOTTED},
    {"@C1n * @Trn", PRODUCT, FLOATING, VECTOR, DOTTED},
    {"transpose(@Trc)", POSTFIX, FLOATING, MATRIX},
    {"outerProduct(@T1r, @T1c)", POSTFIX, FLOATING, MATRIX, MULTIPLIED},
    {"matrixCompMult($T, $T)", POSTFIX, FLOATING, MATRIX, MULTIPLIED},
    {"determinant(@T22)", POSTFIX, FLOATING, SCALAR, DOTTED},
    {"$#(@Onn)", POSTFIX, FLOATING, MATRIX, SAME, FLOATING},
    {"$#($O)", POSTFIX, FLOATING, MATRIX, SAME, FLOATING},

    /* Conversions. The last three keep the top bit, where signed and unsigned differ. */
    {"$#($O)", POSTFIX, ANY_KIND, FLAT, SAME, BOOLEAN | INTEGER},
    {"$#($O)", POSTFIX, BOOLEAN | SIGNED | FLOATING, FLAT, SAME, FLOATING},
    {"$#(@O11)", POSTFIX, ANY_KIND, BASIC, SAME, BOOLEAN | INTEGER},
    {"$#(@O14)", POSTFIX, ANY_KIND, FLAT, SAME, INTEGER},
    {"$#(@O22)", POSTFIX, SIGNED | FLOATING, FLAT, SAME, FLOATING},
    {"$#($F / 4.0)", POSTFIX, SIGNED, FLAT},
    {"$#(abs($O))", POSTFIX, UNSIGNED, FLAT, SAME, FLOATING},
    {"$#(($T >> 16 << 16) * 0.5)", POSTFIX, INTEGER, FLAT, .width = 32},
    {"$#(1.0lf * ($T >> 32 << 32))", POSTFIX, INTEGER, FLAT, .width = 64},
    {"$#(($T >> 8 << 8) + 1.0)", POSTFIX, INTEGER, FLAT, .width = 16},

    /* Tests and choices */
    {"$O < $P", RELATION, BOOLEAN, SCALAR, TAMED, NUMBER},
    {"$P <= $O", RELATION, BOOLEAN, SCALAR, TAMED, NUMBER},
    {"$P > $O", RELATION, BOOLEAN, SCALAR, TAMED, NUMBER},
    {"$O >= $P", RELATION, BOOLEAN, SCALAR, TAMED, NUMBER},
    {"$O == $P", EQUALITY, BOOLEAN, SCALAR, TAMED, ANY_KIND},
    {"@P1n != @O1n", EQUALITY, BOOLEAN, SCALAR, TAMED, ANY_KIND},
    {"lessThan($O, $O)", POSTFIX, BOOLEAN, VECTOR, TAMED, NUMBER},
    {"lessThanEqual($O, $O)", POSTFIX, BOOLEAN, VECTOR, TAMED, NUMBER},
    {"greaterThan($O, $O)", POSTFIX, BOOLEAN, VECTOR, TAMED, NUMBER},
    {"greaterThanEqual($O, $O)", POSTFIX, BOOLEAN, VECTOR, TAMED, NUMBER},
    {"equal($O, $O)", POSTFIX, BOOLEAN, VECTOR, TAMED, ANY_KIND},
    {"notEqual($O, $O)", POSTFIX, BOOLEAN, VECTOR, TAMED, ANY_KIND},
    {"any(@B1n)", POSTFIX, BOOLEAN, SCALAR},
    {"all(@B1n)", POSTFIX, BOOLEAN, SCALAR},
    {"not($T)", POSTFIX, BOOLEAN, VECTOR},
    {"!$T", PREFIX, BOOLEAN, SCALAR},
    {"$T` && $T", AND, BOOLEAN, SCALAR},
    {"$T` || $T", OR, BOOLEAN, SCALAR},
    {"$T ^^ $T", XOR, BOOLEAN, SCALAR},
    {"mix($T, $T, $B)", POSTFIX, ANY_KIND, FLAT},
    {"@B11` ? $T` : $C", CHOICE, ANY_KIND, ANY_FORM},
    {"@B11` ? $C` : $T", CHOICE, ANY_KIND, ANY_FORM},

    /* Side effects */
    {"@O11`, $T", SEQUENCE, ANY_KIND, ANY_FORM, SAME, INTEGER},
    {"$= = $C", ASSIGNMENT, ANY_KIND, ANY_FORM, STORED},
    {"$= += $C", ASSIGNMENT, INTEGER, FLAT},
    {"$= -= @C11", ASSIGNMENT, INTEGER, FLAT},
    {"$= *= $C", ASSIGNMENT, INTEGER, FLAT},
    {"$= /= ($T & #7) + #1", ASSIGNMENT, INTEGER, FLAT},
    {"$= %= @T11 | #1", ASSIGNMENT, UNSIGNED, FLAT},
    {"$= &= $C", ASSIGNMENT, INTEGER, FLAT},
    {"$= |= @C11", ASSIGNMENT, INTEGER, FLAT},
    {"$= ^= $C", ASSIGNMENT, INTEGER, FLAT},
    {"$= <<= @O11 & #w", ASSIGNMENT, INTEGER, FLAT, SAME, INTEGER},
    {"$= >>= $O & #w", ASSIGNMENT, INTEGER, FLAT, SAME, INTEGER},
    {"$=++", POSTFIX, INTEGER, FLAT},
    {"$=--", POSTFIX, INTEGER, FLAT},
    {"++$=", PREFIX, INTEGER, FLAT},
    {"--$=", PREFIX, INTEGER, FLAT},
};

const int pattern_count = COUNT_OF(patterns);

const Pattern float_updates[] = {
    {"$= += $C", ASSIGNMENT, FLOATING, BASIC, ADDED},
    {"$= -= @C11", ASSIGNMENT, FLOATING, BASIC, ADDED},
    {"$= *= $C", ASSIGNMENT, FLOATING, FLAT, MULTIPLIED},
    {"$= *= @C11", ASSIGNMENT, FLOATING, BASIC, MULTIPLIED},
    {"$= *= @Crr", ASSIGNMENT, FLOATING, VECTOR, DOTTED},
    {"$= *= @Ccc", ASSIGNMENT, FLOATING, MATRIX, DOTTED},
    {"$= /= #1 / #4", ASSIGNMENT, FLOATING, BASIC},
    {"$=++", POSTFIX, FLOATING, BASIC},
    {"--$=", PREFIX, FLOATING, BASIC},
};

const int float_update_count = COUNT_OF(float_updates);

bool pattern_fits(const Pattern *pattern, const Shape *shape)
{
    return pattern->forms & shape->form && (!pattern->rows || pattern->rows == shape->rows) &&
           (!shape->scalar ||
            (pattern->kinds & shape->scalar->kind && (!pattern->width || pattern->width == shape->scalar->width)));
}
