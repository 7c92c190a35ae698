//! Deflating streams.

use flate2::{Compress, Compression, FlushCompress, Status};

use crate::error::{Error, Result};

/// The next level makes a file about a quarter smaller, and takes twice as long.
const QUICKEST: Compression = Compression::new(1);
/// Starting the compressor costs more than it saves on a shorter stream.
const LEAST_COMPRESSED: usize = 1000;

/// Its state is slow to make, so it is made when first needed and serves many streams.
#[derive(Default)]
pub struct Compressor(Option<Compress>);

/// The content of a stream, as it is stored.
pub struct Stored {
    pub bytes: Vec<u8>,
    pub is_deflated: bool,
}

impl Compressor {
    pub fn store(&mut self, bytes: Vec<u8>) -> Result<Stored> {
        if bytes.len() < LEAST_COMPRESSED {
            return Ok(Stored { bytes, is_deflated: false });
        }
        let state = self.0.get_or_insert_with(|| Compress::new(QUICKEST, true));
        state.reset();
        let mut packed = Vec::with_capacity(bytes.len() + bytes.len() / 8 + 64);
        if !matches!(state.compress_vec(&bytes, &mut packed, FlushCompress::Finish), Ok(Status::StreamEnd)) {
            return Err(Error::bug("a stream could not be compressed"));
        }
        Ok(Stored { bytes: packed, is_deflated: true })
    }
}
