extends "suite.gd"
## Plays the demo with the arrow keys alone.

const Demo := preload("res://demo/demo.gd")
const ACTIONS := {"ui_left": Vector2.LEFT, "ui_right": Vector2.RIGHT, "ui_up": Vector2.UP, "ui_down": Vector2.DOWN}

var demo: Demo


func start() -> void:
	demo = preload("res://demo/demo.tscn").instantiate()
	root.add_child(demo)
	while not demo.can_process():
		await process_frame


func test_a_level_can_be_won() -> void:
	await start()
	var dungeon := demo.map.dungeon
	var keys := dungeon.entities.filter(func(entity: DelvegenEntity) -> bool: return entity.kind == "key")
	for turn in keys.size():
		for key: DelvegenEntity in keys:
			if key.key not in demo.keys:
				await walk(way_to(key.position))
	check(keys and demo.keys.size() == keys.size(), "keys are left")
	await walk(way_to(dungeon.exit))
	same(demo.level, 2)
	while not demo.can_process():
		await process_frame
	check(demo.map.dungeon != dungeon)
	same(here(), demo.map.dungeon.start)


func test_a_locked_door_stops_a_player_with_no_key() -> void:
	await start()
	var door: DelvegenDoor = demo.map.dungeon.doors.filter(func(one: DelvegenDoor) -> bool: return one.key != "")[0]
	demo.player.global_position = demo.map.tile_to_global(door.tiles[0] - door.facing)
	await walk([door.tiles[0]])
	same(here(), door.tiles[0] - door.facing)
	check("needs the %s key" % door.key in demo.status.text)


func here() -> Vector2i:
	return demo.map.global_to_tile(demo.player.global_position)


func way_to(goal: Vector2i) -> Array[Vector2i]:
	var dungeon := demo.map.dungeon
	var grid := AStarGrid2D.new()
	grid.region = Rect2i(Vector2i.ZERO, dungeon.size)
	grid.diagonal_mode = AStarGrid2D.DIAGONAL_MODE_NEVER
	grid.update()
	for y in dungeon.size.y:
		for x in dungeon.size.x:
			var door := dungeon.door_at(Vector2i(x, y))
			var is_locked := door != null and door.key != "" and door.key not in demo.keys
			grid.set_point_solid(Vector2i(x, y), is_locked or not dungeon.is_walkable(Vector2i(x, y)))
	grid.set_point_solid(dungeon.exit, goal != dungeon.exit)
	return grid.get_id_path(here(), goal)


func walk(way: Array[Vector2i]) -> void:
	var level := demo.level
	for tile in way:
		for frame in 30:
			var gap := demo.map.tile_to_global(tile) - demo.player.global_position
			if gap.length() < 2 or demo.level != level:
				break
			press(gap)
			await physics_frame
	press(Vector2.ZERO)


func press(toward: Vector2) -> void:
	for action: String in ACTIONS:
		if toward.dot(ACTIONS[action]) > 1:
			Input.action_press(action)
		else:
			Input.action_release(action)
