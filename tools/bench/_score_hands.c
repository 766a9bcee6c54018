/* The kernel's score_hands in C, for seven cards: what a compiler makes of the same algorithm. */
#include <stdint.h>

#define LESS_LOWEST(x) ((x) & ((x) - 1))
#define SCORE(category, made, kickers) ((category) << 26 | (made) << 13 | (kickers))

void score_hands(const uint8_t *table, unsigned end, unsigned each, const uint16_t *boards,
                 const uint8_t *pairs, uint32_t *out) {
    for (uint32_t *last = out + end; out < last; boards += 4) {
        unsigned c = boards[0], d = boards[1], h = boards[2], s = boards[3];
        unsigned once = c | d | h | s;
        unsigned twice = ((c | d) & (h | s)) | (c & d) | (h & s);
        unsigned thrice = (c & d & (h | s)) | (h & s & (c | d));
        unsigned suit = table[c] & 8 ? 0 : table[d] & 8 ? 1 : table[h] & 8 ? 2 : 3;
        unsigned suited = table[boards[suit]] & 8 ? boards[suit] : 0;

        for (uint32_t *stop = out + each; out < stop; out++, pairs += 2) {
            unsigned one = 1 << (pairs[0] >> 2), other = 1 << (pairs[1] >> 2), ranks;
            if (suited) {
                ranks = suited | ((pairs[0] & 3) == suit ? one : 0)
                        | ((pairs[1] & 3) == suit ? other : 0);
                if ((table[ranks] & 7) > 4) {
                    unsigned top = table[ranks] >> 4;
                    while ((table[ranks] & 7) > 5) ranks = LESS_LOWEST(ranks);
                    *out = top ? SCORE(8, 1 << top, 0) : SCORE(5, 0, ranks);
                    continue;
                }
            }
            unsigned either = one | other, both = one & other;
            ranks = once | either;
            unsigned made = (once & either) | twice | both;
            unsigned sets = (twice & either) | thrice | (once & both);
            if (table[ranks] >> 4) {
                *out = SCORE(4, 1 << (table[ranks] >> 4), 0);
            } else if (!sets && table[made] & 8) {
                made = LESS_LOWEST(made);
                *out = SCORE(2, made, LESS_LOWEST(ranks ^ made));
            } else if (!sets) {
                *out = SCORE(table[made], made, LESS_LOWEST(LESS_LOWEST(ranks ^ made)));
            } else if ((thrice & either) | (twice & both) | (c & d & h & s)) {
                unsigned quads = (thrice & either) | (twice & both) | (c & d & h & s);
                for (ranks ^= quads; LESS_LOWEST(ranks);) ranks = LESS_LOWEST(ranks);
                *out = SCORE(7, quads, ranks);
            } else if (LESS_LOWEST(made)) {
                if (LESS_LOWEST(sets)) sets = LESS_LOWEST(sets);
                made ^= sets;
                *out = SCORE(6, sets, LESS_LOWEST(made) ? LESS_LOWEST(made) : made);
            } else {
                *out = SCORE(3, made, LESS_LOWEST(LESS_LOWEST(ranks ^ made)));
            }
        }
    }
}
