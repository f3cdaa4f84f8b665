extends "suite.gd"


## Godot's own count would miss the extension's allocations.
func resident_kib() -> int:
	return FileAccess.open("/proc/self/statm", FileAccess.READ).get_line().get_slice(" ", 1).to_int() * 4


func test_memory_is_flat_over_a_million_dungeons() -> void:
	var generator := DelvegenGenerator.create({"width": 24, "height": 14})
	var before := 0
	for number in 1_020_000:
		var dungeon := generator.generate(number)
		if number % 20 == 0:
			check(dungeon.tiles and dungeon.rooms and dungeon.to_json())
		if number == 20_000:
			before = resident_kib()
	check(before > 0 and resident_kib() - before < 4096, "%d KiB grew to %d" % [before, resident_kib()])
