@tool
extends RefCounted
## The part of making a level that touches no node, and so can run on any thread.

var tileset: DelvegenTileset
var dungeon: DelvegenDungeon
## The tile_map_data of each layer, by name.
var layers: Dictionary
## Why there is no dungeon, if there is none.
var error: DelvegenError
var recipe_warnings: Array[DelvegenWarning]
var tileset_warnings: Array[DelvegenWarning]


## [param tiles] is null just after a tileset was refused.
func _init(tiles: DelvegenTileset) -> void:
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
	layers = tileset.paint(made)
	error = DelvegenError.last()
	if not error:
		dungeon = made
		tileset_warnings = tileset.get_warnings(made)
		layers["obstacles"] = DelvegenTileset.paint_obstacles(made)
