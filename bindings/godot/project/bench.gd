extends SceneTree
## Times generating and painting a level against painting its walls and floor with the engine's terrain autotiling.
## Run it with: godot --headless --script bench.gd

const SIDE := 256
const BITS: Array[TileSet.CellNeighbor] = [
	TileSet.CELL_NEIGHBOR_TOP_SIDE,
	TileSet.CELL_NEIGHBOR_TOP_RIGHT_CORNER,
	TileSet.CELL_NEIGHBOR_RIGHT_SIDE,
	TileSet.CELL_NEIGHBOR_BOTTOM_RIGHT_CORNER,
	TileSet.CELL_NEIGHBOR_BOTTOM_SIDE,
	TileSet.CELL_NEIGHBOR_BOTTOM_LEFT_CORNER,
	TileSet.CELL_NEIGHBOR_LEFT_SIDE,
	TileSet.CELL_NEIGHBOR_TOP_LEFT_CORNER,
]


func _initialize() -> void:
	await process_frame
	var ours := Vector2.INF
	var theirs := Vector2.INF
	for turn in 3:
		var map := DelvegenMap.new()
		map.generate_on_ready = false
		map.overrides = ["width=%d" % SIDE, "height=%d" % SIDE]
		root.add_child(map)
		ours = ours.min(milliseconds(map, map.generate))
		theirs = theirs.min(with_terrain(map.dungeon))
		map.free()
	print("Filling the cells: delvegen %.0f ms, terrain %.0f ms, %.1f times as fast" % [ours.x, theirs.x, theirs.x / ours.x])
	print("With the engine's update: delvegen %.0f ms, terrain %.0f ms, %.1f times as fast" % [ours.y, theirs.y, theirs.y / ours.y])
	quit()


## The time of the work, and of the work with the update that would end the frame.
func milliseconds(node: Node, work: Callable) -> Vector2:
	var began := Time.get_ticks_usec()
	work.call()
	var filled := Time.get_ticks_usec()
	node.propagate_call("update_internals")
	return Vector2(filled - began, Time.get_ticks_usec() - began) / 1000


func with_terrain(dungeon: DelvegenDungeon) -> Vector2:
	var layer := TileMapLayer.new()
	layer.tile_set = blob_terrain()
	root.add_child(layer)
	var walls: Array[Vector2i] = []
	var floors: Array[Vector2i] = []
	for index in dungeon.tiles.size():
		(walls if dungeon.tiles[index] == DelvegenDungeon.WALL else floors).append(Vector2i(index % SIDE, index / SIDE))
	var paint := func() -> void:
		layer.set_cells_terrain_connect(walls, 0, 0)
		for tile in floors:
			layer.set_cell(tile, 0, Vector2i(47, 0))
	var time := milliseconds(layer, paint)
	layer.free()
	return time


## 47 wall tiles and one of floor.
func blob_terrain() -> TileSet:
	var tile_set := TileSet.new()
	tile_set.add_terrain_set()
	tile_set.set_terrain_set_mode(0, TileSet.TERRAIN_MODE_MATCH_CORNERS_AND_SIDES)
	tile_set.add_terrain(0)
	var source := TileSetAtlasSource.new()
	source.texture = ImageTexture.create_from_image(Image.create_empty(48 * 16, 16, false, Image.FORMAT_RGBA8))
	tile_set.add_source(source, 0)
	for mask in 256:
		var corners_between_edges := (mask << 1) & (mask >> 1 | mask << 7)
		if mask & 0xAA & ~corners_between_edges:
			continue
		var coords := Vector2i(source.get_tiles_count(), 0)
		source.create_tile(coords)
		var tile := source.get_tile_data(coords, 0)
		tile.terrain_set = 0
		tile.terrain = 0
		for bit in 8:
			if mask >> bit & 1:
				tile.set_terrain_peering_bit(BITS[bit], 0)
	source.create_tile(Vector2i(47, 0))
	return tile_set
