/* The kernel's score_rows in C, without the contest: what a compiler makes of the same method. */
#include <stdint.h>

#define RANKS 0x1FFFu
#define FIVE_OF_A_SUIT (0x8888u << 14)
#define LESS_LOWEST(x) ((x) & ((x) - 1))
#define SCORE(category, made, kickers) ((category) << 26 | (made) << 13 | (kickers))

static inline __attribute__((always_inline)) uint32_t
score(const uint8_t *table, const uint32_t *keys, const uint8_t *row) {
    uint32_t total = 0x3333u << 14, ranks = 0, odd = 0, suited = 0, category, kickers;
#pragma GCC unroll 7
    for (int n = 0; n < 7; n++) total += keys[row[n]], ranks |= keys[row[n]];
    ranks &= RANKS;
    uint32_t made = (total - ranks) & RANKS;
    if (((total & FIVE_OF_A_SUIT) | table[ranks]) + table[made] == 7)
        return SCORE(table[made], made, LESS_LOWEST(LESS_LOWEST(ranks ^ made)));

    if (total & FIVE_OF_A_SUIT) {
        int suit = 14;
        while (!(total >> suit & 8)) suit += 4;
        for (int n = 0; n < 7; n++) suited |= (keys[row[n]] >> suit & 1) * keys[row[n]] & RANKS;
        if ((table[suited] & 7) > 4) ranks = suited;
        else suited = 0;
    }
    if (table[ranks] >> 4) return SCORE(suited ? 8u : 4u, 1u << (table[ranks] >> 4), 0);
    if (suited) {
        category = kickers = 5, made = 0;
    } else {
        for (int n = 0; n < 7; n++) odd ^= keys[row[n]] & RANKS;
        made = ranks ^ odd;
        uint32_t heavy = (((total - odd) >> 1) - made) & RANKS;
        if (!heavy) {
            category = table[made];
            if (category & 8) category = 2, made = LESS_LOWEST(made);
            kickers = 5 - 2 * category;
        } else if (heavy & made) {
            category = 7, kickers = 1, made &= heavy;
        } else if (LESS_LOWEST(heavy) | made) {
            category = 6, kickers = 1, ranks = heavy | made;
            made = LESS_LOWEST(heavy) ? LESS_LOWEST(heavy) : heavy;
        } else {
            category = 3, kickers = 2, made = heavy;
        }
    }
    for (ranks ^= made; (table[ranks] & 7) > kickers;) ranks = LESS_LOWEST(ranks);
    return SCORE(category, made, ranks);
}

void score_rows(const uint8_t *table, const uint32_t *keys, const uint8_t *row, const uint8_t *end,
                uint32_t *out) {
    for (; row < end; row += 8, out += 4) *out = score(table, keys, row);
}
