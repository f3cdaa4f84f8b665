extends "suite.gd"


func test_the_examples_run() -> void:
	var blocks := FileAccess.get_file_as_string("res://tests/godot.md").split("```gdscript\n").slice(1)
	check(blocks, "there is no example")
	for block in blocks:
		var script := GDScript.new()
		script.source_code = block.get_slice("```", 0).replace("func _ready", "func run")
		same(script.reload(), OK)
		var node: Node = script.new()
		root.add_child(node)
		await node.run()
