extends "suite.gd"


func test_catalogue() -> void:
	var rows := 0
	for line in FileAccess.get_file_as_string("res://tests/catalogue.tsv").split("\n", false):
		if not line.begins_with("#"):
			var row := line.split("\t")
			var overrides := PackedStringArray() if row[2] == "-" else row[2].split(";")
			same(DelvegenGenerator.create(row[0], overrides).generate(row[1]).to_json().sha256_text(), row[3])
			rows += 1
	check(rows > 0, "the catalogue is empty")


func test_every_form_of_a_recipe_gives_one_dungeon() -> void:
	for preset in DelvegenGenerator.get_presets():
		var generator := DelvegenGenerator.create(preset)
		var recipe := generator.generate(0).get_given_recipe()
		var text := JSON.stringify(recipe, "\t", false)
		FileAccess.open("user://地牢.json", FileAccess.WRITE).store_string(char(0xFEFF) + text.replace("\n", "\r\n"))
		for form: Variant in [StringName(preset), recipe, text, "user://地牢.json"]:
			check(DelvegenGenerator.create(form).generate("-3").to_json() == generator.generate(-3).to_json(), preset)


func test_utf16_files_are_read() -> void:
	FileAccess.open("user://wide.toml", FileAccess.WRITE).store_buffer((char(0xFEFF) + "width = 50").to_utf16_buffer())
	same(DelvegenGenerator.create("user://wide.toml").generate(1).size.x, 50)
	FileAccess.open("user://keep.dot", FileAccess.WRITE).store_string("graph { gate -- hall -- crypt }")
	same(DelvegenGenerator.create("user://keep.dot").generate(1).rooms.size(), 3)


func test_a_key_that_does_nothing_is_warned_of() -> void:
	var warnings := DelvegenGenerator.create("layout = 'grid'\nrooms.size = 5").get_warnings()
	same([warnings.size(), warnings[0].keys, warnings[0].line], [1, PackedStringArray(["rooms.size"]), 2])


func test_the_floor_below_chooses_its_own_defaults() -> void:
	var above := DelvegenGenerator.create({"layout": "grid"}).generate(1)
	var below := DelvegenGenerator.create_with(above.get_given_recipe(), {"level": 10, "start": above.exit}).generate(1)
	check(below.start == above.exit and below.rooms.size() > 2 * above.rooms.size())


func test_overrides() -> void:
	var changes := {"layout.gap": 5, "layout.kind": "scatter", &"rooms.count": Vector2i(8, 9), "level": 3.0}
	var recipe := DelvegenGenerator.create_with({}, changes).get_recipe()
	same([recipe.layout.gap, recipe.rooms.count, recipe.level], [5, [8, 9], 3])
	same(DelvegenGenerator.create("width = 50", ["", "height = 30"]).generate(0).size, Vector2i(50, 30))


func test_the_layout_changes_first() -> void:
	same(DelvegenGenerator.create({}, ["layout.gap=5", "layout.kind = scatter"]).get_recipe().layout.gap, 5)


func test_a_whole_float_is_a_seed() -> void:
	var generator := DelvegenGenerator.create("bsp")
	same([generator.generate(42.0).seed, generator.generate(-3.0).seed], ["42", generator.generate(-3).seed])


func test_errors() -> void:
	refused(DelvegenGenerator.create("[rooms]\ncuont = 5"), "count")
	var error := DelvegenError.last()
	same([error.kind, error.keys, error.line], ["invalid", PackedStringArray(["rooms.cuont"]), 2])
	refused(DelvegenGenerator.create("bsp", ["rooms.count=900"]), "rooms.count")
	same(DelvegenError.last().kind, "no_fit")
	var generator := DelvegenGenerator.create("bsp")
	same(DelvegenError.last(), null)

	var loop := {}
	loop.layout = loop
	refused(DelvegenGenerator.create(loop), "nested")
	loop.clear()
	refused(DelvegenGenerator.create(null), "a recipe is")
	refused(DelvegenGenerator.create(""), "preset")
	refused(DelvegenGenerator.create("res://missing.toml"), "missing.toml")
	refused(DelvegenGenerator.create("bsp", ["width"]), "key=value")
	refused(DelvegenGenerator.create_with("bsp", {"width": NAN}), "width")
	refused(DelvegenGenerator.create({"width": Color.RED}), "cannot be used")
	for bad_seed: Variant in [null, "", 1.5, 1e30, NAN, true]:
		refused(generator.generate(bad_seed), "a seed is")
	refused(DelvegenDungeon.from_json(""), " ")
	refused(DelvegenTileset.built_in().paint(null), "null")
	refused(DelvegenTileset.from_toml("flor = 1"), "flor")
	var dungeon := generator.generate(1)
	refused(dungeon.export("gif", {}), "gif")
	refused(dungeon.export("png", {"stile": "ink"}), "stile")
	refused(dungeon.wall_masks("blobs"), "blobs")
	refused(dungeon.save("user://nowhere/level.json") == OK, "cannot write")


func test_layers_and_records_agree_with_the_saved_json() -> void:
	for preset in DelvegenGenerator.get_presets():
		var dungeon := DelvegenGenerator.create(preset).generate(42)
		var saved: Dictionary = JSON.parse_string(dungeon.to_json())
		var symbols := Array(dungeon.tiles).map(func(code: int) -> String: return "#.+D"[code])
		check("".join(symbols) == "".join(saved.tiles), preset)
		same([dungeon.seed, dungeon.start, dungeon.exit], ["42", tile(saved.start), tile(saved.exit)])
		for list: String in ["rooms", "doors", "passages", "entities"]:
			same(dungeon[list].size(), saved[list].size())
		for room in dungeon.rooms:
			var expected: Dictionary = saved.rooms[room.id]
			same([room.role, room.hidden, room.anchor], [expected.role, expected.hidden, tile(expected.anchor)])
			same(room.bounds, Rect2i(expected.x, expected.y, expected.width, expected.height))
			same(room.bounds, Rect2i(room.x, room.y, room.width, room.height))
			same(dungeon.room_at(room.anchor), room)
			same(dungeon.room_ids[room.anchor.y * dungeon.size.x + room.anchor.x], room.id)
			same(room.on_main_path, room in dungeon.get_main_path())
		for door in dungeon.doors:
			same([door.kind, door.tiles[0]], [saved.doors[door.id].kind, tile(saved.doors[door.id].tiles[0])])
			same(dungeon.room_at(door.tiles[0] - door.facing).id, door.room)
			check(dungeon.door_at(door.tiles[0]) == door and door.id in dungeon.passages[door.passage].doors)
		for entity in dungeon.entities:
			var expected: Dictionary = saved.entities[entity.id]
			same([entity.kind, entity.properties.keys()], [expected.kind, expected.get("properties", {}).keys()])
			check(dungeon.entity_at(entity.position) == entity and dungeon.is_walkable(entity.position) != entity.blocks)
		same(dungeon.wall_masks().count(DelvegenDungeon.NO_MASK), dungeon.wall_kinds().count(0))
		same(dungeon.terrain_masks("edges").count(DelvegenDungeon.NO_MASK), dungeon.terrain.count(0))
		same(dungeon.get_metrics().entities, dungeon.entities.size())
		same(dungeon.walkable()[dungeon.start.y * dungeon.size.x + dungeon.start.x] - dungeon.walkable()[0], 1)
		var zone := dungeon.get_lock_zones()[0]
		check(zone.keys.is_empty() and zone.rooms[0] == dungeon.room_at(dungeon.start).id)
		var outside := Vector2i(-1, 0)
		check(dungeon.tile_at(outside) == 0 and not dungeon.room_at(outside) and not dungeon.terrain_at(outside))


func test_saving() -> void:
	var dungeon := DelvegenGenerator.create("bsp").generate(1)
	same(dungeon.save("user://level.json"), OK)
	var loaded := DelvegenDungeon.open("user://level.json")
	check(loaded.verify() and loaded.to_json() == dungeon.to_json())
	same(dungeon.save_with("user://crypt.tmx", {"players": true}), OK)
	var image := FileAccess.get_file_as_string("user://crypt.tmx").get_slice(' source="', 1).get_slice('"', 0)
	var built_in := Image.new()
	built_in.load_png_from_buffer(DelvegenTileset.built_in().get_png())
	check(Image.load_from_file("user://" + image).get_data() == built_in.get_data(), image)


func test_saving_keeps_an_edited_map() -> void:
	var dungeon := DelvegenGenerator.create("bsp").generate(1)
	FileAccess.open("user://mine.tmx", FileAccess.WRITE).store_string("my own map")
	refused(dungeon.save("user://mine.tmx") == OK, "force")
	same(FileAccess.get_file_as_string("user://mine.tmx"), "my own map")
	same(dungeon.save_with("user://mine.tmx", {"force": true}), OK)
	same(dungeon.save("user://mine.tmx"), OK)


func test_threads_share_a_generator() -> void:
	var generator := DelvegenGenerator.create("bsp")
	var work := func() -> Array: return range(50).map(func(n: int) -> int: return generator.generate(n).rooms.size())
	var threads := [Thread.new(), Thread.new(), Thread.new()]
	for thread: Thread in threads:
		thread.start(work)
	for thread: Thread in threads:
		same(thread.wait_to_finish(), work.call())


func tile(pair: Array) -> Vector2i:
	return Vector2i(pair[0], pair[1])


func test_a_player_spends_a_small_key_on_its_lock() -> void:
	var dungeon := DelvegenDungeon.open("res://tests/mission.json")
	var player := DelvegenPlayer.create(dungeon)
	for step in player.route_to(Vector2i(18, 3)):
		player.step(step)
	same([player.step(Vector2i.RIGHT).outcome, player.route_to(Vector2i(19, 3))], ["needs_key", []])
	refused(player.give("smell"), "smell")
	refused(DelvegenPlayer.create(null), "null")
	player.give("small", 3)
	check(player.is_open(player.step(Vector2i.RIGHT).door))
	same([player.position, player.get_inventory()], [Vector2i(19, 3), {"small": 2}])


func test_gates_are_records() -> void:
	var dungeon := DelvegenDungeon.open("res://tests/mission.json")
	same([dungeon.warp_at(Vector2i(13, 22)).style, dungeon.keys[0].kind], ["stairs", "spent"])
	same([dungeon.door_at(Vector2i(4, 6)).way, dungeon.door_at(Vector2i(4, 6)).toward], ["one_way", Vector2i.DOWN])
	same(dungeon.rooms[dungeon.get_winning_walk()[-1].room].intensity, 100)
