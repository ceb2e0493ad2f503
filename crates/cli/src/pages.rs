//! Reads PDFs and pictures in child processes, so that a decoder that crashes or hangs costs one
//! page, and not the command.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, OnceLock};
use std::{env, iter, thread};

use samedoku_formats::import::{Batch, Batches, Crop, FileKind, FileReader, WholeFile};
use samedoku_formats::pages::{Book, Loss, PAGE_TIME, PageEvent, PdfOptions};
use samedoku_formats::readers::Readers;

/// The hidden command that runs [`decode`].
pub const COMMAND: &str = "decode-pages";
/// The pages that the child may be ahead.
const PAGES_AHEAD: usize = 16;

/// How the child is to read its file.
type Request = (PdfOptions, Crop);

static PASSWORDS: OnceLock<Vec<String>> = OnceLock::new();

/// Sets the passwords that are tried on each locked PDF of this run.
pub fn use_passwords(passwords: &[String]) {
    PASSWORDS.get_or_init(|| passwords.to_vec());
}

/// The child's whole work: a line with the options and the crop and then a file from standard
/// input, and its events as JSON on standard output. Any process could read passwords among its
/// arguments.
pub fn decode(first: usize) -> io::Result<()> {
    let (mut input, mut line, mut bytes) = (io::stdin().lock(), String::new(), Vec::new());
    input.read_line(&mut line)?;
    input.read_to_end(&mut bytes)?;
    let (options, crop): Request = serde_json::from_str(&line)?;
    let mut tell = |event| {
        let mut out = io::stdout().lock();
        let told = serde_json::to_writer(&mut out, &event).map_err(io::Error::from);
        if told.and_then(|()| writeln!(out)).is_err() {
            // Nobody listens any more.
            std::process::exit(0);
        }
    };
    if crop == Crop::default() {
        samedoku_vision::read_with(bytes, &options, first, &mut tell);
    } else {
        samedoku_vision::read_cropped(samedoku_vision::pixels(&bytes), crop, &mut tell);
    }
    Ok(())
}

/// The import driver's reader of PDFs and pictures.
pub struct PagedFiles;

impl FileReader for PagedFiles {
    fn takes(&self, kind: FileKind, _: &[u8]) -> bool {
        matches!(kind, FileKind::Pdf | FileKind::Picture)
    }

    fn open(&self, file: Option<Arc<str>>, bytes: Vec<u8>) -> Result<Batches, String> {
        Ok(batches(Book::new(file), bytes, Crop::default(), false))
    }

    fn open_whole(&self, file: WholeFile) -> Result<Batches, String> {
        Ok(batches(file.book(), file.bytes, file.crop, file.wants_cut_outs))
    }
}

fn batches(mut book: Book, bytes: Vec<u8>, crop: Crop, wants_cut_outs: bool) -> Batches {
    let passwords = PASSWORDS.get_or_init(Vec::new).clone();
    let mut decoders = Readers::new(rayon::current_num_threads(), bytes.len());
    let bytes = Arc::new(bytes);
    Box::new(iter::from_fn(move || {
        let first = book.next_page()?;
        let start = |turn| {
            let options = PdfOptions { passwords: passwords.clone(), wants_cut_outs, turn };
            Decoder::start(bytes.clone(), &(options, crop), first)
        };
        let refusal = |error| PageEvent::Refused(format!("its decoder cannot be started: {error}"));
        Some(match decoders.on_turn(&book, first, start) {
            Ok(decoder) => next_batch(&mut book, decoder),
            Err(error) => book.take(refusal(error)),
        })
    }))
}

fn next_batch(book: &mut Book, decoder: &mut Option<Decoder>) -> Batch {
    let event = |running: &Decoder| running.events.recv_timeout(PAGE_TIME);
    match decoder.as_ref().map_or(Err(RecvTimeoutError::Disconnected), event) {
        Ok(PageEvent::Locked { was_tried: false }) => book
            .take(PageEvent::Refused("the PDF needs a password; give it with --password".into())),
        Ok(event) => book.take(event),
        Err(error) => {
            *decoder = None;
            book.lose_page(match error {
                RecvTimeoutError::Timeout => Loss::Silence,
                RecvTimeoutError::Disconnected => Loss::Crash,
            })
        }
    }
}

/// The child process, which ends when this is dropped.
struct Decoder {
    child: Child,
    events: Receiver<PageEvent>,
}

impl Decoder {
    fn start(bytes: Arc<Vec<u8>>, request: &Request, first: usize) -> io::Result<Self> {
        let line = serde_json::to_string(request)?;
        let (child_input, mut input) = io::pipe()?;
        let (output, child_output) = io::pipe()?;
        let child = Command::new(env::current_exe()?)
            .args([COMMAND, &first.to_string()])
            .stdin(child_input)
            .stdout(child_output)
            .stderr(Stdio::null())
            .spawn()?;
        let (sender, events) = mpsc::sync_channel(PAGES_AHEAD);
        thread::spawn(move || {
            // A child that dies early shows it by telling nothing.
            let _ = writeln!(input, "{line}").and_then(|()| input.write_all(&bytes));
            drop(input);
            let told = serde_json::Deserializer::from_reader(BufReader::new(output)).into_iter();
            told.map_while(Result::ok).try_for_each(|event| sender.send(event).ok())
        });
        Ok(Self { child, events })
    }
}

impl Drop for Decoder {
    fn drop(&mut self) {
        // It may have ended by itself.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
