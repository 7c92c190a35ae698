//! Work that uses every core with the `threads` feature, and one without. The results are the same.

/// `first` stays on this thread, whose memory is warm.
#[cfg(feature = "threads")]
pub fn join<A, B: Send>(first: impl FnOnce() -> A, second: impl FnOnce() -> B + Send) -> (A, B) {
    let mut second_result = None;
    let first_result = rayon::in_place_scope(|scope| {
        scope.spawn(|_| second_result = Some(second()));
        first()
    });
    (first_result, second_result.expect("a scope waits for all that it has spawned"))
}

#[cfg(not(feature = "threads"))]
pub fn join<A, B>(first: impl FnOnce() -> A + Send, second: impl FnOnce() -> B + Send) -> (A, B) {
    (first(), second())
}

/// The result of `work` on each of `items`, in order. It may keep what `scratch` makes between items.
pub fn map_with<Item: Send, Scratch: Send, Done: Send>(
    items: Vec<Item>,
    scratch: impl Fn() -> Scratch + Sync + Send,
    work: impl Fn(&mut Scratch, Item) -> Done + Sync + Send,
) -> Vec<Done> {
    #[cfg(feature = "threads")]
    {
        use std::sync::{Mutex, PoisonError};

        use rayon::prelude::*;
        // rayon's own `map_init` would make a new one for every few items.
        let idle = Mutex::new(Vec::new());
        let idle = || idle.lock().unwrap_or_else(PoisonError::into_inner);
        let with_scratch = |item| {
            let taken = idle().pop();
            let mut taken = taken.unwrap_or_else(&scratch);
            let done = work(&mut taken, item);
            idle().push(taken);
            done
        };
        items.into_par_iter().map(with_scratch).collect()
    }
    #[cfg(not(feature = "threads"))]
    {
        let mut scratch = scratch();
        items.into_iter().map(|item| work(&mut scratch, item)).collect()
    }
}
