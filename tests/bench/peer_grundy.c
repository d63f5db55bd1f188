/* Grundy's game by the plain quadratic recurrence. Prints the last value. */
#include <stdbool.h>
#include <stdio.h>

enum { LAST = 65536 };

int main(void) {
    static unsigned char values[LAST + 1];
    for (int heap = 3; heap <= LAST; heap++) {
        bool seen[256] = {false};
        for (int part = 1; 2 * part < heap; part++)
            seen[values[part] ^ values[heap - part]] = true;
        while (seen[values[heap]])
            values[heap]++;
    }
    printf("%d\n", values[LAST]);
    return 0;
}
