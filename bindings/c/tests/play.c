// A player walks every preset, and a level with each kind of gate.

#include "check.h"

static const char *const GATES =
    "layout.kind = 'graph'\n"
    "layout.links = [['hall', 'cell'], ['hall', 'tower'], ['tower', 'roof']]\n"
    "layout.node = [{ name = 'cell', holds = ['small'] }, { name = 'roof', exit = true }]\n"
    "layout.door = [{ between = ['hall', 'tower'], kind = 'locked', key = 'small', style = 'portcullis' },\n"
    "               { between = ['tower', 'roof'], warp = true, way = 'one_way' }]\n"
    "key = [{ name = 'small', kind = 'spent' }]\n";

// Frees the dungeon. Gives a bit for each outcome that there was.
static int win(DelvegenDungeon *dungeon) {
    DelvegenPlayer *player = delvegen_player_new(dungeon);
    const DelvegenPoints *steps = delvegen_dungeon_winning_steps(dungeon);
    int outcomes = 0;
    for (int i = 0; i < steps->count; i++) {
        const DelvegenStep *step = delvegen_player_step(player, steps->points[i].x, steps->points[i].y);
        CHECK(step->moved && step->position.x == delvegen_player_info(player)->position.x);
        CHECK(step->outcome != DELVEGEN_OUTCOME_TOOK || delvegen_player_has_taken(player, step->entity) == 1);
        outcomes |= 1 << step->outcome;
    }
    const DelvegenVisit *last = delvegen_dungeon_visit(dungeon, delvegen_dungeon_visit_count(dungeon) - 1);
    CHECK(last->room == delvegen_dungeon_info(dungeon)->exit_room);
    CHECK(delvegen_player_info(player)->has_won && delvegen_player_info(player)->steps == steps->count);
    delvegen_dungeon_free(dungeon);
    CHECK(delvegen_player_step(player, 0, 0)->outcome == DELVEGEN_OUTCOME_BLOCKED);
    delvegen_player_free(player);
    return outcomes;
}

static void check_gates(void) {
    DelvegenDungeon *dungeon = make(delvegen_recipe_parse(GATES), 1);
    const DelvegenWarp *warp = delvegen_dungeon_warp(dungeon, 0);
    CHECK(warp->way == DELVEGEN_WAY_ONE_WAY && delvegen_dungeon_key(dungeon, 0)->kind == DELVEGEN_KEY_KIND_SPENT);
    CHECK(delvegen_dungeon_warp_at(dungeon, warp->ends.points[1].x, warp->ends.points[1].y) == 0);
    CHECK(delvegen_dungeon_room(dungeon, warp->rooms.ids[1])->intensity == 100);
    const DelvegenDoor *door = delvegen_dungeon_door(dungeon, 0);
    while (!door->key) door = delvegen_dungeon_door(dungeon, door->id + 1);
    CHECK(strcmp(door->style, "portcullis") == 0 && !door->toward);

    DelvegenPlayer *player = delvegen_player_new(dungeon);
    CHECK(delvegen_player_route_to(player, door->bounds.x, door->bounds.y)->count == -1);
    CHECK(delvegen_player_give(player, "smell", 1) == DELVEGEN_STATUS_INVALID);
    SUCCEEDS(delvegen_player_give(player, "small", 2));
    CHECK(delvegen_player_info(player)->inventory.count == 1);
    // A step ends the life of a route, so the way is asked for again each time.
    while (!delvegen_player_is_open(player, door->id)) {
        DelvegenPoint next = delvegen_player_route_to(player, door->bounds.x, door->bounds.y)->points[0];
        DelvegenOutcome foreseen = delvegen_player_peek(player, next.x, next.y)->outcome;
        const DelvegenStep *step = delvegen_player_step(player, next.x, next.y);
        CHECK(step->outcome == foreseen);
        CHECK(step->door != door->id || strcmp(step->message, "You unlock the portcullis with a small key.") == 0);
    }
    CHECK(delvegen_player_count(player, "small") == 1);
    CHECK(!delvegen_player_step(NULL, 0, 1) && delvegen_player_count(player, NULL) == -1);
    delvegen_player_free(player);
    CHECK(win(dungeon) & 1 << DELVEGEN_OUTCOME_WARPED);
}

int main(void) {
    check_gates();
    for (int index = 0; delvegen_preset_name(index); index++) {
        CHECK(win(make(delvegen_recipe_preset(delvegen_preset_name(index)), 7)) & 1 << DELVEGEN_OUTCOME_WON);
    }
}
