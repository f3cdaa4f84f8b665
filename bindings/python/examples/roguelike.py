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
        self.dungeon = dungeon = delvegen.Generator("temple", level=self.level).generate(self.seed)
        self.player = delvegen.Player(dungeon)
        self.news = ""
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
        for x, y in (end for warp in dungeon.warps for end in warp.ends):
            self.glyphs[y, x] = ord("O")
        self.glyphs[dungeon.exit.y, dungeon.exit.x] = ord(">")

    def step(self, dx: int, dy: int) -> None:
        step = self.player.step(dx, dy)
        (x, y), self.news = step.position, step.message
        if step.moved and step.door is not None:
            self.clear[y, x], self.glyphs[y, x] = True, ord("'")
        if step.outcome == "took":
            self.glyphs[y, x] = ord(".")
        if self.player.has_won:
            self.go_down()

    def draw(self) -> tcod.console.Console:
        visible = tcod.map.compute_fov(self.clear, self.player.position[::-1], radius=12)
        self.seen |= visible
        console = tcod.console.Console(self.dungeon.width, self.dungeon.height + 1)
        console.ch[:-1] = np.where(self.seen, self.glyphs, ord(" "))
        console.fg[:-1] = np.where(visible[..., np.newaxis], LIT, REMEMBERED)
        console.print(*self.player.position, text="@", fg=(255, 255, 255))
        held = ", ".join(f"{key} x{count}" for key, count in self.player.inventory.items())
        console.print(0, self.dungeon.height, text=f"Level {self.level} [{held}] {self.news}")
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
