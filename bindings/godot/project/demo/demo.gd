extends Node2D
## Walk a level by the rules of play, and go down the stairs to the next.

const Figure := preload("figure.gd")

var level := 0
var player: DelvegenPlayer

@onready var map: DelvegenMap = $Map
@onready var figure: Figure = $Figure
@onready var camera: Camera2D = $Figure/Camera
@onready var status: Label = $Hud/Status


func _ready() -> void:
	go_down()


func _physics_process(_delta: float) -> void:
	if not player or figure.is_walking():
		return
	var heading := Vector2i(Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down").sign())
	# Where a diagonal step is barred, as it is in most levels, the player slides along one axis.
	var directions: Array[Vector2i] = [heading, Vector2i(heading.x, 0), Vector2i(0, heading.y)]
	for direction in directions:
		if player.peek(direction).outcome != "blocked":
			return take_step(direction)
	if heading:
		take_step(heading)


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_focus_next"):
		var presets := DelvegenGenerator.get_presets()
		map.preset = presets[(presets.find(map.preset) + 1) % presets.size()]
		level = 0
		go_down()


func take_step(direction: Vector2i) -> void:
	var step := player.step(direction)
	figure.go_to(map.tile_to_global(step.position), step.outcome == "warped")
	if step.outcome == "took":
		map.remove_entity(map.dungeon.entities[step.entity])
	if step.outcome == "warped":
		map.open_warp(map.dungeon.warps[step.warp])
	for door in map.dungeon.doors:
		# A one-way door with no lock keeps its picture, which shows its way.
		var stays := door.way == "one_way" and not door.key
		var has_leaf := door.kind != "open" or door.way == "shortcut"
		if (door.id == step.door or (step.key and door.key == step.key)) and has_leaf and not stays and player.is_open(door.id):
			map.open_door(door)
	if step.message:
		say(step.message)
	if player.has_won():
		go_down()


func go_down() -> void:
	process_mode = Node.PROCESS_MODE_DISABLED
	level += 1
	map.overrides = ["level=%d" % level]
	if await map.generate_async():
		begin()
	else:
		status.text = "There is no level: see the debugger."


## Puts a new player on the level that is in place.
func begin() -> void:
	player = DelvegenPlayer.create(map.dungeon)
	figure.go_to(map.tile_to_global(player.position), true)
	var pixels := map.dungeon.size * map.get_layer("floor").tile_set.tile_size
	camera.limit_right = pixels.x
	camera.limit_bottom = pixels.y
	say("Arrow keys walk, and Tab tries another preset. Find the stairs down.")
	process_mode = Node.PROCESS_MODE_INHERIT


func say(news: String) -> void:
	var inventory := player.get_inventory()
	var held := PackedStringArray()
	for key: String in inventory:
		held.append(key if inventory[key] == 1 else "%s x%d" % [key, inventory[key]])
	status.text = "Level %d    Holding: %s\n%s" % [level, ", ".join(held) if held else "nothing", news]
