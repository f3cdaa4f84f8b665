//! Sound maps whose walls are, or are not, as thick and as tall as their recipe asks.

use crate::recipes::judge;

#[test]
fn a_wall_between_rooms_and_the_border() {
    let drawing = "
        ###########
        ###########
        #<..D+D..>#
        #...###...#
        ###########
        ###########";
    judge(
        drawing,
        &[
            ("walls.thickness = 2", ""),
            ("walls = { thickness = 2, height = 3 }", ""),
            ("walls = { thickness = 1, height = 4 }", "the border"),
            ("walls.thickness = 3", "the border"),
        ],
    );
    let drawing = "
        ##########
        #<..D...>#
        #...#....#
        ##########";
    judge(drawing, &[("walls.height = 2", ""), ("walls.thickness = 2", "less than 2 thick")]);
}

#[test]
fn a_spur_and_a_corridor_along_its_own_room() {
    let drawing = "
        ###########
        #<...D+D.>#
        #.#..###..#
        #.#..###..#
        ###########";
    judge(drawing, &[("walls.height = 2", ""), ("walls.thickness = 2", "less than 2 thick")]);
    let drawing = "
        ############
        #<..D+######
        #...#+######
        #...#++D..>#
        ############";
    judge(drawing, &[("walls.height = 2", ""), ("walls.thickness = 2", "less than 2 thick")]);
}

#[test]
fn rooms_that_are_too_near_diagonally() {
    let drawing = "
        #############
        #<..D+++++###
        #...#####+###
        #...#####+###
        #...#####+###
        #########D###
        #####......>#
        #############";
    judge(drawing, &[("walls.height = 2", ""), ("walls.thickness = 2", "at a corner")]);
}
