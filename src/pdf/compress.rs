//! Deflating streams.

use flate2::{Compress, Compression, FlushCompress, Status};

use crate::error::{Error, Result};

/// The level above `QUICK` makes a large run's files about a quarter smaller, and takes twice as long.
const QUICK: Compression = Compression::new(1);
const THOROUGH: Compression = Compression::new(6);
/// Starting the compressor costs more than it saves on a shorter stream.
const LEAST_COMPRESSED: usize = 1000;

/// Its state is slow to make, so it is made when first needed and serves many streams.
pub struct Compressor {
    level: Compression,
    state: Option<Compress>,
}

/// The content of a stream, as it is stored.
pub struct Stored {
    pub bytes: Vec<u8>,
    pub is_deflated: bool,
}

impl Compressor {
    /// For what grows with the number of pages.
    pub fn quick() -> Self {
        Self { level: QUICK, state: None }
    }

    /// For what a file holds once.
    pub fn thorough() -> Self {
        Self { level: THOROUGH, state: None }
    }

    pub fn store(&mut self, bytes: Vec<u8>) -> Result<Stored> {
        if bytes.len() < LEAST_COMPRESSED {
            return Ok(Stored { bytes, is_deflated: false });
        }
        let state = self.state.get_or_insert_with(|| Compress::new(self.level, true));
        state.reset();
        let mut packed = Vec::with_capacity(bytes.len() + bytes.len() / 8 + 64);
        if !matches!(state.compress_vec(&bytes, &mut packed, FlushCompress::Finish), Ok(Status::StreamEnd)) {
            return Err(Error::bug("a stream could not be compressed"));
        }
        Ok(Stored { bytes: packed, is_deflated: true })
    }
}
