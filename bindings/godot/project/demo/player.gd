extends CharacterBody2D
## Walks with the arrow keys.

const SPEED := 110.0

## The way that the player is pushing.
var heading := Vector2.ZERO


func _physics_process(_delta: float) -> void:
	heading = Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	velocity = heading * SPEED
	move_and_slide()


func _draw() -> void:
	draw_rect(Rect2(-4, -8, 8, 15), Color("15121c"))
	draw_rect(Rect2(-5, -1, 10, 6), Color("15121c"))
	draw_rect(Rect2(-4, 0, 8, 4), Color("3f8fdc"))
	draw_rect(Rect2(-3, -7, 6, 3), Color("d5dbe5"))
	draw_rect(Rect2(-3, -4, 6, 4), Color("f2c79b"))
	for x: int in [-2, 1]:
		draw_rect(Rect2(x, -3, 1, 1), Color("15121c"))
		draw_rect(Rect2(x * 4 / 3.0, 4, 1.5, 2), Color("8a5a34"))
