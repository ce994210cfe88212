/* A game's A*, with bugs that can be switched on.

   engine BUG STRAIGHT DIAGONAL FORMAT < "width height sx sy tx ty" and the rows

   It logs to stdout. When a bug first shows in the log, it writes that line's number to stderr. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 64, UNSEEN = 0, OPEN, CLOSED };
static char map[SIDE][SIDE + 1];
static float g[SIDE][SIDE], key[SIDE][SIDE], straight, diagonal;
static int state[SIDE][SIDE], width, height, tx, ty, line, confessed;
static const char *bug, *format;

static int has(const char *name) { return !strcmp(bug, name); }
static int is_free(int x, int y) {
    return x >= 0 && y >= 0 && x < width && y < height && map[y][x] == '.';
}
static void confess(int at) {
    if (!confessed++) fprintf(stderr, "%d\n", at);
}
static float h(int x, int y) {
    int dx = abs(x - tx), dy = abs(y - ty), both = dx < dy ? dx : dy;
    return has("manhattan") ? straight * (dx + dy) : straight * (dx + dy - 2 * both) + diagonal * both;
}
static void tell(const char *type, int x, int y) {
    printf("{\"type\":\"%s\",\"x\":%d,\"y\":%d,\"g\":", type, x, y);
    printf(format, g[y][x]);
    printf(",\"f\":");
    printf(format, g[y][x] + h(x, y));
    printf("}\n");
    line++;
}

/* The open cell with the lowest key. Returns 0 if there is none. */
static int pop(int *px, int *py) {
    float best = 1e30f, truly = 1e30f;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            if (state[y][x] == OPEN) {
                if (key[y][x] <= best) best = key[y][x], *px = x, *py = y;
                if (g[y][x] + h(x, y) < truly) truly = g[y][x] + h(x, y);
            }
    if (best == 1e30f) return 0;
    if (g[*py][*px] + h(*px, *py) > truly + straight / 50) confess(line + 1);
    return 1;
}

static void expand(int x, int y) {
    int expanded_at = line;
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++) {
            int nx = x + dx, ny = y + dy;
            if (!is_free(nx, ny) || state[ny][nx] == CLOSED) continue;
            int cuts = !is_free(nx, y) || !is_free(x, ny), is_new = state[ny][nx] == UNSEEN;
            if (cuts && !has("corner")) continue;
            float offer = g[y][x] + (dx && dy && !has("diagonal") ? diagonal : straight);
            if (!is_new && offer > g[ny][nx] - straight / 1000) continue;
            if (is_new ? has("blind") && dx == 1 && dy == 1 : has("first-way")) {
                confess(expanded_at);
                continue;
            }
            g[ny][nx] = offer, state[ny][nx] = OPEN;
            if (is_new || !has("stale-key")) key[ny][nx] = offer + h(nx, ny);
            tell("generate", nx, ny);
            if (cuts || (dx && dy && has("diagonal"))) confess(line);
        }
}

int main(int count, char **arguments) {
    int x, y;
    if (count != 5 || scanf("%d %d %d %d %d %d", &width, &height, &x, &y, &tx, &ty) != 6) return 2;
    bug = arguments[1], straight = atof(arguments[2]), diagonal = atof(arguments[3]);
    format = arguments[4];
    for (int row = 0; row < height; row++)
        if (scanf("%64s", map[row]) != 1) return 2;

    printf("{\"type\":\"destination\",\"x\":%d,\"y\":%d}\n", tx, ty);
    line++;
    state[y][x] = OPEN, key[y][x] = h(x, y);
    while (pop(&x, &y)) {
        state[y][x] = CLOSED;
        tell("expand", x, y);
        if (x == tx && y == ty) break;
        expand(x, y);
    }
    return 0;
}
