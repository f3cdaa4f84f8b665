import { Generator, Player, Recipe, type Dungeon, type Point } from "delvegen";
import { Tileset, type TileLayer } from "delvegen/formats";
import Phaser from "phaser";

const STEP_MS = 80;
const MOVES: Record<string, Point> = { UP: [0, -1], DOWN: [0, 1], LEFT: [-1, 0], RIGHT: [1, 0] };

/** One floor. The scene starts again for each new one. */
export class FloorScene extends Phaser.Scene {
  readonly #seed: string;
  readonly #tileset = Tileset.builtIn();
  #level = 1;
  #dungeon!: Dungeon;
  #map!: Phaser.Tilemaps.Tilemap;
  #player!: Player;
  #figure!: Phaser.GameObjects.Arc;

  constructor(seed: string) {
    super();
    this.#seed = seed;
  }

  preload(): void {
    if (this.textures.exists("tiles")) return;
    this.load.image("tiles", URL.createObjectURL(new Blob([this.#tileset.png()], { type: "image/png" })));
  }

  create(): void {
    this.#dungeon = new Generator(Recipe.preset("bsp").with({ level: this.#level })).generate(this.#seed);
    this.#player = new Player(this.#dungeon);
    this.#drawMap();

    this.#figure = this.add.circle(...this.#pixelOf(this.#dungeon.start), 5, 0x3fa7a0).setStrokeStyle(1.5, 0xffffff);
    this.cameras.main.setZoom(3).startFollow(this.#figure, true);
    for (const [name, move] of Object.entries(MOVES)) {
      this.input.keyboard?.addKey(name, true, true).on("down", () => this.#step(move));
    }
    this.#say("Walk with the arrow keys, and find the stairs.");
  }

  /** The tileset has chosen every tile's picture, so each of its layers is one Phaser layer. */
  #drawMap(): void {
    const { width, height } = this.#dungeon;
    const { tileSize, margin, spacing } = this.#tileset.grid;
    this.#map = this.make.tilemap({ width, height, tileWidth: tileSize, tileHeight: tileSize });
    const image = this.#map.addTilesetImage("tiles", "tiles", tileSize, tileSize, margin, spacing) ?? [];
    for (const { name, tiles } of this.#tileset.paint(this.#dungeon)) {
      const layer = this.#map.createBlankLayer(name, image);
      tiles.forEach((tile, index) => {
        if (tile >= 0) layer?.putTileAt(tile, index % width, Math.floor(index / width), false);
      });
    }
  }

  #step(move: Point): void {
    const { outcome, position, message } = this.#player.step(...move);
    if (message) this.#say(message);
    if (outcome === "took") this.#erase(position, "things");
    if (outcome === "opened" || outcome === "unlocked") {
      for (const tile of this.#dungeon.doorAt(...position)?.tiles ?? []) this.#erase(tile, "fixtures", "walls");
    }

    const [x, y] = this.#pixelOf(position);
    this.tweens.killTweensOf(this.#figure);
    this.tweens.add({ targets: this.#figure, x, y, duration: STEP_MS });
    if (this.#player.hasWon) this.#descend();
  }

  #descend(): void {
    this.input.keyboard?.removeAllKeys(true);
    this.#level++;
    this.scene.restart();
  }

  #erase([x, y]: Point, ...layers: TileLayer["name"][]): void {
    for (const layer of layers) this.#map.removeTileAt(x, y, false, false, layer);
  }

  #pixelOf([x, y]: Point): Point {
    return [(x + 0.5) * this.#tileset.grid.tileSize, (y + 0.5) * this.#tileset.grid.tileSize];
  }

  #say(news: string): void {
    document.getElementById("status")?.replaceChildren(`Floor ${this.#level}. ${news}`);
  }
}
