extends Node2D
## Walk a level: take its keys, push its doors open, and go down the stairs to the next.

const Player := preload("player.gd")
## How far ahead of the player's middle a door can be pushed, in pixels.
const REACH := 8.0

var level := 0
var keys: Array[String] = []

@onready var map: DelvegenMap = $Map
@onready var player: Player = $Player
@onready var camera: Camera2D = $Player/Camera
@onready var status: Label = $Hud/Status


func _ready() -> void:
	go_down()


func _physics_process(_delta: float) -> void:
	var tile := map.global_to_tile(player.global_position)
	var entity := map.dungeon.entity_at(tile)
	if entity and entity.kind == "key" and entity.key not in keys:
		keys.append(entity.key)
		map.remove_entity(entity)
		say("You take the %s key." % entity.key)

	var door := map.dungeon.door_at(map.global_to_tile(player.global_position + player.heading * REACH))
	if door and door.kind == "locked" and door.key not in keys:
		say("This door needs the %s key." % door.key)
	elif door and door.kind != "open":
		map.open_door(door)

	if tile == map.dungeon.exit:
		go_down()


func go_down() -> void:
	process_mode = Node.PROCESS_MODE_DISABLED
	level += 1
	keys.clear()
	map.overrides = ["level=%d" % level]
	if not await map.generate_async():
		say("There is no level: see the debugger.")
		return
	player.global_position = map.tile_to_global(map.dungeon.start)
	var pixels := map.dungeon.size * map.get_layer("floor").tile_set.tile_size
	camera.limit_right = pixels.x
	camera.limit_bottom = pixels.y
	say("Arrow keys walk. Find the stairs down.")
	process_mode = Node.PROCESS_MODE_INHERIT


func say(news: String) -> void:
	status.text = "Level %d    Keys: %s\n%s" % [level, ", ".join(keys) if keys else "none", news]
