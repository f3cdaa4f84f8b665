// A small game: walk with the arrow keys, find the keys, and take the stairs to the next floor.

import { init } from "delvegen";
import { initFormats } from "delvegen/formats";
import Phaser from "phaser";

import { FloorScene } from "./floor-scene.js";

await Promise.all([init(), initFormats()]);

new Phaser.Game({
  parent: "game",
  backgroundColor: "#1b1826",
  pixelArt: true,
  audio: { noAudio: true },
  scale: { mode: Phaser.Scale.RESIZE },
  scene: new FloorScene(new URLSearchParams(location.search).get("seed") ?? "1"),
});
