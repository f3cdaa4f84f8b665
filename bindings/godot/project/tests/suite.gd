extends SceneTree
## Runs each method whose name starts with test_.

var failures := 0


func _initialize() -> void:
	await process_frame
	var tests := get_method_list().filter(func(method: Dictionary) -> bool: return method.name.begins_with("test_"))
	for test: Dictionary in tests:
		await call(test.name)
		for child in root.get_children():
			child.free()
	if failures == 0:
		print("passed %d in %s" % [tests.size(), get_script().resource_path.get_file()])
	quit(mini(failures, 1))


func check(holds: Variant, what: Variant = "") -> void:
	if not holds:
		failures += 1
		push_error("FAILED: %s" % [what])


func same(found: Variant, expected: Variant) -> void:
	check(found == expected, "found %s, expected %s" % [found, expected])


## The call gave no result, and its error has these words.
func refused(result: Variant, words: String) -> void:
	var error := DelvegenError.last()
	check(not result and error and words in error.message, "found %s, expected an error with %s" % [error, words])


func frames(count: int) -> void:
	for frame in count:
		await physics_frame


## Holds both in the project and in an exported pack, where the image is only a texture.
func check_own_tilesets() -> void:
	for file: String in ["res://tests/tiles.toml", "res://tests/tiles.tsx"]:
		var map := DelvegenMap.new()
		map.tileset_file = file
		root.add_child(map)
		same(map.get_layer("walls").get_cell_atlas_coords(Vector2i.ZERO), Vector2i(1, 0))
