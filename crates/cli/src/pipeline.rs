//! Turns a stream of batches into text on all threads, and keeps its order.
//!
//! Each thread reads a batch, renders it and writes it when its turn comes. So reading and writing
//! overlap with the other threads' work, and memory holds one batch for each thread.

use std::io;
use std::sync::{Condvar, Mutex, MutexGuard};

struct Output<W> {
    write: W,
    /// The number of the batch whose text comes next.
    turn: usize,
    failure: Option<anyhow::Error>,
}

/// Stops at the first error, after writing everything that comes before it.
pub fn run<B>(
    batches: impl Iterator<Item = anyhow::Result<B>> + Send,
    render: impl Fn(&B, &mut Vec<u8>) -> anyhow::Result<()> + Sync,
    write: impl FnMut(&[u8]) -> io::Result<()> + Send,
) -> anyhow::Result<()> {
    let batches = Mutex::new(batches.fuse().enumerate());
    let output = Mutex::new(Output { write, turn: 0, failure: None });
    let turn_passed = Condvar::new();
    rayon::broadcast(|_| {
        let mut text = Vec::new();
        loop {
            let Some((number, batch)) = lock(&batches).next() else { return };
            text.clear();
            let rendered = batch.and_then(|batch| render(&batch, &mut text));
            let waiting = turn_passed.wait_while(lock(&output), |output| output.turn != number);
            let output = &mut *waiting.expect(NO_PANIC);
            if output.failure.is_none() {
                output.failure = rendered.and_then(|()| Ok((output.write)(&text)?)).err();
            }
            output.turn += 1;
            turn_passed.notify_all();
            if output.failure.is_some() {
                return;
            }
        }
    });
    lock(&output).failure.take().map_or(Ok(()), Err)
}

const NO_PANIC: &str = "no thread has panicked";

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect(NO_PANIC)
}
