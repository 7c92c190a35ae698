//! The examples that `init` can write.

pub struct Example {
    pub name: &'static str,
    pub spec: &'static [u8],
    /// The files that the spec names, by their paths from its folder.
    pub files: &'static [(&'static str, &'static [u8])],
    /// The command that it is meant for.
    pub command: &'static str,
}

macro_rules! example {
    ($name:literal, $command:literal $(, $file:literal)*) => {
        Example {
            name: $name,
            spec: include_bytes!(concat!("../../examples/", $name, ".toml")),
            files: &[$(($file, include_bytes!(concat!("../../examples/", $file)))),*],
            command: $command,
        }
    };
}

/// The first is the default.
pub const EXAMPLES: [Example; 11] = [
    example!("classic", "kit"),
    example!("class", "worksheets", "class.csv"),
    example!("lesson", "worksheets", "class.csv"),
    example!("course", "worksheets", "class.csv"),
    example!("six-weeks", "worksheets", "class.csv"),
    example!("own-puzzles", "worksheets"),
    example!("bishops-square", "kit", "harbour.png"),
    example!("large-print", "kit"),
    example!("early-years", "kit"),
    example!("words", "worksheets"),
    example!("spanish", "kit"),
];
