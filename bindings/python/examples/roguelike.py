"""A small roguelike with python-tcod: arrow keys walk, keys open locks, and the stairs lead down."""

import delvegen
import numpy as np
import tcod.console
import tcod.context
import tcod.event
import tcod.map

Key = tcod.event.KeySym
STEPS = {Key.UP: (0, -1), Key.DOWN: (0, 1), Key.LEFT: (-1, 0), Key.RIGHT: (1, 0)}
GLYPHS = np.array([ord(glyph) for glyph in "#..'"])  # by tile code
LIT, REMEMBERED = (255, 230, 170), (80, 80, 110)


class Game:
    def __init__(self, seed: int | str) -> None:
        self.seed = seed
        self.level = 0
        self.go_down()

    def go_down(self) -> None:
        self.level += 1
        self.dungeon = dungeon = delvegen.Generator("bsp", level=self.level).generate(self.seed)
        self.player = dungeon.start
        self.keys: set[str | None] = set()
        self.walkable = dungeon.walkable()
        self.clear = dungeon.tiles != delvegen.Tile.WALL
        self.seen = np.zeros_like(self.clear)
        self.glyphs = GLYPHS[dungeon.tiles]
        for code, terrain in enumerate(dungeon.terrain_kinds, 1):
            self.glyphs[dungeon.terrain == code] = ord(terrain.symbol)
        for entity in dungeon.entities:
            self.glyphs[entity.position.y, entity.position.x] = ord("!" if entity.key else entity.kind[0])
        for door in dungeon.doors:
            if door.kind != "open":
                for x, y in door.tiles:
                    self.clear[y, x] = False
                    self.glyphs[y, x] = ord("#" if door.kind == "secret" else "+")
        self.glyphs[dungeon.exit.y, dungeon.exit.x] = ord(">")

    def step(self, dx: int, dy: int) -> None:
        x, y = self.player.x + dx, self.player.y + dy
        door, entity = self.dungeon.door_at(x, y), self.dungeon.entity_at(x, y)
        if not self.walkable[y, x] or (door and door.key and door.key not in self.keys):
            return
        self.player = delvegen.Point(x, y)
        if door:
            self.clear[y, x], self.glyphs[y, x] = True, ord("'")
        if entity and entity.key:
            self.keys.add(entity.key)
            self.glyphs[y, x] = ord(".")
        if self.player == self.dungeon.exit:
            self.go_down()

    def draw(self) -> tcod.console.Console:
        visible = tcod.map.compute_fov(self.clear, (self.player.y, self.player.x), radius=12)
        self.seen |= visible
        console = tcod.console.Console(self.dungeon.width, self.dungeon.height + 1)
        console.ch[:-1] = np.where(self.seen, self.glyphs, ord(" "))
        console.fg[:-1] = np.where(visible[..., np.newaxis], LIT, REMEMBERED)
        console.print(*self.player, text="@", fg=(255, 255, 255))
        console.print(0, self.dungeon.height, text=f"Level {self.level}, keys: {len(self.keys)}")
        return console


def main() -> None:
    game = Game("my first game")
    with tcod.context.new(console=game.draw(), title="delvegen") as window:
        while True:
            window.present(game.draw(), keep_aspect=True)
            for event in tcod.event.wait():
                if isinstance(event, tcod.event.Quit):
                    return
                if isinstance(event, tcod.event.KeyDown) and event.sym in STEPS:
                    game.step(*STEPS[event.sym])


if __name__ == "__main__":
    main()
