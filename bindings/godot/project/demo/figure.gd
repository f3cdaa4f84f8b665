extends Node2D
## The player's picture, which glides from tile to tile.

## Pixels a second.
const SPEED := 130.0

var _goal := Vector2.ZERO


func _physics_process(delta: float) -> void:
	global_position = global_position.move_toward(_goal, SPEED * delta)


func go_to(point: Vector2, at_once: bool) -> void:
	_goal = point
	if at_once:
		global_position = point


func is_walking() -> bool:
	return global_position != _goal


func _draw() -> void:
	draw_rect(Rect2(-4, -8, 8, 15), Color("15121c"))
	draw_rect(Rect2(-5, -1, 10, 6), Color("15121c"))
	draw_rect(Rect2(-4, 0, 8, 4), Color("3f8fdc"))
	draw_rect(Rect2(-3, -7, 6, 3), Color("d5dbe5"))
	draw_rect(Rect2(-3, -4, 6, 4), Color("f2c79b"))
	for x: int in [-2, 1]:
		draw_rect(Rect2(x, -3, 1, 1), Color("15121c"))
		draw_rect(Rect2(x * 4 / 3.0, 4, 1.5, 2), Color("8a5a34"))
