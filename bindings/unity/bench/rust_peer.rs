//! The Rust side of the C# benchmark. It reads a recipe's line, then answers each count of seeds with their seconds.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use delvegen::{Generator, Recipe};

fn main() -> Result<(), Box<dyn Error>> {
    let mut lines = std::io::stdin().lines();
    let generator = Generator::new(Recipe::parse(&lines.next().ok_or("no recipe was given")??)?)?;
    for line in lines {
        let (seeds, start) = (line?.parse()?, Instant::now());
        for seed in 0..seeds {
            black_box(generator.generate(seed)?.tiles());
        }
        println!("{}", start.elapsed().as_secs_f64());
    }
    Ok(())
}
