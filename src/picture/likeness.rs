//! Finding tiles that a black-and-white page would not tell apart.

use image::{GenericImageView, Pixel};
use itertools::Itertools;

use super::Picture;
use crate::puzzle::Card;

/// A tile is judged by the lightness of so many patches each way, each from so many pixels each way.
const PATCHES: u32 = 8;
const SAMPLES: u32 = 8;
/// Two tiles look alike if no two of their patches differ by more than this, on a scale to 255.
const LEAST_DIFFERENCE: u32 = 20;

impl Picture {
    /// The cards whose tile looks like another's.
    pub fn alike_tiles(&self) -> Vec<Card> {
        let cards = || (0..self.size.cells()).map(Card::with_home);
        let patches = cards().map(|card| self.patches(card)).collect_vec();
        let are_alike = |one: Card, other: Card| {
            let mut pairs = patches[one.home()].iter().zip(&patches[other.home()]);
            one != other && pairs.all(|(one, other)| one.abs_diff(*other) <= LEAST_DIFFERENCE)
        };
        cards().filter(|&one| cards().any(|other| are_alike(one, other))).collect()
    }

    fn patches(&self, card: Card) -> Vec<u32> {
        let [left, top, width, height] = self.bounds(card);
        let place = |start: u32, length: u32, sample: u32| start + length * (2 * sample + 1) / (2 * PATCHES * SAMPLES);
        let mut sums = vec![0; (PATCHES * PATCHES) as usize];
        for (down, across) in (0..PATCHES * SAMPLES).cartesian_product(0..PATCHES * SAMPLES) {
            let pixel = self.decoded.image.get_pixel(place(left, width, across), place(top, height, down));
            sums[(down / SAMPLES * PATCHES + across / SAMPLES) as usize] += u32::from(pixel.to_luma()[0]);
        }
        sums.into_iter().map(|sum| sum / (SAMPLES * SAMPLES)).collect()
    }
}
