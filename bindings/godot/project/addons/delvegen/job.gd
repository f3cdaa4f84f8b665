@tool
extends RefCounted
## The part of making a level that touches no node, and so can run on any thread.

## What it was given, and what it painted with, which has the art of the rooms too.
var given_tileset: DelvegenTileset
var tileset: DelvegenTileset
var paints_art := true
var dungeon: DelvegenDungeon
## The tile_map_data of each layer, by name.
var layers: Dictionary
## Why there is no dungeon, if there is none.
var error: DelvegenError
var recipe_warnings: Array[DelvegenWarning]
var tileset_warnings: Array[DelvegenWarning]


## [param tiles] is null just after a tileset was refused.
func _init(tiles: DelvegenTileset) -> void:
	given_tileset = tiles
	tileset = tiles
	if not tileset:
		error = DelvegenError.last()


func generate(recipe: String, overrides: PackedStringArray, dungeon_seed: String) -> void:
	if error:
		return
	var generator := DelvegenGenerator.create(recipe, overrides)
	if generator:
		recipe_warnings = generator.get_warnings()
	var made := generator.generate(dungeon_seed) if generator else null
	if made:
		paint(made)
	else:
		error = DelvegenError.last()


func paint(made: DelvegenDungeon) -> void:
	if error:
		return
	if made and paints_art and not tileset.has_art_of(made):
		tileset = tileset.with_art(made)
	if tileset:
		layers = tileset.paint(made)
	error = DelvegenError.last()
	if not error:
		dungeon = made
		tileset_warnings = tileset.get_warnings(made)
		layers["obstacles"] = DelvegenTileset.paint_obstacles(made)
