//! Libraries, records and storages for the tests of collections.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};

use samedoku_library::backup::{Backup, BackupParser};
use samedoku_library::{
    Collection, Destination, Error, Library, Memory, Result, Storage, Summary, Unwatched, Values,
    Write,
};
use samedoku_puzzle::{Detail, Origin, Record};
use samedoku_solver::Random;
use samedoku_solver::sudoku::Grid;

/// Gives each library its own ids, and each moment a later time.
fn tick() -> u64 {
    static TICKS: AtomicU64 = AtomicU64::new(1);
    TICKS.fetch_add(1, Ordering::Relaxed)
}

pub fn library_in<S: Storage>(storage: S) -> Library<S> {
    Library::new(storage, tick, tick())
}

pub fn empty_library() -> Library<Memory> {
    library_in(Memory::default())
}

/// About 30 random givens, near no other grid of these.
pub fn stranger(seed: usize) -> Grid {
    let random = &mut Random::new(seed as u64);
    (0..40).fold(Grid::EMPTY, |grid, _| grid.with(random.below(81), 1 + random.below(9) as u8))
}

pub fn on_line(grid: Grid, line: usize) -> Record {
    Record::new(
        grid,
        Origin::Text { file: Some("in/list.txt".into()), line, format: "List".into() },
    )
}

pub fn lines(numbers: impl IntoIterator<Item = usize>) -> Vec<Record> {
    numbers.into_iter().map(|number| on_line(stranger(number), number + 1)).collect()
}

pub async fn add(library: &Library<impl Storage>, name: &str, records: Vec<Record>) -> Collection {
    library.add_records(&Destination::New(name.into()), records).await.unwrap().unwrap()
}

pub async fn append(library: &Library<impl Storage>, to: &Collection, records: Vec<Record>) {
    library.add_records(&Destination::Existing(to.id), records).await.unwrap();
}

/// Each collection's name and records.
pub async fn contents(library: &Library<impl Storage>) -> Vec<(String, Vec<Record>)> {
    let mut contents = Vec::new();
    for collection in library.catalog().await.unwrap().collections {
        let numbers = Vec::from_iter(0..collection.puzzles);
        let placed = library.locate(std::slice::from_ref(&collection), &numbers).await.unwrap();
        contents.push((collection.name, placed.into_iter().map(|it| it.record).collect()));
    }
    contents
}

pub async fn back_up(library: &Library<impl Storage>) -> Vec<u8> {
    let mut file = Vec::new();
    let write = &mut |piece: &[u8]| {
        file.extend_from_slice(piece);
        Ok(())
    };
    library.back_up(write, &Unwatched).await.unwrap();
    file
}

pub fn parse(file: &[u8], piece: usize) -> Result<Backup> {
    let mut parser = BackupParser::default();
    file.chunks(piece).try_for_each(|piece| parser.feed(piece))?;
    parser.finish()
}

pub async fn restore(library: &Library<impl Storage>, file: &[u8]) -> Summary {
    library.restore(parse(file, 1000).unwrap(), &Unwatched).await.unwrap()
}

pub fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../../e2e/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The values of a database that a browser test has dumped.
pub fn stored_fixture(name: &str) -> Values {
    let dump: serde_json::Value = serde_json::from_slice(&fixture(name)).unwrap();
    let decoded = |text: &str| data_encoding::BASE64.decode(text.as_bytes()).unwrap();
    let values = dump["records"].as_object().unwrap().iter();
    values.map(|(key, value)| (key.clone(), decoded(value.as_str().unwrap()))).collect()
}

/// A storage that fills up, or is cut off.
#[derive(Clone)]
pub struct Frail {
    pub memory: Memory,
    pub room: Rc<Cell<usize>>,
    pub commits_left: Rc<Cell<usize>>,
}

impl Frail {
    pub fn new(values: Values) -> Self {
        let unlimited = || Rc::new(Cell::new(usize::MAX));
        Self { memory: values.into(), room: unlimited(), commits_left: unlimited() }
    }

    pub async fn used(&self) -> usize {
        self.memory.get_all("").await.unwrap().values().map(Vec::len).sum()
    }
}

impl Storage for Frail {
    async fn get(&self, key: &str) -> Result<Option<Vec<u8>>> {
        self.memory.get(key).await
    }

    async fn get_all(&self, prefix: &str) -> Result<Values> {
        self.memory.get_all(prefix).await
    }

    async fn commit(&self, prefix: &str, expected: &Values, writes: &[Write<'_>]) -> Result<bool> {
        let left = self.commits_left.get().checked_sub(1);
        self.commits_left.set(left.ok_or(Error::Storage("The tab was closed.".into()))?);
        let size =
            |write: &Write| if let Write::Put(_, value) = write { value.len() + 1 } else { 0 };
        let wanted: usize = writes.iter().map(size).sum();
        if wanted > 0 && self.used().await + wanted > self.room.get() {
            return Err(Error::Full);
        }
        self.memory.commit(prefix, expected, writes).await
    }
}

pub fn typed(detail: Detail, text: &str) -> [(Detail, String); 1] {
    [(detail, text.into())]
}
