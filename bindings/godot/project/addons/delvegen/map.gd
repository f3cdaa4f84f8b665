@tool
class_name DelvegenMap
extends Node2D
## Generates a dungeon and builds it out of [TileMapLayer]s and scenes.
##
## It works with no set-up, and previews in the editor. Nothing that it builds is saved with the scene.

## The level is in place.
signal generated(dungeon: DelvegenDungeon)
## There is no new level. The old one stays.
signal failed(reason: DelvegenError)
## One of [member scenes] is about to enter the tree. [param record] is its [DelvegenEntity], [DelvegenDoor] or
## [DelvegenWarp], or null for the start and the exit.
signal placed(instance: Node, record: RefCounted)

const Job := preload("job.gd")
const TileSets := preload("tile_sets.gd")
## How many tiles from a door the art may change when it opens: the height of the tallest wall.
const ART_REACH := 6
const DOOR_SCENES := ["door.open", "door.closed", "door.locked", "door.secret", "door.one_way", "door.shortcut"]

## The recipe, unless there is a [member recipe_file]. From code, this may also be TOML or JSON text.
@export var preset := "bsp":
	set(value):
		preset = value
		_preview_soon()
## A recipe of your own, or a graph in DOT.
@export_file("*.toml", "*.json", "*.dot", "*.gv") var recipe_file := "":
	set(value):
		recipe_file = value
		_preview_soon()
## Keys to change, each like [code]rooms.count=12[/code].
@export var overrides: PackedStringArray:
	set(value):
		overrides = value
		_preview_soon()
## A number or any text. Left empty, each level has a new random one.
@export var dungeon_seed := "1":
	set(value):
		dungeon_seed = value
		_preview_soon()
## Whether to generate as the game starts. The [signal generated] signal comes before the parent's _ready.
@export var generate_on_ready := true
## A [PackedScene] for an entity's kind, or for "start", "exit", "warp", "door.open", "door.closed", "door.locked"
## or "door.secret". One for "door.one_way" or "door.shortcut" comes before that of the door's kind.
## A scene takes the place of that tile's picture and collider.
@export var scenes: Dictionary:
	set(value):
		scenes = value
		_preview_soon()

@export_group("Tiles")
## The TOML or Tiled file that says which tile is which. Left empty, they are as in the built-in tileset.
@export_file("*.toml", "*.tsx", "*.tsj", "*.tmx") var tileset_file := "":
	set(value):
		tileset_file = value
		_forget_tileset()
## An image in place of the one that [member tileset_file] names, or else the built-in image repainted.
@export var tileset_image: Texture2D:
	set(value):
		tileset_image = value
		_forget_tileset()
## A TileSet to draw with, for animation, occluders or custom data. Its source 0 must be the tileset's image.
## The rooms' own art is then left out.
@export var tile_set: TileSet:
	set(value):
		tile_set = value
		_forget_tileset()

@export_group("Collision")
## The physics layers of walls, secret doors, and the terrain and entities that block.
@export_flags_2d_physics var collision_layer := 1
## Whether closed and locked doors, and shortcuts, collide until [method open_door].
@export var doors_block := false

## The level that is in place, or null.
var dungeon: DelvegenDungeon
## Why the latest level failed, or null.
var error: DelvegenError
## The latest level's settings that do nothing, and the pictures that its tileset lacks.
var warnings: Array[DelvegenWarning]

var _layers := {}
var _instances := {}
var _opened := PackedInt32Array()
var _level_tileset: DelvegenTileset
var _tileset: DelvegenTileset
var _drawn_tileset: DelvegenTileset
var _pictures: TileSet
var _latest: Job
var _tasks := {}
var _is_preview_due := false


func _init() -> void:
	for layer_name in DelvegenTileset.get_layer_names():
		_add_layer(layer_name)
	_add_layer("obstacles")


func _ready() -> void:
	if Engine.is_editor_hint():
		# By name, since an exported game has no such class.
		Engine.get_singleton("EditorInterface").get_resource_filesystem().filesystem_changed.connect(_forget_tileset)
		_preview_soon()
	elif generate_on_ready:
		generate()


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		for task: int in _tasks:
			WorkerThreadPool.wait_for_task_completion(task)


func _validate_property(property: Dictionary) -> void:
	if property.name == "preset":
		property.hint = PROPERTY_HINT_ENUM
		property.hint_string = ",".join(DelvegenGenerator.get_presets())
	elif property.name == "scenes" and Engine.get_version_info().hex >= 0x040400:
		property.hint = PROPERTY_HINT_TYPE_STRING
		property.hint_string = "%d:;%d/%d:PackedScene" % [TYPE_STRING, TYPE_OBJECT, PROPERTY_HINT_RESOURCE_TYPE]


func _get_configuration_warnings() -> PackedStringArray:
	var messages := PackedStringArray([error.message] if error else [])
	for warning in warnings:
		messages.append(warning.message)
	return messages


## Generates a level and puts it in place. Returns null after an error.
func generate() -> DelvegenDungeon:
	var job := _begin()
	_work_of(job).call()
	return _finish(job)


## The same as [method generate], but generates on another thread: [code]await[/code] it. Returns null after an
## error, or if another level was asked for meanwhile.
func generate_async() -> DelvegenDungeon:
	# No local variable holds the job, since Godot would leak it if this node were freed meanwhile.
	var task := _start_task()
	while not WorkerThreadPool.is_task_completed(task):
		await (Engine.get_main_loop() as SceneTree).process_frame
	return _finish_task(task)


## Puts a level of your own in place, such as a saved one.
func build(level: DelvegenDungeon) -> void:
	var job := _begin()
	job.paint(level)
	_finish(job)


## One of "floor", "terrain", "shadows", "walls", "fixtures" and "things", the invisible "obstacles", or "art " and the
## name of a layer of the rooms' own art.
func get_layer(layer_name: String) -> TileMapLayer:
	return _layers.get(layer_name)


## The middle of a tile, in global coordinates.
func tile_to_global(tile: Vector2i) -> Vector2:
	return to_global(_middle(tile))


## The tile under a point in global coordinates.
func global_to_tile(point: Vector2) -> Vector2i:
	return get_layer("floor").local_to_map(to_local(point))


## Takes away a door's picture, collider and scene. A one-way door that is locked keeps its arrow.
func open_door(door: DelvegenDoor) -> void:
	if not _is_ours(door, door and dungeon and dungeon.door_at(door.tiles[0]) == door):
		return
	for tile in door.tiles:
		_clear(tile, ["walls", "fixtures"])
		if door.way != "one_way":
			_clear(tile, ["things"])
	_free_instance(door)
	if door.kind == "secret" or _has_art():
		_paint_opened([door])


## Takes away the sign of a warp's lock. The warp itself stays.
func open_warp(warp: DelvegenWarp) -> void:
	if _is_ours(warp, warp and dungeon and dungeon.warp_at(warp.ends[0]) == warp) and warp.key:
		for tile in warp.ends:
			get_layer("things").erase_cell(tile)


## Takes away the colliders of the terrain that is crossed with this key. Its picture stays.
func open_terrain(key: String) -> void:
	for tile in get_layer("obstacles").get_used_cells():
		var terrain := dungeon.terrain_at(tile)
		if key and terrain and terrain.crossed_with == key:
			get_layer("obstacles").erase_cell(tile)


## Takes away an entity's picture, collider and scene.
func remove_entity(entity: DelvegenEntity) -> void:
	if not _is_ours(entity, entity and dungeon and dungeon.entity_at(entity.position) == entity):
		return
	for tile in _tiles_of(entity):
		_clear(tile, ["things"])
	_free_instance(entity)


# A record of an earlier level would clear whatever now stands on its tiles.
func _is_ours(record: RefCounted, is_in_place: bool) -> bool:
	if not is_in_place:
		push_error("delvegen: %s is not part of the level that is in place" % record)
	return is_in_place


func _add_layer(layer_name: String) -> void:
	var layer := TileMapLayer.new()
	layer.name = layer_name.validate_node_name()
	layer.use_parent_material = true
	layer.texture_filter = CanvasItem.TEXTURE_FILTER_NEAREST
	add_child(layer, false, Node.INTERNAL_MODE_FRONT)
	_layers[layer_name] = layer


func _has_art() -> bool:
	return _layers.keys().any(func(layer_name: String) -> bool: return layer_name.begins_with("art "))


# The walls beside a secret door were drawn as if it were wall too, and an artist's door is part of the art.
func _paint_opened(doors: Array[DelvegenDoor]) -> void:
	for door in doors:
		_opened.append(door.id)
	var painted := _level_tileset.paint_opened(dungeon, _opened)
	var mended := TileMapLayer.new()
	for layer_name: String in _layers:
		if layer_name not in ["shadows", "walls"] and not layer_name.begins_with("art "):
			continue
		mended.clear()
		mended.tile_map_data = painted.get(layer_name, PackedByteArray())
		for door in doors:
			var reach := ART_REACH if layer_name.begins_with("art ") else 1
			var area := Rect2i(door.tiles[0], Vector2i.ZERO).expand(door.tiles[-1]).grow(reach)
			for y in range(area.position.y, area.end.y + 1):
				for x in range(area.position.x, area.end.x + 1):
					var tile := Vector2i(x, y)
					get_layer(layer_name).set_cell(tile, mended.get_cell_source_id(tile), mended.get_cell_atlas_coords(tile))
	mended.free()


func _middle(tile: Vector2i) -> Vector2:
	return get_layer("floor").map_to_local(tile)


func _clear(tile: Vector2i, layer_names: Array[String]) -> void:
	get_layer("obstacles").erase_cell(tile)
	for layer_name in layer_names:
		get_layer(layer_name).erase_cell(tile)


func _free_instance(key: Variant) -> void:
	for instance: Variant in _instances.get(key, []):
		if is_instance_valid(instance):
			instance.queue_free()
	_instances.erase(key)


func _begin() -> Job:
	if not _tileset:
		var png := tileset_image.get_image().save_png_to_buffer() if tileset_image else PackedByteArray()
		if tileset_file:
			_tileset = DelvegenTileset.open(_path_of(tileset_file), png)
		else:
			_tileset = DelvegenTileset.from_toml('base = "image.png"' if png else "", png)
	_latest = Job.new(_tileset)
	_latest.paints_art = not tile_set
	return _latest


func _start_task() -> int:
	var job := _begin()
	var task := WorkerThreadPool.add_task(_work_of(job), false, "delvegen")
	_tasks[task] = job
	return task


func _finish_task(task: int) -> DelvegenDungeon:
	WorkerThreadPool.wait_for_task_completion(task)
	var job: Job = _tasks[task]
	_tasks.erase(task)
	return _finish(job) if job == _latest else null


func _work_of(job: Job) -> Callable:
	var recipe := _path_of(recipe_file) if recipe_file else preset
	return job.generate.bind(recipe, overrides.duplicate(), dungeon_seed if dungeon_seed else str(randi()))


# The inspector may store a file as its UID.
static func _path_of(file: String) -> String:
	return ResourceUID.get_id_path(ResourceUID.text_to_id(file)) if file.begins_with("uid://") else file


func _finish(job: Job) -> DelvegenDungeon:
	error = job.error
	warnings = job.recipe_warnings
	for warning in job.tileset_warnings:
		# What has a scene needs no picture.
		if not Array(warning.keys).all(func(key: String) -> bool: return scenes.get(key.trim_prefix("entity.")) != null):
			push_warning("delvegen: " + warning.message)
			warnings.append(warning)
	update_configuration_warnings()
	if job.error:
		failed.emit(job.error)
		return null
	dungeon = job.dungeon
	_level_tileset = job.tileset
	# The next level of this recipe then need not make it again.
	if _tileset == job.given_tileset:
		_tileset = job.tileset
	_opened.clear()
	_fill_layers(job)
	_furnish()
	# Or else the old level's walls would push bodies about until the end of the frame.
	get_layer("obstacles").update_internals()
	generated.emit(dungeon)
	return job.dungeon


func _fill_layers(job: Job) -> void:
	if not tile_set and _drawn_tileset != job.tileset:
		_drawn_tileset = job.tileset
		_pictures = TileSets.pictures(job.tileset)
	var pictures := tile_set if tile_set else _pictures
	for layer_name: String in _layers.keys():
		if layer_name not in job.layers:
			get_layer(layer_name).free()
			_layers.erase(layer_name)
	for index in job.layers.size():
		var layer_name: String = job.layers.keys()[index]
		if layer_name not in _layers:
			_add_layer(layer_name)
		var layer := get_layer(layer_name)
		move_child(layer, index)
		var is_obstacles := layer_name == "obstacles"
		layer.tile_set = TileSets.obstacles(pictures.tile_size, collision_layer) if is_obstacles else pictures
		layer.tile_map_data = job.layers[layer_name]


func _furnish() -> void:
	for kind: Variant in scenes:
		if str(kind).get_slice(".", 0) == "door" and str(kind) not in DOOR_SCENES:
			push_warning('delvegen: no door takes the scene for "%s"; use %s' % [kind, ", ".join(DOOR_SCENES)])
	for key: Variant in _instances.keys():
		_free_instance(key)
	for end: String in ["start", "exit"]:
		if _place(end, _middle(dungeon[end]), null):
			get_layer("fixtures").erase_cell(dungeon[end])
	var replaced: Array[DelvegenDoor] = []
	for door in dungeon.doors:
		# A lake has taken the wall beside it, so an archway would stand in the open.
		if not door.framed:
			continue
		var middle := (_middle(door.tiles[0]) + _middle(door.tiles[-1])) / 2
		var is_scene := _place("door." + door.way, middle, door) or _place("door." + door.kind, middle, door)
		if is_scene:
			replaced.append(door)
		for tile in door.tiles:
			if is_scene:
				_clear(tile, ["walls", "fixtures"])
			elif door.kind == "secret":
				# The tileset's mark is for designers, not players.
				if not Engine.is_editor_hint():
					get_layer("fixtures").erase_cell(tile)
				_block(tile)
			elif doors_block and (door.kind != "open" or door.way == "shortcut"):
				_block(tile)
	if replaced and _has_art():
		_paint_opened(replaced)
	for warp in dungeon.warps:
		for tile in warp.ends:
			if _place("warp", _middle(tile), warp):
				_clear(tile, ["fixtures", "things"])
	for entity in dungeon.entities:
		var tiles := _tiles_of(entity)
		var is_scene := _place(entity.kind, (_middle(tiles[0]) + _middle(tiles[-1])) / 2, entity)
		for tile in tiles:
			if is_scene:
				get_layer("things").erase_cell(tile)
			elif entity.blocks:
				_block(tile)


func _tiles_of(entity: DelvegenEntity) -> Array[Vector2i]:
	var tiles: Array[Vector2i] = []
	for y in entity.size.y:
		for x in entity.size.x:
			tiles.append(entity.position + Vector2i(x, y))
	return tiles


func _block(tile: Vector2i) -> void:
	get_layer("obstacles").set_cell(tile, 0, Vector2i.ZERO)


## Instances the scene for a kind, and says whether there is one.
func _place(kind: String, point: Vector2, record: RefCounted) -> bool:
	var scene := scenes.get(kind) as PackedScene
	if not scene:
		return false
	var instance := scene.instantiate()
	if instance is Node2D or instance is Control:
		instance.position = point
	if record:
		instance.set_meta("delvegen", record)
	# A warp has two.
	_instances.get_or_add(record if record else kind, []).append(instance)
	placed.emit(instance, record)
	# Internal, so that it is drawn under the map's own children and left out of a duplicate.
	add_child(instance, false, Node.INTERNAL_MODE_FRONT)
	return true


func _forget_tileset() -> void:
	_tileset = null
	_preview_soon()


# Many properties may change in one frame.
func _preview_soon() -> void:
	if Engine.is_editor_hint() and is_node_ready() and not _is_preview_due:
		_is_preview_due = true
		_preview.call_deferred()


func _preview() -> void:
	_is_preview_due = false
	generate_async()
