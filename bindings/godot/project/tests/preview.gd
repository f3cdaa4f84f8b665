@tool
extends Node2D
## Opened in the headless editor, this checks the preview and quits.


func _ready() -> void:
	if DisplayServer.get_name() != "headless":
		return
	var map: DelvegenMap = $Map
	await map.generated
	map.overrides = ["width=50"]
	while map.dungeon.size.x != 50:
		await map.generated
	var is_painted := map.get_layer("walls").get_used_rect().size.x == 50
	map.overrides = ["widht=50"]
	await map.failed
	var saved := PackedScene.new()
	saved.pack(self)
	var holds := is_painted and "widht" in map._get_configuration_warnings()[0] and saved.get_state().get_node_count() == 2
	print("passed the preview" if holds else "FAILED")
	get_tree().root.propagate_notification(NOTIFICATION_WM_CLOSE_REQUEST)
