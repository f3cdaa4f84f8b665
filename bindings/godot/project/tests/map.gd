extends "suite.gd"


func new_map(properties: Dictionary = {}) -> DelvegenMap:
	var map := DelvegenMap.new()
	for property: String in properties:
		map[property] = properties[property]
	root.add_child(map)
	return map


func collides(map: DelvegenMap, tile: Vector2i) -> bool:
	var query := PhysicsPointQueryParameters2D.new()
	query.position = map.tile_to_global(tile) + Vector2(1, 2)
	return not map.get_world_2d().direct_space_state.intersect_point(query, 1).is_empty()


func test_it_paints_and_collides_with_no_set_up() -> void:
	var map := new_map({"position": Vector2(100, -50)})
	await frames(2)
	var dungeon := map.dungeon
	var walls := dungeon.wall_kinds()
	for index in walls.size():
		var tile := Vector2i(index % dungeon.size.x, index / dungeon.size.x)
		var door := dungeon.door_at(tile)
		var is_secret := door != null and door.kind == "secret"
		same(map.get_layer("walls").get_cell_tile_data(tile) != null, walls[index] > 0 or is_secret)
		same(map.get_layer("floor").get_cell_tile_data(tile) != null, walls[index] == 0)
		same(map.get_layer("things").get_cell_tile_data(tile) != null, dungeon.entity_at(tile) != null)
		if walls[index] < 2:
			same(collides(map, tile), is_secret or not dungeon.is_walkable(tile))
		if is_secret:
			same(map.get_layer("fixtures").get_cell_source_id(tile), -1)


func test_rooms_are_drawn_in_their_own_art() -> void:
	var map := new_map({"recipe_file": "res://tomb/tomb.toml"})
	await frames(2)
	var decor := map.get_layer("art decor")
	same(map.get_layer("art ground").get_index(true) < map.get_layer("terrain").get_index(true), true)
	same(decor.get_used_cells_by_id(1).is_empty(), false)
	same((decor.tile_set.get_source(1) as TileSetAtlasSource).get_tile_animation_frames_count(Vector2i.ZERO), 2)
	var door: DelvegenDoor = map.dungeon.doors.filter(func(one: DelvegenDoor) -> bool: return one.kind == "closed")[0]
	same(decor.get_cell_source_id(door.tiles[0]), 0)
	map.open_door(door)
	same(decor.get_cell_source_id(door.tiles[0]), -1)
	map.recipe_file = ""
	map.generate()
	same(map.get_layer("art decor"), null)
	same(map.get_layer("floor").get_used_cells().is_empty(), false)


func test_the_old_walls_go_at_once() -> void:
	var map := new_map()
	await frames(2)
	var old := map.get_layer("obstacles").get_used_cells()
	map.dungeon_seed = "2"
	var dungeon := map.generate()
	var opened := old.filter(func(tile: Vector2i) -> bool: return dungeon.is_walkable(tile) and not dungeon.door_at(tile))
	check(opened and not opened.any(func(tile: Vector2i) -> bool: return collides(map, tile)))


func test_doors_block_until_they_are_opened() -> void:
	var map := new_map({"doors_block": true})
	await frames(2)
	for door in map.dungeon.doors:
		same(collides(map, door.tiles[0]), door.kind != "open")
		map.open_door(door)
	await frames(2)
	for door in map.dungeon.doors:
		check(not collides(map, door.tiles[0]))


func test_records_of_an_earlier_level_change_nothing() -> void:
	var map := new_map({})
	var earlier := map.dungeon
	map.dungeon_seed = "7"
	map.generate()
	var obstacles := map.get_layer("obstacles").get_used_cells().size()
	for door in earlier.doors:
		map.open_door(door)
	for entity in earlier.entities:
		map.remove_entity(entity)
	map.open_door(null)
	same(map.get_layer("obstacles").get_used_cells().size(), obstacles)


func test_the_error_of_another_thread_is_kept() -> void:
	var map := new_map({"generate_on_ready": false, "overrides": ["rooms.cuont=9"]})
	same(await map.generate_async(), null)
	check("count" in map.error.message)


func test_a_door_with_no_frame_takes_no_scene() -> void:
	var map := new_map({"generate_on_ready": false, "scenes": {"door.open": preload("res://demo/torch.tscn")}})
	var placed := []
	map.placed.connect(func(_instance: Node, record: RefCounted) -> void: placed.append(record))
	var generator := DelvegenGenerator.create("regions")
	var is_bare := func(door: DelvegenDoor) -> bool: return not door.framed
	var dungeon: DelvegenDungeon
	for number in 100:
		dungeon = generator.generate(number)
		if dungeon.doors.any(is_bare):
			break
	map.build(dungeon)
	await frames(2)
	check(dungeon.doors.any(is_bare) and placed and not placed.any(is_bare) and dungeon.breaches)
	for breach in dungeon.breaches:
		same(breach.terrain, dungeon.terrain_at(breach.position).name)
		same(collides(map, breach.position), not dungeon.is_walkable(breach.position))


func test_scenes_take_the_place_of_tiles() -> void:
	var scene := preload("res://demo/torch.tscn")
	var map := new_map({"generate_on_ready": false, "scenes": {"key": scene, "door.locked": scene, "exit": scene}})
	var placed := {}
	map.placed.connect(func(instance: Node, record: RefCounted) -> void: placed[record] = instance)
	var dungeon := map.generate()
	var locks := dungeon.doors.filter(func(door: DelvegenDoor) -> bool: return door.kind == "locked").size()
	check(locks > 0 and placed.size() == 2 * locks + 1, "a key and a door for each lock, and the exit")
	same(placed[null].position, map.tile_to_global(dungeon.exit))
	for entity in dungeon.entities:
		if entity.kind == "key":
			same([placed[entity].get_meta("delvegen"), map.global_to_tile(placed[entity].position)], [entity, entity.position])
			same(map.get_layer("things").get_cell_source_id(entity.position), -1)
			map.remove_entity(entity)
			check(placed[entity].is_queued_for_deletion())
	var old := placed.values()
	placed[null].free()
	map.build(dungeon)
	await frames(2)
	check(not old.any(func(instance: Variant) -> bool: return is_instance_valid(instance)), "old scenes are left")


func test_only_the_latest_request_is_built() -> void:
	var map := new_map({"generate_on_ready": false, "overrides": ["width=400", "height=400"]})
	map.generate_async()
	map.overrides = []
	map.dungeon_seed = "9"
	var dungeon := await map.generate_async()
	while map._tasks:
		await process_frame
	check(map.dungeon == dungeon and dungeon.to_json() == DelvegenGenerator.create("bsp").generate(9).to_json())


func test_it_can_be_freed_while_it_generates() -> void:
	var map := new_map({"generate_on_ready": false, "overrides": ["width=400", "height=400"]})
	map.generate_async()
	var job := map._latest.get_instance_id()
	map.free()
	await frames(2)
	check(not is_instance_id_valid(job))


func test_a_failure_keeps_the_old_level() -> void:
	var map := new_map()
	var dungeon := map.dungeon
	var errors := []
	map.failed.connect(func(error: DelvegenError) -> void: errors.append(error.message))
	map.overrides = ["rooms.count=900"]
	same(await map.generate_async(), null)
	map.build(null)
	map.tileset_file = "res://missing.toml"
	same(map.generate(), null)
	check(map.dungeon == dungeon and "rooms.count" in errors[0] and "null" in errors[1] and "missing" in errors[2], errors)


func test_warnings_are_the_nodes_until_they_are_mended() -> void:
	var map := new_map({"preset": "grid", "overrides": ["rooms.size=5"]})
	check(map.dungeon and "rooms.size" in map._get_configuration_warnings()[0])
	map.overrides = []
	await map.generate_async()
	same(map._get_configuration_warnings(), PackedStringArray())


func test_a_missing_picture_is_warned_of_unless_it_has_a_scene() -> void:
	var map := new_map({"preset": "spawn = [{ kind = 'zorp' }]"})
	same(map.warnings[0].keys, PackedStringArray(["entity.zorp"]))
	map.scenes = {"zorp": preload("res://demo/torch.tscn")}
	map.generate()
	same(map.warnings.size(), 0)


func test_own_tileset() -> void:
	var image := Image.create_empty(21, 11, false, Image.FORMAT_RGBA8)
	var map := new_map({"tileset_file": "res://tests/tiles.toml", "tileset_image": ImageTexture.create_from_image(image)})
	same(map.tile_to_global(Vector2i.ONE), Vector2(13.5, 13.5))
	same(map.get_layer("walls").get_cell_atlas_coords(Vector2i.ZERO), Vector2i(1, 0))
	same((map.get_layer("walls").tile_set.get_source(0) as TileSetAtlasSource).get_tile_texture_region(Vector2i(1, 0)), Rect2i(11, 1, 9, 9))


func test_no_seed_gives_new_levels() -> void:
	var map := new_map({"dungeon_seed": ""})
	check(map.dungeon.seed != map.generate().seed)


func test_a_tileset_finds_its_own_image() -> void:
	check_own_tilesets()


func test_the_walls_end_at_an_opened_secret_door() -> void:
	var map := new_map()
	var door: DelvegenDoor = map.dungeon.doors.filter(func(one: DelvegenDoor) -> bool: return one.kind == "secret")[0]
	var jamb := door.tiles[0] + Vector2i(door.facing.y, door.facing.x)
	var before := map.get_layer("walls").get_cell_atlas_coords(jamb)
	map.open_door(door)
	check(map.get_layer("walls").get_cell_atlas_coords(jamb) not in [before, Vector2i(-1, -1)])
	same(map.get_layer("walls").get_cell_source_id(door.tiles[0]), -1)


func test_gates_take_scenes_and_terrain_opens() -> void:
	var map := DelvegenMap.new()
	var torch := preload("res://demo/torch.tscn")
	var records: Array[RefCounted] = []
	map.generate_on_ready = false
	map.scenes = {"warp": torch, "door.shortcut": torch}
	map.placed.connect(func(_instance: Node, record: RefCounted) -> void: records.append(record))
	root.add_child(map)
	map.build(DelvegenDungeon.open("res://tests/mission.json"))
	same([records.size(), records[0]], [7, map.dungeon.door_at(Vector2i(15, 9))])
	var obstacles := map.get_layer("obstacles").get_used_cells().size()
	map.open_terrain("hookshot")
	same(obstacles - map.get_layer("obstacles").get_used_cells().size(), 10)
