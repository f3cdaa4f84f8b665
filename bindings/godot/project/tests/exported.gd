extends "suite.gd"
## Runs from an exported pack, with the project gone.


func test_a_recipe_has_its_prefab_files() -> void:
	check(not FileAccess.file_exists("res://tests/cell.txt"))
	var map := DelvegenMap.new()
	map.recipe_file = "res://tests/jail.toml"
	root.add_child(map)
	check(map.dungeon.rooms.any(func(room: DelvegenRoom) -> bool: return room.prefab == "cell"))


func test_a_tileset_finds_its_own_image() -> void:
	check_own_tilesets()
