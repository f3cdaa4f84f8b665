// Makes a dungeon, lists what is in it, saves and loads it, and exports it for Tiled in the current folder.
//
//     tour [PRESET [SEED [KEY VALUE]...]]

#include <stdio.h>
#include <stdlib.h>

#include "delvegen.h"

static void show(const DelvegenWarnings *warnings) {
    const DelvegenWarning *warning;
    for (int i = 0; (warning = delvegen_warnings_get(warnings, i)); i++) {
        fprintf(stderr, "warning: %s\n", warning->message);
    }
}

static DelvegenGenerator *prepare(const char *preset, int count, char **settings) {
    DelvegenRecipe *recipe = delvegen_recipe_preset(preset);
    int ok = recipe != NULL;
    for (int i = 0; ok && i < count; i += 2) {
        ok = delvegen_recipe_set(recipe, settings[i], settings[i + 1]) == DELVEGEN_STATUS_OK;
    }
    DelvegenGenerator *generator = ok ? delvegen_generator_new(recipe) : NULL;
    delvegen_recipe_free(recipe);
    if (generator) show(delvegen_generator_warnings(generator));
    return generator;
}

static void describe(const DelvegenDungeon *dungeon) {
    const DelvegenDungeonInfo *info = delvegen_dungeon_info(dungeon);
    for (int y = 0; y < info->height; y++) {
        for (int x = 0; x < info->width; x++) putchar("#.+D"[info->tiles[y * info->width + x]]);
        putchar('\n');
    }
    for (int id = 0; id < info->room_count; id++) {
        const DelvegenRoom *room = delvegen_dungeon_room(dungeon, id);
        printf("room %d (%s) leads to", id, room->role);
        for (int i = 0; i < room->neighbours.count; i++) printf(" %d", room->neighbours.ids[i]);
        putchar('\n');
    }
    for (int id = 0; id < info->door_count; id++) {
        const DelvegenDoor *door = delvegen_dungeon_door(dungeon, id);
        if (door->kind != DELVEGEN_DOOR_KIND_LOCKED) continue;
        printf("the door at %d, %d needs the %s key\n", door->bounds.x, door->bounds.y, door->key);
    }
    for (int id = 0; id < info->entity_count; id++) {
        const DelvegenEntity *entity = delvegen_dungeon_entity(dungeon, id);
        printf("%s at %d, %d", entity->kind, entity->position.x, entity->position.y);
        for (int i = 0; i < entity->property_count; i++) {
            printf(", %s = %s", entity->properties[i].name, entity->properties[i].text);
        }
        putchar('\n');
    }
}

static int write_file(const DelvegenFile *file) {
    FILE *stream = fopen(file->name, "wb");
    size_t written = stream ? fwrite(file->bytes, 1, (size_t)file->size, stream) : 0;
    if (!stream || fclose(stream) != 0 || written != file->size) {
        perror(file->name);
        return 0;
    }
    printf("wrote %s\n", file->name);
    return 1;
}

int main(int argc, char **argv) {
    DelvegenGenerator *generator = prepare(argc > 1 ? argv[1] : "bsp", argc - 3, argv + (argc > 3 ? 3 : 0));
    DelvegenDungeon *dungeon = generator ? delvegen_generate_from_text(generator, argc > 2 ? argv[2] : "42") : NULL;
    char *save = dungeon ? delvegen_dungeon_to_json(dungeon) : NULL;
    DelvegenDungeon *loaded = save ? delvegen_dungeon_from_json(save) : NULL;
    DelvegenFiles *files = loaded ? delvegen_dungeon_export(loaded, "tmx", "{\"name\": \"tour\"}", NULL) : NULL;

    int ok = files != NULL;
    if (ok) {
        describe(loaded);
        show(delvegen_files_warnings(files));
    } else {
        fprintf(stderr, "%s\n", delvegen_last_error()->message);
    }
    for (int i = 0; ok && i < delvegen_files_count(files); i++) ok = write_file(delvegen_files_get(files, i));

    delvegen_files_free(files);
    delvegen_dungeon_free(loaded);
    delvegen_string_free(save);
    delvegen_dungeon_free(dungeon);
    delvegen_generator_free(generator);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
