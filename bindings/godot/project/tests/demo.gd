extends "suite.gd"
## Plays the demo with the arrow keys alone.

const Demo := preload("res://demo/demo.gd")
const ACTIONS := {"ui_left": Vector2.LEFT, "ui_right": Vector2.RIGHT, "ui_up": Vector2.UP, "ui_down": Vector2.DOWN}

var demo: Demo
## Every line that the demo has shown.
var news := ""


func start() -> void:
	demo = preload("res://demo/demo.tscn").instantiate()
	root.add_child(demo)
	while not demo.can_process():
		await process_frame


## Starts on a level with every kind of gate.
func start_among_gates() -> void:
	await start()
	demo.map.build(DelvegenDungeon.open("res://tests/mission.json"))
	demo.begin()


func test_a_level_can_be_won() -> void:
	await start()
	var dungeon := demo.map.dungeon
	await walk(dungeon.get_winning_steps())
	same(demo.level, 2)
	while not demo.can_process():
		await process_frame
	check(demo.map.dungeon != dungeon)
	same(demo.map.global_to_tile(demo.figure.global_position), demo.map.dungeon.start)


func test_every_kind_of_gate_is_played() -> void:
	await start_among_gates()
	await walk(demo.map.dungeon.get_winning_steps().slice(0, -1))
	for line: String in ["pick up a small key", "with the hookshot", "work the sluice lever", "take the warp"]:
		check(line in news, line)
	check("hookshot" in demo.status.text.get_slice("\n", 0), demo.status.text)
	same(demo.map.get_layer("things").get_cell_source_id(Vector2i(28, 2)), -1)
	same(demo.map.get_layer("fixtures").get_cell_source_id(Vector2i(26, 15)), -1)


func test_a_barred_way_says_why() -> void:
	await start_among_gates()
	await walk_into(Vector2i(18, 3), Vector2i.RIGHT, "You need a small key to open the door.")
	await walk_into(Vector2i(15, 8), Vector2i.DOWN, "You can only open the door from the other side.")
	await walk_into(Vector2i(4, 7), Vector2i.UP, "You can only pass the door the other way.")
	check(demo.map.get_layer("fixtures").get_cell_source_id(Vector2i(4, 6)) >= 0, "the one-way door is still drawn")


func walk_into(tile: Vector2i, direction: Vector2i, line: String) -> void:
	await walk(demo.player.route_to(tile))
	await walk([direction])
	same(demo.player.position, tile)
	check(line in demo.status.text, demo.status.text)


func walk(steps: Array[Vector2i]) -> void:
	# This signal comes just before the demo reads the keys, so each press lasts for one reading.
	await physics_frame
	for step in steps:
		while demo.figure.is_walking():
			await physics_frame
		press(step)
		await physics_frame
		press(Vector2i.ZERO)
		news += demo.status.text


func press(toward: Vector2) -> void:
	for action: String in ACTIONS:
		if toward.dot(ACTIONS[action]) > 0:
			Input.action_press(action)
		else:
			Input.action_release(action)
