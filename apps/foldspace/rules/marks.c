#include "rules/marks.h"

int marks_of(const body_marks *marks, int body) {
    int found = 0;
    for (int kind = 0; kind < MARK_KINDS; kind++) {
        found |= (int)(marks->bits[kind][body / 64] >> body % 64 & 1) << kind;
    }
    return found;
}

void marks_add(body_marks *marks, int body, int added) {
    for (int kind = 0; kind < MARK_KINDS; kind++) {
        marks->bits[kind][body / 64] |= (uint64_t)(added >> kind & 1) << body % 64;
    }
}

int marks_next(const body_marks *marks, const universe *all, int body, int wanted) {
    for (body++; body < all->body_count; body += 64 - body % 64) {
        uint64_t word = 0;
        for (int kind = 0; kind < MARK_KINDS; kind++) {
            word |= wanted >> kind & 1 ? marks->bits[kind][body / 64] >> body % 64 : 0;
        }
        if (word) {
            return body + __builtin_ctzll(word);
        }
    }
    return NOWHERE;
}
