@tool
extends RefCounted
## Builds the engine's TileSets for [DelvegenMap].


## Source 0 is the tileset's image, with every tile. Source 1 has a row for each of its animations.
static func pictures(tileset: DelvegenTileset) -> TileSet:
	var image := Image.new()
	image.load_png_from_buffer(tileset.get_png())
	var tile_set := _with_source(image, Vector2i.ONE * tileset.tile_size)
	var source := tile_set.get_source(0) as TileSetAtlasSource
	source.margins = Vector2i.ONE * tileset.margin
	source.separation = Vector2i.ONE * tileset.spacing
	# Or else the source works out its padded texture again after each tile.
	source.use_texture_padding = false
	for y in tileset.grid.y:
		for x in tileset.grid.x:
			source.create_tile(Vector2i(x, y))
	source.use_texture_padding = true
	if tileset.get_animations():
		tile_set.add_source(_animations(tileset, image, source), 1)
	return tile_set


# Godot wants the frames of an animation side by side.
static func _animations(tileset: DelvegenTileset, image: Image, tiles: TileSetAtlasSource) -> TileSetAtlasSource:
	var animations := tileset.get_animations()
	var longest := 0
	for frames in animations:
		longest = maxi(longest, frames.size())
	var side := tileset.tile_size
	var strips := Image.create_empty(longest * side, animations.size() * side, false, image.get_format())
	for row in animations.size():
		for column in animations[row].size():
			var tile: int = animations[row][column].x
			@warning_ignore("integer_division")
			var region := tiles.get_tile_texture_region(Vector2i(tile % tileset.grid.x, tile / tileset.grid.x))
			strips.blit_rect(image, region, Vector2i(column, row) * side)
	var source := TileSetAtlasSource.new()
	source.texture = ImageTexture.create_from_image(strips)
	source.texture_region_size = Vector2i.ONE * side
	for row in animations.size():
		source.create_tile(Vector2i(0, row))
		source.set_tile_animation_frames_count(Vector2i(0, row), animations[row].size())
		for column in animations[row].size():
			source.set_tile_animation_frame_duration(Vector2i(0, row), column, maxi(animations[row][column].y, 1) / 1000.0)
	return source


## Source 0 has one clear tile, which collides on its whole square.
static func obstacles(tile_size: Vector2i, collision_layer: int) -> TileSet:
	var tile_set := _with_source(Image.create_empty(tile_size.x, tile_size.y, false, Image.FORMAT_RGBA8), tile_size)
	tile_set.add_physics_layer()
	tile_set.set_physics_layer_collision_layer(0, collision_layer)
	var source := tile_set.get_source(0) as TileSetAtlasSource
	source.create_tile(Vector2i.ZERO)
	var half := Vector2(tile_size) / 2
	var tile := source.get_tile_data(Vector2i.ZERO, 0)
	tile.add_collision_polygon(0)
	tile.set_collision_polygon_points(0, 0, [-half, Vector2(half.x, -half.y), half, Vector2(-half.x, half.y)])
	return tile_set


static func _with_source(image: Image, tile_size: Vector2i) -> TileSet:
	var source := TileSetAtlasSource.new()
	source.texture = ImageTexture.create_from_image(image)
	source.texture_region_size = tile_size
	var tile_set := TileSet.new()
	tile_set.tile_size = tile_size
	tile_set.add_source(source, 0)
	return tile_set
